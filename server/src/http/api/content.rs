//! `/api/catalogue` and `/api/feats`: the server's content, for a client that is in no room.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::Api;
use crate::http::site::is_cached;

pub(super) async fn catalogue(State(Api { hub, .. }): State<Api>, request: HeaderMap) -> Response {
    let config = hub.room_config();
    let packed = &config.content.packed;
    let tag = format!("\"{}\"", packed.hash);
    let is_cached = is_cached(&request, &tag);
    let headers = [(header::ETAG, tag), (header::CACHE_CONTROL, "no-cache".into())];
    match is_cached {
        true => (StatusCode::NOT_MODIFIED, headers).into_response(),
        false => (headers, packed.zlib.clone()).into_response(),
    }
}

pub(super) async fn feats(State(Api { hub, .. }): State<Api>) -> Json<Value> {
    Json(json!({ "feats": hub.room_config().content.feats }))
}
