//! The hub's counters in Prometheus's format, read when they are scraped.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, NoLabelSet, text};
use prometheus_client::metrics::MetricType;
use prometheus_client::registry::Registry;

use crate::hub::Hub;
use crate::shards::Shards;

pub(super) const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(super) struct Metrics(Registry);

/// How the scheduled backups fare.
pub(crate) struct BackupStatus {
    started: Instant,
    interval_seconds: AtomicU64,
    /// Counted from `started`. Until there is a backup, the start stands for one.
    newest_at_seconds: AtomicI64,
    failures: AtomicU64,
}

impl Default for BackupStatus {
    fn default() -> Self {
        let (interval_seconds, newest_at_seconds, failures) = Default::default();
        Self { started: Instant::now(), interval_seconds, newest_at_seconds, failures }
    }
}

impl BackupStatus {
    pub fn set_interval(&self, interval: Option<Duration>) {
        self.interval_seconds.store(interval.unwrap_or_default().as_secs(), Relaxed);
    }

    pub fn set_newest(&self, age: Duration) {
        self.newest_at_seconds.store(self.uptime() - age.as_secs() as i64, Relaxed);
    }

    pub fn count_failure(&self) {
        self.failures.fetch_add(1, Relaxed);
    }

    fn age_seconds(&self) -> u64 {
        (self.uptime() - self.newest_at_seconds.load(Relaxed)).max(0) as u64
    }

    fn uptime(&self) -> i64 {
        self.started.elapsed().as_secs() as i64
    }
}

impl Metrics {
    pub fn new(hub: Hub, shards: Shards, backups: Arc<BackupStatus>) -> Self {
        let mut registry = Registry::with_prefix("arena");
        registry.register_collector(Box::new(HubMetrics { hub, shards, backups }));
        Self(registry)
    }

    pub fn render(&self) -> Result<String, fmt::Error> {
        let mut page = String::new();
        text::encode(&mut page, &self.0)?;
        Ok(page)
    }
}

struct HubMetrics {
    hub: Hub,
    shards: Shards,
    backups: Arc<BackupStatus>,
}

impl Collector for HubMetrics {
    fn encode(&self, mut encoder: DescriptorEncoder) -> fmt::Result {
        let now = self.hub.counters();
        let tasks = tokio::runtime::Handle::current().metrics().num_alive_tasks();
        let unsaved = self.hub.store().failed_writes();
        let interval = self.backups.interval_seconds.load(Relaxed);
        let sharing = self.shards.status();
        let gauges = [
            ("tasks", "Live tasks of the runtime.", tasks as u64),
            ("rooms", "Open rooms.", now.rooms.load(Relaxed)),
            ("max_rooms", "The maxRooms setting.", self.hub.config().max_rooms as u64),
            ("fights", "Runs being played.", now.fights.load(Relaxed)),
            ("players", "Connected people with a seat.", now.players.load(Relaxed)),
            ("spectators", "Connected people without a seat.", now.spectators.load(Relaxed)),
            ("connections", "Open websockets.", now.connections.load(Relaxed)),
            ("unsaved_writes", "Writes that failed and are being retried.", unsaved as u64),
            ("backup_interval_seconds", "The backupEvery setting, or 0.", interval),
            (
                "backup_age_seconds",
                "Age of the newest scheduled backup.",
                self.backups.age_seconds(),
            ),
            ("shared_database_down", "1 while databaseUrl cannot be used.", sharing.is_down.into()),
            (
                "unshared_results",
                "Results that wait for the shared database.",
                sharing.unsent.into(),
            ),
            ("draining", "1 once the server opens no more rooms.", self.hub.is_draining().into()),
        ];
        for (name, help, value) in gauges {
            let mut metric = encoder.encode_descriptor(name, help, None, MetricType::Gauge)?;
            metric.encode_gauge(&(value as i64))?;
        }
        let counters = [
            ("ticks", "Ticks of all rooms.", &now.ticks),
            ("late_ticks", "Ticks that began when the next was due.", &now.late_ticks),
            ("sent_bytes", "Websocket payload sent.", &now.bytes_sent),
            ("received_bytes", "Websocket payload received.", &now.bytes_received),
            ("resyncs", "Full Views sent to clients that fell behind or asked.", &now.resyncs),
            ("backup_errors", "Scheduled backups that failed.", &self.backups.failures),
            ("room_panics", "Rooms ended by a fault in the server.", &now.room_panics),
            ("storage_errors", "Failed reads and writes of the data folder.", &now.storage_errors),
        ];
        for (name, help, value) in counters {
            let mut metric = encoder.encode_descriptor(name, help, None, MetricType::Counter)?;
            metric.encode_counter::<NoLabelSet, _, u64>(&value.load(Relaxed), None)?;
        }

        let help = "Clients turned away or dropped.";
        let mut family = encoder.encode_descriptor("refusals", help, None, MetricType::Counter)?;
        for (reason, count) in now.refusals() {
            let labels = [("reason", reason)];
            family.encode_family(&labels)?.encode_counter::<NoLabelSet, _, u64>(&count, None)?;
        }

        let (sum, count, mut buckets) = now.tick_time();
        // The counters are read one by one while rooms tick, so the buckets may be ahead.
        let bounded: u64 = buckets.iter().map(|&(_, ticks)| ticks).sum();
        buckets.push((f64::INFINITY, count.saturating_sub(bounded)));
        let help = "Time that one tick of one room takes.";
        let mut metric =
            encoder.encode_descriptor("tick_seconds", help, None, MetricType::Histogram)?;
        metric.encode_histogram::<NoLabelSet>(sum, count.max(bounded), &buckets, None)
    }
}

impl fmt::Debug for HubMetrics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HubMetrics").finish_non_exhaustive()
    }
}
