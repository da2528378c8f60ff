//! The real terminal client in a real pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::net::TcpListener;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use arena_protocol::{
    Action, ClientMessage, Dir, HostCommand, Pos, Request, RoomPhase, SeatId, ServerMessage,
};
use arena_tests::{Player, Server, client_command};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};
use tempfile::TempDir;

const TIMEOUT: Duration = Duration::from_secs(90);
/// No rock at all, so that every hero has room to step.
const OPEN_CAVE: [(&str, &str); 4] = [
    ("ARENA_WALL_CREATION_PROBABILITY", "0"),
    ("ARENA_ROWS", "24"),
    ("ARENA_COLUMNS", "24"),
    ("ARENA_HIT_POINTS", "100000"),
];

struct Terminal {
    client: Child,
    master: File,
    /// Held open, so that its modes can be read after the client has gone.
    slave: File,
    parser: Arc<Mutex<vt100::Parser>>,
    home: Arc<TempDir>,
}

impl Terminal {
    fn run(link: &str) -> Self {
        Self::run_in(Arc::new(tempfile::tempdir().unwrap()), link)
    }

    fn run_in(home: Arc<TempDir>, link: &str) -> Self {
        let (master, slave) = open_pty();
        let client =
            command_in(&slave, &home, link).env("TESTED_IN_TERMINAL", "1").spawn().unwrap();
        let parser = Arc::new(Mutex::new(vt100::Parser::new(36, 100, 0)));
        let (mut output, screen) = (master.try_clone().unwrap(), Arc::clone(&parser));
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                screen.lock().unwrap().process(&bytes[..count]);
            }
        });
        Self { client, master, slave, parser, home }
    }

    fn type_keys(&mut self, keys: &str) {
        self.master.write_all(keys.as_bytes()).unwrap();
    }

    fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    /// A screen can only be watched by looking again.
    async fn until(&self, what: &str, is_so: impl Fn(&vt100::Screen) -> bool) {
        let started = Instant::now();
        while !is_so(&self.screen()) {
            assert!(started.elapsed() < TIMEOUT, "no {what} in\n{}", self.screen().contents());
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    }

    async fn shows(&self, text: &str) {
        self.until(text, |screen| screen.contents().contains(text)).await;
    }

    /// Waits for the client to end, and checks that it has left the terminal as it found it.
    async fn ends_restored(&mut self) -> ExitStatus {
        let status = self.client.wait().unwrap();
        let modes = termios::tcgetattr(&self.slave).unwrap().local_modes;
        assert!(modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG));
        let is_restored = |screen: &vt100::Screen| {
            let reports_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !(screen.alternate_screen() || screen.hide_cursor() || reports_mouse)
        };
        self.until("restored terminal", is_restored).await;
        status
    }

    async fn fails_with(mut self, sentence: &str) {
        assert_eq!(self.ends_restored().await.code(), Some(1));
        self.shows(sentence).await;
        assert_eq!(self.screen().contents().trim().lines().count(), 1);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.client.kill();
        _ = self.client.wait();
    }
}

/// The master and the slave.
fn open_pty() -> (File, File) {
    let master = File::from(pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
    rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
    pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
    let path = pty::ptsname(&master, Vec::new()).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let slave = File::from(rustix::fs::open(path, flags, Mode::empty()).unwrap());
    set_size(&slave, 100, 36);
    (master, slave)
}

fn command_in(slave: &File, home: &TempDir, link: &str) -> Command {
    let (mut command, end) = (client_command(), || slave.try_clone().unwrap());
    for folder in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
        command.env(folder, home.path());
    }
    command.args([link, "--name", "Tess"]).stdin(end()).stdout(end()).stderr(end());
    command
}

/// With it a run begins in the arena, and not in the antechamber.
fn home_without_lessons() -> Arc<TempDir> {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("arena-client");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("client.yml"), "lessons: false").unwrap();
    Arc::new(home)
}

fn set_size(terminal: &File, ws_col: u16, ws_row: u16) {
    termios::tcsetwinsize(terminal, Winsize { ws_row, ws_col, ws_xpixel: 0, ws_ypixel: 0 })
        .unwrap();
}

/// The column and row at which a text first shows.
fn find(screen: &vt100::Screen, text: &str) -> Option<(i32, i32)> {
    let mut rows = screen.rows(0, screen.size().1).zip(0..);
    rows.find_map(|(row, y)| Some((row[..row.find(text)?].chars().count() as i32, y)))
}

fn pos_of(player: &Player, seat: u8) -> Pos {
    let view = player.view().unwrap();
    view.actor(view.hero(SeatId(seat)).unwrap().actor).unwrap().pos
}

#[tokio::test]
async fn a_terminal_player_and_another_see_each_other_move_and_talk() {
    let server = Server::start(&OPEN_CAVE);
    let mut friend = Player::host(&server, "Finn").await;
    let link = format!("{}?room={}.", server.url(), friend.code());
    let mut terminal = Terminal::run_in(home_without_lessons(), &link);
    terminal.shows("Finn").await;
    terminal.type_keys("/hellp\x08o, 洞窟\r");
    let is_greeting =
        |message: &_| matches!(message, ServerMessage::Chat { text, .. } if text == "hello, 洞窟");
    friend.until("the chat arrives", |friend| friend.received.iter().any(is_greeting)).await;
    friend.send(ClientMessage::Host(HostCommand::Start)).await;
    friend
        .until("the run starts", |friend| {
            friend.phase() == Some(RoomPhase::Playing) && friend.tick() > 0
        })
        .await;
    terminal.shows("Potion").await;

    let from = pos_of(&friend, 1);
    let (key, dir) = if from.y < 12 { ("s", Dir::South) } else { ("w", Dir::North) };
    terminal.type_keys(&key.repeat(3));
    let to = from.step(dir).step(dir).step(dir);
    friend.until("three taps are three steps", |friend| pos_of(friend, 1) == to).await;

    let start = pos_of(&friend, 0);
    let dir = if start.x < 12 { Dir::East } else { Dir::West };
    let request = Request { seq: 1, tick: friend.tick(), action: Action::Step(dir) };
    friend.send(ClientMessage::Request(request)).await;
    friend.until("the friend steps", |friend| pos_of(friend, 0) == start.step(dir)).await;
    let own = if key == "s" { "@↓" } else { "@↑" };
    let (dx, dy) = to.delta_to(start.step(dir));
    let is_apart = |screen: &_| {
        find(screen, own).is_some_and(|(x, y)| find(screen, "@1") == Some((x + 2 * dx, y + dy)))
    };
    terminal.until("friend on the new tile", is_apart).await;

    set_size(&terminal.slave, 70, 20);
    terminal.shows("too small").await;
    set_size(&terminal.slave, 100, 36);
    terminal.shows("Potion").await;
    terminal.type_keys("\x03");
    assert!(terminal.ends_restored().await.success());
}

#[tokio::test]
async fn the_terminal_is_restored_after_a_signal_or_a_panic() {
    let server = Server::start(&[]);
    for (signal, code) in [(Signal::TERM, 0), (Signal::USR1, 101)] {
        let mut terminal = Terminal::run(&server.address.to_string());
        terminal.shows("Invite").await;
        assert!(terminal.screen().alternate_screen());
        kill_process(Pid::from_child(&terminal.client), signal).unwrap();
        assert_eq!(terminal.ends_restored().await.code(), Some(code));
    }
}

#[tokio::test]
async fn closing_the_terminal_is_a_clean_exit_with_or_without_a_hangup_signal() {
    let server = Server::start(&[]);
    for is_controlling in [true, false] {
        let ((mut master, slave), home) = (open_pty(), tempfile::tempdir().unwrap());
        let mut command = command_in(&slave, &home, &server.url());
        command.envs(is_controlling.then_some(("TESTED_IN_TERMINAL", "1")));
        let mut client = command.spawn().unwrap();
        let (mut bytes, mut parser) = ([0; 4096], vt100::Parser::new(36, 100, 0));
        // Without a controlling terminal, the size is that of the one that runs the tests.
        while parser.screen().contents().trim().is_empty() {
            let count = master.read(&mut bytes).unwrap();
            parser.process(&bytes[..count]);
        }
        drop((master, slave, command));
        assert_eq!(client.wait().unwrap().code(), Some(0));
    }
}

#[tokio::test]
async fn a_second_start_continues_in_the_seat_with_the_cached_catalogue() {
    let server = Server::start(&[]);
    let mut friend = Player::host(&server, "Finn").await;
    let invite = format!("{}?room={}", server.url(), friend.code());
    let mut first = Terminal::run(&invite);
    first.shows("@2 Tess").await;
    first.type_keys("\x03");
    first.ends_restored().await;
    let second = Terminal::run_in(Arc::clone(&first.home), &invite);
    second.shows("Holds the boss's eye").await;
    friend.send(ClientMessage::Chat("welcome back".into())).await;
    second.shows("welcome back").await;
    assert!(!second.screen().contents().contains("@3"));
    if cfg!(target_os = "linux") {
        assert!(first.home.path().join("arena-client/catalogue.json").exists());
    }
}

#[tokio::test]
async fn the_hall_of_fame_and_its_errors_come_from_the_server() {
    let server = Server::start(&[]);
    Terminal::run(&format!("{}?scores&mode=descent", server.url())).shows("Descent (0)").await;
    Terminal::run(&format!("{}?scores&players=9", server.url())).shows("players must be").await;
}

#[tokio::test]
async fn each_failure_is_one_sentence() {
    let server = Server::start(&[]);
    // Bound until the end, so that nobody else takes the port, but it hangs up on everybody.
    let mute = TcpListener::bind("127.0.0.1:0").unwrap();
    let nobody = Terminal::run(&mute.local_addr().unwrap().to_string());
    drop(mute.accept());
    nobody.fails_with("No Arena server answers at 127.0.0.1:").await;
    Terminal::run(&format!("{}?room=AAAAAA", server.url()))
        .fails_with("No room has that code")
        .await;
    Terminal::run(&format!("{}elsewhere/", server.url())).fails_with("HTTP 404").await;

    let host = Player::host(&server, "Host").await;
    let mut guests = Vec::new();
    for guest in 1..8 {
        guests.push(Player::join(&server, &format!("Guest {guest}"), &host.code()).await);
    }
    Terminal::run(&format!("{}?room={}", server.url(), host.code())).fails_with("is full").await;

    let piped = client_command().arg(server.url()).output().unwrap();
    let told = String::from_utf8(piped.stderr).unwrap();
    assert!(!piped.status.success() && piped.stdout.is_empty());
    assert!(told.contains("needs a terminal") && told.lines().count() == 1, "{told}");
}
