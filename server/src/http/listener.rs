//! Listening sockets, and the life of one HTTP connection.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};
use tracing::warn;

use super::forwarded::{Peer, Trust};
use crate::hub::Hub;

/// Enough for every client of a full server to come back at once.
const BACKLOG: u32 = 4096;
/// The most that a request's headers may take.
const MAX_BUFFER_BYTES: usize = 64 * 1024;
/// After this a public connection is asked to close, and after as long again it is cut, so that a
/// client that stops reading holds nothing for good. Websockets have left by then.
const LIFETIME: Duration = Duration::from_secs(300);
/// How long a refused client gets to read why.
const LINGER: Duration = Duration::from_millis(200);

pub(crate) struct Listener {
    socket: TcpListener,
    pub address: SocketAddr,
}

pub(crate) enum Port {
    Public(Arc<Trust>, Hub),
    Admin,
}

impl Listener {
    /// `flag` is the one that the operator would change.
    pub fn bind(address: SocketAddr, flag: &str) -> Result<Self> {
        let socket = listen(address).map_err(|error| {
            let other = SocketAddr::new(address.ip(), address.port() % 10_000 + 10_000);
            let advice = match error.kind() {
                ErrorKind::AddrInUse => {
                    "stop the program that is using the port, or choose another"
                }
                ErrorKind::PermissionDenied => "low ports need privileges, so choose a higher one",
                _ => {
                    let advice = format!("give {flag} one of this machine's addresses");
                    return anyhow!("cannot listen on {address}: {error}; {advice}");
                }
            };
            anyhow!("cannot listen on {address}: {error}; {advice}, as with {flag} {other}")
        })?;
        Ok(Self { address: socket.local_addr()?, socket })
    }

    /// `header_timeout` is for a request's headers, and so also for an idle connection.
    pub async fn serve(self, router: Router, port: Port, header_timeout: Duration) {
        loop {
            let (stream, peer) = self.accept().await;
            let Port::Public(trust, hub) = &port else {
                tokio::spawn(serve_connection(
                    stream,
                    None,
                    router.clone(),
                    header_timeout,
                    Duration::MAX,
                ));
                continue;
            };
            // A proxy speaks for everybody, so its own connections are not limited.
            let permit = (!trust.is_proxy(peer)).then(|| hub.limiter().admit_connection(peer));
            match permit.transpose() {
                Ok(permit) => {
                    let router = router.clone();
                    let peer = Some(Peer { address: peer, trust: trust.clone() });
                    tokio::spawn(async move {
                        serve_connection(stream, peer, router, header_timeout, LIFETIME).await;
                        drop(permit);
                    });
                }
                Err(why) => {
                    let refusal = arena_protocol::Refusal::from(why);
                    hub.counters().count_refusal(&refusal.reason);
                    tokio::spawn(timeout(LINGER, refuse(stream, refusal.text)));
                }
            }
        }
    }

    async fn accept(&self) -> (TcpStream, IpAddr) {
        loop {
            match self.socket.accept().await {
                Ok((stream, peer)) => {
                    // Frames are small, and Nagle's algorithm would hold each for the one before.
                    let _ = stream.set_nodelay(true);
                    return (stream, peer.ip().to_canonical());
                }
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    warn!(%error, "cannot accept a connection; is the open-file limit too low?");
                    sleep(Duration::from_secs(1)).await;
                }
            }
        }
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Lets a restart take the port at once. On Windows it would let two servers share it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn serve_connection(
    stream: TcpStream,
    peer: Option<Peer>,
    router: Router,
    header_timeout: Duration,
    lifetime: Duration,
) {
    let routes = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        if let Some(peer) = &peer {
            request.extensions_mut().insert(peer.clone());
        }
        routes.call(request)
    });
    let mut builder = http1::Builder::new();
    builder
        .timer(TokioTimer::new())
        .header_read_timeout(header_timeout)
        .max_buf_size(MAX_BUFFER_BYTES);
    let mut connection =
        pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if timeout(lifetime, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(lifetime, connection).await;
    }
}

async fn refuse(mut stream: TcpStream, text: String) -> io::Result<()> {
    let head = "HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Type: text/plain";
    let response = format!("{head}\r\nContent-Length: {}\r\n\r\n{text}", text.len());
    stream.write_all(response.as_bytes()).await?;
    stream.shutdown().await?;
    // Closing with the request unread would reset the connection, and lose the answer.
    while stream.read(&mut [0; 1024]).await? > 0 {}
    Ok(())
}

#[tokio::test]
async fn small_frames_are_not_held_back() {
    let listener = Listener::bind(([127, 0, 0, 1], 0).into(), "--bind").unwrap();
    let _client = TcpStream::connect(listener.address).await.unwrap();
    assert!(listener.accept().await.0.nodelay().unwrap());
}
