//! Backups by command and on a schedule, and restoring them.

use std::fs;
use std::path::Path;

use super::*;

#[tokio::test]
async fn a_backup_taken_mid_fight_restores_scores_replays_and_rooms() {
    let mut server = Server::start(&QUICK_WIN);
    let mut player = Player::host(&server, "Al").await;
    player.bot_driver = Some(BotDriver::new(1));
    player.start(arena()).await;
    player.until("the result is recorded", |player| player.recorded().is_some()).await;
    let replay = format!("/api/replays/{}", player.recorded().unwrap().replay.as_ref().unwrap());
    player.send(ClientMessage::Ready(true)).await;
    player.until("the rematch", |player| player.phase() == Some(RoomPhase::Playing)).await;
    let (scores, recording) = (server.get("/api/scores").json(), server.get(&replay).body);

    let home = tempfile::tempdir().unwrap();
    let [archive, folder] = ["arena.tar", "copy"].map(|name| home.path().join(name));
    for destination in [&archive, &folder] {
        outcome(operator(&server).arg("backup").arg(destination)).unwrap();
    }
    let restore = |server: &Server| outcome(operator(server).arg("restore").arg(&archive));
    assert!(restore(&server).unwrap_err().contains("another server is using"));
    server.kill();
    assert!(restore(&server).unwrap_err().contains("holds data already"));

    for is_from_archive in [true, false] {
        server.kill();
        fs::remove_dir_all(server.data_dir()).unwrap();
        match is_from_archive {
            true => drop(restore(&server).unwrap()),
            false => fs::rename(&folder, server.data_dir()).unwrap(),
        }
        server.restart();
        assert_eq!(server.get("/api/scores").json()["scores"][0], scores["scores"][0]);
        assert_eq!(server.get(&replay).body, recording);
        assert_eq!(Player::enter(&server, player.claim()).await.me().unwrap().name, "Al");
    }
}

#[test]
fn the_first_releases_backup_still_restores() {
    let mut server = Server::start(&[]);
    server.kill();
    fs::remove_dir_all(server.data_dir()).unwrap();
    operate(&server, &["restore", concat!(env!("CARGO_MANIFEST_DIR"), "/samples/backup-1.tar")])
        .unwrap();
    server.restart();
    let scores = server.get("/api/scores").json();
    let replay = scores["scores"][0]["replay"].as_str().unwrap();
    assert_eq!(server.get(&format!("/api/replays/{replay}/frames")).status, 200);
}

fn file_names(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[tokio::test]
async fn scheduled_backups_are_pruned_and_sound_and_one_without_replays_restores_the_scores() {
    let home = tempfile::tempdir().unwrap();
    let others = ["arena-B-20010101T000000Z.tar", "mine.tar"];
    others.iter().for_each(|name| fs::write(home.path().join(name), "").unwrap());
    let schedule = [
        ("ARENA_BACKUP_EVERY", "1s"),
        ("ARENA_BACKUP_KEEP", "2"),
        ("ARENA_BACKUP_DIR", home.path().to_str().unwrap()),
    ];
    let mut server = Server::start(&[&QUICK_WIN[..], &schedule].concat());
    let id = win(&server, "Al").await;
    let written =
        |server: &Server| server.log().matches("a backup was written and checked").count();
    let before = written(&server);
    server.until("three more are written", |server| written(server) >= before + 3).await;
    assert_eq!(server.metric("backup_interval_seconds"), 1.0);
    let small = server.data_dir().with_file_name("small.tar");
    outcome(operator(&server).args(["backup", "--no-replays"]).arg(&small)).unwrap();
    server.kill();

    let mut names = file_names(home.path());
    names.retain(|name| !name.starts_with('.'));
    // The kill may have come between writing a third and pruning.
    let (own, rest) = names.split_at(names.len() - 2);
    assert!((2..=3).contains(&own.len()) && rest == others, "{names:?}");
    let check = |file: &Path| outcome(operator(&server).args(["restore", "--check"]).arg(file));
    assert!(check(&home.path().join(&own[1])).unwrap().ends_with("Replays in it: 1\n"));
    assert!(check(&small).unwrap().ends_with("Replays in it: 0\n"));
    assert!(check(&home.path().join("mine.tar")).unwrap_err().contains("cut off"));

    fs::remove_dir_all(server.data_dir()).unwrap();
    outcome(operator(&server).arg("restore").arg(&small)).unwrap();
    server.restart();
    let score = &server.get("/api/scores").json()["scores"][0];
    assert_eq!((&score["id"], &score["replay"]), (&json!(id), &Value::Null));
}

#[tokio::test]
async fn a_restart_keeps_the_schedule_and_the_age_of_the_newest_backup() {
    let mut server = Server::start(&[("ARENA_BACKUP_EVERY", "1d")]);
    server.until("the first is written", |server| server.log().contains("and checked")).await;
    server.kill();
    let folder = server.data_dir().join("backups");
    let first = file_names(&folder);
    let backdate = |hours: u64| {
        let then = std::time::SystemTime::now() - std::time::Duration::from_secs(hours * 3600);
        let file = fs::File::options().write(true).open(folder.join(&first[0])).unwrap();
        file.set_modified(then).unwrap();
    };
    backdate(5);
    server.restart();
    server.until("its age shows", |server| server.metric("backup_age_seconds") >= 17_990.0).await;
    assert_eq!(file_names(&folder), first);
    server.kill();
    backdate(25);
    fs::rename(folder.join(&first[0]), folder.join("arena-A-20010101T000000Z.tar")).unwrap();
    server.restart();
    server
        .until("the next is written", |server| server.log().matches("and checked").count() == 2)
        .await;
    server.until("its age shows", |server| server.metric("backup_age_seconds") < 3600.0).await;
}

#[tokio::test]
async fn a_backup_that_cannot_be_written_is_logged_and_counted() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let folder = ("ARENA_BACKUP_DIR", file.path().to_str().unwrap());
    let server = Server::start(&[("ARENA_BACKUP_EVERY", "1h"), folder]);
    server.until("it fails", |server| server.metric("backup_errors_total") == 1.0).await;
    assert!(server.log().contains("cannot back up to"));
}
