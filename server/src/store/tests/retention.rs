//! Which replays and saves are deleted, and when.

use super::*;

/// A room in which one run has been finished.
fn party(code: &str) -> Box<SavedRoom> {
    let logbook = serde_json::from_value(serde_json::json!({ "runs": 1 })).unwrap();
    Box::new(SavedRoom { logbook, ..*room(code) })
}

#[tokio::test]
async fn a_flood_of_lobbies_from_its_address_does_not_push_out_a_logbook() {
    let data = Fixture::new(0);
    data.store.set_limits(StoreLimits { replay_bytes: 0, saves_per_address: 2 });
    for saved in [party("party"), room("a"), room("b"), room("c"), room("d")] {
        let code = saved.code.clone();
        data.store.room_opened(code.clone(), "192.0.2.1/32".parse().ok());
        data.write(Write::Room(saved));
        data.store.room_closed(code);
    }
    assert_eq!([data.has_room("party").await, data.has_room("a").await], [true, false]);
}

#[tokio::test]
async fn replays_are_evicted_in_order_of_worth() {
    let data = Fixture::new(4500);
    let notes = data.home.path().join(REPLAYS).join("notes.txt");
    std::fs::write(&notes, [0; 9000]).unwrap();
    (10..20).for_each(|number| drop(data.record(victory(number, 60))));
    data.append(1, true, false);
    for (number, score) in [(2, 70), (3, 50)] {
        data.append(number, true, true);
        data.record(victory(number, score));
    }
    data.append(4, true, true);
    data.append(5, true, false);
    assert_eq!(data.replays().await, [1, 2, 3, 5], "the run without a result");
    data.append(5, false, false);
    assert_eq!(data.replays().await, [1, 2, 5], "the run that is not in the top ten");
    data.append(5, false, false);
    assert_eq!(data.replays().await, [1, 5], "any run that is over");
    assert!(!data.list(Board::default()).await[0].has_replay);
    assert!(notes.exists());
}

#[tokio::test]
async fn runs_that_are_given_up_push_out_no_result_and_no_saved_run() {
    let data = Fixture::new(16_000);
    for number in 0..13 {
        data.append(number, true, true);
        data.record(victory(number, 50));
    }
    data.append(13, true, true);
    let run: SavedRun = serde_json::from_value(serde_json::json!({ "id": id(13) })).unwrap();
    data.write(Write::Room(Box::new(SavedRoom { run: Some(run), ..*room("B") })));
    for number in 14..50 {
        data.append(number, true, false);
        let end = ReplayChunk { records: Vec::new(), ..chunk(number, false, true) };
        data.write(Write::Replay(end));
    }
    let kept = data.replays().await;
    assert_eq!((&kept[..14], kept.len()), (&Vec::from_iter(0..14)[..], 15));
}

#[tokio::test]
async fn an_address_past_its_saves_loses_its_own_shallowest_and_oldest_closed_ones() {
    let data = Fixture::new(0);
    data.store.set_limits(StoreLimits { replay_bytes: 0, saves_per_address: 2 });
    let open = |code: &str, network: &str, depth| {
        data.store.room_opened(code.into(), network.parse().ok());
        data.write(Write::Checkpoint(descent(code, depth)));
    };
    open("live", "192.0.2.1/32", 1);
    open("neighbour", "192.0.2.2/32", 1);
    data.store.room_closed("neighbour".into());
    for (code, depth) in [("deep", 3), ("old", 1), ("new", 1), ("last", 1)] {
        open(code, "192.0.2.1/32", depth);
        data.store.room_closed(code.into());
    }
    for code in ["live", "neighbour", "deep", "old", "new", "last"] {
        assert_eq!(data.has_room(code).await, code != "old", "{code}");
    }
}

#[tokio::test]
async fn saves_expire_by_time_served_and_never_while_open() {
    let data = Fixture::new(0);
    data.store.room_opened("live".into(), None);
    for saved in [room("lobby"), party("party"), descent("descent", 2), descent("live", 2)] {
        data.write(Write::Room(saved));
    }
    // The wall clock is decades past these stored times throughout, and deletes nothing.
    for (days, kept) in
        [(6, [true; 4]), (358, [false, true, true, true]), (2, [false, false, false, true])]
    {
        let age = move |writer: &mut Writer| writer.folder.age_saves(days * 86_400);
        data.store.ask(age).await.unwrap().unwrap();
        for (code, is_kept) in ["lobby", "party", "descent", "live"].into_iter().zip(kept) {
            assert_eq!(data.has_room(code).await, is_kept, "{code} after {days} more days");
        }
    }
}
