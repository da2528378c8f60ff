//! A player made of code: a View goes in and Actions come out, with a person's reaction time.
//!
//! A bot knows what a client knows and no more. It reads content only through the catalogue's
//! roles, tags and ranges, so it plays monsters and bosses that an operator adds.

mod calls;
mod camping;
mod catalogue_index;
mod cave;
mod cooldowns;
mod dodging;
mod exploring;
mod fighting;
mod gear;
mod links;
mod party_attacks;
mod reflexes;
mod route;
mod set_pieces;
mod shelter;
mod sidelines;
mod situation;
mod tasks;
mod teamwork;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use arena_protocol::{
    Action, ActorId, CallKind, Catalogue, Dir, Life, Own, Pos, SeatId, Stage, Tick, View,
};

use crate::rng::{Rng, Stream};
use crate::space::motion::is_menu_choice;
use calls::Calls;
use catalogue_index::CatalogueIndex;
use cooldowns::{Cooldown, Cooldowns};
use exploring::Explorer;
use gear::GearChooser;
use reflexes::Reflexes;
use route::{Goal, Router};
use situation::Situation;

/// Ticks for which a bot with nothing to do stops looking, unless it notices a warning.
const IDLE_TICKS: Tick = 3;
/// A bot digs for more while it has less stone than this and rock beside it.
const SPARE_STONE: u8 = 3;

/// How a bot plays. All but `Team` exist to measure what teamwork and movement are worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Policy {
    #[default]
    Team,
    /// As skilled, but never helps.
    Selfish,
    /// Revives, heals and builds like `Team`, but answers every attack as if it were alone.
    Loner,
    /// Attacks, and never dodges.
    Turret,
    /// Walls itself in, and attacks when it can.
    Bunker,
}

/// The brain of one hero, for one run.
pub struct Bot {
    seat: SeatId,
    policy: Policy,
    is_stand_in: bool,
    /// The seats that people drive.
    people: Vec<SeatId>,
    catalogue: CatalogueIndex,
    reflexes: Reflexes,
    planner: Planner,
    /// The level and tick of the last View. A camp has the depth of the next level, but not its height.
    seen: ((u16, u8), Tick),
}

/// What a bot keeps between ticks and changes while it looks at a [`Situation`].
struct Planner {
    rng: Rng,
    cooldowns: Cooldowns,
    router: Router,
    explorer: Explorer,
    gear: GearChooser,
    calls: Calls,
    /// The foe that it is after.
    target: ActorId,
    rests_until: Tick,
    actions: Vec<Action>,
}

impl Bot {
    pub fn new(seat: SeatId, seed: u64, policy: Policy, catalogue: Arc<Catalogue>) -> Self {
        Self {
            seat,
            policy,
            is_stand_in: false,
            people: Vec::new(),
            catalogue: CatalogueIndex::new(catalogue),
            reflexes: Reflexes::default(),
            planner: Planner::new(Rng::new(seed, Stream::Bot, seat.0.into())),
            seen: Default::default(),
        }
    }

    /// A bot that keeps a seat for a player who is away. It only fights: picks, gear and what is in
    /// the pack stay the player's to decide.
    pub fn stand_in(seat: SeatId, seed: u64, catalogue: Arc<Catalogue>) -> Self {
        Self { is_stand_in: true, ..Self::new(seat, seed, Policy::Team, catalogue) }
    }

    /// A bot that notices every warning after exactly this many ticks, and makes no mistakes.
    #[cfg(test)]
    pub(crate) fn flawless(seat: SeatId, reaction: Tick, catalogue: Arc<Catalogue>) -> Self {
        Self { reflexes: Reflexes::exact(reaction), ..Self::new(seat, 0, Policy::Team, catalogue) }
    }

    /// Names the seats that people drive. The bot lets them lead, and leaves them no chores.
    pub fn set_people(&mut self, seats: impl IntoIterator<Item = SeatId>) {
        self.people.clear();
        self.people.extend(seats.into_iter().filter(|&seat| seat != self.seat));
    }

    /// The call that it has made since it was last asked. A stand-in does not speak for its player.
    pub fn take_call(&mut self) -> Option<CallKind> {
        self.planner.calls.to_make.take().filter(|_| !self.is_stand_in)
    }

    /// What the hero does next. Meant to be called once a tick, but skipped ticks and late
    /// acknowledgements only make the bot slower.
    pub fn think(&mut self, view: &View, own: &Own) -> Vec<Action> {
        let level = (view.run.depth, view.terrain.height);
        if level != self.seen.0 || view.tick < self.seen.1 {
            self.reflexes.forget();
            self.planner = Planner::new(self.planner.rng.clone());
        }
        self.seen = (level, view.tick);
        if matches!(view.run.stage, Stage::Won | Stage::Lost) {
            return Vec::new();
        }

        let planner = &mut self.planner;
        planner.cooldowns.catch_up(view.tick + 1, own);
        let is_alarmed = self.reflexes.watch(view, &mut planner.rng);
        if is_alarmed {
            planner.router.forget();
        } else if view.tick < planner.rests_until {
            return Vec::new();
        }
        planner.gear.choose(
            view.tick,
            own,
            &self.catalogue,
            &mut planner.rng,
            &mut planner.actions,
        );
        let noticed = self.reflexes.noticed(view);
        if let Some(situation) = Situation::new(
            view,
            own,
            &self.catalogue,
            self.seat,
            self.policy,
            &self.people,
            noticed,
        ) {
            planner.explorer.look_around(&situation, self.is_stand_in, &mut planner.rng);
            planner.play(&situation);
        }
        planner.actions.retain(|&action| !(self.is_stand_in && is_menu_choice(action)));
        planner.cooldowns.send(&planner.actions);
        let idle_until = view.tick + IDLE_TICKS;
        planner.rests_until =
            planner.cooldowns.next_ready().map_or(idle_until, |tick| idle_until.min(tick - 1));
        std::mem::take(&mut planner.actions)
    }
}

impl Planner {
    fn new(rng: Rng) -> Self {
        Self {
            rng,
            cooldowns: Cooldowns::default(),
            router: Router::default(),
            explorer: Explorer::default(),
            gear: GearChooser::default(),
            calls: Calls::default(),
            target: ActorId::NOBODY,
            rests_until: 0,
            actions: Vec::new(),
        }
    }

    /// Asks for it, unless its cooldown is running or the last one is still on its way.
    fn act(&mut self, action: Action) -> bool {
        let is_free = self.cooldowns.claim(action);
        self.actions.extend(is_free.then_some(action));
        is_free
    }

    fn play(&mut self, situation: &Situation) {
        let life = situation.view.hero(situation.seat).map(|hero| hero.life).unwrap_or_default();
        self.calls.listen(situation);
        self.calls.speak(situation, life);
        if life == Life::Standing {
            self.fight(situation);
        }
        if !self.cooldowns.is_free(Cooldown::Step) || !situation.can_move() {
            return;
        }
        let goal = match life {
            _ if situation.is_in_antechamber() => return self.wait_on_plate(situation),
            Life::Standing => return self.walk(situation),
            Life::Down { .. } => self.crawl(situation, life),
            Life::Dead { .. } => self.haunt(situation),
        };
        if let Some(next) = goal.and_then(|goal: Goal| self.router.toward(situation, goal)) {
            self.advance(situation, next);
        }
    }

    /// Moves toward the most pressing thing to do.
    fn walk(&mut self, situation: &Situation) {
        if situation.policy == Policy::Bunker && situation.is_boss_awake() {
            return self.wall_in(situation);
        }
        let goal = (self.answer_marks(situation))
            .or_else(|| teamwork::revival(situation))
            .or_else(|| self.answer_call(situation))
            .or_else(|| self.explorer.gathering(situation))
            .or_else(|| self.work_on_set_piece(situation))
            .or_else(|| self.hold_rune(situation))
            .or_else(|| self.break_link(situation))
            .or_else(|| teamwork::power_up(situation))
            .or_else(|| self.use_cave(situation))
            .or_else(|| self.fighting_goal(situation));
        if situation.is_threatened(situation.pos) {
            return self.dodge(situation, goal);
        }
        if situation.marks.is_empty() {
            self.gather_stone(situation);
        }
        let next = match goal {
            Some(goal) => self.router.toward(situation, goal),
            None => self.explorer.next_tile(situation, &mut self.router),
        };
        if let Some(next) = next.filter(|&next| !situation.is_threatened(next)) {
            self.advance(situation, next);
        } else if situation.is_harmful(situation.pos) {
            self.dodge(situation, goal);
        }
    }

    /// Steps onto a neighbouring tile, or digs it out first.
    fn advance(&mut self, situation: &Situation, next: Pos) {
        let Some(dir) = situation.dir_to(next) else { return };
        if situation.is_solid(next) {
            self.act(Action::Dig(dir));
        } else if crate::space::motion::can_enter(situation.pos, dir, situation) {
            self.act(Action::Step(dir));
        } else {
            self.router.forget();
        }
    }

    fn gather_stone(&mut self, situation: &Situation) {
        if situation.is_boss_awake()
            && situation.own.vitals.stone < SPARE_STONE
            && situation.may_build()
            && situation.may_dig
        {
            let is_rock = |dir: &Dir| situation.tile_traits(situation.pos.step(*dir)).is_rock;
            if let Some(dir) = Dir::ALL.into_iter().find(is_rock) {
                self.act(Action::Dig(dir));
            }
        }
    }

    fn wall_in(&mut self, situation: &Situation) {
        let mut sides = Dir::STRAIGHT.into_iter().chain(Dir::ALL);
        if let Some(dir) = sides.find(|&dir| situation.can_build(situation.pos.step(dir))) {
            self.act(Action::Build(dir));
        }
    }
}
