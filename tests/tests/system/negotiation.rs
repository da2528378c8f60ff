//! What each client is sent, by what it says that it understands.

use arena_client::Session;
use arena_protocol::{
    ClientMessage, Destination, Hello, HostCommand, MAX_HELD_TICKS, RoomPhase, SeatId,
    ServerMessage, Tick, View, write_message,
};
use arena_sim::Content;
use arena_tests::{Harness, hello};

use crate::{arena, play_to_the_end, sturdy};

const FIRST_TAG_OF_PROTOCOL_2: u8 = 138;

fn encoded(message: &ServerMessage) -> Vec<u8> {
    let mut section = Vec::new();
    write_message(message, &mut section);
    section
}

#[test]
fn a_client_that_names_no_capabilities_is_sent_only_what_protocol_1_has() {
    let mut harness = Harness::of(1, sturdy(5000));
    let plain = [1, 2].map(|version| {
        let hello = Hello { version, ..hello("Old", Destination::NewRoom) };
        let session = Session::with_capabilities(hello, None, Default::default());
        harness.connect_from([127, 0, 0, 1].into(), session)
    });
    harness.start(arena());
    play_to_the_end(&mut harness);
    let is_new = |message| encoded(message)[1] >= FIRST_TAG_OF_PROTOCOL_2;
    for (who, version) in plain.into_iter().zip([1, 2]) {
        let client = &harness.clients[who];
        assert_eq!(client.welcome().unwrap().version, version);
        assert!(client.recorded().is_some() && !client.received.iter().any(is_new));
    }
    assert!(harness.clients[0].received.iter().any(is_new));
}

#[test]
fn the_catalogue_comes_compressed_and_only_once() {
    let mut harness = Harness::of(1, sturdy(1));
    harness.reconnect(0);
    harness.say(0, ClientMessage::Ready(true));
    let catalogue = Content::shipped().catalogue().clone();
    assert_eq!(harness.clients[0].catalogue(), Some(&catalogue));

    let is_catalogue = |message: &&ServerMessage| {
        matches!(message, ServerMessage::Catalogue(_) | ServerMessage::PackedCatalogue(_))
    };
    let sent = harness.clients[0].received.iter().filter(is_catalogue);
    let sizes: Vec<_> = sent.map(|message| encoded(message).len()).collect();
    let plain = encoded(&ServerMessage::Catalogue(Box::new((*catalogue).clone()))).len();
    assert!(
        matches!(sizes[..], [first, again] if first < plain / 2 && again < 32),
        "{sizes:?} of {plain}"
    );
}

#[test]
fn batching_saves_frames_and_delays_nothing_but_the_tick() {
    let mut harness = Harness::of(1, sturdy(150));
    let hello = |name| hello(name, Destination::NewRoom);
    let batched =
        harness.connect_from([127, 0, 0, 1].into(), Session::with_batched_ticks(hello("Bo")));
    harness.start(arena());
    harness.drive_all_by_bots();
    while harness.phase() != RoomPhase::Ended {
        harness.tick();
        let [plain, batched] = [0, batched].map(|who| &harness.clients[who]);
        let (real, held) = (harness.sim().view(), batched.view().unwrap());
        assert!(real.tick - held.tick <= MAX_HELD_TICKS);
        assert!(View { tick: real.tick, ..held.clone() } == *real, "at tick {}", real.tick);
        assert_eq!((batched.own(), batched.events), (harness.sim().own(SeatId(1)), plain.events));
    }
    let [plain, batched] = [0, batched].map(|who| harness.clients[who].frames_with_ticks);
    assert!(
        plain as Tick > harness.sim().view().tick && batched < plain * 3 / 4,
        "{batched} of {plain}"
    );
}

#[test]
fn a_pause_brings_the_ticks_that_were_held() {
    let mut harness = Harness::new(1, sturdy(1));
    let session = Session::with_batched_ticks(hello("Al", Destination::NewRoom));
    harness.connect_from([127, 0, 0, 1].into(), session);
    harness.start(arena());
    let is_behind = |harness: &Harness| harness.clients[0].view() != Some(harness.sim().view());
    harness.until("a tick is held", is_behind);
    harness.command(0, HostCommand::Pause(true));
    assert!(!is_behind(&harness));
}
