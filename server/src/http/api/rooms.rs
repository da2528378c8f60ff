//! `/api/rooms`: the front page's list, and whether a room can be continued.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde_json::{Value, json};

use super::{Api, Problem};
use crate::http::forwarded::client_address;
use crate::shards::Listing;

pub(super) async fn listed(State(Api { hub, shards, .. }): State<Api>) -> Json<Listing> {
    Json(shards.listing(&hub))
}

/// It tells whether a code is right, so it counts against the same limit as a socket's guess.
pub(super) async fn one(
    State(Api { hub, .. }): State<Api>,
    Path(code): Path<String>,
    request: Parts,
) -> Result<Json<Value>, Problem> {
    let peeked = async {
        let permit = hub.limiter().admit_socket(client_address(&request)?)?;
        hub.peek(&code, &permit).await
    };

    let room = peeked.await.map_err(|why| {
        let refusal = arena_protocol::Refusal::from(why);
        hub.counters().count_refusal(&refusal.reason);
        let status = match refusal.reason.as_str() {
            "no_such_room" => StatusCode::NOT_FOUND,
            "origin" | "banned" => StatusCode::FORBIDDEN,
            "storage" => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::TOO_MANY_REQUESTS,
        };
        Problem(status, refusal.text)
    })?;
    let mut answer = json!({ "code": room.code, "savedDepth": room.saved_depth });
    if hub.config().password.is_none() {
        (answer["partyName"], answer["runs"]) = (room.party_name.into(), room.runs.into());
    }
    Ok(Json(answer))
}
