//! `/ws`: the upgrade, and the handshake that leads a socket to its room.

mod link;
mod metered;

use std::future::poll_fn;
use std::net::IpAddr;
use std::time::Instant;

use arena_protocol::{ClientMessage, Hello, PROTOCOL_VERSION, Refusal};
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use hyper::upgrade::OnUpgrade;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;

pub(crate) use link::{Hangup, Health, Link};

use crate::hub::{Hub, Pass};
use crate::refusals::Refuse;

const NOT_AN_UPGRADE: &str = "This route takes a websocket (version 13), but the request did not \
    ask for one. If there is a proxy in between, it must pass on the Upgrade and Connection headers.";

/// A socket that has said `Hello`, on its way to a room.
pub(crate) struct Visitor {
    pub link: Link,
    pub pass: Box<dyn Pass>,
    pub hello: Hello,
    /// Whatever shared a frame with the `Hello`.
    pub early_messages: Vec<ClientMessage>,
    pub came_by_localhost: bool,
}

/// The upgrade is made here rather than by axum, whose socket cannot send a message in fragments.
pub(crate) async fn upgrade(State(hub): State<Hub>, request: Request) -> Response {
    let (mut request, _) = request.into_parts();
    let (Some(accept), Some(upgraded)) = (accept_key(&request), request.extensions.remove()) else {
        hub.counters().count_refusal("not_websocket");
        return (StatusCode::UPGRADE_REQUIRED, NOT_AN_UPGRADE).into_response();
    };
    // A browser cannot read why an upgrade failed, so other refusals are sent over the socket.
    let pass = match hub.gate().admit(&request) {
        Err(refusal) if refusal.reason == "origin" => {
            hub.counters().count_refusal(&refusal.reason);
            return (StatusCode::FORBIDDEN, refusal.text).into_response();
        }
        pass => pass,
    };
    tokio::spawn(greet(hub, upgraded, pass, came_by_localhost(&request)));
    let headers = [
        (header::CONNECTION, "upgrade".to_owned()),
        (header::UPGRADE, "websocket".to_owned()),
        (header::SEC_WEBSOCKET_ACCEPT, accept),
    ];
    (StatusCode::SWITCHING_PROTOCOLS, headers).into_response()
}

async fn greet(
    hub: Hub,
    upgraded: OnUpgrade,
    pass: Result<Box<dyn Pass>, Refusal>,
    came_by_localhost: bool,
) {
    let Ok(stream) = upgraded.await else { return };
    let mut link = Link::new(stream, hub.limits(), hub.shared_counters()).await;
    let pass = match pass {
        Ok(pass) => pass,
        Err(refusal) => return link.close(Some(refusal), None),
    };
    let greeting = tokio::time::timeout(hub.limits().handshake, read_hello(&mut link)).await;
    match greeting.unwrap_or(Err(Hangup::Refuse(Refuse::NoHello))) {
        Ok((hello, early_messages)) => {
            hub.receive(Visitor { link, pass, hello, early_messages, came_by_localhost }).await;
        }
        Err(hangup) => link.close(hangup.refusal(), Some(pass)),
    }
}

async fn read_hello(link: &mut Link) -> Result<(Hello, Vec<ClientMessage>), Hangup> {
    loop {
        let mut messages = poll_fn(|cx| link.poll_read(cx, Instant::now())).await?.into_iter();
        let why = match messages.next() {
            None => continue,
            Some(ClientMessage::Hello(hello)) if hello.version == PROTOCOL_VERSION => {
                return Ok((hello, messages.collect()));
            }
            Some(ClientMessage::Hello(hello)) => Refuse::Version(hello.version),
            Some(_) => Refuse::BadMessage("its first message was not Hello".into()),
        };
        return Err(Hangup::Refuse(why));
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
