//! SIGTERM, and the drain before it.

use super::*;
use crate::descent;

fn terminate(process: &std::process::Child) {
    signal(process, "TERM");
}

#[tokio::test]
async fn sigterm_tells_the_players_saves_and_exits_with_zero() {
    let mut server = Server::start(&[ENDLESS]);
    let mut player = Player::host(&server, "Al").await;
    player.start(descent()).await;
    let _half_open = TcpStream::connect(server.address).unwrap();
    terminate(&server.process);
    let refusal = player.refused().await;
    assert_eq!((refusal.reason.as_str(), refusal.retry), ("restarting", true));
    assert!(server.process.wait().unwrap().success());
    assert!(!server.log().contains("ERROR"));

    server.restart();
    let back = Player::enter(&server, player.claim()).await;
    assert_eq!(back.room().unwrap().saved_depth, Some(1));
}

#[tokio::test]
async fn with_drain_seconds_a_fight_is_played_to_its_end_and_recorded() {
    let mut server = Server::start(&[&QUICK_WIN[..], &[("ARENA_DRAIN_SECONDS", "600")]].concat());
    let mut player = Player::host(&server, "Al").await;
    player.start(arena()).await;
    terminate(&server.process);
    player.until("it is warned", |player| player.has_notice("within 10 minutes")).await;
    assert_eq!(refusal(&server, Destination::NewRoom).await, "draining");
    player.bot_driver = Some(BotDriver::new(1));
    player.until("the result is recorded", |player| player.recorded().is_some()).await;
    assert_eq!(player.refused().await.reason, "restarting");
    assert!(server.process.wait().unwrap().success());
    server.restart();
    assert_eq!(server.get("/api/scores").json()["total"], 1);
}

#[tokio::test]
async fn a_drain_ends_when_its_time_is_up_or_at_a_second_signal() {
    for (seconds, signals_again) in [("1", false), ("600", true)] {
        let mut server = Server::start(&[ENDLESS, ("ARENA_DRAIN_SECONDS", seconds)]);
        let mut player = Player::host(&server, "Al").await;
        player.start(arena()).await;
        player.until("it ticks", |player| player.tick() > 0).await;
        terminate(&server.process);
        player.until("it is warned", |player| player.has_notice("restarts within")).await;
        if signals_again {
            terminate(&server.process);
        }
        assert_eq!(player.refused().await.reason, "restarting");
        assert!(server.process.wait().unwrap().success());
    }
}

/// The settings come through a pipe, which holds the server in its start until they are sent.
#[test]
fn sigterm_during_the_start_is_a_clean_stop_too() {
    let home = tempfile::tempdir().unwrap();
    let pipe = home.path().join("settings");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut command = server_command();
    command.args(["--bind", "127.0.0.1:0", "--admin-bind", "127.0.0.1:0", "--config"]);
    command.arg(&pipe).arg("--data").arg(home.path());
    let quiet = std::process::Stdio::null;
    let mut process = command.stdout(quiet()).stderr(quiet()).spawn().unwrap();
    let settings = std::fs::File::create(&pipe).unwrap();
    terminate(&process);
    drop(settings);
    assert!(process.wait().unwrap().success());
}
