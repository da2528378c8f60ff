//! The level as it really is: tiles, built walls, who blocks what, and what the party knows of it.

use arena_protocol::{Area, Point, Pos, SeatId, Terrain, Tick, TileId};

use super::paths::Paths;
use super::vision::Vision;
use crate::content::Rulebook;
use crate::level::{Cell, Layout, Vault};
use crate::space::grid::Grid;
use crate::space::ray;

const LARGEST_BODY: u8 = 4;

#[derive(Default)]
pub(crate) struct Level {
    pub tiles: Grid<TileId>,
    pub(super) opaque: Grid<bool>,
    /// The largest body that fits with its north-west tile here; 0 on a solid tile.
    pub(super) room: Grid<u8>,
    /// How many monsters' bodies cover each tile.
    crowd: Grid<u8>,
    pub walls: Vec<BuiltWall>,
    pub fading: Vec<Fading>,
    /// Rises whenever a tile becomes solid or stops being so.
    pub revision: u32,
    pub(super) vision: Vision,
    pub(super) paths: Paths,
    /// Each tile as the party last saw it.
    pub known: Terrain,
    /// Rises whenever `known` changes.
    pub known_revision: u32,
    pub spawns: [Pos; 8],
    pub boss_spot: Pos,
    pub vault: Option<Vault>,
    pub lit_chambers: Vec<Area>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct BuiltWall {
    pub pos: Pos,
    pub hp: u32,
    pub max_hp: u32,
    pub builder: Option<SeatId>,
}

/// A tile that goes back to what it was, like a fire.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fading {
    pub pos: Pos,
    pub was: TileId,
    pub at: Tick,
}

impl Level {
    pub fn new(content: &Rulebook, tiles: Grid<TileId>) -> Self {
        let mut level = Self {
            opaque: tiles.map(|&tile| content[tile].opaque),
            room: tiles.map(|_| 0),
            crowd: tiles.map(|_| 0),
            vision: Vision::new(&tiles),
            known: Terrain::unknown(tiles.width(), tiles.height()),
            tiles,
            ..Self::default()
        };
        let positions: Vec<_> = level.tiles.positions().collect();
        positions.into_iter().rev().for_each(|pos| level.measure_room(content, pos));
        level
    }

    pub fn of_blueprint(content: &Rulebook, plan: Layout, extras: &[(Pos, TileId)]) -> Self {
        let known = content.builtin;
        let mut tiles = plan.cells.map(|cell| match cell {
            Cell::Border => known.border,
            Cell::Rock => known.rock,
            Cell::Floor => known.floor,
            Cell::Door => known.door,
            Cell::SecretDoor => known.hidden_door,
            Cell::VaultWall => known.vault_wall,
            Cell::VaultGate => known.vault_gate,
            Cell::VaultFloor => known.vault_floor,
        });
        extras.iter().for_each(|&(pos, tile)| tiles[pos] = tile);
        let lit = plan.chambers.iter().filter(|chamber| chamber.lit);
        Self {
            spawns: plan.spawns,
            boss_spot: plan.boss,
            lit_chambers: lit.map(|chamber| chamber.tiles.iter().copied().collect()).collect(),
            vault: plan.vault,
            ..Self::new(content, tiles)
        }
    }

    /// Outside the level it is the unknown tile, which is solid.
    pub fn tile(&self, pos: Pos) -> TileId {
        self.tiles.get(pos).copied().unwrap_or_default()
    }

    #[inline]
    pub fn fits(&self, pos: Pos, size: u8) -> bool {
        self.room.get(pos).is_some_and(|&room| room >= size)
    }

    #[inline]
    pub fn is_solid(&self, pos: Pos) -> bool {
        !self.fits(pos, 1)
    }

    pub fn is_crowded(&self, pos: Pos) -> bool {
        self.crowd.get(pos).is_some_and(|&count| count > 0)
    }

    pub(super) fn add_to_crowd(&mut self, pos: Pos, by: i8) {
        if self.crowd.contains(pos) {
            self.crowd[pos] = self.crowd[pos].saturating_add_signed(by);
        }
    }

    pub fn wall_between(&self, from: Point, to: Point) -> Option<Pos> {
        ray::first_between(from, to, |pos| self.is_solid(pos))
    }

    pub fn built_wall(&self, pos: Pos) -> Option<&BuiltWall> {
        self.walls.iter().find(|wall| wall.pos == pos)
    }

    /// The one way that a tile changes. The outermost tiles never do.
    pub fn set(&mut self, content: &Rulebook, pos: Pos, tile: TileId) {
        if pos.x == 0 || pos.y == 0 || !self.tiles.contains(pos.offset(1, 1)) {
            return;
        }
        let def = &content[tile];
        self.tiles[pos] = tile;
        self.fading.retain(|fading| fading.pos != pos);
        if def.hit_points == 0 {
            self.walls.retain(|wall| wall.pos != pos);
        }
        if def.solid != self.is_solid(pos) {
            self.revision += 1;
            let reach = i32::from(LARGEST_BODY);
            for (dy, dx) in (0..reach).flat_map(|dy| (0..reach).map(move |dx| (dy, dx))) {
                self.measure_room(content, pos.offset(-dx, -dy));
            }
        }
        if std::mem::replace(&mut self.opaque[pos], def.opaque) != def.opaque {
            self.vision.disturb(pos);
        }
        if self.is_lit(pos) {
            self.learn(content, pos);
        }
    }

    /// Needs the tiles to the east and south measured first.
    fn measure_room(&mut self, content: &Rulebook, pos: Pos) {
        let room = |dx, dy| self.room.get(pos.offset(dx, dy)).copied().unwrap_or(0);
        let grown = 1 + room(1, 0).min(room(0, 1)).min(room(1, 1));
        self.room[pos] = if content[self.tiles[pos]].solid { 0 } else { grown.min(LARGEST_BODY) };
    }

    #[inline]
    pub(super) fn learn(&mut self, content: &Rulebook, pos: Pos) {
        let tile = self.appearance(content, pos);
        if self.known.get(pos) != tile {
            self.known.set(pos, tile);
            self.known_revision += 1;
        }
    }

    /// A door that nobody has noticed passes for rock.
    pub fn appearance(&self, content: &Rulebook, pos: Pos) -> TileId {
        let tile = self.tile(pos);
        if tile == content.builtin.hidden_door { content.builtin.rock } else { tile }
    }

    pub fn is_known(&self, pos: Pos) -> bool {
        self.known.get(pos) != TileId::UNKNOWN
    }
}
