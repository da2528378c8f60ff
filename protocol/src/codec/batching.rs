//! Which ticks wait for the next frame, for clients that ask for `batched_ticks`.
//!
//! Many of a fight's ticks change nothing. Each is one byte, but 54 more as a packet of its own.

use super::section::{self, tag};
use crate::Tick;

/// The most ticks that wait at a time, and so how far a client's View can be behind for it.
#[doc(hidden)]
pub const MAX_HELD_TICKS: Tick = 5;

/// Whether an unsent frame holds only ticks on which nothing changed, and not too many of them.
/// A checksum shows a player nothing, so it waits with its tick.
#[doc(hidden)]
pub fn can_hold(mut frame: &[u8]) -> bool {
    let mut ticks = 0;
    while !frame.is_empty() {
        match section::read(&mut frame) {
            Ok((tag::MOTION, [])) => ticks += 1,
            Ok((tag::CHECKSUM, _)) => {}
            _ => return false,
        }
    }
    ticks <= MAX_HELD_TICKS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{View, ViewStream};

    #[test]
    fn five_quiet_ticks_wait_with_their_checksum_but_not_a_sixth_or_a_change() {
        let mut view = View { tick: 27, ..View::default() };
        let (mut stream, mut frame) = (ViewStream::new(&view), Vec::new());
        for held in 1..=6 {
            view.tick += 1;
            stream.write_tick(&view, &[], &mut frame);
            assert_eq!(can_hold(&frame), held <= 5);
        }
        assert!(frame.len() > 6, "tick 30 has a checksum");

        frame.clear();
        (view.tick, view.gauges.stagger) = (view.tick + 1, 9);
        stream.write_tick(&view, &[], &mut frame);
        assert!(!can_hold(&frame));
    }
}
