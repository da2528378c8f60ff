//! Nobody sits out: the downed crawl, the dead are ghosts, and anybody can have an assist.

use arena_protocol::{Action, Aim, Dir, Life, SeatId, Tick};

use super::scenario::{Scenario, at};
use crate::Input;

fn with_ghost(picture: &str) -> Scenario {
    let mut scenario = Scenario::of(picture);
    scenario.hurt(0, 100).wait(25 * 30);
    scenario
}

fn returns(scenario: &Scenario) -> Tick {
    let Life::Dead { returns: Some(tick) } = scenario.life(0) else { panic!("not dead") };
    tick
}

#[test]
fn the_downed_crawl_slowly_and_do_nothing_else() {
    let mut scenario = Scenario::of("#@......@");
    scenario.hurt(0, 100);
    for action in [Action::Dig(Dir::West), Action::Build(Dir::East), Action::Dash(Dir::East)] {
        scenario.act(0, action).wait(10);
    }
    scenario.act(0, Action::Attack(Aim::Auto)).wait(1).shows("#@......@");
    assert!(scenario.sim.view().shots.is_empty());
    for _ in 0..30 {
        scenario.act(0, Action::Step(Dir::East)).wait(1);
    }
    scenario.shows("#..@....@");
}

#[test]
fn a_ghost_scouts_digs_and_hands_its_stone_to_a_friend() {
    let mut scenario = with_ghost("@#............... .#.............@.");
    let waits_until = returns(&scenario);
    assert_eq!(scenario.sim.view().terrain.get(at(2, 0)), arena_protocol::TileId::UNKNOWN);
    scenario.act(0, Action::Dig(Dir::East)).wait(1);
    assert_eq!(scenario.sim.view().terrain.get(at(2, 0)), scenario.book().builtin.floor);
    for _ in 0..14 {
        scenario.act(0, Action::Step(Dir::East)).wait(5);
    }
    scenario.wait(30);
    assert_eq!(
        (scenario.vitals(0).stone + scenario.vitals(1).stone, scenario.vitals(1).stone),
        (11, 6)
    );
    assert_eq!(returns(&scenario), waits_until - 60);
}

#[test]
fn a_ghosts_walls_are_brittle_and_shorten_its_wait_down_to_a_limit() {
    let mut scenario = with_ghost("@.......@");
    let (died, waits_until) = (scenario.now(), returns(&scenario));
    scenario.act(0, Action::Build(Dir::East)).wait(15);
    assert_eq!(
        (scenario.tile_key(at(1, 0)), returns(&scenario)),
        ("wall_brittle", waits_until - 60)
    );
    for _ in 0..15 {
        scenario.act(0, Action::Dig(Dir::East)).wait(15).act(0, Action::Build(Dir::East)).wait(15);
    }
    assert_eq!(returns(&scenario), died + 20 * 30);
    scenario.wait(15 * 30);
    assert_eq!((scenario.life(0), scenario.tile_key(at(1, 0))), (Life::Standing, "floor"));
    assert!(!scenario.bears(scenario.hero(0), "ghost"));
}

#[test]
fn an_assist_spares_only_its_seat_outlasts_a_fall_and_marks_the_run_for_good() {
    let mut scenario = Scenario::of("@@");
    assert!(!scenario.sim.is_assisted());
    scenario.input(Input::Assist(SeatId(0), true)).wait(1).hurt(0, 50).hurt(1, 50);
    assert_eq!((scenario.hero(0).hp, scenario.hero(1).hp), (70, 50));
    scenario.hurt(0, 500).wait(90);
    assert!(scenario.life(0) == Life::Standing && scenario.bears(scenario.hero(0), "assisted"));
    scenario.input(Input::Assist(SeatId(0), false)).wait(1);
    assert!(scenario.sim.is_assisted() && !scenario.bears(scenario.hero(0), "assisted"));
}
