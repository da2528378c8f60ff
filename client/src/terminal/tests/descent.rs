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
    mark(&mut test, "route", Pos::new(24, 8), (1, 3), &["the_twins", "greedy"]);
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
    test.assert_line(&["╭ Route 0/3", "╭ To The Twins 1/3"]);
    test.assert_line(&["Level  Flooded halls", "Boss   The Twins"]);
    test.assert_line(&["Reward A relic: All about A relic.", "Aspect Greedy"]);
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
    let in_legend = 1;
    assert_eq!(test.text(80, 24).matches('░').count(), in_legend);
    test.view.terrain.set(Pos::new(28, 6), TileId::UNKNOWN);
    test.sync();
    assert_eq!(test.text(80, 24).matches('░').count(), in_legend + 1);
}

#[test]
fn a_task_has_one_label_shows_which_tiles_are_done_and_names_its_bearer() {
    let mut test = exploring();
    let (held, free) = (Pos::new(9, 6), Pos::new(20, 8));
    mark(&mut test, "plates_task", held, (1, 2), &["objective", "held"]);
    mark(&mut test, "plates_task", free, (1, 2), &["objective"]);
    assert_eq!([test.tile(held), test.tile(free)], ["[✓", "!◂"]);
    let screen = test.text(80, 24);
    assert_eq!(screen.matches("Plates task 1/2").count(), 2, "above and in the level:\n{screen}");
    test.view.actors.iter_mut().skip(3).for_each(|marker| marker.owner = Some(SeatId(0)));
    test.sync();
    test.assert_shows("Plates task 1/2 · YOU carry it: All about");
}

#[test]
fn a_boss_wakes_before_its_first_phase_and_transforms_before_the_others() {
    let mut test = exploring();
    test.view.run.stage = Stage::Lull { until: 3090 };
    for (phase, text) in [(0, "The boss wakes"), (1, "The boss transforms")] {
        test.view.run.boss = Some(BossBar { phase, ..BossBar::default() });
        test.sync();
        test.assert_shows(text);
    }
}
