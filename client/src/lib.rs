//! The terminal client and load generator of Arena.
//!
//! The `arena-client` command is the product. What this library exports serves the workspace's
//! own tests, and may change in any release.

mod bot_driver;
mod cli;
mod clock;
mod connection;
mod http;
mod link;
mod session;
mod swarm;
mod terminal;
mod text;

#[doc(hidden)]
pub use {
    bot_driver::BotDriver,
    cli::main,
    connection::{Connection, ConnectionError},
    link::{Link, LinkError},
    session::Session,
};
