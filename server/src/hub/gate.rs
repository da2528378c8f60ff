//! Where the hub asks about what it does not know itself: who a client is, and their limits.

use std::net::IpAddr;

use arena_protocol::Refusal;
use axum::http::request::Parts;

pub trait Gate: Send + Sync {
    /// Asked for every socket and every look-up of a room code.
    fn admit(&self, request: &Parts) -> Result<Box<dyn Pass>, Refusal>;
}

/// Held for as long as the connection is open.
pub trait Pass: Send + Sync {
    fn address(&self) -> IpAddr;
    fn may_open_room(&self) -> Result<(), Refusal>;
    /// Whether a room code or a password may be tried.
    fn may_guess(&self) -> Result<(), Refusal>;
    fn guessed_wrong(&self);
}
