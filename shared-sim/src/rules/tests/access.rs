//! Reaching into a run, to set a test up or to see what the party cannot.

use arena_protocol::{ActorId, Pos, SeatId};
use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use bevy_ecs::system::RunSystemOnce;

use crate::Sim;
use crate::rules::components::{Body, Boss, Fighter, Source};
use crate::rules::resources::{Growth, Roster};
use crate::rules::terrain::{Level, Vision};

impl Sim {
    pub(super) fn world(&mut self) -> &mut World {
        &mut self.run.world
    }

    pub(super) fn run_system<O: 'static, M>(&mut self, system: impl IntoSystem<(), O, M>) -> O {
        self.world().run_system_once(system).unwrap()
    }

    pub(super) fn level(&self) -> &Level {
        self.run.world.resource()
    }

    pub(super) fn vision(&self) -> &Vision {
        self.run.world.resource()
    }

    pub(super) fn actors(&self) -> Vec<(Entity, Body)> {
        let actors = self.run.world.resource::<Roster>().actors();
        actors.map(|entity| (entity, *self.get(entity))).collect()
    }

    pub(super) fn hero(&self, seat: u8) -> Entity {
        self.run.world.resource::<Roster>().hero_at(SeatId(seat)).unwrap()
    }

    pub(super) fn find(&self, id: ActorId) -> Entity {
        self.run.world.resource::<Roster>().find(id).unwrap()
    }

    pub(super) fn bosses(&self) -> Vec<Entity> {
        self.actors().into_iter().map(|it| it.0).filter(|&it| self.has::<Boss>(it)).collect()
    }

    pub(super) fn has<C: Component>(&self, entity: Entity) -> bool {
        self.run.world.get::<C>(entity).is_some()
    }

    pub(super) fn get<C: Component>(&self, entity: Entity) -> &C {
        self.run.world.get(entity).unwrap()
    }

    pub(super) fn edit<C: Component<Mutability = Mutable>>(
        &mut self,
        entity: Entity,
    ) -> Mut<'_, C> {
        self.world().get_mut(entity).unwrap()
    }

    pub(super) fn source(&self, monster: Entity) -> Source {
        self.get::<Fighter>(monster).source(self.get(monster), None)
    }

    pub(super) fn teleport(&mut self, entity: Entity, pos: Pos) {
        self.run_system(move |mut level: ResMut<Level>, mut bodies: Query<&mut Body>| {
            level.move_body(&mut bodies.get_mut(entity).unwrap(), pos);
        });
    }

    pub(super) fn gain_experience(&mut self, amount: u32) {
        self.world().resource_mut::<Growth>().gain_experience(amount);
        self.run.update_without_tick();
    }
}
