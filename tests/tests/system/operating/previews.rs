//! What a chat app learns from an invite or a replay's link, and what a client in no room can read.

use arena_protocol::{BossId, PackedCatalogue, RoomOptions, SetAspects, filled};

use super::*;

/// The content of one Open Graph tag, as it stands in the page.
pub fn tag(server: &Server, query: &str, name: &str) -> String {
    let page = server.get(&format!("/?{query}")).text();
    let (head, _) = page.split_once("</head>").unwrap();
    let (_, rest) = head.split_once(&format!(r#"property="og:{name}" content=""#)).unwrap();
    rest.split('"').next().unwrap().to_owned()
}

#[tokio::test]
async fn an_invite_shows_its_party_as_text_and_neither_takes_a_seat_nor_wakes_the_room() {
    let mut server = Server::start(&[]);
    let mut host = Player::host(&server, r#""><b>&"$CONFIG""#).await;
    let keys = vec!["echoing".into(), "molten".into()];
    host.send(ClientMessage::SetAspects(filled!(SetAspects { keys }))).await;
    let options = RoomOptions { boss: Some(BossId(0)), ..arena() };
    host.send(ClientMessage::Host(HostCommand::SetOptions(options))).await;
    host.until("it is set", |host| host.room().unwrap().options.boss.is_some()).await;
    let query = format!("room={}", host.code());
    let check = |server: &Server| {
        let title = "Join &quot;&gt;&lt;b&gt;&amp;&quot;$CONFIG&quot;'s party";
        assert_eq!(tag(server, &query, "title"), title);
        let description = "The Cave Tyrant, on Easy, with Echoing and Molten. 7 seats are free.";
        assert_eq!(tag(server, &query, "description"), description);
    };
    server.until("it shows", |it| tag(it, &query, "description").contains("Tyrant")).await;
    check(&server);
    assert_eq!(server.metric("arena_players"), 1.0);

    server.until("it is saved", |it| saved_room(it, &host.code()).contains("cave_tyrant")).await;
    server.restart();
    check(&server);
    assert_eq!(server.metric("arena_rooms"), 0.0);
}

fn saved_room(server: &Server, code: &str) -> String {
    let database = rusqlite::Connection::open(server.data_dir().join("arena.db")).unwrap();
    let query = "SELECT room FROM rooms WHERE code = ?";
    database.query_row(query, [code], |row| row.get(0)).unwrap_or_default()
}

#[tokio::test]
async fn a_replay_shows_its_outcome_and_a_picture_that_is_served() {
    let server = Server::start(&QUICK_WIN);
    let id = win(&server, "Al").await;
    let query = format!("replay={id}&tick=30");
    assert!(tag(&server, &query, "title").starts_with("Al beat "));
    assert!(tag(&server, &query, "description").starts_with("Victory on Easy: "));
    assert_eq!(tag(&server, &query, "image"), format!("{}preview.png", server.url()));
    assert!(server.get("/preview.png").body.starts_with(b"\x89PNG"));

    operate(&server, &["scores", "remove", &id]).unwrap();
    assert_eq!(tag(&server, &query, "title"), "Arena");
}

#[tokio::test]
async fn a_server_with_a_password_tells_nothing_of_a_room() {
    let url = ("ARENA_PUBLIC_URL", "https://example.org/games/arena");
    let server = Server::start(&[("ARENA_PASSWORD", "pw"), url]);
    let hello = Hello { password: Some("pw".into()), ..hello("Al", Destination::NewRoom) };
    let host = Player::enter(&server, hello).await;
    assert_eq!(server.get(&format!("/?room={}", host.code())).body, server.get("/").body);
    assert_eq!(tag(&server, "", "image"), "https://example.org/games/arena/preview.png");
}

#[tokio::test]
async fn previews_are_no_way_around_the_limit_on_guessing_codes() {
    let server = Server::start(&[("ARENA_WRONG_GUESSES_PER_MINUTE", "1")]);
    let host = Player::host(&server, "Al").await;
    let right = format!("room={}", host.code());
    server.until("it shows", |server| tag(server, &right, "title") == "Join Al's party").await;
    assert_eq!(tag(&server, "room=AAAAAAA", "title"), "Arena");
    assert_eq!(tag(&server, &right, "title"), "Arena");
}

#[test]
fn the_catalogue_is_served_once_to_a_client_that_keeps_it() {
    let server = Server::start(&[]);
    let reply = server.get("/api/catalogue");
    let known = [("If-None-Match", reply.header("etag").unwrap())];
    assert_eq!(Reply::get(server.address, "/api/catalogue", &known).status, 304);
    let mut packed = PackedCatalogue::default();
    packed.zlib = reply.body;
    assert!(packed.unpack().unwrap() == **arena_sim::Content::shipped().catalogue());
}
