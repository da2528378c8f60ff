//! One fight of `check-content`, on a thread of its own so that a crash or a hang can be reported.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fmt, io, thread};

use arena_protocol::{
    BossId, ClassId, Difficulty, Outcome, RaceId, Request, SeatId, TICKS_PER_SECOND, Tick,
};
use arena_sim::{Bot, Content, Input, Policy, Recruit, Rules, Setup, Sim};

use crate::hub::OverrunMeter;
use crate::words::{clock_time, gauge_percent};

const SEED: u64 = 1;
const LONGEST_FIGHT: Tick = 15 * 60 * TICKS_PER_SECOND;
/// The budget is checked between ticks, so a fight this far past it is stuck in one.
const HANG_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Party {
    Solo,
    Four,
    /// Lives to see every phase.
    Immortal,
}

pub(super) enum Ending {
    Played { outcome: Option<Outcome>, ticks: Tick, boss_health: u8 },
    OverBudget { ticks: Tick },
    Overran { ticks: Tick },
    Hung,
    Panicked,
}

pub(super) struct Trial {
    pub party: Party,
    deadline: Instant,
    ending: Receiver<Ending>,
}

impl Trial {
    pub fn start(
        content: &Arc<Content>,
        mut rules: Rules,
        boss: BossId,
        party: Party,
        budget: Duration,
    ) -> io::Result<Self> {
        if party == Party::Immortal {
            rules.hit_points = 100_000;
        }
        let (boss, difficulty) = (Some(boss), Difficulty::Normal);
        let setup = Setup { seed: SEED, boss, difficulty, rules, ..Setup::default() };
        let (content, deadline) = (content.clone(), Instant::now() + budget);
        let (sender, ending) = mpsc::channel();
        thread::Builder::new()
            .spawn(move || sender.send(play(&content, setup, party, deadline)))?;
        Ok(Self { party, deadline, ending })
    }

    pub fn finish(self) -> Ending {
        let left = self.deadline.saturating_duration_since(Instant::now());
        self.ending.recv_timeout(left + HANG_TIMEOUT).unwrap_or_else(|error| match error {
            RecvTimeoutError::Timeout => Ending::Hung,
            RecvTimeoutError::Disconnected => Ending::Panicked,
        })
    }
}

fn play(content: &Arc<Content>, setup: Setup, party: Party, deadline: Instant) -> Ending {
    let catalogue = content.catalogue();
    let classes = (0..).zip(&catalogue.classes).filter(|(_, class)| !class.advanced);
    let recruits: Vec<_> = (0..party.size())
        .zip(classes.cycle())
        .map(|(seat, (id, _))| Recruit { seat: SeatId(seat), class: ClassId(id), race: RaceId(0) })
        .collect();
    let new_bot = |seat| (seat, Bot::new(seat, SEED, Policy::Team, catalogue.clone()));
    let mut bots: Vec<_> = recruits.iter().map(|recruit| new_bot(recruit.seat)).collect();
    let mut sim = Sim::new(content.clone(), setup, &recruits);
    let (mut meter, mut seq) = (OverrunMeter::default(), 0);
    while sim.report().is_none() && sim.view().tick < LONGEST_FIGHT {
        let (ticks, mut inputs) = (sim.view().tick, Vec::new());
        if meter.is_overrun() {
            return Ending::Overran { ticks };
        } else if Instant::now() > deadline {
            return Ending::OverBudget { ticks };
        }
        for (seat, bot) in &mut bots {
            for action in sim.own(*seat).into_iter().flat_map(|own| bot.think(sim.view(), own)) {
                seq += 1;
                inputs.push(Input::Request(*seat, Request { seq, tick: ticks + 1, action }));
            }
        }
        meter.measure(|| sim.step(&inputs));
    }
    let (report, view) = (sim.report(), sim.view());
    Ending::Played {
        outcome: report.map(|report| report.outcome),
        ticks: view.tick,
        boss_health: report.map_or(view.gauges.boss_health, |report| report.boss_health),
    }
}

impl Party {
    pub const ALL: [Self; 3] = [Self::Solo, Self::Four, Self::Immortal];

    fn size(self) -> u8 {
        if self == Self::Solo { 1 } else { 4 }
    }
}

impl Ending {
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Overran { .. } | Self::Hung | Self::Panicked)
    }

    pub fn is_victory(&self) -> bool {
        matches!(self, Self::Played { outcome: Some(Outcome::Victory), .. })
    }
}

impl fmt::Display for Party {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Solo => "one",
            Self::Four => "four",
            Self::Immortal => "four that cannot die",
        })
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Played { outcome: Some(Outcome::Victory), ticks, .. } => {
                write!(f, "victory at {}", clock_time(ticks))
            }
            Self::Played { outcome, ticks, boss_health } => {
                let word = if outcome.is_some() { "defeat" } else { "undecided" };
                let left = gauge_percent(boss_health);
                write!(f, "{word} at {}, with {left}% of the boss left", clock_time(ticks))
            }
            Self::OverBudget { ticks } => write!(f, "stopped by --budget at {}", clock_time(ticks)),
            Self::Overran { ticks } => {
                write!(
                    f,
                    "ticks are so slow that a server would end the run at {}",
                    clock_time(ticks)
                )
            }
            Self::Hung => f.write_str("a tick did not end"),
            Self::Panicked => f.write_str("the rules crashed"),
        }
    }
}

#[test]
fn a_crash_is_a_fault_and_a_spent_budget_is_not() {
    let crashed = Trial { party: Party::Solo, deadline: Instant::now(), ending: mpsc::channel().1 };
    assert!(crashed.finish().is_fault());
    let (content, rules) = (Content::shipped(), Rules::default());
    let ending =
        Trial::start(&content, rules, BossId(0), Party::Solo, Duration::ZERO).unwrap().finish();
    assert!(matches!(ending, Ending::OverBudget { ticks: 0 }) && !ending.is_fault());
}
