//! What the operator can ask of all rooms, or do to them.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use arena_protocol::{Presence, Tick};
use futures_util::future::join_all;
use serde::Serialize;
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use super::task::Command;
use super::{Found, Hub, RoomHandle, RoomSummary, Service};
use crate::refusals::Refuse;
use crate::room::{Room, Write};
use crate::words::{mode_word, phase_word};

/// A shutdown waits three and a half of these at most, which fits a container's ten seconds.
const SHUTDOWN_STEP: Duration = Duration::from_secs(2);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

#[derive(Clone, Debug, Serialize)]
pub struct RoomStatus {
    pub code: String,
    pub phase: &'static str,
    pub mode: &'static str,
    pub listed: bool,
    pub tick: Tick,
    pub members: Vec<MemberStatus>,
}

#[derive(Clone, Debug, Serialize)]
pub struct MemberStatus {
    pub name: String,
    pub seat: Option<u8>,
    pub presence: &'static str,
}

impl Hub {
    pub async fn status(&self) -> Vec<RoomStatus> {
        let mut rooms: Vec<_> =
            self.handles().iter().map(|handle| status(&handle.summary.borrow())).collect();
        rooms.sort_by(|a, b| a.code.cmp(&b.code));
        rooms
    }

    /// Returns how many rooms were told.
    pub async fn announce(&self, text: &str) -> usize {
        let text = text.to_owned();
        self.in_every_room(move |room| room.announce(&text)).await
    }

    /// Removes the member of that name or, with none, closes the room and deletes its save. Returns
    /// how many people and bots had to go.
    pub async fn kick(&self, code: &str, name: Option<&str>) -> Result<usize, String> {
        let no_room = || format!("no open room has the code {code:?}");
        let found = self.find(code).await.map_err(|error| format!("{error:#}"))?;
        match (found.ok_or_else(no_room)?, name) {
            (Found::Open(handle), Some(name)) => {
                let whom = name.to_owned();
                let was_there = handle.ask(move |room| room.kick_by_name(&whom)).await;
                let nobody = || format!("nobody in room {code} is named {name:?}");
                was_there.ok_or_else(no_room)?.then_some(1).ok_or_else(nobody)
            }
            (Found::Open(handle), None) => {
                let members = handle.summary.borrow().state.members.len();
                handle.ask(|room| room.close_and_forget(&Refuse::RoomClosed.into())).await;
                handle.commands.closed().await;
                Ok(members)
            }
            (Found::Saved(saved), None) => {
                self.0.store.write(Write::Forget(saved.code), drop);
                self.0.store.flush().await.map(|()| 0).map_err(|error| format!("{error:#}"))
            }
            (Found::Saved(_), Some(_)) => Err(no_room()),
        }
    }

    /// From now on, no room opens and no run starts.
    pub fn drain(&self) {
        self.restrict(Service::Draining);
        let hub = self.clone();
        tokio::spawn(async move { hub.in_every_room(Room::drain).await });
    }

    pub fn is_draining(&self) -> bool {
        self.registry().service != Service::Open
    }

    pub async fn fights_over(&self) {
        until_zero(&self.0.counters.fights).await;
    }

    /// Saves every room and tells its members to come back.
    pub async fn shutdown(&self) {
        self.restrict(Service::Stopping);
        let rooms_closed = async {
            self.in_every_room(|room| room.suspend(&Refuse::Restarting.into())).await;
            until_zero(&self.0.counters.rooms).await;
        };
        if timeout(SHUTDOWN_STEP, rooms_closed).await.is_err() {
            tracing::error!("some rooms did not close in time");
        }
        match timeout(2 * SHUTDOWN_STEP, self.0.store.flush()).await {
            Ok(Ok(())) => {}
            Ok(Err(error)) => tracing::error!("the last saves may be lost: {error:#}"),
            Err(_) => tracing::error!("the last saves may be lost: the disk is too slow"),
        }
        _ = timeout(SHUTDOWN_STEP / 2, until_zero(&self.0.counters.connections)).await;
    }

    #[cfg(test)]
    pub async fn plant_panic(&self, code: &str) {
        let handle = self.registry().rooms[code].clone();
        assert_eq!(handle.ask::<()>(|_| panic!("a planted fault")).await, None);
    }

    fn restrict(&self, service: Service) {
        let mut registry = self.registry();
        registry.service = registry.service.max(service);
    }

    fn handles(&self) -> Vec<RoomHandle> {
        self.registry().rooms.values().cloned().collect()
    }

    /// Returns in how many it was done.
    async fn in_every_room(&self, act: impl Fn(&mut Room) + Clone + Send + 'static) -> usize {
        let handles = self.handles();
        join_all(handles.iter().map(|handle| handle.ask(act.clone())))
            .await
            .iter()
            .flatten()
            .count()
    }
}

impl RoomHandle {
    /// Gives nothing if the room has closed.
    pub(super) async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Room) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, answer) = oneshot::channel();
        let command = Command::Act(Box::new(move |room| _ = sender.send(question(room))));
        self.commands.send(command).await.ok()?;
        answer.await.ok()
    }
}

async fn until_zero(gauge: &AtomicU64) {
    while gauge.load(Relaxed) > 0 {
        sleep(POLL_INTERVAL).await;
    }
}

fn status(RoomSummary { state, tick }: &RoomSummary) -> RoomStatus {
    let members = state.members.iter().map(|member| MemberStatus {
        name: member.name.clone(),
        seat: member.seat.map(|seat| seat.0),
        presence: match member.presence {
            Presence::Connected => "connected",
            Presence::Away => "away",
            Presence::Bot => "bot",
        },
    });
    RoomStatus {
        code: state.code.clone(),
        phase: phase_word(state.phase),
        mode: mode_word(state.options.mode),
        listed: state.options.listed,
        tick: *tick,
        members: members.collect(),
    }
}
