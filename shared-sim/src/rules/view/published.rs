//! What clients are sent. It is updated in place, so that a quiet tick allocates nothing.

use std::sync::Arc;

use arena_protocol::{Event, PartyBuilds, SeatId, View};
use bevy_ecs::prelude::Resource;

#[derive(Resource, Default)]
pub(crate) struct Published {
    /// Boxed, because bevy_ecs reserves room for 64 of each resource.
    pub view: Box<View>,
    /// Replaced only when it differs.
    pub builds: Arc<PartyBuilds>,
    pub events: Vec<Event>,
    pub refusals: Vec<(SeatId, &'static str)>,
    /// Whether the party's map changed in this tick.
    pub(super) has_new_map: bool,
}
