//! Keeps the record of a run, from which its score, its story and feats are made. No other rule
//! reads it.

pub(super) mod ledger;
pub(super) mod recording;
pub(super) mod timeline;
mod wounds;
