//! What rooms and sockets count for the operator. Atomics, so that ticks share no lock.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// The upper bounds of the tick time's buckets, in microseconds. The last is a whole tick.
const TICK_BOUNDS: [u64; 9] = [25, 50, 100, 250, 500, 1_000, 2_500, 10_000, 33_333];

#[derive(Debug, Default)]
pub struct Counters {
    pub rooms: AtomicU64,
    /// Runs under way with somebody connected.
    pub fights: AtomicU64,
    pub players: AtomicU64,
    pub spectators: AtomicU64,
    pub connections: AtomicU64,
    pub ticks: AtomicU64,
    /// Ticks that began when the next was already due.
    pub late_ticks: AtomicU64,
    pub bytes_sent: AtomicU64,
    pub bytes_received: AtomicU64,
    /// Full Views sent because a client fell behind or asked for one.
    pub resyncs: AtomicU64,
    pub room_panics: AtomicU64,
    pub storage_errors: AtomicU64,
    refusals: Mutex<BTreeMap<String, u64>>,
    tick_nanos: AtomicU64,
    tick_buckets: [AtomicU64; TICK_BOUNDS.len()],
}

impl Counters {
    pub fn refusals(&self) -> Vec<(String, u64)> {
        let refusals = self.refusals.lock().unwrap_or_else(PoisonError::into_inner);
        refusals.iter().map(|(reason, count)| (reason.clone(), *count)).collect()
    }

    /// The sum in seconds, the count, and each bucket's upper bound with the ticks in it alone.
    pub fn tick_time(&self) -> (f64, u64, Vec<(f64, u64)>) {
        let buckets = (TICK_BOUNDS.iter().zip(&self.tick_buckets))
            .map(|(micros, count)| (*micros as f64 / 1e6, count.load(Relaxed)))
            .collect();
        (self.tick_nanos.load(Relaxed) as f64 / 1e9, self.ticks.load(Relaxed), buckets)
    }

    pub fn count_refusal(&self, reason: &str) {
        let mut refusals = self.refusals.lock().unwrap_or_else(PoisonError::into_inner);
        *refusals.entry(reason.to_owned()).or_default() += 1;
    }

    pub fn count_tick(&self, took: Duration) {
        let nanos = took.as_nanos() as u64;
        self.ticks.fetch_add(1, Relaxed);
        self.tick_nanos.fetch_add(nanos, Relaxed);
        if let Some(bucket) = TICK_BOUNDS.iter().position(|micros| nanos <= micros * 1000) {
            self.tick_buckets[bucket].fetch_add(1, Relaxed);
        }
    }
}
