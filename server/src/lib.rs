//! The server of Arena. Its interface is the `arena-server` program; what is public here serves
//! the workspace's tests, and may change in any release.
//!
//! Each module uses only those after it: `cli`, `serve`, `http`, `shards`, `hub`, `socket`, `store`,
//! `room`, `replay`, `settings`. The single-file modules use none of these.

mod cli;
mod codes;
mod counters;
mod http;
mod hub;
mod rate_limiter;
mod refusals;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod room;
mod serve;
mod settings;
mod shards;
mod socket;
mod store;
mod words;

#[doc(hidden)]
pub use cli::main;
#[doc(hidden)]
pub use rate_limiter::AddressRates;
#[doc(hidden)]
pub use settings::{Limits, check_png, check_settings};
