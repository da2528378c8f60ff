//! Perks, traits, gear and statuses that answer to what happens.

use bevy_ecs::prelude::*;

use crate::content::Rulebook;
use crate::content::primitives::Trigger;
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::components::{DuoHalves, Loadout, Wielded};
use crate::rules::fighters::{FighterRef, Fighters};
use crate::rules::messages::{Effects, Impact, TriggerEvent};
use crate::rules::resources::{Rngs, RunConfig};

type Equipment<'a> = (Option<&'a Loadout>, Option<&'a DuoHalves>, Option<&'a Wielded>);

pub(crate) fn fire_triggers(
    mut events: ResMut<Messages<TriggerEvent>>,
    config: Res<RunConfig>,
    fighters: Fighters,
    equipment: Query<Equipment>,
    (mut rngs, mut casts): (ResMut<Rngs>, ResMut<CastQueue>),
    mut effects: Effects,
) {
    let content = config.content();
    for TriggerEvent { bearer, kind, other, ability, pos } in events.drain() {
        let (Some(bearer), Ok(equipment)) = (fighters.get(bearer), equipment.get(bearer)) else {
            continue;
        };
        let other = other.and_then(|other| fighters.get(other));
        let is_cause =
            |named| ability.is_some_and(|it| [it, content.base_ability(it)].contains(&named));
        let applies = |trigger: &&Trigger| {
            trigger.when == kind
                && trigger.ability.is_none_or(is_cause)
                && trigger
                    .against
                    .is_none_or(|status| other.is_some_and(|it| it.fighter.has(status)))
        };
        for trigger in triggers_of(content, bearer, equipment).filter(applies) {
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
            if let Some(other) = other {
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
    (loadout, halves, wielded): Equipment<'a>,
) -> impl Iterator<Item = &'a Trigger> {
    let statuses = bearer.fighter.statuses().iter();
    let duos = halves.into_iter().flat_map(|halves| &halves.0).flat_map(|&perk| &content[perk].duo);
    (content[bearer.body.kind].triggers.iter())
        .chain(statuses.flat_map(|active| &content[active.status].triggers))
        .chain(loadout.into_iter().flat_map(|loadout| loadout.triggers(content)))
        .chain(duos.flat_map(|duo| &duo.triggers))
        .chain(wielded.into_iter().flat_map(|wielded| &wielded.0.def(content).triggers))
}
