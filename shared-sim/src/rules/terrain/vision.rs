//! What the party sees and remembers. A hero's sight is cast again only when the hero moves or a
//! tile within it changes.

use arena_protocol::{Area, MAX_SEATS, Pos, SeatId, Terrain, TileId};
use bevy_ecs::prelude::*;

use super::level::Level;
use crate::content::stats::Stat;
use crate::rules::components::{Body, Fighter, Seat};
use crate::space::grid::Grid;
use crate::space::sight;

/// The bit, after those of the seats, for a tile of a lit chamber with a hero in it.
const CHAMBER_BIT: u16 = 1 << MAX_SEATS;

#[derive(Resource, Default)]
pub(crate) struct Vision {
    /// A bit for each seat that sees the tile. Sight is symmetric, so this also tells a monster
    /// which heroes it sees.
    watchers: Grid<u16>,
    opaque: Grid<bool>,
    eyes: Box<[Eye; MAX_SEATS]>,
    /// All of one of these is seen while a hero is inside it.
    lit_chambers: Vec<Area>,
    /// Indexes of the lit chambers that have a hero inside.
    entered: Vec<usize>,
    /// Each tile as the party last saw it.
    known: Terrain,
    has_learnt: bool,
}

#[derive(Default)]
struct Eye {
    /// Where it looked from, and how far.
    cast: Option<(Pos, u8)>,
    is_stale: bool,
    seen: Vec<Pos>,
}

/// In tiles.
pub(crate) fn sight_radius(fighter: &Fighter) -> u8 {
    fighter.stats()[Stat::Sight].clamp(2, 20) as u8
}

pub(crate) fn update_sight(
    heroes: Query<(&Seat, &Body, &Fighter)>,
    mut level: ResMut<Level>,
    mut vision: ResMut<Vision>,
) {
    for pos in std::mem::take(&mut level.changed) {
        vision.notice_change(&level, pos);
    }
    let mut eyes = [None; MAX_SEATS];
    for (seat, body, fighter) in &heroes {
        eyes[seat.0.index()] = Some((body.pos, sight_radius(fighter)));
    }
    let mut has_looked = false;
    for (seat, eye) in eyes.into_iter().enumerate() {
        has_looked |= vision.look(&level, seat, eye);
    }
    if has_looked && !vision.lit_chambers.is_empty() {
        vision.light_chambers(&level);
    }
}

impl Vision {
    pub fn new(level: &Level, lit_chambers: Vec<Area>) -> Self {
        let tiles = level.tiles();
        Self {
            watchers: tiles.map(|_| 0),
            opaque: tiles.map(|&tile| level.content()[tile].opaque),
            lit_chambers,
            known: Terrain::unknown(tiles.width(), tiles.height()),
            has_learnt: true,
            ..Self::default()
        }
    }

    /// Whether the party sees the tile now.
    #[inline]
    pub fn is_lit(&self, pos: Pos) -> bool {
        self.watchers.get(pos).is_some_and(|&watchers| watchers != 0)
    }

    /// Whether the party sees any of the body.
    pub fn sees(&self, body: &Body) -> bool {
        body.tiles().any(|tile| self.is_lit(tile))
    }

    pub fn seat_sees(&self, seat: SeatId, body: &Body) -> bool {
        let sees = |watchers: &u16| watchers >> seat.0 & 1 == 1;
        body.tiles().any(|tile| self.watchers.get(tile).is_some_and(sees))
    }

    #[inline]
    pub fn is_opaque(&self, pos: Pos) -> bool {
        self.opaque.get(pos).is_none_or(|&opaque| opaque)
    }

    pub fn is_known(&self, pos: Pos) -> bool {
        self.known.get(pos) != TileId::UNKNOWN
    }

    pub fn entered_chambers(&self) -> impl Iterator<Item = &Area> {
        self.entered.iter().map(|&index| &self.lit_chambers[index])
    }

    /// The party's map, if it has changed since this was last called.
    pub fn take_changed_map(&mut self) -> Option<&Terrain> {
        std::mem::take(&mut self.has_learnt).then_some(&self.known)
    }

    /// Puts the tile on the party's map, seen or not.
    #[inline]
    pub fn learn(&mut self, level: &Level, pos: Pos) {
        let tile = level.appearance(pos);
        if self.known.get(pos) != tile {
            self.known.set(pos, tile);
            self.has_learnt = true;
        }
    }

    fn notice_change(&mut self, level: &Level, changed: Pos) {
        let opaque = level.def(changed).opaque;
        if std::mem::replace(&mut self.opaque[changed], opaque) != opaque {
            for eye in self.eyes.iter_mut() {
                eye.is_stale |= eye.cast.is_some_and(|(pos, range)| pos.steps_to(changed) <= range);
            }
        }
        if self.is_lit(changed) {
            self.learn(level, changed);
        }
    }

    /// Returns whether anything had to be cast.
    fn look(&mut self, level: &Level, seat: usize, from: Option<(Pos, u8)>) -> bool {
        let eye = &mut self.eyes[seat];
        if eye.cast == from && !eye.is_stale {
            return false;
        }
        (eye.cast, eye.is_stale) = (from, false);
        let (mut seen, bit) = (std::mem::take(&mut eye.seen), 1 << seat);
        seen.drain(..).for_each(|pos| self.watchers[pos] &= !bit);
        if let Some((pos, radius)) = from {
            sight::cast(pos, radius, |pos| self.is_opaque(pos), |pos| seen.push(pos));
            seen.retain(|&pos| self.watchers.contains(pos));
        }
        seen.iter().for_each(|&pos| self.light(level, pos, bit));
        self.eyes[seat].seen = seen;
        true
    }

    #[inline]
    fn light(&mut self, level: &Level, pos: Pos, bit: u16) {
        if self.watchers[pos] == 0 {
            self.learn(level, pos);
        }
        self.watchers[pos] |= bit;
    }

    fn light_chambers(&mut self, level: &Level) {
        let eyes = self.eyes.iter().filter_map(|eye| eye.cast);
        let has_hero =
            |&index: &usize| eyes.clone().any(|(pos, _)| self.lit_chambers[index].contains(pos));
        let entered: Vec<_> = (0..self.lit_chambers.len()).filter(has_hero).collect();
        if entered == self.entered {
            return;
        }
        let before: Vec<_> = self.entered_chambers().flat_map(Area::tiles).collect();
        before.into_iter().for_each(|pos| self.watchers[pos] &= !CHAMBER_BIT);
        self.entered = entered;
        for pos in self.entered_chambers().flat_map(Area::tiles).collect::<Vec<_>>() {
            self.light(level, pos, CHAMBER_BIT);
            // Its walls are remembered, so that the chamber has a shape on the map.
            for around in pos.offset(-1, -1).body(3).filter(|&around| level.is_solid(around)) {
                self.learn(level, around);
            }
        }
    }
}
