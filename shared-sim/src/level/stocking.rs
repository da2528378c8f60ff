//! Fills a level's chambers with monsters, furnishings, terrain, traps and treasure, as the
//! content's chamber types say.

use arena_protocol::{Catalogue, Dir, KindId, Pos, TileId};
use serde::Deserialize;

use super::builder::square;
use super::{Cell, Chamber, Layout};
use crate::rng::{Rng, Stream};
use crate::space::grid::Grid;

/// Nothing hostile starts within this many tiles of a spawn: a hero's sight, and a little more.
const SAFE_RADIUS: i32 = 14;
/// What a level of [`USUAL_AREA`] aims to hold outside its secret chambers.
const USUAL_MONSTERS: i32 = 53;
const USUAL_TREASURE: i32 = 5;
const USUAL_AREA: i32 = 85 * 64;
/// A huge level is stocked more thinly, since every monster costs time in every tick.
const LARGEST_STOCKED_AREA: i32 = 4 * USUAL_AREA;
/// How far a level may run ahead of its aim, or behind it, before a chamber is rolled again.
const MONSTER_SLACK: i32 = 4;
const TREASURE_SLACK: i32 = 1;
const ROLLS: usize = 12;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct ChamberType {
    /// How often it is picked, against the other types that fit.
    weight: u16,
    /// Where it appears; left out, everywhere. Below the deepest depth that any type names, all do.
    #[serde(default)]
    depths: Vec<u16>,
    /// Whether it is for chambers behind a secret door, and for those alone.
    #[serde(default)]
    secret: bool,
    #[serde(default)]
    monsters: Vec<Pack>,
    #[serde(default)]
    furnishings: Vec<Scatter>,
    /// Each entry is one pool, of that many tiles.
    #[serde(default)]
    terrain: Vec<Scatter>,
    #[serde(default)]
    traps: Vec<Scatter>,
    #[serde(default)]
    treasure: Vec<Scatter>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pack {
    kind: KindId,
    count: Count,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Scatter {
    tile: TileId,
    count: Count,
}

/// Tiles of the living cave that are spread over a whole level.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Deposit {
    tile: TileId,
    /// In a level of [`USUAL_AREA`].
    count: Count,
    /// Tiles in each patch; left out, one.
    #[serde(default)]
    size: u8,
    /// Whether it takes the place of rock beside a chamber, and not of floor.
    #[serde(default)]
    in_rock: bool,
}

/// Written `[least, most]`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "Vec<u8>")]
struct Count(u8, u8);

impl TryFrom<Vec<u8>> for Count {
    type Error = &'static str;

    fn try_from(ends: Vec<u8>) -> Result<Self, Self::Error> {
        match ends[..] {
            [least, most] if least <= most => Ok(Self(least, most)),
            _ => Err("expected [least, most], with the smaller number first"),
        }
    }
}

impl Count {
    fn roll(self, rng: &mut Rng) -> usize {
        rng.between(self.0.into(), self.1.into()) as usize
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stock {
    pub tiles: Vec<(Pos, TileId)>,
    pub monsters: Vec<(Pos, KindId)>,
    /// The set piece for each plan that the layout was asked to find a site for.
    pub set_pieces: Vec<usize>,
}

pub(crate) fn stock(
    layout: &Layout,
    types: &[ChamberType],
    deposits: &[Deposit],
    catalogue: &Catalogue,
    seed: u64,
    depth: u16,
) -> Stock {
    let mut stocker = Stocker::new(layout, catalogue, seed, depth);
    let deepest = types.iter().flat_map(|kind| &kind.depths).max().copied().unwrap_or(0);
    let (secret_types, plain_types): (Vec<_>, Vec<_>) = types
        .iter()
        .filter(|kind| kind.depths.is_empty() || kind.depths.contains(&depth) || depth > deepest)
        .partition(|kind| kind.secret);
    let (secret, mut plain): (Vec<_>, Vec<_>) =
        layout.chambers.iter().partition(|chamber| chamber.secret);
    // Entering a lit chamber shows all of it, so the party's own stays empty.
    plain.retain(|chamber| !layout.spawns.iter().any(|spawn| chamber.tiles.contains(spawn)));
    stocker.rng.shuffle(&mut plain);

    let area = i32::from(layout.cells.width()) * i32::from(layout.cells.height());
    let mut treasure = 0;
    for (index, chamber) in plain.iter().enumerate() {
        let due = |usual: i32| {
            let whole = usual * area.min(LARGEST_STOCKED_AREA) / USUAL_AREA;
            whole * (index as i32 + 1) / plain.len() as i32
        };
        let monsters_due = due(USUAL_MONSTERS) - stocker.stock.monsters.len() as i32;
        let treasure_due = due(USUAL_TREASURE) - treasure;
        let rolls = (0..ROLLS).filter_map(|_| Contents::roll(&plain_types, &mut stocker.rng));
        let best = rolls.min_by_key(|contents| {
            let miss =
                |count: usize, due: i32, slack: i32| ((count as i32 - due).abs() - slack).max(0);
            miss(contents.monsters.len(), monsters_due, MONSTER_SLACK)
                + miss(contents.treasure.len(), treasure_due, TREASURE_SLACK)
        });
        if let Some(contents) = best {
            treasure += contents.treasure.len() as i32;
            stocker.fill(chamber, &contents);
        }
    }
    for chamber in secret {
        if let Some(contents) = Contents::roll(&secret_types, &mut stocker.rng) {
            stocker.fill(chamber, &contents);
        }
    }
    for deposit in deposits {
        let usual = deposit.count.roll(&mut stocker.rng) as i32;
        for _ in 0..usual * area.min(LARGEST_STOCKED_AREA) / USUAL_AREA {
            stocker
                .rng
                .pick(&plain)
                .into_iter()
                .for_each(|chamber| stocker.deposit(chamber, deposit));
        }
    }
    stocker.stock
}

/// A chamber type with those of its ranges rolled that the level keeps count of.
struct Contents<'a> {
    kind: &'a ChamberType,
    monsters: Vec<KindId>,
    treasure: Vec<TileId>,
}

impl<'a> Contents<'a> {
    fn roll(types: &[&'a ChamberType], rng: &mut Rng) -> Option<Self> {
        let kind = rng.weighted(types.iter().map(|&kind| (kind, kind.weight.into())))?;
        let packs = kind.monsters.iter().flat_map(|pack| vec![pack.kind; pack.count.roll(rng)]);
        Some(Self { kind, monsters: packs.collect(), treasure: roll_tiles(&kind.treasure, rng) })
    }
}

fn roll_tiles(scatters: &[Scatter], rng: &mut Rng) -> Vec<TileId> {
    scatters.iter().flat_map(|scatter| vec![scatter.tile; scatter.count.roll(rng)]).collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spot {
    Free,
    /// Safe to walk on, but not to be built over.
    Taken,
    Harmful,
    Solid,
}

struct Stocker<'a> {
    layout: &'a Layout,
    catalogue: &'a Catalogue,
    rng: Rng,
    spots: Grid<Spot>,
    stock: Stock,
}

impl<'a> Stocker<'a> {
    fn new(layout: &'a Layout, catalogue: &'a Catalogue, seed: u64, depth: u16) -> Self {
        let mut spots = layout.cells.map(|&cell| match cell {
            Cell::Floor => Spot::Free,
            Cell::Border | Cell::Rock | Cell::VaultWall | Cell::Site => Spot::Solid,
            Cell::Door | Cell::SecretDoor | Cell::VaultGate | Cell::VaultFloor => Spot::Taken,
        });
        let entrances = layout.cells.positions().filter(|&pos| {
            matches!(layout.cells[pos], Cell::Door | Cell::SecretDoor | Cell::VaultGate)
        });
        let doorsteps = layout.sites.iter().flat_map(|site| site.doorsteps.iter().copied());
        let threshold = layout.vault.iter().map(|vault| vault.threshold);
        let kept_clear = entrances.chain(doorsteps).chain(threshold).chain(layout.spawns);
        for pos in kept_clear.flat_map(|pos| square(pos, 1)) {
            if spots[pos] == Spot::Free {
                spots[pos] = Spot::Taken;
            }
        }
        let rng = Rng::new(seed, Stream::Stocking, depth.into());
        Self { layout, catalogue, rng, spots, stock: Stock::default() }
    }

    /// Whatever finds no fitting tile is left out.
    fn fill(&mut self, chamber: &Chamber, contents: &Contents) {
        let mut places = chamber.tiles.clone();
        self.rng.shuffle(&mut places);
        let kind = contents.kind;
        let furnishings = roll_tiles(&kind.furnishings, &mut self.rng);
        let traps = roll_tiles(&kind.traps, &mut self.rng);
        for &tile in contents.treasure.iter().chain(&furnishings).chain(&traps) {
            self.lay(&places, tile);
        }
        for pool in &kind.terrain {
            let size = pool.count.roll(&mut self.rng);
            self.lay_patch(&places, pool.tile, size);
        }
        for &monster in &contents.monsters {
            let size = self.catalogue.actors[monster.index()].size;
            let is_fit = |pos| self.spots.get(pos) == Some(&Spot::Free) && !self.is_near_spawn(pos);
            if let Some(&pos) = places.iter().find(|pos| pos.body(size).all(is_fit)) {
                pos.body(size).for_each(|tile| self.spots[tile] = Spot::Taken);
                self.stock.monsters.push((pos, monster));
            }
        }
    }

    fn deposit(&mut self, chamber: &Chamber, deposit: &Deposit) {
        if !deposit.in_rock {
            return self.lay_patch(&chamber.tiles, deposit.tile, deposit.size.max(1).into());
        }
        let around = chamber.tiles.iter().flat_map(|pos| Dir::STRAIGHT.map(|dir| pos.step(dir)));
        let faces: Vec<_> = around.filter(|&pos| self.layout.cells[pos] == Cell::Rock).collect();
        self.stock.tiles.extend(self.rng.pick(&faces).map(|&pos| (pos, deposit.tile)));
    }

    /// Lays tiles outwards from one of `places`, over a third of those at most.
    fn lay_patch(&mut self, places: &[Pos], tile: TileId, size: usize) {
        let middle = places[self.rng.below(places.len() as u32) as usize];
        let mut outwards = places.to_vec();
        outwards.sort_by_key(|&pos| middle.distance_squared(pos));
        for _ in 0..size.min(places.len() / 3) {
            self.lay(&outwards, tile);
        }
    }

    /// Puts a tile on the first of `places` where it is in nobody's way.
    fn lay(&mut self, places: &[Pos], tile: TileId) {
        let kind = &self.catalogue.tiles[tile.index()];
        let spot = match kind.entry.has_tag("hazard") || kind.entry.has_tag("trap") {
            _ if kind.solid => Spot::Solid,
            true => Spot::Harmful,
            false => Spot::Taken,
        };
        let is_fit = |pos: Pos| match spot {
            // Furniture keeps off harmful tiles, so that it cannot wall one in.
            Spot::Solid => {
                self.can_walk_round(pos)
                    && square(pos, 1).all(|near| self.spots[near] != Spot::Harmful)
            }
            Spot::Harmful => self.can_walk_round(pos) && !self.is_near_spawn(pos),
            Spot::Free | Spot::Taken => true,
        };
        if let Some(&pos) = places.iter().find(|&&pos| self.spots[pos] == Spot::Free && is_fit(pos))
        {
            self.spots[pos] = spot;
            self.stock.tiles.push((pos, tile));
        }
    }

    /// Whether the safe tiles around it form one unbroken arc, which any path through it can take.
    fn can_walk_round(&self, pos: Pos) -> bool {
        let is_safe = |dir: Dir| matches!(self.spots[pos.step(dir)], Spot::Free | Spot::Taken);
        Dir::ALL.into_iter().filter(|&dir| is_safe(dir) && !is_safe(dir.turned(1))).count() <= 1
    }

    fn is_near_spawn(&self, pos: Pos) -> bool {
        self.layout.spawns.iter().any(|spawn| spawn.distance_squared(pos) <= SAFE_RADIUS.pow(2))
    }
}
