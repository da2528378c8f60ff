//! `arena-server simulate`: its flags, and runs spread over the cores.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;

use anyhow::{Error, Result, ensure};
use arena_protocol::{
    BossId, ClassId, Difficulty, Entry, MAX_ASPECTS, MAX_SEATS, Mode, OathId, RaceId, SeatId,
};
use arena_sim::yaml::find_name;
use arena_sim::{AspectId, Content, Policy, ROLLED_ASPECTS, Recruit, Setup};
use indicatif::ProgressBar;

use super::bot_run::{BotRun, Summary};
use super::{named, print, remark};
use crate::settings::Settings;

const POLICIES: [(&str, Policy); 5] = [
    ("team", Policy::Team),
    ("selfish", Policy::Selfish),
    ("loner", Policy::Loner),
    ("turret", Policy::Turret),
    ("bunker", Policy::Bunker),
];

#[derive(clap::Args)]
pub(super) struct Options {
    /// The seed of the first run
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many runs, of seeds N, N+1 and so on
    #[arg(long, value_name = "K", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// How many heroes, from 1 to 8
    #[arg(long, value_name = "P", default_value_t = 4)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=MAX_SEATS as i64))]
    players: u8,
    /// arena or descent
    #[arg(long, default_value = "arena", value_parser = named::<Mode>)]
    mode: Mode,
    /// The boss in arena mode, such as cave_tyrant [default: picked by the seed]
    #[arg(long, value_name = "ID")]
    boss: Option<String>,
    /// A descent goes on after its victory, up to depth N
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=99))]
    depths: Option<u16>,
    /// Everybody's class, or a list that is dealt to the seats [default: a mix, by the seed]
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    class: Vec<String>,
    /// Everybody's race, or a list that is dealt to the seats [default: a mix, by the seed]
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    race: Vec<String>,
    /// easy, normal or hard
    #[arg(long, default_value = "normal", value_parser = named::<Difficulty>)]
    difficulty: Difficulty,
    /// Oaths that the party takes
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    oath: Vec<String>,
    /// Aspects of the boss, up to three, or `random` for two that the seed rolls [default: none]
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    aspect: Vec<String>,
    /// team, selfish (never helps), loner (answers attacks as if alone), turret (never dodges) or bunker (walls itself in)
    #[arg(long, default_value = "team", value_parser = policy)]
    policy: Policy,
    /// Writes what the party sees in the first run, as one JSON line a tick
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Writes the first run as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// How many runs at once [default: one for each core]
    #[arg(long, value_name = "J")]
    jobs: Option<NonZeroUsize>,
}

/// The options, with their names looked up in the content.
struct Plan<'a> {
    options: &'a Options,
    settings: &'a Settings,
    content: Arc<Content>,
    setup: Setup,
    classes: Vec<u16>,
    races: Vec<u16>,
}

impl Options {
    fn rolls_aspects(&self) -> bool {
        matches!(&self.aspect[..], [only] if only.eq_ignore_ascii_case("random"))
    }

    pub fn run(self, settings: &Settings) -> Result<()> {
        let plan = Plan::new(&self, settings)?;
        if self.runs > 1 && (self.trace.is_some() || self.record.is_some()) {
            remark(format_args!("note: only the run of seed {} is written to a file", self.seed));
        }
        let jobs = self.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let progress =
            if self.runs > 1 { ProgressBar::new(self.runs) } else { ProgressBar::hidden() };
        let next = AtomicU64::new(0);
        let result = thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for _ in 0..self.runs.min(jobs as u64) {
                let (sender, next, plan) = (sender.clone(), &next, &plan);
                thread::Builder::new().spawn_scoped(scope, move || {
                    std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                        .take_while(|&index| index < self.runs)
                        .try_for_each(|index| sender.send((index, plan.play(index))).ok())
                })?;
            }
            drop(sender);
            print_in_order(finished, &progress)
        });
        progress.finish_and_clear();
        result
    }
}

impl<'a> Plan<'a> {
    fn new(options: &'a Options, settings: &'a Settings) -> Result<Self> {
        ensure!(
            options.depths.is_none() || options.mode == Mode::Descent,
            "--depths needs --mode descent"
        );
        let content = settings.content()?;
        let catalogue = content.catalogue();
        let classes = (0..).zip(&catalogue.classes).filter(|(_, class)| !class.advanced);
        let classes: Vec<_> = classes.map(|(id, class)| (id, &class.entry)).collect();
        let races: Vec<_> = (0..).zip(&catalogue.races).collect();
        let or_all = |ids: Vec<u16>, all: &[(u16, &Entry)]| {
            if ids.is_empty() { all.iter().map(|&(id, _)| id).collect() } else { ids }
        };
        let bosses: Vec<_> = (0..).zip(&catalogue.bosses).collect();
        let oaths: Vec<_> = (0..).zip(&catalogue.oaths).collect();
        let mut oaths = look_up("oath", &options.oath, &oaths)?;
        oaths.sort_unstable();
        oaths.dedup();
        let setup = Setup {
            seed: options.seed,
            mode: options.mode,
            boss: look_up("boss", options.boss.as_slice(), &bosses)?.pop().map(BossId),
            difficulty: options.difficulty,
            oaths: oaths.into_iter().map(OathId).collect(),
            rules: settings.rules(),
            antechamber: false,
            aspects: chosen_aspects(options, &content)?,
        };
        let classes = or_all(look_up("class", &options.class, &classes)?, &classes);
        let races = or_all(look_up("race", &options.race, &races)?, &races);
        Ok(Self { options, settings, content, setup, classes, races })
    }

    fn play(&self, index: u64) -> Result<Summary> {
        let seed = self.setup.seed.wrapping_add(index);
        let mut setup = Setup { seed, ..self.setup.clone() };
        if self.options.rolls_aspects() {
            setup.aspects = self.content.roll_aspects(seed, ROLLED_ASPECTS);
        }
        let run = BotRun {
            content: &self.content,
            setup,
            party: (0..self.options.players).map(|seat| self.recruit(seed, seat)).collect(),
            policy: self.options.policy,
            depths: self.options.depths,
            client: self.settings.client_config(),
            trace: self.options.trace.as_deref().filter(|_| index == 0),
            record: self.options.record.as_deref().filter(|_| index == 0),
        };
        run.play()
    }

    /// A mix starts at another class with each seed, and at another race with each round of
    /// classes, so that consecutive seeds meet every pairing.
    fn recruit(&self, seed: u64, seat: u8) -> Recruit {
        let deal = |ids: &[u16], is_mix: bool, turn: u64| {
            let start = if is_mix { turn % ids.len() as u64 } else { 0 };
            ids[(start as usize + usize::from(seat)) % ids.len()]
        };
        let round = seed / self.classes.len() as u64;
        Recruit {
            seat: SeatId(seat),
            class: ClassId(deal(&self.classes, self.options.class.is_empty(), seed)),
            race: RaceId(deal(&self.races, self.options.race.is_empty(), round)),
        }
    }
}

/// Dropping the receiver at an error is what stops the workers.
fn print_in_order(
    finished: mpsc::Receiver<(u64, Result<Summary>)>,
    progress: &ProgressBar,
) -> Result<()> {
    let (mut early, mut due) = (BTreeMap::new(), 0);
    for (index, summary) in finished {
        progress.inc(1);
        early.insert(index, summary?);
        while let Some(summary) = early.remove(&due) {
            let line = serde_json::to_string(&summary)?;
            progress.suspend(|| print(line))?;
            due += 1;
        }
    }
    Ok(())
}

fn chosen_aspects(options: &Options, content: &Content) -> Result<Vec<AspectId>> {
    let names = options.aspect.iter().filter(|_| !options.rolls_aspects());
    let id = |name: &String| find_name("aspect", name, content.aspect_keys());
    let ids: BTreeSet<_> = names.map(id).collect::<Result<_, _>>().map_err(Error::msg)?;
    ensure!(
        ids.len() <= MAX_ASPECTS,
        "a boss has at most {MAX_ASPECTS} aspects, not {}",
        ids.len()
    );
    Ok(ids.into_iter().map(|index| AspectId(index as u16)).collect())
}

fn look_up(noun: &str, names: &[String], known: &[(u16, &Entry)]) -> Result<Vec<u16>> {
    let keys: Vec<_> = known.iter().map(|(_, entry)| &entry.key).collect();
    let id = |name: &String| find_name(noun, name, &keys).map(|index| known[index].0);
    names.iter().map(id).collect::<Result<_, _>>().map_err(Error::msg)
}

fn policy(name: &str) -> Result<Policy, String> {
    find_name("policy", name, &POLICIES.map(|(name, _)| name)).map(|index| POLICIES[index].1)
}
