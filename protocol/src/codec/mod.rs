//! The wire: frames of tagged sections, which carry messages and the stream of ticks.
//!
//! `docs/protocol.md` is the specification. The browser repeats the reading half in `mirror.js`.

mod batching;
mod bits;
mod checksum;
mod messages;
mod mirror;
mod motion;
mod own_stream;
mod packed_catalogue;
mod plain;
mod section;
mod tiles;
mod view_stream;
mod warnings;

pub use batching::{MAX_HELD_TICKS, can_hold};
pub use messages::{decode_client, edit_messages, encode_client, write_message};
pub use mirror::{Mirror, Update};
pub use own_stream::OwnStream;
pub use packed_catalogue::PackedCatalogue;
pub use view_stream::ViewStream;

/// Why a frame could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WireError {
    #[error("the frame ends in the middle of a value")]
    Truncated,
    #[error("a section has {0} bytes left over")]
    TrailingBytes(usize),
    #[error("{0} is out of range")]
    OutOfRange(&'static str),
    #[error("a change arrived before the state that it changes")]
    NoBaseline,
    #[error("a section is malformed: {0}")]
    Malformed(String),
}
