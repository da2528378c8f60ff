//! Whole runs played from stored Requests, so that a change to the bots leaves them alone.
//!
//! A failure means that the rules or the shipped content play differently. If that is intended,
//! raise `RULES_VERSION` and record the runs again with `UPDATE_GOLDEN=1 cargo test golden`.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use arena_protocol::{
    ClientMessage, Mode, Request, SeatId, TICKS_PER_SECOND, decode_client, encode_client,
};

use super::runs::{BotRun, sturdy};
use crate::{Content, Input, RULES_VERSION, Sim};

/// The seeds pick each boss once.
const RUNS: [(u64, Mode); 7] = [
    (0, Mode::Arena),
    (1, Mode::Arena),
    (2, Mode::Arena),
    (3, Mode::Descent),
    (4, Mode::Arena),
    (5, Mode::Arena),
    (9, Mode::Arena),
];
const PLAYERS: u8 = 5;
const HASH_EVERY: u32 = 20 * TICKS_PER_SECOND;

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("golden").join(name)
}

fn start(seed: u64, mode: Mode) -> BotRun {
    BotRun::new(&Content::shipped(), sturdy(seed, mode), PLAYERS)
}

fn is_over(sim: &Sim) -> bool {
    sim.report().is_some() || sim.view().run.depth == 2
}

/// One client frame holds a whole run. The rules only echo `seq`, so it carries the seat.
fn record(mut run: BotRun) -> Vec<u8> {
    let mut messages = Vec::new();
    while !is_over(&run.sim) {
        for input in run.step() {
            let Input::Request(seat, request) = input else { unreachable!("bots only ask") };
            messages.push(ClientMessage::Request(Request { seq: seat.0.into(), ..request }));
        }
    }
    encode_client(&messages)
}

/// Gives a line for each hash along the way, which shows when two runs parted.
fn replay(mut sim: Sim, recording: &[u8]) -> String {
    let requests = decode_client(recording).unwrap().into_iter().map(|message| match message {
        ClientMessage::Request(request) => request,
        other => panic!("{other:?} in a recording"),
    });
    let (mut requests, mut hashes) = (requests.peekable(), String::new());
    while !is_over(&sim) && sim.view().tick < 30 * 60 * TICKS_PER_SECOND {
        let tick = sim.view().tick + 1;
        let due = std::iter::from_fn(|| requests.next_if(|request| request.tick == tick));
        let inputs: Vec<_> =
            due.map(|request| Input::Request(SeatId(request.seq as u8), request)).collect();
        sim.step(&inputs);
        if tick.is_multiple_of(HASH_EVERY) || is_over(&sim) {
            writeln!(hashes, "tick {tick}: {:016x}", sim.hash()).unwrap();
        }
    }
    hashes
}

#[test]
fn stored_requests_play_out_as_they_did_under_this_rules_version() {
    let updates = std::env::var_os("UPDATE_GOLDEN").is_some();
    let mut hashes = format!("rules version {RULES_VERSION}\n");
    for (seed, mode) in RUNS {
        let path = stored(&format!("seed-{seed}.requests"));
        if updates {
            fs::write(&path, record(start(seed, mode))).unwrap();
        }
        hashes += &format!("\n{mode:?}, seed {seed}\n");
        hashes += &replay(start(seed, mode).sim, &fs::read(path).unwrap());
    }
    if updates {
        fs::write(stored("hashes.txt"), &hashes).unwrap();
    }
    let expected = fs::read_to_string(stored("hashes.txt")).unwrap();
    for (line, (actual, expected)) in (1..).zip(hashes.lines().zip(expected.lines())) {
        assert_eq!(actual, expected, "line {line} of hashes.txt");
    }
    assert_eq!(hashes.lines().count(), expected.lines().count());
}
