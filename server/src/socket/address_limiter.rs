//! The limits per address. They are asked when somebody connects, and never by a tick.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use arena_protocol::Refusal;

use crate::rate_limiter::RateLimiter;
use crate::settings::Limits;

const MINUTE: Duration = Duration::from_secs(60);
/// A browser opens up to six connections to load a page.
const PAGE_CONNECTIONS_PER_SOCKET: u32 = 6;

#[derive(Clone)]
pub(crate) struct AddressLimiter(Arc<Shared>);

struct Shared {
    /// With 0, nothing is limited.
    max_connections: u32,
    /// The record of an address that has done nothing yet.
    blank: Record,
    addresses: Mutex<Addresses>,
}

struct Addresses {
    records: HashMap<IpAddr, Record>,
    swept: Instant,
}

#[derive(Clone, Copy)]
struct Record {
    /// By [`Kind`].
    open: [u32; 2],
    new_rooms: RateLimiter,
    wrong_guesses: RateLimiter,
}

#[derive(Clone, Copy)]
enum Kind {
    /// A TCP connection, until it closes or becomes a websocket.
    Http,
    Socket,
}

/// One of an address's connections, counted until it is dropped.
pub(crate) struct Permit {
    limiter: AddressLimiter,
    address: IpAddr,
    kind: Kind,
}

impl AddressLimiter {
    pub fn new(limits: &Limits) -> Self {
        let now = Instant::now();
        let per_minute = |count| RateLimiter::new(count, MINUTE, count, now);
        Self(Arc::new(Shared {
            max_connections: limits.max_connections_per_address,
            blank: Record {
                open: [0; 2],
                new_rooms: per_minute(limits.new_rooms_per_minute),
                wrong_guesses: per_minute(limits.wrong_guesses_per_minute),
            },
            addresses: Mutex::new(Addresses { records: HashMap::new(), swept: now }),
        }))
    }

    pub fn admit_connection(&self, peer: IpAddr) -> Result<Permit, Refusal> {
        let most = self.0.max_connections.saturating_mul(PAGE_CONNECTIONS_PER_SOCKET);
        self.permit(peer, Kind::Http, most)
    }

    /// Asked for every websocket and every look-up of a room code.
    pub fn admit_socket(&self, address: IpAddr) -> Result<Permit, Refusal> {
        self.permit(address, Kind::Socket, self.0.max_connections)
    }

    fn permit(&self, address: IpAddr, kind: Kind, most: u32) -> Result<Permit, Refusal> {
        let mut addresses = self.addresses();
        addresses.sweep(Instant::now());
        let record = addresses.records.entry(address_bucket(address)).or_insert(self.0.blank);
        let open = &mut record.open[kind as usize];
        if most != 0 && *open >= most {
            let text = format!("Your address has {most} connections here, which is the limit.");
            return Err(refusal("too_many_connections", text));
        }
        *open += 1;
        Ok(Permit { limiter: self.clone(), address, kind })
    }

    fn addresses(&self) -> MutexGuard<'_, Addresses> {
        self.0.addresses.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Addresses {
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

impl Permit {
    fn allows(&self, ask: impl FnOnce(&mut Record, Instant) -> bool) -> bool {
        let mut addresses = self.limiter.addresses();
        let record = addresses.records.get_mut(&address_bucket(self.address));
        self.limiter.0.max_connections == 0 || record.is_none_or(|it| ask(it, Instant::now()))
    }

    pub fn address(&self) -> IpAddr {
        self.address
    }

    pub fn may_open_room(&self) -> Result<(), Refusal> {
        let text = "Your address has opened too many rooms: wait a minute.";
        let is_allowed = self.allows(|record, now| record.new_rooms.take(now));
        is_allowed.then_some(()).ok_or_else(|| refusal("too_many_rooms", text))
    }

    pub fn may_guess(&self) -> Result<(), Refusal> {
        let text = "Your address has tried too many wrong codes or passwords: wait a minute.";
        // Takes from a copy, since only a wrong guess costs.
        let is_allowed = self.allows(|record, now| { record.wrong_guesses }.take(now));
        is_allowed.then_some(()).ok_or_else(|| refusal("too_many_guesses", text))
    }

    pub fn guessed_wrong(&self) {
        self.allows(|record, now| record.wrong_guesses.take(now));
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        if let Some(record) =
            self.limiter.addresses().records.get_mut(&address_bucket(self.address))
        {
            record.open[self.kind as usize] -= 1;
        }
    }
}

/// One IPv6 subscriber has a whole /64 to choose addresses from.
pub(crate) fn address_bucket(address: IpAddr) -> IpAddr {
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

    fn limiter(max_connections_per_address: u32) -> AddressLimiter {
        AddressLimiter::new(&Limits {
            max_connections_per_address,
            new_rooms_per_minute: 1,
            wrong_guesses_per_minute: 1,
            ..Limits::default()
        })
    }

    fn admit(limiter: &AddressLimiter, address: &str) -> Result<Permit, Refusal> {
        limiter.admit_socket(address.parse().unwrap())
    }

    #[test]
    fn an_ipv6_network_counts_as_one_address_until_its_sockets_close() {
        let limiter = limiter(1);
        let first = admit(&limiter, "2001:db8::1").unwrap();
        assert_eq!(admit(&limiter, "2001:db8::2").err().unwrap().reason, "too_many_connections");
        assert!(admit(&limiter, "2001:db8:0:1::1").is_ok());
        drop(first);
        assert!(admit(&limiter, "2001:db8::2").is_ok());
    }

    #[test]
    fn rates_outlast_a_connection_and_zero_lifts_them() {
        for (max_connections, is_lifted) in [(64, false), (0, true)] {
            let limiter = limiter(max_connections);
            let permit = admit(&limiter, "192.0.2.1").unwrap();
            assert!(permit.may_guess().and(permit.may_guess()).and(permit.may_open_room()).is_ok());
            permit.guessed_wrong();
            drop(permit);
            let permit = admit(&limiter, "192.0.2.1").unwrap();
            assert_eq!(
                [permit.may_guess().is_ok(), permit.may_open_room().is_ok()],
                [is_lifted; 2]
            );
        }
    }

    #[test]
    fn addresses_that_have_left_are_forgotten() {
        let limiter = limiter(64);
        let _stays = admit(&limiter, "192.0.2.1").unwrap();
        admit(&limiter, "192.0.2.2").unwrap().guessed_wrong();
        limiter.addresses().sweep(Instant::now() + 2 * MINUTE);
        assert_eq!(limiter.addresses().records.len(), 1);
    }
}
