//! What the operator can ask of all rooms, or do to them.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Context;
use arena_protocol::{MemberId, Presence, Refusal, Tick};
use futures_util::future::join_all;
use serde::Serialize;
use tokio::time::{sleep, timeout};

use super::joining::Found;
use super::registry::{RoomHandle, Service};
use super::{Hub, HubConfig};
use crate::refusals::Refuse;
use crate::room::{Room, RoomSummary, RunStatus, SavedRoom, Write};
use crate::socket::Ban;
use crate::words::{mode_word, phase_word};

/// A shutdown waits three and a half of these at most, which fits a container's ten seconds.
const SHUTDOWN_STEP: Duration = Duration::from_secs(2);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

#[derive(Clone, Debug, Serialize)]
pub struct RoomStatus {
    pub code: String,
    pub party: Option<String>,
    pub phase: &'static str,
    pub mode: &'static str,
    pub listed: bool,
    pub tick: Tick,
    pub members: Vec<MemberStatus>,
}

#[derive(Clone, Debug, Serialize)]
pub struct MemberStatus {
    pub id: u32,
    /// A bot has none, nor has somebody who has not connected since the server started.
    pub address: Option<IpAddr>,
    pub name: String,
    pub seat: Option<u8>,
    pub presence: &'static str,
}

/// Whom a kick removes.
#[derive(Clone, Copy, Debug)]
pub enum Who<'a> {
    /// Closes the room and deletes its save.
    Everybody,
    Name(&'a str),
    Id(u32),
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
        self.in_every_room(move |room| room.announce(&text)).await.len()
    }

    /// Returns how many people and bots had to go.
    pub async fn kick(&self, code: &str, who: Who<'_>) -> Result<usize, String> {
        let found = self.find(code).await.map_err(|error| format!("{error:#}"))?;
        let (was_there, nobody) = match (found.ok_or_else(|| no_room(code))?, who) {
            (Found::Open(handle), Who::Name(name)) => {
                let typed = name.to_owned();
                let kick = move |room: &mut Room| {
                    room.member_named(&typed).is_some_and(|id| room.kick(id, true))
                };
                (handle.ask(kick).await, format!("is named {name:?}"))
            }
            (Found::Open(handle), Who::Id(id)) => (
                handle.ask(move |room| room.kick(MemberId(id), true)).await,
                format!("has the id {id}"),
            ),
            (Found::Open(handle), Who::Everybody) => {
                let members = handle.summary.borrow().state.members.len();
                handle.ask(Room::close_and_forget).await;
                handle.commands.closed().await;
                return Ok(members);
            }
            (Found::Saved(saved), Who::Everybody) => {
                self.store().write(Write::Forget(saved.code), drop);
                return self
                    .store()
                    .flush()
                    .await
                    .map(|()| 0)
                    .map_err(|error| format!("{error:#}"));
            }
            (Found::Saved(_), _) => return Err(no_room(code)),
        };
        let was_there = was_there.ok_or_else(|| no_room(code))?;
        was_there.then_some(1).ok_or_else(|| format!("nobody in room {code} {nobody}"))
    }

    /// Gives a party, whose room is open or saved, another name or none.
    pub async fn rename_party(&self, code: &str, party_name: Option<String>) -> Result<(), String> {
        let failed = |error| format!("{error:#}");
        let missing = || format!("no room has the code {code:?}");
        match self.find(code).await.map_err(failed)?.ok_or_else(missing)? {
            Found::Open(room) => {
                room.ask(|room| room.set_party_name(party_name)).await.ok_or_else(missing)
            }
            Found::Saved(saved) => {
                self.store().write(Write::Room(Box::new(SavedRoom { party_name, ..*saved })), drop);
                self.store().flush().await.map_err(failed)
            }
        }
    }

    /// Carries corrections of the hall of fame into the open rooms' logbooks. A saved room looks for
    /// them when it wakes.
    pub(crate) async fn correct_logbooks(&self, ids: Vec<String>) {
        let statuses = Arc::new(self.statuses_of(ids).await);
        if !statuses.is_empty() {
            self.in_every_room(move |room| room.correct_logbook(&statuses)).await;
        }
    }

    /// If they cannot be read, a logbook stays as it is.
    pub(super) async fn statuses_of(&self, ids: Vec<String>) -> Vec<RunStatus> {
        self.store().run_statuses(ids).await.unwrap_or_else(|error| {
            tracing::error!("cannot compare a logbook with the hall of fame: {error:#}");
            Vec::new()
        })
    }

    /// Where a member, here or away, last connected from.
    pub async fn member_address(&self, code: &str, id: u32) -> Result<IpAddr, String> {
        let Ok(Some(Found::Open(handle))) = self.find(code).await else {
            return Err(no_room(code));
        };
        let address = handle.summary.borrow().address_of(MemberId(id));
        address
            .ok_or_else(|| format!("no person in room {code} has the id {id} and a known address"))
    }

    /// Replaces the bans, and removes everybody under one from their room. Returns how many.
    pub(crate) async fn set_bans(&self, bans: Vec<Ban>) -> usize {
        self.limiter().set_bans(bans);
        let limiter = self.limiter().clone();
        let remove = move |room: &mut Room| room.remove_banned(|address| limiter.ban_on(address));
        self.in_every_room(remove).await.into_iter().sum()
    }

    /// Sockets that are open keep their limits, and runs under way their content and rules.
    pub async fn reconfigure(&self, config: HubConfig) {
        self.limiter().set_limits(&config.limits);
        let room_config = Arc::new(config.for_rooms());
        *self.configs() = (Arc::new(config), room_config);
        self.sync_rooms().await;
    }

    /// From now on, no room opens and no run starts. Players are told.
    pub fn drain(&self) {
        self.change_service(Service::Open, Service::Draining);
    }

    pub fn cancel_drain(&self) {
        self.change_service(Service::Draining, Service::Open);
    }

    pub fn is_draining(&self) -> bool {
        self.registry().service != Service::Open
    }

    pub async fn fights_over(&self) {
        until_zero(&self.0.counters.fights).await;
    }

    /// Saves every room with its run, and then tells its members whether that worked.
    pub async fn shutdown(&self) -> anyhow::Result<()> {
        self.registry().service = Service::Stopping;
        let suspended = async {
            self.in_every_room(Room::suspend).await;
            // A room hands over its writes after it has answered, and before it answers again.
            self.in_every_room(|_| ()).await;
        };
        let suspended =
            timeout(SHUTDOWN_STEP, suspended).await.context("some rooms did not stop in time");
        let flushed = timeout(2 * SHUTDOWN_STEP, self.store().flush()).await;
        let saved = flushed.context("the disk is too slow").flatten().and(suspended);
        let why = if saved.is_ok() { Refuse::RestartingSaved } else { Refuse::RestartingUnsaved };
        let refusal = Refusal::from(why);
        let closed = async {
            self.in_every_room(move |room| room.close(&refusal)).await;
            until_zero(&self.counters().connections).await;
        };
        _ = timeout(SHUTDOWN_STEP / 2, closed).await;
        saved.context("the last saves are lost")
    }

    #[cfg(test)]
    pub async fn plant_panic(&self, code: &str) {
        let handle = self.registry().rooms[code].clone();
        assert_eq!(handle.ask::<()>(|_| panic!("a planted fault")).await, None);
    }

    /// Brings a room in line with the hub. It runs on the room's task and reads the hub only then,
    /// so that of two quick changes the later always wins.
    pub(super) fn sync(&self, room: &mut Room) {
        room.reconfigure(self.room_config());
        room.set_draining(self.is_draining());
    }

    async fn sync_rooms(&self) {
        let hub = self.clone();
        self.in_every_room(move |room| hub.sync(room)).await;
    }

    fn change_service(&self, from: Service, to: Service) {
        let mut registry = self.registry();
        if registry.service == from {
            registry.service = to;
            let hub = self.clone();
            tokio::spawn(async move { hub.sync_rooms().await });
        }
    }

    fn handles(&self) -> Vec<RoomHandle> {
        self.registry().rooms.values().cloned().collect()
    }

    /// Leaves out rooms whose run is being restored: they look at the hub when that is done.
    async fn in_every_room<T: Send + 'static>(
        &self,
        act: impl Fn(&mut Room) -> T + Clone + Send + 'static,
    ) -> Vec<T> {
        let handles = self.handles();
        let ready = handles.iter().filter(|handle| !handle.summary.borrow().is_restoring);
        let answers: Vec<_> = ready.map(|handle| handle.ask(act.clone())).collect();
        join_all(answers).await.into_iter().flatten().collect()
    }
}

async fn until_zero(gauge: &AtomicU64) {
    while gauge.load(Relaxed) > 0 {
        sleep(POLL_INTERVAL).await;
    }
}

fn no_room(code: &str) -> String {
    format!("no open room has the code {code:?}")
}

fn status(summary: &RoomSummary) -> RoomStatus {
    let RoomSummary { state, tick, .. } = summary;
    let members = state.members.iter().map(|member| MemberStatus {
        id: member.id.0,
        address: summary.address_of(member.id),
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
        party: summary.party_name.clone(),
        phase: phase_word(state.phase),
        mode: mode_word(state.options.mode),
        listed: state.options.listed,
        tick: *tick,
        members: members.collect(),
    }
}
