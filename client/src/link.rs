//! Invite links and server addresses, as people paste them.

use arena_protocol::{Destination, Hello, PROTOCOL_VERSION};
use url::Url;

/// The port of a server that is named without a scheme or a port.
const DEFAULT_PORT: u16 = 7777;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The server's page, ending in a slash.
    base: Url,
    pub code: Option<String>,
    /// From a personal link, which claims a seat.
    pub token: Option<String>,
    pub watch: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("That is neither an invite link nor an address such as localhost:7777 ({0}).")]
pub struct LinkError(String);

impl Link {
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let web_scheme = match scheme.to_lowercase().as_str() {
            "" | "http" | "ws" => "http",
            "https" | "wss" => "https",
            other => {
                return Err(LinkError(format!("{} is not http or https", other.escape_debug())));
            }
        };
        let mut base = Url::parse(&format!("{web_scheme}://{rest}"))
            .map_err(|error| LinkError(error.to_string()))?;
        let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
        if scheme.is_empty() && base.port().is_none() && !authority.ends_with(":80") {
            base.set_port(Some(DEFAULT_PORT)).map_err(|()| LinkError("it has no host".into()))?;
        }
        let query = |name| base.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value);
        let code = query("room").map(|code| code.trim().to_uppercase()).filter(|c| !c.is_empty());
        let watch = query("watch").is_some();
        let token = base.fragment().and_then(|part| part.strip_prefix("token=")).map(str::to_owned);
        let path = base.path().trim_end_matches('/');
        let folder = path.strip_suffix("/index.html").or(path.strip_suffix("/ws")).unwrap_or(path);
        base.set_path(&format!("{folder}/"));
        base.set_query(None);
        base.set_fragment(None);
        Ok(Self { base, code, token, watch })
    }

    /// Joins the link's room, or opens one if it names none.
    pub fn hello(&self, name: &str) -> Hello {
        Hello {
            version: PROTOCOL_VERSION,
            name: name.to_owned(),
            destination: self.code.clone().map_or(Destination::NewRoom, Destination::Room),
            token: self.token.clone(),
            password: None,
            spectate: self.watch,
        }
    }

    /// A plain link to the same server.
    pub fn with_code(&self, code: Option<String>) -> Self {
        Self { base: self.base.clone(), code, token: None, watch: false }
    }

    pub(crate) fn localhost() -> Self {
        Self::parse("localhost").expect("a bare host is a link")
    }

    /// The server's page, without a room.
    pub fn page(&self) -> &str {
        self.base.as_str()
    }

    /// The host and port, for messages.
    pub(crate) fn server(&self) -> String {
        let port = self.base.port_or_known_default().unwrap_or_default();
        format!("{}:{port}", self.base.host_str().unwrap_or_default())
    }

    /// It names the room, so that a proxy can route to the shard that has it.
    pub(crate) fn socket_url(&self) -> String {
        let mut url = self.base.clone();
        url.set_path(&format!("{}ws", self.base.path()));
        if let Some(code) = &self.code {
            url.query_pairs_mut().append_pair("room", code);
        }
        url.as_str().replacen("http", "ws", 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_link_finds_its_socket() {
        for (link, socket) in [
            ("localhost:8000", "ws://localhost:8000/ws"),
            ("localhost", "ws://localhost:7777/ws"),
            ("localhost:80", "ws://localhost/ws"),
            ("[::1]:7777/?room=abc", "ws://[::1]:7777/ws?room=ABC"),
            (" http://a.example/?room=ABC\n", "ws://a.example/ws?room=ABC"),
            (
                "HTTPS://a.example:8443/games/arena?room=ABC",
                "wss://a.example:8443/games/arena/ws?room=ABC",
            ),
            ("https://a.example/arena/index.html?room=", "wss://a.example/arena/ws"),
            ("ws://a.example:7777/ws", "ws://a.example:7777/ws"),
        ] {
            assert_eq!(Link::parse(link).unwrap().socket_url(), socket);
        }
    }

    #[test]
    fn personal_and_spectator_links_shape_the_hello() {
        let hello = Link::parse("http://a.example/?room=ABC&watch#token=s3").unwrap().hello("Al");
        assert_eq!(hello.destination, Destination::Room("ABC".into()));
        assert_eq!((hello.token.as_deref(), hello.spectate), (Some("s3"), true));
    }

    #[test]
    fn what_is_no_link_is_refused() {
        for link in ["", "ftp://a.example", "a.example:99999", "two words"] {
            assert!(Link::parse(link).is_err(), "{link}");
        }
    }
}
