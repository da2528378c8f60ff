//! `/healthz` and `/readyz`, which both ports answer.

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;

use crate::hub::Hub;

/// A draining server is healthy, but not ready for new rooms.
pub(super) fn router(hub: &Hub) -> Router {
    let ready = async |State(hub): State<Hub>| match hub.is_draining() {
        false => (StatusCode::OK, "ready\n"),
        true => (StatusCode::SERVICE_UNAVAILABLE, "draining\n"),
    };
    let router = Router::new().route("/healthz", get(async || "ok\n"));
    router.route("/readyz", get(ready)).with_state(hub.clone())
}
