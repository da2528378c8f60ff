//! The server of Arena.

mod allowance;
mod api;
mod codes;
#[doc(hidden)]
pub mod hub;
mod refusals;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod room;
mod socket;
mod store;
mod words;
