//! The thread that writes. A write that fails waits in memory and is tried again until it works.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use tracing::{Span, info, warn};

use super::fault::{Fault, with_advice};
use super::folder::Folder;
use super::replays::ReplayGone;
use crate::room::{Lost, SavedRoom, Stored, Write};

const RETRY_INTERVAL: Duration = Duration::from_secs(1);
const AGING_INTERVAL: Duration = Duration::from_secs(600);
/// The most that replay chunks may take while they wait for a full or stalled disk.
const MAX_WAITING_REPLAY_BYTES: usize = 64 << 20;

pub(super) type Job = Box<dyn FnOnce(&mut Writer) + Send>;
pub(super) type Answer = Box<dyn Fn(Stored) + Send>;

/// What has been handed to the store and is not on disk yet.
#[derive(Default)]
pub(super) struct Unwritten {
    /// The latest state of each such room, and its write's number. `None` is a deletion.
    rooms: Mutex<HashMap<String, (u64, Option<SavedRoom>)>>,
    writes: AtomicU64,
    replay_bytes: AtomicUsize,
    /// Writes that have failed and wait for another try.
    pub failed: AtomicUsize,
}

pub(super) struct Writer {
    pub folder: Folder,
    /// Empty unless writes are failing.
    queues: BTreeMap<Target, VecDeque<Pending>>,
    unwritten: Arc<Unwritten>,
    last_error: String,
    is_folder_broken: bool,
}

/// Writes to one target keep their order, and one target's failure holds up no other. Replays come
/// first, so that a retried result finds its replay whole.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Target {
    Replay(String),
    Room(String),
    Profile(String),
}

struct Pending {
    write: Write,
    number: u64,
    answer: Answer,
    span: Span,
    has_failed: bool,
}

impl Unwritten {
    /// Notes a write, and returns the job that carries it out.
    pub fn admit(&self, write: Write, answer: Answer) -> Job {
        let (number, span) = (self.writes.fetch_add(1, Relaxed), Span::current());
        let target = match &write {
            Write::Room(room) | Write::Checkpoint(room) | Write::Result(_, room) => {
                self.rooms().insert(room.code.clone(), (number, Some(SavedRoom::clone(room))));
                Target::Room(room.code.clone())
            }
            Write::Forget(code) => {
                self.rooms().insert(code.clone(), (number, None));
                Target::Room(code.clone())
            }
            Write::Profile(device, _) => Target::Profile(device.clone()),
            Write::ForgetReplay(id) => Target::Replay(id.clone()),
            Write::Replay(chunk) if self.replay_bytes.load(Relaxed) > MAX_WAITING_REPLAY_BYTES => {
                let id = chunk.id.clone();
                return Box::new(move |writer| {
                    let _span = span.enter();
                    writer.abandon_replay(id, &answer, anyhow!("too much waits for the disk"));
                });
            }
            Write::Replay(chunk) => {
                self.replay_bytes.fetch_add(chunk.records.len(), Relaxed);
                Target::Replay(chunk.id.clone())
            }
        };
        let pending = Pending { write, number, answer, span, has_failed: false };
        Box::new(move |writer| writer.submit(target, pending))
    }

    /// `None` if the disk has the room's latest state.
    pub fn room(&self, code: &str) -> Option<Option<SavedRoom>> {
        self.rooms().get(code).map(|(_, room)| room.clone())
    }

    fn release(&self, target: &Target, pending: &Pending) {
        self.failed.fetch_sub(pending.has_failed.into(), Relaxed);
        if let Write::Replay(chunk) = &pending.write {
            self.replay_bytes.fetch_sub(chunk.records.len(), Relaxed);
        } else if let Target::Room(code) = target {
            let mut rooms = self.rooms();
            if rooms.get(code).is_some_and(|(latest, _)| *latest == pending.number) {
                rooms.remove(code);
            }
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, (u64, Option<SavedRoom>)>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Writer {
    pub fn new(folder: Folder, unwritten: Arc<Unwritten>) -> Self {
        let (queues, last_error) = Default::default();
        Self { folder, queues, unwritten, last_error, is_folder_broken: false }
    }

    pub fn run(mut self, jobs: &Receiver<Job>) {
        let (mut retry_at, mut aged_at) = (Instant::now() + RETRY_INTERVAL, Instant::now());
        loop {
            match jobs.recv_timeout(retry_at.saturating_duration_since(Instant::now())) {
                Ok(job) => job(&mut self),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            if retry_at <= Instant::now() {
                self.retry();
                retry_at = Instant::now() + RETRY_INTERVAL;
            }
            if aged_at.elapsed() >= AGING_INTERVAL {
                aged_at = Instant::now();
                if let Err(error) = self.folder.age_saves(AGING_INTERVAL.as_secs() as u32) {
                    self.folder.report("cannot delete expired saves", error);
                }
            }
        }
    }

    /// Succeeds only if every write so far is on disk.
    pub fn flush(&mut self) -> Result<()> {
        self.retry();
        self.folder.recover().map_err(with_advice)?;
        match self.unwritten.failed.load(Relaxed) {
            0 => {}
            1 => bail!("one write did not reach the disk: {}", self.last_error),
            count => bail!("{count} writes did not reach the disk: {}", self.last_error),
        }
        // The writes are safe in the log even if there is no space to move them.
        if let Err(error) = self.folder.database.checkpoint() {
            warn!("keep the database's -wal file with it, as it holds the last writes: {error:#}");
        }
        Ok(())
    }

    fn submit(&mut self, target: Target, mut pending: Pending) {
        let queue = self.queues.entry(target.clone()).or_default();
        // A later state replaces one that still waits, so the queue stays short.
        if let Some(outdated) = queue.pop_back_if(|last| {
            matches!(
                (&last.write, &pending.write),
                (Write::Room(_), Write::Room(_) | Write::Forget(_))
                    | (Write::Profile(..), Write::Profile(..))
            )
        }) {
            // Two rooms can each hold a change to one profile.
            if let (Write::Profile(_, later), Write::Profile(_, earlier)) =
                (&mut pending.write, &outdated.write)
            {
                later.merge(earlier);
            }
            self.unwritten.release(&target, &outdated);
        }
        queue.push_back(pending);
        self.drain(&target);
    }

    fn retry(&mut self) {
        match self.folder.recover() {
            Err(error) if !self.is_folder_broken => {
                self.folder.report("the data folder is unusable", error);
                self.is_folder_broken = true;
            }
            outcome => self.is_folder_broken = outcome.is_err(),
        }
        let targets: Vec<_> = self.queues.keys().cloned().collect();
        targets.iter().for_each(|target| self.drain(target));
        if !targets.is_empty() && self.queues.is_empty() {
            info!("the writes that had failed are on disk now");
        }
    }

    /// Writes a target's queue up to the first failure.
    fn drain(&mut self, target: &Target) {
        let Some(mut queue) = self.queues.remove(target) else { return };
        while let Some(pending) = queue.front() {
            let _span = pending.span.clone().entered();
            let is_whole = |id: &str| !self.queues.contains_key(&Target::Replay(id.to_owned()));
            match (self.folder.write(&pending.write, is_whole), target) {
                (Ok(stored), _) => stored.into_iter().for_each(&pending.answer),
                (Err(error), Target::Replay(id)) if error.is::<ReplayGone>() => {
                    self.abandon_replay(id.clone(), &pending.answer, error);
                }
                (Err(error), _) => {
                    self.hold(&mut queue, error);
                    self.queues.insert(target.clone(), queue);
                    return;
                }
            }
            self.unwritten.release(target, pending);
            queue.pop_front();
        }
    }

    /// Tells of each write's first failure. Players hear about a replay only if it is given up.
    fn hold(&mut self, queue: &mut VecDeque<Pending>, error: anyhow::Error) {
        let cause = Fault::of(&error).for_players();
        self.last_error = format!("{:#}", with_advice(error));
        for pending in queue.iter_mut().filter(|pending| !pending.has_failed) {
            pending.has_failed = true;
            self.unwritten.failed.fetch_add(1, Relaxed);
            let lost = pending.write.at_stake();
            let what = format!("a write failed, and will be tried again ({lost:?})");
            self.folder.report(&what, anyhow!(self.last_error.clone()));
            if !matches!(lost, Lost::Replay(_)) {
                (pending.answer)(Stored::Failed { lost, cause: cause.to_owned() });
            }
        }
    }

    fn abandon_replay(&mut self, id: String, answer: &Answer, error: anyhow::Error) {
        let target = Target::Replay(id.clone());
        for pending in self.queues.remove(&target).unwrap_or_default() {
            self.unwritten.release(&target, &pending);
        }
        self.folder.replays.stop_recording(&id);
        let cause = match error.is::<ReplayGone>() {
            true => "its file on the server was deleted",
            false => "the server's disk is not keeping up",
        };
        self.folder.report("a replay was given up", error);
        answer(Stored::Failed { lost: Lost::Replay(id), cause: cause.to_owned() });
    }
}
