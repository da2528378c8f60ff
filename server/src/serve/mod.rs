//! The server's life: starting, serving, reloading, draining and stopping.

mod backups;
mod data_folder;
mod links;
mod logs;
mod reload;
mod signals;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::sync::{mpsc, watch};
use tokio::time::{sleep, timeout};
use tracing::{info, warn};

use crate::http::admin::{self, BackupStatus, Services};
use crate::http::{self, Listener, Port, Trust};
use crate::hub::{Hub, HubConfig};
use crate::settings::{Loaded, Packs, Settings};
use crate::shards::{self, Connector, Shards};
use crate::store::StoreLimits;
pub(crate) use data_folder::DataFolder;
use links::Links;
pub(crate) use links::reachable;
use reload::Reloader;
use signals::{Hangups, StopSignals};

/// Docker kills a container ten seconds after SIGTERM.
const TIME_TO_SAVE: Duration = Duration::from_secs(8);
/// Lets the last fight's end screen get its rank and replay link, and be seen.
const TIME_TO_READ_THE_RESULT: Duration = Duration::from_secs(3);

/// Reads the settings from their sources. Its argument says whether this is a reload.
type Load = Arc<dyn Fn(bool) -> Result<Loaded> + Send + Sync>;

pub(crate) fn run(load: impl Fn(bool) -> Result<Loaded> + Send + Sync + 'static) -> Result<()> {
    let runtime = tokio::runtime::Runtime::new().context("cannot start threads")?;
    // On a worker thread, the megabytes that parsing the content frees are used again by rooms. The
    // allocator would keep them for the main thread.
    let life = runtime.spawn(async move {
        // Before all else, so that a signal during the start does not kill the process.
        let mut signals = StopSignals::listen().context("cannot listen for signals")?;
        let hangups = Hangups::listen().context("cannot listen for signals")?;
        let Loaded { settings, warnings } = load(false)?;
        logs::start(&settings);
        warnings.iter().for_each(|warning| warn!("{warning}"));
        let server = Server::start(Arc::new(settings), Arc::new(load), hangups).await?;
        signals.next().await;
        server.stop(signals).await
    });
    let result = runtime.block_on(life)?;
    // A backup that is still being sent must not keep the process.
    runtime.shutdown_background();
    result
}

struct Server {
    hub: Hub,
    settings: watch::Receiver<Arc<Settings>>,
    is_stopping: watch::Sender<bool>,
    _folder: DataFolder,
}

impl Server {
    async fn start(settings: Arc<Settings>, load: Load, hangups: Hangups) -> Result<Self> {
        // Many systems start at 1,024 open files, and each player takes one.
        let open_files = rlimit::increase_nofile_limit(u64::MAX).ok();
        let Packs { content, sprites, warnings, .. } = settings.packs()?;
        warnings.iter().for_each(|warning| warn!("{warning}"));
        let public = Listener::bind(settings.bind, "--bind")?;
        let admin = Listener::bind(settings.admin_bind, "--admin-bind")?;
        let folder = DataFolder::claim(&settings)?;
        let links = Links::new(&settings, public.address, admin.address);

        let hub = Hub::open(hub_config(&settings, content, folder.path(), links.lan.clone()))?;
        hub.store().set_limits(store_limits(&settings));
        admin::enforce_bans(&hub).await.context("cannot read the bans")?;

        let (shards, backup_status) = (Shards::default(), Arc::new(BackupStatus::default()));
        let (reloads, reload_requests) = mpsc::channel(1);
        let is_stopping = watch::Sender::new(false);
        let services = Services {
            hub: hub.clone(),
            shards: shards.clone(),
            backups: backup_status.clone(),
            reloads,
            is_stopping: is_stopping.subscribe(),
        };
        let admin_routes = admin::router(services, &settings, folder.path())?;
        let reloader = Reloader {
            load,
            hub: hub.clone(),
            settings: watch::Sender::new(settings.clone()),
            sprites: watch::Sender::new(Arc::new(sprites)),
        };
        let routes = http::router(&hub, &settings, shards.clone(), reloader.sprites.subscribe());
        let current = reloader.settings.subscribe();

        let (version, shard) = (env!("CARGO_PKG_VERSION"), settings.shard_letter());
        info!(version, %shard, bind = %public.address, admin = %admin.address, open_files, "serving");
        if let Some(connector) = settings.shared_database().map(Connector::new) {
            let address = links::shard_address(&settings, public.address);
            tokio::spawn(shards::run(hub.clone(), shards, connector, address));
        }
        tokio::spawn(backups::run(hub.clone(), current.clone(), backup_status));
        tokio::spawn(reloader.run(hangups, reload_requests));
        let header_timeout = settings.room_limits().handshake;
        let port = Port::Public(Arc::new(Trust::new(&settings)), hub.clone());
        tokio::spawn(public.serve(routes, port, header_timeout));
        tokio::spawn(admin.serve(admin_routes, Port::Admin, header_timeout));
        links.print(&settings, folder.path());
        Ok(Self { hub, settings: current, is_stopping, _folder: folder })
    }

    /// Fails unless everything has been saved.
    async fn stop(self, mut signals: StopSignals) -> Result<()> {
        self.is_stopping.send_replace(true);
        let drain_seconds = self.settings.borrow().drain_seconds;
        let_fights_finish(&self.hub, drain_seconds, &mut signals).await;
        info!("saving and stopping");
        let saved = timeout(TIME_TO_SAVE, self.hub.shutdown()).await;
        saved.context("stopped before everything was saved; earlier saves are intact")??;
        info!("stopped");
        Ok(())
    }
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
        blocked_names: settings.blocked_names.clone(),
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
async fn let_fights_finish(hub: &Hub, seconds: u64, signals: &mut StopSignals) {
    let fights = hub.counters().fights.load(Relaxed);
    if seconds == 0 || fights == 0 {
        return;
    }
    hub.drain();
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
