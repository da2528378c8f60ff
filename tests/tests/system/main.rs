//! The whole system, in one binary because linking is slow.

mod cheating;
mod commands;
mod faults;
mod hosting;
mod mutations;
mod operating;
mod replays;
mod saves;
mod seats;
mod sockets;
mod storage;
mod swarm;
#[cfg(unix)]
mod terminal;

use arena_protocol::{Mode, RoomOptions, SeedChoice};
use arena_sim::{LevelSettings, Rules};

/// Small levels, and heroes whom nothing kills. With an `attack` of thousands they win at once.
fn sturdy(attack: u32) -> Rules {
    let small = LevelSettings { rows: 24, columns: 24, ..LevelSettings::default() };
    let level = LevelSettings { descent_rows: 30, descent_columns: 30, ..small };
    Rules { level, hit_points: 100_000, attack }
}

fn arena() -> RoomOptions {
    RoomOptions { seed: SeedChoice::Fixed(7), ..RoomOptions::default() }
}

fn descent() -> RoomOptions {
    RoomOptions { mode: Mode::Descent, ..arena() }
}
