//! A descent's gate, camp, routes and map.

use std::sync::Arc;

use arena_protocol::*;

use super::fixture::{self, kind, status};
use super::harness::Harness;

fn exploring() -> Harness {
    let mut test = Harness::fight();
    test.room.options.mode = Mode::Descent;
    (test.view.warnings, test.view.shots) = (vec![], vec![]);
    (test.view.run.stage, test.view.run.boss) = (Stage::Exploring, None);
    test.view.heroes[2].life = Life::Standing;
    test.view.actors.truncate(3);
    test.sync();
    test
}

fn mark(test: &mut Harness, key: &str, pos: Pos, (hp, max_hp): (u32, u32), statuses: &[&str]) {
    let id = ActorId(100 + u32::from(pos.x));
    let statuses = statuses.iter().map(|key| status(key)).collect();
    test.view.actors.retain(|actor| actor.id != id);
    test.view.actors.push(Actor {
        id,
        kind: kind(key),
        pos,
        hp,
        max_hp,
        statuses,
        ..Actor::default()
    });
    test.sync();
}

fn camp() -> Harness {
    let mut test = exploring();
    mark(&mut test, "campfire", Pos::new(7, 3), (0, 0), &[]);
    mark(&mut test, "route", Pos::new(18, 8), (0, 3), &["a_relic", "flooded_halls"]);
    mark(&mut test, "route", Pos::new(24, 8), (1, 3), &["the_twins"]);
    test
}

#[test]
fn the_gate_is_pointed_to_and_counts_down_with_its_warning() {
    let mut test = exploring();
    test.view.terrain = Terrain::unknown(90, 13);
    mark(&mut test, "vault_gate", Pos::new(70, 6), (0, 0), &[]);
    test.assert_shows("G→");
    mark(&mut test, "vault_gate", Pos::new(70, 6), (1, 2), &["objective"]);
    test.assert_shows("Vault gate 1/2: All about Vault gate.");
    test.view.heroes[0].choosing = true;
    let counting = ["objective", "countdown", "choices_are_unspent"];
    mark(&mut test, "vault_gate", Pos::new(70, 6), (4, 8), &counting);
    test.assert_shows("Vault gate 4 s · Choices are unspent: press P");
}

#[test]
fn a_camp_shows_both_routes_side_by_side() {
    let mut test = camp();
    test.assert_line(&["╭ > Route 0/3", "╭ > Route 1/3"]);
    test.assert_line(&["Flooded halls", "The Twins"]);
    test.assert_shows("A relic All about A relic.");
    test.assert_shows("Camp · 1:40");
}

#[test]
fn in_a_camp_an_offer_opens_by_itself_each_time_that_it_is_made() {
    let mut test = camp();
    for _ in 0..2 {
        Arc::make_mut(&mut test.own.sheet).offer = Some(fixture::offer());
        test.tick(&[]);
        test.assert_shows("1 Thick skin");
        Arc::make_mut(&mut test.own.sheet).offer = None;
        test.tick(&[]);
        test.assert_hides("1 Thick skin");
    }
}

#[test]
fn the_map_marks_only_where_open_ground_meets_the_unknown() {
    let mut test = exploring();
    test.view.terrain.set(Pos::new(23, 12), fixture::ROCK);
    test.view.terrain.set(Pos::new(24, 12), fixture::ROCK);
    test.sync();
    test.type_keys("m");
    test.assert_hides("░");
    test.view.terrain.set(Pos::new(28, 6), TileId::UNKNOWN);
    test.sync();
    assert_eq!(test.text(80, 24).matches('░').count(), 1);
}
