//! A boss with a body of segments, which tunnels and leaves rock behind it.

use arena_protocol::Pos;
use bevy_ecs::prelude::Entity;

use super::scenario::{Scenario, at, content_with};
use crate::content::primitives::{Damage, Effect};
use crate::rules::components::{Body, Brain, Segment, Source};
use crate::rules::messages::{ApplyEffects, Impact};

const CONTENT: &str = "
actors:
  test_head: { name: Head, glyph: B, role: boss, stride: 5, roams: 3, stats: { toughness: 50 } }
bosses:
  worm:
    name: Worm
    hitPoints: 1000
    phases:
      - actor: test_head
        at: 100
        pause: 1800
        attacks: [{ ability: test_blast, weight: 1 }]
        trail: { segment: worm_segment, tail: worm_tail, length: 2, leaves: rock, lasts: 5 }
";

/// The worm once its head has come to this place, where it stays.
fn crawled(picture: &str, to: Pos) -> Scenario {
    let mut scenario = Scenario::with_content(&content_with(CONTENT), picture, "worm", &[]);
    let head = scenario.sim.bosses()[0];
    while scenario.wait(1).sim.get::<Body>(head).pos != to {
        assert!(scenario.now() < 200, "it never came to {to:?}");
    }
    scenario.sim.edit::<Brain>(head).thinks_at = u32::MAX;
    scenario
}

fn parts(scenario: &Scenario) -> Vec<Entity> {
    let actors = scenario.sim.actors().into_iter().map(|(entity, _)| entity);
    let segments = actors.filter(|&entity| scenario.sim.has::<Segment>(entity));
    scenario.sim.bosses().into_iter().chain(segments).collect()
}

#[test]
fn segments_follow_the_head_through_rock_and_what_they_leave_does_not_last() {
    let mut scenario = crawled("B..#.....@....", at(5, 0));
    scenario.shows("###QoB...@....");
    scenario.wait(150).shows("...QoB...@....");
}

#[test]
fn it_turns_aside_from_a_built_wall() {
    let mut scenario = crawled("B.=......@.... ..............", at(4, 0));
    assert_eq!(scenario.wait(1).tile_key(at(2, 0)), "wall");
}

#[test]
fn a_blow_hurts_the_boss_by_the_softest_part_that_it_strikes_and_only_once() {
    let mut scenario = crawled("B........@....", at(5, 0));
    let [head, segment, tail] = parts(&scenario)[..] else { panic!("three parts") };
    assert_eq!(scenario.hurt_entity(head, 100).boss().hp, 950);
    assert_eq!(scenario.hurt_entity(segment, 100).boss().hp, 920);
    assert_eq!(scenario.hurt_entity(tail, 100).boss().hp, 820);

    let source = Source { attack: 10_000, ..Source::default() };
    let impact = Impact { bodies: parts(&scenario), ..Impact::on_tile(source, at(4, 0)) };
    let effects = vec![Effect::Damage(Damage { power: 100, ..Damage::default() })];
    scenario.sim.world().write_message(ApplyEffects { effects, impact });
    assert_eq!(scenario.wait(1).boss().hp, 720);
    assert_eq!(parts(scenario.hurt_entity(tail, 1000).wait(1)), []);
}
