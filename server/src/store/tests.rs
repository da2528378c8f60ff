//! The folder's work, without its thread.

use arena_protocol::{Difficulty, Entry, Mode, Outcome, Report, SeedChoice};
use tempfile::TempDir;

use super::*;
use crate::codes::TokenRng;
use crate::room::{ReplayChunk, RunResult};

fn open(replay_budget: u64) -> (Folder, TempDir) {
    let home = tempfile::tempdir().unwrap();
    (Folder::open(home.path(), replay_budget).unwrap(), home)
}

fn id(number: u8) -> String {
    TokenRng::new([number; 32]).replay_id('A')
}

fn room() -> Box<SavedRoom> {
    Box::new(SavedRoom {
        code: "A234567".into(),
        mode: Mode::Arena,
        boss: None,
        difficulty: Difficulty::Easy,
        oaths: Vec::new(),
        seed: SeedChoice::Fixed(u64::MAX),
        listed: false,
        locked: false,
        host: None,
        last_member: Default::default(),
        members: Vec::new(),
        progress: None,
        run: None,
    })
}

fn victory(number: u8, score: u32) -> Box<RunResult> {
    let report = Report {
        outcome: Outcome::Victory,
        seed: u64::MAX,
        mode: Mode::Arena,
        difficulty: Difficulty::Easy,
        oaths: Vec::new(),
        boss: Default::default(),
        boss_health: 0,
        depth: 1,
        ticks: 100,
        score,
        can_descend: false,
        heroes: Vec::new(),
        falls: Vec::new(),
    };
    let (boss, oaths, heroes, marks) = Default::default();
    Box::new(RunResult {
        id: id(number),
        finished_at: 0,
        report,
        boss,
        oaths,
        heroes,
        marks,
        is_ranked: true,
    })
}

fn rank(folder: &mut Folder, result: Box<RunResult>) -> u32 {
    match folder.write(Write::Result(result, room())).unwrap() {
        Some(Stored::Result { recorded, .. }) => recorded.rank.unwrap(),
        other => panic!("{other:?}"),
    }
}

/// Adds a little over 1,000 bytes, since noise does not compress.
fn append(folder: &mut Folder, number: u8, is_first: bool, is_last: bool) {
    let mut lots = TokenRng::new([number; 32]);
    let records = (0..32).flat_map(|_| lots.entropy()).collect();
    folder
        .write(Write::Replay(ReplayChunk {
            id: id(number),
            records,
            is_first,
            is_last,
            resume_at: None,
        }))
        .unwrap();
}

fn page(folder: &Folder, number: u32, size: u32) -> serde_json::Value {
    let listing = folder.scores(&Board::default(), Page { number, size }).unwrap();
    serde_json::to_value(listing.scores).unwrap()
}

#[test]
fn results_are_ranked_on_their_own_board_and_paged() {
    let (mut folder, _home) = open(0);
    let ranks =
        [(1, 50), (2, 70), (3, 60), (4, 60)].map(|(n, score)| rank(&mut folder, victory(n, score)));
    assert_eq!(ranks, [1, 1, 2, 3]);

    let [mut defeat, mut other_boss, mut daily] = [victory(5, 999), victory(6, 1), victory(7, 1)];
    defeat.report.outcome = Outcome::Defeat;
    other_boss.boss = Entry { key: "other".into(), ..Entry::default() };
    daily.marks.daily = Some(0);
    assert_eq!([defeat, other_boss, daily].map(|result| rank(&mut folder, result)), [5, 1, 1]);

    let second = page(&folder, 2, 3);
    assert_eq!([&second[0]["rank"], &second[0]["score"]], [4, 50]);
    assert_eq!([&second[2]["daily"], &second[2]["seed"]], ["1970-01-01", &u64::MAX.to_string()]);
    assert_eq!(page(&folder, u32::MAX, 100), serde_json::json!([]));
}

#[test]
fn a_party_that_falls_after_its_victory_keeps_the_victory() {
    let (mut folder, _home) = open(0);
    rank(&mut folder, victory(1, 50));
    let mut deeper = victory(1, 40);
    (deeper.report.outcome, deeper.report.depth) = (Outcome::Defeat, 5);
    rank(&mut folder, deeper);
    let scores = page(&folder, 1, 10);
    let [only] = scores.as_array().unwrap().as_slice() else { panic!("{scores}") };
    assert_eq!(only["outcome"], "victory");
    assert_eq!([&only["score"], &only["depth"]], [50, 5]);
}

#[test]
fn ordinary_replays_make_way_before_famous_ones_and_those_being_written() {
    let (mut folder, home) = open(4000);
    let shelf = home.path().join(folder::REPLAYS);
    std::fs::write(shelf.join("notes.txt"), [0; 9000]).unwrap();
    let kept =
        || (1..=6).filter(|&n| shelf::replay_path(&shelf, &id(n)).exists()).collect::<Vec<_>>();
    append(&mut folder, 1, true, false);
    append(&mut folder, 2, true, true);
    rank(&mut folder, victory(2, 50));
    append(&mut folder, 3, true, true);
    append(&mut folder, 4, true, false);
    assert_eq!(kept(), [1, 2, 4]);

    append(&mut folder, 4, false, false);
    assert_eq!(kept(), [1, 4]);
    assert!(page(&folder, 1, 1)[0]["replay"].is_null());
    assert!(shelf.join("notes.txt").exists());
}

#[test]
fn a_full_database_loses_the_whole_write_says_why_and_recovers() {
    let (mut folder, _home) = open(0);
    let mut large = victory(1, 50);
    large.oaths = vec!["x".repeat(100_000)];
    folder.database.pragma_update(None, "max_page_count", 1).unwrap();
    let error = folder.write(Write::Result(large, room())).unwrap_err();
    let stored = failure(&Counters::default(), Lost::Result, &error);
    assert!(matches!(stored, Stored::Failed { cause, .. } if cause.ends_with("disk is full")));
    assert_eq!(saves::load(&folder.database, &room().code).unwrap(), None);

    folder.database.pragma_update(None, "max_page_count", 1000).unwrap();
    assert_eq!(rank(&mut folder, victory(2, 1)), 1);
    assert_eq!(saves::load(&folder.database, &room().code).unwrap(), Some(*room()));
}
