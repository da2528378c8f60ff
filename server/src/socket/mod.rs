//! One connection: its websocket, its handshake, and the limits on its address.

mod address_limiter;
mod handshake;
mod metered;
mod websocket;

pub(crate) use address_limiter::{AddressLimiter, Ban, Permit};
pub(crate) use handshake::{Joiner, handshake};
pub(crate) use websocket::{Disconnect, Health, Socket};
