//! The operator's end of the admin address. It speaks HTTP/1.0, in which a body is simply all that
//! follows the headers.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde_json::Value;

use crate::http::admin::stored_token;
use crate::serve::reachable;
use crate::settings::Settings;

/// For connecting, and for questions. An order may take as long as a fight or a backup does.
const PATIENCE: Duration = Duration::from_secs(10);

pub(crate) struct AdminClient {
    address: SocketAddr,
    token: Option<String>,
}

impl AdminClient {
    pub fn new(settings: &Settings) -> Self {
        let token = settings.admin_token.as_ref().map(|token| token.reveal().to_owned());
        let token = token.or_else(|| stored_token(settings.data_dir.as_deref()?));
        Self { address: reachable(settings.admin_bind), token }
    }

    pub fn get(&self, path: &str) -> Result<String> {
        Ok(std::io::read_to_string(self.send("GET", path, "", Some(PATIENCE))?)?)
    }

    pub fn post(&self, path: &str, body: &Value) -> Result<String> {
        Ok(std::io::read_to_string(self.send("POST", path, &body.to_string(), None)?)?)
    }

    pub fn download(&self, path: &str) -> Result<impl Read + use<>> {
        self.send("POST", path, "", None)
    }

    fn send(
        &self,
        method: &str,
        path: &str,
        body: &str,
        patience: Option<Duration>,
    ) -> Result<BufReader<TcpStream>> {
        let address = self.address;
        let silent = || {
            format!(
                "no server answers at the admin address {address}; if one is running, pass the \
                 same --admin-bind or --config as it has"
            )
        };
        let mut request = format!("{method} {path} HTTP/1.0\r\nHost: {address}\r\n");
        if let Some(token) = &self.token {
            request += &format!("Authorization: Bearer {token}\r\n");
        }
        let length = body.len();
        request += &format!("Content-Type: application/json\r\nContent-Length: {length}\r\n\r\n");

        let mut stream = TcpStream::connect_timeout(&address, PATIENCE).with_context(silent)?;
        stream.set_read_timeout(patience)?;
        stream.write_all((request + body).as_bytes()).with_context(silent)?;
        let mut response = BufReader::new(stream);
        let head = response.by_ref().take(1 << 16).lines();
        let head = head.take_while(|line| !matches!(line.as_deref(), Ok("")));
        let head = head.collect::<Result<Vec<_>, _>>().with_context(silent)?;
        let status = head.first().filter(|line| line.starts_with("HTTP/"));
        match status.and_then(|line| line.split(' ').nth(1)).with_context(silent)? {
            "200" => Ok(response),
            "404" => bail!("{address} is not the admin address of an Arena server"),
            _ => bail!("{}", std::io::read_to_string(response.take(1 << 12))?.trim_end()),
        }
    }
}
