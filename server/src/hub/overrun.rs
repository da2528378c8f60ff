//! Notices a room whose ticks keep taking so long that other rooms fall behind.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// A quarter of a tick, and about a hundred times what a usual one takes.
const BUDGET: Duration = Duration::from_millis(8);
const MAX_EXCESS: Duration = Duration::from_secs(2);

/// The time that ticks have taken beyond their budget, less what later ticks have left unused.
#[derive(Default)]
pub(crate) struct OverrunMeter {
    excess: Duration,
}

impl OverrunMeter {
    /// Only processor time counts, since a busy machine makes every tick slow by the clock. Reading
    /// it is a system call, so that is done only after a tick that was slow by the clock.
    pub fn measure(&mut self, tick: impl FnOnce()) {
        let (clock, cpu) = (Instant::now(), (!self.excess.is_zero()).then(ThreadTime::now));
        tick();
        self.add(cpu.map_or_else(|| clock.elapsed().min(2 * BUDGET), |cpu| cpu.elapsed()));
    }

    pub fn is_overrun(&self) -> bool {
        self.excess > MAX_EXCESS
    }

    fn add(&mut self, took: Duration) {
        self.excess = (self.excess + took).saturating_sub(BUDGET);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds_until_overrun(millis_of: impl Fn(u64) -> u64) -> Option<u64> {
        let mut meter = OverrunMeter::default();
        let overruns = |&tick: &u64| {
            meter.add(Duration::from_millis(millis_of(tick)));
            meter.is_overrun()
        };
        (0..30 * 600).find(overruns).map(|tick| tick / 30)
    }

    #[test]
    fn only_a_room_that_keeps_overrunning_is_noticed() {
        assert_eq!(seconds_until_overrun(|_| 50), Some(1));
        assert_eq!(seconds_until_overrun(|tick| if tick % 30 == 0 { 900 } else { 1 }), Some(2));
        assert_eq!(seconds_until_overrun(|tick| if tick % 3000 == 0 { 900 } else { 1 }), None);
        assert_eq!(seconds_until_overrun(|_| 7), None);
    }

    #[test]
    fn waiting_for_a_processor_does_not_count() {
        let mut meter = OverrunMeter::default();
        (0..4).for_each(|_| meter.measure(|| std::thread::sleep(3 * BUDGET)));
        assert!(meter.excess <= 2 * BUDGET);
    }
}
