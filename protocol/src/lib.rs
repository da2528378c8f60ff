//! The vocabulary and the wire of Arena. No rules, no I/O.
//!
//! The types of protocol 1 are laid out by bincode, which cannot skip what it does not know, so they
//! never change. Later messages are JSON, and can grow. See `docs/protocol.md`.

mod area;
mod builds;
mod calls;
mod catalogue;
mod codec;
mod details;
mod event;
mod feats;
mod geometry;
mod ids;
mod logbook;
mod message;
mod open;
mod own;
mod report;
mod request;
mod room;
mod story;
mod view;

pub use area::*;
pub use builds::*;
pub use calls::*;
pub use catalogue::*;
pub use codec::*;
pub use details::*;
pub use event::*;
pub use feats::*;
pub use geometry::*;
pub use ids::*;
pub use logbook::*;
pub use message::*;
pub use own::*;
pub use report::*;
pub use request::*;
pub use room::*;
pub use story::*;
pub use view::*;

/// Sent in the handshake. It rises when a client may rely on sections that older servers lack.
pub const PROTOCOL_VERSION: u16 = 2;
pub const TICKS_PER_SECOND: u32 = 30;
pub const MAX_SEATS: usize = 8;

/// Ticks since the run began.
pub type Tick = u32;
