//! Readers for each kind of value. They serve the file and the variables alike.

use std::fmt::{self, Display};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use arena_sim::yaml::{Error, Names, Node, find_name, same_name};
use ipnet::IpNet;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};
use tracing_subscriber::filter::{LevelFilter, Targets};
use url::Url;

use super::FORMAT_VERSION;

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

pub(super) fn whole<T>(range: RangeInclusive<T>) -> impl FnOnce(&Node) -> Result<T, Error>
where
    T: TryFrom<i128> + PartialOrd + Display,
{
    |node| node.integer(range)
}

pub(super) fn optional<T>(
    read: impl FnOnce(&Node) -> Result<T, Error>,
) -> impl FnOnce(&Node) -> Result<Option<T>, Error> {
    |node| read(node).map(Some)
}

/// One line, whose length is counted in characters. The line breaks of a YAML block become spaces.
pub(super) fn text(length: RangeInclusive<usize>) -> impl FnOnce(&Node) -> Result<String, Error> {
    move |node| {
        let words = node.text()?.split(|c: char| c.is_control()).filter(|word| !word.is_empty());
        let text = words.collect::<Vec<_>>().join(" ").trim().to_owned();
        let (found, least, most) = (text.chars().count(), length.start(), length.end());
        if !length.contains(&found) {
            return Err(node.error(format!("expected {least} to {most} characters, found {found}")));
        }
        Ok(text)
    }
}

pub(super) fn choice(
    noun: &str,
    known: &[&'static str],
) -> impl FnOnce(&Node) -> Result<&'static str, Error> {
    move |node| match find_name(noun, node.text()?, known) {
        Ok(index) => Ok(known[index]),
        Err(message) => Err(node.error(message)),
    }
}

pub(super) fn named<T: DeserializeOwned>(node: &Node) -> Result<T, Error> {
    node.read(&Names::default())
}

pub(super) fn format_version(node: &Node) -> Result<u32, Error> {
    match node.integer(1..=u32::MAX)? {
        ..=FORMAT_VERSION => Ok(FORMAT_VERSION),
        newer => Err(node.error(format!(
            "this server reads settings up to version {FORMAT_VERSION}, not {newer}; upgrade it"
        ))),
    }
}

pub(super) fn path(node: &Node) -> Result<PathBuf, Error> {
    let text = node.text()?;
    let in_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    Ok(in_home.unwrap_or_else(|| text.into()))
}

pub(super) fn address(node: &Node) -> Result<SocketAddr, Error> {
    socket_address(node.text()?).map_err(|message| node.error(message))
}

/// No error here repeats the value.
pub(super) fn secret(node: &Node) -> Result<Option<Secret>, Error> {
    let text = node.text()?.trim_end_matches(['\r', '\n']);
    if text == MASK {
        return Err(node.error("this is the mask that check-config prints; put the secret here"));
    }
    if text.len() > 256 || text.contains(char::is_control) {
        return Err(node.error("expected one line of at most 256 bytes"));
    }
    Ok(Some(Secret(text.to_owned())))
}

/// A secret that travels in an HTTP header.
pub(super) fn token(node: &Node) -> Result<Option<Secret>, Error> {
    match secret(node)? {
        Some(token) if !token.0.bytes().all(|byte| byte.is_ascii_graphic()) => {
            Err(node.error("expected ASCII letters, digits and punctuation, without spaces"))
        }
        token => Ok(token),
    }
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
