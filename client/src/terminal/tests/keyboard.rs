//! Steering by keys and mouse, in terminals with and without key releases.

use std::sync::Arc;

use arena_protocol::*;
use crossterm::event::KeyEventKind::{Press, Release, Repeat};
use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::{Config, Input, Rig, code_of, fixture};

const EAST: Action = Action::Step(Dir::East);
const ATTACK: Action = Action::Attack(Aim::Auto);

fn fight() -> Rig {
    Rig::in_fight(Config::default())
}

fn fight_with_releases() -> Rig {
    let mut rig = fight();
    rig.key(code_of('\n'), Release);
    rig
}

/// A key's repeats, which begin after a pause.
fn repeat(rig: &mut Rig, key: &str, ms: u64) {
    for _ in 0..ms / 33 {
        rig.type_keys(key);
        rig.wait(33);
    }
}

fn count(actions: &[Action], wanted: Action) -> usize {
    actions.iter().filter(|&&action| action == wanted).count()
}

#[test]
fn one_tap_is_one_step() {
    for (taps, gap) in [(1, 0), (3, 0), (5, 120), (3, 400)] {
        let mut rig = fight();
        for _ in 0..taps {
            rig.type_keys("d");
            rig.wait(gap);
        }
        rig.wait(1200);
        assert_eq!(rig.take_actions(), vec![EAST; taps], "{taps} taps {gap} ms apart");
    }
}

#[test]
fn a_held_key_walks_at_full_speed_and_stops_when_its_repeats_do() {
    let mut rig = fight();
    repeat(&mut rig, "d", 1000);
    assert!((6..=7).contains(&rig.take_actions().len()));
    rig.wait(1000);
    assert!(rig.take_actions().len() <= 1);
}

#[test]
fn a_walk_goes_on_while_attacks_cut_off_its_repeats() {
    let mut rig = fight();
    repeat(&mut rig, "d", 300);
    rig.take_actions();
    for _ in 0..3 {
        rig.type_keys(" ");
        rig.wait(450);
    }
    let actions = rig.take_actions();
    assert!(count(&actions, EAST) >= 8 && count(&actions, ATTACK) == 3, "{actions:?}");
    rig.wait(300);
    rig.take_actions();
    rig.wait(800);
    assert_eq!(rig.take_actions(), []);
}

#[test]
fn a_held_attack_goes_on_while_steps_cut_off_its_repeats() {
    let mut rig = fight();
    repeat(&mut rig, " ", 300);
    rig.take_actions();
    rig.type_keys("d");
    rig.wait(500);
    repeat(&mut rig, "d", 800);
    let actions = rig.take_actions();
    assert!(count(&actions, EAST) >= 5 && count(&actions, ATTACK) >= 3, "{actions:?}");
}

#[test]
fn running_and_turning_do_not_wait_for_repeats() {
    let mut rig = fight();
    rig.type_keys("D");
    rig.wait(420);
    rig.type_keys("x");
    rig.wait(500);
    assert_eq!(rig.take_actions(), [EAST; 3]);
    repeat(&mut rig, "a", 300);
    rig.type_keys("w");
    rig.wait(500);
    assert!(count(&rig.take_actions(), Action::Step(Dir::North)) >= 3);
}

#[test]
fn auto_attack_fires_only_at_a_foe_in_range() {
    let mut rig = fight();
    rig.type_keys("t");
    rig.wait(500);
    assert_eq!(rig.take_actions(), []);
    rig.type_keys("n");
    rig.wait(500);
    assert_eq!(rig.take_actions(), [Action::Step(Dir::SouthEast), ATTACK, ATTACK]);
}

#[test]
fn with_releases_a_wall_key_toggles_exactly_once_a_press() {
    let mut rig = fight_with_releases();
    for expected in [Action::Build(Dir::East), Action::Dig(Dir::East)] {
        // Windows repeats a key as more presses.
        for kind in [Press, Repeat, Press, Release] {
            rig.key(code_of('→'), kind);
            rig.wait(250);
        }
        assert_eq!(rig.take_actions(), [expected]);
    }
}

#[test]
fn with_releases_keys_are_held_until_let_go_or_the_focus_leaves() {
    let mut rig = fight_with_releases();
    rig.type_keys("d");
    rig.wait(420);
    assert_eq!(rig.take_actions(), [EAST; 3]);
    rig.type_keys("s");
    rig.wait(100);
    assert_eq!(rig.take_actions(), [Action::Step(Dir::SouthEast)]);
    rig.key(code_of('S'), Release);
    rig.wait(260);
    assert_eq!(rig.take_actions(), [EAST]);
    rig.input(Input::FocusLost);
    rig.wait(500);
    assert_eq!(rig.take_actions(), []);
}

#[test]
fn chat_stops_the_hero_and_takes_the_keys() {
    let mut rig = fight();
    rig.type_keys("D\nwasd ☠\n");
    rig.wait(600);
    assert_eq!(rig.sent.pop(), Some(ClientMessage::Chat("wasd ☠".into())));
    assert_eq!(rig.take_actions(), [EAST]);
}

#[test]
fn the_mouse_inspects_aims_and_builds() {
    let (mut rig, goblin) = (fight(), Pos::new(15, 5));
    (rig.view.warnings, rig.view.heroes[2].life) = (vec![], Life::Standing);
    rig.sync();
    rig.picture(80, 24);
    let cell = rig.app.hotspots.camera.cell_of(goblin, 1).unwrap();
    let mouse = |kind| {
        Input::Mouse(MouseEvent {
            kind,
            column: cell.x,
            row: cell.y,
            modifiers: KeyModifiers::NONE,
        })
    };
    rig.input(mouse(MouseEventKind::Moved));
    assert!(rig.text(80, 24).contains("Goblin: 45/100"));
    rig.input(mouse(MouseEventKind::Down(MouseButton::Left)));
    rig.input(mouse(MouseEventKind::Up(MouseButton::Left)));
    rig.input(mouse(MouseEventKind::Down(MouseButton::Right)));
    rig.type_keys("qg");
    rig.wait(600);
    assert_eq!(rig.sent.pop(), Some(ClientMessage::MapPing(goblin)));
    let aim = Aim::At(goblin.centre(1));
    let expected =
        [Action::Attack(aim), Action::Build(Dir::East), Action::Ability(AbilitySlot::First, aim)];
    assert_eq!(rig.take_actions(), expected);
}

#[test]
fn menus_pick_perks_and_handle_items() {
    let mut rig = fight();
    Arc::make_mut(&mut rig.own.sheet).offer = Some(fixture::offer());
    rig.sync();
    rig.type_keys("p2i");
    rig.choose("Long sword");
    rig.choose("Equip: main hand");
    rig.choose("Long sword");
    rig.choose("Give to Zoe");
    let (pick, sword) = (Action::Pick { offer: 7, choice: 1 }, ItemId(2));
    assert_eq!(
        rig.take_actions(),
        [pick, Action::Equip(sword, Slot::MainHand), Action::Give(sword, SeatId(2))]
    );
}
