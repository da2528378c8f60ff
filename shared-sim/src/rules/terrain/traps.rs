//! Tiles that act on whoever is on them: hazards, traps, doors, chests and shrines.

use arena_protocol::{Pos, Tone};
use bevy_ecs::prelude::*;

use super::level::Level;
use super::vision::Vision;
use crate::content::schema::{Flag, Side};
use crate::content::stats::percent;
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::components::{Seat, Source};
use crate::rules::deeds::DeedKind;
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Announcer, Arrived, Effects, Hint, Pulsed};
use crate::rules::resources::{LevelRules, RunConfig};

/// The level's own attack, in hundredths of a hit point.
const LEVEL_ATTACK: u32 = 1000;
/// A hero notices a secret door from this many tiles away.
const NOTICE_DISTANCE: i32 = 2;

/// The level itself, striking from a tile.
pub(crate) fn tile_source(level: &Level, rules: &LevelRules, pos: Pos) -> Source {
    let (attack, tile) = (percent(LEVEL_ATTACK, rules.monster_damage), Some(level.tile_id(pos)));
    Source { pos, size: 1, attack, tile, is_secondary: true, ..Source::default() }
}

/// Sets off the tile under whoever has just arrived on it, and once a second under whoever stays.
pub(crate) fn set_off_tiles(
    (mut arrivals, mut pulses): (MessageReader<Arrived>, MessageReader<Pulsed>),
    (config, rules): (Res<RunConfig>, Res<LevelRules>),
    fighters: Fighters,
    mut level: ResMut<Level>,
    mut casts: ResMut<CastQueue>,
    mut effects: Effects,
    mut announcer: Announcer,
) {
    let content = config.content();
    let arrived = arrivals.read().map(|arrival| (arrival.actor, Some(arrival.pos)));
    for (entity, arrived_at) in arrived.chain(pulses.read().map(|pulse| (pulse.0, None))) {
        let Some(actor) = fighters.get(entity).filter(|actor| actor.fighter.hp > 0) else {
            continue;
        };
        let pos = arrived_at.unwrap_or(actor.body.pos).centre(actor.body.size).tile();
        let tile = level.tile_id(pos);
        let def = &content[tile];
        let acts = !def.effects.is_empty() || def.cast.is_some() || def.becomes.is_some();
        let floats = content[actor.body.kind].flies || actor.fighter.is(Flag::Hidden);
        if !acts || floats || def.only.is_some_and(|side| side != actor.body.side) {
            continue;
        }
        // What only heroes set off counts as their own doing, so that a shrine blesses their side.
        let source = match def.only {
            Some(Side::Heroes) => Source { tile: Some(tile), ..actor.source().secondary() },
            _ => tile_source(&level, &rules, pos),
        };
        if let Some(next) = def.becomes.filter(|&next| !content[next].solid) {
            level.set(pos, next);
        }
        if let Some(cue) = &def.cue {
            announcer.cue(cue, pos);
        }
        if actor.seat.is_some() {
            announcer.hint(Hint::Tile(tile));
        }
        if def.only == Some(Side::Heroes) {
            announcer.deed(DeedKind::SetOff.by(actor.seat).with_tile(tile));
        }
        effects.on_body(&def.effects, source, entity, actor.body);
        if let Some(ability) = def.cast {
            casts.push(Cast::detached(source, ability, pos.centre(1)));
        }
    }
}

pub(crate) fn notice_secret_doors(
    mut arrivals: MessageReader<Arrived>,
    seats: Query<&Seat>,
    vision: Res<Vision>,
    mut level: ResMut<Level>,
    mut announcer: Announcer,
) {
    let builtin = level.content().builtin;
    for arrival in arrivals.read() {
        let Ok(&Seat(seat)) = seats.get(arrival.actor) else { continue };
        let corner = arrival.pos.offset(-NOTICE_DISTANCE, -NOTICE_DISTANCE);
        for pos in corner.body(2 * NOTICE_DISTANCE as u8 + 1) {
            if level.tile_id(pos) == builtin.hidden_door && vision.is_lit(pos) {
                level.set(pos, builtin.secret_door);
                announcer.cue("secret", pos);
                announcer.deed(DeedKind::Secret.by(seat));
                announcer.log(Tone::Good, "{hero} notices a secret door.", &[seat]);
            }
        }
    }
}
