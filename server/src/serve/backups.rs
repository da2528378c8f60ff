//! Backups on a schedule: written, checked and pruned.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use tokio::sync::watch;
use tracing::{error, info};

use crate::http::admin::BackupStatus;
use crate::hub::Hub;
use crate::settings::Settings;

/// After a failure, unless the schedule itself is quicker.
const RETRY_DELAY: Duration = Duration::from_secs(300);

#[derive(Clone, PartialEq)]
struct Schedule {
    every: Duration,
    keep: usize,
    with_replays: bool,
    folder: PathBuf,
    /// Has the shard's letter, so that shards can share a folder.
    prefix: String,
}

/// Runs for as long as the server does, and follows reloads.
pub(super) async fn run(
    hub: Hub,
    mut settings: watch::Receiver<Arc<Settings>>,
    status: Arc<BackupStatus>,
) {
    loop {
        let schedule = Schedule::of(&settings.borrow_and_update());
        status.set_interval(schedule.as_ref().map(|schedule| schedule.every));
        let changed = settings.wait_for(|new| Schedule::of(new) != schedule);
        let following = async {
            match &schedule {
                Some(schedule) => schedule.follow(&hub, &status).await,
                None => std::future::pending().await,
            }
        };
        tokio::select! {
            changed = changed => if changed.is_err() { return },
            () = following => {}
        }
    }
}

impl Schedule {
    fn of(settings: &Settings) -> Option<Self> {
        let in_data_dir = || Some(settings.data_dir.as_ref()?.join("backups"));
        Some(Self {
            every: settings.backup_every?,
            keep: settings.backup_keep,
            with_replays: settings.backup_replays,
            folder: settings.backup_dir.clone().or_else(in_data_dir)?,
            prefix: format!("arena-{}-", settings.shard_letter()),
        })
    }

    /// Never returns. The first backup is due one interval after the newest that is there, so that
    /// restarts neither skip backups nor add any.
    async fn follow(&self, hub: &Hub, status: &BackupStatus) {
        let age = self.age_of_newest();
        age.inspect(|age| status.set_newest(*age));
        let mut wait = age.map_or(Duration::ZERO, |age| self.every.saturating_sub(age));
        loop {
            tokio::time::sleep(wait).await;
            let started = Instant::now();
            wait = match self.take(hub).await {
                Ok(file) => {
                    info!(file = %file.display(), "a backup was written and checked");
                    status.set_newest(started.elapsed());
                    self.every
                }
                Err(error) => {
                    error!("cannot back up to {}: {error:#}", self.folder.display());
                    status.count_failure();
                    self.every.min(RETRY_DELAY)
                }
            };
        }
    }

    async fn take(&self, hub: &Hub) -> Result<PathBuf> {
        let snapshot = hub.store().snapshot(self.with_replays).await?;
        let schedule = self.clone();
        let write = move || {
            let time = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
            let Self { folder, prefix, .. } = &schedule;
            let file = folder.join(format!("{prefix}{}.tar", time.replace(['-', ':'], "")));
            snapshot.save_checked(&file, &folder.join(format!(".{prefix}partial")))?;
            schedule.prune(&file).context("cannot delete an old backup")?;
            Ok(file)
        };
        tokio::task::spawn_blocking(write).await?
    }

    /// The one just written is kept whatever the clock said.
    fn prune(&self, newest: &Path) -> std::io::Result<()> {
        let older = self.backups().into_iter().filter(|file| file != newest);
        older.rev().skip(self.keep - 1).try_for_each(fs::remove_file)
    }

    fn age_of_newest(&self) -> Option<Duration> {
        let age = |file: &PathBuf| file.metadata().ok()?.modified().ok()?.elapsed().ok();
        self.backups().iter().filter_map(age).min()
    }

    /// Only the files that this schedule names, the oldest first.
    fn backups(&self) -> Vec<PathBuf> {
        let is_own = |name: &str| {
            let time = name.strip_prefix(&self.prefix).and_then(|name| name.strip_suffix("Z.tar"));
            time.is_some_and(|time| {
                time.replace(|c: char| c.is_ascii_digit(), "0") == "00000000T000000"
            })
        };
        let entries = self.folder.read_dir().into_iter().flatten().flatten();
        let own = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_own));
        let mut files: Vec<_> = own.map(|entry| entry.path()).collect();
        files.sort();
        files
    }
}
