//! Read-only lookup of everything that can fight, in a fixed order.

use arena_protocol::{ActorId, SeatId};
use bevy_ecs::prelude::{Entity, Has, Query, Res};
use bevy_ecs::system::SystemParam;

use super::components::{Body, Fighter, Prop, Seat, Source};
use super::resources::Roster;

type Parts = (&'static Body, &'static Fighter, Option<&'static Seat>, Has<Prop>);

#[derive(SystemParam)]
pub(crate) struct Fighters<'w, 's> {
    roster: Res<'w, Roster>,
    parts: Query<'w, 's, Parts>,
}

#[derive(Clone, Copy)]
pub(crate) struct FighterRef<'a> {
    pub entity: Entity,
    pub body: &'a Body,
    pub fighter: &'a Fighter,
    pub seat: Option<SeatId>,
    pub is_prop: bool,
}

impl FighterRef<'_> {
    pub fn source(&self) -> Source {
        self.fighter.source(self.body, self.seat)
    }
}

impl Fighters<'_, '_> {
    pub fn get(&self, entity: Entity) -> Option<FighterRef<'_>> {
        let (body, fighter, seat, is_prop) = self.parts.get(entity).ok()?;
        Some(FighterRef { entity, body, fighter, seat: seat.map(|seat| seat.0), is_prop })
    }

    pub fn find(&self, id: ActorId) -> Option<FighterRef<'_>> {
        self.get(self.roster.find(id)?)
    }

    /// By rising id.
    pub fn all(&self) -> impl Iterator<Item = FighterRef<'_>> + Clone {
        self.roster.actors().filter_map(|entity| self.get(entity))
    }

    /// By seat.
    pub fn heroes(&self) -> impl Iterator<Item = FighterRef<'_>> + Clone {
        self.roster.heroes().filter_map(|entity| self.get(entity))
    }

    /// The heroes who are neither down nor dead, by seat.
    pub fn standing(&self) -> impl Iterator<Item = FighterRef<'_>> + Clone {
        self.heroes().filter(|hero| hero.fighter.hp > 0)
    }

    pub fn party_size(&self) -> usize {
        self.roster.party_size()
    }
}
