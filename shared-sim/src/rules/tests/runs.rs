//! Whole runs of the shipped game, played by bots or by nonsense.

use std::sync::Arc;

use arena_protocol::*;

use crate::rng::{Rng, Stream};
use crate::{Bot, Content, Input, Policy, Recruit, Setup, Sim};

pub struct BotRun {
    pub sim: Sim,
    bots: Vec<Bot>,
    /// A seat that no bot drives.
    person: Option<SeatId>,
}

impl BotRun {
    pub fn new(content: &Arc<Content>, setup: Setup, players: u8) -> Self {
        let seed = setup.seed;
        let recruit = |seat: u8| Recruit {
            seat: SeatId(seat),
            class: ClassId(((seed + u64::from(seat)) % 5) as u16),
            race: RaceId(u16::from(seat) % 4),
        };
        let party: Vec<_> = (0..players).map(recruit).collect();
        Self::playing(content, Sim::new(content.clone(), setup, &party), seed)
    }

    pub fn playing(content: &Content, sim: Sim, seed: u64) -> Self {
        let bot =
            |hero: &Hero| Bot::new(hero.seat, seed, Policy::Team, content.catalogue().clone());
        Self { bots: sim.view().heroes.iter().map(bot).collect(), sim, person: None }
    }

    pub fn led_by(mut self, seat: u8) -> Self {
        self.person = Some(SeatId(seat));
        self.bots.iter_mut().for_each(|bot| bot.set_people(self.person));
        self
    }

    /// Plays a tick, and gives what the bots asked for.
    pub fn step(&mut self) -> Vec<Input> {
        let (view, mut inputs) = (self.sim.view(), Vec::new());
        for (bot, hero) in
            self.bots.iter_mut().zip(&view.heroes).filter(|it| Some(it.1.seat) != self.person)
        {
            let own = self.sim.own(hero.seat).unwrap();
            for (seq, action) in (own.vitals.ack + 1..).zip(bot.think(view, own)) {
                inputs
                    .push(Input::Request(hero.seat, Request { seq, tick: view.tick + 1, action }));
            }
        }
        self.sim.step(&inputs);
        inputs
    }

    #[track_caller]
    pub fn play_until(&mut self, done: impl Fn(&Sim) -> bool) {
        while !done(&self.sim) {
            assert!(self.sim.report().is_none(), "ended early: {:?}", self.sim.report());
            assert!(self.sim.view().tick < 60 * 1800, "timed out");
            self.step();
            if self.sim.view().tick.is_multiple_of(11) {
                assert_eq!(self.sim.violations(), Vec::<String>::new());
            }
        }
    }
}

/// With heroes so sturdy that no tuning makes the bots lose.
pub fn sturdy(seed: u64, mode: Mode) -> Setup {
    let mut setup = Setup { seed, mode, ..Setup::default() };
    (setup.rules.hit_points, setup.rules.attack) = (2000, 25);
    setup
}

#[test]
fn every_boss_goes_through_its_phases_and_can_be_beaten() {
    let content = Content::shipped();
    for boss in (0..content.book.bosses.len() as u16).map(BossId) {
        let mut run =
            BotRun::new(&content, Setup { boss: Some(boss), ..sturdy(7, Mode::Arena) }, 4);
        run.play_until(|sim| sim.view().run.boss.as_ref().is_some_and(|bar| bar.phase == 2));
        run.play_until(|sim| sim.report().is_some());
        let report = run.sim.report().unwrap();
        assert_eq!((report.outcome, report.boss), (Outcome::Victory, boss));
        assert!(report.heroes.iter().all(|hero| hero.tally.damage > 0));
    }
}

#[test]
fn the_exit_is_known_as_it_opens_even_out_of_sight() {
    let content = Content::shipped();
    let gloom = OathId(content.book.oaths.find("gloom").unwrap() as u16);
    let unlit_exit = |seed| {
        let setup = Setup { oaths: vec![gloom], ..sturdy(seed, Mode::Descent) };
        let mut run = BotRun::new(&content, setup, 1);
        run.play_until(|sim| matches!(sim.view().run.stage, Stage::Cleared { .. }));
        let Stage::Cleared { exit, .. } = run.sim.view().run.stage else { unreachable!() };
        (!run.sim.vision().is_lit(exit)).then_some((run, exit))
    };
    let (run, exit) = (1..20).find_map(unlit_exit).unwrap();
    assert_eq!(run.sim.view().terrain.get(exit), content.book.builtin.exit);
}

#[test]
fn a_stand_in_fights_and_leaves_every_choice_to_its_player() {
    let content = Content::shipped();
    let mut run = BotRun::new(&content, sturdy(5, Mode::Descent), 2);
    run.bots[1] = Bot::stand_in(SeatId(1), 5, content.catalogue().clone());
    let mut actions = Vec::new();
    while run.sim.view().run.depth == 1 {
        assert!(run.sim.view().tick < 30 * 1800, "timed out");
        actions.extend(run.step().into_iter().filter_map(|input| match input {
            Input::Request(SeatId(1), request) => Some(request.action),
            _ => None,
        }));
    }
    assert!(actions.iter().any(|action| matches!(action, Action::Attack(_))));
    assert!(!actions.into_iter().any(crate::space::motion::is_menu_choice));
    let sheet = &run.sim.own(SeatId(1)).unwrap().sheet;
    assert!(sheet.perks.is_empty() && sheet.offer.as_ref().unwrap().queued > 0);
}

#[test]
fn the_invariants_notice_a_hero_in_a_wall() {
    let mut sim = BotRun::new(&Content::shipped(), Setup::default(), 1).sim;
    sim.teleport(sim.hero(0), Pos::new(0, 0));
    assert!(sim.violations().iter().any(|problem| problem.contains("inside a wall")));
}

fn nonsense(rng: &mut Rng, now: Tick) -> Input {
    let seat = SeatId(rng.below(10) as u8);
    let dir = Dir::ALL[rng.below(8) as usize];
    let reach = if rng.percent(20) { 65_536 } else { 800 };
    let point = Point { x: rng.below(reach) as u16, y: rng.below(reach) as u16 };
    let aim = if rng.percent(50) { Aim::Auto } else { Aim::At(point) };
    let item = ItemId(rng.below(12));
    let action = match rng.below(200) {
        0 => return Input::Leave(seat),
        1..5 => {
            let (class, race) = (ClassId(rng.below(9) as u16), RaceId(rng.below(6) as u16));
            return Input::Join(Recruit { seat, class, race });
        }
        5 => return Input::Descend,
        6 => return Input::Assist(seat, rng.percent(50)),
        7 => return Input::Learner { seat, first_time: rng.percent(50) },
        8..80 => Action::Step(dir),
        80..90 => Action::Dash(dir),
        90..110 => Action::Dig(dir),
        110..130 => Action::Build(dir),
        130..160 => Action::Attack(aim),
        160..170 => Action::Ability(AbilitySlot::First, aim),
        170..180 => Action::Ability(AbilitySlot::Second, aim),
        180..190 => Action::Pick { offer: rng.below(5) as u16, choice: rng.below(5) as u8 },
        190..193 => Action::Equip(item, Slot::OffHand),
        193..195 => Action::Drop(item),
        195..198 => Action::Give(item, SeatId(rng.below(10) as u8)),
        198 => Action::Use(item),
        _ => Action::Potion,
    };
    let tick = if rng.percent(1) { rng.below(u32::MAX) } else { now };
    Input::Request(seat, Request { seq: rng.below(u32::MAX), tick, action })
}

#[test]
fn nonsense_breaks_no_invariant_even_on_the_smallest_map() {
    for seed in 0..12 {
        let mut setup = sturdy(seed, if seed % 4 == 3 { Mode::Descent } else { Mode::Arena });
        setup.antechamber = seed % 3 == 0;
        (setup.rules.level.rows, setup.rules.level.columns) = (20, 20);
        let mut sim = BotRun::new(&Content::shipped(), setup, 4).sim;
        let mut rng = Rng::new(seed, Stream::Bot, 0);
        for tick in 0..2500 {
            let inputs: Vec<_> = (0..6).map(|_| nonsense(&mut rng, tick)).collect();
            sim.step(&inputs);
            assert_eq!(sim.violations(), Vec::<String>::new(), "seed {seed}, tick {tick}");
        }
    }
}
