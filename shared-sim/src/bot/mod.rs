//! A player made of code: a View goes in and Actions come out, with a person's reaction time.
//!
//! A bot knows what a client knows and no more. It reads content only through the catalogue's
//! roles, tags and ranges, so it plays monsters and bosses that an operator adds.

mod dodging;
mod exploring;
mod fighting;
mod gear;
mod hands;
mod lore;
mod reflexes;
mod route;
mod scene;
mod teamwork;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use arena_protocol::{Action, ActorId, Catalogue, Dir, Own, Pos, SeatId, Stage, Tick, View};

use crate::dice::{Dice, Stream};
use exploring::Explorer;
use gear::Outfitter;
use hands::{Hand, Hands};
use lore::Lore;
use reflexes::Reflexes;
use route::Router;
use scene::Scene;

/// Ticks for which a bot with nothing to do stops looking, unless it notices a warning.
const GLANCE: Tick = 3;
/// A bot digs for more while it has less stone than this and rock beside it.
const SPARE_STONE: u8 = 3;

/// How a bot plays. All but `Team` exist to measure what teamwork and movement are worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Policy {
    #[default]
    Team,
    /// As skilled, but never helps.
    Selfish,
    /// Attacks, and never dodges.
    Turret,
    /// Walls itself in, and attacks when it can.
    Bunker,
}

/// The brain of one hero, for one run.
pub struct Bot {
    seat: SeatId,
    policy: Policy,
    /// The seats that people drive.
    people: Vec<SeatId>,
    lore: Lore,
    reflexes: Reflexes,
    mind: Mind,
    /// The depth and tick of the last View.
    seen: (u16, Tick),
}

/// What a bot keeps between ticks and changes while it looks at a [`Scene`].
struct Mind {
    dice: Dice,
    hands: Hands,
    router: Router,
    explorer: Explorer,
    outfitter: Outfitter,
    /// The foe that it is after.
    quarry: ActorId,
    rests_until: Tick,
    actions: Vec<Action>,
}

impl Bot {
    pub fn new(seat: SeatId, seed: u64, policy: Policy, catalogue: Arc<Catalogue>) -> Self {
        Self {
            seat,
            policy,
            people: Vec::new(),
            lore: Lore::new(catalogue),
            reflexes: Reflexes::default(),
            mind: Mind::new(Dice::new(seed, Stream::Bot, seat.0.into())),
            seen: (0, 0),
        }
    }

    /// Names the seats that people drive. The bot lets them lead, and leaves them no chores.
    pub fn set_people(&mut self, seats: impl IntoIterator<Item = SeatId>) {
        self.people.clear();
        self.people.extend(seats.into_iter().filter(|&seat| seat != self.seat));
    }

    /// What the hero does next. Meant to be called once a tick, but skipped ticks and late
    /// acknowledgements only make the bot slower.
    pub fn think(&mut self, view: &View, own: &Own) -> Vec<Action> {
        if view.run.depth != self.seen.0 || view.tick < self.seen.1 {
            self.reflexes = Reflexes::default();
            self.mind = Mind::new(self.mind.dice.clone());
        }
        self.seen = (view.run.depth, view.tick);
        if matches!(view.run.stage, Stage::Won | Stage::Lost) {
            return Vec::new();
        }

        let mind = &mut self.mind;
        mind.hands.catch_up(view.tick + 1, own);
        let is_alarmed = self.reflexes.watch(view, &mut mind.dice);
        if is_alarmed {
            mind.router.forget();
        } else if view.tick < mind.rests_until {
            return Vec::new();
        }
        mind.outfitter.tend(view.tick, own, &self.lore, &mut mind.dice, &mut mind.actions);
        let noticed = self.reflexes.noticed(view);
        if let Some(scene) =
            Scene::new(view, own, &self.lore, self.seat, self.policy, &self.people, noticed)
        {
            mind.fight(&scene);
            if mind.hands.is_free(Hand::Step) && scene.can_move() {
                mind.walk(&scene);
            }
        }
        mind.hands.send(&mind.actions);
        let glance = view.tick + GLANCE;
        mind.rests_until = mind.hands.next_ready().map_or(glance, |tick| glance.min(tick - 1));
        std::mem::take(&mut mind.actions)
    }
}

impl Mind {
    fn new(dice: Dice) -> Self {
        Self {
            dice,
            hands: Hands::default(),
            router: Router::default(),
            explorer: Explorer::default(),
            outfitter: Outfitter::default(),
            quarry: ActorId::NOBODY,
            rests_until: 0,
            actions: Vec::new(),
        }
    }

    /// Asks for it, unless its cooldown is running or the last one is still on its way.
    fn act(&mut self, action: Action) -> bool {
        let is_free = self.hands.claim(action);
        self.actions.extend(is_free.then_some(action));
        is_free
    }

    /// Moves toward the most pressing thing to do.
    fn walk(&mut self, scene: &Scene) {
        if scene.policy == Policy::Bunker && scene.is_boss_awake() {
            return self.wall_in(scene);
        }
        let place = teamwork::revival(scene)
            .or_else(|| self.hold_rune(scene))
            .or_else(|| teamwork::power_up(scene))
            .or_else(|| self.fighting_place(scene));
        if scene.is_threatened(scene.pos) {
            return self.dodge(scene, place);
        }
        self.gather_stone(scene);
        let next = match place {
            Some(place) => self.router.toward(scene, place),
            None => self.explorer.next_tile(scene, &mut self.router),
        };
        if let Some(next) = next.filter(|&next| !scene.is_threatened(next)) {
            self.advance(scene, next);
        } else if scene.is_harmful(scene.pos) {
            self.dodge(scene, place);
        }
    }

    /// Steps onto a neighbouring tile, or digs it out first.
    fn advance(&mut self, scene: &Scene, next: Pos) {
        let Some(dir) = scene.dir_to(next) else { return };
        if scene.is_solid(next) {
            self.act(Action::Dig(dir));
        } else if crate::motion::can_enter(scene.pos, dir, scene) {
            self.act(Action::Step(dir));
        } else {
            self.router.forget();
        }
    }

    fn gather_stone(&mut self, scene: &Scene) {
        if scene.is_boss_awake() && scene.own.vitals.stone < SPARE_STONE && scene.may_build() {
            let is_quarry = |dir: &Dir| scene.tile_lore(scene.pos.step(*dir)).is_rock;
            if let Some(dir) = Dir::ALL.into_iter().find(is_quarry) {
                self.act(Action::Dig(dir));
            }
        }
    }

    fn wall_in(&mut self, scene: &Scene) {
        let mut sides = Dir::STRAIGHT.into_iter().chain(Dir::ALL);
        if let Some(dir) = sides.find(|&dir| scene.can_build(scene.pos.step(dir))) {
            self.act(Action::Build(dir));
        }
    }
}
