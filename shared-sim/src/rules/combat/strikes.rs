//! The moment at which a cast takes effect.

use arena_protocol::Pos;
use bevy_ecs::prelude::{Entity, ResMut};
use bevy_ecs::system::SystemParam;

use super::targeting::candidates;
use crate::content::schema::AbilityDef;
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Effects, Impact};

/// Queues a cast's effects, and the ability that follows it.
#[derive(SystemParam)]
pub(crate) struct Striker<'w> {
    pub effects: Effects<'w>,
    pub casts: ResMut<'w, CastQueue>,
}

impl Striker<'_> {
    pub fn strike(&mut self, cast: &Cast, def: &AbilityDef, bodies: Vec<Entity>, tiles: Vec<Pos>) {
        let Cast { source, aim, angle, .. } = *cast;
        self.effects.apply(&def.effects, Impact { source, bodies, tiles, aim, angle });
        if let Some(next) = def.then {
            self.casts.push(cast.followed_by(next));
        }
    }

    /// Strikes these sorted tiles and whoever is on them.
    pub fn strike_area(&mut self, cast: &Cast, def: &AbilityDef, on: &Fighters, tiles: Vec<Pos>) {
        let inside = candidates(on, def, &cast.source)
            .filter(|other| other.body.tiles().any(|tile| tiles.binary_search(&tile).is_ok()));
        self.strike(cast, def, inside.map(|other| other.entity).collect(), tiles);
    }
}
