//! The admin address: metrics and probes for whoever reaches it, and commands for the operator.
//! Of these routes, only the probes are on the public port too.

mod access;
mod backup;
mod metrics;
mod moderation;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::{Mutex, mpsc, oneshot, watch};
use tracing::info;

use crate::hub::Hub;
use crate::settings::Settings;
use crate::shards::Shards;
use access::Access;
pub(crate) use access::stored_token;
pub(crate) use metrics::BackupStatus;
use metrics::Metrics;
pub(crate) use moderation::enforce_bans;

const MAX_ANNOUNCEMENT_CHARS: usize = 300;

/// Asks for a reload. It is answered with a report for the operator, or with why nothing changed.
pub(crate) type ReloadRequest = oneshot::Sender<Result<String, String>>;
/// A status, and a sentence that the command line prints as it is.
type Failure = (StatusCode, String);
type Shared = State<Arc<Admin>>;

/// The parts of the server that the admin routes reach.
pub(crate) struct Services {
    pub hub: Hub,
    pub shards: Shards,
    pub backups: Arc<BackupStatus>,
    pub reloads: mpsc::Sender<ReloadRequest>,
    /// True once a signal has asked the server to stop.
    pub is_stopping: watch::Receiver<bool>,
}

struct Admin {
    hub: Hub,
    access: Access,
    metrics: Metrics,
    reloads: mpsc::Sender<ReloadRequest>,
    is_stopping: watch::Receiver<bool>,
    /// Held from storing a ban to enforcing it, so that the hub ends up with the latest list.
    changing_bans: Mutex<()>,
    started: Instant,
}

pub(crate) fn router(
    services: Services,
    settings: &Settings,
    data_dir: &Path,
) -> anyhow::Result<Router> {
    let Services { hub, shards, backups, reloads, is_stopping } = services;
    let admin = Arc::new(Admin {
        hub: hub.clone(),
        access: Access::new(settings, data_dir)?,
        metrics: Metrics::new(hub.clone(), shards, backups),
        reloads,
        is_stopping,
        changing_bans: Mutex::default(),
        started: Instant::now(),
    });
    let router = Router::new()
        .route("/status", get(status))
        .route("/announce", post(announce))
        .route("/drain", post(drain))
        .route("/drain/cancel", post(cancel_drain))
        .route("/reload", post(reload))
        .route("/backup", post(backup::download))
        .route("/kick", post(moderation::kick))
        .route("/party/rename", post(moderation::rename_party))
        .route("/ban", post(moderation::ban))
        .route("/unban", post(moderation::unban))
        .route("/bans", get(moderation::bans))
        .route("/scores", get(moderation::scores))
        .route("/scores/remove", post(moderation::remove_score))
        .route("/scores/rename", post(moderation::rename_in_score))
        .route_layer(middleware::from_fn_with_state(admin.clone(), authorize))
        .route("/metrics", get(metrics));
    Ok(router.with_state(admin).merge(super::probes::router(&hub)))
}

async fn authorize(
    State(admin): Shared,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    admin.access.check(request.headers())?;
    Ok(next.run(request).await)
}

async fn metrics(State(admin): Shared) -> Result<impl IntoResponse, Failure> {
    let page = admin.metrics.render().map_err(internal)?;
    Ok(([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], page))
}

async fn status(State(admin): Shared) -> Json<Value> {
    let rooms = admin.hub.status().await;
    let counters = admin.hub.counters();
    Json(json!({
        "version": env!("CARGO_PKG_VERSION"),
        "uptimeSeconds": admin.started.elapsed().as_secs(),
        "draining": admin.hub.is_draining(),
        "fights": counters.fights.load(Relaxed),
        "players": counters.players.load(Relaxed),
        "spectators": counters.spectators.load(Relaxed),
        "unsavedWrites": admin.hub.store().failed_writes(),
        "rooms": rooms,
    }))
}

#[derive(Deserialize)]
struct Announcement {
    text: String,
}

async fn announce(
    State(admin): Shared,
    Json(announcement): Json<Announcement>,
) -> Result<String, Failure> {
    let text = announcement.text.replace(char::is_control, " ");
    let text = text.trim();
    if !(1..=MAX_ANNOUNCEMENT_CHARS).contains(&text.chars().count()) {
        return Err(rejected(format!(
            "an announcement has 1 to {MAX_ANNOUNCEMENT_CHARS} characters"
        )));
    }
    let rooms = admin.hub.announce(text).await;
    info!(rooms, text, "the operator made an announcement");
    Ok(format!("Rooms told: {rooms}\n"))
}

#[derive(Deserialize)]
struct Drain {
    #[serde(default)]
    wait: bool,
}

async fn drain(State(admin): Shared, Json(drain): Json<Drain>) -> Result<String, Failure> {
    let hub = &admin.hub;
    hub.drain();
    info!("draining: no more rooms or runs are opened");
    let fights = || hub.counters().fights.load(Relaxed);
    while drain.wait && fights() > 0 && hub.is_draining() {
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    // A script that restarts the server next must not go on.
    if !hub.is_draining() {
        return Err((StatusCode::CONFLICT, "the drain was cancelled".into()));
    }
    Ok(format!("Draining. Fights left: {}\n", fights()))
}

async fn cancel_drain(State(admin): Shared) -> Result<&'static str, Failure> {
    if *admin.is_stopping.borrow() {
        let why = "the server was told to stop by a signal, which cannot be cancelled";
        return Err((StatusCode::CONFLICT, why.into()));
    }
    if !admin.hub.is_draining() {
        return Ok("The server was not draining.\n");
    }
    admin.hub.cancel_drain();
    info!("the drain was cancelled");
    Ok("The drain is cancelled: rooms and runs open again.\n")
}

async fn reload(State(admin): Shared) -> Result<String, Failure> {
    let (request, report) = oneshot::channel();
    admin.reloads.send(request).await.map_err(internal)?;
    report.await.map_err(internal)?.map_err(rejected)
}

fn rejected(why: impl Into<String>) -> Failure {
    (StatusCode::UNPROCESSABLE_ENTITY, why.into())
}

fn internal(error: impl Into<anyhow::Error>) -> Failure {
    (StatusCode::INTERNAL_SERVER_ERROR, format!("the server failed: {:#}", error.into()))
}
