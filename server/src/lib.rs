//! The server of Arena. Its interface is the `arena-server` program; what is public here serves
//! the workspace's tests, and may change in any release.

mod admin;
mod allowance;
mod api;
mod cli;
mod codes;
mod http;
#[doc(hidden)]
pub mod hub;
mod refusals;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod room;
mod serve;
mod settings;
mod socket;
mod store;
mod words;

#[doc(hidden)]
pub use cli::main;
#[doc(hidden)]
pub use settings::check_settings;
