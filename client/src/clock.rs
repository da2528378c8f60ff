//! The client's clock, in fractional ticks: far enough ahead of the server's that a Request stamped
//! by it arrives in time. The browser's `clock.js` has the same algorithm.

use std::collections::VecDeque;
use std::time::Duration;

use arena_protocol::{MAX_HELD_TICKS, Request, TICKS_PER_SECOND, Tick};

/// Not a whole number of ticks, so that samples fall at every phase of one.
const PING: Duration = Duration::from_millis(487);
const FIRST_PING: Duration = Duration::from_millis(87);
/// While Requests keep arriving in time, which shows that the lead is enough. Such a ping waits for
/// the next frame that is sent anyway.
const CONFIRMED_PING: Duration = Duration::from_millis(1951);
const IDLE_PING: Duration = Duration::from_secs(5);
const FIRST_PINGS: usize = 6;
const WINDOW: usize = 20;
/// Longer round trips are stalls, and do not predict the next one.
const MAX_TRIP: Duration = Duration::from_secs(1);

// These are in ticks.
const MARGIN: f64 = 0.75;
const MAX_JITTER: f64 = 6.0;
const SAMPLE_TOLERANCE: f64 = 0.5;
/// An error this large is corrected at once instead of by slewing.
const JUMP: f64 = 8.0;
/// How far the clock runs on without frames before it stops, and the hero with it.
const STALL: f64 = 15.0 + MAX_HELD_TICKS as f64;
/// A frame that is this late is taken to have been held back.
const OVERDUE: f64 = 0.5;
// These are in ticks a tick. Being late costs a dodge, and being early only a little lag.
const SLEW_UP: f64 = 0.2;
const SLEW_DOWN: f64 = 0.08;
const ARRIVAL_SMOOTHING: f64 = 0.05;

/// An offset, here, is a reading of the server's clock minus the local time in ticks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Clock {
    round_trip: Duration,
    running: bool,
    tick: Tick,
    /// The offset at which frames arrive.
    arrival: f64,
    lead: Slew,
    /// Offsets at which recent pings were just in time.
    samples: VecDeque<f64>,
    ping: Option<Ping>,
    /// A Request whose acknowledgement is awaited.
    probe: Option<Request>,
    /// When such a Request last turned out to have been in time.
    confirmed: Option<Duration>,
    /// How many more samples are needed before pings can be rare.
    samples_wanted: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Slew {
    from: f64,
    to: f64,
    since: Duration,
}

#[derive(Clone, Copy, Debug)]
struct Ping {
    echo: u32,
    sent: Duration,
    answered: bool,
    /// Whether the clock has run without a break since.
    usable: bool,
    /// Whether it waited for a Request. Those leave at one phase of a tick, so its sample is biased.
    has_waited: bool,
}

impl Clock {
    pub fn round_trip(&self) -> Duration {
        self.round_trip
    }

    pub fn on_tick(&mut self, tick: Tick, snapshot: bool, now: Duration) {
        let error = f64::from(tick) - ticks(now) - self.arrival;
        let went_back = tick < self.tick;
        self.tick = tick;
        // A frame that is merely late says nothing about the server's clock.
        if !self.running || went_back || error > JUMP || (snapshot && error < -JUMP) {
            self.restart(now);
        } else {
            self.arrival += error.clamp(-2.0, 2.0) * ARRIVAL_SMOOTHING;
        }
    }

    /// Stops the clock until the next tick.
    pub fn hold(&mut self) {
        self.running = false;
    }

    /// The echo of a `Ping` to send now, if one is due. `is_sending` says that a frame is about to
    /// be sent in any case.
    pub fn ping(&mut self, is_sending: bool, now: Duration) -> Option<u32> {
        let interval = self.ping.map(|last| self.ping_interval(last, now));
        let has_waited = interval == Some(CONFIRMED_PING);
        let is_due = self.ping.zip(interval).is_none_or(|(last, wait)| now >= last.sent + wait);
        if !is_due || has_waited && !is_sending {
            return None;
        }
        // Small enough for one byte on the wire.
        let echo = self.ping.map_or(1, |last| (last.echo + 1) % 128);
        let usable = self.running;
        self.ping = Some(Ping { echo, sent: now, answered: false, usable, has_waited });
        Some(echo)
    }

    pub fn on_request(&mut self, request: Request) {
        self.probe.get_or_insert(request);
    }

    /// Called after `on_tick`.
    pub fn on_ack(&mut self, ack: u32, now: Duration) {
        let Some(probe) = self.probe.take_if(|probe| probe.tick <= self.tick) else { return };
        if ack >= probe.seq && self.tick == probe.tick {
            self.confirmed = Some(now);
        } else {
            self.samples_wanted = WINDOW;
        }
    }

    pub fn on_pong(&mut self, echo: u32, tick: Tick, now: Duration) {
        let Some(ping) = self.ping.as_mut().filter(|ping| ping.echo == echo && !ping.answered)
        else {
            return;
        };
        ping.answered = true;
        self.round_trip = now.saturating_sub(ping.sent);
        if ping.usable && self.running {
            // `tick` was rounded up, by almost a whole tick in the highest samples.
            let sample = f64::from(tick) - 1.0 - ticks(ping.sent);
            if ping.has_waited { self.check_sample(sample) } else { self.add_sample(sample, now) }
        }
    }

    /// The last tick that has come, or that a server which batches ticks must have held back.
    pub fn batched_tick(&self, now: Duration) -> Tick {
        let held = if self.running { MAX_HELD_TICKS } else { 0 };
        let due = (ticks(now) + self.arrival - OVERDUE) as Tick;
        due.clamp(self.tick, self.tick.saturating_add(held))
    }

    pub fn predicted_tick(&self, now: Duration) -> f64 {
        let latest = if self.running { self.horizon() } else { self.tick.into() };
        (ticks(now) + self.lead.at(now)).clamp(self.tick.into(), latest)
    }

    /// The tick for a Request made now; `None` while the run is held or the link has stalled.
    pub fn stamp(&self, now: Duration) -> Option<Tick> {
        let tick = self.predicted_tick(now);
        (self.running && tick < self.horizon()).then_some((tick as Tick).saturating_add(1))
    }

    fn ping_interval(&self, last: Ping, now: Duration) -> Duration {
        if !self.running || !last.answered {
            IDLE_PING
        } else if self.samples.len() < FIRST_PINGS {
            FIRST_PING
        } else if self.samples_wanted == 0 && self.confirmed.is_some_and(|at| now < at + PING) {
            CONFIRMED_PING
        } else {
            PING
        }
    }

    /// A biased sample never moves the lead. If it is unlike the others, new ones are taken.
    fn check_sample(&mut self, sample: f64) {
        let is_low = self.samples.iter().all(|&other| sample < other - SAMPLE_TOLERANCE);
        let is_high = self.samples.iter().all(|&other| sample > other + SAMPLE_TOLERANCE);
        if is_low || is_high {
            self.samples_wanted = WINDOW;
        }
    }

    fn add_sample(&mut self, sample: f64, now: Duration) {
        // A sample far below all the others means that the server's clock has fallen behind.
        if self.samples.iter().all(|&other| sample < other - MAX_JITTER) {
            self.samples.clear();
        } else if self.samples.len() == WINDOW {
            self.samples.pop_front();
        }
        self.samples.push_back(sample);
        let mut sorted = Vec::from(self.samples.clone());
        sorted.sort_by(f64::total_cmp);
        // The 90th percentile of a full window. From the fourth sample on, one hiccup is left out.
        let last = sorted.len() - 1;
        let (median, high) = (sorted[last / 2], sorted[last - (last + 7) / 10]);
        let jitter = (high - median).min(MAX_JITTER);
        // Half a tick of the jitter is rounding. The rest is real, and widens the margin.
        let to = median + jitter + MARGIN + (jitter - 0.5).clamp(0.0, MARGIN);
        let from = self.lead.at(now);
        self.samples_wanted =
            if sample > from { WINDOW } else { self.samples_wanted.saturating_sub(1) };
        let jumps = to > from + 2.0 || to < from - JUMP;
        self.lead = Slew { from: if jumps { to } else { from }, to, since: now };
    }

    fn horizon(&self) -> f64 {
        f64::from(self.tick) + ticks(self.round_trip.min(MAX_TRIP)) + STALL
    }

    fn restart(&mut self, now: Duration) {
        self.running = true;
        self.arrival = f64::from(self.tick) - ticks(now);
        let guess = self.arrival + ticks(self.round_trip.min(MAX_TRIP)) + MARGIN;
        self.lead = Slew { from: guess, to: guess, since: now };
        self.samples.clear();
        (self.samples_wanted, self.probe) = (WINDOW, None);
        if let Some(ping) = &mut self.ping {
            ping.usable = false;
        }
    }
}

impl Slew {
    fn at(self, now: Duration) -> f64 {
        let elapsed = ticks(now.saturating_sub(self.since));
        self.from + (self.to - self.from).clamp(-SLEW_DOWN * elapsed, SLEW_UP * elapsed)
    }
}

fn ticks(time: Duration) -> f64 {
    time.as_secs_f64() * f64::from(TICKS_PER_SECOND)
}

#[cfg(test)]
mod tests {
    use arena_protocol::Action;

    use super::*;

    /// A server with no delay but `lag` ticks on the way to it. Returns how many pings were sent
    /// with a Request, and how many alone.
    fn play(clock: &mut Clock, seconds: std::ops::Range<u64>, lag: u32) -> (u32, u32) {
        let (mut riding, mut alone) = (0, 0);
        for ms in seconds.start * 1000..seconds.end * 1000 {
            let now = Duration::from_millis(ms);
            let tick = ticks(now) as Tick;
            if ms == 0 || tick > clock.tick {
                clock.on_tick(tick, ms == 0, now);
                clock.on_ack(u32::MAX, now);
            }
            let stamp = clock.stamp(now).filter(|_| ms % 200 == 0);
            if let Some(tick) = stamp {
                clock.on_request(Request { seq: 1, tick, action: Action::Potion });
            }
            if let Some(echo) = clock.ping(stamp.is_some(), now) {
                *if stamp.is_some() { &mut riding } else { &mut alone } += 1;
                clock.on_pong(echo, tick + 1 + lag, now);
            }
        }
        (riding, alone)
    }

    #[test]
    fn a_busy_client_sends_no_ping_alone_and_keeps_its_lead() {
        let mut clock = Clock::default();
        play(&mut clock, 0..15, 2);
        let lead = clock.lead.to;
        assert_eq!(play(&mut clock, 15..75, 2), (30, 0));
        assert_eq!(clock.lead.to, lead);
    }

    #[test]
    fn a_busy_client_notices_that_the_way_has_got_shorter() {
        let mut clock = Clock::default();
        play(&mut clock, 0..15, 3);
        let lead = clock.lead.to;
        play(&mut clock, 15..30, 0);
        assert!(clock.lead.to < lead - 2.5, "from {lead} to {}", clock.lead.to);
    }
}
