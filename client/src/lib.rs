//! The terminal client and load generator of Arena.
//!
//! The `arena-client` command is the product. What this library exports serves the workspace's
//! own tests, and may change in any release.

mod cli;
mod clock;
mod connection;
mod link;
mod pilot;
mod session;
mod swarm;
mod terminal;
mod text;

#[doc(hidden)]
pub use {
    cli::main,
    connection::{Connection, ConnectionError},
    link::{Link, LinkError},
    pilot::Pilot,
    session::Session,
};
