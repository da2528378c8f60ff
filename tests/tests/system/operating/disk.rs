//! A disk that is full or forbidden. A limit on the size of the server's files stands in for a full
//! disk, which takes privileges to make.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;

use rustix::process::{Pid, Resource, Rlimit, geteuid, prlimit};

use super::*;
use crate::descent;

/// Less than an empty database and its log, and more than the server's own log will need.
const FULL: u64 = 40_000;

fn start() -> Server {
    let mut command = Command::new("sh");
    command.args(["-c", "trap '' XFSZ; exec \"$0\" \"$@\""]).arg(server_command().get_program());
    command.envs(QUICK_WIN);
    Server::start_with(command)
}

fn limit_files(server: &Server, bytes: Option<u64>) {
    let limit = Rlimit { current: bytes, maximum: None };
    prlimit(Some(Pid::from_child(&server.process)), Resource::Fsize, limit).unwrap();
}

#[tokio::test]
async fn a_result_won_on_a_full_disk_is_ranked_only_once_there_is_space_and_a_backup_still_works() {
    let mut server = start();
    let earlier = win(&server, "Al").await;
    limit_files(&server, Some(FULL));
    let mut player = Player::host(&server, "Bo").await;
    player.bot_driver = Some(BotDriver::new(1));
    player.start(arena()).await;
    player
        .until("it is told", |player| player.report().is_some() && player.has_notice("result"))
        .await;
    assert!(player.recorded().is_none());
    assert!(server.metric("storage_errors_total") > 0.0 && server.metric("unsaved_writes") > 0.0);
    let archive = operator(&server).args(["backup", "-"]).output().unwrap();
    assert!(archive.status.success(), "{}", String::from_utf8_lossy(&archive.stderr));

    limit_files(&server, None);
    player.until("the result is recorded", |player| player.recorded().is_some()).await;
    server.restart();
    assert_eq!(server.get("/api/scores").json()["total"], 2);

    server.kill();
    let file = server.data_dir().with_file_name("arena.tar");
    fs::write(&file, archive.stdout).and_then(|()| fs::remove_dir_all(server.data_dir())).unwrap();
    outcome(operator(&server).arg("restore").arg(file)).unwrap();
    server.restart();
    assert_eq!(server.get("/api/scores").json()["scores"][0]["replay"], earlier);
}

#[tokio::test]
async fn a_stop_on_a_full_disk_tells_the_players_and_exits_with_an_error() {
    let mut server = start();
    limit_files(&server, Some(FULL));
    let mut player = Player::host(&server, "Al").await;
    player.start(descent()).await;
    signal(&server.process, "TERM");
    let refusal = player.refused().await;
    assert!(refusal.text.contains("not") && !refusal.text.contains("is saved"), "{}", refusal.text);
    assert_eq!(player.room().unwrap().saved_depth, None);
    assert_eq!(server.process.wait().unwrap().code(), Some(1));
    assert!(server.log().contains("did not reach the disk"));
}

#[test]
fn a_database_that_this_user_may_not_write_to_stops_the_start_and_names_its_owner() {
    let home = tempfile::tempdir().unwrap();
    let (program, database) = (home.path().join("server"), home.path().join("arena.db"));
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/samples/data-1/arena.db"), &database).unwrap();
    fs::set_permissions(&database, fs::Permissions::from_mode(0o444)).unwrap();
    fs::set_permissions(home.path(), fs::Permissions::from_mode(0o777)).unwrap();
    let mut command = server_command();
    // Root may write to anything, and another user may not reach the program where it is.
    if geteuid().is_root() {
        assert!(
            Command::new("cp").arg(command.get_program()).arg(&program).status().unwrap().success()
        );
        command = Command::new(&program);
        command.uid(65_534).gid(65_534);
    }
    command.args(["--bind", "127.0.0.1:0", "--admin-bind", "127.0.0.1:0", "--data"]);
    let error = outcome(command.arg(home.path())).unwrap_err();
    let owner = format!("uid {}", geteuid().as_raw());
    assert!(error.contains("arena.db, whose owner is") && error.contains(&owner), "{error}");
}
