//! The store through its interface, on a real folder.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use arena_protocol::{Difficulty, Entry, Mode, Outcome, Recorded, Report, SeedChoice};
use rand_chacha::rand_core::{RngCore, SeedableRng};
use tempfile::TempDir;

use super::*;
use crate::codes::TokenRng;
use crate::room::{HeroResult, Lost, Progress, ReplayChunk, RunResult, SavedRun};

struct Fixture {
    store: Store,
    home: TempDir,
}

impl Fixture {
    fn new(replay_bytes: u64) -> Self {
        let home = tempfile::tempdir().unwrap();
        Self { store: Store::open(home.path(), replay_bytes, Arc::default()).unwrap().0, home }
    }

    /// Checks that all is on disk, and opens the folder as the next start would.
    async fn restart(self) -> Self {
        self.store.flush().await.unwrap();
        let Self { store, home } = self;
        drop(store);
        Self { store: Store::open(home.path(), 0, Arc::default()).unwrap().0, home }
    }

    fn write(&self, write: Write) -> Receiver<Stored> {
        let (sender, answers) = mpsc::channel();
        self.store.write(write, move |stored| _ = sender.send(stored));
        answers
    }

    fn record(&self, result: Box<RunResult>) -> Recorded {
        match next(&self.write(Write::Result(result, room("A")))) {
            Stored::Result { recorded, .. } => recorded,
            other => panic!("{other:?}"),
        }
    }

    /// Adds a little over 1,000 bytes, since noise does not compress.
    fn append(&self, number: u8, is_first: bool, is_last: bool) -> Receiver<Stored> {
        self.write(Write::Replay(chunk(number, is_first, is_last)))
    }

    async fn replays(&self) -> Vec<u8> {
        self.store.flush().await.unwrap();
        let folder = self.home.path().join(REPLAYS);
        (0..50).filter(|&number| replays::existing_path(&folder, &id(number)).is_some()).collect()
    }

    async fn list(&self, board: Board) -> Vec<Score> {
        self.store.scores(board, Page { number: 1, size: 100 }).await.unwrap().scores
    }

    async fn sql(&self, statements: &str) {
        let statements = statements.to_owned();
        let run =
            move |writer: &mut Writer| writer.folder.database.connection.execute_batch(&statements);
        self.store.ask(run).await.unwrap().unwrap();
    }

    async fn has_room(&self, code: &str) -> bool {
        self.store.flush().await.unwrap();
        self.store.load_room(code.into()).await.unwrap().is_some()
    }

    fn errors(&self) -> u64 {
        self.store.counters.storage_errors.load(Relaxed)
    }
}

fn next(answers: &Receiver<Stored>) -> Stored {
    answers.recv_timeout(Duration::from_secs(90)).unwrap()
}

fn id(number: u8) -> String {
    TokenRng::new([number; 32]).replay_id('A')
}

fn chunk(number: u8, is_first: bool, is_last: bool) -> ReplayChunk {
    let mut rng = TokenRng::new([number; 32]);
    let records = (0..32).flat_map(|_| rng.entropy()).collect();
    ReplayChunk { id: id(number), records, is_first, is_last, resume_at: None }
}

fn room(code: &str) -> Box<SavedRoom> {
    let stored = serde_json::json!({
        "code": code, "mode": Mode::Arena, "difficulty": Difficulty::Easy, "oaths": [],
        "seed": SeedChoice::Fixed(u64::MAX), "listed": false, "locked": false, "lastMember": 0,
        "members": [],
    });
    serde_json::from_value(stored).unwrap()
}

fn descent(code: &str, depth: u16) -> Box<SavedRoom> {
    let (seats, flags, checkpoint) = Default::default();
    let progress = Some(Arc::new(Progress { depth, seats, flags, checkpoint, shares: Vec::new() }));
    Box::new(SavedRoom { progress, ..*room(code) })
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
    let (class, race, boss, oaths, aspects, flags, gains) = Default::default();
    let heroes = vec![HeroResult { name: "Al".into(), class, race, level: 1, bot: false }];
    let (id, finished_at) = (id(number), number.into());
    Box::new(RunResult {
        id,
        finished_at,
        report,
        boss,
        oaths,
        aspects,
        heroes,
        flags,
        is_ranked: true,
        gains,
    })
}

mod boards;
mod failures;
mod retention;
mod sharing;
#[cfg(unix)]
mod simulation;
