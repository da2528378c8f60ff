//! The HTTP client with which operator commands reach a running server's admin address.

use std::future::poll_fn;
use std::io::{self, Read};
use std::net::SocketAddr;
use std::pin::Pin;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use bytes::Bytes;
use hyper::body::{Body, Incoming};
use hyper::{Method, Request, StatusCode, header};
use serde_json::Value;
use tokio::runtime::Runtime;

use crate::http::admin::stored_token;
use crate::http::client;
use crate::serve::reachable;
use crate::settings::Settings;

/// A POST has none, since it may take as long as a fight or a backup.
const GET_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_ERROR_BYTES: u64 = 1 << 14;

pub(super) struct AdminClient {
    address: SocketAddr,
    token: Option<String>,
    runtime: Runtime,
}

/// A response's body as a blocking reader.
pub(super) struct BodyReader<'a> {
    body: Incoming,
    chunk: Bytes,
    runtime: &'a Runtime,
}

impl AdminClient {
    pub fn new(settings: &Settings) -> Result<Self> {
        let token = settings.admin_token.as_ref().map(|token| token.reveal().to_owned());
        let token = token.or_else(|| stored_token(settings.data_dir.as_deref()?));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        Ok(Self { address: reachable(settings.admin_bind), token, runtime })
    }

    pub fn get(&self, path: &str) -> Result<String> {
        Ok(io::read_to_string(self.request(Method::GET, path, String::new())?)?)
    }

    pub fn post(&self, path: &str, body: &Value) -> Result<String> {
        Ok(io::read_to_string(self.request(Method::POST, path, body.to_string())?)?)
    }

    pub fn download(&self, path: &str) -> Result<BodyReader<'_>> {
        self.request(Method::POST, path, String::new())
    }

    fn request(&self, method: Method, path: &str, body: String) -> Result<BodyReader<'_>> {
        let address = self.address;
        let limit = if method == Method::GET { GET_TIMEOUT } else { Duration::MAX };
        let mut request = Request::builder()
            .method(method)
            .uri(path)
            .header(header::CONTENT_TYPE, "application/json");
        if let Some(token) = &self.token {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let response =
            self.runtime.block_on(client::send(&address.to_string(), request.body(body)?, limit));
        let (head, body) = response
            .with_context(|| {
                format!(
                    "no server answers at the admin address {address}; if one is running, pass \
                     the same --admin-bind or --config as it has"
                )
            })?
            .into_parts();
        let body = BodyReader { body, chunk: Bytes::new(), runtime: &self.runtime };
        match head.status {
            StatusCode::OK => Ok(body),
            StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED => bail!(
                "{address} is not the admin address of an Arena server, or that server is too old \
                 for this command"
            ),
            _ => bail!("{}", io::read_to_string(body.take(MAX_ERROR_BYTES))?.trim_end()),
        }
    }
}

impl Read for BodyReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.chunk.is_empty() {
            let next = poll_fn(|context| Pin::new(&mut self.body).poll_frame(context));
            let Some(frame) = self.runtime.block_on(next) else { return Ok(0) };
            self.chunk = frame.map_err(io::Error::other)?.into_data().unwrap_or_default();
        }
        let count = buffer.len().min(self.chunk.len());
        buffer[..count].copy_from_slice(&self.chunk.split_to(count));
        Ok(count)
    }
}
