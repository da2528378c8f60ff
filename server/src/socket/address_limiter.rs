//! The bans and the limits per address. They are asked when somebody connects, and never by a tick.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use ipnet::IpNet;

use crate::rate_limiter::{AddressRates, RateLimiter, address_bucket};
use crate::refusals::Refuse;
use crate::room::Now;
use crate::settings::Limits;

const SWEEP_INTERVAL: Duration = Duration::from_secs(60);
/// A browser opens up to six connections to load a page.
const PAGE_CONNECTIONS_PER_SOCKET: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ban {
    pub network: IpNet,
    /// In Unix seconds.
    pub until: Option<u64>,
}

#[derive(Clone)]
pub(crate) struct AddressLimiter(Arc<Mutex<Addresses>>);

struct Addresses {
    limits: Limits,
    bans: Vec<Ban>,
    records: HashMap<IpNet, Record>,
    swept: Instant,
}

struct Record {
    /// By [`Kind`].
    open: [u32; 2],
    rates: Rates,
}

struct Rates {
    new_rooms: RateLimiter,
    wrong_guesses: RateLimiter,
    joins: RateLimiter,
    in_rooms: AddressRates,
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
        let (bans, records, swept) = (Vec::new(), HashMap::new(), Instant::now());
        Self(Arc::new(Mutex::new(Addresses { limits: *limits, bans, records, swept })))
    }

    /// If they differ, every address starts afresh under the new limits.
    pub fn set_limits(&self, limits: &Limits) {
        let mut addresses = self.addresses();
        if std::mem::replace(&mut addresses.limits, *limits) != *limits {
            addresses.records.values_mut().for_each(|record| record.rates = Rates::new(limits));
        }
    }

    pub fn set_bans(&self, bans: Vec<Ban>) {
        self.addresses().bans = bans;
    }

    /// The refusal for an address that is banned now.
    pub fn ban_on(&self, address: IpAddr) -> Option<Refuse> {
        let (addresses, now) = (self.addresses(), Now::read().unix_seconds);
        let bans = addresses.bans.iter().filter(|ban| ban.network.contains(&address));
        let longest = bans.max_by_key(|ban| ban.until.unwrap_or(u64::MAX))?;
        longest.until.is_none_or(|until| now < until).then_some(Refuse::Banned(longest.until))
    }

    pub fn admit_connection(&self, peer: IpAddr) -> Result<Permit, Refuse> {
        self.permit(peer, Kind::Http, PAGE_CONNECTIONS_PER_SOCKET)
    }

    /// Asked for every websocket and every look-up of a room code.
    pub fn admit_socket(&self, address: IpAddr) -> Result<Permit, Refuse> {
        self.ban_on(address).map_or_else(|| self.permit(address, Kind::Socket, 1), Err)
    }

    fn permit(&self, address: IpAddr, kind: Kind, per_socket: u32) -> Result<Permit, Refuse> {
        let mut addresses = self.addresses();
        addresses.sweep(Instant::now());
        let Addresses { limits, records, .. } = &mut *addresses;
        let most = limits.max_connections_per_address.saturating_mul(per_socket);
        let blank = || Record { open: [0; 2], rates: Rates::new(limits) };
        let record = records.entry(address_bucket(address)).or_insert_with(blank);
        let open = &mut record.open[kind as usize];
        if most != 0 && *open >= most {
            return Err(Refuse::TooManyConnections(most));
        }
        *open += 1;
        Ok(Permit { limiter: self.clone(), address, kind })
    }

    fn addresses(&self) -> MutexGuard<'_, Addresses> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Addresses {
    /// Forgets addresses that a blank record describes as well, so that memory stays flat.
    fn sweep(&mut self, now: Instant) {
        if now.duration_since(self.swept) >= SWEEP_INTERVAL {
            self.swept = now;
            self.records.retain(|_, record| record.open != [0; 2] || !record.rates.are_full(now));
        }
    }
}

impl Rates {
    fn new(limits: &Limits) -> Self {
        let now = Instant::now();
        Self {
            new_rooms: RateLimiter::per_minute(limits.new_rooms_per_minute, now),
            wrong_guesses: RateLimiter::per_minute(limits.wrong_guesses_per_minute, now),
            joins: RateLimiter::per_minute(limits.joins_per_minute, now),
            in_rooms: AddressRates::new(limits.starts_per_minute, now),
        }
    }

    fn are_full(&self, now: Instant) -> bool {
        let AddressRates { starts, commands } = &self.in_rooms;
        let all =
            [self.new_rooms, self.wrong_guesses, self.joins, *starts.lock(), *commands.lock()];
        all.iter().all(|limiter| limiter.is_full(now))
    }
}

impl Permit {
    pub fn address(&self) -> IpAddr {
        self.address
    }

    pub fn may_join(&self) -> Result<(), Refuse> {
        self.check(|rates, now| rates.joins.take(now), Refuse::TooManyJoins)
    }

    pub fn may_open_room(&self) -> Result<(), Refuse> {
        self.check(|rates, now| rates.new_rooms.take(now), Refuse::TooManyRooms)
    }

    /// Whether a room code or a password may be tried.
    pub fn may_guess(&self) -> Result<(), Refuse> {
        // Takes from a copy, since only a wrong guess costs.
        self.check(|rates, now| { rates.wrong_guesses }.take(now), Refuse::TooManyGuesses)
    }

    pub fn guessed_wrong(&self) {
        self.with_rates(|rates| rates.wrong_guesses.take(Instant::now()));
    }

    pub fn rates_in_rooms(&self) -> Option<AddressRates> {
        self.with_rates(|rates| rates.in_rooms.clone())
    }

    fn check(
        &self,
        allows: impl FnOnce(&mut Rates, Instant) -> bool,
        otherwise: Refuse,
    ) -> Result<(), Refuse> {
        match self.with_rates(|rates| allows(rates, Instant::now())) {
            Some(false) => Err(otherwise),
            _ => Ok(()),
        }
    }

    /// Gives nothing while the limits per address are lifted.
    fn with_rates<T>(&self, read: impl FnOnce(&mut Rates) -> T) -> Option<T> {
        let mut addresses = self.limiter.addresses();
        let is_limited = addresses.limits.max_connections_per_address != 0;
        let record = addresses.records.get_mut(&address_bucket(self.address));
        record.filter(|_| is_limited).map(|record| read(&mut record.rates))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut addresses = self.limiter.addresses();
        if let Some(record) = addresses.records.get_mut(&address_bucket(self.address)) {
            record.open[self.kind as usize] -= 1;
        }
    }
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

    fn admit(limiter: &AddressLimiter, address: &str) -> Result<Permit, Refuse> {
        limiter.admit_socket(address.parse().unwrap())
    }

    #[test]
    fn an_ipv6_network_counts_as_one_address_until_its_sockets_close() {
        let limiter = limiter(1);
        let first = admit(&limiter, "2001:db8::1").unwrap();
        assert_eq!(admit(&limiter, "2001:db8::2").err(), Some(Refuse::TooManyConnections(1)));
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
    fn a_ban_covers_its_network_until_it_ends() {
        let limiter = limiter(0);
        let ban = |network: &str, until| Ban { network: network.parse().unwrap(), until };
        limiter.set_bans(vec![ban("192.0.2.0/25", None), ban("192.0.2.0/24", Some(1))]);
        assert_eq!(admit(&limiter, "192.0.2.1").err(), Some(Refuse::Banned(None)));
        assert!(admit(&limiter, "192.0.2.200").is_ok());
    }

    #[test]
    fn new_limits_apply_to_a_connection_that_is_open() {
        let limiter = limiter(64);
        let permit = admit(&limiter, "192.0.2.1").unwrap();
        assert!(permit.may_open_room().is_ok() && permit.may_open_room().is_err());
        limiter.set_limits(&Limits::default());
        assert!(permit.may_open_room().is_ok());
    }

    #[test]
    fn addresses_that_have_left_are_forgotten() {
        let limiter = limiter(64);
        let _stays = admit(&limiter, "192.0.2.1").unwrap();
        admit(&limiter, "192.0.2.2").unwrap().guessed_wrong();
        limiter.addresses().sweep(Instant::now() + 2 * SWEEP_INTERVAL);
        assert_eq!(limiter.addresses().records.len(), 1);
    }
}
