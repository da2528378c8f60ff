//! What the rules show the party at a place, and what they offer a hero there.

use arena_protocol::{Offer, SeatId, StatusId};
use bevy_ecs::prelude::Component;

/// An actor that is only a label. The party sees it from anywhere.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Marker {
    /// So much of so much. It is sent as the actor's health.
    pub progress: (u32, u32),
    pub statuses: Vec<StatusId>,
    /// The one seat that it is meant for.
    pub owner: Option<SeatId>,
}

/// What a forge or a shrine offers the hero who stands at it. It hides the hero's own offer.
#[derive(Component, Default, PartialEq)]
pub(crate) struct TradeOffer(pub Option<Offer>);
