//! A seeded simulation of writes under a disk that fills up, files that are deleted, and crashes.

use std::collections::BTreeMap;
use std::fs;

use rand_chacha::ChaCha8Rng;

use super::*;

const STEPS: u8 = 60;
const ROOMS: [&str; 3] = ["A", "B", "C"];
const DELETIONS: [&[&str]; 5] = [
    &["arena.db"],
    &["arena.db-wal"],
    &["arena.db-shm"],
    &["arena.db-wal", "arena.db-shm"],
    &["arena.db", "arena.db-wal", "arena.db-shm"],
];

/// What the store has said is on disk.
#[derive(Default)]
struct Acknowledged {
    results: Vec<String>,
    depths: BTreeMap<&'static str, u16>,
    failures: usize,
}

struct Simulation {
    data: Fixture,
    answers: Vec<(&'static str, Receiver<Stored>)>,
    acknowledged: Acknowledged,
    results_written: usize,
}

impl Simulation {
    async fn step(&mut self, rng: &mut ChaCha8Rng, step: u8) {
        let mut below = |bound: usize| rng.next_u32() as usize % bound;
        let code = ROOMS[below(ROOMS.len())];
        // Depths only rise, so that a lost write shows as one that is too low.
        let room = descent(code, step.into());
        match below(10) {
            0 => self.data.sql("PRAGMA max_page_count = 1").await,
            1 => self.data.sql("PRAGMA max_page_count = 100000").await,
            2 => self.check_a_crash().await,
            3 => {
                let (folder, files) = (self.data.home.path().to_owned(), DELETIONS[below(5)]);
                let delete = move |_: &mut Writer| {
                    files.iter().for_each(|file| fs::remove_file(folder.join(file)).unwrap());
                };
                self.data.store.ask(delete).await.unwrap();
                self.write(code, Write::Checkpoint(room));
            }
            4..=6 => self.write(code, Write::Checkpoint(room)),
            _ => {
                let mut result = victory(step, step.into());
                // More than a page, so that it needs new space.
                result.oaths = vec!["x".repeat(10_000)];
                self.results_written += 1;
                self.write(code, Write::Result(result, room));
            }
        }
    }

    fn write(&mut self, code: &'static str, write: Write) {
        self.answers.push((code, self.data.write(write)));
    }

    fn take_answers(&mut self) {
        let Acknowledged { results, depths, failures } = &mut self.acknowledged;
        for (code, answers) in &self.answers {
            answers.try_iter().for_each(|answer| match answer {
                Stored::Result { run, .. } => results.push(run),
                Stored::Checkpoint(progress) => _ = depths.insert(code, progress.depth),
                Stored::Failed { .. } => *failures += 1,
                Stored::Room | Stored::Profile => {}
            });
        }
    }

    /// Opens a copy of the files as they are, which is what a kill would leave.
    async fn check_a_crash(&mut self) {
        self.data.store.ask(|_| ()).await.unwrap();
        self.take_answers();
        let home = tempfile::tempdir().unwrap();
        let (from, to) = (self.data.home.path().to_owned(), home.path().to_owned());
        let copy = move |_: &mut Writer| {
            for file in ["arena.db", "arena.db-wal"] {
                _ = fs::copy(from.join(file), to.join(file));
            }
        };
        self.data.store.ask(copy).await.unwrap();
        let copy = Fixture { store: Store::open(home.path(), 0, Arc::default()).unwrap().0, home };
        let listed = copy.list(Board::default()).await;
        for id in &self.acknowledged.results {
            assert!(listed.iter().any(|score| score.row.id == *id), "result {id} is lost");
        }
        for (code, &depth) in &self.acknowledged.depths {
            let saved = copy.store.load_room(code.to_string()).await.unwrap();
            let saved = saved.and_then(|room| Some(room.progress?.depth));
            assert!(saved >= Some(depth), "{code} was saved at depth {depth}, not {saved:?}");
        }
    }
}

#[tokio::test]
async fn what_is_acknowledged_survives_any_crash_and_the_rest_arrives_once_each() {
    let mut failures = 0;
    for seed in 0..6 {
        println!("seed {seed}");
        let (answers, acknowledged, results_written) = Default::default();
        let mut run = Simulation { data: Fixture::new(0), answers, acknowledged, results_written };
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for step in 1..=STEPS {
            run.step(&mut rng, step).await;
        }
        run.data.sql("PRAGMA max_page_count = 100000").await;
        run.data.store.flush().await.unwrap();
        run.check_a_crash().await;
        assert_eq!(run.acknowledged.results.len(), run.results_written);
        assert_eq!(run.data.list(Board::default()).await.len(), run.results_written);
        failures += run.acknowledged.failures;
    }
    assert!(failures > 0, "the disk was never full");
}
