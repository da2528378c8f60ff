//! A seat is not a socket: reloads, lost networks, late arrivals, spectators and idleness.

use arena_client::Pilot;
use arena_protocol::{
    Action, Actor, ClientMessage, Destination, Hello, HostCommand, MAX_SEATS, Outcome, Pos,
    Presence, Request, RoomPhase, SeatId, ServerMessage,
};
use arena_tests::{Table, hello};

use crate::{arena, sturdy};

fn fight(players: usize) -> Table {
    let mut table = Table::of(players, sturdy(1));
    table.start(arena());
    table
}

fn hero(table: &Table, seat: u8) -> Actor {
    let view = table.sim().view();
    view.actor(view.hero(SeatId(seat)).expect("a hero").actor).unwrap().clone()
}

fn presence(table: &Table, member: usize) -> Presence {
    table.room.state().members[member].presence
}

fn spectator() -> Hello {
    Hello { spectate: true, ..hello("Eye", Destination::NewRoom) }
}

#[test]
fn a_request_that_arrives_before_the_first_tick_is_not_lost() {
    let mut table = Table::of(1, sturdy(1));
    table.command(0, HostCommand::Start);
    table.say(0, ClientMessage::Request(Request { seq: 1, tick: 1, action: Action::Potion }));
    table.tick();
    assert_eq!(table.guests[0].own().map(|own| own.vitals.ack), Some(1));
}

#[test]
fn a_reload_finds_the_same_hero_while_the_old_socket_is_still_open() {
    let mut table = fight(2);
    let before = hero(&table, 1);
    let token = table.guests[1].welcome().map(|welcome| welcome.token.clone());
    let tab = table.knock(Hello { token, ..hello("Other", Destination::NewRoom) });
    table.tick();

    assert_eq!(table.guests[1].refused_for(), Some("replaced"));
    assert_eq!(table.guests[tab].me().map(|me| me.name.as_str()), Some("P1"));
    assert_eq!((table.sim().view().heroes.len(), hero(&table, 1)), (2, before.clone()));
    table.guests[tab].pilot = Some(Pilot::new(1));
    table.until("the new tab moves the hero", |table| hero(table, 1).pos != before.pos);
    assert_eq!(presence(&table, 1), Presence::Connected);
}

#[test]
fn a_bot_holds_the_seat_of_somebody_away_and_nobody_else_gets_it() {
    let mut table = fight(2);
    let before = hero(&table, 1);
    table.cut(1);
    table.until("the stand-in moves", |table| hero(table, 1).pos != before.pos);
    let token = Some("A".repeat(26));
    let stranger = table.knock(Hello { token, ..hello("P1", Destination::NewRoom) });
    assert_eq!(table.guests[stranger].seat(), Some(SeatId(2)));
    assert_eq!(table.guests[stranger].me().unwrap().name, "P1 2");

    table.reconnect(1);
    table.tick();
    assert_eq!((table.guests[1].seat(), hero(&table, 1).id), (Some(SeatId(1)), before.id));
    let acknowledged = table.guests[1].own().unwrap().vitals.ack;
    table.wait(2);
    assert_eq!(table.guests[1].own().unwrap().vitals.ack, acknowledged, "the bot has let go");
}

#[test]
fn the_run_pauses_while_no_player_is_left_even_if_somebody_watches() {
    let mut table = fight(1);
    table.knock(spectator());
    table.cut(0);
    let tick = table.sim().view().tick;
    table.wait(60);
    assert_eq!((table.phase(), table.sim().view().tick), (RoomPhase::Paused, tick));
    table.reconnect(0);
    table.tick();
    assert_eq!(table.guests[0].view().map(|view| view.tick), Some(tick + 1));
}

#[test]
fn a_newcomer_takes_over_a_vacated_hero_as_it_is() {
    let mut table = Table::of(3, sturdy(1));
    table.say(1, ClientMessage::Leave);
    table.start(arena());
    table.until("the hero is hurt", |table| hero(table, 2).hp < hero(table, 2).max_hp);
    let before = hero(&table, 2);
    table.say(2, ClientMessage::Leave);
    table.tick();
    assert_eq!(table.sim().view().heroes.len(), 1);

    let newcomer = table.join("New");
    table.tick();
    assert_eq!(table.guests[newcomer].seat(), Some(SeatId(2)), "not the unused seat 1");
    assert!(hero(&table, 2).hp < before.max_hp && hero(&table, 2).kind == before.kind);
}

#[test]
fn people_come_before_bots_and_a_ninth_person_watches() {
    let mut table = Table::of(MAX_SEATS - 1, sturdy(1));
    table.command(0, HostCommand::AddBot(None));
    let (eighth, ninth) = (table.join("Eighth"), table.join("Ninth"));
    assert_eq!(table.guests[eighth].seat(), Some(SeatId(7)));
    assert!(table.guests[ninth].seat().is_none() && table.guests[ninth].has_notice("you watch"));

    table.say(eighth, ClientMessage::Sit(false));
    table.say(ninth, ClientMessage::Sit(true));
    assert_eq!(table.guests[ninth].seat(), Some(SeatId(7)));
    let last = (0..16).map(|_| table.knock(spectator())).last().unwrap();
    assert!(table.guests[last - 1].is_connected());
    assert_eq!(table.guests[last].refused_for(), Some("room_full"));
}

#[test]
fn a_spectator_sees_the_fight_and_takes_no_seat() {
    let mut table = fight(1);
    let eye = table.knock(spectator());
    table.wait(1);
    assert_eq!(table.guests[eye].view(), Some(table.sim().view()));
    assert_eq!((table.guests[eye].own(), table.sim().view().heroes.len()), (None, 1));
}

#[test]
fn a_client_that_stalls_for_a_minute_gets_one_full_view_and_no_backlog() {
    let mut table = fight(MAX_SEATS);
    table.stall(7, true, true);
    let stalled_at = table.sim().view().tick;
    table.wait(60);
    assert_eq!(table.guests[0].view(), Some(table.sim().view()));
    assert_eq!(table.guests[7].view().unwrap().tick, stalled_at);

    table.stall(7, false, true);
    table.tick();
    assert_eq!(table.guests[7].view(), Some(table.sim().view()));
    assert_eq!([0, 7].map(|who| table.guests[who].snapshots), [1, 2]);
}

#[test]
fn somebody_dropped_on_the_tick_of_victory_still_gets_the_result() {
    let play = |cut_at| {
        let mut table = Table::of(2, sturdy(5000));
        table.start(arena());
        table.give_everybody_a_pilot();
        table.until("the end", |table| {
            table.phase() == RoomPhase::Ended || table.sim().view().tick + 1 == cut_at
        });
        table
    };
    let last_tick = play(0).sim().view().tick;
    let mut table = play(last_tick);
    table.guests[1].delay = 5;
    table.tick();
    table.cut(1);
    assert_eq!((table.phase(), table.guests[1].report()), (RoomPhase::Ended, None));

    table.guests[1].delay = 0;
    table.reconnect(1);
    assert_eq!(table.guests[1].report().map(|report| report.outcome), Some(Outcome::Victory));
    assert!(table.guests[1].recorded().is_some());
    let [result] = table.disk.results.as_slice() else { panic!("one result") };
    assert_eq!(result.heroes.iter().map(|hero| &hero.name).collect::<Vec<_>>(), ["P0", "P1"]);
}

#[test]
fn whoever_has_gone_leaves_no_ghost_and_an_empty_room_goes_away() {
    let mut table = Table::of(2, sturdy(1));
    table.cut(1);
    table.say(0, ClientMessage::Ready(true));
    assert_eq!(table.sim().view().heroes.len(), 1);
    table.command(0, HostCommand::ToLobby);
    table.wait(601);
    assert_eq!(table.room.state().members.len(), 1);

    table.cut(0);
    table.wait(599);
    assert!(!table.room.is_closed() && table.disk.room.is_some());
    table.wait(2);
    assert!(table.room.is_closed() && table.disk.room.is_none());
}

#[test]
fn a_room_that_everybody_has_left_for_good_closes_at_once() {
    let mut table = Table::of(1, sturdy(1));
    table.command(0, HostCommand::AddBot(None));
    table.say(0, ClientMessage::Leave);
    table.tick();
    assert!(table.room.is_closed());
}

#[test]
fn a_bot_plays_for_an_idle_friend_until_their_next_request() {
    let mut table = fight(2);
    table.guests[0].pilot = Some(Pilot::new(1));
    table.wait(44);
    assert_eq!(table.guests[1].own().unwrap().vitals.ack, 0);
    table.wait(4);
    assert_eq!(presence(&table, 1), Presence::Away);
    let seq = table.guests[1].own().unwrap().vitals.ack + 1;
    assert!(seq > 1, "the bot has played");

    let request = arena_protocol::Request { seq, tick: 0, action: Action::Potion };
    table.say(1, ClientMessage::Request(request));
    table.wait(1);
    assert_eq!(presence(&table, 1), Presence::Connected);
    assert_eq!(table.guests[1].own().unwrap().vitals.ack, seq);
}

#[test]
fn chat_is_cleaned_and_limited_and_pings_stay_on_the_map() {
    let mut table = fight(2);
    (0..20).for_each(|_| table.say(0, ClientMessage::Chat("<b>hi</b>\u{1b}[2J\u{202E}".into())));
    table.say(0, ClientMessage::MapPing(Pos::new(3, 4)));
    table.say(0, ClientMessage::MapPing(Pos::new(250, 4)));

    let from = table.guests[0].id();
    let count = |message| table.guests[1].heard.iter().filter(|heard| **heard == message).count();
    assert_eq!(count(ServerMessage::Chat { from, text: "<b>hi</b>[2J".into() }), 8);
    assert!(table.guests[0].has_notice("too fast"));
    assert_eq!(count(ServerMessage::MapPing { from, pos: Pos::new(3, 4) }), 1);
    assert_eq!(count(ServerMessage::MapPing { from, pos: Pos::new(250, 4) }), 0);
}
