//! Logbooks and profiles on a real server: restarts, backups, other rooms and the operator.

use arena_protocol::{Feat, NameParty, filled};
use arena_tests::latest;

use super::previews::tag;
use super::*;
use crate::logbook::wearing;

pub const DEVICE: &str = "a-device-of-a-test";

/// Wins a run in a new room, and puts on the look of a feat that it earned.
pub async fn win_a_look(server: &Server, name: &str) -> (Player, Feat) {
    let mut player = Player::enter_on(server, DEVICE, hello(name, Destination::NewRoom)).await;
    player.bot_driver = Some(BotDriver::new(1));
    player.start(arena()).await;
    player.until("it is on disk", |player| player.details().link_kept).await;
    let feat = latest!(player, Achievements).feats[0].feat.clone();
    player.send(ClientMessage::Looks(wearing(&feat))).await;
    player.until("it is worn", |player| !player.details().members[0].looks.is_empty()).await;
    (player, feat)
}

/// Returns once everything that a newcomer is sent has come.
pub async fn visit(server: &Server, destination: Destination) -> Player {
    let mut player = Player::enter_on(server, DEVICE, hello("Visitor", destination)).await;
    player.send(ClientMessage::NameParty(filled!(NameParty { name: "x".repeat(25) }))).await;
    let is_answer = |it: &_| matches!(it, arena_protocol::ServerMessage::Notice(_));
    player.until("it is answered", |player| player.received.iter().any(is_answer)).await;
    player
}

async fn leave_a_named_party(server: &Server, mut player: Player, name: &str) {
    player.send(ClientMessage::NameParty(filled!(NameParty { name: name.into() }))).await;
    player.send(ClientMessage::Leave).await;
    server.until("the room closes", |server| server.metric("arena_rooms") == 0.0).await;
}

#[tokio::test]
async fn a_backup_holds_the_logbook_and_the_profile_which_goes_to_other_rooms() {
    let mut server = Server::start(&QUICK_WIN);
    let (player, feat) = win_a_look(&server, "Al").await;
    let (code, logbook) = (player.code(), latest!(player, Logbook).clone());
    leave_a_named_party(&server, player, "Moles & Co").await;
    let home = tempfile::tempdir().unwrap();
    let archive = home.path().join("backup.tar");
    operate(&server, &["backup", archive.to_str().unwrap()]).unwrap();
    server.kill();
    std::fs::remove_dir_all(server.data_dir()).unwrap();
    operate(&server, &["restore", archive.to_str().unwrap()]).unwrap();
    server.restart();

    assert_eq!(tag(&server, &format!("room={code}"), "title"), "Join Moles &amp; Co");
    let room = server.get(&format!("/api/rooms/{code}")).json();
    assert_eq!((&room["partyName"], &room["runs"]), (&json!("Moles & Co"), &json!(1)));
    assert_eq!(latest!(visit(&server, Destination::Room(code)).await, Logbook), &logbook);
    let elsewhere = visit(&server, Destination::NewRoom).await;
    assert_eq!(latest!(elsewhere, Profile).looks, wearing(&feat));
    assert_eq!(elsewhere.details().members[0].looks, [feat.reward]);
    let listed = server.get("/api/feats").json()["feats"].as_array().unwrap().len();
    assert_eq!(listed, latest!(elsewhere, Profile).feats.len());
}

#[tokio::test]
async fn the_operators_corrections_reach_open_and_saved_logbooks() {
    let server = Server::start(&QUICK_WIN);
    let (mut player, _) = win_a_look(&server, "RudeName").await;
    let (code, id) = (player.code(), latest!(player, Logbook).history[0].id.clone());
    operate(&server, &["scores", "rename", &id, "RudeName", "Polite"]).unwrap();
    operate(&server, &["rename-party", &code, "Nice Party"]).unwrap();
    player.until("it shows", |player| player.details().party_name.is_some()).await;
    let logbook = latest!(player, Logbook);
    assert_eq!([&logbook.history[0].names[0], &logbook.members[0].name], ["Polite"; 2]);
    assert!(operate(&server, &["status", "--table"]).unwrap().contains("Nice Party"));

    leave_a_named_party(&server, player, "Rude Party").await;
    operate(&server, &["rename-party", &code]).unwrap();
    operate(&server, &["scores", "remove", &id]).unwrap();
    assert!(operate(&server, &["rename-party", "AAAAAAA"]).unwrap_err().contains("no room has"));
    let visitor = visit(&server, Destination::Room(code.clone())).await;
    let logbook = latest!(visitor, Logbook);
    assert_eq!((logbook.history.len(), logbook.records[0].best_ticks), (0, None));
    assert_eq!((&*logbook.members[0].name, &visitor.details().party_name), ("Hero", &None));

    operate(&server, &["kick", &code]).unwrap();
    assert_eq!(server.get(&format!("/api/rooms/{code}")).status, 404);
}

/// The archive is never written again: a new format gets a sample of its own.
#[tokio::test]
async fn a_backup_of_the_second_format_still_opens_whole() {
    let mut server = Server::start(&[]);
    server.kill();
    std::fs::remove_dir_all(server.data_dir()).unwrap();
    operate(&server, &["restore", concat!(env!("CARGO_MANIFEST_DIR"), "/samples/backup-2.tar")])
        .unwrap();
    server.restart();
    let about: Value =
        serde_json::from_str(include_str!("../../../samples/backup-2.json")).unwrap();
    let text = |key: &str| about[key].as_str().unwrap().to_owned();

    assert_eq!(operate_json(&server, &["bans"]), about["bans"]);
    let score = &server.get("/api/scores").json()["scores"][0];
    for (field, value) in about["score"].as_object().unwrap() {
        assert_eq!(&score[field], value, "{field}");
    }
    let frames = server.get(&format!("/api/replays/{}/frames", score["id"].as_str().unwrap()));
    assert_eq!(score["ticks"], crate::replays::play_back(&frames.body).1.unwrap().ticks);

    let visitor = visit(&server, Destination::Room(text("party"))).await;
    let logbook = latest!(visitor, Logbook);
    let expected: arena_protocol::Logbook =
        serde_json::from_value(about["logbook"].clone()).unwrap();
    assert_eq!((&logbook.history, &logbook.members), (&expected.history, &expected.members));
    assert_eq!(logbook.records[0].aspects, expected.records[0].aspects);
    assert_eq!(visitor.details().party_name.as_deref(), Some("Friday Moles"));
    assert_eq!(json!(latest!(visitor, Profile).looks), about["looks"]);

    // The run is restored under the rules that it was played with, and else its checkpoint.
    let claim =
        Hello { token: Some(text("token")), ..hello("", Destination::Room(text("descent"))) };
    let mut player = Player::enter(&server, claim).await;
    player.send(ClientMessage::Ready(true)).await;
    player.until("it resumes", |player| player.own().is_some()).await;
    assert_eq!(player.view().unwrap().run.depth, 2);
}
