//! The end of whatever is not a hero.

use arena_protocol::Event;
use bevy_ecs::prelude::*;

use crate::rules::components::{Body, Seat};
use crate::rules::messages::{Announcer, Felled};

pub(crate) fn remove_slain(
    mut felled: MessageReader<Felled>,
    mut commands: Commands,
    bodies: Query<&Body, Without<Seat>>,
    mut announcer: Announcer,
) {
    for &Felled { target, .. } in felled.read() {
        if let Ok(body) = bodies.get(target) {
            announcer
                .if_seen(Event::Slain { actor: body.id, kind: body.kind, pos: body.pos }, body);
            commands.entity(target).despawn();
        }
    }
}
