//! The terminal client and load generator of Arena.
//!
//! The `arena-client` command is the product. What this library exports serves the workspace's
//! own tests, and may change in any release.

mod clock;
mod connection;
mod link;
mod session;

#[doc(hidden)]
pub use {
    connection::{Connection, ConnectionError},
    link::{Link, LinkError},
    session::Session,
};
