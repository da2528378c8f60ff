//! The whole system, in one binary because linking is slow.

mod antechamber;
mod aspects;
mod cheating;
mod choices;
mod commands;
mod credits;
mod faults;
mod hosting;
mod layout;
mod limits;
mod logbook;
mod mutations;
mod negotiation;
mod operating;
#[cfg(unix)]
mod released;
mod reloading;
mod replays;
mod restarts;
mod saves;
mod seats;
mod sockets;
mod storage;
mod story;
mod swarm;
#[cfg(unix)]
mod terminal;

use std::net::Ipv4Addr;

use arena_client::Session;
use arena_protocol::{Capabilities, Destination, Mode, Preferences, RoomOptions, SeedChoice};
use arena_sim::{LevelSettings, Rules};
use arena_tests::{Harness, hello};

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

/// Joins with the capabilities that `edit` sets, from an address that only the room is told of.
fn join_as(harness: &mut Harness, name: &str, host: u8, edit: fn(&mut Capabilities)) -> usize {
    let mut capabilities = Capabilities::default();
    edit(&mut capabilities);
    let hello = hello(name, Destination::NewRoom);
    let session = Session::with_capabilities(hello, Some(capabilities), Preferences::default());
    harness.connect_from(Ipv4Addr::new(192, 0, 2, host).into(), session)
}

fn play_to_the_end(harness: &mut Harness) {
    harness.drive_all_by_bots();
    harness.until("the run ends", |harness| harness.phase() == arena_protocol::RoomPhase::Ended);
}
