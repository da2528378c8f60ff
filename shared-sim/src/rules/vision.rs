//! What the party sees. A hero's sight is cast again only when it moves or a tile in it changes.

use arena_protocol::{Area, MAX_SEATS, Pos, SeatId, TileId};

use super::actors::Body;
use super::game::Game;
use super::ground::Level;
use crate::content::Rulebook;
use crate::space::grid::Grid;
use crate::space::sight;

/// The bit, after those of the seats, for a tile of a lit chamber with a hero in it.
const CHAMBER_BIT: u16 = 1 << MAX_SEATS;

#[derive(Default)]
pub(super) struct Vision {
    /// A bit for each seat that sees the tile. Sight is symmetric, so this also tells a monster
    /// which heroes it sees.
    watchers: Grid<u16>,
    eyes: [Eye; MAX_SEATS],
    /// Indexes of the lit chambers that have a hero inside.
    chambers: Vec<usize>,
}

#[derive(Default)]
struct Eye {
    /// Where it looked from, and how far.
    cast: Option<(Pos, u8)>,
    stale: bool,
    seen: Vec<Pos>,
}

impl Vision {
    pub fn new(tiles: &Grid<TileId>) -> Self {
        Self { watchers: tiles.map(|_| 0), ..Self::default() }
    }

    pub fn disturb(&mut self, changed: Pos) {
        for eye in &mut self.eyes {
            eye.stale |= eye.cast.is_some_and(|(pos, radius)| pos.steps_to(changed) <= radius);
        }
    }
}

impl Level {
    #[inline]
    pub fn is_lit(&self, pos: Pos) -> bool {
        self.vision.watchers.get(pos).is_some_and(|&watchers| watchers != 0)
    }

    pub fn shows(&self, body: &Body) -> bool {
        body.tiles().any(|tile| self.is_lit(tile))
    }

    pub fn in_sight_of(&self, seat: SeatId, body: &Body) -> bool {
        let sees = |watchers: &u16| watchers >> seat.0 & 1 == 1;
        body.tiles().any(|tile| self.vision.watchers.get(tile).is_some_and(sees))
    }

    pub fn shining_chambers(&self) -> impl Iterator<Item = &Area> {
        self.vision.chambers.iter().map(|&index| &self.lit_chambers[index])
    }

    /// Returns whether anything had to be cast.
    fn look(&mut self, content: &Rulebook, seat: usize, from: Option<(Pos, u8)>) -> bool {
        let Vision { watchers, eyes, .. } = &mut self.vision;
        let eye = &mut eyes[seat];
        if eye.cast == from && !eye.stale {
            return false;
        }
        (eye.cast, eye.stale) = (from, false);
        let (mut seen, bit) = (std::mem::take(&mut eye.seen), 1 << seat);
        seen.drain(..).for_each(|pos| watchers[pos] &= !bit);
        if let Some((pos, radius)) = from {
            let is_opaque = |pos| self.opaque.get(pos).is_none_or(|&opaque| opaque);
            sight::cast(pos, radius, is_opaque, |pos| seen.push(pos));
            seen.retain(|&pos| self.tiles.contains(pos));
        }
        seen.iter().for_each(|&pos| self.light(content, pos, bit));
        self.vision.eyes[seat].seen = seen;
        true
    }

    #[inline]
    fn light(&mut self, content: &Rulebook, pos: Pos, bit: u16) {
        if self.vision.watchers[pos] == 0 {
            self.learn(content, pos);
        }
        self.vision.watchers[pos] |= bit;
    }

    fn light_chambers(&mut self, content: &Rulebook) {
        let eyes = self.vision.eyes.iter().filter_map(|eye| eye.cast);
        let entered =
            |&index: &usize| eyes.clone().any(|(pos, _)| self.lit_chambers[index].contains(pos));
        let entered: Vec<_> = (0..self.lit_chambers.len()).filter(entered).collect();
        if entered == self.vision.chambers {
            return;
        }
        let before: Vec<_> = self.shining_chambers().flat_map(Area::tiles).collect();
        before.into_iter().for_each(|pos| self.vision.watchers[pos] &= !CHAMBER_BIT);
        self.vision.chambers = entered;
        for pos in self.shining_chambers().flat_map(Area::tiles).collect::<Vec<_>>() {
            self.light(content, pos, CHAMBER_BIT);
            // Its walls are remembered, so that the chamber has a shape on the map.
            for around in pos.offset(-1, -1).body(3) {
                if self.is_solid(around) {
                    self.learn(content, around);
                }
            }
        }
    }
}

impl Game<'_, '_> {
    pub fn update_sight(&mut self) {
        let content = self.content();
        let mut eyes = [None; MAX_SEATS];
        for (entity, body, hero) in self.party().filter(|(.., hero)| !hero.is_dead()) {
            eyes[hero.seat.index()] = Some((body.pos, self.sight_radius(entity)));
        }
        let mut changed = false;
        for (seat, eye) in eyes.into_iter().enumerate() {
            changed |= self.level.look(content, seat, eye);
        }
        if changed && !self.level.lit_chambers.is_empty() {
            self.level.light_chambers(content);
        }
    }
}
