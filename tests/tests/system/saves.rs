//! What comes back after a crash, on the virtual clock.

use std::sync::Arc;

use arena_protocol::{ClientMessage, HostCommand, Outcome, RoomOptions, RoomPhase, SeatId};
use arena_server::replay::verify;
use arena_sim::Rules;
use arena_tests::Table;

use crate::{arena, descent, sturdy};

fn at_depth_two(players: usize) -> Table {
    let mut table = Table::of(players, sturdy(5000));
    table.start(descent());
    table.give_everybody_a_pilot();
    table.until("the second depth", |table| table.sim().view().run.depth == 2);
    table
}

#[test]
fn a_descent_goes_on_from_its_depth_with_the_same_party_and_items() {
    let mut table = at_depth_two(2);
    let carried = |table: &Table| {
        [0, 1].map(|seat| {
            let sheet = &table.sim().own(SeatId(seat)).unwrap().sheet;
            let items: Vec<_> =
                sheet.items.iter().map(|item| (item.entry.clone(), item.worn)).collect();
            (items, sheet.perks.clone(), sheet.classes.clone())
        })
    };
    let (before, terrain) = (carried(&table), table.sim().view().terrain.clone());
    assert_eq!(table.guests[0].room().unwrap().saved_depth, Some(2));
    table.wait(5);

    table.crash();
    table.reconnect(1);
    let room = table.guests[1].room().unwrap();
    assert_eq!((room.phase, room.saved_depth), (RoomPhase::Lobby, Some(2)));
    table.say(1, ClientMessage::Ready(true));
    assert_eq!((table.guests[1].seat(), table.sim().view().run.depth), (Some(SeatId(1)), 2));
    assert!(carried(&table) == before && table.sim().view().terrain == terrain);

    table.wait(11);
    table.reconnect(0);
    table.until("the victory", |table| table.phase() == RoomPhase::Ended);
    let result = &table.disk.results[0];
    assert!(result.marks.resumed && result.marks.bots, "a bot stood in for the other");
    assert_eq!(
        verify(&table.disk.replays[&result.id][..]).unwrap().outcome,
        Some(Outcome::Victory)
    );
}

#[test]
fn a_party_goes_on_after_its_victory_in_the_same_replay() {
    let mut table = at_depth_two(1);
    table.until("the victory", |table| table.phase() == RoomPhase::Ended);
    assert!(table.disk.room.as_ref().unwrap().progress.is_none());
    table.command(0, HostCommand::Descend);
    table.until("the next save", |table| table.guests[0].room().unwrap().saved_depth == Some(4));
    table.wait(1);
    let tick = table.sim().view().tick;
    table.command(0, HostCommand::ToLobby);
    let verified = verify(&table.disk.replays[&table.disk.results[0].id][..]).unwrap();
    assert_eq!((verified.ticks, verified.outcome), (tick, None));
}

#[test]
fn defeat_deletes_the_checkpoint() {
    let mut table = Table::of(1, Rules { hit_points: 1, ..sturdy(1) });
    table.start(descent());
    assert!(table.disk.room.as_ref().unwrap().progress.is_some());
    table.give_everybody_a_pilot();
    table.until("the boss wakes", |table| {
        table.phase() == RoomPhase::Ended || table.sim().view().run.boss.is_some()
    });
    table.guests[0].pilot = None;
    table.until("the defeat", |table| table.phase() == RoomPhase::Ended);
    assert_eq!(table.disk.results[0].report.outcome, Outcome::Defeat);
    table.crash();
    assert_eq!(table.room.state().saved_depth, None);
}

#[test]
fn an_arena_room_comes_back_as_its_lobby() {
    let mut table = Table::of(2, sturdy(1));
    table.command(0, HostCommand::AddBot(None));
    table.start(RoomOptions { locked: true, ..arena() });
    table.wait(2);
    let before = table.room.state();
    table.crash();
    table.reconnect(1);
    table.reconnect(0);
    assert_eq!(table.room.state(), arena_protocol::RoomState { phase: RoomPhase::Lobby, ..before });
}

#[test]
fn a_deserted_descent_leaves_memory_but_not_the_disk() {
    let mut table = Table::of(1, sturdy(1));
    table.start(descent());
    table.cut(0);
    table.until("the room closes", |table| table.room.is_closed());
    table.crash();
    table.reconnect(0);
    assert_eq!(table.guests[0].room().unwrap().saved_depth, Some(1));
}

#[test]
fn a_checkpoint_that_cannot_be_read_is_explained_and_kept() {
    let mut table = at_depth_two(1);
    table.crash();
    let mut saved = table.disk.room.take().unwrap();
    let mut progress = serde_json::to_value(saved.progress.take()).unwrap();
    progress["checkpoint"]["version"] = 999.into();
    saved.progress = Some(Arc::new(serde_json::from_value(progress).unwrap()));
    table.disk.room = Some(saved.clone());

    table.crash();
    table.reconnect(0);
    table.say(0, ClientMessage::Ready(true));
    table.wait(2);
    assert!(table.guests[0].has_notice("The saved descent cannot go on"));
    assert_eq!(table.phase(), RoomPhase::Lobby);
    assert_eq!(table.disk.room.as_ref().unwrap().progress, saved.progress);
    table.say(0, ClientMessage::Ready(true));
    assert_eq!(table.sim().view().run.depth, 1);
}

#[test]
fn with_a_full_disk_play_goes_on_and_nothing_is_shown_as_saved() {
    let mut table = Table::of(1, sturdy(5000));
    table.disk.is_full = true;
    table.start(descent());
    table.give_everybody_a_pilot();
    table.until("the victory", |table| {
        let is_over = table.phase() == RoomPhase::Ended;
        assert_eq!(table.guests[0].room().unwrap().saved_depth, None);
        is_over
    });
    let guest = &table.guests[0];
    assert!(guest.report().is_some() && guest.recorded().is_none());
    for loss in ["depth could not be saved", "replay of this run stops", "could not be recorded"] {
        assert!(guest.has_notice(loss), "{loss}");
    }
}
