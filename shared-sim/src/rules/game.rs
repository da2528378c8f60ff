//! The state of a run, and the one handle through which the rules reach it.

use std::sync::Arc;

use arena_protocol::{
    AbilityId, ActorId, Event, Fall, KindId, Life, Mode, Point, Pos, Report, SeatId, Stage, Tick,
    TileId, Tone,
};
use bevy_ecs::prelude::{Entity, Query};

use super::actors::{Arrival, Body, Brain, Fighter, Roster};
use super::boss::BossFight;
use super::ground::Level;
use super::heroes::Hero;
use super::marks::{Cast, Mark};
use super::shots::Flight;
use super::triggers::Happening;
use crate::content::schema::{Activity, DepthDef, DifficultyDef, Flag, OathDef, Side};
use crate::content::stats::{Stat, percent};
use crate::content::{Content, Rulebook};
use crate::rng::{Rng, Stream};
use crate::{Checkpoint, Setup};

/// How much harder each depth past the last designed one is, in percent.
const ENDLESS_GROWTH: i32 = 25;

pub(crate) struct Game<'w, 's> {
    pub(super) given: &'w Given,
    pub run: &'w mut RunState,
    pub level: &'w mut Level,
    pub roster: &'w mut Roster,
    pub pending: &'w mut Pending,
    pub bodies: Query<'w, 's, &'static mut Body>,
    pub fighters: Query<'w, 's, &'static mut Fighter>,
    pub heroes: Query<'w, 's, &'static mut Hero>,
    pub brains: Query<'w, 's, &'static mut Brain>,
}

/// What never changes during a run.
pub(crate) struct Given {
    pub content: Arc<Content>,
    pub setup: Setup,
}

pub(crate) struct RunState {
    pub tick: Tick,
    /// Played before the checkpoint from which this run was resumed.
    pub earlier_ticks: Tick,
    pub depth: u16,
    pub stage: Stage,
    pub fight: Option<BossFight>,
    pub party_level: u8,
    pub experience: u32,
    pub rng: Streams,
    pub falls: Vec<Fall>,
    pub hints_given: Vec<String>,
    pub last_warning: u32,
    pub last_item: u32,
    pub report: Option<Report>,
    pub checkpoint: Option<Checkpoint>,
}

impl RunState {
    pub fn new(seed: u64) -> Self {
        Self {
            tick: 0,
            earlier_ticks: 0,
            depth: 1,
            stage: Stage::Exploring,
            fight: None,
            party_level: 1,
            experience: 0,
            rng: Streams::new(seed, 1),
            falls: Vec::new(),
            hints_given: Vec::new(),
            last_warning: 0,
            last_item: 0,
            report: None,
            checkpoint: None,
        }
    }
}

pub(crate) struct Streams {
    pub combat: Rng,
    pub monsters: Rng,
    pub loot: Rng,
    pub offers: Rng,
}

impl Streams {
    /// Fresh at each depth, so that a checkpoint need not hold them.
    pub fn new(seed: u64, depth: u16) -> Self {
        let rng = |stream| Rng::new(seed, stream, depth.into());
        Self {
            combat: rng(Stream::Combat),
            monsters: rng(Stream::Monsters),
            loot: rng(Stream::Loot),
            offers: rng(Stream::Offers),
        }
    }
}

/// What is under way, or waits for its place in the tick.
#[derive(Default)]
pub(crate) struct Pending {
    pub shots: Vec<Flight>,
    pub marks: Vec<Mark>,
    pub casts: Vec<Cast>,
    pub happenings: Vec<Happening>,
    pub arrivals: Vec<Arrival>,
    pub removals: Vec<Entity>,
    pub events: Vec<Event>,
}

/// Who causes an effect, as they were when they began it. It outlives them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Source {
    pub entity: Option<Entity>,
    pub id: ActorId,
    pub kind: Option<KindId>,
    /// The level itself takes no side.
    pub side: Option<Side>,
    pub seat: Option<SeatId>,
    pub pos: Pos,
    pub size: u8,
    /// In hundredths of a hit point, for 100 power.
    pub attack: u32,
    pub spell_power: i32,
    pub critical: u8,
    pub healing: i32,
    pub reach: u8,
    pub from_hiding: bool,
    /// Caused by a trigger or over time, so it sets off no further triggers.
    pub echo: bool,
    pub ability: Option<AbilityId>,
    pub tile: Option<TileId>,
}

impl Source {
    pub fn centre(&self) -> Point {
        self.pos.centre(self.size)
    }

    pub fn echoed(self) -> Self {
        Self { echo: true, ..self }
    }
}

impl<'w> Game<'w, '_> {
    pub fn content(&self) -> &'w Rulebook {
        &self.given.content.book
    }

    pub fn setup(&self) -> &'w Setup {
        &self.given.setup
    }

    pub fn now(&self) -> Tick {
        self.run.tick
    }

    pub fn difficulty(&self) -> &'w DifficultyDef {
        &self.content().difficulties.defs[self.setup().difficulty as usize]
    }

    pub fn oaths(&self) -> impl Iterator<Item = &'w OathDef> + use<'w> {
        let content = self.content();
        self.setup().oaths.iter().map(move |&oath| &content[oath])
    }

    pub fn is_forbidden(&self, deed: Activity) -> bool {
        self.oaths().any(|oath| oath.forbids.contains(&deed))
    }

    /// In a descent: this depth's design, and the percentage by which it has outgrown it.
    pub fn depth(&self) -> Option<(&'w DepthDef, i32)> {
        let designs = &self.content().depths.defs;
        let index = usize::from(self.run.depth - 1);
        let (design, last) = (&designs[index % designs.len()], &designs[designs.len() - 1]);
        let beyond = (index + 1).saturating_sub(designs.len()) as i32;
        let catch_up = if beyond > 0 { last.health.0 * 100 / design.health.0 } else { 100 };
        let growth = percent(catch_up as u32, 100 + beyond * ENDLESS_GROWTH) as i32;
        (self.setup().mode == Mode::Descent).then_some((design, growth))
    }

    /// `None` once it is gone.
    pub fn body(&self, entity: Entity) -> Option<Body> {
        self.bodies.get(entity).ok().filter(|body| !body.gone).copied()
    }

    pub fn edit_body(&mut self, entity: Entity, edit: impl FnOnce(&mut Body)) {
        if let Ok(mut body) = self.bodies.get_mut(entity) {
            edit(&mut body);
        }
    }

    pub fn edit_hero(&mut self, entity: Entity, edit: impl FnOnce(&mut Hero)) {
        if let Ok(mut hero) = self.heroes.get_mut(entity) {
            edit(&mut hero);
        }
    }

    pub fn is(&self, entity: Entity, flag: Flag) -> bool {
        self.fighters.get(entity).is_ok_and(|fighter| fighter.is(flag))
    }

    pub fn stat(&self, entity: Entity, stat: Stat) -> i32 {
        self.fighters.get(entity).map_or(0, |fighter| fighter.stats[stat])
    }

    pub fn everybody(&self) -> impl Iterator<Item = (Entity, Body)> + Clone {
        self.roster.all.iter().filter_map(|&entity| Some((entity, self.body(entity)?)))
    }

    pub fn find(&self, id: ActorId) -> Option<Entity> {
        self.everybody().find(|(_, body)| body.id == id).map(|(entity, _)| entity)
    }

    pub fn party(&self) -> impl Iterator<Item = (Entity, Body, &Hero)> + Clone {
        (self.roster.heroes.iter())
            .filter_map(|&entity| Some((entity, self.body(entity)?, self.heroes.get(entity).ok()?)))
    }

    pub fn standing(&self) -> impl Iterator<Item = (Entity, Body)> + Clone {
        let standing = self.party().filter(|(.., hero)| hero.life == Life::Standing);
        standing.map(|(entity, body, _)| (entity, body))
    }

    /// Calls `visit` for each hero, leaving the game free to be changed.
    pub fn each_hero(&mut self, mut visit: impl FnMut(&mut Self, Entity)) {
        for index in 0..self.roster.heroes.len() {
            let entity = self.roster.heroes[index];
            visit(self, entity);
        }
    }

    pub fn hero_at(&self, seat: SeatId) -> Option<Entity> {
        self.party().find(|(.., hero)| hero.seat == seat).map(|(entity, ..)| entity)
    }

    pub fn seat_of(&self, entity: Entity) -> Option<SeatId> {
        self.heroes.get(entity).ok().map(|hero| hero.seat)
    }

    /// Whether a hero who is not dead is within this body's tiles.
    pub fn hero_within(&self, pos: Pos, size: u8) -> bool {
        self.party().any(|(_, body, hero)| pos.body_covers(size, body.pos) && !hero.is_dead())
    }

    /// Whether attacks can find it.
    pub fn is_target(&self, entity: Entity) -> bool {
        self.fighters.get(entity).is_ok_and(|fighter| fighter.hp > 0 && !fighter.is(Flag::Hidden))
    }

    pub fn source(&self, entity: Entity) -> Source {
        let (Ok(body), Ok(fighter)) = (self.bodies.get(entity), self.fighters.get(entity)) else {
            return Source::default();
        };
        let stats = &fighter.stats;
        let attack = percent(stats[Stat::Attack].max(1) as u32 * 100, fighter.might);
        Source {
            entity: Some(entity),
            id: body.id,
            kind: Some(body.kind),
            side: Some(body.side()),
            seat: self.seat_of(entity),
            pos: body.pos,
            size: body.size,
            attack: stats.scale(Stat::Damage, attack),
            spell_power: stats[Stat::SpellPower],
            critical: stats.count(Stat::Critical),
            healing: stats[Stat::Healing],
            reach: stats.count(Stat::Reach).min(4),
            from_hiding: fighter.is(Flag::Unseen),
            ..Source::default()
        }
    }

    /// The level itself, striking from a tile.
    pub fn source_at(&self, pos: Pos) -> Source {
        let attack = percent(1000, self.monster_scale().1);
        Source { pos, size: 1, attack, tile: Some(self.level.tile(pos)), ..Source::default() }
    }

    pub fn cue(&mut self, key: &str, pos: Pos) {
        if self.level.is_lit(pos) {
            self.pending.events.push(Event::Cue { key: key.into(), pos });
        }
    }

    pub fn log(&mut self, tone: Tone, text: impl Into<String>, about: &[Entity]) {
        let seat = |index: usize| about.get(index).and_then(|&entity| self.seat_of(entity));
        let event = Event::Log { tone, text: text.into(), hero: seat(0), other: seat(1) };
        self.pending.events.push(event);
    }

    /// Gives a piece of advice, once a run.
    pub fn hint(&mut self, key: &str, text: Option<&String>) {
        if let Some(text) = text
            && !self.run.hints_given.iter().any(|given| given == key)
        {
            self.run.hints_given.push(key.into());
            self.pending.events.push(Event::Hint { key: key.into(), text: text.clone() });
        }
    }

    /// The same for a mechanic of the rules, with its text in the `hints` section.
    pub fn rule_hint(&mut self, key: &str) {
        let hints = &self.content().hints;
        self.hint(key, hints.find(key).map(|index| &hints.defs[index]));
    }
}
