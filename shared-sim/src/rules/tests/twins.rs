//! Twins: the link that a wall breaks, and phases that must be lost together.

use arena_protocol::{Action, Dir, Stage};

use super::scenario::{Scenario, at, content_with};
use crate::rules::components::Fighter;

const CONTENT: &str = "
actors: { test_twin: { name: Twin, glyph: B, role: boss } }
bosses:
  pair:
    name: Pair
    hitPoints: 1000
    phases: &phases
      - { actor: test_twin, at: 100, pause: 1800, attacks: [{ ability: test_blast, weight: 1 }] }
      - { actor: test_twin, at: 50, pause: 1800, attacks: [{ ability: test_blast, weight: 1 }] }
    partner:
      { phases: *phases, gap: 2, link: { status: linked, linger: 2 }, kneeling: kneeling, grace: 3, regains: 10 }
";

fn twins() -> Scenario {
    let mut scenario = Scenario::with_content(&content_with(CONTENT), "B.... ..@..", "pair", &[]);
    scenario.sim.teleport(scenario.sim.bosses()[1], at(4, 0));
    scenario.wait(1);
    scenario
}

fn health(scenario: &Scenario) -> Vec<u32> {
    scenario.sim.bosses().into_iter().map(|it| scenario.sim.get::<Fighter>(it).hp).collect()
}

fn hurt_both(scenario: &mut Scenario) {
    for twin in scenario.sim.bosses() {
        scenario.hurt_entity(twin, 5000);
    }
}

#[test]
fn twins_shield_each_other_until_a_wall_parts_them_and_for_a_while_after_it_has_gone() {
    let mut scenario = twins();
    assert_eq!(health(scenario.hurt_boss(100)), [975, 1000]);
    scenario.act(0, Action::Build(Dir::North)).wait(20);
    assert_eq!(health(scenario.hurt_boss(100)), [875, 1000]);
    assert_eq!(scenario.tally(0).blocked, 1);
    assert!(!scenario.act(0, Action::Dig(Dir::North)).wait(55).boss_is("linked"));
    assert!(scenario.wait(10).boss_is("linked"));
}

#[test]
fn a_twin_that_loses_a_phase_alone_kneels_and_rises_with_health_back() {
    let mut scenario = twins();
    assert!(scenario.hurt_boss(5000).boss_is("kneeling"));
    assert_eq!(health(scenario.wait(89)), [500, 1000]);
    assert_eq!(health(scenario.wait(1)), [600, 1000]);
    assert_eq!(scenario.sim.view().run.boss.as_ref().unwrap().phase, 0);
}

#[test]
fn twins_change_phase_and_fall_only_together() {
    let mut scenario = twins();
    hurt_both(&mut scenario);
    assert_eq!(scenario.sim.view().run.boss.as_ref().unwrap().phase, 1);
    while scenario.sim.view().run.stage != Stage::Fighting {
        scenario.wait(1);
    }
    assert_eq!(health(scenario.wait(1).hurt_boss(5000)), [1, 500]);
    hurt_both(&mut scenario);
    assert_eq!(scenario.wait(1).sim.view().run.stage, Stage::Won);
}
