//! Fetches the hall of fame and replays from a server.

use std::sync::Arc;
use std::time::Duration;
use std::{fmt, io};

use http_body_util::{BodyExt, Empty, Limited};
use hyper::body::Bytes;
use hyper::{Request, header};
use hyper_util::rt::TokioIo;
use rustls::pki_types::ServerName;
use rustls::{ClientConfig, RootCertStore};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_tungstenite::MaybeTlsStream;
use url::{Position, Url};

use crate::Link;
use crate::connection::describe_error;

const TIMEOUT: Duration = Duration::from_secs(60);
/// As much as a server unpacks from one replay.
const MAX_BODY_BYTES: usize = 256 << 20;

#[derive(Debug, Default)]
pub(crate) struct Response {
    pub body: Vec<u8>,
    /// Why a replay's frames stop early.
    pub replay_problem: Option<String>,
}

/// `path` is relative to the server's page. An error is a sentence for the player.
pub(crate) async fn get(link: Link, path: String) -> Result<Response, String> {
    let reply = tokio::time::timeout(TIMEOUT, request(&link, &path)).await;
    let reply = reply.unwrap_or_else(|_| Err(io::ErrorKind::TimedOut.into()));
    let (head, body) = reply
        .map_err(|error| describe_error(error.into(), link.server()).to_string())?
        .into_parts();
    if !head.status.is_success() {
        let json: serde_json::Value = serde_json::from_slice(&body).unwrap_or_default();
        let status = || format!("{} answered HTTP {}.", link.server(), head.status.as_u16());
        return Err(json["error"].as_str().map_or_else(status, str::to_owned));
    }
    let problem = head.headers.get("arena-replay-problem").and_then(|value| value.to_str().ok());
    Ok(Response { body: body.into(), replay_problem: problem.map(str::to_owned) })
}

async fn request(link: &Link, path: &str) -> io::Result<hyper::Response<Bytes>> {
    let url = Url::parse(&format!("{}{path}", link.page())).map_err(other)?;
    let stream = TcpStream::connect(link.server()).await?;
    let stream = match url.scheme() {
        "https" => MaybeTlsStream::Rustls(tls().connect(server_name(&url)?, stream).await?),
        _ => MaybeTlsStream::Plain(stream),
    };
    let handshake = hyper::client::conn::http1::handshake(TokioIo::new(stream));
    let (mut sender, connection) = handshake.await.map_err(other)?;
    tokio::spawn(connection);
    let request = Request::get(&url[Position::BeforePath..])
        .header(header::HOST, &url[Position::BeforeHost..Position::AfterPort])
        .body(Empty::<Bytes>::new())
        .map_err(other)?;
    let (head, body) = sender.send_request(request).await.map_err(other)?.into_parts();
    let body = Limited::new(body, MAX_BODY_BYTES).collect().await.map_err(other)?;
    Ok(hyper::Response::from_parts(head, body.to_bytes()))
}

/// Trusts the same authorities as the websocket does.
fn tls() -> TlsConnector {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    #[expect(deprecated, reason = "the alternative to ring is a long C build")]
    let config = ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
    Arc::new(config).into()
}

fn server_name(url: &Url) -> io::Result<ServerName<'static>> {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    ServerName::try_from(host.to_owned()).map_err(other)
}

fn other(error: impl fmt::Display) -> io::Error {
    io::Error::other(error.to_string())
}
