//! Every decoder and loader as a function of any bytes, with valid samples to start from. A test
//! mutates them briefly, and `tests/fuzz.sh` hands them to libFuzzer.

use std::io::{Read, Write};

use arena_protocol::{
    Action, Aim, ClientMessage, Destination, Hello, HostCommand, Mirror, Mode, OathId, Point,
    Request, RoomOptions, SeatId, decode_client, encode_client,
};
use arena_server::replay::{FileRecorder, verify, watch};
use arena_sim::{Content, Input, Recruit, Setup, Sim};
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;

const REPLAY_HEADER: &[u8] = b"ARENARPL\x01\x00";
const REPLAY: &[u8] = include_bytes!("../samples/data-1/replays/APY8ZBMCGAF4.replay");
const SETTINGS: &str = "gameTitle: Arena\nrows: 20\nlevelGenerator: cave\nfullScreen: yes\n\
    moveUp: Shift+W\nbind: 127.0.0.1:7777\ntrustedProxies: [127.0.0.0/8]\nlogLevel: info\n\
    publicUrl: https://arena.example/play\n";
const CONTENT: &str = "perks:\n  fuzzed:\n    name: Fuzzed\n    description: Quicker.\n    \
    stats: { dashTiles: 1, dashRecharge: 60 }\n    \
    triggers: [{ when: kill, user: [{ recharge: 3 }, { mana: 12 }] }]\n";

pub struct Target {
    pub name: &'static str,
    /// Returns whether the bytes were accepted. It must never panic.
    pub run: fn(&[u8]) -> bool,
    /// Is accepted.
    pub sample: fn() -> Vec<u8>,
}

pub const TARGETS: [Target; 7] = [
    Target { name: "client", run: client_frame, sample: client_sample },
    Target { name: "server", run: server_frames, sample: || watch(REPLAY).unwrap().frames },
    Target { name: "replay_file", run: replay_file, sample: || REPLAY.to_vec() },
    Target { name: "replay", run: replay_records, sample: replay_sample },
    Target { name: "checkpoint", run: checkpoint, sample: checkpoint_sample },
    Target { name: "settings", run: settings, sample: || SETTINGS.into() },
    Target { name: "content", run: content, sample: || CONTENT.into() },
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

fn replay_file(bytes: &[u8]) -> bool {
    watch(bytes).is_ok_and(|watchable| watchable.problem.is_none())
}

/// Packs the bytes properly, since no mutation would get past gzip's checksum.
fn replay_records(records: &[u8]) -> bool {
    let mut encoder = GzEncoder::new(REPLAY_HEADER.to_vec(), Compression::none());
    encoder.write_all(records).unwrap();
    verify(&encoder.finish().unwrap()[..]).is_ok()
}

fn checkpoint(bytes: &[u8]) -> bool {
    let Ok(checkpoint) = serde_json::from_slice(bytes) else { return false };
    Sim::resume(Content::shipped(), &checkpoint).map(play).is_ok()
}

fn settings(bytes: &[u8]) -> bool {
    arena_server::check_settings(bytes).is_ok()
}

/// Content that loads must also play.
fn content(bytes: &[u8]) -> bool {
    let loaded = Content::with_overlay(&[("fuzzed.yml".into(), bytes.to_vec())]);
    loaded.map(|content| play(Sim::new(content, small(Mode::Arena), &[Recruit::default()]))).is_ok()
}

fn play(mut sim: Sim) {
    (0..10).for_each(|_| sim.step(&[]));
}

fn small(mode: Mode) -> Setup {
    let mut setup = Setup { mode, ..Setup::default() };
    let level = &mut setup.rules.level;
    (level.rows, level.columns, level.descent_rows, level.descent_columns) = (20, 20, 30, 30);
    setup
}

fn client_sample() -> Vec<u8> {
    let (name, token) = ("Åsa".into(), Some("TOKEN".into()));
    let destination = Destination::Room("A234567".into());
    let action = Action::Attack(Aim::At(Point { x: 300, y: 20 }));
    let options = RoomOptions { oaths: vec![OathId(1)], ..RoomOptions::default() };
    encode_client(&[
        ClientMessage::Hello(Hello {
            version: 1,
            name,
            destination,
            token,
            password: None,
            spectate: false,
        }),
        ClientMessage::Request(Request { seq: 1, tick: 900, action }),
        ClientMessage::Host(HostCommand::SetOptions(options)),
        ClientMessage::Chat("hello".into()),
    ])
}

/// Recorded afresh, since it has to verify under the present rules.
fn replay_sample() -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (content, setup, party) = (Content::shipped(), small(Mode::Arena), [Recruit::default()]);
    let mut sim = Sim::new(content.clone(), setup.clone(), &party);
    let mut recorder = FileRecorder::create(file.path(), &content, &setup, &party, &sim).unwrap();
    let friend = Recruit { seat: SeatId(1), ..party[0] };
    let request = Request { seq: 1, tick: 2, action: Action::Attack(Aim::Auto) };
    for input in
        [Input::Join(friend), Input::Request(friend.seat, request), Input::Leave(friend.seat)]
    {
        sim.step(&[input]);
        recorder.tick(&[input], &sim).unwrap();
    }
    recorder.finish(&sim).unwrap();
    let (packed, mut records) = (std::fs::read(file.path()).unwrap(), Vec::new());
    MultiGzDecoder::new(&packed[REPLAY_HEADER.len()..]).read_to_end(&mut records).unwrap();
    records
}

fn checkpoint_sample() -> Vec<u8> {
    let mut sim = Sim::new(Content::shipped(), small(Mode::Descent), &[Recruit::default()]);
    serde_json::to_vec(&sim.take_checkpoint()).unwrap()
}
