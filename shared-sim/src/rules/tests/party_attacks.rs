//! The five attacks that take a party. Heroes have 100 health, and 100 power does 10 damage.

use arena_protocol::{Action, Dir, Event, SeatId, Tick};

use super::scenario::{Scenario, at};
use crate::Input;

fn health(scenario: &Scenario) -> Vec<u32> {
    (0..scenario.sim.view().heroes.len() as u8).map(|seat| scenario.hero(seat).hp).collect()
}

/// Plays until no warning is left.
fn land(scenario: &mut Scenario) -> Vec<u32> {
    let lands = scenario.sim.view().warnings.iter().map(|it| it.lands).max().unwrap();
    scenario.wait_until(lands);
    health(scenario)
}

fn walk(scenario: &mut Scenario, seat: u8, dir: Dir, steps: Tick) {
    (0..steps).for_each(|_| _ = scenario.act(seat, Action::Step(dir)).wait(7));
}

/// The seats that the last log line with these words names.
fn credit(scenario: &Scenario, words: &str) -> Option<(Option<SeatId>, Option<SeatId>)> {
    scenario.events.iter().rev().find_map(|event| match event {
        Event::Log { text, hero, other, .. } if text.contains(words) => Some((*hero, *other)),
        _ => None,
    })
}

const HALL: &str = "BBB.............
                    BBB...@.....@...
                    BBB.............
                    .........@......";

#[test]
fn a_share_follows_its_hero_and_is_split_among_those_inside() {
    let mut apart = Scenario::of(HALL);
    apart.boss_uses("test_share");
    assert!(apart.bears(apart.hero(0), "sharing"));
    assert_eq!(land(&mut apart), [70, 100, 100]);
    assert!(!apart.bears(apart.hero(0), "sharing"));

    let mut together = Scenario::of(HALL);
    let first = together.boss_uses("test_share");
    walk(&mut together, 0, Dir::East, 3);
    walk(&mut together, 1, Dir::West, 2);
    assert_eq!(together.sim.view().warnings[0].id, first.id);
    assert!(!together.boss_is("exposed"));
    assert_eq!(land(&mut together), [90, 90, 90]);
    assert!(together.boss_is("exposed"));
}

#[test]
fn alone_two_walls_stand_in_for_friends_under_a_share() {
    for (walls, left) in [(0, 70), (1, 85), (2, 90), (3, 90)] {
        let mut scenario = Scenario::of("BBB....... BBB....@.. BBB.......");
        scenario.boss_uses("test_share");
        for &dir in &[Dir::North, Dir::South, Dir::East][..walls] {
            scenario.act(0, Action::Build(dir)).wait(7);
        }
        assert_eq!(land(&mut scenario), [left], "{walls} walls");
    }
}

#[test]
fn a_share_is_lighter_only_once_everybody_has_come() {
    for (walls, left) in [(1, 85), (2, 95)] {
        let mut scenario = Scenario::of("BBB....... BBB....@.. BBB.......");
        scenario.boss_uses("test_light_share");
        for &dir in &[Dir::North, Dir::South][..walls] {
            scenario.act(0, Action::Build(dir)).wait(7);
        }
        assert_eq!(land(&mut scenario), [left], "{walls} walls");
    }
}

#[test]
fn a_share_does_not_count_a_friend_whom_lava_cuts_off() {
    for (tile, left) in [("floor", 80), ("lava", 90)] {
        let mut scenario = Scenario::of("BBB............ BBB..@......@.. BBB............");
        scenario.boss_uses("test_share");
        (0..3).for_each(|row| _ = scenario.set_tile(at(9, row), tile));
        assert_eq!(land(&mut scenario), [left, 100], "{tile}");
    }
}

#[test]
fn a_share_shrinks_when_a_friend_leaves_and_ends_when_its_hero_does() {
    let mut scenario = Scenario::of(HALL);
    scenario.boss_uses("test_share");
    scenario.input(Input::Leave(SeatId(2)));
    assert_eq!(land(&mut scenario), [80, 100]);

    scenario.boss_uses("test_share");
    scenario.input(Input::Leave(SeatId(0))).wait(1);
    assert!(scenario.sim.view().warnings.is_empty());
    scenario.input(Input::Join(super::scenario::tester(0))).wait(1);
    assert!(!scenario.bears(scenario.hero(0), "sharing"));
}

#[test]
fn a_carried_mark_spares_its_carrier_and_strikes_friends_the_boss_and_rock() {
    let mut scenario = Scenario::of("BBB.#...... BBB...@.... BBB.@......");
    scenario.boss_uses("test_carry");
    walk(&mut scenario, 0, Dir::West, 2);
    assert_eq!(land(&mut scenario), [100, 70]);
    assert_eq!(scenario.boss().max_hp - scenario.boss().hp, scenario.boss().max_hp / 10);
    assert_eq!(scenario.tile_key(at(4, 0)), "floor");
}

#[test]
fn a_tether_hurts_both_ends_unless_they_part_or_a_wall_crosses_it() {
    let mut still = Scenario::of(HALL);
    still.boss_uses_at("test_tether", at(9, 0));
    assert_eq!(land(&mut still), [70, 100, 70]);

    let mut parted = Scenario::of(HALL);
    parted.boss_uses_at("test_tether", at(9, 0));
    walk(&mut parted, 2, Dir::East, 2);
    assert_eq!(parted.sim.view().warnings.len(), 1);
    walk(&mut parted, 0, Dir::West, 1);
    assert!(parted.sim.view().warnings.is_empty());

    let mut cut = Scenario::of(HALL);
    cut.boss_uses_at("test_tether", at(9, 0));
    walk(&mut cut, 1, Dir::West, 3);
    cut.act(1, Action::Build(Dir::SouthWest)).wait(200);
    assert_eq!(health(&cut), [100, 100, 100]);
    assert_eq!(credit(&cut, "cuts"), Some((Some(SeatId(2)), Some(SeatId(1)))));
}

#[test]
fn a_pin_roots_the_farthest_hero_and_a_wall_or_a_friend_stops_it() {
    let pinned = || {
        let mut scenario = Scenario::of("BBB........ BBB.......@ BBB..@.....");
        scenario.boss_uses("test_pin");
        scenario
    };
    let mut alone = pinned();
    walk(&mut alone, 0, Dir::North, 1);
    assert_eq!(alone.hero(0).pos, at(10, 1));
    assert_eq!(land(&mut alone), [20, 100]);

    let mut guarded = pinned();
    walk(&mut guarded, 1, Dir::North, 1);
    guarded.shows("BBB........ BBB!!@....@ BBB........");
    assert_eq!(land(&mut guarded), [100, 80]);
    assert_eq!(credit(&guarded, "takes"), Some((Some(SeatId(0)), Some(SeatId(1)))));

    let mut walled = pinned();
    walled.act(1, Action::Build(Dir::North)).wait(1);
    assert_eq!(land(&mut walled), [100, 100]);
    assert_eq!(walled.tally(1).blocked, 1);
    assert!(walled.events.contains(&Event::Cue { key: "saved".into(), pos: at(5, 2) }));
}

#[test]
fn a_hero_whom_nobody_can_help_is_not_rooted_and_nothing_else_is_aimed_at_one_who_is() {
    let mut alone = Scenario::of("BBB........ BBB.......@ BBB........");
    alone.boss_uses("test_pin");
    alone.act(0, Action::Build(Dir::West)).wait(1);
    assert_eq!(land(&mut alone), [100]);

    let mut pair = Scenario::of("BBB........ BBB.......@ BBB..@.....");
    pair.boss_uses("test_pin");
    pair.boss_uses_at("test_blast", at(10, 1));
    assert_eq!(pair.sim.view().warnings.len(), 1);
}

const CAVE: &str = "BBB.......###
                    BBB..@..@.###
                    BBB.......###
                    ..........###";

#[test]
fn a_shelter_takes_a_wall_as_long_as_the_party_and_one_more() {
    let mut scenario = Scenario::of(CAVE);
    let warning = scenario.boss_uses("test_shelter");
    assert_eq!(warning.lands - warning.starts, 180);
    for dir in [Dir::West, Dir::NorthWest] {
        scenario.act(0, Action::Build(dir)).wait(7);
    }
    assert!(scenario.sim.view().warnings[0].area.contains(at(5, 1)));
    scenario.act(0, Action::Build(Dir::SouthWest)).wait(1);
    assert_eq!(land(&mut scenario), [100, 70], "the second hero is too far behind it");
}

#[test]
fn an_alcove_shelters_once_it_is_two_deep_and_does_so_again_later() {
    let mut scenario = Scenario::of(CAVE);
    let dig_in = |scenario: &mut Scenario| {
        scenario.act(1, Action::Dig(Dir::East)).wait(1);
        walk(scenario, 1, Dir::East, 1);
    };
    scenario.boss_uses("test_shelter");
    walk(&mut scenario, 1, Dir::East, 1);
    dig_in(&mut scenario);
    assert!(scenario.sim.view().warnings[0].area.contains(scenario.hero(1).pos));
    dig_in(&mut scenario);
    assert_eq!(land(&mut scenario), [70, 100]);
    scenario.boss_uses("test_shelter");
    assert_eq!(land(&mut scenario), [40, 100]);
}

#[test]
fn only_attacks_that_ask_the_party_to_part_are_shown_together() {
    let mut scenario = Scenario::of(HALL);
    for attack in ["test_tether", "test_share", "test_carry"] {
        scenario.boss_uses(attack);
    }
    let shown = |scenario: &Scenario| -> Vec<String> {
        let warnings = scenario.sim.view().warnings.iter();
        warnings.map(|it| scenario.book().abilities.keys[it.ability.index()].clone()).collect()
    };
    assert_eq!(shown(&scenario), ["test_tether", "test_carry"]);
    land(&mut scenario);
    assert_eq!(shown(scenario.wait(1)), ["test_share"]);
}

#[test]
fn an_interrupt_ends_an_ordinary_attack_once_and_never_one_that_takes_a_party() {
    use crate::content::primitives::{Effect, Seconds};
    let mut scenario = Scenario::of(HALL);
    let boss = scenario.sim.bosses()[0];
    for (attack, is_ended) in [("test_share", false), ("test_blast", true), ("test_blast", false)] {
        scenario.boss_uses(attack);
        scenario.affect(boss, Effect::Interrupt(Seconds(300)));
        assert_eq!(scenario.sim.view().warnings.is_empty(), is_ended, "{attack}");
        scenario.wait(if attack == "test_share" { 150 } else { 1 });
    }
}
