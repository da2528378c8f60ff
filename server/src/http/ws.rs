//! `/ws`: the upgrade to a websocket.

use std::net::IpAddr;

use arena_protocol::Refusal;
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use hyper::upgrade::OnUpgrade;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;

use super::forwarded::client_address;
use crate::hub::Hub;
use crate::shards::Shards;
use crate::socket::{Socket, handshake};

const NOT_AN_UPGRADE: &str = "This route takes a websocket (version 13), but the request did not \
    ask for one. If there is a proxy in between, it must pass on the Upgrade and Connection headers.";

/// The upgrade is made here rather than by axum, whose socket cannot send a message in fragments.
pub(super) async fn upgrade(
    State((hub, shards)): State<(Hub, Shards)>,
    request: Request,
) -> Response {
    let (mut request, _) = request.into_parts();
    let (Some(accept), Some(upgraded)) = (accept_key(&request), request.extensions.remove()) else {
        hub.counters().count_refusal("not_websocket");
        return (StatusCode::UPGRADE_REQUIRED, NOT_AN_UPGRADE).into_response();
    };
    let relayed = shards.relayed_client(&request.headers);
    let address = match relayed.map_or_else(|| client_address(&request), Ok) {
        Ok(address) => address,
        Err(why) => {
            let refusal = Refusal::from(why);
            hub.counters().count_refusal(&refusal.reason);
            return (StatusCode::FORBIDDEN, refusal.text).into_response();
        }
    };
    // A socket that another shard has relayed is never relayed again.
    let shards = if relayed.is_some() { Shards::default() } else { shards };
    let came_by_localhost = relayed.is_none() && came_by_localhost(&request);
    tokio::spawn(serve_socket(hub, shards, upgraded, address, came_by_localhost));
    let headers = [
        (header::CONNECTION, "upgrade".to_owned()),
        (header::UPGRADE, "websocket".to_owned()),
        (header::SEC_WEBSOCKET_ACCEPT, accept),
    ];
    (StatusCode::SWITCHING_PROTOCOLS, headers).into_response()
}

/// A browser cannot read why an upgrade failed, so limits are refused over the socket.
async fn serve_socket(
    hub: Hub,
    shards: Shards,
    upgraded: OnUpgrade,
    address: IpAddr,
    came_by_localhost: bool,
) {
    let Ok(stream) = upgraded.await else { return };
    let limits = hub.config().limits;
    let socket = Socket::new(stream, &limits, hub.shared_counters()).await;
    let permit = match hub.limiter().admit_socket(address) {
        Ok(permit) => permit,
        Err(why) => return socket.close(Some(why.into()), None),
    };
    if let Some(joiner) = handshake(socket, permit, limits.handshake).await
        && let Some(joiner) = shards.relay(&hub, joiner).await
    {
        hub.join(joiner, came_by_localhost).await;
    }
}

fn accept_key(request: &Parts) -> Option<String> {
    let lists = |name: HeaderName, word: &str| {
        let values = request.headers.get_all(name).into_iter().filter_map(|v| v.to_str().ok());
        values.flat_map(|value| value.split(',')).any(|item| item.trim().eq_ignore_ascii_case(word))
    };
    let is_websocket = lists(header::CONNECTION, "upgrade")
        && lists(header::UPGRADE, "websocket")
        && lists(header::SEC_WEBSOCKET_VERSION, "13");
    let key = request.headers.get(header::SEC_WEBSOCKET_KEY).filter(|_| is_websocket)?;
    Some(derive_accept_key(key.as_bytes()))
}

fn came_by_localhost(request: &Parts) -> bool {
    let host = request.headers.get(header::HOST);
    let Some(authority) = host.and_then(|host| Authority::try_from(host.as_bytes()).ok()) else {
        return false;
    };
    let host = authority.host().trim_matches(['[', ']']);
    host.eq_ignore_ascii_case("localhost")
        || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
}
