//! Which ticks wait for the next frame, for clients that ask for `batched_ticks`.
//!
//! Many of a fight's ticks change nothing. Each is one byte, but 54 more as a packet of its own.

use crate::Tick;

/// A Motion section with no body.
const EMPTY_TICK: u8 = 0;

/// The most ticks that wait at a time, and so how far a client's View can be behind for it.
#[doc(hidden)]
pub const MAX_HELD_TICKS: Tick = 5;

/// Whether an unsent frame holds only ticks on which nothing changed, and not too many of them.
#[doc(hidden)]
pub fn can_hold(frame: &[u8]) -> bool {
    frame.len() <= MAX_HELD_TICKS as usize && frame.iter().all(|&byte| byte == EMPTY_TICK)
}
