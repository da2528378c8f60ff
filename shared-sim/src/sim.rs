//! One run, stepped a tick at a time.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use arena_protocol::{BossId, Event, Own, Report, SeatId, View};

use crate::rules::actors::{self, Body, Fighter};
use crate::rules::game::{Game, Given, RunState};
use crate::rules::heroes::{self, Hero};
use crate::rules::publish::Published;
use crate::rules::state::State;
use crate::rules::{self, invariants};
use crate::{Checkpoint, Content, Input, Recruit, ResumeError, Setup};

pub struct Sim {
    state: Box<State>,
    published: Published,
}

impl Sim {
    pub fn new(content: Arc<Content>, setup: Setup, party: &[Recruit]) -> Self {
        let run = RunState::new(setup.seed);
        let mut sim = Self::assemble(content, setup, run, party);
        sim.begin();
        sim
    }

    pub fn resume(content: Arc<Content>, checkpoint: &Checkpoint) -> Result<Self, ResumeError> {
        let (setup, run, party) = checkpoint.open(&content.book)?;
        let mut sim = Self::assemble(content, setup, run, &party);
        checkpoint.restore(&mut sim.game())?;
        sim.begin();
        Ok(sim)
    }

    fn assemble(content: Arc<Content>, setup: Setup, run: RunState, party: &[Recruit]) -> Self {
        let given = Given { setup: setup.checked(&content.book), content };
        let state = Box::new(State::new(given, run));
        let mut sim = Self { state, published: Published::default() };
        party.iter().for_each(|&recruit| heroes::join(&mut sim.state, recruit));
        let mut game = sim.game();
        // Only now is it known who has friends, which some perks need.
        game.each_hero(|game, entity| {
            game.edit_hero(entity, |hero| hero.offer = None);
            game.open_offer(entity);
            game.rebuild(entity);
        });
        game.enter_level();
        sim
    }

    fn begin(&mut self) {
        self.game().save_checkpoint();
        self.settle();
    }

    /// Brings the roster and the View up to date with changes made between ticks.
    pub(crate) fn settle(&mut self) {
        actors::apply_arrivals_and_removals(&mut self.state);
        let mut game = self.state.game();
        game.meet_boss();
        game.publish(&mut self.published);
    }

    pub(crate) fn game(&mut self) -> Game<'_, '_> {
        self.state.game()
    }

    /// Plays one tick. Once the run is over only the clock moves, unless the party descends.
    pub fn step(&mut self, inputs: &[Input]) {
        let State { run, pending, .. } = &mut *self.state;
        run.tick += 1;
        // What was said while the run was being set up goes out with its first tick.
        if run.tick > 1 {
            pending.events.clear();
        }
        inputs.iter().for_each(|&input| self.apply(input));
        if self.report().is_some() {
            self.settle();
        } else {
            rules::tick(&mut self.state);
            self.state.game().publish(&mut self.published);
        }
        self.state.world.clear_trackers();
    }

    fn apply(&mut self, input: Input) {
        match input {
            Input::Request(seat, request) => self.game().enqueue(seat, request),
            Input::Join(recruit) => heroes::join(&mut self.state, recruit),
            Input::Leave(seat) => self.game().leave(seat),
            Input::Rebind(seat) => {
                let mut game = self.game();
                if let Some(entity) = game.hero_at(seat) {
                    game.edit_hero(entity, |hero| hero.queue.clear());
                }
            }
            Input::Descend if self.report().is_some_and(|report| report.can_descend) => {
                self.game().descend();
                self.settle();
            }
            Input::Descend => {}
        }
    }

    pub fn view(&self) -> &View {
        &self.published.view
    }

    /// What the party saw happen during the last tick.
    pub fn events(&self) -> &[Event] {
        &self.state.pending.events
    }

    pub fn own(&self, seat: SeatId) -> Option<&Own> {
        let heroes = self.state.roster.heroes.iter();
        let mut heroes = heroes.filter_map(|&entity| self.state.world.get::<Hero>(entity));
        heroes.find(|hero| hero.seat == seat).map(|hero| &hero.own)
    }

    /// `Some` once the run is over.
    pub fn report(&self) -> Option<&Report> {
        self.state.run.report.as_ref()
    }

    /// The boss of the present depth.
    pub fn boss(&self) -> BossId {
        let Given { content, setup } = &self.state.given;
        setup.boss_at(&content.book, self.state.run.depth)
    }

    /// `Some` once at the start of each depth of a descent.
    pub fn take_checkpoint(&mut self) -> Option<Checkpoint> {
        self.state.run.checkpoint.take()
    }

    /// A digest of the state, seen and unseen, that is the same on every platform.
    pub fn hash(&self) -> u64 {
        let State { world, run, level, roster, pending, .. } = &*self.state;
        let mut hasher = PortableHasher::default();
        (run.tick, run.depth, run.stage, run.party_level, run.experience).hash(&mut hasher);
        let rng = &run.rng;
        for rng in [&rng.combat, &rng.monsters, &rng.loot, &rng.offers] {
            rng.position().hash(&mut hasher);
        }
        (&level.tiles, &level.walls).hash(&mut hasher);
        for &entity in &roster.all {
            world.get::<Body>(entity).hash(&mut hasher);
            if let Some(fighter) = world.get::<Fighter>(entity) {
                (fighter.hp, fighter.max_hp, fighter.shield).hash(&mut hasher);
                fighter
                    .statuses
                    .iter()
                    .for_each(|active| (active.status, active.until).hash(&mut hasher));
            }
            if let Some(hero) = world.get::<Hero>(entity) {
                (hero.life, hero.own.vitals, &hero.build, hero.tally).hash(&mut hasher);
            }
        }
        pending.shots.iter().for_each(|shot| shot.ray.hash(&mut hasher));
        pending.marks.iter().for_each(|mark| (mark.lands, &mark.tiles).hash(&mut hasher));
        hasher.finish()
    }

    /// What is wrong with the state, which should be nothing. Slow; meant for tests.
    #[doc(hidden)]
    pub fn violations(&self) -> Vec<String> {
        invariants::violations(&self.state, self.view())
    }
}

/// FNV-1a over whole integers, so that neither byte order nor the width of `usize` shows.
struct PortableHasher(u64);

impl Default for PortableHasher {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Hasher for PortableHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u16(&mut self, value: u16) {
        self.write_u64(value.into());
    }

    fn write_u32(&mut self, value: u32) {
        self.write_u64(value.into());
    }

    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }

    fn write_u64(&mut self, value: u64) {
        self.0 = (self.0 ^ value).wrapping_mul(0x0100_0000_01b3).rotate_left(5);
    }
}
