//! The wire and prediction, and the files that keep the browser client in step with both.

mod browser_codec;
mod content_schema;
mod content_types;
mod field_tables;
mod generated;
mod latency;
mod random_views;
mod round_trip;
mod sample;
mod schema;
mod sight;
mod slow_link;
mod transcript;
