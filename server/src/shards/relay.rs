//! Passing a socket on to the shard that has its room.
//!
//! A router sends a room's code to the right shard, but Quick play names no room. So the shard that
//! gets it connects to the one with the best room and carries frames both ways, and clients need to
//! know nothing of shards. When such a client reconnects, it has a code and goes there directly.

use std::future::poll_fn;
use std::net::IpAddr;
use std::task::Poll;
use std::time::{Duration, Instant};

use anyhow::Result;
use arena_protocol::{ClientMessage, Destination, encode_client};
use axum::http::HeaderMap;
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::{Listing, Peer, Shards};
use crate::codes::{is_same_secret, parse_room_code};
use crate::hub::Hub;
use crate::refusals::Refuse;
use crate::socket::{Disconnect, Health, Joiner, Socket};

const SECRET_HEADER: &str = "arena-relay-secret";
const CLIENT_HEADER: &str = "arena-relay-client";
const TIMEOUT: Duration = Duration::from_secs(3);
const PING_INTERVAL: Duration = Duration::from_secs(3);
const CHECK_INTERVAL: Duration = Duration::from_millis(250);

type Upstream = WebSocketStream<TcpStream>;

impl Shards {
    /// The player's address, if another shard is relaying this request.
    pub fn relayed_client(&self, headers: &HeaderMap) -> Option<IpAddr> {
        let text = |name| headers.get(name)?.to_str().ok();
        let secret = text(SECRET_HEADER)?;
        let is_shard = is_same_secret(self.known().relay_secret.as_ref()?, secret);
        text(CLIENT_HEADER).filter(|_| is_shard)?.parse().ok()
    }

    /// Serves the socket until it closes if its room is on another shard, and else gives it back.
    pub async fn relay(&self, hub: &Hub, joiner: Joiner) -> Option<Joiner> {
        let Some((address, secret)) = self.shard_for(hub, &joiner.hello.destination) else {
            return Some(joiner);
        };
        let first =
            [&[ClientMessage::Hello(joiner.hello.clone())], &joiner.early_messages[..]].concat();
        let connecting = connect(&address, &secret, joiner.permit.address(), &first);
        let connected = timeout(TIMEOUT, connecting).await;
        let refusal = match connected.map_err(anyhow::Error::from).flatten() {
            Ok(upstream) => {
                let Joiner { mut socket, permit, .. } = joiner;
                let cause = carry(&mut socket, upstream, hub.config().limits.silence).await;
                socket.close(cause.refusal(), Some(permit));
                return None;
            }
            Err(error) => {
                tracing::warn!(
                    address,
                    "cannot reach another shard; is its shardAddress right? {error}"
                );
                Refuse::Busy
            }
        };
        if joiner.hello.destination == Destination::QuickPlay {
            return Some(joiner);
        }
        joiner.socket.close(Some(refusal.into()), Some(joiner.permit));
        None
    }

    /// That shard's address, and the secret to show it.
    fn shard_for(&self, hub: &Hub, destination: &Destination) -> Option<(String, String)> {
        let secret = self.known().relay_secret.clone()?;
        let code = match destination {
            Destination::NewRoom => return None,
            Destination::Room(typed) => parse_room_code(typed)?,
            Destination::QuickPlay => {
                let Listing { rooms, .. } = self.listing(hub);
                rooms.into_iter().find(|room| room.free_seats > 0)?.code
            }
        };
        if hub.has_room(&code) {
            return None;
        }
        let lists_it = |peer: &&Peer| peer.listing.rooms.iter().any(|room| room.code == code);
        let listed_at = self.known().current_peers().find(lists_it).map(|it| it.address.clone());
        Some((listed_at.or_else(|| self.owner_of(hub, &code))?, secret))
    }
}

async fn connect(
    address: &str,
    secret: &str,
    client: IpAddr,
    first: &[ClientMessage],
) -> Result<Upstream> {
    let mut request = format!("ws://{address}/ws").into_client_request()?;
    request.headers_mut().insert(SECRET_HEADER, secret.parse()?);
    request.headers_mut().insert(CLIENT_HEADER, client.to_string().parse()?);
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    let (mut upstream, _) = tokio_tungstenite::client_async(request, stream).await?;
    upstream.send(Message::binary(encode_client(first))).await?;
    Ok(upstream)
}

/// Returns when either side has gone.
async fn carry(client: &mut Socket, mut upstream: Upstream, silence: Duration) -> Disconnect {
    let mut checks = tokio::time::interval(CHECK_INTERVAL);
    let (mut is_stalled, mut heard_at) = (false, Instant::now());
    loop {
        let from_client = poll_fn(|context| match client.poll_flush(context) {
            Poll::Ready(Err(_)) => Poll::Ready(Err(Disconnect::Gone)),
            _ => client.poll_read(context, Instant::now()),
        });
        tokio::select! {
            messages = from_client => match messages {
                Err(cause) => return cause,
                Ok(messages) if messages.is_empty() => {}
                Ok(messages) => {
                    let sending = upstream.send(Message::binary(encode_client(&messages)));
                    if !matches!(timeout(TIMEOUT, sending).await, Ok(Ok(()))) {
                        return Disconnect::Gone;
                    }
                }
            },
            // While the client does not read, neither does this, so the room sees the stall.
            message = upstream.next(), if !is_stalled => {
                heard_at = Instant::now();
                match message {
                    Some(Ok(Message::Binary(frame))) => client.queue(frame),
                    Some(Ok(Message::Close(_)) | Err(_)) | None => return Disconnect::Gone,
                    Some(Ok(_)) => {}
                }
            }
            _ = checks.tick() => match client.check(Instant::now(), PING_INTERVAL, silence) {
                Health::Lost => return Disconnect::Refuse(Refuse::Silent),
                _ if heard_at.elapsed() > 2 * silence => return Disconnect::Gone,
                health => is_stalled = health == Health::Stalled,
            },
        }
    }
}
