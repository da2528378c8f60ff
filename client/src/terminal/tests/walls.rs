//! Tapping, holding and dragging to dig and build.

use arena_protocol::*;
use crossterm::event::KeyEventKind::{Press, Release, Repeat};
use crossterm::event::{MouseButton, MouseEventKind};

use super::fixture::{self, OWN_POS};
use super::harness::{Harness, code_of};

fn built(test: &Harness, tiles: impl IntoIterator<Item = (i32, i32)>) -> bool {
    let wall = fixture::catalogue().built_tile;
    tiles.into_iter().all(|(dx, dy)| test.view.terrain.get(OWN_POS.offset(dx, dy)) == wall)
}

#[test]
fn each_tap_toggles_one_tile() {
    for mut test in [Harness::fight(), Harness::fight_with_releases()] {
        for expected in [Action::Build(Dir::East), Action::Dig(Dir::East)] {
            test.key(code_of('→'), Press);
            test.wait(100);
            if test.app.state.input.has_releases {
                test.key(code_of('→'), Release);
            }
            test.wait(400);
            assert_eq!(test.take_actions(), [expected]);
        }
    }
}

#[test]
fn holding_while_standing_widens_the_wall_and_never_digs_it_again() {
    let mut tracked = Harness::fight_with_releases();
    // Windows repeats a key as more presses.
    for kind in [Press, Repeat, Press, Repeat, Release] {
        tracked.key(code_of('→'), kind);
        tracked.wait(400);
    }
    let mut untracked = Harness::fight();
    untracked.type_keys("→");
    untracked.wait(400);
    untracked.repeat("→", 1200);
    for mut test in [tracked, untracked] {
        assert_eq!(
            test.take_actions(),
            [Dir::East, Dir::NorthEast, Dir::SouthEast].map(Action::Build)
        );
    }
}

#[test]
fn holding_while_walking_lays_a_line_without_gaps() {
    for mut test in [Harness::fight(), Harness::fight_with_releases()] {
        test.type_keys("D↓");
        test.wait(2000);
        assert_eq!(test.own.vitals.stone, 0);
        assert!(built(&test, (1..=5).map(|dx| (dx, 1))), "{}", test.text(80, 24));
    }
}

#[test]
fn dragging_with_the_right_button_builds_towards_the_mouse() {
    let mut test = Harness::fight();
    for (index, dy) in [-3, 0, 3].into_iter().enumerate() {
        let cell = test.cell_of_tile(OWN_POS.offset(3, dy));
        let kind = if index == 0 { MouseEventKind::Down } else { MouseEventKind::Drag };
        test.mouse(kind(MouseButton::Right), cell);
        test.wait(280);
    }
    assert!(built(&test, [(1, -1), (1, 0), (1, 1)]), "{}", test.text(80, 24));
}

#[test]
fn holding_digs_a_tunnel_and_stops_where_it_breaks_through() {
    for mut test in [Harness::fight(), Harness::fight_with_releases()] {
        (1..=3).for_each(|dx| test.view.terrain.set(OWN_POS.offset(dx, 0), fixture::ROCK));
        test.sync();
        test.type_keys("→");
        test.wait(400);
        test.repeat("→", 2500);
        let (dig, step) = (Action::Dig(Dir::East), Action::Step(Dir::East));
        assert_eq!(test.take_actions(), [dig, step, dig, step, dig, step]);
    }
}
