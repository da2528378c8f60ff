//! Tiles that change by themselves: fire spreads, liquids flow, and lava meets water. A tile is
//! looked at only when it or a neighbour changes, so still ground costs no time.

use std::collections::BTreeSet;

use arena_protocol::{Dir, Pos, Tick};
use bevy_ecs::prelude::*;

use super::level::Level;
use crate::content::cave::Reaction;
use crate::content::primitives::Element;
use crate::rules::messages::{Announcer, Impact};
use crate::rules::resources::{Clock, RunConfig};
use crate::space::motion::Ground;

/// More changes than this wait for the next tick, which bounds a tick's work.
const MAX_CHANGES_PER_TICK: usize = 256;
/// Ticks until a solid result tries again on a tile that somebody is standing on.
const RETRY: Tick = 15;
/// Cues are at least this far apart in time, as a spreading fire would send one for each tile.
const CUE_GAP: Tick = 15;

/// The changes that are on their way, the soonest first.
#[derive(Resource, Default, Hash)]
pub(crate) struct Reactions {
    pending: BTreeSet<Pending>,
    quiet_until: Tick,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Pending {
    at: Tick,
    pos: Pos,
    /// The tile's, when this was planned. If the tile has changed since, nothing happens.
    generation: u8,
    change: Change,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Change {
    /// Indexes the tile's `reactions`.
    React(usize),
    Flow,
}

impl Reactions {
    #[cfg(test)]
    pub fn is_still(&self) -> bool {
        self.pending.is_empty()
    }

    fn plan(&mut self, level: &Level, pos: Pos, change: Change, now: Tick, delay: Tick) {
        let generation = level.soil(pos).generation;
        self.pending.insert(Pending { at: now + delay.max(1), pos, generation, change });
    }

    fn look_at(&mut self, level: &Level, pos: Pos, now: Tick) {
        let def = level.def(pos);
        let mut unprovoked = def.reactions.iter().enumerate().filter(|it| it.1.struck.is_none());
        if let Some((index, reaction)) = unprovoked.find(|it| has_neighbour(level, pos, it.1)) {
            self.plan(level, pos, Change::React(index), now, reaction.after.0);
        }
        if let Some(flow) = def.flows.filter(|_| level.outlets(pos).next().is_some()) {
            self.plan(level, pos, Change::Flow, now, flow.every.0);
        }
    }
}

/// Whether the reaction has the neighbour that it needs, if it needs one.
fn has_neighbour(level: &Level, pos: Pos, reaction: &Reaction) -> bool {
    reaction.beside.is_empty()
        || Dir::STRAIGHT.iter().any(|&dir| reaction.beside.contains(&level.tile_id(pos.step(dir))))
}

pub(crate) fn react(
    (config, clock): (Res<RunConfig>, Res<Clock>),
    (mut level, mut reactions): (ResMut<Level>, ResMut<Reactions>),
    mut announcer: Announcer,
) {
    let (content, now) = (config.content(), clock.now);
    for _ in 0..MAX_CHANGES_PER_TICK {
        let Some(&due) = reactions.pending.first().filter(|first| first.at <= now) else { break };
        reactions.pending.pop_first();
        let pos = due.pos;
        match due.change {
            _ if due.generation != level.soil(pos).generation => {}
            Change::Flow => level.flow(pos),
            Change::React(index) => {
                let Some(reaction) = content[level.tile_id(pos)].reactions.get(index) else {
                    continue;
                };
                if !has_neighbour(&level, pos, reaction) {
                    reactions.look_at(&level, pos, now);
                } else if content[reaction.becomes].solid && level.is_occupied(pos) {
                    reactions.plan(&level, pos, due.change, now, RETRY);
                } else {
                    let leaves = reaction.leaves.unwrap_or(content.builtin.floor);
                    level.set(pos, reaction.becomes);
                    reaction.lasts.inspect(|lasts| level.end_at(pos, now + lasts.0, leaves));
                    if let Some(cue) =
                        reaction.cue.as_ref().filter(|_| reactions.quiet_until <= now)
                    {
                        reactions.quiet_until = now + CUE_GAP;
                        announcer.cue(cue, pos);
                    }
                }
            }
        }
    }
    for changed in std::mem::take(&mut level.stirred) {
        let around = Dir::STRAIGHT.map(|dir| changed.step(dir));
        around.into_iter().chain([changed]).for_each(|pos| reactions.look_at(&level, pos, now));
    }
}

/// Handles `Effect::Element`.
pub(crate) fn strike_tiles(
    (InRef(impact), In(element)): (InRef<Impact>, In<Element>),
    (clock, level): (Res<Clock>, Res<Level>),
    mut reactions: ResMut<Reactions>,
) {
    for &pos in &impact.tiles {
        let mut all = level.def(pos).reactions.iter().enumerate();
        if let Some((index, reaction)) = all.find(|it| it.1.struck == Some(element)) {
            reactions.plan(&level, pos, Change::React(index), clock.now, reaction.after.0);
        }
    }
}
