//! What a room does for newcomers: the antechamber, the first perk that waits, and the assist.

use arena_client::Session;
use arena_protocol::{
    Capabilities, ClientMessage, Destination, Hello, HostCommand, Preferences, SeatId, filled,
};
use arena_server::replay::verify;
use arena_tests::{Harness, hello};

use crate::{arena, descent, play_to_the_end, sturdy};

fn join_with_lessons(harness: &mut Harness, name: &str, first_time: bool) -> usize {
    let (lessons, preferences) =
        (filled!(Capabilities { lessons: true }), filled!(Preferences { first_time }));
    let hello = hello(name, Destination::NewRoom);
    let session = Session::with_capabilities(hello, Some(lessons), preferences);
    harness.connect_from([127, 0, 0, 1].into(), session)
}

fn bears(harness: &Harness, seat: u8, prefix: &str) -> bool {
    let (view, catalogue) = (harness.sim().view(), harness.clients[0].catalogue().unwrap());
    let hero = view.actor(view.hero(SeatId(seat)).unwrap().actor).unwrap();
    hero.statuses.iter().any(|id| catalogue.statuses[id.index()].key.starts_with(prefix))
}

fn has_offer(harness: &Harness, who: usize) -> bool {
    harness.clients[who].own().unwrap().sheet.offer.is_some()
}

fn set_assist(harness: &mut Harness, who: usize, assist: bool) {
    harness.say(who, ClientMessage::Preferences(filled!(Preferences { assist })));
    harness.tick();
}

#[test]
fn only_a_rooms_first_run_has_it_and_only_if_somebody_is_shown_lessons() {
    let mut plain = Harness::of(1, sturdy(1));
    plain.start(arena());
    assert!(plain.sim().view().run.boss.is_some());

    let mut harness = Harness::new(1, sturdy(1));
    join_with_lessons(&mut harness, "Al", true);
    harness.start(arena());
    harness.wait(20);
    assert!(bears(&harness, 0, "lesson_walk") && harness.sim().view().run.boss.is_none());
    harness.command(0, HostCommand::ToLobby);
    harness.restart();
    harness.reconnect(0);
    harness.start(arena());
    assert!(!bears(&harness, 0, "lesson") && harness.sim().view().run.boss.is_some());
    assert!(!has_offer(&harness, 0), "the first perk waits all the same");
}

#[test]
fn an_idle_learner_does_not_hold_up_a_client_of_protocol_1() {
    for options in [arena(), descent()] {
        let mut harness = Harness::new(1, sturdy(5000));
        join_with_lessons(&mut harness, "Al", true);
        let old = Hello { version: 1, ..hello("Old", Destination::NewRoom) };
        let old = Session::with_capabilities(old, None, Preferences::default());
        let old = harness.connect_from([127, 0, 0, 1].into(), old);
        harness.start(options);
        assert!(bears(&harness, 0, "lesson") && !bears(&harness, 1, "lesson"));
        harness.wait(11);
        assert!(!bears(&harness, 0, "lesson"));
        assert!(!has_offer(&harness, 0) && has_offer(&harness, old));
    }
}

#[test]
fn a_restart_in_the_antechamber_returns_to_the_lessons_and_the_replay_verifies() {
    let mut harness = Harness::new(1, sturdy(5000));
    join_with_lessons(&mut harness, "Al", true);
    harness.start(arena());
    harness.wait(2);
    harness.restart();
    harness.reconnect(0);
    harness.wait(8);
    assert!(bears(&harness, 0, "lesson_walk"));
    harness.join("Bo");
    harness.wait(11);
    play_to_the_end(&mut harness);
    let file = harness.disk.replays.values().next().unwrap();
    assert_eq!(verify(file.as_slice()).unwrap().hash, harness.sim().hash());
}

#[test]
fn the_assist_is_one_seats_outlasts_a_restart_and_marks_the_result_even_if_turned_off() {
    let mut harness = Harness::of(2, sturdy(5000));
    harness.start(arena());
    set_assist(&mut harness, 1, true);
    assert_eq!([0, 1].map(|seat| bears(&harness, seat, "assisted")), [false, true]);
    harness.restart();
    harness.reconnect(0);
    harness.wait(11);
    assert!(bears(&harness, 1, "assisted"));
    harness.reconnect(1);
    set_assist(&mut harness, 1, false);
    assert!(!bears(&harness, 1, "assisted"));
    play_to_the_end(&mut harness);
    assert!(harness.clients[0].credits().unwrap().assisted);
    assert!(harness.disk.replays.values().all(|file| verify(file.as_slice()).is_ok()));

    harness.start(arena());
    play_to_the_end(&mut harness);
    assert!(!harness.clients[0].credits().unwrap().assisted);
}
