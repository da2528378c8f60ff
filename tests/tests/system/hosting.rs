//! The lobby and the host's powers.

use arena_protocol::{
    BossId, ClassId, ClientMessage, Difficulty, HostCommand, OathId, Presence, RaceId, RoomOptions,
    RoomPhase, SeatId, SeedChoice,
};
use arena_tests::Table;

use crate::{arena, sturdy};

fn play_to_the_end(table: &mut Table) {
    table.give_everybody_a_pilot();
    table.until("the run ends", |table| table.phase() == RoomPhase::Ended);
}

#[test]
fn a_run_starts_when_all_are_ready_and_so_does_a_rematch() {
    let mut table = Table::of(2, sturdy(5000));
    for _ in 0..2 {
        table.say(0, ClientMessage::Ready(true));
        assert_ne!(table.phase(), RoomPhase::Playing);
        table.say(1, ClientMessage::Ready(true));
        assert_eq!(table.guests[0].view().map(|view| view.tick), Some(0));
        play_to_the_end(&mut table);
    }
    let [first, second] = table.disk.results.as_slice() else { panic!("two results") };
    assert_ne!(first.report.seed, second.report.seed);
    assert!(!first.marks.bots && first.marks.modified, "no bots, but stronger heroes");
}

#[test]
fn an_idle_lobby_has_nothing_to_do() {
    let mut table = Table::of(3, sturdy(1));
    table.wait(2);
    assert!(!table.room.is_ticking() && table.room.sim().is_none());
    assert_eq!(table.room.deadline(), None);
}

#[test]
fn the_ready_wait_for_a_friend_who_is_choosing_but_not_for_ever() {
    let mut table = Table::of(2, sturdy(1));
    table.say(1, ClientMessage::Ready(true));
    assert_eq!(table.guests[0].room().unwrap().starts_in_ms, Some(30_000));
    table.wait(29);
    table.say(0, ClientMessage::Choose { class: ClassId(2), race: RaceId(1) });
    table.wait(29);
    assert_eq!(table.phase(), RoomPhase::Lobby);
    table.wait(2);
    let hero = table.sim().view().hero(SeatId(0)).unwrap();
    assert_eq!((hero.class, hero.race), (ClassId(2), RaceId(1)));
}

#[test]
fn even_one_of_many_gets_to_play_in_the_end() {
    let mut table = Table::of(4, sturdy(1));
    table.say(3, ClientMessage::Ready(true));
    table.wait(119);
    assert_eq!(table.phase(), RoomPhase::Lobby);
    table.wait(2);
    assert_eq!(table.phase(), RoomPhase::Playing);
}

#[test]
fn the_hosts_choices_make_the_run() {
    let mut table = Table::of(1, sturdy(5000));
    table.command(0, HostCommand::AddBot(None));
    let (boss, difficulty) = (Some(BossId(1)), Difficulty::Hard);
    table.start(RoomOptions { boss, difficulty, oaths: vec![OathId(0), OathId(0)], ..arena() });
    play_to_the_end(&mut table);
    let (report, result) = (table.guests[0].report().unwrap(), &table.disk.results[0]);
    assert_eq!((report.seed, Some(report.boss), report.difficulty), (7, boss, difficulty));
    assert_eq!(report.oaths, [OathId(0)]);
    assert_ne!(report.heroes[0].class, report.heroes[1].class);
    assert!(result.marks.bots && result.heroes[1].bot && !result.heroes[0].bot);
}

#[test]
fn every_room_gets_the_same_daily_run() {
    let [first, second] = [1, 2].map(|seed| {
        let mut table = Table::new(seed, sturdy(1));
        table.join("Al");
        let boss = Some(BossId(seed as u16));
        table.start(RoomOptions { seed: SeedChoice::Daily, boss, ..arena() });
        table.sim().hash()
    });
    assert_eq!(first, second);
}

#[test]
fn what_the_catalogue_lacks_is_turned_down_with_the_reason() {
    let mut table = Table::of(1, sturdy(1));
    let before = table.room.state();
    table.command(0, HostCommand::SetOptions(RoomOptions { boss: Some(BossId(99)), ..arena() }));
    table.command(0, HostCommand::SetOptions(RoomOptions { oaths: vec![OathId(99)], ..arena() }));
    table.command(0, HostCommand::AddBot(Some(ClassId(99))));
    table.say(0, ClientMessage::Choose { class: ClassId(0), race: RaceId(99) });
    assert_eq!(table.room.state(), before);
    for missing in ["boss", "oath", "class", "race"] {
        assert!(table.guests[0].has_notice(&format!("no such {missing}")), "{missing}");
    }
}

#[test]
fn only_the_host_kicks_and_a_lock_keeps_out_all_but_members() {
    let mut table = Table::of(3, sturdy(1));
    table.command(1, HostCommand::Kick(table.guests[2].id()));
    assert!(table.guests[1].has_notice("Only the host") && table.guests[2].is_connected());

    table.command(0, HostCommand::SetOptions(RoomOptions { locked: true, ..arena() }));
    table.command(0, HostCommand::Kick(table.guests[2].id()));
    assert_eq!(table.guests[2].refused_for(), Some("kicked"));
    table.reconnect(2);
    assert_eq!(table.guests[2].refused_for(), Some("locked"));
    table.cut(1);
    table.reconnect(1);
    assert_eq!(table.guests[1].refused_for(), None);
}

#[test]
fn the_role_survives_a_reload_and_passes_on_when_the_host_is_gone() {
    let mut table = Table::of(3, sturdy(1));
    let ids = [0, 1, 2].map(|who| Some(table.guests[who].id()));
    table.cut(0);
    table.wait(19);
    assert_eq!(table.room.state().host, ids[0]);
    table.wait(2);
    assert_eq!(table.room.state().host, ids[1]);
    table.say(1, ClientMessage::Leave);
    assert_eq!(table.guests[2].room().unwrap().host, ids[2]);
}

#[test]
fn a_host_who_pauses_and_walks_away_loses_the_role() {
    let mut table = Table::of(2, sturdy(1));
    table.start(arena());
    table.command(0, HostCommand::Pause(true));
    table.wait(181);
    assert_eq!((table.phase(), table.sim().view().tick), (RoomPhase::Paused, 1));
    table.command(1, HostCommand::Pause(false));
    table.wait(2);
    assert_eq!(table.guests[0].view().unwrap().tick, 61);
    assert_eq!(table.guests[0].me().unwrap().presence, Presence::Connected);
}

#[test]
fn the_host_moves_a_seat_to_its_players_new_device() {
    let mut table = Table::of(2, sturdy(1));
    table.start(arena());
    let actor = table.sim().view().hero(SeatId(1)).unwrap().actor;
    let phone = table.join("Phone");
    let hand_over =
        HostCommand::MoveSeat { from: table.guests[1].id(), to: table.guests[phone].id() };
    table.command(0, hand_over.clone());
    assert!(table.guests[0].has_notice("someone who is away"));

    table.cut(1);
    table.command(0, hand_over);
    table.tick();
    assert_eq!(table.guests[phone].seat(), Some(SeatId(1)));
    assert_eq!(table.guests[phone].own(), table.sim().own(SeatId(1)));
    let heroes = &table.sim().view().heroes;
    assert_eq!((heroes.len(), heroes[1].actor), (2, actor));
}
