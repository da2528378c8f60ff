//! A restart costs no fight.

use std::collections::BTreeMap;

use arena_client::BotDriver;
use arena_protocol::{
    ClientMessage, Destination, Hello, HostCommand, Outcome, RoomPhase, TICKS_PER_SECOND, Tick,
};
use arena_server::replay::verify;
use arena_tests::{Harness, Player, SeededRng, Server, hello};

use crate::reloading::with_another_boss;
use crate::{arena, descent, play_to_the_end, sturdy};

const MAX_LOST_TICKS: Tick = 10 * TICKS_PER_SECOND;

fn tick(harness: &Harness) -> Tick {
    harness.sim().view().tick
}

/// Each kill may also leave the file as a write that was cut short would.
#[test]
fn after_kills_at_seeded_moments_the_restored_hash_is_the_recorded_one_and_the_replay_verifies() {
    for (seed, options) in [(1, arena()), (2, descent())] {
        let (mut harness, mut rng) = (Harness::of(2, sturdy(150)), SeededRng::new(seed));
        harness.command(0, HostCommand::AddBot(None));
        harness.start(options);
        harness.drive_all_by_bots();
        let mut hashes = BTreeMap::from([(tick(&harness), harness.sim().hash())]);
        let mut kills = 0;
        while harness.phase() != RoomPhase::Ended {
            harness.tick();
            hashes.insert(tick(&harness), harness.sim().hash());
            if kills == 5 || harness.phase() != RoomPhase::Playing || !rng.one_in(200) {
                continue;
            }
            let (before, is_graceful) = (tick(&harness), rng.one_in(3));
            if is_graceful {
                harness.restart();
            } else {
                let file = harness.disk.replays.values_mut().next().unwrap();
                file.extend_from_within(10..10 + rng.below(40));
                harness.crash();
            }
            kills += 1;
            let lost = before - tick(&harness);
            assert!(lost <= if is_graceful { 0 } else { MAX_LOST_TICKS }, "{lost} ticks are lost");
            assert!(tick(&harness) == 0 || harness.sim().hash() == hashes[&tick(&harness)]);
            (0..2).for_each(|who| harness.reconnect(who));
        }
        let [result] = harness.disk.results.as_slice() else { panic!("one result") };
        let verified = verify(&harness.disk.replays[&result.id][..]).unwrap();
        assert_eq!(
            (verified.outcome, verified.hash),
            (Some(Outcome::Victory), harness.sim().hash())
        );
        assert!(kills >= 2 && result.heroes.len() == 3 && !result.flags.resumed, "{kills} kills");
    }
}

#[test]
fn the_party_returns_to_a_countdown_which_waits_a_while_for_friends() {
    let mut harness = Harness::of(3, sturdy(1));
    harness.start(arena());
    harness.wait(3);
    let stopped_at = tick(&harness);
    harness.restart();
    harness.wait(15);
    harness.reconnect(0);
    let client = &harness.clients[0];
    assert_eq!(
        (client.phase(), client.view().unwrap().tick),
        (Some(RoomPhase::Paused), stopped_at)
    );
    assert_eq!(client.details().resumes_in_ms, Some(10_000));
    assert!(client.has_notice("goes on from 0:03"));

    harness.wait(2);
    (1..3).for_each(|who| harness.reconnect(who));
    assert_eq!(harness.clients[0].details().resumes_in_ms, Some(3000));
    harness.wait(2);
    assert_eq!(tick(&harness), stopped_at);
    harness.wait(2);
    assert_eq!(
        (harness.phase(), harness.clients[2].details().resumes_in_ms),
        (RoomPhase::Playing, None)
    );
}

#[test]
fn a_run_that_the_host_paused_loses_nothing_to_a_kill_and_stays_paused() {
    let mut harness = Harness::of(1, sturdy(1));
    harness.start(arena());
    harness.wait(3);
    harness.command(0, HostCommand::Pause(true));
    harness.wait(2);
    let hash = harness.sim().hash();
    harness.crash();
    harness.reconnect(0);
    harness.wait(20);
    assert_eq!((harness.sim().hash(), harness.phase()), (hash, RoomPhase::Paused));
    harness.command(0, HostCommand::Pause(false));
    harness.wait(4);
    assert_eq!(harness.phase(), RoomPhase::Playing);
}

#[test]
fn with_other_content_the_party_is_told_why_it_is_back_at_its_checkpoint() {
    let mut harness = Harness::of(1, sturdy(1));
    harness.start(descent());
    harness.reconfigure(with_another_boss());
    harness.restart();
    harness.reconnect(0);
    let told = "content has changed. The descent goes on from the start of depth 1.";
    assert!(harness.clients[0].has_notice(told) && harness.phase() == RoomPhase::Lobby);
    harness.say(0, ClientMessage::Ready(true));
    assert_eq!(harness.phase(), RoomPhase::Playing);
}

#[test]
fn a_replay_of_other_rules_restores_nothing() {
    let file = include_bytes!("../../samples/data-1/replays/APY8ZBMCGAF4.replay");
    let restored = arena_server::replay::restore(file, arena_sim::Content::shipped());
    assert_eq!(restored.err(), Some(arena_server::replay::RestoreError::RulesChanged));
}

#[test]
fn a_victory_whose_result_was_not_written_is_recorded_on_the_return() {
    let mut harness = Harness::of(1, sturdy(5000));
    harness.start(arena());
    harness.drive_all_by_bots();
    let mut before_the_result = None;
    while harness.phase() != RoomPhase::Ended {
        before_the_result = harness.disk.room.clone();
        harness.tick();
    }
    let lost = harness.disk.results.pop().unwrap();
    harness.disk.room = before_the_result;
    harness.crash();
    harness.reconnect(0);
    let result = &harness.disk.results[0];
    assert_eq!((&result.id, &result.report, result.heroes.len()), (&lost.id, &lost.report, 1));
    assert!(harness.clients[0].recorded().is_some());
    verify(&harness.disk.replays[&lost.id][..]).unwrap();
    harness.say(0, ClientMessage::Ready(true));
    play_to_the_end(&mut harness);
}

#[test]
fn after_a_descents_victory_the_party_can_still_go_deeper() {
    let mut harness = Harness::of(1, sturdy(5000));
    harness.start(descent());
    play_to_the_end(&mut harness);
    harness.wait(2);
    harness.crash();
    let token = harness.clients[0].welcome().map(|welcome| welcome.token.clone());
    let tab = harness.connect(Hello { token, ..hello("", Destination::NewRoom) });
    let back = &harness.clients[tab];
    assert!(back.report().is_some_and(|report| report.can_descend) && back.recorded().is_some());
    assert_eq!(harness.disk.results.len(), 1, "the result is not written again");
    harness.command(tab, HostCommand::Descend);
    harness.wait(1);
    assert_eq!((harness.phase(), harness.sim().view().run.depth), (RoomPhase::Playing, 4));
    harness.command(tab, HostCommand::ToLobby);
    verify(&harness.disk.replays[&harness.disk.results[0].id][..]).unwrap();
}

#[test]
fn a_run_that_was_given_up_does_not_come_back() {
    let mut harness = Harness::of(1, sturdy(1));
    harness.start(arena());
    harness.command(0, HostCommand::ToLobby);
    harness.crash();
    assert_eq!(harness.phase(), RoomPhase::Lobby);
}

#[cfg(unix)]
#[tokio::test]
async fn a_real_server_brings_a_fight_back_after_sigterm_and_after_a_kill() {
    use rustix::process::{Pid, Signal, kill_process};
    let mut server = Server::start(&[("ARENA_HIT_POINTS", "100000")]);
    let mut player = Player::host(&server, "Al").await;
    player.bot_driver = Some(BotDriver::new(1));
    player.start(arena()).await;
    player.until("it has fought", |player| player.tick() > 45).await;
    kill_process(Pid::from_child(&server.process), Signal::TERM).unwrap();
    assert!(player.refused().await.text.contains("your room is saved"));
    assert!(server.process.wait().unwrap().success());
    server.restart();

    let mut back = Player::enter(&server, player.claim()).await;
    back.until("the fight is shown", |player| player.own().is_some()).await;
    assert_eq!((back.phase(), back.view()), (Some(RoomPhase::Paused), player.view()));
    assert_eq!(back.own(), player.own());
    back.bot_driver = Some(BotDriver::new(2));
    let replay = std::fs::read_dir(server.data_dir().join("replays")).unwrap().next();
    let replay = replay.unwrap().unwrap().path();
    let size = || replay.metadata().unwrap().len();
    let (size_at_stop, mut views) = (size(), BTreeMap::new());
    let mut ticks_past_a_write = SeededRng::new(1).below(60) + 1;
    while back.read().await {
        views.insert(back.tick(), back.view().cloned());
        if size() > size_at_stop && back.tick() > player.tick() {
            ticks_past_a_write = ticks_past_a_write.saturating_sub(1);
        }
        if ticks_past_a_write == 0 {
            server.kill();
        }
    }
    server.restart();

    let mut again = Player::enter(&server, player.claim()).await;
    again.until("the fight is shown", |player| player.own().is_some()).await;
    assert!(again.tick() > player.tick());
    let has_skipped_ticks = back.snapshots > 1;
    assert!(has_skipped_ticks || views[&again.tick()].as_ref() == again.view());
    again.send(ClientMessage::Host(HostCommand::ToLobby)).await;
    server
        .until("its replay verifies", |_| arena_server::replay::verify_file(&replay).is_ok())
        .await;
}
