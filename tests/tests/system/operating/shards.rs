//! Two servers that share a real PostgreSQL, through an outage. These tests are ignored unless
//! asked for, since they need its programs: `POSTGRES_BIN` names their folder.

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Stdio};

use arena_protocol::RoomOptions;
use arena_tests::latest;

use super::logbooks::{visit, win_a_look};
use super::*;

/// A cluster of its own, reached through a socket in its folder.
struct Postgres {
    process: Option<Child>,
    home: tempfile::TempDir,
}

impl Postgres {
    fn new() -> Self {
        let mut postgres = Self { process: None, home: tempfile::tempdir().unwrap() };
        if rustix::process::geteuid().is_root() {
            std::os::unix::fs::chown(postgres.home.path(), Some(65_534), Some(65_534)).unwrap();
        }
        let flags = ["--no-sync", "--auth=trust", "--username=arena", "--encoding=UTF8", "data"];
        outcome(postgres.command("initdb").args(flags)).unwrap();
        postgres.configure("listen_addresses = ''");
        postgres.start();
        postgres
    }

    fn command(&self, program: &str) -> Command {
        let folder = PathBuf::from(std::env::var_os("POSTGRES_BIN").expect("POSTGRES_BIN is set"));
        self.as_owner(Command::new(folder.join(program)))
    }

    /// PostgreSQL refuses to run as root.
    fn as_owner(&self, mut command: Command) -> Command {
        if rustix::process::geteuid().is_root() {
            command.uid(65_534).gid(65_534);
        }
        command.current_dir(self.home.path()).env("LC_ALL", "C");
        command
    }

    fn configure(&self, lines: &str) {
        let file = self.home.path().join("data/postgresql.conf");
        writeln!(std::fs::File::options().append(true).open(file).unwrap(), "{lines}").unwrap();
    }

    fn start(&mut self) {
        let mut command = self.command("postgres");
        command.args(["-D", "data", "-k"]).arg(self.home.path()).stderr(Stdio::null());
        self.process = Some(command.spawn().unwrap());
    }

    /// Without a checkpoint or a word to its clients, as in a crash.
    fn stop(&mut self) {
        if let Some(mut process) = self.process.take() {
            signal(&process, "QUIT");
            process.wait().unwrap();
        }
    }

    fn url(&self) -> String {
        format!("postgres://arena:a-password@/postgres?host={}", self.home.path().display())
    }

    fn sql(&self, statement: &str) -> String {
        outcome(self.command("psql").args(["-XAtc", statement, &self.url()])).unwrap().trim().into()
    }

    fn shard(&self, number: &str) -> Server {
        let url = self.url();
        Server::start(
            &[&QUICK_WIN[..], &[("ARENA_SHARD", number), ("ARENA_DATABASE_URL", &url)]].concat(),
        )
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Waits until both list `count` results and nothing is left to send, and returns the list.
async fn agreed_scores(shards: [&Server; 2], count: usize) -> Value {
    let page = |server: &Server| server.get("/api/scores").json();
    let agree = |_: &Server| {
        let is_idle = |shard: &&Server| {
            shard.metric("unshared_results") + shard.metric("shared_database_down") == 0.0
        };
        shards.iter().all(is_idle)
            && page(shards[0])["total"] == count
            && page(shards[0]) == page(shards[1])
    };
    shards[0].until("both have the same hall of fame", agree).await;
    page(shards[0])["scores"].clone()
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_gives_shards_one_hall_of_fame_through_an_outage() {
    let mut postgres = Postgres::new();
    let (mut a, mut b) = (postgres.shard("0"), postgres.shard("1"));
    a.kill();
    std::fs::remove_dir_all(a.data_dir()).unwrap();
    operate(&a, &["restore", concat!(env!("CARGO_MANIFEST_DIR"), "/samples/backup-1.tar")])
        .unwrap();
    a.restart();
    assert_eq!(agreed_scores([&a, &b], 1).await[0]["rules"], 1, "carried over");

    postgres.stop();
    let (on_a, on_b) = tokio::join!(win(&a, "RudeName"), win(&b, "Bo"));
    b.restart();
    for shard in [&a, &b] {
        assert_eq!(shard.get("/api/scores").json()["total"], 2);
        shard.until("it shows", |shard| shard.metric("unshared_results") == 1.0).await;
        assert_eq!(shard.metric("shared_database_down"), 1.0);
        assert!(shard.log().contains("play goes on") && !shard.log().contains("a-password"));
    }
    postgres.start();
    let scores = agreed_scores([&a, &b], 3).await;
    assert!(scores.as_array().unwrap().iter().all(|score| score["replay"] == score["id"]));
    assert_eq!(postgres.sql("SELECT count(*) FROM arena_results"), "3");

    // Each corrects the other's result, past a row that neither can read.
    postgres.sql(
        "UPDATE arena_hall SET revision = revision + 1;
        INSERT INTO arena_results SELECT 'damaged', revision, '[]' FROM arena_hall",
    );
    operate(&b, &["scores", "rename", &on_a, "RudeName", "Polite"]).unwrap();
    operate(&a, &["scores", "remove", &on_b]).unwrap();
    assert!(agreed_scores([&a, &b], 2).await.to_string().contains("Polite"));
    assert!(replay_names(&a, &on_a, "Polite") && !replay_names(&b, &on_a, "RudeName"));
    let frames = |shard: &Server| shard.get(&format!("/api/replays/{on_a}/frames")).body;
    assert!(frames(&a) == frames(&b), "either shard serves the replay");
    assert_eq!(b.get(&format!("/api/replays/{on_b}")).status, 404);

    // A shared database that has lost everything is filled again, and the removal holds.
    postgres.sql("DROP TABLE arena_hall, arena_results, arena_profiles, arena_shards");
    let c = postgres.shard("2");
    assert!(agreed_scores([&a, &c], 2).await.to_string().contains("Polite"));

    // The results may have come from `b`, before `a` had announced itself again.
    let replay_status = |c: &Server| c.get(&format!("/api/replays/{on_a}")).status;
    c.until("it knows the replay's shard", |c| replay_status(c) == 200).await;
    a.kill();
    assert_eq!(replay_status(&c), 503);
    let _twin = postgres.shard("2");
    c.until("it notices", |c| c.log().contains("has this one's number")).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_gives_shards_one_list_of_rooms_and_one_quick_play() {
    let mut postgres = Postgres::new();
    let (a, b) = (postgres.shard("0"), postgres.shard("1"));
    let mut host = Player::enter(&a, hello("Al", Destination::QuickPlay)).await;
    let (code, rooms) = (host.code(), |server: &Server| server.get("/api/rooms").json());
    b.until("the room is listed", |b| rooms(b)["online"] == 1 && rooms(b) == rooms(&a)).await;
    assert_eq!(rooms(&b)["rooms"][0]["code"], code);

    let mut guest = Player::enter(&b, hello("Bo", Destination::QuickPlay)).await;
    assert_eq!((guest.code(), b.metric("arena_rooms")), (code.clone(), 0.0));
    let mut friend = Player::join(&b, "Cy", &code).await;
    operate(&a, &["kick", &code, "Cy"]).unwrap();
    assert_eq!(friend.refused().await.reason, "kicked");

    postgres.stop();
    host.start(RoomOptions { listed: true, ..arena() }).await;
    (host.bot_driver, guest.bot_driver) = (Some(BotDriver::new(1)), Some(BotDriver::new(2)));
    let is_recorded = |player: &Player| player.recorded().is_some();
    tokio::join!(guest.until("it has won", is_recorded), host.until("it has won", is_recorded));
    drop((host, guest));
    b.until("the room is no longer listed", |b| rooms(b)["rooms"] == json!([])).await;
    assert!(Player::enter(&b, hello("Di", Destination::QuickPlay)).await.code().starts_with('B'));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_is_reached_over_tls_only_with_a_certificate_that_is_trusted() {
    let mut postgres = Postgres::new();
    postgres.stop();
    let home = postgres.home.path().to_owned();
    for name in ["own", "other"] {
        let request = format!(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} \
             -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
             -keyout {name}.key -out {name}.crt"
        );
        outcome(postgres.as_owner(Command::new("openssl")).args(request.split(' '))).unwrap();
    }
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    postgres.configure(&format!(
        "listen_addresses = '127.0.0.1'\nport = {port}\nssl = on\n\
         ssl_cert_file = '../own.crt'\nssl_key_file = '../own.key'"
    ));
    postgres.start();
    let url = format!("postgres://arena@127.0.0.1:{port}/postgres?sslmode=verify-full");
    for (trusted, expected) in
        [("own.crt", "sharing results"), ("other.crt", "invalid peer certificate")]
    {
        let roots = home.join(trusted);
        let server = Server::start(&[
            ("ARENA_DATABASE_URL", &url),
            ("SSL_CERT_FILE", roots.to_str().unwrap()),
        ]);
        server.until(expected, |server| server.log().contains(expected)).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_carries_profiles_and_corrections_of_logbooks_between_shards() {
    let mut postgres = Postgres::new();
    let (a, b) = (postgres.shard("0"), postgres.shard("1"));
    postgres.stop();
    let (mut player, feat) = win_a_look(&a, "RudeName").await;
    postgres.start();
    // Changes arrive in order, so the look is there once a later result is.
    win(&a, "Bo").await;
    agreed_scores([&a, &b], 2).await;
    assert_eq!(visit(&b, Destination::NewRoom).await.details().members[0].looks, [feat.reward]);

    // The player has been silent for too long to be sure of its socket.
    player = visit(&a, Destination::Room(player.code())).await;
    let id = latest!(player, Logbook).history[0].id.clone();
    operate(&b, &["scores", "rename", &id, "RudeName", "Polite"]).unwrap();
    player.until("it shows", |player| latest!(player, Logbook).members[0].name == "Polite").await;
}
