//! The open rooms by code, and the way to each one's task.

use std::collections::{HashMap, HashSet};

use tokio::sync::{mpsc, oneshot, watch};

use crate::codes::TokenRng;
use crate::refusals::Refuse;
use crate::room::{Room, RoomSummary, SavedProfile};
use crate::socket::Joiner;

pub(super) struct Registry {
    pub rooms: HashMap<String, RoomHandle>,
    /// The codes of rooms that are only on disk, which a new room must not take.
    pub saved_codes: HashSet<String>,
    /// Rooms that panicked. Their runs are not restored, or they would only panic again.
    pub crashed: HashSet<String>,
    pub rng: TokenRng,
    pub opened: u32,
    pub service: Service,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Service {
    Open,
    Draining,
    Stopping,
}

#[derive(Clone)]
pub(super) struct RoomHandle {
    pub commands: mpsc::Sender<Command>,
    pub summary: watch::Receiver<RoomSummary>,
}

pub(super) enum Command {
    Join(Box<Admitted>),
    Act(Box<dyn FnOnce(&mut Room) + Send>),
}

/// A socket that the hub has let through to a room.
pub(super) struct Admitted {
    pub joiner: Joiner,
    pub public_url: Option<String>,
    pub lacks_password: bool,
    pub profile: SavedProfile,
}

impl Registry {
    pub fn new(saved_codes: HashSet<String>, rng: TokenRng) -> Self {
        let (rooms, crashed) = Default::default();
        Self { rooms, saved_codes, crashed, rng, opened: 0, service: Service::Open }
    }

    pub fn close(&mut self, code: String, is_saved: bool) {
        self.rooms.remove(&code);
        self.saved_codes.extend(is_saved.then_some(code));
    }

    pub fn unused_code(&mut self, shard: char) -> String {
        loop {
            let code = self.rng.room_code(shard);
            if !self.rooms.contains_key(&code) && !self.saved_codes.contains(&code) {
                return code;
            }
        }
    }

    pub fn check_open(&self) -> Result<(), Refuse> {
        match self.service {
            Service::Stopping => Err(Refuse::Restarting),
            Service::Draining => Err(Refuse::Draining),
            Service::Open => Ok(()),
        }
    }

    /// The room that a full server can best do without: a lobby before a run, the longest empty first.
    pub fn emptiest(&self) -> Option<RoomHandle> {
        let ranked = self.rooms.values().filter_map(|handle| {
            let summary = handle.summary.borrow();
            Some(((summary.has_run(), summary.empty_since?), handle))
        });
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, handle)| handle.clone())
    }

    pub fn listed(&self) -> Vec<RoomSummary> {
        let summaries = self.rooms.values().map(|handle| handle.summary.borrow());
        let open = summaries
            .filter(|room| self.service == Service::Open && room.is_joinable_by_strangers());
        let mut listed: Vec<_> = open.map(|room| room.clone()).collect();
        listed.sort_by_cached_key(|room| {
            (room.has_run(), room.free_seats(), room.state.code.clone())
        });
        listed
    }
}

impl RoomHandle {
    /// Gives nothing if the room has closed.
    pub async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Room) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, answer) = oneshot::channel();
        let command = Command::Act(Box::new(move |room| _ = sender.send(question(room))));
        self.commands.send(command).await.ok()?;
        answer.await.ok()
    }
}

impl Admitted {
    pub fn refuse(self, why: Refuse) {
        self.joiner.socket.close(Some(why.into()), Some(self.joiner.permit));
    }
}
