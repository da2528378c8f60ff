//! One HTTP request on a connection of its own, to an admin address or to another shard.

use std::time::Duration;

use anyhow::Result;
use hyper::body::Incoming;
use hyper::client::conn::http1;
use hyper::{Request, Response, header};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::time::timeout;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// `address` is `HOST:PORT`. `answer_timeout` is for the response's headers, and not its body.
pub(crate) async fn send(
    address: &str,
    mut request: Request<String>,
    answer_timeout: Duration,
) -> Result<Response<Incoming>> {
    request.headers_mut().insert(header::HOST, address.parse()?);
    let stream = timeout(CONNECT_TIMEOUT, TcpStream::connect(address)).await??;
    let (mut sender, connection) = http1::handshake(TokioIo::new(stream)).await?;
    tokio::spawn(connection);
    Ok(timeout(answer_timeout, sender.send_request(request)).await??)
}
