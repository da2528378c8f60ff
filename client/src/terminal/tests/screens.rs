//! What the screens show. After a deliberate change, run the tests with `INSTA_UPDATE=always`.

use std::sync::Arc;

use arena_protocol::*;
use insta::assert_snapshot;
use ratatui::style::Color;

use super::{Config, Rig, fixture};
use crate::terminal::theme::{Colors, Skin};

#[test]
fn before_a_run() {
    let mut rig = Rig::in_lobby(Config::default());
    rig.hear(&[ServerMessage::Chat { from: MemberId(1), text: "ready when you are".into() }]);
    assert_snapshot!("lobby", rig.text(80, 24));
    rig.choose("Class");
    assert_snapshot!("classes", rig.text(80, 24));
    rig.type_keys("\x1b");
    rig.choose("Game options");
    assert_snapshot!("options", rig.text(80, 24));
    rig.type_keys("\x1b");
    rig.choose("Leave the room");
    assert_snapshot!("main_menu", rig.text(80, 24));
}

#[test]
fn during_and_after_a_run() {
    let mut rig = Rig::in_fight(Config::default());
    let text = "{hero} is down.".into();
    rig.tick(&[
        Event::Log { tone: Tone::Bad, text, hero: Some(SeatId(2)), other: None },
        Event::Hit { target: ActorId(4), amount: 41, style: HitStyle::Critical },
    ]);
    assert_snapshot!("fight", rig.text(80, 24));
    for (name, keys) in [("help", "?"), ("character", "c"), ("inventory", "i↓")] {
        rig.type_keys(keys);
        assert_snapshot!(name, rig.text(80, 24));
    }
    rig.type_keys("\x1b");
    Arc::make_mut(&mut rig.own.sheet).offer = Some(fixture::offer());
    rig.view.run.stage = Stage::Lull { until: 3300 };
    rig.sync();
    assert_snapshot!("perks", rig.text(80, 24));
    rig.room.phase = RoomPhase::Ended;
    rig.hear(&[
        ServerMessage::Room(rig.room.clone()),
        ServerMessage::Ended(fixture::report().into()),
    ]);
    assert_snapshot!("defeat", rig.text(80, 24));
}

#[test]
fn the_ascii_skin_is_only_ascii_on_every_page() {
    let mut rig = Rig::in_fight(Config { skin: Some(Skin::Ascii), ..Config::default() });
    assert_snapshot!("fight_in_ascii", rig.text(80, 24));
    for key in ["?", "c", "i", "m", "l", "\x1b\x1b"] {
        rig.type_keys(key);
        assert!(rig.picture(120, 40).content.iter().all(|cell| cell.symbol().is_ascii()));
    }
}

#[test]
fn each_colour_mode_uses_only_its_own_colours() {
    let fits = |colors, fits: fn(Color) -> bool| {
        let mut rig = Rig::in_fight(Config { colors: Some(colors), ..Config::default() });
        let picture = rig.picture(80, 24);
        picture.content.iter().all(|cell| {
            [cell.fg, cell.bg].into_iter().all(|color| color == Color::Reset || fits(color))
        })
    };
    assert!(fits(Colors::Mono, |_| false));
    assert!(fits(Colors::Indexed, |color| matches!(color, Color::Indexed(_))));
    assert!(!fits(Colors::Truecolor, |color| matches!(color, Color::Indexed(_))));
}

#[test]
fn without_colour_every_marked_tile_shows_through_all_effects() {
    let mut rig = Rig::in_fight(Config { colors: Some(Colors::Mono), ..Config::default() });
    let area: Area = Pos::new(3, 1).body(10).chain(Pos::new(14, 1).body(11)).collect();
    rig.view.warnings[0].area = area.clone();
    rig.hear(&[ServerMessage::MapPing { from: MemberId(1), pos: Pos::new(7, 7) }]);
    for (lands, glyph) in [(3040, "/"), (3010, "X")] {
        rig.view.warnings[0].lands = lands;
        rig.tick(&[
            Event::Burst { ability: AbilityId(0), area: area.clone() },
            Event::Hit { target: ActorId(5), amount: 1234, style: HitStyle::Normal },
        ]);
        let picture = rig.picture(80, 24);
        let camera = rig.app.hotspots.camera;
        let symbol = |tile, across| picture[camera.cell_of(tile, across).unwrap()].symbol();
        assert!(area.tiles().all(|tile| [glyph, "!"].contains(&symbol(tile, 1))));
        assert_eq!([0, 1].map(|across| symbol(fixture::OWN_POS, across)), ["@", "!"]);
    }
}

#[test]
fn hostile_names_and_chat_stay_text() {
    let hostile = "\x1b[2J\x1b]0;x\x07\u{9b}31m\u{202e}a\"b'c&amp;{other}";
    let mut rig = Rig::in_lobby(Config::default());
    rig.room.members[1].name = hostile.into();
    rig.sync();
    rig.hear(&[ServerMessage::Chat { from: MemberId(1), text: hostile.into() }]);
    let lobby = rig.text(100, 30);
    rig.choose("People");
    rig.type_keys("↓\n");
    let member = rig.text(100, 30);
    rig.room.phase = RoomPhase::Playing;
    rig.sync();
    let (text, hero) = ("{hero} waves.".into(), Some(SeatId(1)));
    rig.tick(&[Event::Log { tone: Tone::Plain, text, hero, other: None }]);
    let fight = rig.text(100, 30);
    assert!(fight.contains("{other} waves."));
    for screen in [lobby, member, fight] {
        assert!(screen.contains("[2J]0;x31ma\"b'c&amp;"), "{screen}");
        assert!(!screen.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'));
    }
}

#[test]
fn any_window_is_drawn_or_called_too_small() {
    let mut rig = Rig::in_fight(Config::default());
    Arc::make_mut(&mut rig.own.sheet).offer = Some(fixture::offer());
    rig.sync();
    for page in ["", "?", "c", "i", "\n", "m", "p", "l", "\x1b\x1b", "/hello"] {
        rig.type_keys(page);
        for (width, height) in [(80, 24), (81, 25), (133, 24), (80, 70), (301, 90)] {
            assert!(!rig.text(width, height).contains("too small"));
        }
    }
    assert!(rig.text(79, 24).contains("too small") && rig.text(80, 23).contains("too small"));
    for (width, height) in [(0, 0), (1, 1), (2, 100)] {
        rig.picture(width, height);
    }
}

#[test]
fn a_step_changes_only_part_of_the_screen() {
    let mut rig = Rig::in_fight(Config::default());
    let before = rig.picture(80, 24);
    assert_eq!(rig.picture(80, 24), before);
    rig.type_keys("d");
    let changed = before.diff(&rig.picture(80, 24)).len();
    assert!((4..300).contains(&changed), "{changed} of 1920 cells");
}

#[test]
fn a_spectator_follows_each_hero_in_turn() {
    let mut rig = Rig::in_fight(Config::default());
    rig.room.members[0].seat = None;
    rig.view.heroes.remove(0);
    rig.sync();
    for name in ["洞窟", "Zoe", "洞窟"] {
        assert!(rig.text(80, 24).contains(&format!("Watching {name}")));
        rig.type_keys("\td ");
    }
    assert_eq!(rig.take_actions(), []);
}
