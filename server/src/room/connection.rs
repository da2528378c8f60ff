//! A room's side of one socket: the frame being put together, and how much the client knows.

use std::sync::Arc;

use arena_protocol::{
    Capabilities, ItemPreview, ItemPreviews, Own, OwnStream, PartyBuilds, RequestRefused,
    ServerMessage, Tick, ViewStream, can_hold, write_message,
};
use bytes::Bytes;

use crate::rate_limiter::AddressRates;

/// Holds a usual tick without growing.
const FRAME_CAPACITY: usize = 96;

/// Chosen by the driver, and never reused within a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConnectionId(pub u64);

/// What only one seat is sent.
pub(super) struct SeatUpdate<'a> {
    pub own: &'a Own,
    pub previews: &'a Arc<Vec<ItemPreview>>,
}

pub(super) struct Connection {
    pub id: ConnectionId,
    /// Without them, the client is sent only what protocol 1 has.
    pub capabilities: Option<Capabilities>,
    pub rates: Option<AddressRates>,
    pub is_reading_help: bool,
    frame: Vec<u8>,
    own: OwnStream,
    /// The last that were sent.
    previews: Option<Arc<Vec<ItemPreview>>>,
    builds: Option<Arc<PartyBuilds>>,
    /// Whether the client has every tick so far, and so can apply the next delta.
    is_caught_up: bool,
    is_stalled: bool,
}

impl Connection {
    pub fn new(
        id: ConnectionId,
        capabilities: Option<Capabilities>,
        rates: Option<AddressRates>,
    ) -> Self {
        Self {
            id,
            capabilities,
            rates,
            is_reading_help: false,
            frame: Vec::new(),
            own: OwnStream::default(),
            previews: None,
            builds: None,
            is_caught_up: false,
            is_stalled: false,
        }
    }

    pub fn has(&self, capability: impl FnOnce(&Capabilities) -> bool) -> bool {
        self.capabilities.as_ref().is_some_and(capability)
    }

    /// For the messages that protocol 1 lacks.
    pub fn push_extension(&mut self, sections: &[u8]) {
        if self.capabilities.is_some() {
            self.push(sections);
        }
    }

    pub fn push(&mut self, sections: &[u8]) {
        self.frame.reserve(sections.len().max(FRAME_CAPACITY));
        self.frame.extend_from_slice(sections);
    }

    pub fn take_frame(&mut self) -> Option<(ConnectionId, Bytes)> {
        (!self.frame.is_empty()).then(|| (self.id, std::mem::take(&mut self.frame).into()))
    }

    /// Whether the frame can wait for the next tick's.
    pub fn can_hold_frame(&self) -> bool {
        self.has(|it| it.batched_ticks) && !self.is_stalled && can_hold(&self.frame)
    }

    /// Makes the next View that it is sent a full one.
    pub fn request_snapshot(&mut self) {
        self.is_caught_up = false;
    }

    /// A stalled client is sent no ticks, so it never has a backlog to work through.
    pub fn set_stalled(&mut self, is_stalled: bool) {
        self.is_stalled = is_stalled;
    }

    /// During a pause, `delta` is empty.
    pub fn send_update(&mut self, delta: &[u8], seat: Option<SeatUpdate>, tick: Tick) {
        self.is_caught_up &= !self.is_stalled;
        if self.is_caught_up {
            self.push(delta);
            self.send_seat(seat, tick);
        }
    }

    pub fn needs_snapshot(&self) -> bool {
        !self.is_caught_up && !self.is_stalled
    }

    pub fn send_snapshot(&mut self, stream: &ViewStream, seat: Option<SeatUpdate>) {
        self.is_caught_up = true;
        (self.own, self.previews, self.builds) = (OwnStream::default(), None, None);
        stream.write_snapshot(&mut self.frame);
        self.send_seat(seat, stream.view().tick);
    }

    /// Does nothing if the client has these already.
    pub fn send_builds(&mut self, builds: &Arc<PartyBuilds>) {
        let is_known = self.builds.as_ref().is_some_and(|sent| Arc::ptr_eq(sent, builds));
        if self.is_caught_up && !is_known {
            self.builds = Some(builds.clone());
            self.push_extension(&encoded(&ServerMessage::PartyBuilds(PartyBuilds::clone(builds))));
        }
    }

    /// A stalled client is told nothing, since the moment will have passed.
    pub fn send_refusal(&mut self, text: &str) {
        if self.is_caught_up {
            let mut refused = RequestRefused::default();
            refused.text = text.to_owned();
            self.push_extension(&encoded(&ServerMessage::RequestRefused(refused)));
        }
    }

    fn send_seat(&mut self, seat: Option<SeatUpdate>, tick: Tick) {
        let Some(SeatUpdate { own, previews }) = seat else { return };
        self.own.write(own, tick, &mut self.frame);
        let is_known = self.previews.as_ref().is_some_and(|sent| Arc::ptr_eq(sent, previews));
        if self.capabilities.is_some() && !is_known {
            self.previews = Some(previews.clone());
            let mut message = ItemPreviews::default();
            message.items.clone_from(previews);
            write_message(&ServerMessage::ItemPreviews(message), &mut self.frame);
        }
    }
}

pub(super) fn encoded(message: &ServerMessage) -> Vec<u8> {
    let mut section = Vec::new();
    write_message(message, &mut section);
    section
}
