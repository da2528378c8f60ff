//! Quick calls, the story of a run and the next challenge, as clients get them.

use arena_protocol::{
    BossId, Call, CallKind, ClientMessage, Destination, Difficulty, Hello, HostCommand, Mirror,
    RoomOptions, RoomPhase, ServerMessage, Story, TakeChallenge, filled,
};
use arena_server::replay::{verify, watch};
use arena_tests::{Harness, hello};

use crate::{arena, play_to_the_end, sturdy};

fn story_in(messages: &[ServerMessage]) -> Story {
    let story = messages.iter().rev().find_map(|message| match message {
        ServerMessage::Story(story) => Some(Story::clone(story)),
        _ => None,
    });
    story.expect("a story")
}

/// Without a fall, on Easy, against the first boss.
fn won(players: usize) -> Harness {
    let mut harness = Harness::of(players, sturdy(5000));
    harness.start(RoomOptions { boss: Some(BossId(0)), ..arena() });
    play_to_the_end(&mut harness);
    harness
}

fn take(harness: &mut Harness, who: usize, take: bool) {
    harness.say(who, ClientMessage::TakeChallenge(filled!(TakeChallenge { take })));
}

fn ready(harness: &Harness) -> Vec<bool> {
    harness.room.state().members.iter().map(|member| member.ready).collect()
}

#[test]
fn a_flood_of_calls_shows_one_a_second_to_everybody_and_the_replay_verifies() {
    let mut harness = Harness::of(2, sturdy(5000));
    let watcher = harness.connect(Hello { spectate: true, ..hello("Cy", Destination::NewRoom) });
    harness.start(arena());
    let call = ClientMessage::Call(Call::new(CallKind::Wall));
    let before = harness.clients[watcher].events;
    for _ in 0..45 {
        harness.say(0, call.clone());
        harness.tick();
    }
    assert_eq!(harness.clients[watcher].events - before, 3, "two cues, and one line of the log");
    harness.say(watcher, call.clone());
    assert!(harness.clients[watcher].has_notice("Only heroes can call"));
    harness.command(0, HostCommand::Pause(true));
    harness.say(1, call);
    assert!(harness.clients[1].has_notice("paused"));
    harness.command(0, HostCommand::Pause(false));
    play_to_the_end(&mut harness);
    assert!(verify(&harness.disk.replays.values().next().unwrap()[..]).is_ok());
}

#[test]
fn the_same_story_reaches_the_party_a_latecomer_and_the_replay() {
    let mut harness = won(2);
    let mut story = story_in(&harness.clients[0].received);
    let late = harness.join("Cy");
    assert_eq!(story_in(&harness.clients[late].received), story);
    assert_eq!(story.next.take().unwrap().title, "The Broodmother on Normal");

    let watched = watch(&harness.disk.replays.values().next().unwrap()[..]).unwrap();
    let (mut mirror, mut messages, mut frames) =
        (Mirror::default(), Vec::new(), &watched.frames[..]);
    while let Some((length, rest)) = frames.split_first_chunk() {
        let frame;
        (frame, frames) = rest.split_at(u32::from_le_bytes(*length) as usize);
        messages.extend(mirror.apply(frame).unwrap().messages);
    }
    assert_eq!(story_in(&messages), story);
}

#[test]
fn a_wish_for_the_challenge_waits_for_the_host_and_whoever_wanted_a_rematch_is_asked_again() {
    let mut harness = won(3);
    take(&mut harness, 1, true);
    harness.say(2, ClientMessage::Ready(true));
    assert_eq!(ready(&harness), [false, false, true]);
    assert!(harness.clients[0].details().members[1].wants_challenge);

    take(&mut harness, 0, true);
    take(&mut harness, 0, true);
    assert_eq!(ready(&harness), [true, true, false]);
    assert!(harness.clients[2].details().challenge_taken && harness.clients[2].has_notice("again"));
    take(&mut harness, 2, true);
    assert_eq!(harness.phase(), RoomPhase::Playing);
    assert_eq!(harness.sim().boss(), BossId(1));
    assert_eq!(harness.room.state().options.difficulty, Difficulty::Normal);
    take(&mut harness, 0, false);
    assert_eq!(harness.room.state().options.difficulty, Difficulty::Normal);
}

#[test]
fn the_host_can_go_back_to_the_rematch() {
    let mut harness = won(3);
    let rematch = harness.room.state().options;
    take(&mut harness, 0, true);
    take(&mut harness, 1, true);
    take(&mut harness, 0, false);
    assert_eq!((harness.room.state().options, ready(&harness)), (rematch, vec![false; 3]));
    assert!(!harness.clients[1].details().challenge_taken);
}
