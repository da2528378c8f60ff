//! The limits per address. They are asked when somebody connects, and never by a tick.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

use arena_protocol::Refusal;
use axum::http::header;
use axum::http::request::Parts;
use tracing::{debug, warn};

use super::forwarded::{Trust, is_forwarded};
use super::listener::Peer;
use crate::allowance::Allowance;
use crate::hub::{Gate, Pass};
use crate::settings::Settings;

const MINUTE: Duration = Duration::from_secs(60);
/// A browser opens up to six connections to load a page.
const PAGE_CONNECTIONS_PER_SOCKET: u32 = 6;

#[derive(Clone)]
pub(crate) struct Doorkeeper(Arc<Shared>);

struct Shared {
    trust: Trust,
    /// With 0, nothing is limited.
    max_connections: u32,
    /// The record of an address that has done nothing yet.
    blank: Record,
    ledger: Mutex<Ledger>,
    proxy_hint: Once,
    origin_hint: Once,
}

struct Ledger {
    records: HashMap<IpAddr, Record>,
    swept: Instant,
}

#[derive(Clone, Copy)]
struct Record {
    /// By [`Kind`].
    open: [u32; 2],
    new_rooms: Allowance,
    wrong_guesses: Allowance,
}

#[derive(Clone, Copy)]
enum Kind {
    /// A TCP connection, until it closes or becomes a websocket.
    Http,
    Socket,
}

/// One of an address's connections, counted until it is dropped.
pub(super) struct Ticket {
    keeper: Doorkeeper,
    address: IpAddr,
    kind: Kind,
}

impl Doorkeeper {
    pub fn new(settings: &Settings) -> Self {
        let now = Instant::now();
        let per_minute = |count| Allowance::new(count, MINUTE, count, now);
        Self(Arc::new(Shared {
            trust: Trust::new(settings),
            max_connections: settings.max_connections_per_address,
            blank: Record {
                open: [0; 2],
                new_rooms: per_minute(settings.new_rooms_per_minute),
                wrong_guesses: per_minute(settings.wrong_guesses_per_minute),
            },
            ledger: Mutex::new(Ledger { records: HashMap::new(), swept: now }),
            proxy_hint: Once::new(),
            origin_hint: Once::new(),
        }))
    }

    /// A proxy speaks for everybody, so its own connections are not limited.
    pub(super) fn admit_connection(&self, peer: IpAddr) -> Result<Ticket, Refusal> {
        let most = self.0.max_connections.saturating_mul(PAGE_CONNECTIONS_PER_SOCKET);
        self.ticket(peer, Kind::Http, if self.0.trust.is_proxy(peer) { 0 } else { most })
    }

    fn ticket(&self, address: IpAddr, kind: Kind, most: u32) -> Result<Ticket, Refusal> {
        let mut ledger = self.ledger();
        ledger.sweep(Instant::now());
        let record = ledger.records.entry(household(address)).or_insert(self.0.blank);
        let open = &mut record.open[kind as usize];
        if most != 0 && *open >= most {
            let text = format!("Your address has {most} connections here, which is the limit.");
            return Err(refusal("too_many_connections", text));
        }
        *open += 1;
        Ok(Ticket { keeper: self.clone(), address, kind })
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.0.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Gate for Doorkeeper {
    fn admit(&self, request: &Parts) -> Result<Box<dyn Pass>, Refusal> {
        let Shared { trust, max_connections, proxy_hint, origin_hint, .. } = &*self.0;
        let peer = request.extensions.get().map_or(Ipv6Addr::UNSPECIFIED.into(), |Peer(ip)| *ip);
        let headers = &request.headers;
        if is_forwarded(headers) && !trust.is_proxy(peer) {
            proxy_hint.call_once(|| {
                warn!(%peer, "ignoring X-Forwarded-For; if this is your proxy, add it to trustedProxies");
            });
        }
        if !trust.allows_origin(peer, headers) {
            let (origin, host) = (headers.get(header::ORIGIN), headers.get(header::HOST));
            origin_hint.call_once(|| {
                warn!(
                    ?origin,
                    ?host,
                    "refusing another site's page; if it is yours, set publicUrl"
                );
            });
            debug!(?origin, ?host, "refused an origin");
            let text = "This page is not the server's own. Its operator can set publicUrl.";
            return Err(refusal("origin", text));
        }
        Ok(Box::new(self.ticket(trust.client(peer, headers), Kind::Socket, *max_connections)?))
    }
}

impl Ledger {
    /// Forgets addresses that a blank record describes as well, so that memory stays flat.
    fn sweep(&mut self, now: Instant) {
        if now.duration_since(self.swept) >= MINUTE {
            self.swept = now;
            self.records.retain(|_, record| {
                let is_rested = record.new_rooms.is_full(now) && record.wrong_guesses.is_full(now);
                record.open != [0; 2] || !is_rested
            });
        }
    }
}

impl Ticket {
    fn allows(&self, ask: impl FnOnce(&mut Record, Instant) -> bool) -> bool {
        let mut ledger = self.keeper.ledger();
        let record = ledger.records.get_mut(&household(self.address));
        self.keeper.0.max_connections == 0 || record.is_none_or(|it| ask(it, Instant::now()))
    }
}

impl Pass for Ticket {
    fn address(&self) -> IpAddr {
        self.address
    }

    fn may_open_room(&self) -> Result<(), Refusal> {
        let text = "Your address has opened too many rooms: wait a minute.";
        let is_allowed = self.allows(|record, now| record.new_rooms.take(now));
        is_allowed.then_some(()).ok_or_else(|| refusal("too_many_rooms", text))
    }

    fn may_guess(&self) -> Result<(), Refusal> {
        let text = "Your address has tried too many wrong codes or passwords: wait a minute.";
        // Takes from a copy, since only a wrong guess costs.
        let is_allowed = self.allows(|record, now| { record.wrong_guesses }.take(now));
        is_allowed.then_some(()).ok_or_else(|| refusal("too_many_guesses", text))
    }

    fn guessed_wrong(&self) {
        self.allows(|record, now| record.wrong_guesses.take(now));
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        if let Some(record) = self.keeper.ledger().records.get_mut(&household(self.address)) {
            record.open[self.kind as usize] -= 1;
        }
    }
}

/// One IPv6 subscriber has a whole /64 to choose addresses from.
fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

fn refusal(reason: &str, text: impl Into<String>) -> Refusal {
    Refusal { reason: reason.to_owned(), text: text.into(), retry: false }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keeper(max_connections: u32) -> Doorkeeper {
        let mut settings = Settings::default();
        settings.max_connections_per_address = max_connections;
        (settings.new_rooms_per_minute, settings.wrong_guesses_per_minute) = (1, 1);
        Doorkeeper::new(&settings)
    }

    fn admit(keeper: &Doorkeeper, address: &str) -> Result<Box<dyn Pass>, Refusal> {
        let request = axum::http::Request::builder().extension(Peer(address.parse().unwrap()));
        keeper.admit(&request.body(()).unwrap().into_parts().0)
    }

    #[test]
    fn an_ipv6_network_counts_as_one_address_until_its_sockets_close() {
        let keeper = keeper(1);
        let first = admit(&keeper, "2001:db8::1").unwrap();
        assert_eq!(admit(&keeper, "2001:db8::2").err().unwrap().reason, "too_many_connections");
        assert!(admit(&keeper, "2001:db8:0:1::1").is_ok());
        drop(first);
        assert!(admit(&keeper, "2001:db8::2").is_ok());
    }

    #[test]
    fn rates_outlast_a_connection_and_zero_lifts_them() {
        for (max_connections, is_lifted) in [(64, false), (0, true)] {
            let keeper = keeper(max_connections);
            let pass = admit(&keeper, "192.0.2.1").unwrap();
            assert!(pass.may_guess().and(pass.may_guess()).and(pass.may_open_room()).is_ok());
            pass.guessed_wrong();
            drop(pass);
            let pass = admit(&keeper, "192.0.2.1").unwrap();
            assert_eq!([pass.may_guess().is_ok(), pass.may_open_room().is_ok()], [is_lifted; 2]);
        }
    }

    #[test]
    fn addresses_that_have_left_are_forgotten() {
        let keeper = keeper(64);
        let _stays = admit(&keeper, "192.0.2.1").unwrap();
        admit(&keeper, "192.0.2.2").unwrap().guessed_wrong();
        keeper.ledger().sweep(Instant::now() + 2 * MINUTE);
        assert_eq!(keeper.ledger().records.len(), 1);
    }
}
