//! Perks, traits, gear and statuses that answer to what happens.

use bevy_ecs::prelude::*;

use crate::content::Rulebook;
use crate::content::primitives::Trigger;
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::components::{Loadout, Wielded};
use crate::rules::fighters::{FighterRef, Fighters};
use crate::rules::messages::{Effects, Impact, TriggerEvent};
use crate::rules::resources::{Rngs, RunConfig};

pub(crate) fn fire_triggers(
    mut events: ResMut<Messages<TriggerEvent>>,
    config: Res<RunConfig>,
    fighters: Fighters,
    equipment: Query<(Option<&Loadout>, Option<&Wielded>)>,
    (mut rngs, mut casts): (ResMut<Rngs>, ResMut<CastQueue>),
    mut effects: Effects,
) {
    for TriggerEvent { bearer, kind, other, pos } in events.drain() {
        let (Some(bearer), Ok(equipment)) = (fighters.get(bearer), equipment.get(bearer)) else {
            continue;
        };
        let triggers = triggers_of(config.content(), bearer, equipment);
        for trigger in triggers.filter(|trigger| trigger.when == kind) {
            if !rngs.combat.percent(trigger.chance.into()) {
                continue;
            }
            let source = bearer.source().secondary();
            if !trigger.user.is_empty() {
                // Aimed at where it happened, which is where a charge or a blink goes.
                let Impact { aim, angle, .. } = Impact::on_tile(source, pos);
                let on_bearer = Impact::on_body(source, bearer.entity, bearer.body);
                effects.apply(&trigger.user, Impact { aim, angle, ..on_bearer });
            }
            if let Some(other) = other.and_then(|other| fighters.get(other)) {
                effects.on_body(&trigger.other, source, other.entity, other.body);
            }
            if let Some(ability) = trigger.cast {
                casts.push(Cast::detached(source, ability, pos.centre(1)));
            }
        }
    }
}

fn triggers_of<'a>(
    content: &'a Rulebook,
    bearer: FighterRef<'a>,
    (loadout, wielded): (Option<&'a Loadout>, Option<&'a Wielded>),
) -> impl Iterator<Item = &'a Trigger> {
    let statuses = bearer.fighter.statuses().iter();
    (content[bearer.body.kind].triggers.iter())
        .chain(statuses.flat_map(|active| &content[active.status].triggers))
        .chain(loadout.into_iter().flat_map(|loadout| loadout.triggers(content)))
        .chain(wielded.into_iter().flat_map(|wielded| &wielded.0.def(content).triggers))
}
