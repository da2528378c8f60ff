//! What the screens show. After a deliberate change, run the tests with `INSTA_UPDATE=always`.

use std::sync::Arc;

use arena_protocol::*;
use insta::assert_snapshot;
use ratatui::style::Color;

use super::fixture;
use super::harness::Harness;
use crate::terminal::config::Config;
use crate::terminal::theme::{Colors, Skin};

#[test]
fn before_a_run() {
    let mut test = Harness::lobby();
    test.receive(&[ServerMessage::Chat { from: MemberId(1), text: "ready when you are".into() }]);
    assert_snapshot!("lobby", test.text(80, 24));
    test.choose("Game options");
    assert_snapshot!("options", test.text(80, 24));
    test.type_keys("\x1b");
    test.choose("More");
    test.choose("Class");
    assert_snapshot!("classes", test.text(80, 24));
    test.type_keys("\x1b");
    test.choose("Leave the room");
    assert_snapshot!("main_menu", test.text(80, 24));
}

#[test]
fn during_and_after_a_run() {
    let mut test = Harness::fight();
    let text = "{hero} is down.".into();
    test.tick(&[
        Event::Log { tone: Tone::Bad, text, hero: Some(SeatId(2)), other: None },
        Event::Hit { target: ActorId(4), amount: 41, style: HitStyle::Critical },
    ]);
    assert_snapshot!("fight", test.text(80, 24));
    for (name, keys) in [("help", "?"), ("character", "c"), ("inventory", "i↓")] {
        test.type_keys(keys);
        assert_snapshot!(name, test.text(80, 24));
    }
    test.type_keys("\x1b");
    Arc::make_mut(&mut test.own.sheet).offer = Some(fixture::offer());
    test.view.run.stage = Stage::Lull { until: 3300 };
    test.sync();
    assert_snapshot!("perks", test.text(80, 24));
    test.receive(&[ServerMessage::Story(fixture::story().into())]);
    test.end(Credits::default());
    assert_snapshot!("defeat", test.text(80, 24));
}

#[test]
fn the_ascii_skin_is_only_ascii_on_every_page() {
    let mut test = Harness::in_fight(Config { skin: Some(Skin::Ascii), ..Config::default() });
    assert_snapshot!("fight_in_ascii", test.text(80, 24));
    for key in ["?", "c", "v", "i", "m", "l", "\x1b\x1b"] {
        test.type_keys(key);
        assert!(test.picture(120, 40).content.iter().all(|cell| cell.symbol().is_ascii()));
    }
}

#[test]
fn each_colour_mode_uses_only_its_own_colours() {
    let fits = |colors, fits: fn(Color) -> bool| {
        let mut test = Harness::in_fight(Config { colors: Some(colors), ..Config::default() });
        let picture = test.picture(80, 24);
        picture.content.iter().all(|cell| {
            [cell.fg, cell.bg].into_iter().all(|color| color == Color::Reset || fits(color))
        })
    };
    assert!(fits(Colors::Mono, |_| false));
    assert!(fits(Colors::Indexed, |color| matches!(color, Color::Indexed(_))));
    assert!(!fits(Colors::Truecolor, |color| matches!(color, Color::Indexed(_))));
}

#[test]
fn hostile_names_and_chat_stay_text() {
    let hostile = "\x1b[2J\x1b]0;x\x07\u{9b}31m\u{202e}a\"b'c&amp;{other}";
    let mut test = Harness::lobby();
    test.room.members[1].name = hostile.into();
    test.sync();
    test.receive(&[ServerMessage::Chat { from: MemberId(1), text: hostile.into() }]);
    let lobby = test.text(100, 30);
    test.choose("More");
    test.choose("People");
    test.type_keys("↓\n");
    let member = test.text(100, 30);
    test.room.phase = RoomPhase::Playing;
    test.sync();
    let (text, hero) = ("{hero} waves.".into(), Some(SeatId(1)));
    test.tick(&[Event::Log { tone: Tone::Plain, text, hero, other: None }]);
    let fight = test.text(100, 30);
    assert!(fight.contains("{other} waves."));
    for screen in [lobby, member, fight] {
        assert!(screen.contains("[2J]0;x31ma\"b'c&amp;"), "{screen}");
        assert!(!screen.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'));
    }
}

#[test]
fn any_window_is_drawn_or_called_too_small() {
    let mut test = Harness::fight();
    Arc::make_mut(&mut test.own.sheet).offer = Some(fixture::offer());
    test.sync();
    for page in ["", "?", "c", "v", "i", "\n", "m", "p", "l", "\x1b\x1b", "/hello"] {
        test.type_keys(page);
        for (width, height) in [(80, 24), (81, 25), (133, 24), (80, 70), (301, 90)] {
            assert!(!test.text(width, height).contains("too small"));
        }
    }
    assert!(test.text(79, 24).contains("too small") && test.text(80, 23).contains("too small"));
    for (width, height) in [(0, 0), (1, 1), (2, 100)] {
        test.picture(width, height);
    }
}

#[test]
fn a_step_changes_only_part_of_the_screen() {
    let mut test = Harness::fight();
    let before = test.picture(80, 24);
    assert_eq!(test.picture(80, 24), before);
    test.type_keys("d");
    let changed = before.diff(&test.picture(80, 24)).len();
    assert!((4..300).contains(&changed), "{changed} of 1920 cells");
}

#[test]
fn a_spectator_follows_each_hero_in_turn() {
    let mut test = Harness::fight();
    test.room.members[0].seat = None;
    test.view.heroes.remove(0);
    test.sync();
    for name in ["洞窟", "Zoe", "洞窟"] {
        assert!(test.text(80, 24).contains(&format!("Watching {name}")));
        test.type_keys("\td ");
    }
    assert_eq!(test.take_actions(), []);
}
