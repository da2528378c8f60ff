//! One address cannot spoil the server for the others.

use arena_protocol::{ClientMessage, Destination, HostCommand, RoomPhase};
use arena_server::AddressRates;
use arena_tests::{Harness, Player, Server, hello};

use crate::{arena, descent, play_to_the_end, sturdy};

#[test]
fn only_runs_that_are_given_up_use_up_an_addresss_starts() {
    let mut harness = Harness::new(1, sturdy(5000));
    harness.rates = Some(AddressRates::new(1, harness.now().instant));
    harness.join("Al");
    for _ in 0..2 {
        harness.start(arena());
        play_to_the_end(&mut harness);
    }
    for _ in 0..20 {
        harness.command(0, HostCommand::Start);
        harness.command(0, HostCommand::ToLobby);
    }
    assert!(harness.clients[0].has_notice("Too many runs"));
    assert_eq!(harness.disk.replays.len(), 3);
    harness.wait(61);
    harness.start(arena());
}

#[test]
fn members_at_one_address_share_a_limit_on_commands_that_eight_friends_stay_below() {
    let is_limited = |members: usize, presses_a_second| {
        let mut harness = Harness::new(1, sturdy(1));
        harness.rates = Some(AddressRates::new(1, harness.now().instant));
        (0..members).for_each(|_| _ = harness.join("Al"));
        for _ in 0..15 {
            for who in (0..presses_a_second).flat_map(|_| 0..members) {
                harness.say(who, ClientMessage::Resync);
            }
            harness.wait(1);
        }
        harness.clients.iter().any(|client| client.has_notice("too much at once"))
    };
    assert_eq!([is_limited(8, 3), is_limited(1, 9), is_limited(8, 9)], [false, false, true]);
}

#[tokio::test]
async fn starts_are_limited_across_an_addresss_rooms() {
    let server = Server::start(&[("ARENA_STARTS_PER_MINUTE", "1")]);
    let (mut first, mut second) =
        (Player::host(&server, "Al").await, Player::host(&server, "Al").await);
    first.start(arena()).await;
    second.send(ClientMessage::Host(HostCommand::Start)).await;
    second.until("it is refused", |player| player.has_notice("Too many runs")).await;
}

#[tokio::test]
async fn reconnecting_in_a_loop_is_refused_before_the_catalogue_is_sent() {
    let server = Server::start(&[("ARENA_JOINS_PER_MINUTE", "2")]);
    let host = Player::host(&server, "Al").await;
    let _again = Player::enter(&server, host.claim()).await;
    let mut refused = Player::connect(&server.url(), host.claim()).await;
    let refusal = refused.refused().await;
    assert_eq!((refusal.reason.as_str(), refusal.retry), ("too_many_joins", true));
    assert!(refused.catalogue().is_none());
}

#[tokio::test]
async fn waking_a_saved_room_counts_as_opening_one() {
    let mut server = Server::start(&[("ARENA_NEW_ROOMS_PER_MINUTE", "1")]);
    let mut host = Player::host(&server, "Al").await;
    host.start(descent()).await;
    host.until("it is saved", |player| player.room().unwrap().saved_depth.is_some()).await;
    server.restart();
    let _other = Player::host(&server, "Bo").await;
    let refusal = Player::connect(&server.url(), host.claim()).await.refused().await;
    assert_eq!((refusal.reason.as_str(), refusal.retry), ("too_many_rooms", true));
}

#[tokio::test]
async fn on_a_full_server_an_empty_room_gives_way_and_loses_nothing() {
    let server = Server::start(&[("ARENA_MAX_ROOMS", "1"), ("ARENA_HIT_POINTS", "100000")]);
    let mut first = Player::host(&server, "Al").await;
    first.start(arena()).await;
    first.until("it has begun", |player| player.tick() > 10).await;
    let mut refused = Player::connect(&server.url(), hello("Bo", Destination::NewRoom)).await;
    assert_eq!(refused.refused().await.reason, "server_full");

    let (claim, tick) = (first.claim(), first.tick());
    drop(first);
    server.until("it is empty", |server| server.metric("_players") == 0.0).await;
    drop(Player::host(&server, "Bo").await);
    server.until("it is empty", |server| server.metric("_players") == 0.0).await;
    let mut back = Player::enter(&server, claim).await;
    back.until("its run is shown", |player| player.view().is_some()).await;
    assert!(back.phase() == Some(RoomPhase::Paused) && back.tick() >= tick);
}
