//! What things are made of, and how they enter and leave the level.

use arena_protocol::{AbilityId, ActorId, Dir, KindId, Point, Pos, Role, SeatId, StatusId, Tick};
use bevy_ecs::prelude::{Component, Entity};

use super::build::Gear;
use super::game::{Game, Source};
use super::ground::Level;
use super::state::State;
use crate::content::schema::{Flag, Side};
use crate::content::stats::{Stat, Stats, percent};

#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct Body {
    pub id: ActorId,
    pub kind: KindId,
    pub role: Role,
    pub size: u8,
    pub pos: Pos,
    pub facing: Dir,
    /// Whether it is counted in the level's crowd.
    pub blocks: bool,
    /// When a fuse burns down.
    pub expires: Option<Tick>,
    /// The item that it is, or that it holds.
    pub gear: Option<Gear>,
    pub owner: Option<SeatId>,
    /// Dead or taken, and to be removed at the end of the tick.
    pub gone: bool,
}

impl Body {
    pub fn centre(&self) -> Point {
        self.pos.centre(self.size)
    }

    pub fn middle(&self) -> Pos {
        self.centre().tile()
    }

    pub fn tiles(&self) -> impl Iterator<Item = Pos> + Clone + use<> {
        self.pos.body(self.size)
    }

    pub fn covers(&self, tile: Pos) -> bool {
        self.pos.body_covers(self.size, tile)
    }

    pub fn nearest(&self, tile: Pos) -> Pos {
        self.pos.nearest_of_body(self.size, tile)
    }

    /// Between the nearest tiles of the two.
    pub fn distance_squared(&self, other: &Self) -> i32 {
        let theirs = other.nearest(self.nearest(other.pos));
        self.nearest(theirs).distance_squared(theirs)
    }

    pub fn side(&self) -> Side {
        if self.role == Role::Hero { Side::Heroes } else { Side::Monsters }
    }
}

/// Whatever has this can be hit, if it has any health, and can bear statuses.
#[derive(Component, Clone, Debug, Default)]
pub(crate) struct Fighter {
    pub hp: u32,
    pub max_hp: u32,
    pub shield: u32,
    /// The percentage of its damage that difficulty and depth let it deal.
    pub might: i32,
    /// Without statuses.
    pub base: Stats,
    pub stats: Stats,
    pub statuses: Vec<Active>,
    pub flags: u8,
}

impl Fighter {
    pub fn is(&self, flag: Flag) -> bool {
        self.flags >> flag as u8 & 1 == 1
    }

    pub fn has(&self, status: StatusId) -> bool {
        self.statuses.iter().any(|active| active.status == status)
    }

    /// Keeps the share of health that is left.
    pub fn resize(&mut self, max_hp: u32) {
        let max_hp = max_hp.max(1);
        let scaled = u64::from(self.hp) * u64::from(max_hp);
        let rounded = (scaled + u64::from(self.max_hp / 2)) / u64::from(self.max_hp.max(1));
        self.hp = (rounded as u32).max(self.hp.min(1));
        self.max_hp = max_hp;
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Active {
    pub status: StatusId,
    pub until: Tick,
    pub source: Source,
    /// The prop that keeps it up: neither outlasts the other.
    pub prop: Option<ActorId>,
}

#[derive(Component, Clone, Debug, Default)]
pub(crate) struct Brain {
    pub thinks_at: Tick,
    pub cooldowns: Vec<(AbilityId, Tick)>,
    pub last_known: Option<Pos>,
    /// A boss and its summons always know where the heroes are.
    pub relentless: bool,
    /// Whether killing it gives experience and loot.
    pub bounty: bool,
}

/// Everything in the level, by rising id. Rules walk this, as a query's order is not guaranteed.
#[derive(Default)]
pub(crate) struct Roster {
    pub all: Vec<Entity>,
    /// By seat.
    pub heroes: Vec<Entity>,
    /// Heroes whose seat was given up, kept as they were for whoever takes it.
    pub absent: Vec<Entity>,
    last_id: u32,
}

impl Roster {
    pub fn next_id(&mut self) -> ActorId {
        self.last_id += 1;
        ActorId(self.last_id)
    }
}

pub(crate) struct Arrival {
    pub body: Body,
    pub fighter: Option<Fighter>,
    pub brain: Option<Brain>,
}

impl Game<'_, '_> {
    pub fn new_body(&mut self, kind: KindId, pos: Pos) -> Body {
        let def = &self.content()[kind];
        Body {
            id: self.roster.next_id(),
            kind,
            role: def.role,
            size: def.size.0 as u8,
            pos,
            facing: Dir::South,
            blocks: matches!(def.role, Role::Monster | Role::Boss),
            expires: def.fuse.map(|fuse| self.now() + fuse.seconds.0),
            gear: None,
            owner: None,
            gone: false,
        }
    }

    /// Claims the free place nearest `near` now, and joins the roster at the end of the tick.
    pub fn spawn(&mut self, kind: KindId, near: Pos) -> Option<&mut Arrival> {
        let def = &self.content()[kind];
        let pos = self.free_spot(near, def.size.0 as u8, 4)?;
        (def.role != Role::Hero).then(|| self.spawn_at(kind, pos))
    }

    pub fn spawn_at(&mut self, kind: KindId, pos: Pos) -> &mut Arrival {
        let content = self.content();
        let body = self.new_body(kind, pos);
        self.level.count(&body, 1);
        let base = self.monster_stats(kind);
        let (health, might) = self.monster_scale();
        let hp = percent(base[Stat::HitPoints].max(0) as u32, health);
        let hp = if body.role.is_foe() { hp.max(1) } else { 0 };
        let fighter = (body.role.is_foe() || body.role == Role::Rune).then(|| Fighter {
            hp,
            max_hp: hp,
            might,
            base,
            stats: base,
            ..Fighter::default()
        });
        let thinks = body.blocks || !content[kind].abilities.is_empty();
        let thinks_at = self.now() + 10 + body.id.0 % 10;
        let brain = thinks.then(|| Brain { thinks_at, ..Brain::default() });
        self.pending.arrivals.push_mut(Arrival { body, fighter, brain })
    }

    pub fn monster_stats(&self, kind: KindId) -> Stats {
        let mut stats = Stats::default();
        stats.add(&self.content()[kind].stats);
        self.oaths().for_each(|oath| stats.add(&oath.monsters));
        stats
    }

    /// The percentages of health and damage that difficulty and depth give a monster.
    pub fn monster_scale(&self) -> (i32, i32) {
        let difficulty = self.difficulty();
        let (mut health, mut damage) = (difficulty.health.0 as u32, difficulty.damage.0 as u32);
        if let Some((depth, growth)) = self.depth() {
            health = percent(percent(health, depth.health.0), growth);
            damage = percent(percent(damage, depth.damage.0), growth);
        }
        (health as i32, damage as i32)
    }

    pub fn remove(&mut self, entity: Entity) {
        let Some(body) = self.body(entity) else { return };
        self.level.count(&body, -1);
        self.edit_body(entity, |body| body.gone = true);
        self.call_off(entity);
        self.pending.removals.push(entity);
    }

    /// Removes everything but heroes from the places that `doomed` names, and keeps anything from
    /// arriving there this tick.
    pub fn clear_level(&mut self, doomed: impl Fn(Pos) -> bool) {
        let is_doomed = |body: &Body| body.role != Role::Hero && doomed(body.pos);
        let things = self.everybody().filter(|(_, body)| is_doomed(body));
        for (entity, _) in things.collect::<Vec<_>>() {
            self.remove(entity);
        }
        for arrival in self.pending.arrivals.extract_if(.., |arrival| is_doomed(&arrival.body)) {
            self.level.count(&arrival.body, -1);
        }
    }

    pub fn move_to(&mut self, entity: Entity, pos: Pos) {
        self.edit_crowd(entity, |body| body.pos = pos);
    }

    /// Changes a body in a way that may change which tiles it blocks.
    pub fn edit_crowd(&mut self, entity: Entity, edit: impl FnOnce(&mut Body)) {
        if let Ok(mut body) = self.bodies.get_mut(entity)
            && !body.gone
        {
            self.level.count(&body, -1);
            edit(&mut body);
            self.level.count(&body, 1);
        }
    }

    /// The nearest place within `radius` where a body overlaps no wall, monster or hero.
    pub fn free_spot(&self, near: Pos, size: u8, radius: i32) -> Option<Pos> {
        let is_free = |&pos: &Pos| {
            self.level.fits(pos, size)
                && !pos.body(size).any(|tile| self.level.is_crowded(tile))
                && !self.hero_within(pos, size)
        };
        (0..=radius).find_map(|ring| {
            let square = near.offset(-ring, -ring).body((2 * ring + 1) as u8);
            let edge = square.filter(|pos| i32::from(pos.steps_to(near)) == ring);
            edge.filter(is_free).min_by_key(|pos| pos.distance_squared(near))
        })
    }

    /// Moves a body out of any wall or monster that has come to share its place.
    pub fn settle(&mut self, entity: Entity) {
        let Some(body) = self.body(entity) else { return };
        let crushed = body.role == Role::Hero && self.level.is_crowded(body.pos);
        if (crushed || !self.level.fits(body.pos, body.size))
            && let Some(pos) = self.free_spot(body.pos, body.size, 60)
        {
            self.move_to(entity, pos);
        }
    }
}

pub(crate) fn apply_arrivals_and_removals(State { world, roster, pending, .. }: &mut State) {
    for entity in pending.removals.drain(..) {
        world.despawn(entity);
        roster.all.retain(|&other| other != entity);
    }
    for Arrival { body, fighter, brain } in std::mem::take(&mut pending.arrivals) {
        let mut entity = world.spawn(body);
        if let Some(fighter) = fighter {
            entity.insert(fighter);
        }
        if let Some(brain) = brain {
            entity.insert(brain);
        }
        roster.all.push(entity.id());
    }
}

impl Level {
    fn count(&mut self, body: &Body, by: i8) {
        if body.blocks {
            body.tiles().for_each(|tile| self.add_to_crowd(tile, by));
        }
    }
}
