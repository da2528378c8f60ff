//! Every decoder and loader as a function of any bytes, with valid samples to start from. A test
//! mutates them briefly, and `tests/fuzz.sh` hands them to libFuzzer.

mod samples;

use std::io::Write;

use arena_protocol::{
    BossId, ClientMessage, HostCommand, Mirror, Mode, decode_client, encode_client,
};
use arena_server::replay::{restore, verify, watch};
use arena_sim::{AspectId, Content, Recruit, Rules, Setup, Sim};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{Harness, SAMPLE_PACK};

const REPLAY_HEADER: &[u8] = b"ARENARPL\x01\x00";

pub struct Target {
    pub name: &'static str,
    /// Returns whether the bytes were accepted. It must never panic.
    pub run: fn(&[u8]) -> bool,
    /// Is accepted.
    pub sample: fn() -> Vec<u8>,
}

pub const TARGETS: [Target; 11] = [
    Target { name: "client", run: client_frame, sample: samples::client_frame },
    Target { name: "server", run: server_frames, sample: samples::server_frames },
    Target { name: "room", run: room, sample: samples::commands },
    Target { name: "replay_file", run: replay_file, sample: || samples::REPLAY.into() },
    Target { name: "replay", run: replay_records, sample: samples::finished_replay },
    Target { name: "restore", run: restored_run, sample: samples::unfinished_replay },
    Target { name: "saved_room", run: saved_room, sample: samples::saved_room },
    Target { name: "checkpoint", run: checkpoint, sample: samples::checkpoint },
    Target { name: "settings", run: settings, sample: || samples::SETTINGS.into() },
    Target { name: "content", run: content, sample: || SAMPLE_PACK.into() },
    Target { name: "sprite", run: sprite, sample: || samples::SPRITE.into() },
];

fn client_frame(bytes: &[u8]) -> bool {
    let Ok(messages) = decode_client(bytes) else { return false };
    assert_eq!(decode_client(&encode_client(&messages)).ok(), Some(messages));
    true
}

/// Each frame after its length. A client that meets a bad one goes on with the next.
fn server_frames(mut bytes: &[u8]) -> bool {
    let (mut mirror, mut is_accepted) = (Mirror::default(), true);
    while let Some((length, rest)) = bytes.split_first_chunk() {
        let frame;
        (frame, bytes) = rest.split_at(rest.len().min(u32::from_le_bytes(*length) as usize));
        is_accepted &= mirror.apply(frame).is_ok();
    }
    is_accepted
}

/// A host's messages, one a tick.
fn room(bytes: &[u8]) -> bool {
    let Ok(messages) = decode_client(bytes) else { return false };
    let mut harness = Harness::of(2, small_levels());
    for message in messages.into_iter().filter(|it| !matches!(it, ClientMessage::Hello(_))).take(40)
    {
        harness.say(0, message);
        harness.tick();
    }
    true
}

fn replay_file(bytes: &[u8]) -> bool {
    watch(bytes).is_ok_and(|watchable| watchable.problem.is_none())
}

fn replay_records(records: &[u8]) -> bool {
    verify(&packed(records)[..]).is_ok()
}

fn restored_run(records: &[u8]) -> bool {
    restore(&packed(records), Content::shipped()).map(|restored| play(restored.sim)).is_ok()
}

/// No mutation of a packed file would get past gzip's checksum.
fn packed(records: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(REPLAY_HEADER.to_vec(), Compression::none());
    encoder.write_all(records).unwrap();
    encoder.finish().unwrap()
}

/// A room that wakes must also take a player and start a run.
fn saved_room(bytes: &[u8]) -> bool {
    let Ok(saved) = serde_json::from_slice(bytes) else { return false };
    let mut harness = Harness::of(1, small_levels());
    harness.disk.room = Some(saved);
    harness.crash();
    harness.reconnect(0);
    harness.join("Bo");
    harness.command(0, HostCommand::Start);
    (0..10).for_each(|_| harness.tick());
    true
}

fn checkpoint(bytes: &[u8]) -> bool {
    let Ok(checkpoint) = serde_json::from_slice(bytes) else { return false };
    Sim::resume(Content::shipped(), &checkpoint).map(play).is_ok()
}

fn settings(bytes: &[u8]) -> bool {
    arena_server::check_settings(bytes).is_ok()
}

/// Content that loads must also play: its last boss with its last aspect, and a descent.
fn content(bytes: &[u8]) -> bool {
    let Ok(content) = Content::with_overlay(&[("fuzzed.yml".into(), bytes.to_vec())]) else {
        return false;
    };
    let last = |count: usize| count as u16 - 1;
    for mode in [Mode::Arena, Mode::Descent] {
        let setup = Setup {
            mode,
            boss: Some(BossId(last(content.catalogue().bosses.len()))),
            aspects: vec![AspectId(last(content.aspect_keys().len()))],
            rules: small_levels(),
            ..Setup::default()
        };
        play(Sim::new(content.clone(), setup, &[Recruit::default()]));
    }
    true
}

fn sprite(bytes: &[u8]) -> bool {
    arena_server::check_png(bytes).is_ok()
}

/// For long enough that a boss's first attacks land.
fn play(mut sim: Sim) {
    (0..200).for_each(|_| sim.step(&[]));
}

fn small_levels() -> Rules {
    let mut rules = Rules::default();
    let level = &mut rules.level;
    (level.rows, level.columns, level.descent_rows, level.descent_columns) = (20, 20, 30, 30);
    rules
}
