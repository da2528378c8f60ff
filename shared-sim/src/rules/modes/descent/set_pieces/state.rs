//! How far the party has come in each of the level's set pieces.

use arena_protocol::{ActorId, Pos, SeatId, Tick};
use bevy_ecs::prelude::Resource;

use crate::content::Rulebook;
use crate::content::set_piece::{Glyph, SetPieceDef, Step};
use crate::level::Site;

#[derive(Resource, Default, Hash)]
pub(crate) struct SetPieces(pub(in crate::rules) Vec<SetPiece>);

#[derive(Default, Hash)]
pub(crate) struct SetPiece {
    /// Indexes the `setPieces` section.
    pub def: usize,
    /// Where each glyph of its map lies.
    pub tiles: Vec<Pos>,
    pub phase: Phase,
    /// Whether the step's clock ran on this tick.
    pub is_running: bool,
    /// Ticks for which the step's clock has run.
    pub elapsed: Tick,
    /// Ticks for which the step's goal has been held.
    pub held: Tick,
    /// Whoever finished the last `reach`.
    pub bearer: Option<SeatId>,
    pub spawned: Vec<ActorId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    #[default]
    Unseen,
    Step(usize),
    Won,
    Lost,
}

impl SetPieces {
    /// `defs` has the set piece of each plan that sites were asked for.
    pub fn new(sites: &[Site], defs: &[usize]) -> Self {
        let piece = |site: &Site| SetPiece {
            def: defs[site.plan],
            tiles: site.tiles.clone(),
            ..SetPiece::default()
        };
        Self(sites.iter().map(piece).collect())
    }

    /// Whether the party has begun one, and is at it.
    pub fn is_any_under_way(&self) -> bool {
        self.0.iter().any(|piece| piece.is_running && matches!(piece.phase, Phase::Step(1..)))
    }
}

impl SetPiece {
    pub fn def<'a>(&self, content: &'a Rulebook) -> &'a SetPieceDef {
        &content.set_pieces.defs[self.def]
    }

    /// The step to be done now, and its index.
    pub fn step<'a>(&self, content: &'a Rulebook) -> Option<(usize, &'a Step)> {
        match self.phase {
            Phase::Step(index) => Some((index, &self.def(content).steps.0[index])),
            Phase::Unseen | Phase::Won | Phase::Lost => None,
        }
    }

    pub fn places(&self, content: &Rulebook, glyph: Glyph) -> impl Iterator<Item = Pos> + Clone {
        let all = self.tiles.iter().zip(&self.def(content).map.glyphs);
        all.filter(move |it| *it.1 == glyph).map(|it| *it.0)
    }

    pub fn contains(&self, pos: Pos) -> bool {
        // The first and the last tile are opposite corners, however the map is mirrored.
        let (first, last) = (self.tiles[0], self.tiles[self.tiles.len() - 1]);
        let is_between = |at: u8, a: u8, b: u8| (a.min(b)..=a.max(b)).contains(&at);
        is_between(pos.x, first.x, last.x) && is_between(pos.y, first.y, last.y)
    }

    pub fn begin(&mut self, phase: Phase) {
        (self.phase, self.elapsed, self.held, self.is_running) = (phase, 0, 0, false);
    }
}
