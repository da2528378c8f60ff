//! The real server over loopback: a party that wins, and sockets that misbehave beside it.

use arena_client::BotDriver;
use arena_protocol::{
    ClientMessage, Destination, Hello, HostCommand, Mirror, Outcome, Presence, RoomOptions,
    RoomPhase, ServerMessage, encode_client,
};
use arena_tests::{Player, QUICK_WIN, Server, hello};
use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

use crate::arena;

/// Nobody dies, so a fight lasts as long as a test needs it.
const ENDLESS: (&str, &str) = ("ARENA_HIT_POINTS", "100000");
const BINARY: u8 = 0x02;
const FINAL: u8 = 0x80;

/// A websocket that can be made to send any bytes.
struct Raw(WebSocketStream<TcpStream>);

impl Raw {
    async fn open(server: &Server) -> Self {
        let stream = TcpStream::connect(server.address).await.unwrap();
        let url = format!("ws://{}/ws", server.address);
        Self(tokio_tungstenite::client_async(url, stream).await.unwrap().0)
    }

    /// The server may hang up before it has taken all of them.
    async fn write(&mut self, bytes: &[u8]) {
        _ = self.0.get_mut().write_all(bytes).await;
    }

    /// Reads up to the first message that `pick` takes.
    async fn find<T>(&mut self, pick: impl Fn(ServerMessage) -> Option<T>) -> Option<T> {
        let mut mirror = Mirror::default();
        while let Some(Ok(message)) = self.0.next().await {
            let Message::Binary(frame) = message else { continue };
            let found = mirror.apply(&frame).unwrap().messages.into_iter().find_map(&pick);
            if found.is_some() {
                return found;
            }
        }
        None
    }

    async fn refused_for(mut self) -> Option<String> {
        self.find(|message| match message {
            ServerMessage::Refused(refusal) => Some(refusal.reason),
            _ => None,
        })
        .await
    }
}

/// A client's frame, masked with zeroes.
fn frame(first_byte: u8, payload: &[u8]) -> Vec<u8> {
    let length = match u8::try_from(payload.len()) {
        Ok(short @ ..126) => vec![0x80 | short],
        _ => [&[0x80 | 126][..], &(payload.len() as u16).to_be_bytes()].concat(),
    };
    [&[first_byte][..], &length, &[0; 4], payload].concat()
}

fn greeting(code: &str) -> Vec<u8> {
    let hello = Hello { spectate: true, ..hello("Odd", Destination::Room(code.into())) };
    encode_client(&[ClientMessage::Hello(hello)])
}

/// Runs `trouble` while `healthy` plays on, and checks that it got every tick, as a delta.
async fn beside<T>(healthy: &mut Player, trouble: impl Future<Output = T>) -> T {
    let (first, ticks, snapshots) = (healthy.tick(), healthy.ticks, healthy.snapshots);
    let done = tokio::select! {
        done = trouble => done,
        () = healthy.until("the trouble is over", |_| false) => unreachable!(),
    };
    let after = healthy.tick() + 3;
    healthy.until("it ticks on", |player| player.tick() >= after).await;
    assert_eq!(healthy.ticks - ticks, (healthy.tick() - first) as usize);
    assert_eq!(healthy.snapshots, snapshots);
    done
}

#[tokio::test]
async fn a_party_of_bots_wins_over_real_sockets_and_plays_again() {
    let server = Server::start(&QUICK_WIN);
    let mut host = Player::host(&server, "Al").await;
    host.send(ClientMessage::Host(HostCommand::AddBot(None))).await;
    let typed = host.code().to_lowercase();
    let mut party = [Player::join(&server, "Bo", &typed).await, host];
    let play = party.iter_mut().zip(0..).map(|(player, seed)| async move {
        player.bot_driver = Some(BotDriver::new(seed));
        player.send(ClientMessage::Ready(true)).await;
        player.until("the result is recorded", |player| player.recorded().is_some()).await;
        let report = player.report().unwrap();
        assert_eq!((report.outcome, report.heroes.len()), (Outcome::Victory, 3));
        player.send(ClientMessage::Ready(true)).await;
        player.until("the rematch", |player| player.phase() == Some(RoomPhase::Playing)).await;
        player.until("its first ticks", |player| (2..30).contains(&player.tick())).await;
    });
    join_all(play).await;
    assert!(!server.log().contains(&party[0].welcome().unwrap().token));
}

#[tokio::test]
async fn each_refusal_of_a_hello_names_its_cause() {
    let server = Server::start(&[("ARENA_MAX_ROOMS", "1"), ("ARENA_PASSWORD", "sesame")]);
    let with = |password: &str, destination| Hello {
        password: Some(password.into()),
        ..hello("Al", destination)
    };
    let host = Player::enter(&server, with("sesame", Destination::NewRoom)).await;
    let room = Destination::Room(host.code());
    for (hello, reason) in [
        (hello("Al", room.clone()), "password"),
        (with("sesam", room.clone()), "password"),
        (Hello { version: 999, ..with("sesame", room) }, "version"),
        (with("sesame", Destination::Room("A222222".into())), "no_such_room"),
        (with("sesame", Destination::Room("' OR 1=1".into())), "no_such_room"),
        (with("sesame", Destination::NewRoom), "server_full"),
    ] {
        assert_eq!(Player::connect(&server.url(), hello).await.refused().await.reason, reason);
    }
    let stripped = server.get("/ws");
    assert!(stripped.status == 426 && stripped.text().contains("Upgrade"));
}

#[tokio::test]
async fn only_listed_rooms_are_shown_and_quick_play_meets_in_one() {
    let server = Server::start(&[]);
    let private = Player::host(&server, "Private").await;
    let quick = |name| Player::enter(&server, hello(name, Destination::QuickPlay));
    let (mut first, second) = tokio::join!(quick("<h1>Al</h1>"), quick("<h1>Al</h1>"));
    assert!(first.code() == second.code() && first.code() != private.code());
    let list = server.get("/api/rooms").json();
    let [room] = list["rooms"].as_array().unwrap().as_slice() else { panic!("{list}") };
    assert_eq!((&room["code"], &room["host"]), (&first.code().into(), &"<h1>Al</h1>".into()));
    assert_eq!([&room["players"], &room["freeSeats"], &list["online"]], [2, 6, 3]);

    if first.room().unwrap().host != Some(first.me().unwrap().id) {
        first = second;
    }
    let locked = RoomOptions { listed: true, locked: true, ..arena() };
    first.send(ClientMessage::Host(HostCommand::SetOptions(locked))).await;
    first.until("it is locked", |player| player.room().unwrap().options.locked).await;
    assert_ne!(quick("Cy").await.code(), first.code());
}

#[tokio::test]
async fn bad_frames_and_floods_are_refused_while_the_room_plays_on() {
    let server = Server::start(&[ENDLESS, ("ARENA_HANDSHAKE_SECONDS", "1")]);
    let mut healthy = Player::host(&server, "Al").await;
    healthy.start(arena()).await;
    let greeting = greeting(&healthy.code());
    let whole = |payload: &[u8]| frame(FINAL | BINARY, payload);
    let ping = encode_client(&[ClientMessage::Ping(1)]);
    let claims_a_terabyte = [&[FINAL | BINARY, 0xFF][..], &(1_u64 << 40).to_be_bytes(), &[0; 4]];
    let troubles = [
        ("oversized", whole(&[0; 5000]), "too_large"),
        ("claims a terabyte", claims_a_terabyte.concat(), "too_large"),
        (
            "oversized in fragments",
            [frame(BINARY, &[0; 3000]), frame(0, &[0; 3000])].concat(),
            "too_large",
        ),
        ("text", frame(FINAL | 0x01, b"hello"), "bad_message"),
        ("truncated section", whole(&greeting[..greeting.len() - 3]), "bad_message"),
        ("unmasked", vec![FINAL | BINARY, 1, 0], "bad_message"),
        ("stray fragment", frame(FINAL, &ping), "bad_message"),
        (
            "endless empty fragments",
            [frame(BINARY, &[]), frame(0, &[]).repeat(9000)].concat(),
            "too_fast",
        ),
        ("flood of empty frames", whole(&[]).repeat(5000), "too_fast"),
        ("flood of pongs", frame(FINAL | 0x0A, &[]).repeat(5000), "too_fast"),
    ];
    let only_inside = [
        ("flood of messages", whole(&ping).repeat(5000), "too_fast"),
        ("flood in one frame", whole(&ping.repeat(1000)), "too_fast"),
        ("second Hello", whole(&greeting), "bad_message"),
    ];
    let only_outside = [
        ("no Hello first", whole(&ping), "bad_message"),
        ("silence", Vec::new(), "timeout"),
        ("half a frame", whole(&greeting)[..9].to_vec(), "timeout"),
    ];
    let outside = troubles.iter().chain(&only_outside).map(|trouble| (trouble, Vec::new()));
    let inside = troubles.iter().chain(&only_inside).map(|trouble| (trouble, whole(&greeting)));
    let server = &server;
    let attempts = outside.chain(inside).map(|((name, bytes, reason), first)| async move {
        let mut raw = Raw::open(server).await;
        raw.write(&[&first[..], bytes].concat()).await;
        assert_eq!(raw.refused_for().await.as_deref(), Some(*reason), "{name}");
    });
    beside(&mut healthy, join_all(attempts)).await;
    server.until("their sockets are gone", |server| server.metric("_connections") == 1.0).await;
}

#[tokio::test]
async fn a_message_in_fragments_is_one_message() {
    let server = Server::start(&[]);
    let host = Player::host(&server, "Al").await;
    let greeting = greeting(&host.code());
    let mut raw = Raw::open(&server).await;
    raw.write(&frame(BINARY, &greeting[..4])).await;
    raw.0.send(Message::Ping("between".into())).await.unwrap();
    raw.write(&frame(FINAL, &greeting[4..])).await;
    let is_welcome = |message| matches!(message, ServerMessage::Welcome(_)).then_some(());
    assert!(raw.find(is_welcome).await.is_some());
}

#[tokio::test]
async fn of_two_who_stop_reading_one_catches_up_and_the_silent_one_is_dropped() {
    let settings = [ENDLESS, ("ARENA_SILENCE_SECONDS", "8"), ("ARENA_EMPTY_ROOM_SECONDS", "1")];
    let server = Server::start(&settings);
    let mut healthy = Player::host(&server, "Al").await;
    let mut slow = Player::join(&server, "Slow", &healthy.code()).await;
    let mut silent = Player::join(&server, "Silent", &healthy.code()).await;
    healthy.start(arena()).await;

    // A ping goes out within 3 s, and 2 s after that the room stops sending ticks.
    healthy.until("both have stalled", |player| player.tick() > 165).await;
    beside(&mut healthy, slow.until("it has caught up", |player| player.tick() > 175)).await;
    assert_eq!(slow.snapshots, 2);
    assert!(slow.ticks < slow.tick() as usize, "it was spared the backlog");

    let is_away = |player: &Player| player.room().unwrap().members[2].presence == Presence::Away;
    beside(&mut healthy, slow.until("the other is dropped", is_away)).await;
    assert_eq!(healthy.room().unwrap().members[1].presence, Presence::Connected);
    assert_eq!(server.metric("{reason=\"timeout\"}"), 1.0);
    while silent.read().await {}

    drop((healthy, slow));
    server.until("the empty room goes away", |server| server.metric("_rooms") == 0.0).await;
    assert_eq!(server.get(&format!("/api/rooms/{}", silent.code())).status, 404);
}
