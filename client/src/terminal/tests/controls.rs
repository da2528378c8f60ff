//! Keys and the mouse, in terminals with and without key releases.

use arena_protocol::*;
use crossterm::event::KeyEventKind::{Press, Release};
use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind,
};

use super::fixture;
use super::harness::{Harness, code_of};

const EAST: Action = Action::Step(Dir::East);
const ATTACK: Action = Action::Attack(Aim::Auto);

fn count(actions: &[Action], wanted: Action) -> usize {
    actions.iter().filter(|&&action| action == wanted).count()
}

#[test]
fn one_tap_is_one_step() {
    for (taps, gap) in [(1, 0), (3, 0), (5, 120), (3, 400)] {
        let mut test = Harness::fight();
        for _ in 0..taps {
            test.type_keys("d");
            test.wait(gap);
        }
        test.wait(1200);
        assert_eq!(test.take_actions(), vec![EAST; taps], "{taps} taps {gap} ms apart");
    }
}

#[test]
fn a_held_key_walks_at_full_speed_and_stops_when_its_repeats_do() {
    let mut test = Harness::fight();
    test.repeat("d", 1000);
    assert!((6..=7).contains(&test.take_actions().len()));
    test.wait(1000);
    assert!(test.take_actions().len() <= 1);
}

#[test]
fn a_walk_goes_on_while_attacks_cut_off_its_repeats() {
    let mut test = Harness::fight();
    test.repeat("d", 300);
    test.take_actions();
    for _ in 0..3 {
        test.type_keys(" ");
        test.wait(450);
    }
    let actions = test.take_actions();
    assert!(count(&actions, EAST) >= 8 && count(&actions, ATTACK) == 3, "{actions:?}");
    test.wait(300);
    test.take_actions();
    test.wait(800);
    assert_eq!(test.take_actions(), []);
}

#[test]
fn a_held_attack_goes_on_while_steps_cut_off_its_repeats() {
    let mut test = Harness::fight();
    test.repeat(" ", 300);
    test.take_actions();
    test.type_keys("d");
    test.wait(500);
    test.repeat("d", 800);
    let actions = test.take_actions();
    assert!(count(&actions, EAST) >= 5 && count(&actions, ATTACK) >= 3, "{actions:?}");
}

#[test]
fn running_and_turning_do_not_wait_for_repeats() {
    let mut test = Harness::fight();
    test.type_keys("D");
    test.wait(420);
    test.type_keys("x");
    test.wait(500);
    assert_eq!(test.take_actions(), [EAST; 3]);
    test.repeat("a", 300);
    test.type_keys("w");
    test.wait(500);
    assert!(count(&test.take_actions(), Action::Step(Dir::North)) >= 3);
}

#[test]
fn auto_attack_fires_only_at_a_foe_in_range() {
    let mut test = Harness::fight();
    test.type_keys("t");
    test.wait(500);
    assert_eq!(test.take_actions(), []);
    test.type_keys("n");
    test.wait(500);
    assert_eq!(test.take_actions(), [Action::Step(Dir::SouthEast), ATTACK, ATTACK]);
}

#[test]
fn with_releases_keys_are_held_until_let_go_or_the_focus_leaves() {
    let mut test = Harness::fight_with_releases();
    test.type_keys("d");
    test.wait(420);
    assert_eq!(test.take_actions(), [EAST; 3]);
    test.type_keys("s");
    test.wait(100);
    assert_eq!(test.take_actions(), [Action::Step(Dir::SouthEast)]);
    test.key(code_of('S'), Release);
    test.wait(260);
    assert_eq!(test.take_actions(), [EAST]);
    test.input(Input::FocusLost);
    test.wait(500);
    assert_eq!(test.take_actions(), []);
}

#[test]
fn chat_stops_the_hero_and_takes_the_keys() {
    let mut test = Harness::fight();
    test.type_keys("D\nwasd ☠\n");
    test.wait(600);
    assert_eq!(test.sent.pop(), Some(ClientMessage::Chat("wasd ☠".into())));
    assert_eq!(test.take_actions(), [EAST]);
}

#[test]
fn the_mouse_inspects_aims_and_builds() {
    let (mut test, goblin) = (Harness::fight(), Pos::new(15, 5));
    (test.view.warnings, test.view.heroes[2].life) = (vec![], Life::Standing);
    test.sync();
    let cell = test.cell_of_tile(goblin);
    test.mouse(MouseEventKind::Moved, cell);
    test.assert_shows("Goblin: 45/100");
    for button in [MouseButton::Left, MouseButton::Right] {
        test.mouse(MouseEventKind::Down(button), cell);
        test.mouse(MouseEventKind::Up(button), cell);
    }
    test.type_keys("qg");
    test.wait(600);
    assert_eq!(test.sent.pop(), Some(ClientMessage::MapPing(goblin)));
    let aim = Aim::At(goblin.centre(1));
    let expected =
        [Action::Attack(aim), Action::Build(Dir::East), Action::Ability(AbilitySlot::First, aim)];
    assert_eq!(test.take_actions(), expected);
}

#[test]
fn chat_has_an_ordinary_line_editor() {
    let control = |letter| Input::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL));
    let mut test = Harness::lobby();
    for (before, key, after, line) in [
        ("hellp", 'h', "o", "hello"),
        ("go left", 'w', "right", "go right"),
        ("oops", 'u', "hi", "hi"),
        ("all me", 'a', "w", "wall me"),
        ("wal me←←←", 'g', "l", "wall me"),
        ("cut here←←←←←", 'k', "", "cut"),
    ] {
        test.type_keys(&format!("/{before}"));
        test.input(control(key));
        test.type_keys(&format!("{after}\n"));
        assert_eq!(test.take_sent(), [ClientMessage::Chat(line.into())]);
    }
}

#[test]
fn nothing_stays_held_after_a_fall_a_pause_or_the_end_of_the_run() {
    let interruptions: [fn(&mut Harness); 3] = [
        |test| test.view.heroes[0].life = Life::Down { dies: 9999, revive: None },
        |test| test.room.phase = RoomPhase::Paused,
        |test| test.end(Credits::default()),
    ];
    for interrupt in interruptions {
        for mut test in [Harness::fight(), Harness::fight_with_releases()] {
            let cell = test.cell_of_tile(Pos::new(15, 5));
            test.mouse(MouseEventKind::Down(MouseButton::Left), cell);
            test.type_keys("D");
            test.wait(200);
            assert!(count(&test.take_actions(), EAST) > 0);
            interrupt(&mut test);
            test.sync();
            test.mouse(MouseEventKind::Up(MouseButton::Left), cell);
            if test.app.state.input.has_releases {
                test.key(code_of('d'), Release);
            }
            (test.view.heroes[0].life, test.room.phase) = (Life::Standing, RoomPhase::Playing);
            test.sync();
            test.wait(1000);
            assert_eq!(test.take_actions(), []);
        }
    }
}

#[test]
fn a_press_that_the_rules_refuse_is_sent_once_and_the_reason_is_shown() {
    let mut test = Harness::fight();
    test.own.vitals.potions = 0;
    test.sync();
    test.key(code_of('r'), Press);
    test.wait(500);
    assert_eq!(test.take_actions(), [Action::Potion]);
    let mut refused = RequestRefused::default();
    refused.text = "No potions left".into();
    test.receive(&[ServerMessage::RequestRefused(refused)]);
    test.assert_shows("No potions left");
    test.wait(2100);
    test.assert_hides("No potions left");
}

#[test]
fn an_ability_that_is_cooling_down_waits_briefly_and_is_then_dropped() {
    for (ticks, count) in [(5, 1), (60, 0)] {
        let mut test = Harness::fight();
        test.own.vitals.ready.abilities[0] = fixture::view().tick + ticks;
        test.sync();
        test.type_keys("q");
        test.wait(3000);
        assert_eq!(test.take_actions().len(), count);
    }
}
