//! Invite links and server addresses, as people paste them.

use arena_protocol::{Destination, Hello, PROTOCOL_VERSION, SeatId, Tick};
use url::Url;

/// The port of a server that is named without a scheme or a port.
const DEFAULT_PORT: u16 = 7777;
const CODE_LENGTH: usize = 7;
const SCHEMES: [(&str, &str); 4] =
    [("http://", "http"), ("ws://", "http"), ("https://", "https"), ("wss://", "https")];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The server's page, ending in a slash.
    base: Url,
    pub code: Option<String>,
    /// From a personal link, which claims a seat.
    pub token: Option<String>,
    pub watch: bool,
    pub(crate) replay: Option<ReplayTarget>,
    /// The query of a link to the hall of fame.
    pub(crate) scores: Option<String>,
}

/// A replay, and the moment and hero at which it opens.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReplayTarget {
    pub id: String,
    pub tick: Tick,
    pub seat: Option<SeatId>,
}

impl ReplayTarget {
    pub fn of(id: &str) -> Self {
        Self { id: id.to_owned(), ..Self::default() }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("That is neither an invite link nor an address such as localhost:7777 ({0}).")]
pub struct LinkError(String);

impl Link {
    /// Finds the link in `text`, whatever a chat app has put around or after it.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let (scheme, link) = find_link(text.trim())?;
        let (address, query) = link.split_once(['?', '#']).unwrap_or((link, ""));
        let base = server_page(scheme, address)?;
        // Some apps escape the `#` or the `&`.
        let query = query.replace("%23", "#").replace("&amp;", "&").replace(['#', '?'], "&");
        let value = |name: &str| {
            let mut pairs = url::form_urlencoded::parse(query.as_bytes());
            pairs.find(|(key, _)| leading_word(key) == name).map(|(_, value)| value)
        };
        let word = |name| value(name).map(|value| leading_word(&value).to_owned());
        Ok(Self {
            base,
            code: value("room").and_then(|code| room_code(&code, CODE_LENGTH)),
            token: word("token").filter(|token| !token.is_empty()),
            watch: value("watch").is_some(),
            replay: word("replay").filter(|id| !id.is_empty()).map(|id| ReplayTarget {
                id,
                tick: word("tick").and_then(|tick| tick.parse().ok()).unwrap_or_default(),
                seat: word("seat").and_then(|seat| seat.parse().ok()).map(SeatId),
            }),
            scores: value("scores").map(|_| query.trim_end_matches(is_punctuation).to_owned()),
        })
    }

    /// Reads a link, or a bare room code on this link's server.
    pub(crate) fn resolve(&self, text: &str) -> Result<Self, LinkError> {
        let is_link = text.trim_matches(is_punctuation).contains(['.', ':', '/']);
        match room_code(text, usize::MAX) {
            Some(code) if !is_link => Ok(self.with_code(Some(code))),
            _ => Self::parse(text),
        }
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
        let base = self.base.clone();
        Self { base, code, token: None, watch: false, replay: None, scores: None }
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

/// The web scheme, if one was written, and what follows it up to the link's end.
fn find_link(text: &str) -> Result<(Option<&'static str>, &str), LinkError> {
    let lower = text.to_ascii_lowercase();
    let starts = SCHEMES.iter().filter_map(|&(written, scheme)| {
        lower.find(written).map(|at| (at + written.len(), scheme))
    });
    let ends_link = |c: char| c.is_whitespace() || "<>|\"`".contains(c);
    if let Some((start, scheme)) = starts.min() {
        return Ok((Some(scheme), text[start..].split(ends_link).next().unwrap_or_default()));
    }
    if let Some((scheme, _)) = text.split_once("://") {
        return Err(LinkError(format!("{} is not http or https", scheme.escape_debug())));
    }
    let link = text.split(ends_link).find(|word| word.contains("room=")).unwrap_or(text);
    // A bracket opens an IPv6 address, and a colon is never first in a host.
    Ok((None, link.trim_start_matches(|c| is_punctuation(c) && c != '[' && c != ':')))
}

fn server_page(scheme: Option<&str>, address: &str) -> Result<Url, LinkError> {
    let closes_ipv6 = |c| c == ']' && address.contains('[');
    let address = address.trim_end_matches(|c| is_punctuation(c) && c != '/' && !closes_ipv6(c));
    let mut base = Url::parse(&format!("{}://{address}", scheme.unwrap_or("http")))
        .map_err(|error| LinkError(error.to_string()))?;
    let authority = address.split('/').next().unwrap_or_default();
    if scheme.is_none() && base.port().is_none() && !authority.ends_with(":80") {
        base.set_port(Some(DEFAULT_PORT)).map_err(|()| LinkError("it has no host".into()))?;
    }
    let path = base.path().trim_end_matches('/');
    let folder = path.strip_suffix("/index.html").or(path.strip_suffix("/ws")).unwrap_or(path);
    base.set_path(&format!("{folder}/"));
    Ok(base)
}

fn room_code(text: &str, max_length: usize) -> Option<String> {
    let code: String = text.chars().filter(char::is_ascii_alphanumeric).take(max_length).collect();
    (!code.is_empty()).then(|| code.to_ascii_uppercase())
}

fn leading_word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}

fn is_punctuation(c: char) -> bool {
    !c.is_alphanumeric()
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
            ("(a.example:8000/?room=abc).", "ws://a.example:8000/ws?room=ABC"),
            ("Join: a.example?room=abc now", "ws://a.example:7777/ws?room=ABC"),
            ("[::1]", "ws://[::1]:7777/ws"),
            ("[Arena](https://a.example/play).", "wss://a.example/play/ws"),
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
    fn pasted_links_read_as_they_do_in_the_browser() {
        let vectors = include_str!("../web/tests/vectors/links.json");
        let here = Link::localhost();
        for case in serde_json::from_str::<Vec<serde_json::Value>>(vectors).unwrap() {
            let link = here.resolve(case["text"].as_str().unwrap()).unwrap_or(here.clone());
            let server = Some(link.page()).filter(|&page| page != here.page());
            let expected = ["server", "room", "token"].map(|field| case[field].as_str());
            assert_eq!([server, link.code.as_deref(), link.token.as_deref()], expected, "{case}");
            assert_eq!(link.watch, case["watch"], "{case}");
        }
    }

    #[test]
    fn what_is_no_link_is_refused() {
        for link in ["", "ftp://a.example", "a.example:99999", "two words"] {
            assert!(Link::parse(link).is_err(), "{link}");
        }
    }
}
