//! Full disks, deleted and damaged files, and reads that compete with writes.

use std::fs;

use serde_json::json;

use super::*;

#[tokio::test]
async fn a_write_that_fails_is_told_kept_and_acknowledged_once_it_works() {
    let data = Fixture::new(0);
    let mut large = victory(1, 50);
    large.oaths = vec!["x".repeat(100_000)];
    data.sql("PRAGMA max_page_count = 1").await;
    let result = data.write(Write::Result(large, room("A")));
    let checkpoint = data.write(Write::Checkpoint(descent("A", 2)));
    for (answers, at_stake) in [(&result, Lost::Result), (&checkpoint, Lost::Checkpoint)] {
        let Stored::Failed { lost, cause } = next(answers) else { panic!("no failure") };
        assert_eq!((lost, cause.as_str()), (at_stake, "the server's disk is full"));
    }
    assert!(matches!(next(&data.write(Write::Room(room("B")))), Stored::Room), "another room");
    assert_eq!(data.store.load_room("A".into()).await.unwrap(), Some(*descent("A", 2)));
    let error = data.store.flush().await.unwrap_err().to_string();
    assert!(error.starts_with("2 writes did not reach the disk: the disk is full"), "{error}");
    assert_eq!((data.store.failed_writes(), data.errors()), (2, 2));

    data.sql("PRAGMA max_page_count = 1000").await;
    assert!(matches!(next(&result), Stored::Result { recorded, .. } if recorded.rank == Some(1)));
    assert!(matches!(next(&checkpoint), Stored::Checkpoint(_)));
    let data = data.restart().await;
    assert_eq!(data.store.load_room("A".into()).await.unwrap(), Some(*descent("A", 2)));
    assert_eq!(data.list(Board::default()).await.len(), 1);
}

#[tokio::test]
async fn two_changes_to_a_profile_that_wait_for_space_are_both_kept() {
    let data = Fixture::new(0);
    let keys = ["x".repeat(100_000), "y".into()];
    let profile = |progress| serde_json::from_value(json!({ "progress": progress })).unwrap();
    data.sql("PRAGMA max_page_count = 1").await;
    for key in &keys {
        next(&data.write(Write::Profile("device".into(), profile(json!({ key: 1 })))));
    }
    data.sql("PRAGMA max_page_count = 1000").await;
    data.store.flush().await.unwrap();
    let stored = data.store.load_profile("device".into()).await.unwrap();
    assert!(stored == profile(json!({ &keys[0]: 1, &keys[1]: 1 })));
}

#[tokio::test]
async fn a_replay_chunk_that_failed_is_written_later_without_a_gap() {
    let data = Fixture::new(1 << 20);
    data.append(1, true, false);
    let first = data.store.read_replay(&id(1)).await.unwrap().unwrap();
    let file = replays::replay_path(&data.home.path().join(REPLAYS), &id(1));
    // A folder in the file's place makes writes fail, for any user.
    fs::remove_file(&file).and_then(|()| fs::create_dir(&file)).unwrap();
    data.append(1, false, false);
    data.append(1, false, true);
    assert!(data.store.flush().await.is_err());

    let torn = file.with_extension("torn");
    fs::write(&torn, [&first[..], b"half a chunk"].concat()).unwrap();
    let repair = move |_: &mut Writer| fs::remove_dir(&file).and_then(|()| fs::rename(torn, file));
    data.store.ask(repair).await.unwrap().unwrap();
    data.store.flush().await.unwrap();
    let rest = chunk(1, false, false).packed().unwrap().repeat(2);
    assert!(data.store.read_replay(&id(1)).await.unwrap().unwrap() == [first, rest].concat());
}

#[tokio::test]
async fn reads_that_wait_or_run_do_not_delay_a_write() {
    let data = Fixture::new(0);
    let turn = data.store.score_reads.acquire().await.unwrap();
    let mut reader = database::open_read_only(&data.home.path().join(DATABASE)).unwrap();
    let reading = reader.transaction().unwrap();
    saves::codes(&reading).unwrap();
    for _ in 0..150 {
        let abandoned = data.store.scores(Board::default(), Page { number: 2500, size: 20 });
        assert!(futures_util::FutureExt::now_or_never(abandoned).is_none());
    }
    assert_eq!(data.record(victory(1, 50)).rank, Some(1));
    drop(turn);
    assert_eq!(data.store.score_reads.available_permits(), 1, "no abandoned read is left to run");
}

#[cfg(unix)]
#[tokio::test]
async fn a_deleted_database_is_written_anew_with_all_that_it_held() {
    for files in [&["arena.db"][..], &["arena.db-wal", "arena.db-shm", "arena.db"]] {
        let data = Fixture::new(0);
        data.record(victory(1, 50));
        files.iter().for_each(|file| fs::remove_file(data.home.path().join(file)).unwrap());
        assert_eq!(data.record(victory(2, 40)).rank, Some(2));
        assert_eq!(data.errors(), 1);
        assert_eq!(data.restart().await.list(Board::default()).await.len(), 2);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn nothing_is_acknowledged_into_a_database_that_was_replaced() {
    let data = Fixture::new(0);
    fs::write(data.home.path().join("other"), "").unwrap();
    fs::rename(data.home.path().join("other"), data.home.path().join(DATABASE)).unwrap();
    assert!(matches!(next(&data.write(Write::Room(room("A")))), Stored::Failed { .. }));
    assert!(data.store.flush().await.unwrap_err().to_string().contains("was replaced"));
}

#[tokio::test]
async fn a_deleted_folder_of_replays_is_made_again_and_the_lost_recording_is_told() {
    let data = Fixture::new(1 << 20);
    data.append(1, true, false);
    data.store.flush().await.unwrap();
    fs::remove_dir_all(data.home.path().join(REPLAYS)).unwrap();
    let answer = next(&data.append(1, false, false));
    assert!(matches!(answer, Stored::Failed { lost: Lost::Replay(_), .. }));
    assert_eq!(data.record(victory(1, 50)).replay, None);
    data.append(2, true, true);
    assert_eq!(data.record(victory(2, 50)).replay, Some(id(2)));
    assert_eq!((data.replays().await, data.errors()), (vec![2], 2));
}

#[tokio::test]
async fn damage_is_counted_and_its_message_says_to_restore_a_backup() {
    let data = Fixture::new(0);
    data.record(victory(1, 50));
    data.store.flush().await.unwrap();
    let file = data.home.path().join(DATABASE);
    let mut bytes = fs::read(&file).unwrap();
    bytes[4096..].fill(0xFF);
    fs::write(&file, &bytes).unwrap();
    let read = data.store.scores(Board::default(), Page { number: 1, size: 1 }).await;
    assert!(read.err().unwrap().to_string().contains("restore a backup"));
    assert_eq!(data.errors(), 1);

    for damaged in [bytes.clone(), [b"rubbish", &bytes[7..]].concat()] {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join(DATABASE), damaged).unwrap();
        let error = format!("{:#}", Store::open(home.path(), 0, Arc::default()).err().unwrap());
        assert!(error.contains("restore a backup") && !error.contains("writable"), "{error}");
    }
}

#[tokio::test]
async fn a_repeated_result_credits_a_profile_once_and_a_damaged_profile_starts_anew() {
    let data = Fixture::new(0);
    let earns = |number| {
        let gain = arena_sim::FeatGain { key: "dig".into(), amount: 1, goal: 2, adds_up: true };
        let (seat, device) = (Default::default(), "device".into());
        let gains = vec![crate::room::PlayerGains { seat, device, gains: vec![gain] }];
        let result = Box::new(RunResult { gains, ..*victory(number, 50) });
        let answer = next(&data.write(Write::Result(result, room("A"))));
        let Stored::Result { profiles, .. } = answer else { panic!("{answer:?}") };
        profiles.iter().any(|profile| profile.earned == ["dig"])
    };
    assert_eq!([1, 1, 2].map(earns), [false, false, true]);
    data.sql("UPDATE profiles SET profile = '{'").await;
    assert_eq!([3, 4].map(earns), [false, true]);
}
