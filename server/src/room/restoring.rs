//! Bringing a saved room back: its members at once, and then the run that was under way.

use std::sync::Arc;

use arena_protocol::{MemberId, Mode, RoomOptions};
use arena_sim::Content;

use super::member::Member;
use super::party::Party;
use super::records::{SavedMember, SavedRoom, SavedRun, Write};
use super::run::Run;
use super::{Now, Outgoing, Room, RoomConfig, keys};
use crate::replay::{RestoreError, Restored};
use crate::words::clock_time;

impl Room {
    /// Brings a room back as its lobby, with every person away. If `saved` has a run, the driver
    /// next calls [`Room::restore_run`].
    pub fn restore(config: Arc<RoomConfig>, saved: SavedRoom, entropy: [u8; 32], now: Now) -> Self {
        let mut room = Self::new(config.clone(), saved.code, saved.listed, entropy, now);
        let catalogue = config.content.catalogue();
        room.options = RoomOptions {
            mode: saved.mode,
            boss: saved.boss.and_then(|key| keys::boss(catalogue, &key)),
            difficulty: saved.difficulty,
            oaths: keys::oaths(catalogue, &saved.oaths),
            seed: saved.seed,
            listed: saved.listed,
            locked: saved.locked,
        };
        room.aspects = saved.aspects;
        for SavedMember { id, name, token, seat, class, race, assist } in saved.members {
            let mut member = Member {
                seat: seat.filter(|seat| room.roster.free_seats().any(|free| free == *seat)),
                class: keys::class(catalogue, &class),
                race: keys::race(catalogue, &race),
                ..Member::new(id, name, token, &config.limits, now.instant)
            };
            member.preferences.assist = assist;
            room.roster.push(member);
        }
        room.has_had_a_run = saved.has_had_a_run || saved.progress.is_some();
        room.roster.last_id = saved.last_member;
        (room.host, room.kicked) = (saved.host, saved.kicked);
        let is_kept = saved.logbook.runs > 0;
        room.party = Party { name: saved.party_name, logbook: saved.logbook, is_kept };
        room.descent.depth_on_disk = saved.progress.as_ref().map(|progress| progress.depth);
        room.descent.set(saved.progress, catalogue);
        room.replace_blocked_names();
        // Nothing may be written before the run is back, or the save would lose it.
        room.has_changed = false;
        room
    }

    /// What the run's replay has to be played again with.
    pub fn content(&self) -> Arc<Content> {
        self.content.content.clone()
    }

    /// `restored` is what [`crate::replay::restore`] made of the run's replay.
    pub fn restore_run(&mut self, saved: SavedRun, restored: Result<Restored, RestoreError>) {
        self.has_changed = true;
        match restored {
            Ok(restored) => {
                let (tick, hash) = (restored.sim.view().tick, restored.sim.hash());
                tracing::info!(run = saved.id, tick, hash = format!("{hash:016x}"), "run restored");
                let paused_by_host = saved.paused_by_host;
                let run = self.run.insert(Run::restored(saved, restored, self.rng.seed()));
                if !run.is_over() {
                    let time = clock_time(tick);
                    self.restart_notice =
                        Some(format!("Your run is back, and goes on from {time}."));
                    (self.pause.by_host, self.pause.after_restart) = (paused_by_host, true);
                } else if run.recorded.is_none() {
                    // The server stopped between the last tick and its result.
                    self.finish();
                } else {
                    self.offer_challenge();
                }
            }
            Err(RestoreError::GivenUp) if saved.mode == Mode::Arena => {}
            Err(error) => {
                tracing::warn!(run = saved.id, %error, "a run could not be restored");
                let progress =
                    self.descent.progress.as_ref().filter(|_| saved.mode == Mode::Descent);
                let instead = progress.map_or(String::new(), |progress| {
                    let is_in_camp = progress.next_boss(&self.content.content).is_none();
                    let place = if is_in_camp { "camp before" } else { "start of" };
                    format!(" The descent goes on from the {place} depth {}.", progress.depth)
                });
                self.restart_notice = Some(match saved.recorded {
                    Some(_) => format!("Your victory stands, but you cannot go deeper: {error}."),
                    None => format!("Your run could not be restored: {error}.{instead}"),
                });
                if !self.config.keeps_replays {
                    self.outgoing.push_back(Outgoing::Store(Write::ForgetReplay(saved.id)));
                }
            }
        }
    }

    /// Tells a returning member, once, what became of their run.
    pub(super) fn explain_restart(&mut self, id: MemberId) {
        let Some(member) = self.roster.get_mut(id) else { return };
        let is_told = std::mem::replace(&mut member.knows_of_restart, true);
        if let Some(notice) = self.restart_notice.clone().filter(|_| !is_told) {
            self.notify(id, &notice);
        }
    }
}
