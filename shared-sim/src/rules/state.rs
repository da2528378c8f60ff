//! Owns all that a run is made of, and lends it to the rules as a [`Game`].

use bevy_ecs::prelude::{Query, World};
use bevy_ecs::system::SystemState;

use super::actors::{Body, Brain, Fighter, Roster};
use super::game::{Game, Given, Pending, RunState};
use super::ground::Level;
use super::heroes::Hero;

type Writes<C> = Query<'static, 'static, &'static mut C>;
type Queries = (Writes<Body>, Writes<Fighter>, Writes<Hero>, Writes<Brain>);

/// The parts beside the world are not resources, as bevy_ecs sets aside room for 64 of each
/// resource: 200 KiB a run, for these.
pub(crate) struct State {
    pub world: World,
    queries: SystemState<Queries>,
    pub given: Given,
    pub run: RunState,
    pub level: Level,
    pub roster: Roster,
    pub pending: Pending,
}

impl State {
    pub fn new(given: Given, run: RunState) -> Self {
        let mut world = World::new();
        let queries = SystemState::new(&mut world);
        let (level, roster, pending) = Default::default();
        Self { world, queries, given, run, level, roster, pending }
    }

    pub fn game(&mut self) -> Game<'_, '_> {
        let Self { world, queries, given, run, level, roster, pending } = self;
        let (bodies, fighters, heroes, brains) =
            queries.get_mut(world).expect("a plain query is always valid");
        Game { given, run, level, roster, pending, bodies, fighters, heroes, brains }
    }
}
