//! Shots, healing, going down, and how ordinary monsters behave.

use arena_protocol::Action::{Ability, Attack, Build, Dig, Potion, Step};
use arena_protocol::Dir::{East, North, South, West};
use arena_protocol::{AbilitySlot, Aim, Life, Outcome, SeatId};

use super::scenario::{Scenario, at, check, tester};
use crate::Input;
use crate::rules::components::OwnState;

const HEAL: arena_protocol::Action = Ability(AbilitySlot::First, Aim::Auto);
const STAB: arena_protocol::Action = Ability(AbilitySlot::Second, Aim::Auto);

fn dummies(scenario: &Scenario) -> Vec<u32> {
    scenario.seen("dummy").iter().map(|dummy| dummy.hp).collect()
}

#[test]
fn a_shot_passes_friends_and_stops_at_the_first_foe() {
    let mut scenario = Scenario::of("@.@.d.d");
    assert_eq!(dummies(scenario.shoot(&[0], 1)), [90, 100]);
    assert_eq!(scenario.hero(1).hp, 100);
}

#[test]
fn a_built_wall_stops_shots_but_not_sight() {
    assert_eq!(dummies(Scenario::of("@.=.d").shoot(&[0], 1)), [100]);
}

#[test]
fn a_shot_does_not_slip_between_two_corners() {
    let mut scenario = Scenario::of("@= =d");
    scenario.act(0, Attack(Aim::At(at(1, 1).centre(1)))).wait(10);
    assert_eq!(dummies(&scenario), [100]);
}

#[test]
fn sustained_fire_spreads_and_bursts_do_not() {
    let angles = |pause: u32| {
        let mut scenario = Scenario::of("@.........");
        let mut angles = Vec::new();
        for _ in 0..20 {
            scenario.act(0, Attack(Aim::At(at(9, 0).centre(1)))).wait(1);
            angles.push(scenario.sim.view().shots.last().unwrap().angle.0);
            scenario.wait(14 + pause);
        }
        angles
    };
    assert!(angles(15).iter().all(|&angle| angle == 0));
    assert!(angles(0).iter().any(|&angle| angle != 0));
}

#[test]
fn a_backstab_comes_from_behind() {
    assert_eq!(dummies(Scenario::of("d @").act(0, STAB).wait(1)), [90]);
    assert_eq!(dummies(Scenario::of("@ d").act(0, STAB).wait(1)), [80]);
}

#[test]
fn healing_stops_at_exactly_full_health() {
    let mut scenario = Scenario::of("@.@");
    assert_eq!(scenario.hurt(1, 1).hero(1).hp, 99);
    assert_eq!(scenario.act(0, HEAL).wait(1).hero(1).hp, 100);
    assert_eq!(scenario.tally(0).healing, 1);
}

#[test]
fn a_spell_costs_mana_and_fails_without_it() {
    let mut scenario = Scenario::of("@");
    assert_eq!(scenario.hurt(0, 99).act(0, HEAL).wait(1).vitals(0).mana, 20);
    scenario.sim.edit::<OwnState>(scenario.sim.hero(0)).0.vitals.ready.abilities[0] = 0;
    assert_eq!(scenario.act(0, HEAL).wait(1).hero(0).hp, 51);
}

#[test]
fn a_potion_is_not_wasted_at_full_health() {
    let mut scenario = Scenario::of("@");
    assert_eq!(scenario.act(0, Potion).wait(1).vitals(0).potions, 2);
    assert_eq!(scenario.hurt(0, 60).act(0, Potion).wait(1).vitals(0).potions, 1);
    assert!(scenario.hero(0).hp > 40);
}

#[test]
fn a_friend_who_stays_beside_the_downed_for_two_and_a_half_seconds_revives_them() {
    let mut scenario = Scenario::of("@@.");
    scenario.hurt(1, 100).wait(73);
    assert!(matches!(scenario.life(1), Life::Down { revive: Some(_), .. }));
    assert_eq!(scenario.wait(1).life(1), Life::Standing);
    assert_eq!(scenario.tally(0).revives, 1);
}

#[test]
fn the_downed_die_after_25_seconds_and_return_weakened_after_45_more() {
    let mut scenario = Scenario::of("@...@");
    assert!(matches!(scenario.hurt(1, 100).wait(749).life(1), Life::Down { .. }));
    assert!(matches!(scenario.wait(1).life(1), Life::Dead { .. }));
    assert!(matches!(scenario.wait(1349).life(1), Life::Dead { .. }));
    assert_eq!(scenario.wait(1).life(1), Life::Standing);
    assert!(scenario.hero(1).statuses.contains(&super::scenario::CONTENT.book.builtin.weakened));
}

#[test]
fn a_fall_past_the_last_revive_is_death_and_the_return_starts_the_count_again() {
    let mut scenario = Scenario::of("@@");
    for _ in 0..2 {
        assert_eq!(scenario.hurt(1, 100).wait(150).life(1), Life::Standing);
    }
    assert!(matches!(scenario.hurt(1, 100).life(1), Life::Dead { returns: Some(_) }));
    assert!(matches!(scenario.wait(1410).hurt(1, 100).life(1), Life::Down { .. }));
}

#[test]
fn a_solo_hero_gets_up_once() {
    let mut scenario = Scenario::of("@");
    assert_eq!(scenario.hurt(0, 100).life(0), Life::Standing);
    let report = scenario.wait(60).hurt(0, 100).sim.report().unwrap();
    assert_eq!((report.outcome, report.falls.len()), (Outcome::Defeat, 2));
}

#[test]
fn when_nobody_stands_the_run_is_over_for_good() {
    let mut scenario = Scenario::of("@...@");
    scenario.hurt(0, 100).hurt(1, 100).input(Input::Join(tester(2))).wait(100);
    assert_eq!(scenario.sim.report().unwrap().outcome, Outcome::Defeat);
}

#[test]
fn leaving_and_joining_again_heals_nothing() {
    let mut scenario = Scenario::of("@...@");
    scenario.hurt(1, 70).act(1, Build(West)).wait(1).input(Input::Leave(SeatId(1))).wait(1);
    assert_eq!(scenario.sim.view().heroes.len(), 1);
    scenario.input(Input::Join(tester(1))).wait(1);
    assert_eq!((scenario.hero(1).hp, scenario.vitals(1).stone), (30, 4));
}

#[test]
fn joining_anew_beside_one_s_own_hero_gains_nothing() {
    let mut scenario = Scenario::of("@...@");
    scenario
        .hurt(1, 70)
        .act(1, Potion)
        .wait(1)
        .input(Input::JoinLike(tester(2), SeatId(1)))
        .wait(1);
    assert_eq!((scenario.hero(2).hp, scenario.vitals(2).potions), (75, 1));
    scenario.hurt(1, 100).input(Input::JoinLike(tester(3), SeatId(1))).wait(1);
    assert!(matches!(scenario.life(3), Life::Down { .. }) && scenario.hero(3).hp == 0);
}

#[test]
fn oaths_bind() {
    let mut scenario =
        Scenario::with("@@.", "idol", &["no_building", "no_potions", "no_revives", "no_dashing"]);
    scenario.act(1, Build(East)).act(1, arena_protocol::Action::Dash(East)).wait(1).shows("@@.");
    assert_eq!(scenario.vitals(0).potions, 0);
    assert_eq!(scenario.hurt(1, 100).life(1), Life::Dead { returns: None });
}

#[test]
fn a_monster_walks_round_what_is_in_its_way() {
    Scenario::of("@.=.c ..=.. .....").wait(60).shows("@.=.. c.=.. .....");
}

#[test]
fn a_large_body_takes_the_gap_that_it_fits() {
    let mut scenario = Scenario::of(
        "@...OO
         ..#.OO
         ..#...
         ......
         ......",
    );
    scenario.wait(90).shows(
        "@.....
         OO#...
         OO#...
         ......
         ......",
    );
}

#[test]
fn a_monster_finds_the_way_that_has_just_been_dug() {
    let mut scenario = Scenario::of("@=...c");
    scenario.act(0, Dig(East)).wait(45).shows("@c....");
}

#[test]
fn walls_buy_time_never_safety() {
    let mut scenario = Scenario::of("@.=c");
    scenario.wait(60).shows("@.=c");
    scenario.wait(300).shows("@c..");
}

#[test]
fn a_monster_notices_by_sight_and_hunts_the_last_known_place() {
    Scenario::of("@+..c").wait(60).shows("@+..c");
    let mut scenario = Scenario::of(".##### .##### .##### @....c");
    scenario.wait(20);
    for _ in 0..3 {
        scenario.act(0, Step(North)).wait(5);
    }
    scenario.wait(60).shows("@##### c##### .##### ......");
}

#[test]
fn traps_catch_monsters_too() {
    let mut scenario = Scenario::of("@.^.c");
    assert!(scenario.wait(45).seen("chaser")[0].hp < 100);
    check("@^", &[Step(East), Step(West)], "@.");
}

#[test]
fn killing_a_monster_calls_off_its_attack() {
    let mut scenario = Scenario::of("@.b ...");
    assert_eq!(scenario.wait(25).sim.view().warnings.len(), 1);
    scenario.shoot(&[0], 1).wait(60);
    assert_eq!(scenario.hero(0).hp, 100);
}

#[test]
fn an_egg_hatches_unless_smashed_and_walls_hold_the_hatchling() {
    assert_eq!(Scenario::of("@...0").wait(70).seen("chaser").len(), 1);
    assert!(Scenario::of("@...0").shoot(&[0], 2).wait(70).seen("chaser").is_empty());
    Scenario::of("@ . 0").act(0, Build(South)).wait(100).shows("@ = c");
}
