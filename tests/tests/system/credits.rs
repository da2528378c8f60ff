//! Whose names a result bears, and which board it is on.

use arena_protocol::{ClientMessage, Destination, Hello, HostCommand, RoomPhase};
use arena_tests::{Harness, Player, QUICK_WIN, Server, hello};

use crate::{arena, descent, play_to_the_end, sturdy};

fn names(harness: &Harness) -> Vec<&str> {
    harness.disk.results[0].heroes.iter().map(|hero| hero.name.as_str()).collect()
}

fn fight_until_boss_health(players: usize, health: u8) -> Harness {
    let mut harness = Harness::of(players, sturdy(200));
    harness.start(arena());
    harness.drive_all_by_bots();
    harness.until("the boss is hurt", |harness| {
        let view = harness.sim().view();
        view.run.boss.is_some() && (1..=health).contains(&view.gauges.boss_health)
    });
    harness
}

#[test]
fn whoever_leaves_late_keeps_their_place_and_the_party_its_board() {
    let mut harness = fight_until_boss_health(4, 60);
    harness.say(3, ClientMessage::Leave);
    play_to_the_end(&mut harness);
    assert_eq!(names(&harness), ["P0", "P1", "P2", "P3"]);
    let board = harness.clients[0].credits().unwrap().board.clone().unwrap();
    assert!(board.query.contains("players=4") && board.name.ends_with("Easy, 4 players"));
}

#[test]
fn whoever_joins_at_the_last_moment_is_shown_but_not_counted() {
    let mut harness = fight_until_boss_health(1, 20);
    harness.join("Stranger");
    play_to_the_end(&mut harness);
    assert_eq!(names(&harness), ["P0"]);
    let players = &harness.clients[0].credits().unwrap().players;
    let shown: Vec<_> = players.iter().map(|it| (it.name.as_str(), it.counted)).collect();
    assert_eq!(shown, [("P0", true), ("Stranger", false)]);
}

#[test]
fn a_hero_taken_over_at_the_last_moment_stays_its_first_players() {
    let mut harness = fight_until_boss_health(2, 40);
    harness.say(1, ClientMessage::Leave);
    harness.join("Stranger");
    play_to_the_end(&mut harness);
    assert_eq!(names(&harness), ["P0", "P1"]);
}

#[test]
fn the_end_screen_keeps_its_names_while_people_come_and_go() {
    let mut harness = Harness::of(2, sturdy(5000));
    harness.start(arena());
    play_to_the_end(&mut harness);
    let credits = harness.clients[0].credits().cloned().unwrap();
    harness.say(1, ClientMessage::Leave);
    harness.say(0, ClientMessage::Rename("Other".into()));
    let newcomer = harness.join("New");
    assert_eq!(harness.clients[newcomer].credits(), Some(&credits));
    assert_eq!(credits.players[1].name, "P1");
}

#[test]
fn a_run_that_only_bots_played_is_on_no_board() {
    let mut harness = Harness::new(1, sturdy(5000));
    harness.connect(Hello { spectate: true, ..hello("Eye", Destination::NewRoom) });
    harness.command(0, HostCommand::AddBot(None));
    harness.start(arena());
    harness.until("the end", |harness| harness.phase() == RoomPhase::Ended);
    assert!(!harness.disk.results[0].is_ranked);
    assert_eq!(harness.clients[0].credits().unwrap().board, None);
}

#[test]
fn credit_outlasts_a_descents_checkpoint() {
    let mut harness = Harness::of(2, sturdy(5000));
    harness.start(descent());
    harness.drive_all_by_bots();
    harness.until("the last depth", |harness| harness.sim().view().run.depth == 3);
    harness.disk.replays.clear();
    harness.crash();
    (0..2).for_each(|who| harness.reconnect(who));
    harness.say(1, ClientMessage::Leave);
    harness.command(0, HostCommand::Start);
    play_to_the_end(&mut harness);
    assert_eq!(names(&harness), ["P0", "P1"]);
}

#[tokio::test]
async fn the_rank_is_the_place_on_the_board_that_is_linked() {
    let server = Server::start(&QUICK_WIN);
    let mut player = Player::host(&server, "Al").await;
    player.bot_driver = Some(arena_client::BotDriver::new(1));
    for (boss, seed) in [(0, 1), (1, 2), (0, 3)] {
        let (boss, seed) =
            (Some(arena_protocol::BossId(boss)), arena_protocol::SeedChoice::Fixed(seed));
        player.start(arena_protocol::RoomOptions { boss, seed, ..arena() }).await;
        player.until("it is recorded", |player| player.recorded().is_some()).await;
        let (board, recorded) =
            (player.credits().unwrap().board.as_ref(), player.recorded().unwrap());
        let page = server.get(&format!("/api/scores?{}", board.unwrap().query)).json();
        let listed = &page["scores"][recorded.rank.unwrap() as usize - 1];
        assert_eq!(listed["replay"].as_str(), recorded.replay.as_deref());
        assert_eq!(page["board"], board.unwrap().name);
    }
}
