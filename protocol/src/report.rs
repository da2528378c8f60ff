//! The story of a finished run, for the end screen.

use serde::{Deserialize, Serialize};

use crate::{BossId, ClassId, Difficulty, Mode, OathId, RaceId, SeatId, Tick};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub outcome: Outcome,
    pub seed: u64,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub oaths: Vec<OathId>,
    /// The boss of the last depth reached.
    pub boss: BossId,
    /// What was left of it, on the scale of `Gauges`.
    pub boss_health: u8,
    pub depth: u16,
    pub ticks: Tick,
    pub score: u32,
    /// Whether the party may go on, deeper than the victory.
    pub can_descend: bool,
    pub heroes: Vec<HeroReport>,
    /// The latest times that a hero went down, oldest first.
    pub falls: Vec<Fall>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Victory,
    Defeat,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeroReport {
    pub seat: SeatId,
    pub class: ClassId,
    pub race: RaceId,
    pub level: u8,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tally {
    pub damage: u32,
    pub taken: u32,
    pub healing: u32,
    pub revives: u32,
    /// Attacks stopped by walls that this hero built.
    pub blocked: u32,
    pub kills: u32,
    pub downs: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fall {
    pub seat: SeatId,
    pub tick: Tick,
    /// Such as "Magma breath (The Cave Tyrant)".
    pub cause: String,
}
