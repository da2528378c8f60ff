//! A seat is not a socket: reloads, lost networks, late arrivals, spectators and idleness.

use arena_client::BotDriver;
use arena_protocol::{
    Action, Actor, ClassId, ClientMessage, Destination, Hello, HostCommand, Life, MAX_SEATS,
    Outcome, Pos, Presence, RaceId, Request, RoomPhase, SeatId, ServerMessage,
};
use arena_sim::Rules;
use arena_tests::{Harness, hello};

use crate::{arena, join_as, sturdy};

fn fight(players: usize) -> Harness {
    let mut harness = Harness::of(players, sturdy(1));
    harness.start(arena());
    harness
}

fn hero(harness: &Harness, seat: u8) -> Actor {
    let view = harness.sim().view();
    view.actor(view.hero(SeatId(seat)).expect("a hero").actor).unwrap().clone()
}

fn presence(harness: &Harness, member: usize) -> Presence {
    harness.room.state().members[member].presence
}

fn spectator() -> Hello {
    Hello { spectate: true, ..hello("Eye", Destination::NewRoom) }
}

#[test]
fn a_request_that_arrives_before_the_first_tick_is_not_lost() {
    let mut harness = Harness::of(1, sturdy(1));
    harness.command(0, HostCommand::Start);
    harness.say(0, ClientMessage::Request(Request { seq: 1, tick: 1, action: Action::Potion }));
    harness.tick();
    assert_eq!(harness.clients[0].own().map(|own| own.vitals.ack), Some(1));
}

#[test]
fn a_reload_finds_the_same_hero_while_the_old_socket_is_still_open() {
    let mut harness = fight(2);
    let before = hero(&harness, 1);
    let token = harness.clients[1].welcome().map(|welcome| welcome.token.clone());
    let tab = harness.connect(Hello { token, ..hello("Other", Destination::NewRoom) });
    harness.tick();

    assert_eq!(harness.clients[1].refused_for(), Some("replaced"));
    assert_eq!(harness.clients[tab].me().map(|me| me.name.as_str()), Some("P1"));
    assert_eq!((harness.sim().view().heroes.len(), hero(&harness, 1)), (2, before.clone()));
    harness.clients[tab].bot_driver = Some(BotDriver::new(1));
    harness.until("the new tab moves the hero", |harness| hero(harness, 1).pos != before.pos);
    assert_eq!(presence(&harness, 1), Presence::Connected);
}

#[test]
fn a_bot_holds_the_seat_of_somebody_away_and_nobody_else_gets_it() {
    let mut harness = fight(2);
    let before = hero(&harness, 1);
    harness.cut(1);
    harness.until("the stand-in moves", |harness| hero(harness, 1).pos != before.pos);
    let token = Some("A".repeat(26));
    let stranger = harness.connect(Hello { token, ..hello("P1", Destination::NewRoom) });
    assert_eq!(harness.clients[stranger].seat(), Some(SeatId(2)));
    assert_eq!(harness.clients[stranger].me().unwrap().name, "P1 2");

    harness.reconnect(1);
    harness.tick();
    assert_eq!((harness.clients[1].seat(), hero(&harness, 1).id), (Some(SeatId(1)), before.id));
    let acknowledged = harness.clients[1].own().unwrap().vitals.ack;
    harness.wait(2);
    assert_eq!(harness.clients[1].own().unwrap().vitals.ack, acknowledged, "the bot has let go");
}

#[test]
fn the_run_pauses_while_no_player_is_left_even_if_somebody_watches() {
    let mut harness = fight(1);
    harness.connect(spectator());
    harness.cut(0);
    let tick = harness.sim().view().tick;
    harness.wait(60);
    assert_eq!((harness.phase(), harness.sim().view().tick), (RoomPhase::Paused, tick));
    harness.reconnect(0);
    harness.tick();
    assert_eq!(harness.clients[0].view().map(|view| view.tick), Some(tick + 1));
}

#[test]
fn a_newcomer_takes_over_a_vacated_hero_as_it_is() {
    let mut harness = Harness::of(3, sturdy(1));
    harness.say(1, ClientMessage::Leave);
    harness.start(arena());
    harness.until("the hero is hurt", |harness| hero(harness, 2).hp < hero(harness, 2).max_hp);
    let before = hero(&harness, 2);
    harness.say(2, ClientMessage::Leave);
    harness.tick();
    assert_eq!(harness.sim().view().heroes.len(), 1);

    let newcomer = harness.join("New");
    harness.tick();
    assert_eq!(harness.clients[newcomer].seat(), Some(SeatId(2)), "not the unused seat 1");
    assert!(hero(&harness, 2).hp < before.max_hp && hero(&harness, 2).kind == before.kind);
}

#[test]
fn joining_anew_gains_nothing_and_costs_a_friend_nothing() {
    let mut harness = Harness::new(1, Rules { hit_points: 300, ..sturdy(1) });
    join_as(&mut harness, "Al", 1, |it| it.device = Some("phone".into()));
    harness.join("Friend");
    harness.start(arena());
    harness.clients[1].bot_driver = Some(BotDriver::new(1));
    let life = |harness: &Harness, seat| harness.sim().view().hero(SeatId(seat)).unwrap().life;
    harness.until("Al is down", |harness| life(harness, 0) != Life::Standing);

    let mut joins_standing = |host, edit, drops_first| {
        if drops_first {
            harness.cut(0);
        }
        let who = join_as(&mut harness, "Al", host, edit);
        harness.tick();
        life(&harness, harness.clients[who].seat().unwrap().0) == Life::Standing
    };
    assert!(joins_standing(1, |_| {}, false), "a friend behind the same router");
    assert!(!joins_standing(2, |it| it.device = Some("phone".into()), false), "a second tab");
    assert!(joins_standing(3, |_| {}, true), "a stranger");
    assert!(!joins_standing(1, |_| {}, true), "the same address, without a token or a device");
}

#[test]
fn people_come_before_bots_and_a_ninth_person_watches() {
    let mut harness = Harness::of(MAX_SEATS - 1, sturdy(1));
    harness.command(0, HostCommand::AddBot(None));
    let (eighth, ninth) = (harness.join("Eighth"), harness.join("Ninth"));
    assert_eq!(harness.clients[eighth].seat(), Some(SeatId(7)));
    assert!(
        harness.clients[ninth].seat().is_none() && harness.clients[ninth].has_notice("you watch")
    );

    harness.say(eighth, ClientMessage::Sit(false));
    harness.say(ninth, ClientMessage::Sit(true));
    assert_eq!(harness.clients[ninth].seat(), Some(SeatId(7)));
    let last = (0..16).map(|_| harness.connect(spectator())).last().unwrap();
    assert!(harness.clients[last - 1].is_connected());
    assert_eq!(harness.clients[last].refused_for(), Some("room_full"));
}

#[test]
fn a_spectator_sees_the_fight_and_takes_no_seat() {
    let mut harness = fight(1);
    let eye = harness.connect(spectator());
    harness.wait(1);
    assert_eq!(harness.clients[eye].view(), Some(harness.sim().view()));
    assert_eq!((harness.clients[eye].own(), harness.sim().view().heroes.len()), (None, 1));
}

#[test]
fn a_client_that_stalls_for_a_minute_gets_one_full_view_and_no_backlog() {
    let mut harness = fight(MAX_SEATS);
    harness.stall(7, true, true);
    let stalled_at = harness.sim().view().tick;
    harness.wait(60);
    assert_eq!(harness.clients[0].view(), Some(harness.sim().view()));
    assert_eq!(harness.clients[7].view().unwrap().tick, stalled_at);

    harness.stall(7, false, true);
    harness.tick();
    assert_eq!(harness.clients[7].view(), Some(harness.sim().view()));
    assert_eq!([0, 7].map(|who| harness.clients[who].snapshots), [1, 2]);
}

#[test]
fn somebody_dropped_on_the_tick_of_victory_still_gets_the_result() {
    let play = |cut_at| {
        let mut harness = Harness::of(2, sturdy(5000));
        harness.start(arena());
        harness.drive_all_by_bots();
        harness.until("the end", |harness| {
            harness.phase() == RoomPhase::Ended || harness.sim().view().tick + 1 == cut_at
        });
        harness
    };
    let last_tick = play(0).sim().view().tick;
    let mut harness = play(last_tick);
    harness.clients[1].delay = 5;
    harness.tick();
    harness.cut(1);
    assert_eq!((harness.phase(), harness.clients[1].report()), (RoomPhase::Ended, None));

    harness.clients[1].delay = 0;
    harness.reconnect(1);
    assert_eq!(harness.clients[1].report().map(|report| report.outcome), Some(Outcome::Victory));
    assert!(harness.clients[1].recorded().is_some());
    let [result] = harness.disk.results.as_slice() else { panic!("one result") };
    assert_eq!(result.heroes.iter().map(|hero| &hero.name).collect::<Vec<_>>(), ["P0", "P1"]);
}

#[test]
fn whoever_has_gone_leaves_no_ghost_and_an_empty_room_goes_away() {
    let mut harness = Harness::of(2, sturdy(1));
    harness.cut(1);
    harness.say(0, ClientMessage::Ready(true));
    assert_eq!(harness.sim().view().heroes.len(), 1);
    harness.command(0, HostCommand::ToLobby);
    harness.wait(601);
    assert_eq!(harness.room.state().members.len(), 1);

    harness.cut(0);
    harness.wait(599);
    assert!(!harness.room.is_closed() && harness.disk.room.is_some());
    harness.wait(2);
    assert!(harness.room.is_closed() && harness.disk.room.is_none());
}

#[test]
fn a_room_that_everybody_has_left_for_good_closes_at_once() {
    let mut harness = Harness::of(1, sturdy(1));
    harness.command(0, HostCommand::AddBot(None));
    harness.say(0, ClientMessage::Leave);
    harness.tick();
    assert!(harness.room.is_closed());
}

#[test]
fn a_bot_plays_for_an_idle_friend_until_their_next_request() {
    let mut harness = fight(2);
    harness.clients[0].bot_driver = Some(BotDriver::new(1));
    harness.wait(44);
    assert_eq!(harness.clients[1].own().unwrap().vitals.ack, 0);
    harness.wait(4);
    assert_eq!(presence(&harness, 1), Presence::Away);
    let seq = harness.clients[1].own().unwrap().vitals.ack + 1;
    assert!(seq > 1, "the bot has played");

    let request = arena_protocol::Request { seq, tick: 0, action: Action::Potion };
    harness.say(1, ClientMessage::Request(request));
    harness.wait(1);
    assert_eq!(presence(&harness, 1), Presence::Connected);
    assert_eq!(harness.clients[1].own().unwrap().vitals.ack, seq);
}

#[test]
fn chat_is_cleaned_and_limited_and_pings_stay_on_the_map() {
    let mut harness = fight(2);
    (0..20).for_each(|_| harness.say(0, ClientMessage::Chat("<b>hi</b>\u{1b}[2J\u{202E}".into())));
    harness.say(0, ClientMessage::MapPing(Pos::new(3, 4)));
    harness.say(0, ClientMessage::MapPing(Pos::new(250, 4)));

    let from = harness.clients[0].id();
    let count = |message| {
        harness.clients[1].received.iter().filter(|received| **received == message).count()
    };
    assert_eq!(count(ServerMessage::Chat { from, text: "<b>hi</b>[2J".into() }), 8);
    assert!(harness.clients[0].has_notice("too fast"));
    assert_eq!(count(ServerMessage::MapPing { from, pos: Pos::new(3, 4) }), 1);
    assert_eq!(count(ServerMessage::MapPing { from, pos: Pos::new(250, 4) }), 0);
}

#[test]
fn the_roster_names_the_hero_that_somebody_really_has() {
    let mut harness = fight(2);
    let real = harness.sim().view().hero(SeatId(1)).unwrap().class;
    let other = ClassId(real.0 + 1);
    harness.say(1, ClientMessage::Choose { class: other, race: RaceId(0) });
    assert_eq!(harness.clients[1].me().unwrap().class, real);
    assert_eq!(harness.clients[1].details().members[1].chosen_class, other);

    harness.say(1, ClientMessage::Leave);
    harness.tick();
    let heir = join_as(&mut harness, "Cy", 1, |it| it.hero_choice = true);
    harness.say(heir, ClientMessage::Choose { class: other, race: RaceId(0) });
    harness.tick();
    assert_eq!(harness.clients[heir].me().unwrap().class, real);
    harness.command(0, HostCommand::ToLobby);
    assert_eq!(harness.clients[heir].me().unwrap().class, other);
}

#[test]
fn whoever_joins_mid_run_chooses_a_class_but_not_for_ever() {
    let mut harness = fight(1);
    let [quick, slow] =
        ["Bo", "Cy"].map(|name| join_as(&mut harness, name, 1, |it| it.hero_choice = true));
    harness.wait(5);
    assert!(harness.clients[quick].details().members[1].choosing_hero);
    assert_eq!(harness.clients[quick].view().unwrap().heroes.len(), 1);

    harness.say(quick, ClientMessage::Choose { class: ClassId(3), race: RaceId(1) });
    harness.tick();
    let chosen = harness.sim().view().hero(SeatId(1)).unwrap();
    assert_eq!((chosen.class, chosen.race), (ClassId(3), RaceId(1)));
    assert!(harness.clients[slow].own().is_none());
    harness.wait(26);
    assert!(harness.clients[slow].own().is_some());
}
