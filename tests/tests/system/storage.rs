//! The real data folder: kills at any moment, a full disk, the hall of fame and stored samples.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use arena_client::BotDriver;
use arena_protocol::{ClientMessage, Hello, RoomOptions, SeatId, SeedChoice};
use arena_server::replay::verify;
use arena_tests::{Player, QUICK_WIN, Reply, SeededRng, Server};
use futures_util::future::join_all;

use crate::replays::play_back;
use crate::{arena, descent};

/// What players have been shown as being on disk.
#[derive(Default)]
struct Acknowledged {
    replays: Vec<String>,
    /// By room code: what claims the seat, and the depth.
    depths: BTreeMap<String, (Hello, u16)>,
    count: usize,
}

async fn play(server: &Server, options: RoomOptions, acknowledged: &RefCell<Acknowledged>) {
    let mut player = Player::host(server, "Al").await;
    player.bot_driver = Some(BotDriver::new(1));
    player.start(options).await;
    loop {
        player.read().await;
        let replay = player.recorded().and_then(|recorded| recorded.replay.clone());
        if let Some(replay) = replay.filter(|id| !acknowledged.borrow().replays.contains(id)) {
            acknowledged.borrow_mut().replays.push(replay);
            acknowledged.borrow_mut().count += 1;
            player.send(ClientMessage::Ready(true)).await;
        }
        if let Some(depth) = player.room().unwrap().saved_depth {
            let mut acknowledged = acknowledged.borrow_mut();
            let before = acknowledged.depths.insert(player.code(), (player.claim(), depth));
            acknowledged.count += usize::from(before.is_none_or(|(_, known)| known != depth));
        }
    }
}

#[tokio::test]
async fn whatever_was_acknowledged_survives_a_kill_at_any_moment() {
    let mut server = Server::start(&QUICK_WIN);
    let (mut rng, acknowledged) = (SeededRng::new(1), RefCell::new(Acknowledged::default()));
    // Three first checkpoints come at once, so the last round lasts until there are results.
    for least in [1, 1, 1, 1, 5] {
        let kill_at = acknowledged.borrow().count + least + rng.below(3);
        let rooms = [arena(), descent()].into_iter().cycle().take(6);
        let playing = join_all(rooms.map(|options| play(&server, options, &acknowledged)));
        let is_time = async {
            while acknowledged.borrow().count < kill_at {
                tokio::time::sleep(std::time::Duration::from_millis(1)).await;
            }
        };
        tokio::select! {
            _ = playing => unreachable!(),
            () = is_time => {}
            () = server.until("it is time to kill", |_| false) => {}
        }
        server.restart();

        let scores = server.get("/api/scores?perPage=100").text();
        let (replays, depths) =
            (acknowledged.borrow().replays.clone(), acknowledged.borrow().depths.clone());
        for id in replays {
            assert!(scores.contains(&id), "the result of {id} is lost");
            verify(&server.get(&format!("/api/replays/{id}")).body[..]).unwrap();
        }
        for (code, (claim, depth)) in depths {
            let saved = server.get(&format!("/api/rooms/{code}")).json()["savedDepth"].as_u64();
            assert!(
                saved >= Some(depth.into()),
                "{code} was saved at depth {depth}, not {saved:?}"
            );
            let mut player = Player::enter(&server, claim).await;
            player.send(ClientMessage::Ready(true)).await;
            player.until("it resumes", |player| player.view().is_some()).await;
            assert_eq!(Some(player.view().unwrap().run.depth.into()), saved);
        }
    }
    assert!(!acknowledged.borrow().replays.is_empty() && !acknowledged.borrow().depths.is_empty());
}

#[tokio::test]
async fn a_daily_result_is_on_its_boards_with_a_replay_that_ends_the_same() {
    let server = Server::start(&QUICK_WIN);
    let name = "a\"b'c&amp;";
    let mut player = Player::host(&server, name).await;
    player.bot_driver = Some(BotDriver::new(1));
    player.start(RoomOptions { seed: SeedChoice::Daily, ..arena() }).await;
    player.until("the result is recorded", |player| player.recorded().is_some()).await;
    let (report, recorded) = (player.report().unwrap(), player.recorded().unwrap());
    let id = recorded.replay.as_deref().unwrap();
    assert_eq!((recorded.rank, &id[..1]), (Some(1), &player.code()[..1]));

    let page = server.get("/api/scores?mode=arena&difficulty=easy&players=1").json();
    let score = &page["scores"][0];
    assert_eq!([&score["replay"], &score["heroes"][0]["name"]], [id, name]);
    assert_eq!([&score["score"], &score["ticks"]], [report.score, report.ticks]);
    assert_eq!([&score["bots"], &score["resumed"], &score["modified"]], [false, false, true]);
    assert_eq!(score["aspectNames"].as_array().unwrap().len(), 2, "the daily run has two");
    assert_eq!(score["aspects"], serde_json::json!(player.details().aspects));
    let total = |query: &str| server.get(&format!("/api/scores?{query}")).json()["total"].clone();
    assert_eq!(total(&format!("daily={}", score["daily"].as_str().unwrap())), 1);
    for other in ["daily=2001-01-01", "players=2", "mode=descent", "boss=%27%20OR%201--"] {
        assert_eq!(total(other), 0, "{other}");
    }
    for wrong in ["mode=duel", "players=9", "page=0", "perPage=101", "daily=2026-02-30"] {
        let reply = server.get(&format!("/api/scores?{wrong}"));
        let key = wrong.split('=').next().unwrap();
        assert!(reply.status == 400 && reply.text().contains(&format!("{key} must be")), "{wrong}");
    }

    let path = format!("/api/replays/{id}/frames");
    let (plain, mut unpacked) = (server.get(&path), Vec::new());
    assert_eq!(play_back(&plain.body), (player.view().unwrap().clone(), Some(report.clone())));
    assert_eq!(plain.header("arena-replay-problem"), None);
    let packed = Reply::get(server.address, &path, &[("Accept-Encoding", "gzip")]);
    flate2::read::GzDecoder::new(&packed.body[..]).read_to_end(&mut unpacked).unwrap();
    assert!(unpacked == plain.body);

    let file = server.data_dir().join(format!("replays/{id}.replay"));
    let whole = fs::read(&file).unwrap();
    fs::write(&file, &whole[..whole.len() - 5]).unwrap();
    assert!(server.get(&path).header("arena-replay-problem").unwrap().contains("cut off"));
    fs::write(&file, "rubbish").unwrap();
    assert_eq!(server.get(&path).status, 422);
    fs::remove_file(&file).unwrap();
    assert_eq!(
        [server.get(&path).status, server.get("/api/replays/..%2Farena.db").status],
        [404; 2]
    );
    assert!(server.get("/api/scores").json()["scores"][0]["replay"].is_null());
}

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/data-1")
}

/// The folder is never written again: a new format gets a sample of its own.
#[tokio::test]
async fn a_data_folder_of_the_first_format_still_opens() {
    let mut server = Server::start(&[]);
    server.kill();
    fs::remove_dir_all(server.data_dir()).unwrap();
    fs::create_dir_all(server.data_dir().join("replays")).unwrap();
    let about: serde_json::Value =
        serde_json::from_slice(&fs::read(samples().join("about.json")).unwrap()).unwrap();
    let text = |key: &str| about[key].as_str().unwrap().to_owned();
    let replay = format!("replays/{}.replay", text("replay"));
    for file in ["arena.db", &replay] {
        fs::copy(samples().join(file), server.data_dir().join(file)).unwrap();
    }
    server.restart();

    let score = &server.get("/api/scores").json()["scores"][0];
    for (field, value) in about["scores"][0].as_object().unwrap() {
        assert_eq!(&score[field], value, "{field}");
    }
    assert_eq!((&score["id"], &score["rules"]), (&about["replay"], &1.into()));
    let frames = server.get(&format!("/api/replays/{}/frames", text("replay"))).body;
    assert_eq!(about["scores"][0]["ticks"], play_back(&frames).1.unwrap().ticks);

    let destination = arena_protocol::Destination::Room(text("code"));
    let claim = Hello { token: Some(text("token")), ..arena_tests::hello("", destination) };
    let mut player = Player::enter(&server, claim).await;
    assert_eq!((player.me().unwrap().name.as_str(), player.seat()), ("Åsa", Some(SeatId(0))));
    player.send(ClientMessage::Ready(true)).await;
    player.until("it resumes", |player| player.own().is_some()).await;
    let view = player.view().unwrap();
    assert_eq!((view.run.depth, view.heroes.len()), (2, 2));
}
