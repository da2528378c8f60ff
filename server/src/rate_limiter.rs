//! Rate limits that are told the time, and the addresses that share one.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use ipnet::IpNet;

/// For one address: eight friends who each press something in a menu three times a second.
const COMMANDS_PER_SECOND: u32 = 24;
const COMMAND_BURST: u32 = 240;

/// The generic cell rate algorithm: a token bucket kept as the time at which it is full again.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RateLimiter {
    cost: Duration,
    depth: Duration,
    full_at: Instant,
}

impl RateLimiter {
    /// Allows `count` in each `period`, and `burst` at once.
    pub(crate) fn new(count: u32, period: Duration, burst: u32, now: Instant) -> Self {
        let cost = period / count.max(1);
        Self { cost, depth: cost * burst.max(1), full_at: now }
    }

    /// Allows `count` at once, and then as many in each minute.
    pub(crate) fn per_minute(count: u32, now: Instant) -> Self {
        Self::new(count, Duration::from_secs(60), count, now)
    }

    /// Undoes one `take`.
    pub(crate) fn refund(&mut self) {
        self.full_at = self.full_at.checked_sub(self.cost).unwrap_or(self.full_at);
    }

    pub(crate) fn is_full(&self, now: Instant) -> bool {
        self.full_at <= now
    }

    pub(crate) fn take(&mut self, now: Instant) -> bool {
        let full_at = self.full_at.max(now) + self.cost;
        let is_allowed = full_at <= now + self.depth;
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }
}

/// One limit for several rooms.
#[derive(Clone, Debug)]
pub(crate) struct SharedRateLimiter(Arc<Mutex<RateLimiter>>);

impl SharedRateLimiter {
    fn new(limiter: RateLimiter) -> Self {
        Self(Arc::new(Mutex::new(limiter)))
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, RateLimiter> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The limits of one address that its rooms apply.
#[derive(Clone, Debug)]
pub struct AddressRates {
    pub(crate) starts: SharedRateLimiter,
    /// A command is told to the whole room, so many members at one address multiply what is sent.
    pub(crate) commands: SharedRateLimiter,
}

impl AddressRates {
    pub fn new(starts_per_minute: u32, now: Instant) -> Self {
        let second = Duration::from_secs(1);
        let commands = RateLimiter::new(COMMANDS_PER_SECOND, second, COMMAND_BURST, now);
        Self {
            starts: SharedRateLimiter::new(RateLimiter::per_minute(starts_per_minute, now)),
            commands: SharedRateLimiter::new(commands),
        }
    }
}

/// The addresses that count as one: an IPv6 subscriber has a whole /64 to choose from.
pub(crate) fn address_bucket(address: IpAddr) -> IpNet {
    IpNet::new_assert(address, if address.is_ipv4() { 32 } else { 64 }).trunc()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_once_and_then_the_rate() {
        let start = Instant::now();
        let mut limiter = RateLimiter::new(2, Duration::from_secs(1), 5, start);
        let mut taken_at = |seconds| {
            (0..100).filter(|_| limiter.take(start + Duration::from_secs(seconds))).count()
        };
        assert_eq!([taken_at(0), taken_at(1), taken_at(60)], [5, 2, 5]);
    }
}
