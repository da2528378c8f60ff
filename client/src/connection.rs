//! The websocket to a server, and a plain sentence for each way in which it fails.

use std::io;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Bytes, Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::Link;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);
/// The default of 128 KiB is cleared before every read, and a frame is a few bytes.
const READ_BUFFER_BYTES: usize = 4096;
const MAX_FRAME_BYTES: usize = 8 << 20;

pub struct Connection(WebSocketStream<MaybeTlsStream<TcpStream>>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConnectionError {
    #[error("No Arena server answers at {server} ({cause}).")]
    Unreachable { server: String, cause: String },
    #[error("The certificate of {server} cannot be trusted ({cause}).")]
    Certificate { server: String, cause: String },
    #[error("{server} does not speak TLS as expected, so try its http:// link ({cause}).")]
    Tls { server: String, cause: String },
    #[error(
        "{server} answered HTTP {status} instead of opening a websocket: the link is wrong, or a \
         proxy drops the Upgrade header."
    )]
    NoWebsocket { server: String, status: u16 },
    #[error("The connection to the server was lost.")]
    Lost,
}

impl Connection {
    pub async fn open(link: &Link) -> Result<Self, ConnectionError> {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_message_size(Some(MAX_FRAME_BYTES));
        let disable_nagle = true;
        let connecting = connect_async_with_config(link.socket_url(), Some(config), disable_nagle);
        match timeout(CONNECT_TIMEOUT, connecting).await {
            Ok(Ok((socket, _))) => Ok(Self(socket)),
            Ok(Err(error)) => Err(describe_error(error, link.server())),
            Err(_) => Err(describe_error(Error::Io(io::ErrorKind::TimedOut.into()), link.server())),
        }
    }

    pub async fn send(&mut self, frame: Vec<u8>) -> Result<(), ConnectionError> {
        self.0.send(Message::binary(frame)).await.map_err(|_| ConnectionError::Lost)
    }

    /// The next frame. It is safe to cancel, and answers the server's websocket pings meanwhile.
    pub async fn recv(&mut self) -> Result<Bytes, ConnectionError> {
        loop {
            match self.0.next().await {
                Some(Ok(Message::Binary(frame))) => return Ok(frame),
                Some(Ok(Message::Close(_)) | Err(_)) | None => return Err(ConnectionError::Lost),
                Some(Ok(_)) => {}
            }
        }
    }

    /// Waits briefly for the server's close frame: closing with frames unread would reset the
    /// connection, and could lose what was last sent.
    pub async fn close(mut self) {
        let handshake = async {
            if self.0.close(None).await.is_ok() {
                while self.recv().await.is_ok() {}
            }
        };
        timeout(CLOSE_TIMEOUT, handshake).await.ok();
    }
}

pub(crate) fn describe_error(error: Error, server: String) -> ConnectionError {
    let error = match error {
        Error::Http(response) => {
            return ConnectionError::NoWebsocket { server, status: response.status().as_u16() };
        }
        Error::Io(error) => error,
        other => io::Error::other(other),
    };
    match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(cause)) => {
            use rustls::CertificateError::*;
            let cause = match cause {
                // The last two: its issuer only shares a name, such as localhost, with a known one.
                UnknownIssuer
                | BadSignature
                | UnsupportedSignatureAlgorithmForPublicKeyContext { .. } => {
                    "no known authority issued it".into()
                }
                other => other.to_string(),
            };
            ConnectionError::Certificate { server, cause }
        }
        Some(other) => ConnectionError::Tls { server, cause: other.to_string() },
        None => {
            let text = error.to_string().to_lowercase();
            let cause = text.split(" (os error").next().unwrap_or_default().to_owned();
            ConnectionError::Unreachable { server, cause }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use rustls::sign::{CertifiedKey, SingleCertAndKey};
    use rustls::{ServerConfig, ServerConnection};
    use tokio::net::TcpListener;

    use super::*;

    #[tokio::test]
    async fn small_frames_are_not_held_back_by_nagle() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let link = Link::parse(&listener.local_addr().unwrap().to_string()).unwrap();
        let accept =
            async { tokio_tungstenite::accept_async(listener.accept().await.unwrap().0).await };
        let (connection, _server) = tokio::join!(Connection::open(&link), accept);
        assert!(connection.unwrap().0.get_ref().get_ref().nodelay().unwrap());
    }

    #[tokio::test]
    async fn a_self_signed_certificate_is_refused_in_a_sentence() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let link = Link::parse(&format!("https://{}", listener.local_addr().unwrap())).unwrap();
        // The client gives up before any signature is checked, so the key can be anything: here,
        // an Ed25519 key of all zeros in PKCS #8.
        let key =
            [&b"\x30\x2e\x02\x01\0\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20"[..], &[0; 32]];
        let key = rustls::crypto::ring::sign::any_eddsa_type(&key.concat().into()).unwrap();
        let certificate = include_bytes!("self-signed.der").to_vec().into();
        let identity = SingleCertAndKey::from(CertifiedKey::new(vec![certificate], key));
        #[expect(deprecated, reason = "the alternative to ring is a long C build")]
        let config = ServerConfig::builder().with_no_client_auth();
        let config = Arc::new(config.with_cert_resolver(Arc::new(identity)));
        std::thread::spawn(move || {
            ServerConnection::new(config).unwrap().complete_io(&mut listener.accept().unwrap().0)
        });
        let error = Connection::open(&link).await.err().unwrap().to_string();
        assert!(error.ends_with("cannot be trusted (no known authority issued it)."), "{error}");
    }
}
