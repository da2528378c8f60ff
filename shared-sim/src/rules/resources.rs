//! The state of a run that belongs to no entity. The level is in `terrain`.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use arena_protocol::{ActorId, BossId, Gauges, ItemId, MAX_SEATS, SeatId, Stage, Tick, WarningId};
use bevy_ecs::prelude::{Entity, Resource};

use crate::Setup;
use crate::content::schema::{Activity, DifficultyDef, OathDef, PartySizeDef};
use crate::content::{AspectId, Content, Rulebook};
use crate::rng::{Rng, Stream};

/// What never changes during a run.
#[derive(Resource)]
pub(crate) struct RunConfig {
    pub content: Arc<Content>,
    pub setup: Setup,
}

impl RunConfig {
    #[inline]
    pub fn content(&self) -> &Rulebook {
        &self.content.book
    }

    pub fn difficulty(&self) -> &DifficultyDef {
        &self.content().difficulties.defs[self.setup.difficulty as usize]
    }

    pub fn party_size(&self, heroes: usize) -> &PartySizeDef {
        &self.content().party_sizes.defs[heroes.clamp(1, MAX_SEATS) - 1]
    }

    pub fn oaths(&self) -> impl Iterator<Item = &OathDef> {
        self.setup.oaths.iter().map(|&oath| &self.content()[oath])
    }

    pub fn forbids(&self, activity: Activity) -> bool {
        self.oaths().any(|oath| oath.forbids.contains(&activity))
    }
}

#[derive(Resource, Default, Hash)]
pub(crate) struct Clock {
    pub now: Tick,
    /// Played before the checkpoint from which this run was resumed.
    pub earlier_ticks: Tick,
    /// Spent in the antechamber, which is no part of the run's time.
    pub uncounted_ticks: Tick,
    /// False while the run is being set up, is paused or is over. Then nothing moves.
    pub is_running: bool,
}

impl Clock {
    pub fn total_ticks(&self) -> Tick {
        self.earlier_ticks + self.now - self.uncounted_ticks
    }
}

#[derive(Resource, Hash)]
pub(crate) struct Progress {
    /// From 1.
    pub depth: u16,
    pub stage: Stage,
    /// The boss of this depth, or in a camp the one that fell last.
    pub boss: BossId,
}

impl Progress {
    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Won | Stage::Lost)
    }

    /// Whether the fight waits, and with it every monster.
    pub fn is_lull(&self) -> bool {
        matches!(self.stage, Stage::Choosing { .. } | Stage::Lull { .. })
    }
}

/// What the whole party has earned.
#[derive(Resource, Hash)]
pub(crate) struct Growth {
    pub level: u8,
    /// Toward the next level.
    pub experience: u32,
    /// How many picks a hero who was there from the start has been given.
    pub picks: u8,
}

impl Growth {
    const MAX_LEVEL: u8 = 99;

    pub fn gain_experience(&mut self, amount: u32) {
        self.experience = self.experience.saturating_add(amount);
    }

    /// Spends experience on one level, which brings a pick. Returns whether there was enough.
    pub fn level_up(&mut self) -> bool {
        let rises = self.level < Self::MAX_LEVEL && self.experience >= self.needed();
        if rises {
            self.experience -= self.needed();
            (self.level, self.picks) = (self.level + 1, self.picks.saturating_add(1));
        }
        rises
    }

    pub fn gauge(&self) -> u8 {
        (self.experience.min(self.needed()) * u32::from(Gauges::FULL) / self.needed()) as u8
    }

    fn needed(&self) -> u32 {
        60 + 50 * u32::from(self.level)
    }
}

/// What the mode asks of the other rules on the present level.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct LevelRules {
    pub palette: String,
    /// Percentages, with the difficulty worked in, of a monster's health and damage.
    pub monster_health: i32,
    pub monster_damage: i32,
    /// The percentage of a boss's health, before difficulty and party size.
    pub boss_health: i32,
    /// The percentage of its experience that a `Bounty` gives, and its chance in 100 of loot.
    pub experience: u8,
    pub drops: u8,
    /// Those of the level's boss.
    pub aspects: Vec<AspectId>,
    pub offers_classes: bool,
    /// No offer is opened on this level.
    pub holds_offers: bool,
}

/// Which seats have their assist on.
#[derive(Resource, Default, Hash)]
pub(crate) struct Assists {
    pub seats: [bool; MAX_SEATS],
    /// Whether any ever has, which marks the result.
    pub was_used: bool,
}

/// Every actor by rising id, and the heroes by seat. Systems walk this wherever order changes the
/// result, because a query's order is not guaranteed.
#[derive(Resource, Default)]
pub(crate) struct Roster {
    actors: Vec<(ActorId, Entity)>,
    heroes: [Option<Entity>; MAX_SEATS],
}

impl Roster {
    pub fn actors(&self) -> impl ExactSizeIterator<Item = Entity> + Clone {
        self.actors.iter().map(|&(_, entity)| entity)
    }

    pub fn heroes(&self) -> impl Iterator<Item = Entity> + Clone {
        self.heroes.iter().flatten().copied()
    }

    pub fn party_size(&self) -> usize {
        self.heroes().count()
    }

    pub fn find(&self, id: ActorId) -> Option<Entity> {
        self.search(id).ok().map(|index| self.actors[index].1)
    }

    pub fn hero_at(&self, seat: SeatId) -> Option<Entity> {
        *self.heroes.get(seat.index())?
    }

    pub fn add(&mut self, id: ActorId, entity: Entity, seat: Option<SeatId>) {
        if let Err(index) = self.search(id) {
            self.actors.insert(index, (id, entity));
        }
        if let Some(seat) = seat {
            self.heroes[seat.index()] = Some(entity);
        }
    }

    pub fn remove(&mut self, entity: Entity) {
        self.actors.retain(|&(_, other)| other != entity);
        self.heroes.iter_mut().for_each(|hero| _ = hero.take_if(|hero| *hero == entity));
    }

    fn search(&self, id: ActorId) -> Result<usize, usize> {
        self.actors.binary_search_by_key(&id, |&(id, _)| id)
    }
}

/// The last id of each kind that was given out. None is used twice in a run.
#[derive(Resource, Default, Hash)]
pub(crate) struct Ids {
    actor: u32,
    item: u32,
    warning: u32,
    projectile: u32,
}

impl Ids {
    pub fn actor(&mut self) -> ActorId {
        ActorId(next(&mut self.actor))
    }

    pub fn item(&mut self) -> ItemId {
        ItemId(next(&mut self.item))
    }

    pub fn warning(&mut self) -> WarningId {
        WarningId(next(&mut self.warning))
    }

    pub fn projectile(&mut self) -> u32 {
        next(&mut self.projectile)
    }
}

fn next(last: &mut u32) -> u32 {
    *last += 1;
    *last
}

/// Fresh at each depth, so that a checkpoint need not hold them.
#[derive(Hash)]
pub(crate) struct Streams {
    pub combat: Rng,
    pub monsters: Rng,
    pub loot: Rng,
}

/// Boxed, because bevy_ecs reserves room for 64 of each resource.
#[derive(Resource, Hash)]
pub(crate) struct Rngs(Box<Streams>);

impl Rngs {
    pub fn new(seed: u64, depth: u16) -> Self {
        let rng = |stream| Rng::new(seed, stream, depth.into());
        let (combat, monsters) = (rng(Stream::Combat), rng(Stream::Monsters));
        Self(Box::new(Streams { combat, monsters, loot: rng(Stream::Loot) }))
    }
}

impl Deref for Rngs {
    type Target = Streams;

    fn deref(&self) -> &Streams {
        &self.0
    }
}

impl DerefMut for Rngs {
    fn deref_mut(&mut self) -> &mut Streams {
        &mut self.0
    }
}
