//! What the parts of a tick cost. Fights are played by bots once and then replayed from their
//! Requests, so the bots' thinking is not measured.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Duration;

use arena_protocol::{
    BossId, ClassId, Difficulty, Event, KindId, Mode, RaceId, Request, SeatId, TileId, View,
    ViewStream,
};
use arena_sim::{Bot, Content, Generator, Input, Policy, Recruit, Setup, Sim, level_map};
use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};

/// A fight's first 33 seconds, so that a time in milliseconds reads as microseconds a tick.
const TICKS: usize = 1000;

/// A goblin that outlasts the benchmark and hardly hurts, so that the crowd keeps its size.
const HORDE: &str = "actors: { horde: { name: Horde, stride: 8, abilities: [hack], \
                     stats: { hitPoints: 30000, attack: 1, damage: -95 } } }";

struct Fight {
    content: Arc<Content>,
    setup: Setup,
    monsters: usize,
}

impl Fight {
    fn new(boss: u16) -> Self {
        let content = Content::with_overlay(&[("horde.yml".into(), HORDE.into())]).unwrap();
        let (boss, difficulty) = (Some(BossId(boss)), Difficulty::Normal);
        Self {
            content,
            setup: Setup { seed: 1, boss, difficulty, ..Setup::default() },
            monsters: 0,
        }
    }

    /// On a map of ten times the area.
    fn large() -> Self {
        let mut fight = Self::new(0);
        (fight.setup.rules.level.columns, fight.setup.rules.level.rows) = (203, 152);
        fight
    }

    fn tile(&self, key: &str) -> TileId {
        let mut kinds = self.content.catalogue().tiles.iter();
        TileId(kinds.position(|kind| kind.entry.key == key).unwrap() as u8)
    }

    fn start(&self) -> Sim {
        let recruit =
            |seat| Recruit { seat: SeatId(seat), class: ClassId(seat.into()), race: RaceId(0) };
        let mut sim =
            Sim::new(self.content.clone(), self.setup.clone(), &[0, 1, 2, 3].map(recruit));
        let kinds = &self.content.catalogue().actors;
        let horde = kinds.iter().position(|kind| kind.entry.key == "horde").unwrap();
        sim.probe_add_monsters(KindId(horde as u16), self.monsters);
        sim.step(&[]);
        sim
    }

    /// Each tick's Requests, and what came of them.
    fn play(&self) -> Vec<(Vec<Input>, View, Vec<Event>)> {
        let mut sim = self.start();
        let catalogue = self.content.catalogue();
        let mut bots =
            [0, 1, 2, 3].map(|seat| Bot::new(SeatId(seat), 1, Policy::Team, catalogue.clone()));
        let mut tick = || {
            let mut inputs = Vec::new();
            for (seat, bot) in (0..).map(SeatId).zip(&mut bots) {
                let (view, own) = (sim.view(), sim.own(seat).unwrap());
                for (seq, action) in (own.vitals.ack + 1..).zip(bot.think(view, own)) {
                    inputs.push(Input::Request(seat, Request { seq, tick: view.tick + 1, action }));
                }
            }
            sim.step(&inputs);
            assert!(sim.report().is_none(), "a finished run would make ticks look cheap");
            (inputs, sim.view().clone(), sim.events().to_vec())
        };
        (0..TICKS).map(|_| tick()).collect()
    }
}

fn ticks(criterion: &mut Criterion) {
    let varied = |change: fn(&mut Fight)| {
        let mut fight = Fight::new(0);
        change(&mut fight);
        fight
    };
    let fights = [
        ("cave tyrant", Fight::new(0)),
        ("broodmother", Fight::new(1)),
        ("hollow king", Fight::new(2)),
        ("gorge worm", Fight::new(3)),
        ("drowned queen", Fight::new(4)),
        ("twins", Fight::new(5)),
        ("descent", varied(|fight| fight.setup.mode = Mode::Descent)),
        ("10 more monsters", varied(|fight| fight.monsters = 10)),
        ("100 more monsters", varied(|fight| fight.monsters = 100)),
        ("10 times the map", Fight::large()),
    ];
    let mut group = criterion.benchmark_group("1000 ticks");
    group.throughput(Throughput::Elements(TICKS as u64));
    for (name, fight) in fights {
        let played = fight.play();
        let replay = |sim: &mut Sim| played.iter().for_each(|(inputs, ..)| sim.step(inputs));
        group.bench_function(name, |b| {
            b.iter_batched_ref(|| fight.start(), replay, BatchSize::PerIteration)
        });
    }
    let (played, mut frame) = (Fight::new(0).play(), Vec::new());
    group.bench_function("encoding", |b| {
        b.iter(|| {
            let mut stream = ViewStream::new(&played[0].1);
            for (_, view, events) in &played[1..] {
                frame.clear();
                stream.write_tick(view, events, black_box(&mut frame));
            }
        });
    });
}

/// Runs take turns at a tick, as on a server, until their state outgrows the processor's caches.
fn turns(criterion: &mut Criterion) {
    let fight = Fight::new(0);
    let played = fight.play();
    let replay = |sims: &mut Vec<Sim>| {
        for (inputs, ..) in &played {
            for sim in &mut *sims {
                sim.prefetch();
                sim.step(inputs);
            }
        }
    };
    let mut group = criterion.benchmark_group("1000 ticks");
    for runs in [10, 100] {
        let start = || (0..runs).map(|_| fight.start()).collect();
        group.bench_function(format!("{runs} runs in turn"), |b| {
            b.iter_batched_ref(start, replay, BatchSize::PerIteration)
        });
    }
}

/// A fire and a flood run over a square far from the party, and over one of ten times its area.
fn spreading(criterion: &mut Criterion) {
    let fight = Fight::large();
    let played = fight.play();
    let replay = |sim: &mut Sim| played.iter().for_each(|(inputs, ..)| sim.step(inputs));
    let mut group = criterion.benchmark_group("1000 ticks");
    for (name, keys) in [("fire", ["grass", "fire", "ash"]), ("flood", ["floor", "water", "water"])]
    {
        let [ground, source, result] = keys.map(|key| fight.tile(key));
        for side in [19, 60] {
            let start = || {
                let mut sim = fight.start();
                sim.probe_spread(ground, source, side);
                sim.step(&[]);
                sim
            };
            let (mut sim, area) = (start(), usize::from(side).pow(2));
            replay(&mut sim);
            assert!(sim.report().is_none() && sim.probe_count_tiles(result) >= area - 1);
            group.bench_function(format!("{name} over {area} tiles"), |b| {
                b.iter_batched_ref(start, replay, BatchSize::PerIteration)
            });
        }
    }
}

fn parts(criterion: &mut Criterion) {
    let fight = Fight::new(0);
    let mut sim = fight.start();
    criterion.bench_function("sight", |b| b.iter(|| sim.probe_sight()));
    for size in [1, 3] {
        assert!(sim.probe_distance_map(size).is_some());
        criterion.bench_function(&format!("distance map, size {size}"), |b| {
            b.iter(|| sim.probe_distance_map(size))
        });
    }
    for generator in [Generator::Cave, Generator::Halls, Generator::Tunnels] {
        let mut setup = fight.setup.clone();
        setup.rules.level.generator = generator;
        criterion.bench_function(&format!("generation, {generator:?}"), |b| {
            b.iter(|| level_map(&fight.content, &setup))
        });
    }
}

fn brief() -> Criterion {
    let (warm_up, measurement) = (Duration::from_millis(300), Duration::from_millis(1500));
    Criterion::default().sample_size(10).warm_up_time(warm_up).measurement_time(measurement)
}

criterion_group! { name = benches; config = brief(); targets = ticks, turns, spreading, parts }
criterion_main!(benches);
