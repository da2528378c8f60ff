//! The effect queue: every effect from every source, and bounds that no content can break.

use arena_protocol::Action::{Attack, Dash, Step};
use arena_protocol::Aim;
use arena_protocol::Dir::East;

use super::scenario::{Scenario, at, content_with};
use crate::rules::casts::CastQueue;

const FIELD: &str = "............ ............ @....d...BBB .........BBB .........BBB";

/// Plays the field with `effects` coming from one source, for two seconds.
fn from_source(source: &str, effects: &str) -> Scenario {
    let tester = |rest: &str| {
        format!(
            "classes: {{ tester: {{ name: T, actor: ranger, attack: test_shot, abilities: [test_heal, test_stab], {rest} }} }}"
        )
    };
    let yaml = match source {
        "shot" => format!(
            "abilities: {{ test_shot: {{ name: S, shape: {{ shots: {{ shot: arrow }} }}, range: 12, effects: {effects} }} }}"
        ),
        "warning" => format!(
            "abilities: {{ test_lob: {{ name: L, shape: {{ circle: {{ radius: 0 }} }}, range: 20, effects: {effects} }} }}"
        ),
        "trap" => format!("tiles: {{ mud: {{ name: M, buildable: true, effects: {effects} }} }}"),
        "trigger" => tester(&format!("triggers: [{{ when: dash, user: {effects} }}]")),
        _ => unreachable!(),
    };
    let mut scenario = Scenario::with_content(&content_with(&yaml), FIELD, "pillar", &[]);
    match source {
        "shot" => scenario.act(0, Attack(Aim::At(at(5, 2).centre(1)))),
        "warning" => scenario.boss_uses_at("test_lob", at(0, 2)),
        "trap" => scenario.set_tile(at(1, 2), "mud").act(0, Step(East)),
        _ => scenario.act(0, Dash(East)),
    };
    scenario.wait(45);
    scenario
}

#[test]
fn effects_on_bodies_on_the_ground_and_on_the_user_work_from_every_source() {
    type Check = fn(&Scenario) -> bool;
    let checks: [(&str, Check); 5] = [
        ("[{ damage: { power: 100 } }]", |it| it.sim.view().actors.iter().any(|a| a.hp < a.max_hp)),
        ("[{ status: { status: exposed, seconds: 9 } }]", |it| {
            it.sim.view().actors.iter().any(|actor| it.bears(actor, "exposed"))
        }),
        ("[{ summon: { actor: ogre, count: 1 } }]", |it| !it.seen("ogre").is_empty()),
        ("[{ terrain: { tile: bones } }]", |it| {
            it.sim.level().tiles().positions().any(|pos| it.tile_key(pos) == "bones")
        }),
        ("[loot]", |it| !it.sheet(0).items.is_empty() || it.vitals(0).potions > 2),
    ];
    for source in ["shot", "warning", "trap", "trigger"] {
        let plain = from_source(source, "[]");
        for (effects, has_happened) in checks {
            assert!(!has_happened(&plain), "{effects} without the effect, from a {source}");
            assert!(has_happened(&from_source(source, effects)), "{effects} from a {source}");
        }
        let places = |it: &Scenario| (it.hero(0).pos, it.boss().pos);
        for mover in ["[blink]", "[{ charge: { stun: 1 } }]"] {
            assert_ne!(
                places(&from_source(source, mover)),
                places(&plain),
                "{mover} from a {source}"
            );
        }
    }
}

#[test]
fn a_shot_sets_off_what_follows_it_where_it_hits_or_comes_down() {
    let content = content_with(
        "abilities:
          test_shot: { name: S, shape: { shots: { shot: arrow } }, range: 3, then: test_mark }
          test_mark: { name: M, shape: { circle: { radius: 0 } }, effects: [{ terrain: { tile: bones } }] }",
    );
    for (picture, column) in [("@.d...", 2), ("@.....", 3), ("@.#...", 1)] {
        let mut scenario = Scenario::with_content(&content, picture, "", &[]);
        scenario.act(0, Attack(Aim::At(at(5, 0).centre(1)))).wait(10);
        assert_eq!(scenario.tile_key(at(column, 0)), "bones", "{picture}");
    }
}

#[test]
fn triggers_that_answer_each_other_for_ever_take_a_bounded_part_of_each_tick() {
    let content = content_with(
        "difficulties: { normal: { health: 100, damage: 100, pause: 100, score: 100 } }
statuses: { recovering: { name: R } }
races:
          plain:
            name: Plain
            triggers:
              - { when: fall, user: [revive] }
              - { when: pulse, user: [{ damage: { power: 9000 } }, revive, { damage: { power: 9000 } }] }",
    );
    let mut scenario = Scenario::with_content(&content, "@.@", "", &[]);
    let mut downs = 0;
    for _ in 0..90 {
        let before = std::mem::replace(&mut downs, scenario.wait(1).tally(0).downs);
        assert!((downs - before) as usize <= 2 * crate::rules::effects::MAX_ROUNDS);
    }
    assert!(downs >= 3);
}

#[test]
fn an_ability_that_casts_itself_again_and_again_covers_a_bounded_number_of_tiles() {
    let content = content_with(
        "abilities: { test_lob: { name: N, shape: { nova: {} }, range: 30, then: test_lob } }
actors:
          test_boss: { name: B, role: boss, size: 3, triggers: [&t { when: pulse, cast: test_lob }, *t, *t, *t, *t, *t] }",
    );
    let mut rows = vec![".".repeat(60); 60];
    rows[30].replace_range(27..31, "@..B");
    let mut scenario = Scenario::with_content(&content, &rows.join(" "), "pillar", &[]);
    let mut most = 0;
    for _ in 0..300 {
        scenario.sim.step(&[]);
        most = most.max(scenario.sim.view().warnings.len());
        assert!(scenario.sim.world().resource::<CastQueue>().iter().count() <= 128);
    }
    assert!((1..=3).contains(&most), "{most} warnings of 2,800 tiles each");
}
