//! The public JSON routes: listed rooms, the hall of fame, replays and content.

mod content;
mod other_shards;
mod replays;
mod rooms;
mod scores;
pub(super) mod sprites;

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use tokio::sync::Semaphore;

use crate::hub::Hub;
use crate::shards::Shards;
pub(super) use scores::score_json;

#[derive(Clone)]
struct Api {
    hub: Hub,
    shards: Shards,
    /// Visitors read replays one at a time, so that they cannot crowd out the rooms.
    disk: Arc<Semaphore>,
}

pub(crate) fn router(hub: Hub, shards: Shards) -> Router {
    let api = Api { hub, shards, disk: Arc::new(Semaphore::new(1)) };
    Router::new()
        .route("/api/replays/{id}", get(replays::file))
        .route("/api/replays/{id}/frames", get(replays::frames))
        .route_layer(middleware::from_fn_with_state(api.clone(), other_shards::fetch_if_missing))
        .route("/api/rooms", get(rooms::listed))
        .route("/api/rooms/{code}", get(rooms::one))
        .route("/api/scores", get(scores::page))
        .route("/api/catalogue", get(content::catalogue))
        .route("/api/feats", get(content::feats))
        .with_state(api)
}

/// Sent as `{"error": "A sentence."}`.
struct Problem(StatusCode, String);

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.0, Json(serde_json::json!({ "error": self.1 }))).into_response()
    }
}

impl From<anyhow::Error> for Problem {
    fn from(error: anyhow::Error) -> Self {
        tracing::error!("cannot read the data folder: {error:#}");
        Self(StatusCode::SERVICE_UNAVAILABLE, "The server cannot read its disk.".into())
    }
}
