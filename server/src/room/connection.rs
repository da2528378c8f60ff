//! A room's side of one socket: the frame being put together, and how much the client knows.

use arena_protocol::{
    Capabilities, Own, OwnStream, ServerMessage, Tick, ViewStream, write_message,
};
use bytes::Bytes;

use crate::rate_limiter::SharedRateLimiter;

/// Holds a usual tick without growing.
const FRAME_CAPACITY: usize = 96;

/// Chosen by the driver, and never reused within a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConnectionId(pub u64);

pub(super) struct Connection {
    pub id: ConnectionId,
    /// Without them, the client is sent only what protocol 1 has.
    pub capabilities: Option<Capabilities>,
    /// Its address's limit on starting runs.
    pub starts: Option<SharedRateLimiter>,
    pub is_reading_help: bool,
    frame: Vec<u8>,
    own: OwnStream,
    /// Whether the client has every tick so far, and so can apply the next delta.
    is_caught_up: bool,
    is_stalled: bool,
}

impl Connection {
    pub fn new(
        id: ConnectionId,
        capabilities: Option<Capabilities>,
        starts: Option<SharedRateLimiter>,
    ) -> Self {
        Self {
            id,
            capabilities,
            starts,
            is_reading_help: false,
            frame: Vec::new(),
            own: OwnStream::default(),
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

    /// Makes the next View that it is sent a full one.
    pub fn request_snapshot(&mut self) {
        self.is_caught_up = false;
    }

    /// A stalled client is sent no ticks, so it never has a backlog to work through.
    pub fn set_stalled(&mut self, is_stalled: bool) {
        self.is_stalled = is_stalled;
    }

    pub fn send_tick(&mut self, delta: &[u8], own: Option<&Own>, tick: Tick) {
        self.is_caught_up &= !self.is_stalled;
        if self.is_caught_up {
            self.push(delta);
            self.send_own(own, tick);
        }
    }

    pub fn catch_up(&mut self, stream: &ViewStream, own: Option<&Own>, tick: Tick) {
        if !self.is_caught_up && !self.is_stalled {
            self.is_caught_up = true;
            self.own = OwnStream::default();
            stream.write_snapshot(&mut self.frame);
            self.send_own(own, tick);
        }
    }

    fn send_own(&mut self, own: Option<&Own>, tick: Tick) {
        if let Some(own) = own {
            self.own.write(own, tick, &mut self.frame);
        }
    }
}

pub(super) fn encoded(message: &ServerMessage) -> Vec<u8> {
    let mut section = Vec::new();
    write_message(message, &mut section);
    section
}
