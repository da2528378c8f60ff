//! A running server as its operator sees it: starting, HTTP, commands, limits, logs and stopping.

mod backups;
#[cfg(target_os = "linux")]
mod disk;
mod logbooks;
mod moderation;
mod packs;
mod previews;
mod reloading;
#[cfg(unix)]
mod shards;
#[cfg(unix)]
mod stopping;

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;

use arena_client::BotDriver;
use arena_protocol::{ClientMessage, Destination, Hello, HostCommand, RoomPhase};
use arena_tests::{Player, QUICK_WIN, Reply, Server, hello, server_command};
use serde_json::{Value, json};

use crate::arena;
use crate::commands::outcome;

/// Nobody dies, so a fight lasts as long as a test needs it.
const ENDLESS: (&str, &str) = ("ARENA_HIT_POINTS", "100000");

fn operator(server: &Server) -> Command {
    let mut command = server_command();
    command.args(["--admin-bind", &server.admin.to_string(), "--data"]).arg(server.data_dir());
    command
}

fn operate(server: &Server, arguments: &[&str]) -> Result<String, String> {
    outcome(operator(server).args(arguments))
}

fn operate_json(server: &Server, arguments: &[&str]) -> Value {
    serde_json::from_str(&operate(server, arguments).unwrap()).unwrap()
}

#[cfg(unix)]
fn signal(process: &std::process::Child, name: &str) {
    let kill = format!("kill -{name} {}", process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Wins a run on a server with [`QUICK_WIN`], and returns its id.
async fn win(server: &Server, name: &str) -> String {
    let mut player = Player::host(server, name).await;
    player.bot_driver = Some(BotDriver::new(1));
    player.start(arena()).await;
    player.until("the result is recorded", |player| player.recorded().is_some()).await;
    player.recorded().unwrap().replay.clone().unwrap()
}

/// Whether a name is anywhere in a replay's file, which must still verify.
fn replay_names(server: &Server, id: &str, name: &str) -> bool {
    let (file, mut records) = (server.get(&format!("/api/replays/{id}")).body, Vec::new());
    arena_server::replay::verify(&file[..]).unwrap();
    flate2::read::MultiGzDecoder::new(&file[10..]).read_to_end(&mut records).unwrap();
    records.windows(name.len()).any(|bytes| bytes == name.as_bytes())
}

async fn refusal(server: &Server, destination: Destination) -> String {
    Player::connect(&server.url(), hello("Late", destination)).await.refused().await.reason
}

#[test]
fn a_start_that_cannot_work_says_what_to_do() {
    let (running, home) = (Server::start(&[]), tempfile::tempdir().unwrap());
    let (taken, free, file) =
        (running.address.to_string(), "127.0.0.1:0", home.path().join("file"));
    std::fs::write(&file, "").unwrap();
    let cases = [
        (&*taken, free, home.path(), "or choose another, as with --bind"),
        (free, &*taken, home.path(), "or choose another, as with --admin-bind"),
        (free, free, &file, "make it a folder that this user may write to"),
        (free, free, &running.data_dir(), "another server is using"),
    ];
    for (bind, admin, data, advice) in cases {
        let flags = ["--bind", bind, "--admin-bind", admin, "--data"];
        let error = outcome(server_command().args(flags).arg(data)).unwrap_err();
        assert!(error.contains(advice), "{error}");
    }
}

#[test]
fn the_page_is_served_compressed_with_validators_and_a_policy() {
    let server = Server::start(&[("ARENA_PUBLIC_URL", "https://example.org/games/arena")]);
    let get = |headers: &[_]| Reply::get(server.address, "/?room=ABCDEFG", headers);
    let (plain, packed) = (get(&[]), get(&[("Accept-Encoding", "br, gzip;q=0.8")]));
    assert!(plain.text().contains("<html"));
    assert_eq!(packed.header("content-encoding"), Some("gzip"));
    assert!(packed.body.len() < plain.body.len());
    assert_eq!(get(&[("Accept-Encoding", "gzip;q=0")]).body, plain.body);
    assert!(plain.header("content-security-policy").unwrap().starts_with("default-src 'self'"));
    assert_eq!(get(&[("If-None-Match", plain.header("etag").unwrap())]).status, 304);
    assert_eq!(get(&[("If-None-Match", "\"stale\"")]).status, 200);

    assert_eq!(server.get("/games/arena/").body, plain.body);
    assert_eq!(server.get("/games/arena/api/rooms").status, 200);
    assert_eq!(server.get("/games/arena?room=A").header("location"), Some("/games/arena/?room=A"));
    for path in ["/metrics", "/status", "/backup", "/games/arena/metrics", "/../Cargo.toml"] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
}

#[tokio::test]
async fn what_players_see_reaches_the_page_and_the_socket() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/../server/samples/settings-v1.yml");
    let server = Server::start(&[("ARENA_CONFIG", sample)]);
    let config = server.get("/api/config").json();
    let expected = json!({
        "title": "Friday Arena", "motd": "Be kind to the mender.", "needsPassword": true,
        "width": 1024, "height": 768, "fullScreen": true, "skin": "glyph",
        "tileWidth": 20, "tileHeight": 24,
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&config[key], value, "{key}");
    }
    assert_eq!(config["bindings"][4], json!(["toggleWallUp", "Shift+K"]));

    let password = Some("an example password".to_owned());
    let player =
        Player::enter(&server, Hello { password, ..hello("Al", Destination::NewRoom) }).await;
    let welcome = player.welcome().unwrap();
    assert_eq!(json!(welcome.config.bindings), config["bindings"]);
    assert_eq!(welcome.public_url.as_deref(), Some("https://example.org:8443/arena/"));
    assert!(welcome.code.starts_with('C'), "the third shard");

    // The sample also asks for JSON logs and an admin token.
    server.until("the player is logged", |server| server.log().contains("player connected")).await;
    let log = server.log();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let spans = lines.iter().find(|line| line["message"] == "player connected").unwrap();
    assert_eq!(spans["spans"][0]["code"], welcome.code);
    assert_eq!(spans["spans"][1]["address"], "127.0.0.1");
    for secret in [&welcome.token, "an example password", "an-example-token"] {
        assert!(!log.contains(secret));
    }
    assert!(operate(&server, &["status"]).unwrap_err().contains("token is missing or wrong"));
    operate(&server, &["status", "--config", sample]).unwrap();
    operate(&server, &["healthcheck"]).unwrap();
}

#[tokio::test]
async fn the_operator_watches_announces_kicks_and_drains() {
    let mut server = Server::start(&[ENDLESS]);
    let mut host = Player::host(&server, "Al").await;
    let (code, mut guest) = (host.code(), Player::join(&server, "Bo Peep", &host.code()).await);
    host.start(arena()).await;
    host.until("it ticks", |player| player.tick() > 2).await;

    let status: Value = serde_json::from_str(&operate(&server, &["status"]).unwrap()).unwrap();
    assert_eq!(status["rooms"][0]["members"][1]["name"], "Bo Peep");
    let gauges = ["arena_rooms", "arena_fights", "arena_players"].map(|name| server.metric(name));
    assert_eq!(gauges, [1.0, 1.0, 2.0]);
    for series in ["sent_bytes_total", "received_bytes_total", "tick_seconds_bucket{le=\"+Inf\"}"] {
        assert!(server.metric(series) > 0.0, "{series}");
    }

    operate(&server, &["announce", "Cake", "at five"]).unwrap();
    host.until("it hears", |player| player.has_notice("Cake at five")).await;
    assert!(operate(&server, &["kick", &code, "Cy"]).unwrap_err().contains("nobody in room"));
    operate(&server, &["kick", &code, "Bo Peep"]).unwrap();
    assert_eq!(guest.refused().await.reason, "kicked");

    assert_eq!(server.get("/readyz").status, 200);
    assert!(operate(&server, &["drain"]).unwrap().contains("Fights left: 1"));
    assert_eq!([server.get("/readyz").status, server.get("/healthz").status], [503, 200]);
    assert_eq!(refusal(&server, Destination::NewRoom).await, "draining");
    assert_eq!(server.metric("refusals_total{reason=\"draining\"}"), 1.0);
    Player::join(&server, "Di", &code).await;

    operate(&server, &["kick", &code]).unwrap();
    assert_eq!(host.refused().await.reason, "room_closed");
    assert!(operate(&server, &["drain", "--wait"]).unwrap().contains("Fights left: 0"));
    server.kill();
    assert!(operate(&server, &["healthcheck"]).unwrap_err().contains("no server answers"));
}

#[tokio::test]
async fn each_limit_of_an_address_refuses_with_its_reason_and_spares_those_inside() {
    let server = Server::start(&[
        ("ARENA_MAX_CONNECTIONS_PER_ADDRESS", "3"),
        ("ARENA_NEW_ROOMS_PER_MINUTE", "1"),
        ("ARENA_WRONG_GUESSES_PER_MINUTE", "1"),
    ]);
    let mut host = Player::host(&server, "Al").await;
    let room = Destination::Room(host.code());
    assert_eq!(refusal(&server, Destination::NewRoom).await, "too_many_rooms");
    server.until("it has left", |server| server.metric("arena_connections") == 1.0).await;
    let friends = [
        Player::join(&server, "Bo", &host.code()).await,
        Player::join(&server, "Cy", &host.code()).await,
    ];
    assert_eq!(refusal(&server, room.clone()).await, "too_many_connections");
    drop(friends);
    server.until("they have left", |server| server.metric("arena_connections") == 1.0).await;

    // Nobody is trusted to forward, so both guesses count against one address.
    let guess =
        |from| Reply::get(server.address, "/api/rooms/AAAAAAA", &[("X-Forwarded-For", from)]);
    assert_eq!([guess("192.0.2.1").status, guess("192.0.2.2").status], [404, 429]);
    assert!(server.log().contains("add it to trustedProxies"));
    assert_eq!(refusal(&server, room).await, "too_many_guesses");

    let _idle: Vec<_> = (0..18).map(|_| TcpStream::connect(server.address).unwrap()).collect();
    assert_eq!(server.get("/").status, 429);
    host.send(ClientMessage::Host(HostCommand::Start)).await;
    host.until("it plays", |player| player.tick() > 2).await;
}

#[tokio::test]
async fn eight_friends_behind_one_router_meet_no_limit() {
    let server = Server::start(&[]);
    // Each has a browser's six connections, a room opened by mistake and three mistyped codes.
    let _pages: Vec<_> = (0..48).map(|_| TcpStream::connect(server.address).unwrap()).collect();
    let mut tabs = vec![Player::host(&server, "Host").await];
    for _ in 0..8 {
        tabs.push(Player::host(&server, "Friend").await);
        for _ in 0..3 {
            assert_eq!(server.get("/api/rooms/AAAAAAA").status, 404);
        }
        tabs.push(Player::join(&server, "Friend", &tabs[0].code()).await);
    }
}

#[test]
fn another_sites_socket_and_a_request_that_never_ends_are_turned_away() {
    let server = Server::start(&[("ARENA_HANDSHAKE_SECONDS", "1")]);
    let answer = |request: &str| {
        let mut stream = TcpStream::connect(server.address).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(90))).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut start = String::new();
        stream.take(12).read_to_string(&mut start).unwrap();
        start
    };
    let upgrade = "GET /ws HTTP/1.1\r\nHost: arena:7777\r\nConnection: Upgrade\r\n\
        Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: a2V5\r\n";
    assert_eq!(answer(&format!("{upgrade}Origin: http://arena:7777\r\n\r\n")), "HTTP/1.1 101");
    assert_eq!(answer(&format!("{upgrade}Origin: http://other:7777\r\n\r\n")), "HTTP/1.1 403");
    assert_eq!(answer(upgrade), "");
}

#[tokio::test]
async fn a_cancelled_drain_opens_rooms_again_and_fails_whoever_waited_for_it() {
    let server = Server::start(&[ENDLESS]);
    let mut host = Player::host(&server, "Al").await;
    host.start(arena()).await;
    host.until("it ticks", |player| player.tick() > 0).await;
    let mut waiting = operator(&server);
    let waiting = std::thread::spawn(move || outcome(waiting.args(["drain", "--wait"])));
    server.until("it drains", |server| server.get("/readyz").status == 503).await;
    assert!(operate(&server, &["drain", "--cancel"]).unwrap().contains("cancelled"));
    assert!(waiting.join().unwrap().unwrap_err().contains("cancelled"));
    assert_eq!(server.get("/readyz").status, 200);
    Player::host(&server, "Bo").await.start(arena()).await;
    assert!(operate(&server, &["drain", "--cancel"]).unwrap().contains("not draining"));
}
