//! The first release's client plays on this server. `tests/released.sh` builds it and runs these.

use std::fs::File;
use std::process::{Child, Command};

use arena_client::{BotDriver, Session};
use arena_protocol::{
    BossId, Capabilities, ClientMessage, Destination, HostCommand, Outcome, Preferences,
    RoomOptions, filled,
};
use arena_sim::Content;
use arena_tests::{Player, Server, hello};
use futures_util::future::join_all;
use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{Winsize, tcsetwinsize};

use crate::{arena, descent};

/// Logged when a client's checksum differs, and not when a loaded machine makes it fall behind.
const DESYNC: &str = "asked for a full View";

/// Fights that go through every phase within a minute, and that nobody loses.
fn start_server() -> Server {
    Server::start(&[
        ("ARENA_ATTACK", "150"),
        ("ARENA_HIT_POINTS", "100000"),
        ("ARENA_DESCENT_ROWS", "30"),
        ("ARENA_DESCENT_COLUMNS", "30"),
        ("ARENA_LOG_LEVEL", "info,arena_server::hub=debug"),
    ])
}

fn released_client() -> Command {
    Command::new(std::env::var_os("RELEASED_CLIENT").expect("RELEASED_CLIENT names the program"))
}

/// The released client in a pseudo-terminal whose output is thrown away.
struct Terminal {
    process: Child,
    _home: tempfile::TempDir,
}

impl Terminal {
    fn join(link: &str) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let mut master = File::from(pty::openpt(flags).unwrap());
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let path = pty::ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = File::from(rustix::fs::open(path, flags, Mode::empty()).unwrap());
        tcsetwinsize(&slave, Winsize { ws_row: 30, ws_col: 90, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();
        std::thread::spawn(move || std::io::copy(&mut master, &mut std::io::sink()));
        let (home, end) = (tempfile::tempdir().unwrap(), || slave.try_clone().unwrap());
        let mut command = released_client();
        command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, home.path())));
        command.args([link, "--name", "Old"]).stdin(end()).stdout(end());
        Self { process: command.spawn().unwrap(), _home: home }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[test]
#[ignore = "needs the released client"]
fn its_bots_fight_in_step() {
    let server = start_server();
    let arguments = ["swarm", &server.url(), "--rooms", "4", "--players", "2", "--seconds", "20"];
    let output = released_client().args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let line: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([&line["clients"], &line["dropped"], &line["desyncs"]], [8, 0, 0]);
    assert!(line["ack_p99_ms"].as_f64().is_some_and(|millis| millis > 0.0), "{line}");
}

#[tokio::test]
#[ignore = "needs the released client"]
async fn its_terminal_draws_every_boss_and_a_descent_in_step_beside_a_new_client() {
    let server = &start_server();
    let bosses = (0..Content::shipped().catalogue().bosses.len() as u16).map(BossId);
    let runs = bosses.map(|boss| RoomOptions { boss: Some(boss), ..arena() }).chain([descent()]);
    let play = |options| async move {
        // Its lessons make the run begin in the antechamber.
        let (hello, lessons) =
            (hello("New", Destination::NewRoom), filled!(Capabilities { lessons: true }));
        let session = Session::with_capabilities(hello, Some(lessons), Preferences::default());
        let mut host = Player::connect_as(&server.url(), session).await;
        host.until("it is in the room", |host| host.me().is_some()).await;
        let mut old = Terminal::join(&format!("{}?room={}", server.url(), host.code()));
        host.until("the old client joins", |host| host.room().unwrap().members.len() == 2).await;
        for _ in 0..2 {
            host.send(ClientMessage::Host(HostCommand::AddBot(None))).await;
        }
        host.bot_driver = Some(BotDriver::new(1));
        host.start(options).await;
        let is_done = |host: &Player| host.report().is_some() || host.tick() > 1800;
        host.until("the run is won or has gone on for long enough", is_done).await;
        assert!(host.report().is_none_or(|report| report.outcome == Outcome::Victory));
        assert_eq!(old.process.try_wait().unwrap(), None, "the old client has quit");
        old
    };
    let _still_connected = join_all(runs.map(play)).await;
    assert!(!server.log().contains(DESYNC));

    let mut asker = Player::host(server, "Al").await;
    asker.send(ClientMessage::Resync).await;
    server.until("a desync would have shown", |server| server.log().contains(DESYNC)).await;
}
