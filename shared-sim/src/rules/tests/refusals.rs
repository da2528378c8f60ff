//! A Request that would do nothing costs nothing, and its player is told why.

use arena_protocol::Action::{self, Ability, Attack, Build, Dash, Dig, Potion, Step};
use arena_protocol::Dir::East;
use arena_protocol::{AbilitySlot, Aim, Vitals};

use super::scenario::{Scenario, at, content_with};

fn caster(ability: &str, picture: &str, oaths: &[&str]) -> Scenario {
    let class = format!(
        "classes: {{ tester: {{ name: T, actor: ranger, attack: test_shot, abilities: [{ability}, test_stab] }} }}"
    );
    Scenario::with_content(&content_with(&class), picture, "pillar", oaths)
}

#[track_caller]
fn check(mut scenario: Scenario, action: Action, reason: &str) {
    let before = scenario.vitals(0);
    scenario.act(0, action).wait(1);
    assert_eq!(scenario.refusals, [reason]);
    assert_eq!(scenario.vitals(0), Vitals { ack: 1, ..before });
}

#[test]
fn what_would_be_wasted_is_refused_with_a_reason_and_at_no_cost() {
    let (auto, far) = (Ability(AbilitySlot::First, Aim::Auto), "@............d");
    let east = Ability(AbilitySlot::First, Aim::At(at(13, 0).centre(1)));
    check(caster("bulwark", "@#", &[]), east, "No room for a wall there");
    check(caster("bulwark", "@..", &["no_building"]), east, "You cannot build");
    check(caster("meteor", far, &[]), east, "Out of range");
    check(caster("chain_lightning", far, &[]), auto, "No target in range");
    check(caster("mend", "@.@", &[]), auto, "Nobody is hurt");
    check(Scenario::of("@BBB .BBB .BBB"), Dash(East), "No room to dash");
    check(Scenario::of("@d"), Build(East), "No room for a wall there");
    check(Scenario::of("@."), Dig(East), "Nothing to dig there");
    check(Scenario::of("@"), Potion, "Already at full health");
    check(Scenario::with("@", "", &["no_potions"]), Potion, "Your oath forbids potions");
}

#[test]
fn a_blast_that_falls_short_is_cast_if_it_still_hits() {
    let mut scenario = caster("meteor", "@.........d...", &[]);
    scenario.act(0, Ability(AbilitySlot::First, Aim::At(at(13, 0).centre(1)))).wait(30);
    assert!(scenario.refusals.is_empty() && scenario.seen("dummy")[0].hp < 100);
}

#[test]
fn a_held_key_is_told_once_and_walking_or_missing_is_not_explained() {
    let mut scenario = Scenario::of("@#");
    for _ in 0..30 {
        scenario.act(0, Potion).act(0, Step(East)).act(0, Attack(Aim::Auto)).wait(1);
    }
    assert_eq!(scenario.refusals, ["Already at full health"]);
}
