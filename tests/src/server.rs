//! The real server as a process of its own, on loopback ports that the system picks.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Only a failing test waits this long, so it can be generous to a loaded machine.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(90);

pub fn server_command() -> Command {
    command("tested-server")
}

pub fn client_command() -> Command {
    command("tested-client")
}

/// Without the settings of whoever runs the tests.
fn command(name: &str) -> Command {
    let this_test = std::env::current_exe().expect("a test has a path");
    let binaries = this_test.ancestors().nth(2).expect("a test is in the profile's deps folder");
    let mut command = Command::new(binaries.join(name));
    for (name, _) in std::env::vars_os() {
        if name.to_string_lossy().starts_with("ARENA_") {
            command.env_remove(name);
        }
    }
    command
}

/// Killed when dropped. A failing test prints its log.
pub struct Server {
    pub address: SocketAddr,
    pub admin: SocketAddr,
    pub process: Child,
    command: Command,
    home: TempDir,
}

pub struct Reply {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

impl Server {
    /// `settings` are `ARENA_*` variables.
    pub fn start(settings: &[(&str, &str)]) -> Self {
        let mut command = server_command();
        command.envs(settings.iter().copied());
        Self::start_with(command)
    }

    /// Adds the addresses and a new data folder to a command that runs the server.
    pub fn start_with(mut command: Command) -> Self {
        let home = tempfile::tempdir().expect("a temporary folder");
        command.args(["--bind", "127.0.0.1:0", "--admin-bind", "127.0.0.1:0", "--data"]);
        command.arg(home.path().join("data")).stdout(Stdio::piped());
        command.stderr(File::create(home.path().join("log")).expect("a log file"));
        let (process, address, admin) = launch(&mut command, &home);
        Self { address, admin, process, command, home }
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }

    /// Kills it if it still runs, and starts it on the same data folder and new ports.
    pub fn restart(&mut self) {
        self.kill();
        (self.process, self.address, self.admin) = launch(&mut self.command, &self.home);
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    pub fn data_dir(&self) -> PathBuf {
        self.home.path().join("data")
    }

    pub fn log(&self) -> String {
        log(&self.home)
    }

    pub fn get(&self, path: &str) -> Reply {
        Reply::get(self.address, path, &[])
    }

    /// The value of the one series whose name and labels end in `series`; 0 if there is none yet.
    pub fn metric(&self, series: &str) -> f64 {
        let metrics = Reply::get(self.admin, "/metrics", &[]).text();
        let samples = metrics.lines().filter_map(|line| line.rsplit_once(' '));
        let mut samples =
            samples.filter(|(name, _)| !name.starts_with('#') && name.ends_with(series));
        samples.next().map_or(0.0, |(_, value)| value.parse().expect("a number"))
    }

    /// For what can only be seen from outside by asking again.
    pub async fn until(&self, what: &str, is_so: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        while !is_so(self) {
            assert!(started.elapsed() < TIMEOUT, "waited in vain until {what}");
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("The server's log:\n{}", self.log());
        }
    }
}

fn launch(command: &mut Command, home: &TempDir) -> (Child, SocketAddr, SocketAddr) {
    let mut process = command.spawn().expect("cargo builds the server before the tests");
    let mut lines = BufReader::new(process.stdout.as_mut().expect("piped")).lines();
    let mut address_after = |label: &str| {
        let line = lines.by_ref().map_while(Result::ok).find(|line| line.starts_with(label));
        let line = line.unwrap_or_else(|| panic!("the server did not start:\n{}", log(home)));
        let address = line[label.len()..].trim().trim_start_matches("http://");
        address.trim_end_matches('/').parse().expect("an address")
    };
    let (address, admin) = (address_after("Play"), address_after("Admin"));
    (process, address, admin)
}

fn log(home: &TempDir) -> String {
    String::from_utf8_lossy(&fs::read(home.path().join("log")).unwrap_or_default()).into_owned()
}

impl Reply {
    /// In HTTP/1.0, so that the body comes whole.
    pub fn get(address: SocketAddr, path: &str, headers: &[(&str, &str)]) -> Self {
        let mut stream = TcpStream::connect(address).expect("the server listens");
        stream.set_read_timeout(Some(TIMEOUT)).expect("a timeout");
        let headers: String =
            headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let request = format!("GET {path} HTTP/1.0\r\nHost: {address}\r\n{headers}\r\n");
        stream.write_all(request.as_bytes()).expect("the request is taken");
        let mut reply = Vec::new();
        stream.read_to_end(&mut reply).expect("a reply");
        let end = reply.windows(4).position(|four| four == b"\r\n\r\n").expect("a header");
        let head = String::from_utf8_lossy(&reply[..end]).into_owned();
        let status = head.split(' ').nth(1).and_then(|code| code.parse().ok()).expect("a status");
        Self { status, head, body: reply.split_off(end + 4) }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("not JSON: {}", self.text()))
    }
}
