//! What comes back after a crash, on the virtual clock.

use std::sync::Arc;

use arena_protocol::{
    ClassId, ClientMessage, Difficulty, HostCommand, NewDescent, Outcome, RaceId, RoomOptions,
    RoomPhase, SeatId,
};
use arena_server::replay::verify;
use arena_sim::Rules;
use arena_tests::Harness;

use crate::{arena, descent, sturdy};

/// A crash after which the run cannot be restored, so that only its checkpoint is left.
fn lose_the_run(harness: &mut Harness) {
    harness.disk.replays.clear();
    harness.crash();
}

fn at_depth_two(players: usize) -> Harness {
    let mut harness = Harness::of(players, sturdy(5000));
    harness.start(descent());
    harness.drive_all_by_bots();
    harness.until("the second depth", |harness| harness.sim().view().run.depth == 2);
    harness
}

#[test]
fn a_descent_goes_on_from_its_depth_with_the_same_party_and_items() {
    let mut harness = at_depth_two(2);
    // What bots trade in the camp would be saved too.
    harness.clients.iter_mut().for_each(|client| client.bot_driver = None);
    let carried = |harness: &Harness| {
        [0, 1].map(|seat| {
            let sheet = &harness.sim().own(SeatId(seat)).unwrap().sheet;
            let items: Vec<_> =
                sheet.items.iter().map(|item| (item.entry.clone(), item.worn)).collect();
            (items, sheet.perks.clone(), sheet.classes.clone())
        })
    };
    let (before, terrain) = (carried(&harness), harness.sim().view().terrain.clone());
    assert_eq!(harness.clients[0].room().unwrap().saved_depth, Some(2));
    harness.wait(5);

    lose_the_run(&mut harness);
    harness.reconnect(1);
    assert!(harness.clients[1].has_notice("goes on from the camp before depth 2"));
    let room = harness.clients[1].room().unwrap();
    assert_eq!((room.phase, room.saved_depth), (RoomPhase::Lobby, Some(2)));
    harness.say(1, ClientMessage::Ready(true));
    assert_eq!((harness.clients[1].seat(), harness.sim().view().run.depth), (Some(SeatId(1)), 2));
    assert!(carried(&harness) == before && harness.sim().view().terrain == terrain);

    harness.wait(11);
    harness.reconnect(0);
    harness.drive_all_by_bots();
    harness.until("the victory", |harness| harness.phase() == RoomPhase::Ended);
    let result = &harness.disk.results[0];
    assert!(result.flags.resumed && result.flags.bots, "a bot stood in for the other");
    assert_eq!(
        verify(&harness.disk.replays[&result.id][..]).unwrap().outcome,
        Some(Outcome::Victory)
    );
}

#[test]
fn a_party_goes_on_after_its_victory_in_the_same_replay() {
    let mut harness = at_depth_two(1);
    harness.until("the victory", |harness| harness.phase() == RoomPhase::Ended);
    assert!(harness.disk.room.as_ref().unwrap().progress.is_none());
    harness.command(0, HostCommand::Descend);
    harness.until("the next save", |harness| {
        harness.clients[0].room().unwrap().saved_depth == Some(4)
    });
    harness.wait(1);
    let tick = harness.sim().view().tick;
    harness.command(0, HostCommand::ToLobby);
    let verified = verify(&harness.disk.replays[&harness.disk.results[0].id][..]).unwrap();
    assert_eq!((verified.ticks, verified.outcome), (tick, None));
}

#[test]
fn defeat_deletes_the_checkpoint() {
    let mut harness = Harness::of(1, Rules { hit_points: 1, ..sturdy(1) });
    harness.start(descent());
    assert!(harness.disk.room.as_ref().unwrap().progress.is_some());
    harness.drive_all_by_bots();
    harness.until("the boss wakes", |harness| {
        harness.phase() == RoomPhase::Ended || harness.sim().view().run.boss.is_some()
    });
    harness.clients[0].bot_driver = None;
    harness.until("the defeat", |harness| harness.phase() == RoomPhase::Ended);
    assert_eq!(harness.disk.results[0].report.outcome, Outcome::Defeat);
    harness.crash();
    assert_eq!(harness.room.state().saved_depth, None);
}

#[test]
fn a_lobby_comes_back_as_it_was() {
    let mut harness = Harness::of(2, sturdy(1));
    harness.command(0, HostCommand::AddBot(None));
    harness.command(0, HostCommand::SetOptions(RoomOptions { locked: true, ..arena() }));
    harness.wait(2);
    let before = harness.room.state();
    harness.crash();
    harness.reconnect(1);
    harness.reconnect(0);
    assert_eq!(harness.room.state(), before);
}

#[test]
fn a_deserted_descent_leaves_memory_but_not_the_disk() {
    let mut harness = Harness::of(1, sturdy(1));
    harness.start(descent());
    harness.cut(0);
    harness.until("the room closes", |harness| harness.room.is_closed());
    harness.crash();
    harness.reconnect(0);
    assert_eq!(harness.clients[0].room().unwrap().saved_depth, Some(1));
}

#[test]
fn a_checkpoint_that_cannot_be_read_is_explained_and_kept() {
    let mut harness = at_depth_two(1);
    lose_the_run(&mut harness);
    let mut saved = harness.disk.room.take().unwrap();
    let mut progress = serde_json::to_value(saved.progress.take()).unwrap();
    progress["checkpoint"]["version"] = 999.into();
    saved.progress = Some(Arc::new(serde_json::from_value(progress).unwrap()));
    harness.disk.room = Some(saved.clone());

    harness.crash();
    harness.reconnect(0);
    harness.say(0, ClientMessage::Ready(true));
    harness.wait(2);
    assert!(harness.clients[0].has_notice("The saved descent cannot go on"));
    assert_eq!(harness.phase(), RoomPhase::Lobby);
    assert_eq!(harness.disk.room.as_ref().unwrap().progress, saved.progress);
    harness.say(0, ClientMessage::Ready(true));
    assert_eq!(harness.sim().view().run.depth, 1);
}

#[test]
fn with_a_full_disk_play_goes_on_and_nothing_is_shown_as_saved() {
    let mut harness = Harness::of(1, sturdy(5000));
    harness.disk.is_full = true;
    harness.start(descent());
    harness.drive_all_by_bots();
    harness.until("the victory", |harness| {
        let is_over = harness.phase() == RoomPhase::Ended;
        assert_eq!(harness.clients[0].room().unwrap().saved_depth, None);
        is_over
    });
    let client = &harness.clients[0];
    assert!(client.report().is_some() && client.recorded().is_none());
    for loss in ["depth could not be saved", "replay of this run stops", "could not be recorded"] {
        assert!(client.has_notice(loss), "{loss}");
    }

    harness.disk.is_full = false;
    harness.tick();
    let client = &harness.clients[0];
    assert!(client.recorded().is_some() && client.has_notice("now recorded"));
}

#[test]
fn a_saved_descent_is_shown_as_it_is_and_locked_until_the_host_starts_anew() {
    let mut harness = Harness::of(2, sturdy(1));
    let hard = RoomOptions { difficulty: Difficulty::Hard, ..descent() };
    harness.start(hard.clone());
    lose_the_run(&mut harness);
    (0..2).for_each(|who| harness.reconnect(who));
    let saved_class = harness.clients[1].me().unwrap().class;
    let other = ClassId(saved_class.0 + 1);

    harness.command(0, HostCommand::SetOptions(descent()));
    harness.say(1, ClientMessage::Choose { class: other, race: RaceId(0) });
    assert!(harness.clients[0].has_notice("keeps its difficulty"));
    assert!(harness.clients[1].has_notice("saved hero goes on"));
    assert_eq!(harness.clients[1].me().unwrap().class, saved_class);
    assert_eq!(harness.clients[1].details().saved_seats, [SeatId(0), SeatId(1)]);
    // By way of the other mode, the choices are accepted but not shown as the descent's.
    harness.command(0, HostCommand::SetOptions(arena()));
    let client = &harness.clients[0];
    assert_eq!((client.room().unwrap().saved_depth, client.details().kept_depth), (None, Some(1)));
    harness.command(0, HostCommand::SetOptions(descent()));
    assert_eq!(harness.room.state().options, hard);

    let mut order = NewDescent::default();
    harness.command(0, HostCommand::ToLobby);
    harness.say(0, ClientMessage::NewDescent(order.clone()));
    order.depth = 1;
    harness.say(1, ClientMessage::NewDescent(order.clone()));
    assert_eq!(harness.room.state().saved_depth, Some(1));
    harness.say(0, ClientMessage::NewDescent(order));
    assert!(harness.clients[1].has_notice("P0 deleted the saved descent"));
    harness.start(descent());
    assert_eq!(harness.sim().view().hero(SeatId(1)).unwrap().class, other);
}
