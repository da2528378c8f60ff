//! Fetches a replay from the shard that recorded it, for a request that no router has sent there.

use std::time::Duration;

use anyhow::Result;
use axum::body::Body;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use super::{Api, Problem};
use crate::codes::parse_replay_id;
use crate::http::client;

/// Marks a request from another shard, which is never passed on again.
const RELAYED_HEADER: &str = "arena-relayed";
const TIMEOUT: Duration = Duration::from_secs(20);

pub(super) async fn fetch_if_missing(
    State(Api { hub, shards, .. }): State<Api>,
    Path(id): Path<String>,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let id = parse_replay_id(&id).filter(|_| !request.headers().contains_key(RELAYED_HEADER));
    let suffix = if request.uri().path().ends_with("/frames") { "/frames" } else { "" };
    let encodings = request.headers().get(header::ACCEPT_ENCODING).cloned();
    let local = next.run(request).await;
    let missing = id.filter(|_| local.status() == StatusCode::NOT_FOUND);
    let Some((address, id)) = missing.and_then(|id| Some((shards.owner_of(&hub, &id)?, id))) else {
        return Ok(local);
    };
    fetch(&address, &format!("/api/replays/{id}{suffix}"), encodings).await.map_err(|error| {
        tracing::warn!(address, "cannot reach another shard; is its shardAddress right? {error}");
        let why = "The server that has this replay does not answer: try again later.";
        Problem(StatusCode::SERVICE_UNAVAILABLE, why.into())
    })
}

async fn fetch(address: &str, path: &str, encodings: Option<HeaderValue>) -> Result<Response> {
    let mut request = Request::get(path).header(RELAYED_HEADER, "1").body(String::new())?;
    request.headers_mut().extend(encodings.map(|value| (header::ACCEPT_ENCODING, value)));
    Ok(client::send(address, request, TIMEOUT).await?.map(Body::new))
}
