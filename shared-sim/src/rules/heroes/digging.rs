//! Digging with an ability or a weapon.

use bevy_ecs::prelude::*;

use crate::content::primitives::{Effect, TriggerKind};
use crate::content::schema::Activity;
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Effects, Impact, TriggerEvent};
use crate::rules::resources::RunConfig;
use crate::rules::terrain::Level;

/// Handles `Effect::Dig`. The user gets a stone for each tile, and all of it counts as one dig.
pub(crate) fn dig(
    InRef(impact): InRef<Impact>,
    config: Res<RunConfig>,
    fighters: Fighters,
    mut level: ResMut<Level>,
    mut effects: Effects,
    mut triggers: MessageWriter<TriggerEvent>,
) {
    let source = impact.source;
    if source.seat.is_some() && config.forbids(Activity::Digging) {
        return;
    }
    let rock: Vec<_> = impact.tiles.iter().copied().filter(|&pos| level.is_rock(pos)).collect();
    rock.iter().for_each(|&pos| level.dig(pos, source.seat));
    if let Some((&first, user)) = rock.first().zip(fighters.find(source.id)) {
        let stone = Effect::Stone(rock.len().min(u8::MAX.into()) as u8);
        effects.on_body(&[stone], source, user.entity, user.body);
        let event = TriggerEvent::new(user.entity, TriggerKind::Dig, first);
        triggers.write_batch((!source.is_secondary).then_some(event));
    }
}
