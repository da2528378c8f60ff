//! The tiles of the level as they really are.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use arena_protocol::{Dir, MAX_SEATS, Point, Pos, SeatId, Tick, TileId};
use bevy_ecs::prelude::Resource;

use crate::content::schema::TileDef;
use crate::content::{Content, Rulebook};
use crate::level::{Cell, Layout, Vault};
use crate::space::grid::Grid;
use crate::space::ray;

const LARGEST_BODY: u8 = 4;

#[derive(Resource)]
pub(crate) struct Level {
    content: Arc<Content>,
    tiles: Grid<TileId>,
    /// The largest body that fits with its north-west tile here; 0 on a solid tile.
    pub(super) clearance: Grid<u8>,
    pub(super) occupants: Grid<Occupants>,
    pub(super) walls: Vec<BuiltWall>,
    soil: Grid<Soil>,
    pub(super) temporary: BTreeMap<Pos, TemporaryTile>,
    /// When each temporary tile ends, the soonest first.
    pub(super) endings: BTreeSet<(Tick, Pos)>,
    /// Solid tiles that were broken since `breakage::release_broken` last ran.
    pub(super) broken: Vec<Broken>,
    /// Tiles that changed since `reactions::react` last ran.
    pub(super) stirred: Vec<Pos>,
    /// Built walls that were smashed since `walls::report_smashed` last ran.
    pub(super) smashed: Vec<BuiltWall>,
    /// Tiles that changed since `vision::update_sight` last ran.
    pub(super) changed: Vec<Pos>,
    /// Rises whenever a tile becomes solid or stops being so.
    pub revision: u32,
    pub spawns: [Pos; MAX_SEATS],
    pub boss_spot: Pos,
    pub vault: Option<Box<Vault>>,
}

/// How many bodies of each `Footprint` cover a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Occupants {
    pub blockers: u8,
    pub heroes: u8,
    pub objects: u8,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct BuiltWall {
    pub pos: Pos,
    pub hp: u32,
    pub max_hp: u32,
    pub builder: Option<SeatId>,
}

/// A tile that goes back to what it was, like a fire.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct TemporaryTile {
    pub was: TileId,
    pub until: Tick,
}

/// What a place keeps besides its tile.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Soil {
    /// Changes whenever the tile does.
    pub generation: u8,
    /// How many more tiles a liquid here runs over ground that is not dug.
    pub spill: u8,
    /// Dug ground lies low, so a liquid beside it always runs in.
    pub is_dug: bool,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Broken {
    pub pos: Pos,
    pub tile: TileId,
    pub by: Option<SeatId>,
}

impl Level {
    pub fn new(content: &Arc<Content>, tiles: Grid<TileId>) -> Self {
        let mut level = Self {
            content: Arc::clone(content),
            clearance: tiles.map(|_| 0),
            occupants: tiles.map(|_| Occupants::default()),
            soil: tiles.map(|_| Soil::default()),
            tiles,
            walls: Vec::new(),
            temporary: BTreeMap::new(),
            endings: BTreeSet::new(),
            broken: Vec::new(),
            stirred: Vec::new(),
            smashed: Vec::new(),
            changed: Vec::new(),
            revision: 0,
            spawns: Default::default(),
            boss_spot: Pos::default(),
            vault: None,
        };
        let positions: Vec<_> = level.tiles.positions().collect();
        positions.into_iter().rev().for_each(|pos| level.measure_clearance(pos));
        level
    }

    /// `extras` are laid over the layout's own tiles.
    pub fn of_layout(content: &Arc<Content>, layout: Layout, extras: &[(Pos, TileId)]) -> Self {
        let builtin = content.book.builtin;
        let mut tiles = layout.cells.map(|cell| match cell {
            Cell::Border => builtin.border,
            Cell::Rock => builtin.rock,
            Cell::Floor => builtin.floor,
            Cell::Door => builtin.door,
            Cell::SecretDoor => builtin.hidden_door,
            Cell::VaultWall | Cell::Site => builtin.vault_wall,
            Cell::VaultGate => builtin.vault_gate,
            Cell::VaultFloor => builtin.vault_floor,
        });
        extras.iter().for_each(|&(pos, tile)| tiles[pos] = tile);
        let (spawns, boss_spot, vault) = (layout.spawns, layout.boss, layout.vault.map(Box::new));
        Self { spawns, boss_spot, vault, ..Self::new(content, tiles) }
    }

    #[inline]
    pub fn content(&self) -> &Rulebook {
        &self.content.book
    }

    pub fn tiles(&self) -> &Grid<TileId> {
        &self.tiles
    }

    /// Outside the level it is the unknown tile, which is solid.
    #[inline]
    pub fn tile_id(&self, pos: Pos) -> TileId {
        self.tiles.get(pos).copied().unwrap_or_default()
    }

    #[inline]
    pub fn def(&self, pos: Pos) -> &TileDef {
        &self.content()[self.tile_id(pos)]
    }

    /// What the party takes it for: a door that nobody has noticed passes for rock.
    #[inline]
    pub fn appearance(&self, pos: Pos) -> TileId {
        let (tile, builtin) = (self.tile_id(pos), &self.content().builtin);
        if tile == builtin.hidden_door { builtin.rock } else { tile }
    }

    #[inline]
    pub fn fits(&self, pos: Pos, size: u8) -> bool {
        self.clearance.get(pos).is_some_and(|&clearance| clearance >= size)
    }

    #[inline]
    pub fn is_solid(&self, pos: Pos) -> bool {
        !self.fits(pos, 1)
    }

    /// Solid, and beyond anybody's digging.
    pub fn is_sealed(&self, pos: Pos) -> bool {
        self.is_solid(pos) && !self.def(pos).diggable
    }

    /// Whether it can be dug and is nobody's wall.
    pub fn is_rock(&self, pos: Pos) -> bool {
        let def = self.def(pos);
        def.solid && def.diggable && def.hit_points == 0
    }

    /// Whether walls allow the step. Corners are not cut.
    pub fn can_step(&self, from: Pos, size: u8, dir: Dir) -> bool {
        let (dx, dy) = dir.delta();
        self.fits(from.step(dir), size)
            && (!dir.is_diagonal()
                || self.fits(from.offset(dx, 0), size) && self.fits(from.offset(0, dy), size))
    }

    pub fn wall_between(&self, from: Point, to: Point) -> Option<Pos> {
        ray::first_between(from, to, |pos| self.is_solid(pos))
    }

    pub fn has_line(&self, from: Point, to: Point) -> bool {
        self.wall_between(from, to).is_none()
    }

    pub fn built_wall(&self, pos: Pos) -> Option<BuiltWall> {
        let is_wall = self.def(pos).hit_points > 0;
        is_wall.then(|| self.built_walls().find(|wall| wall.pos == pos)).flatten()
    }

    /// Oldest first.
    pub fn built_walls(&self) -> impl Iterator<Item = BuiltWall> {
        self.walls.iter().copied()
    }

    pub(super) fn soil(&self, pos: Pos) -> Soil {
        self.soil.get(pos).copied().unwrap_or_default()
    }

    pub(super) fn edit_soil(&mut self, pos: Pos, edit: impl FnOnce(&mut Soil)) {
        if self.soil.contains(pos) {
            edit(&mut self.soil[pos]);
        }
    }

    /// Makes the tile that is here turn into `next` at that tick, unless it changes before.
    pub(super) fn end_at(&mut self, pos: Pos, until: Tick, next: TileId) {
        self.temporary.insert(pos, TemporaryTile { was: next, until });
        self.endings.insert((until, pos));
    }

    /// The one way that a tile changes. The outermost tiles never do.
    pub fn set(&mut self, pos: Pos, tile: TileId) {
        if pos.x == 0 || pos.y == 0 || !self.tiles.contains(pos.offset(1, 1)) {
            return;
        }
        let &TileDef { solid, hit_points, .. } = &self.content()[tile];
        if hit_points == 0 && self.def(pos).hit_points > 0 {
            self.walls.retain(|wall| wall.pos != pos);
        }
        self.tiles[pos] = tile;
        self.soil[pos].generation = self.soil[pos].generation.wrapping_add(1);
        self.changed.push(pos);
        self.stirred.push(pos);
        if let Some(temporary) = self.temporary.remove(&pos) {
            self.endings.remove(&(temporary.until, pos));
        }
        if solid != self.is_solid(pos) {
            self.revision += 1;
            let reach = i32::from(LARGEST_BODY);
            for (dy, dx) in (0..reach).flat_map(|dy| (0..reach).map(move |dx| (dy, dx))) {
                self.measure_clearance(pos.offset(-dx, -dy));
            }
        }
    }

    /// Needs the tiles to the east and south measured first.
    fn measure_clearance(&mut self, pos: Pos) {
        let at = |dx, dy| self.clearance.get(pos.offset(dx, dy)).copied().unwrap_or(0);
        let grown = 1 + at(1, 0).min(at(0, 1)).min(at(1, 1));
        self.clearance[pos] = if self.def(pos).solid { 0 } else { grown.min(LARGEST_BODY) };
    }
}

/// Leaves out what follows from the tiles and the bodies.
impl Hash for Level {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.tiles, &self.soil, &self.walls, &self.temporary).hash(hasher);
        (&self.smashed, &self.broken, &self.stirred).hash(hasher);
    }
}
