//! Values with a format of their own: addresses, secrets, times and log filters.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use arena_sim::yaml::{Error, Node, same_name};
use ipnet::IpNet;
use serde::{Deserialize, Serialize, Serializer};
use tracing_subscriber::filter::{LevelFilter, Targets};
use url::Url;

use super::FORMAT_VERSION;
use super::readers::Reader;

const PRIVATE_NETWORKS: [&str; 6] =
    ["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "127.0.0.0/8", "fc00::/7", "::1/128"];
const MASK: &str = "********";

/// Text that is masked wherever it is printed.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Secret(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LogFormat {
    Text,
    Json,
}

impl Secret {
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(MASK)
    }
}

impl Serialize for Secret {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(MASK)
    }
}

/// Takes `IP:PORT`, `localhost:PORT`, and `:PORT` for every interface.
pub(crate) fn socket_address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim();
    let on = |ip: Ipv4Addr, port: &str| port.parse().map(|port: u16| (ip, port).into()).ok();
    let address = match text.rsplit_once(':') {
        Some(("", port)) => on(Ipv4Addr::UNSPECIFIED, port),
        Some((host, port)) if host.eq_ignore_ascii_case("localhost") => {
            on(Ipv4Addr::LOCALHOST, port)
        }
        _ => text.parse().ok(),
    };
    address.ok_or_else(|| {
        format!("expected an address and a port, such as 0.0.0.0:7777 or [::]:7777, found `{text}`")
    })
}

/// Takes a number with a unit, or several, as in `7d`, `90 minutes` or `1h 30m`.
pub(crate) fn duration(text: &str) -> Result<Duration, String> {
    // A capital M alone means months to the library, and minutes to many people.
    let is_ambiguous = text.split(|c: char| !c.is_alphabetic()).any(|unit| unit == "M");
    let parsed = humantime::parse_duration(&text.to_lowercase()).ok().filter(|_| !is_ambiguous);
    parsed.filter(|span| (1..=100 * 366 * 86_400).contains(&span.as_secs())).ok_or_else(|| {
        format!("expected a time from 1s to 100years, such as 30m, 12h or 7d, found `{text}`")
    })
}

/// A [`duration`], a word for one, or `off`.
pub(super) fn interval(node: &Node) -> Result<Option<Duration>, Error> {
    let text = match node.text()?.trim().to_lowercase().as_str() {
        "0" | "off" | "never" | "no" | "false" => return Ok(None),
        "hourly" | "hour" => "1h",
        "daily" | "day" => "1d",
        "weekly" | "week" => "7d",
        _ => node.text()?,
    };
    duration(text).map(Some).map_err(|message| node.error(message))
}

pub(super) fn as_duration<S: Serializer>(
    span: &Option<Duration>,
    to: S,
) -> Result<S::Ok, S::Error> {
    span.map(|span| humantime::format_duration(span).to_string()).serialize(to)
}

pub(super) fn format_version() -> Reader<u32> {
    Reader::new(
        serde_json::json!({ "enum": Vec::from_iter(1..=FORMAT_VERSION) }),
        |node| match node.integer(1..=u32::MAX)? {
            ..=FORMAT_VERSION => Ok(FORMAT_VERSION),
            newer => Err(node.error(format!(
                "this server reads settings up to version {FORMAT_VERSION}, not {newer}; upgrade it"
            ))),
        },
    )
}

pub(super) fn path(node: &Node) -> Result<PathBuf, Error> {
    let text = node.text()?;
    if text.contains(char::is_control) {
        let why = "in double quotes, `\\t` and `\\n` are a tab and a line break; use single quotes";
        return Err(node.error(format!("the path has a control character: {why}")));
    }
    let in_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    Ok(in_home.unwrap_or_else(|| text.into()))
}

pub(super) fn address(node: &Node) -> Result<SocketAddr, Error> {
    socket_address(node.text()?).map_err(|message| node.error(message))
}

pub(super) fn host_and_port(node: &Node) -> Result<String, Error> {
    let text = node.text()?.trim();
    let authority = text.parse::<axum::http::uri::Authority>().ok().filter(|_| !text.contains('@'));
    authority
        .filter(|it| it.port_u16().is_some() && !it.host().is_empty())
        .map(|it| it.to_string())
        .ok_or_else(|| {
            node.error(format!("expected a host and a port, such as 10.0.0.5:7777, found `{text}`"))
        })
}

/// No error about a secret repeats it.
fn secret(node: &Node, max_bytes: usize) -> Result<Secret, Error> {
    let text = node.text()?.trim_end_matches(['\r', '\n']);
    if text == MASK {
        return Err(node.error("this is the mask that check-config prints; put the secret here"));
    }
    if text.is_empty() || text.len() > max_bytes || text.contains(char::is_control) {
        return Err(node.error(format!("expected one line of at most {max_bytes} bytes")));
    }
    Ok(Secret(text.to_owned()))
}

pub(super) fn password(node: &Node) -> Result<Secret, Error> {
    secret(node, 256)
}

/// A secret that travels in an HTTP header.
pub(super) fn token(node: &Node) -> Result<Secret, Error> {
    let token = password(node)?;
    if !token.0.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(node.error("expected ASCII letters, digits and punctuation, without spaces"));
    }
    Ok(token)
}

pub(super) fn database_url(node: &Node) -> Result<Secret, Error> {
    let url = secret(node, 2048)?;
    postgres_config(&url).map(|_| url).ok_or_else(|| {
        node.error(
            "expected an address such as postgres://USER:PASSWORD@HOST/DATABASE, with any `@`, `/` \
             or `?` in the password percent-encoded, and no sslrootcert: SSL_CERT_FILE names that",
        )
    })
}

pub(super) fn postgres_config(url: &Secret) -> Option<tokio_postgres::Config> {
    // The library knows only `require`, under which this server verifies the certificate anyway.
    let url = url.0.trim().replace("sslmode=verify-full", "sslmode=require");
    let config: tokio_postgres::Config =
        url.replace("sslmode=verify-ca", "sslmode=require").parse().ok()?;
    (!config.get_hosts().is_empty()).then_some(config)
}

/// The members of a list, which a variable separates with commas. A name may have spaces.
pub(super) fn names(node: &Node) -> Result<Vec<String>, Error> {
    let mut names = Vec::new();
    for item in node.items() {
        item.check_verbatim()?;
        let parts = item.text()?.split([',', '\n']).map(str::trim).filter(|name| !name.is_empty());
        names.extend(parts.map(str::to_owned));
    }
    Ok(names)
}

pub(super) fn public_url(node: &Node) -> Result<String, Error> {
    let url = web_address(node, node.text()?)?;
    Ok(format!("{}/", url.as_str().trim_end_matches('/')))
}

pub(super) fn origins(node: &Node) -> Result<Vec<String>, Error> {
    let origin = |(item, word)| Ok(web_address(item, word)?.origin().ascii_serialization());
    words(node)?.into_iter().map(origin).collect()
}

pub(super) fn networks(node: &Node) -> Result<Vec<IpNet>, Error> {
    let mut networks = Vec::new();
    for (item, word) in words(node)? {
        let meant = if same_name(word, "private") { PRIVATE_NETWORKS.to_vec() } else { vec![word] };
        for word in meant {
            let network = word.parse().or_else(|_| word.parse::<IpAddr>().map(IpNet::from));
            networks.push(network.map_err(|_| {
                let wanted = "an IP address, a network such as 10.0.0.0/8, or `private`";
                item.error(format!("expected {wanted}, found `{word}`"))
            })?);
        }
    }
    Ok(networks)
}

/// A level, or a list such as `warn,arena_server::room=debug`.
pub(super) fn log_filter(node: &Node) -> Result<String, Error> {
    let filter = node.text()?.replace(' ', "").to_lowercase().replace("warning", "warn");
    // A lone word that is no level would be taken for a module, and silence every other.
    let is_sound = |part: &str| part.contains('=') || part.parse::<LevelFilter>().is_ok();
    if !filter.split(',').all(is_sound) || filter.parse::<Targets>().is_err() {
        let wanted = "off, error, warn, info, debug, trace or a list of `module=level`";
        return Err(node.error(format!("expected {wanted}, found `{filter}`")));
    }
    Ok(filter)
}

pub(super) fn as_strings<S: Serializer>(values: &[IpNet], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(values.iter().map(IpNet::to_string))
}

fn web_address(node: &Node, text: &str) -> Result<Url, Error> {
    let is_plain = |url: &Url| {
        matches!(url.scheme(), "http" | "https")
            && (url.username(), url.password()) == ("", None)
            && (url.query(), url.fragment()) == (None, None)
    };
    Url::parse(text).ok().filter(is_plain).ok_or_else(|| {
        node.error("expected an address such as https://arena.example.org, without `?`, `#` or `@`")
    })
}

/// The members of a list, which a variable separates with commas or spaces.
fn words(node: &Node) -> Result<Vec<(&Node, &str)>, Error> {
    let mut words = Vec::new();
    for item in node.items() {
        let parts = item.text()?.split([',', ' ']).filter(|word| !word.is_empty());
        words.extend(parts.map(|word| (item, word)));
    }
    Ok(words)
}
