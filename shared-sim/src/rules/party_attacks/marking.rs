//! Whom a party attack marks, and the least time in which it can be answered.

use arena_protocol::{Pos, Tick};

use super::areas::line_of_fire;
use crate::content::primitives::PartyShape;
use crate::content::schema::Flag;
use crate::rules::casts::Cast;
use crate::rules::components::PartyAttack;
use crate::rules::fighters::{FighterRef, Fighters};
use crate::rules::terrain::{Level, WalkTimes};
use crate::space::sight::within;

/// A friend who is further than this walk from the place to be is not asked to come.
const LONGEST_WALK: Tick = 100;
/// Allowed for each tile that a hero must put between themselves and somebody else.
const TICKS_PER_TILE: Tick = 9;
/// Allowed for stopping, or for laying one wall.
const TICKS_TO_ACT: Tick = 12;
/// Allowed for laying the walls that stand in for friends.
const TICKS_TO_BUILD: Tick = 40;
const TICKS_TO_SHELTER: Tick = 150;
/// One hero in this many is marked, rounded up, by the attacks that can mark several.
const HEROES_PER_MARK: usize = 4;
/// The longest wall that a shelter asks for, so that a hero who is cut off from the others can
/// still lay it with the stone that they began with.
const LONGEST_WALL: usize = 5;

/// A party attack, and the ticks that its answer takes once the party has seen it.
pub(super) type Marked = (PartyAttack, Tick);

pub(super) struct Marker<'a> {
    cast: &'a Cast,
    level: &'a Level,
    attacker: Option<FighterRef<'a>>,
    /// Standing, in range, free to move and not marked yet. The nearest to the aim is first.
    able: Vec<FighterRef<'a>>,
    standing: usize,
}

impl<'a> Marker<'a> {
    pub fn new(
        cast: &'a Cast,
        level: &'a Level,
        fighters: &'a Fighters,
        shown: &[PartyAttack],
    ) -> Self {
        let (source, range) = (cast.source, level.content()[cast.ability].range.0);
        let is_able = |hero: &FighterRef| {
            let pos = hero.body.pos;
            within(source.pos.nearest_of_body(source.size, pos).distance_squared(pos), range)
                && !hero.fighter.is(Flag::Holds)
                && !shown.iter().flat_map(|attack| attack.marked()).any(|id| id == hero.body.id)
        };
        let mut able: Vec<_> = fighters.standing().filter(is_able).collect();
        able.sort_by_key(|hero| hero.body.pos.distance_squared(cast.aim.tile()));
        let (attacker, standing) = (fighters.find(source.id), fighters.standing().count());
        Self { cast, level, attacker, able, standing }
    }

    /// `is_endangered` tells whether something else is about to hurt whoever stays on a tile.
    pub fn mark(&self, shape: PartyShape, is_endangered: impl Fn(Pos) -> bool) -> Vec<Marked> {
        let marks = self.able.len().div_ceil(HEROES_PER_MARK);
        match shape {
            PartyShape::Share { radius, together } => {
                self.share(radius.0, together).into_iter().collect()
            }
            PartyShape::Carry { radius } => {
                let ticks = (2 * radius.0 as Tick + 2) * TICKS_PER_TILE;
                let carry =
                    |it: &FighterRef| PartyAttack::Carry { hero: it.body.id, radius: radius.0 };
                self.able.iter().take(marks).map(|hero| (carry(hero), ticks)).collect()
            }
            PartyShape::Tether { stretch } => {
                let pairs = self.able.chunks(2).take(marks);
                pairs.filter_map(|pair| self.tether(pair, stretch.0)).collect()
            }
            PartyShape::Pin { guard } => self.pin(guard.0, is_endangered).into_iter().collect(),
            PartyShape::Shelter => {
                let walls = (self.standing + 1).min(LONGEST_WALL) as u8;
                // No revision is this one yet, so walls that already stand are looked at at once.
                let revision = self.level.revision.wrapping_sub(1);
                vec![(PartyAttack::Shelter { walls, revision }, TICKS_TO_SHELTER)]
            }
        }
    }

    fn share(&self, radius: i32, together_percent: u8) -> Option<Marked> {
        let hero = self.able.first()?.body;
        let mut times = WalkTimes::to(self.level, [hero.pos], LONGEST_WALK);
        let walks: Vec<_> = self.able.iter().filter_map(|it| times.from(it.body.pos)).collect();
        let ticks = match walks[..] {
            [] | [_] => TICKS_TO_BUILD,
            _ => walks.iter().max()? + TICKS_TO_ACT,
        };
        Some((
            PartyAttack::Share {
                hero: hero.id,
                radius,
                able: walks.len() as u8,
                excused: Default::default(),
                together_percent,
            },
            ticks,
        ))
    }

    fn tether(&self, pair: &[FighterRef], stretch: i32) -> Option<Marked> {
        let (hero, anchor) = (pair.first()?.body, pair.get(1).or(self.attacker.as_ref())?.body);
        let length = hero.distance_squared(anchor).isqrt() + stretch;
        let ticks = (stretch as Tick + 1) * TICKS_PER_TILE + TICKS_TO_ACT;
        Some((PartyAttack::Tether { hero: hero.id, anchor: anchor.id, length }, ticks))
    }

    /// It goes for the hero in the open who is furthest away, which leaves the most room to help.
    fn pin(&self, guard_percent: i32, is_endangered: impl Fn(Pos) -> bool) -> Option<Marked> {
        let line = |hero: &FighterRef| line_of_fire(self.cast, hero.body.pos);
        let in_the_open =
            self.able.iter().filter(|hero| !line(hero).any(|pos| self.level.is_solid(pos)));
        let hero = in_the_open.max_by_key(|hero| line(hero).count())?;
        let sites = line(hero).filter(|&pos| self.level.def(pos).buildable);
        let mut times = WalkTimes::to(self.level, sites, LONGEST_WALK);
        let friends = self.able.iter().filter(|friend| friend.entity != hero.entity);
        let help = friends.filter_map(|friend| times.from(friend.body.pos)).min();
        let help = help.filter(|_| !is_endangered(hero.body.pos));
        let pin = PartyAttack::Pin { hero: hero.body.id, is_rooted: help.is_some(), guard_percent };
        Some((pin, help.map_or(TICKS_TO_BUILD, |walk| walk + 2 * TICKS_TO_ACT)))
    }
}
