//! Power-ups, which go to whoever reaches them first, hero or monster.

use bevy_ecs::prelude::*;

use crate::rules::components::{Body, Pickup};
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Announcer, Arrived, Effects};
use crate::rules::resources::RunConfig;

pub(crate) fn take_pickups(
    mut arrivals: MessageReader<Arrived>,
    mut commands: Commands,
    config: Res<RunConfig>,
    fighters: Fighters,
    pickups: Query<(Entity, &Body), With<Pickup>>,
    mut effects: Effects,
    mut announcer: Announcer,
) {
    let mut lying: Vec<_> = pickups.iter().collect();
    lying.sort_unstable_by_key(|(_, body)| body.id);
    for &Arrived { actor, pos } in arrivals.read() {
        let Some(taker) = fighters.get(actor).filter(|it| it.fighter.hp > 0) else { continue };
        for (pickup, body) in lying.extract_if(.., |it| pos.body_covers(taker.body.size, it.1.pos))
        {
            let given = &config.content()[body.kind].effects;
            effects.on_body(given, taker.source().secondary(), actor, taker.body);
            announcer.cue("pickup", body.pos);
            commands.entity(pickup).despawn();
        }
    }
}
