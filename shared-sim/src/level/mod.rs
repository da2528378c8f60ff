//! Lays out a level from a seed: first the place of the boss fight, then a generator's floor around
//! it, then whatever joins the two.

mod antechamber;
mod arena;
mod builder;
mod camp;
mod cave;
mod halls;
mod secrets;
mod sites;
mod stocking;
#[cfg(test)]
mod tests;
mod tunnels;
mod vault;

use arena_protocol::{Area, MAX_SEATS, Mode, Pos};
use serde::{Deserialize, Serialize};

use crate::rng::{Rng, Stream};
use crate::space::grid::Grid;
pub(crate) use antechamber::Antechamber;
use builder::LayoutBuilder;
pub(crate) use camp::{CampPlan, pad};
pub(crate) use sites::{Site, SitePlan};
pub(crate) use stocking::{ChamberType, Deposit, Stock, stock};

/// The side of the largest body that every level has room for.
const BOSS_SIZE: u8 = 4;
const SHORTEST_SIDE: u8 = 20;
const LONGEST_SIDE: u8 = 250;

/// The operator's say in how levels look. Sides outside 20 to 250 count as the nearer limit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelSettings {
    /// With `rows` and `columns`, for arena mode only.
    pub generator: Generator,
    pub rows: u8,
    pub columns: u8,
    pub descent_rows: u8,
    pub descent_columns: u8,
    /// The percentage of tiles that the cave's automaton starts as rock.
    pub wall_probability: u8,
    pub neighbors_to_remain: u8,
    pub neighbors_to_create: u8,
    pub passes: u32,
}

impl Default for LevelSettings {
    fn default() -> Self {
        Self {
            generator: Generator::Cave,
            rows: 48,
            columns: 64,
            descent_rows: 64,
            descent_columns: 85,
            wall_probability: 40,
            neighbors_to_remain: 3,
            neighbors_to_create: 5,
            passes: 10,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Generator {
    #[default]
    Cave,
    Halls,
    Tunnels,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Border,
    Rock,
    Floor,
    Door,
    SecretDoor,
    VaultWall,
    VaultGate,
    VaultFloor,
    /// Part of a set piece, whose own tiles are laid over it.
    Site,
}

impl Cell {
    /// Whether a hero who knows of no secret can walk on it.
    fn is_open(self) -> bool {
        matches!(self, Self::Floor | Self::Door | Self::VaultGate | Self::VaultFloor)
    }
}

/// A level before anything is put in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub cells: Grid<Cell>,
    pub spawns: [Pos; MAX_SEATS],
    /// The north-west tile of a free square of [`BOSS_SIZE`].
    pub boss: Pos,
    pub chambers: Vec<Chamber>,
    /// Only a descent has one.
    pub vault: Option<Vault>,
    pub sites: Vec<Site>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chamber {
    pub tiles: Vec<Pos>,
    pub lit: bool,
    pub secret: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Vault {
    /// Everything within the walls, pillars included. The gate is not part of it.
    pub interior: Area,
    pub gate: Vec<Pos>,
    /// The middle of the pad before the gate.
    pub threshold: Pos,
    /// Just inside the gate, where the party is brought.
    pub entry_spots: [Pos; MAX_SEATS],
    pub exit: Pos,
}

/// Only a descent has sites.
pub(crate) fn generate(
    settings: &LevelSettings,
    generator: Generator,
    mode: Mode,
    plans: &[&SitePlan],
    seed: u64,
    depth: u16,
) -> Layout {
    let rng = &mut Rng::new(seed, Stream::Layout, depth.into());
    let [width, height] = match mode {
        Mode::Arena => [settings.columns, settings.rows],
        Mode::Descent => [settings.descent_columns, settings.descent_rows],
    }
    .map(|side| side.clamp(SHORTEST_SIDE, LONGEST_SIDE));
    let mut builder = LayoutBuilder::solid(width, height);
    let fill = |builder: &mut LayoutBuilder, rng: &mut Rng| {
        match generator {
            Generator::Cave => cave::carve(builder, settings, rng),
            Generator::Halls => halls::carve(builder, rng),
            Generator::Tunnels => tunnels::carve(builder, rng),
        }
        builder.connect_regions();
        match generator {
            Generator::Cave => cave::mark_regions(builder, rng),
            Generator::Halls | Generator::Tunnels => builder.place_doors(),
        }
    };

    let (start, boss, vault, sites) = match mode {
        Mode::Arena => {
            let (start, boss) = arena::reserve(&mut builder, rng);
            fill(&mut builder, rng);
            (start, boss, None, Vec::new())
        }
        Mode::Descent => {
            let (vault, boss) = vault::reserve(&mut builder, depth, rng);
            let sites = sites::reserve(&mut builder, plans, rng);
            fill(&mut builder, rng);
            let start = builder.farthest_clearing(vault.gate[0]);
            secrets::add_closets(&mut builder, rng);
            (start, boss, Some(vault), sites)
        }
    };
    Layout {
        cells: builder.cells,
        spawns: around(start),
        boss,
        chambers: builder.chambers,
        vault,
        sites,
    }
}

/// A place for every seat, next to `centre`.
fn around(centre: Pos) -> [Pos; MAX_SEATS] {
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, 1), (1, -1), (-1, 1)]
        .map(|(dx, dy)| centre.offset(dx, dy))
}
