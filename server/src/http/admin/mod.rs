//! The admin address: metrics and probes for whoever reaches it, and commands for the operator.
//! None of these routes is ever on the public port, but for the probes.

mod access;
mod backup;
mod metrics;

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
use tracing::info;

use crate::hub::{Hub, Who};
use crate::settings::Settings;
use access::Access;
pub(crate) use access::stored_token;
pub(crate) use metrics::BackupStatus;
use metrics::Metrics;

const MAX_ANNOUNCEMENT_CHARS: usize = 300;

/// A status, and a sentence that the command line prints as it is.
type Failure = (StatusCode, String);
type Shared = State<Arc<Admin>>;

struct Admin {
    hub: Hub,
    access: Access,
    metrics: Metrics,
    started: Instant,
}

pub(crate) fn router(
    hub: &Hub,
    settings: &Settings,
    data_dir: &Path,
    backups: Arc<BackupStatus>,
) -> anyhow::Result<Router> {
    let admin = Arc::new(Admin {
        hub: hub.clone(),
        access: Access::new(settings, data_dir)?,
        metrics: Metrics::new(hub.clone(), settings.max_rooms, backups),
        started: Instant::now(),
    });
    let router = Router::new()
        .route("/status", get(status))
        .route("/announce", post(announce))
        .route("/kick", post(kick))
        .route("/drain", post(drain))
        .route("/backup", post(backup::download))
        .route_layer(middleware::from_fn_with_state(admin.clone(), authorize))
        .route("/metrics", get(metrics));
    Ok(router.with_state(admin).merge(super::probes::router(hub)))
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
        "rooms": rooms,
    }))
}

#[derive(Deserialize)]
struct Announcement {
    text: String,
}

async fn announce(
    State(admin): Shared,
    Json(order): Json<Announcement>,
) -> Result<String, Failure> {
    let text = order.text.replace(char::is_control, " ");
    let text = text.trim();
    if !(1..=MAX_ANNOUNCEMENT_CHARS).contains(&text.chars().count()) {
        let advice = format!("an announcement has 1 to {MAX_ANNOUNCEMENT_CHARS} characters");
        return Err((StatusCode::UNPROCESSABLE_ENTITY, advice));
    }
    let rooms = admin.hub.announce(text).await;
    info!(rooms, text, "the operator made an announcement");
    Ok(format!("Rooms told: {rooms}\n"))
}

#[derive(Deserialize)]
struct Kick {
    room: String,
    name: Option<String>,
}

async fn kick(State(admin): Shared, Json(order): Json<Kick>) -> Result<String, Failure> {
    let kicked =
        admin.hub.kick(&order.room, order.name.as_deref().map_or(Who::Everybody, Who::Name)).await;
    let count = kicked.map_err(|why| (StatusCode::UNPROCESSABLE_ENTITY, why))?;
    info!(room = order.room, name = order.name, count, "the operator kicked");
    Ok(format!("Members removed: {count}\n"))
}

#[derive(Deserialize)]
struct Drain {
    #[serde(default)]
    wait: bool,
}

async fn drain(State(admin): Shared, Json(order): Json<Drain>) -> String {
    admin.hub.drain();
    info!("draining: no more rooms or runs are opened");
    if order.wait {
        admin.hub.fights_over().await;
    }
    format!("Draining. Fights left: {}\n", admin.hub.counters().fights.load(Relaxed))
}

fn internal(error: impl Into<anyhow::Error>) -> Failure {
    (StatusCode::INTERNAL_SERVER_ERROR, format!("the server failed: {:#}", error.into()))
}
