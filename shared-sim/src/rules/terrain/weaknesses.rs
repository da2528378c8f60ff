//! Ground that hurts one kind of monster more than others, like water under a thing of fire.

use arena_protocol::{Role, Tone};
use bevy_ecs::prelude::*;

use super::level::Level;
use super::traps::tile_source;
use crate::content::primitives::Effect;
use crate::content::schema::Flag;
use crate::rules::deeds::DeedKind;
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Announcer, Arrived, Effects, Pulsed};
use crate::rules::resources::{LevelRules, RunConfig};

pub(crate) fn exploit_weaknesses(
    (mut arrivals, mut pulses): (MessageReader<Arrived>, MessageReader<Pulsed>),
    (config, rules): (Res<RunConfig>, Res<LevelRules>),
    fighters: Fighters,
    mut level: ResMut<Level>,
    mut effects: Effects,
    mut announcer: Announcer,
) {
    let content = config.content();
    let stirring = arrivals.read().map(|arrival| arrival.actor).chain(pulses.read().map(|it| it.0));
    let mut weak: Vec<_> = stirring
        .filter_map(|entity| fighters.get(entity))
        .filter_map(|actor| Some((actor, content[actor.body.kind].weakness.as_ref()?)))
        .collect();
    weak.sort_unstable_by_key(|(actor, _)| actor.body.id);
    weak.dedup_by_key(|(actor, _)| actor.body.id);
    for (actor, weakness) in weak {
        let (body, fighter) = (actor.body, actor.fighter);
        let hurts = |level: &Level, pos| weakness.tiles.0.contains(&level.tile_id(pos));
        let is_open =
            fighter.is_target() && !fighter.is(Flag::Immune) && !fighter.has(weakness.status);
        let Some(pos) = body.tiles().find(|&pos| is_open && hurts(&level, pos)) else { continue };
        let status = Effect::Status { status: weakness.status, seconds: weakness.seconds };
        let all = [&weakness.effects[..], &[status]].concat();
        effects.on_body(&all, tile_source(&level, &rules, pos), actor.entity, body);
        if content[body.kind].role == Role::Boss {
            announcer.deed(DeedKind::Weakness.by_party().with_tile(level.tile_id(pos)));
        }
        for pos in body.pos.offset(-1, -1).body(body.size + 2) {
            if let Some(leaves) = weakness.leaves.filter(|_| hurts(&level, pos)) {
                level.pour(pos, leaves, 0);
            }
        }
        if let Some(cue) = &weakness.cue {
            announcer.cue(cue, pos);
        }
        if let Some(text) = &weakness.text {
            announcer.log_if_seen(Tone::Good, text.clone(), body);
        }
    }
}
