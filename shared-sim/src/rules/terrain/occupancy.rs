//! Who covers each tile, so that finding room needs no search through the actors.

use arena_protocol::{Pos, TileKind};

use super::level::{Level, Occupants};
use crate::rules::components::{Body, Footprint};
use crate::space::motion::Ground;

/// No level is so full that a body must be moved further than this to find room.
const SEARCH_RADIUS: i32 = 60;

impl Level {
    pub fn occupy(&mut self, body: &Body) {
        self.count(body, 1);
    }

    pub fn vacate(&mut self, body: &Body) {
        self.count(body, -1);
    }

    pub fn move_body(&mut self, body: &mut Body, pos: Pos) {
        self.vacate(body);
        body.pos = pos;
        self.occupy(body);
    }

    pub fn set_footprint(&mut self, body: &mut Body, footprint: Footprint) {
        self.vacate(body);
        body.footprint = footprint;
        self.occupy(body);
    }

    pub fn hero_within(&self, pos: Pos, size: u8) -> bool {
        pos.body(size).any(|tile| self.occupants_of(tile).heroes > 0)
    }

    /// The nearest place within `radius` where a body overlaps no wall, blocker or hero.
    pub fn free_spot(&self, near: Pos, size: u8, radius: i32) -> Option<Pos> {
        let is_free = |&pos: &Pos| {
            self.fits(pos, size)
                && !pos.body(size).any(|tile| self.is_blocked(tile))
                && !self.hero_within(pos, size)
        };
        (0..=radius).find_map(|ring| {
            let square = near.offset(-ring, -ring).body((2 * ring + 1) as u8);
            let edge = square.filter(|pos| i32::from(pos.steps_to(near)) == ring);
            edge.filter(is_free).min_by_key(|pos| pos.distance_squared(near))
        })
    }

    pub fn nearest_free_spot(&self, near: Pos, size: u8) -> Option<Pos> {
        self.free_spot(near, size, SEARCH_RADIUS)
    }

    /// Whether a wall shares the body's place, or a monster a hero's.
    pub fn is_stuck(&self, body: &Body) -> bool {
        !self.fits(body.pos, body.size)
            || body.footprint == Footprint::Hero && self.is_blocked(body.pos)
    }

    /// Moves a stuck body to the nearest free place.
    pub fn unstick(&mut self, body: &mut Body) {
        if self.is_stuck(body)
            && let Some(pos) = self.nearest_free_spot(body.pos, body.size)
        {
            self.move_body(body, pos);
        }
    }

    /// Whether the counts are those of exactly these bodies. Slow; for the invariants.
    pub fn counts_match<'a>(&self, bodies: impl Iterator<Item = &'a Body>) -> bool {
        let mut fresh = self.occupants.map(|_| Occupants::default());
        for body in bodies {
            body.tiles().for_each(|tile| fresh[tile].add(body.footprint, 1));
        }
        fresh == self.occupants
    }

    #[inline]
    fn occupants_of(&self, pos: Pos) -> Occupants {
        self.occupants.get(pos).copied().unwrap_or_default()
    }

    fn count(&mut self, body: &Body, by: i8) {
        for tile in body.tiles() {
            if self.occupants.contains(tile) {
                self.occupants[tile].add(body.footprint, by);
            }
        }
    }
}

impl Occupants {
    fn add(&mut self, footprint: Footprint, by: i8) {
        let count = match footprint {
            Footprint::Blocker => &mut self.blockers,
            Footprint::Hero => &mut self.heroes,
            Footprint::Object => &mut self.objects,
            Footprint::None => return,
        };
        *count = count.wrapping_add_signed(by);
    }
}

impl Ground for Level {
    fn tile(&self, pos: Pos) -> &TileKind {
        &self.content().catalogue().tiles[self.tile_id(pos).index()]
    }

    fn is_blocked(&self, pos: Pos) -> bool {
        self.occupants_of(pos).blockers > 0
    }

    fn is_occupied(&self, pos: Pos) -> bool {
        self.occupants_of(pos) != Occupants::default()
    }
}
