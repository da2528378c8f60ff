//! Where a descent has been, and where it is.

use arena_protocol::BossId;
use bevy_ecs::prelude::Resource;

use crate::route::Route;

#[derive(Resource, Clone, Default, Hash)]
pub(crate) struct Itinerary {
    /// The earliest first.
    pub slain: Vec<BossId>,
    /// That of the present depth. `None` in the camp before it, and in an arena.
    pub route: Option<Route>,
}

impl Itinerary {
    pub fn is_in_camp(&self) -> bool {
        self.route.is_none() && !self.slain.is_empty()
    }

    /// The boss of the present depth, or in a camp the one that fell last.
    pub fn boss(&self) -> Option<BossId> {
        self.route.as_ref().map(|route| route.boss).or(self.slain.last().copied())
    }
}
