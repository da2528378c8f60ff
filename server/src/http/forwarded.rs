//! Who a request is from and which page made it, given that only some proxies are believed.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Once};

use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, header};
use ipnet::IpNet;
use tracing::{debug, warn};
use url::Url;

use super::site::list;
use crate::refusals::Refuse;
use crate::settings::Settings;

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");
const FORWARDED_HOST: HeaderName = HeaderName::from_static("x-forwarded-host");
const FORWARDED_PROTO: HeaderName = HeaderName::from_static("x-forwarded-proto");

static PROXY_HINT: Once = Once::new();
static ORIGIN_HINT: Once = Once::new();

/// The other end of the TCP connection; an extension of every request to the public port.
#[derive(Clone)]
pub(super) struct Peer {
    pub address: IpAddr,
    pub trust: Arc<Trust>,
}

/// The address that limits apply to. Refuses a request that another site's page made.
pub(super) fn client_address(request: &Parts) -> Result<IpAddr, Refuse> {
    let Some(Peer { address: peer, trust }) = request.extensions.get() else {
        return Ok(Ipv6Addr::UNSPECIFIED.into());
    };
    let headers = &request.headers;
    if headers.contains_key(FORWARDED_FOR) && !trust.is_proxy(*peer) {
        PROXY_HINT.call_once(|| {
            warn!(%peer, "ignoring X-Forwarded-For; if this is your proxy, add it to trustedProxies");
        });
    }
    if !trust.allows_origin(*peer, headers) {
        let (origin, host) = (headers.get(header::ORIGIN), headers.get(header::HOST));
        ORIGIN_HINT.call_once(|| {
            warn!(?origin, ?host, "refusing another site's page; if it is yours, set publicUrl");
        });
        debug!(?origin, ?host, "refused an origin");
        return Err(Refuse::Origin);
    }
    Ok(trust.client(*peer, headers))
}

/// The origin under which the visitor sees this server, as far as the request tells.
pub(super) fn site_url(request: &Parts) -> Option<String> {
    let peer = request.extensions.get::<Peer>();
    let is_proxied = peer.is_some_and(|peer| peer.trust.is_proxy(peer.address));
    let forwarded = |name| list(&request.headers, name).next().filter(|_| is_proxied);
    let scheme = forwarded(FORWARDED_PROTO).filter(|it| *it == "https").unwrap_or("http");
    let host = forwarded(FORWARDED_HOST).or_else(|| list(&request.headers, header::HOST).next())?;
    Some(Url::parse(&format!("{scheme}://{host}")).ok()?.origin().ascii_serialization())
}

/// The proxies and the origins that the operator has named.
pub(crate) struct Trust {
    proxies: Vec<IpNet>,
    origins: Vec<String>,
}

impl Trust {
    pub fn new(settings: &Settings) -> Self {
        let public = settings.public_url.as_deref().and_then(|url| Url::parse(url).ok());
        let mut origins = settings.allowed_origins.clone();
        origins.extend(public.map(|url| url.origin().ascii_serialization()));
        Self { proxies: settings.trusted_proxies.clone(), origins }
    }

    pub fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|network| network.contains(&address))
    }

    /// Each proxy appends whom it heard from. So the client is the last address that is no proxy of
    /// ours, and all before it is the client's own invention.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let mut hops = list(headers, FORWARDED_FOR).rev();
        let mut client = peer;
        while self.is_proxy(client)
            && let Some(hop) = hops.next().and_then(parse_hop)
        {
            client = hop;
        }
        client
    }

    /// Whether the request is from no web page at all, or from one of this server's own.
    pub fn allows_origin(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let Some(origin) = origin.to_str().ok().and_then(|text| Url::parse(text).ok()) else {
            return false;
        };
        let (Some(name), Some(port)) = (origin.host_str(), origin.port_or_known_default()) else {
            return false;
        };
        let with_port = format!("{name}:{port}");
        let forwarded = list(headers, FORWARDED_HOST).filter(|_| self.is_proxy(peer));
        // A host without a port stands for any, since nginx's `$host` drops it.
        let is_same =
            |host: &str| [name, &with_port].iter().any(|it| it.eq_ignore_ascii_case(host));
        list(headers, header::HOST).chain(forwarded).any(is_same)
            || self.origins.contains(&origin.origin().ascii_serialization())
    }
}

fn parse_hop(text: &str) -> Option<IpAddr> {
    let address = text.parse().or_else(|_| text.parse().map(|address: SocketAddr| address.ip()));
    address.ok().map(|address| address.to_canonical())
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROXY: [u8; 4] = [10, 0, 0, 1];
    const STRANGER: [u8; 4] = [192, 0, 2, 9];

    fn trust() -> Trust {
        let mut settings = Settings::default();
        settings.trusted_proxies = vec!["10.0.0.0/8".parse().unwrap()];
        settings.public_url = Some("https://public.example.org:8443/arena/".into());
        Trust::new(&settings)
    }

    fn headers(pairs: &[(&str, &str)]) -> HeaderMap {
        let value = |text: &str| header::HeaderValue::from_bytes(text.as_bytes()).unwrap();
        pairs.iter().map(|(name, text)| (name.parse().unwrap(), value(text))).collect()
    }

    #[test]
    fn forwarded_addresses_count_only_from_trusted_proxies() {
        let cases = [
            (STRANGER, "198.51.100.1", "192.0.2.9"),
            (PROXY, "198.51.100.1", "198.51.100.1"),
            (PROXY, "203.0.113.5, 198.51.100.1, 10.0.0.2", "198.51.100.1"),
            (PROXY, "ünknown, 198.51.100.1:4000", "198.51.100.1"),
            (PROXY, "[2001:db8::1]:4000", "2001:db8::1"),
            (PROXY, "198.51.100.1, unknown", "10.0.0.1"),
        ];
        for (peer, chain, client) in cases {
            let found = trust().client(peer.into(), &headers(&[("x-forwarded-for", chain)]));
            assert_eq!(found.to_string(), client, "{chain}");
        }
    }

    #[test]
    fn only_the_servers_own_pages_may_connect() {
        let cases = [
            ("http://lan:7777", "LAN:7777", STRANGER, true),
            ("http://[::1]:7777", "[::1]:7777", STRANGER, true),
            ("https://example.org:8443", "example.org", PROXY, true),
            ("https://public.example.org:8443", "127.0.0.1:7777", STRANGER, true),
            ("https://forwarded.example.org", "127.0.0.1:7777", PROXY, true),
            ("https://forwarded.example.org", "127.0.0.1:7777", STRANGER, false),
            ("http://lan:8080", "lan:7777", STRANGER, false),
            ("https://example.org.example.net", "example.org", PROXY, false),
            ("null", "lan:7777", STRANGER, false),
        ];
        for (origin, host, peer, is_allowed) in cases {
            let forwarded = ("x-forwarded-host", "forwarded.example.org");
            let headers = headers(&[("origin", origin), ("host", host), forwarded]);
            assert_eq!(trust().allows_origin(peer.into(), &headers), is_allowed, "{origin}");
        }
        assert!(trust().allows_origin(STRANGER.into(), &HeaderMap::new()));
    }
}
