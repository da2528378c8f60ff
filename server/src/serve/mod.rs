//! The server's life: starting, serving, draining and stopping.

mod backups;
mod data_folder;
mod links;
mod logs;
mod signals;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::time::{sleep, timeout};
use tracing::{error, info, warn};

use crate::http::{self, Listener, Port, Trust, admin};
use crate::hub::{Hub, HubConfig};
use crate::settings::{Loaded, Settings};
use crate::store::StoreLimits;
pub(crate) use data_folder::DataFolder;
use links::Links;
pub(crate) use links::reachable;
use signals::Signals;

/// Docker kills a container ten seconds after SIGTERM.
const TIME_TO_SAVE: Duration = Duration::from_secs(8);
/// Lets the last fight's end screen get its rank and replay link, and be seen.
const TIME_TO_READ_THE_RESULT: Duration = Duration::from_secs(3);

pub(crate) fn run(load: impl FnOnce() -> Result<Loaded>) -> Result<()> {
    let runtime = tokio::runtime::Runtime::new().context("cannot start threads")?;
    let result = runtime.block_on(async {
        // Before all else, so that a signal during the start is a clean stop too.
        let signals = Signals::listen().context("cannot listen for signals")?;
        let Loaded { settings, warnings } = load()?;
        logs::start(&settings);
        warnings.iter().for_each(|warning| warn!("{warning}"));
        serve(&settings, signals).await
    });
    // A backup that is still being sent must not keep the process.
    runtime.shutdown_background();
    result
}

async fn serve(settings: &Settings, mut signals: Signals) -> Result<()> {
    // Many systems start at 1,024 open files, and each player takes one.
    let open_files = rlimit::increase_nofile_limit(u64::MAX).ok();
    let content = settings.content()?;
    let public = Listener::bind(settings.bind, "--bind")?;
    let admin = Listener::bind(settings.admin_bind, "--admin-bind")?;
    let folder = DataFolder::claim(settings)?;
    let links = Links::new(settings, public.address, admin.address);

    let config = hub_config(settings, content, folder.path(), links.lan.clone());
    let shard = config.shard;
    let hub = Hub::open(config)?;
    hub.store().set_limits(store_limits(settings));
    let backup_status = Arc::new(admin::BackupStatus::default());
    let admin_routes = admin::router(&hub, settings, folder.path(), backup_status.clone())?;
    let (_current, current) = tokio::sync::watch::channel(Arc::new(settings.clone()));
    tokio::spawn(backups::run(hub.clone(), current, backup_status));

    let version = env!("CARGO_PKG_VERSION");
    info!(version, %shard, bind = %public.address, admin = %admin.address, open_files, "serving");
    let patience = settings.room_limits().handshake;
    let port = Port::Public(Arc::new(Trust::new(settings)), hub.clone());
    tokio::spawn(public.serve(http::router(&hub, settings), port, patience));
    tokio::spawn(admin.serve(admin_routes, Port::Admin, patience));
    links.print(settings, folder.path());

    signals.next().await;
    hub.drain();
    let_fights_finish(&hub, settings.drain_seconds, &mut signals).await;
    info!("saving and stopping");
    match timeout(TIME_TO_SAVE, hub.shutdown()).await {
        Ok(Ok(())) => info!("stopped"),
        Ok(Err(error)) => return Err(error),
        Err(_) => error!("stopped before everything was saved; earlier saves are intact"),
    }
    Ok(())
}

fn hub_config(
    settings: &Settings,
    content: Arc<arena_sim::Content>,
    data_dir: &Path,
    lan_url: Option<String>,
) -> HubConfig {
    HubConfig {
        shard: settings.shard_letter(),
        max_rooms: settings.max_rooms,
        password: settings.password.as_ref().map(|password| password.reveal().to_owned()),
        public_url: settings.public_url.clone(),
        lan_url,
        client: settings.client_config(),
        content,
        rules: settings.rules(),
        data_dir: data_dir.to_owned(),
        replay_budget_bytes: settings.replay_budget_mb << 20,
        limits: settings.room_limits(),
        blocked_names: Vec::new(),
    }
}

fn store_limits(settings: &Settings) -> StoreLimits {
    let is_limited = settings.max_connections_per_address > 0;
    StoreLimits {
        replay_bytes: settings.replay_budget_mb << 20,
        saves_per_address: if is_limited { settings.max_saves_per_address } else { 0 },
    }
}

/// A second signal ends the wait.
async fn let_fights_finish(hub: &Hub, seconds: u64, signals: &mut Signals) {
    let fights = hub.counters().fights.load(Relaxed);
    if seconds == 0 || fights == 0 {
        return;
    }
    info!(fights, seconds, "draining; signal again to stop at once");
    let span = if seconds < 120 { (seconds, "s") } else { (seconds / 60, "minutes") };
    let notice = format!("The server restarts within {} {}, once fights are over.", span.0, span.1);
    let drained = async {
        hub.announce(&notice).await;
        hub.fights_over().await;
        sleep(TIME_TO_READ_THE_RESULT).await;
    };
    tokio::select! {
        _ = timeout(Duration::from_secs(seconds), drained) => {}
        () = signals.next() => {}
    }
}
