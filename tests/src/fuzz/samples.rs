//! A valid input for each fuzz target. Those that depend on the rules are made afresh in a room.

use std::io::Read;

use arena_protocol::{
    Action, Aim, BossId, Call, CallKind, Capabilities, ClassId, ClientMessage, Destination, Hello,
    Help, HostCommand, Looks, Mode, NameParty, NewDescent, OathId, Point, Preferences, RaceId,
    Request, RoomOptions, RoomPhase, ServerMessage, SetAspects, TakeChallenge, encode_client,
    filled, write_message,
};
use arena_server::replay::watch;
use arena_sim::Rules;
use flate2::read::MultiGzDecoder;

use super::{REPLAY_HEADER, small_levels};
use crate::{Harness, hello, session_on};

pub const REPLAY: &[u8] = include_bytes!("../../samples/data-1/replays/APY8ZBMCGAF4.replay");
pub const SPRITE: &[u8] = include_bytes!("../../samples/content-2/sprites/mole.png");
pub const SETTINGS: &str = "gameTitle: Arena\nrows: 20\nlevelGenerator: cave\nfullScreen: yes\n\
    moveUp: Shift+W\nbind: 127.0.0.1:7777\ntrustedProxies: [127.0.0.0/8]\nlogLevel: info\n\
    publicUrl: https://arena.example/play\nblockedNames: [admin]\nbackupEvery: 1d\nbackupKeep: 7\n\
    databaseUrl: postgres://arena:secret@localhost/arena\n";
const DEVICE: &str = "a-device-of-a-test";

pub fn client_frame() -> Vec<u8> {
    let destination = Destination::Room("A234567".into());
    let hello = Hello { token: Some("TOKEN".into()), ..hello("Åsa", destination) };
    let capabilities = filled!(Capabilities { batched_ticks: true, device: Some(DEVICE.into()) });
    let greeting = [ClientMessage::Hello(hello), ClientMessage::Capabilities(capabilities)];
    [encode_client(&greeting), commands()].concat()
}

/// Sets up a run, starts it and plays a little.
pub fn commands() -> Vec<u8> {
    let action = Action::Attack(Aim::At(Point { x: 300, y: 20 }));
    let options =
        RoomOptions { boss: Some(BossId(3)), oaths: vec![OathId(1)], ..RoomOptions::default() };
    encode_client(&[
        ClientMessage::Host(HostCommand::SetOptions(options)),
        ClientMessage::SetAspects(filled!(SetAspects { keys: vec!["echoing".into()] })),
        ClientMessage::Choose { class: ClassId(1), race: RaceId(1) },
        ClientMessage::NameParty(filled!(NameParty { name: "Moles".into() })),
        ClientMessage::Looks(filled!(Looks { title: Some("first_aid".into()) })),
        ClientMessage::Preferences(filled!(Preferences { assist: true })),
        ClientMessage::NewDescent(filled!(NewDescent { depth: 2 })),
        ClientMessage::Host(HostCommand::AddBot(Some(ClassId(2)))),
        ClientMessage::Host(HostCommand::Start),
        ClientMessage::Request(Request { seq: 1, tick: 2, action }),
        ClientMessage::Call(Call::new(CallKind::Wall)),
        ClientMessage::Help(filled!(Help { open: true })),
        ClientMessage::TakeChallenge(filled!(TakeChallenge { take: true })),
        ClientMessage::Chat("hello".into()),
    ])
}

/// The last message of each kind that a player got in a won run, and then its replay's frames.
pub fn server_frames() -> Vec<u8> {
    let harness = won();
    let (mut seen, mut frames) = (Vec::new(), Vec::new());
    for message in harness.clients[0].received.iter().rev() {
        let kind = std::mem::discriminant(message);
        if !seen.contains(&kind) && !matches!(message, ServerMessage::Catalogue(_)) {
            seen.push(kind);
            let mut frame = Vec::new();
            write_message(message, &mut frame);
            frames.extend((frame.len() as u32).to_le_bytes().into_iter().chain(frame));
        }
    }
    [frames, watch(replay_in(&harness)).unwrap().frames].concat()
}

pub fn finished_replay() -> Vec<u8> {
    let mut harness = under_way(Mode::Arena);
    harness.command(0, HostCommand::ToLobby);
    records_in(&harness)
}

pub fn unfinished_replay() -> Vec<u8> {
    let mut harness = under_way(Mode::Descent);
    harness.restart();
    records_in(&harness)
}

/// With a logbook and a saved descent.
pub fn saved_room() -> Vec<u8> {
    let mut harness = won();
    harness.start(RoomOptions { mode: Mode::Descent, ..RoomOptions::default() });
    serde_json::to_vec(&harness.disk.room).unwrap()
}

pub fn checkpoint() -> Vec<u8> {
    let saved = under_way(Mode::Descent).disk.room.and_then(|room| room.progress);
    serde_json::to_vec(&saved.unwrap().checkpoint).unwrap()
}

/// A second of a run with aspects, in which a friend has joined and called.
fn under_way(mode: Mode) -> Harness {
    let mut harness =
        Harness::new(1, Rules { attack: 5000, hit_points: 100_000, ..small_levels() });
    harness
        .connect_from([127, 0, 0, 1].into(), session_on(DEVICE, hello("Al", Destination::NewRoom)));
    harness.say(0, ClientMessage::SetAspects(filled!(SetAspects { roll: true })));
    harness.start(RoomOptions { mode, boss: Some(BossId(0)), ..RoomOptions::default() });
    let friend = harness.join("Bo");
    harness.drive_all_by_bots();
    harness.say(friend, ClientMessage::Call(Call::new(CallKind::Wall)));
    harness.wait(1);
    harness
}

fn won() -> Harness {
    let mut harness = under_way(Mode::Arena);
    harness.until("the run is won", |harness| harness.phase() == RoomPhase::Ended);
    harness
}

fn replay_in(harness: &Harness) -> &[u8] {
    harness.disk.replays.values().next().unwrap()
}

fn records_in(harness: &Harness) -> Vec<u8> {
    let (packed, mut records) = (&replay_in(harness)[REPLAY_HEADER.len()..], Vec::new());
    MultiGzDecoder::new(packed).read_to_end(&mut records).unwrap();
    records
}
