//! A store in memory, which a test can fill up.

use std::collections::BTreeMap;

use arena_protocol::Recorded;
use arena_server::room::{CreditedProfile, RunResult, SavedProfile, SavedRoom, Stored, Write};

/// What the room has asked to have stored.
#[derive(Default)]
pub struct Disk {
    pub room: Option<SavedRoom>,
    pub replays: BTreeMap<String, Vec<u8>>,
    pub results: Vec<RunResult>,
    pub profiles: BTreeMap<String, SavedProfile>,
    pub is_full: bool,
    /// The writes that failed, which the real store keeps and tries again.
    waiting: Vec<Write>,
    has_lost_the_latest_replay: bool,
}

impl Disk {
    pub(crate) fn write(&mut self, write: Write) -> Option<Stored> {
        if let Write::Replay(chunk) = &write {
            self.has_lost_the_latest_replay &= !chunk.is_first;
            self.has_lost_the_latest_replay |= self.is_full;
        } else if !self.is_full && !self.waiting.is_empty() {
            // A room's writes keep their order.
            self.waiting.push(write);
            return None;
        }
        if self.is_full {
            let lost = write.at_stake();
            self.waiting.extend((!matches!(write, Write::Replay(_))).then_some(write));
            return Some(Stored::Failed { lost, cause: "the server's disk is full".into() });
        }
        match write {
            Write::Room(room) => {
                self.room = Some(*room);
                return Some(Stored::Room);
            }
            Write::Forget(_) => self.room = None,
            Write::Checkpoint(room) => {
                return self.room.insert(*room).progress.clone().map(Stored::Checkpoint);
            }
            Write::Replay(chunk) => {
                let bytes = chunk.packed().expect("compressing into memory");
                let file = self.replays.entry(chunk.id).or_default();
                file.truncate(chunk.resume_at.map_or(usize::MAX, |length| length as usize));
                file.extend(bytes);
            }
            Write::ForgetReplay(id) => _ = self.replays.remove(&id),
            Write::Result(result, room) => {
                let (run, rank) = (result.id.clone(), result.is_ranked.then_some(1));
                self.room = Some(*room);
                let names = Some(result.heroes.iter().map(|hero| hero.name.clone()).collect());
                let profiles = result.gains.iter().map(|player| {
                    let (seat, device) = (player.seat, player.device.clone());
                    let stored = self.profiles.entry(device.clone()).or_default();
                    let earned = stored.credit(&player.gains);
                    CreditedProfile { seat, device, profile: stored.clone(), earned }
                });
                let profiles = profiles.collect();
                self.results.push(*result);
                let recorded = Recorded { replay: Some(run.clone()), rank };
                return Some(Stored::Result { run, recorded, names, profiles });
            }
            Write::Profile(device, profile) => {
                self.profiles.entry(device).or_default().merge(&profile);
                return Some(Stored::Profile);
            }
        }
        None
    }

    /// Whether a restart might not find the room and its run as they are.
    pub fn has_failed(&self) -> bool {
        self.is_full || !self.waiting.is_empty() || self.has_lost_the_latest_replay
    }

    /// Makes the writes that have been waiting for space, and returns their answers.
    pub(crate) fn retry(&mut self) -> Vec<Stored> {
        let waiting = if self.is_full { Vec::new() } else { std::mem::take(&mut self.waiting) };
        waiting.into_iter().filter_map(|write| self.write(write)).collect()
    }

    /// What waited in the server's memory is lost with it.
    pub(crate) fn lose_waiting_writes(&mut self) {
        self.waiting.clear();
    }
}
