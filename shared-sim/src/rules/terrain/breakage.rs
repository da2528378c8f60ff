//! What comes out of a tile that is broken: a spring, a falling roof, or a reward.

use arena_protocol::Tone;
use bevy_ecs::prelude::*;

use super::level::{Broken, Level};
use super::traps::tile_source;
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::components::Source;
use crate::rules::deeds::DeedKind;
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Announcer, Effects, Impact};
use crate::rules::resources::{LevelRules, RunConfig};

/// Handles `Effect::BreakRock`.
pub(crate) fn break_rock(InRef(impact): InRef<Impact>, mut level: ResMut<Level>) {
    level.smash_by(impact.tiles.iter().copied(), impact.source.seat);
}

pub(crate) fn release_broken(
    (config, rules): (Res<RunConfig>, Res<LevelRules>),
    fighters: Fighters,
    (mut level, mut casts): (ResMut<Level>, ResMut<CastQueue>),
    mut effects: Effects,
    mut announcer: Announcer,
) {
    let content = config.content();
    for Broken { pos, tile, by } in std::mem::take(&mut level.broken) {
        let Some(breakage) = &content[tile].broken else { continue };
        let source = Source { tile: Some(tile), ..tile_source(&level, &rules, pos) };
        if let Some(next) = breakage.becomes.filter(|&next| level.can_place(pos, next)) {
            level.pour(pos, next, breakage.spill.0 as u8);
        }
        if let Some(ability) = breakage.cast {
            casts.push(Cast::detached(source, ability, pos.centre(1)));
        }
        if let Some(cue) = &breakage.cue {
            announcer.cue(cue, pos);
        }
        let Some(breaker) = fighters.heroes().find(|hero| by.is_some() && hero.seat == by) else {
            continue;
        };
        announcer.deed(DeedKind::Break.by(by).with_tile(tile));
        if let Some(text) = &breakage.text {
            announcer.log(Tone::Good, text, by.as_slice());
        }
        for hero in fighters.standing() {
            effects.on_body(&breakage.reward, breaker.source().secondary(), hero.entity, hero.body);
        }
    }
}
