//! The rooms of one server: finding, opening and waking them, and the operator's hold on them all.

mod config;
mod counters;
mod gate;
mod glance;
mod operator;
mod task;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use anyhow::anyhow;
use arena_protocol::{Catalogue, Destination, Refusal, RoomPhase, RoomState};
use tokio::sync::{mpsc, watch};

pub use config::{HubConfig, Limits};
pub use counters::Counters;
pub use gate::{Gate, Pass};
pub(crate) use glance::Glance;
pub use operator::RoomStatus;
use task::Command;

pub use crate::codes::CODE_ALPHABET;
use crate::codes::{Lots, is_same_secret, parse_room_code};
use crate::refusals::Refuse;
use crate::room::{House, Now, Room};
use crate::socket::Visitor;
use crate::store::{SavedRoom, Store};

#[derive(Clone)]
pub struct Hub(Arc<Shared>);

struct Shared {
    config: HubConfig,
    house: Arc<House>,
    gate: Arc<dyn Gate>,
    store: Store,
    counters: Arc<Counters>,
    /// Every room's ticks are counted from it.
    epoch: Instant,
    /// Locked to find, open or close a room, and never by a tick.
    registry: Mutex<Registry>,
}

struct Registry {
    rooms: HashMap<String, Door>,
    /// The codes of rooms that are only on disk, which a new room must not take.
    asleep: HashSet<String>,
    lots: Lots,
    opened: u32,
    service: Service,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Service {
    Open,
    Draining,
    Stopping,
}

/// The way to a room's task.
#[derive(Clone)]
struct Door {
    commands: mpsc::Sender<Command>,
    glance: watch::Receiver<Glance>,
}

impl Hub {
    pub fn open(config: HubConfig, gate: Arc<dyn Gate>) -> anyhow::Result<Self> {
        let counters = Arc::new(Counters::default());
        let (store, asleep) =
            Store::open(&config.data_dir, config.replay_budget_bytes, counters.clone())?;
        let mut entropy = [0; 32];
        getrandom::fill(&mut entropy).map_err(|error| anyhow!("no random numbers: {error}"))?;
        let (rooms, lots) = (HashMap::new(), Lots::new(entropy));
        let registry =
            Mutex::new(Registry { rooms, asleep, lots, opened: 0, service: Service::Open });
        let (house, epoch) = (Arc::new(House::new(&config)), Instant::now());
        Ok(Self(Arc::new(Shared { config, house, gate, store, counters, epoch, registry })))
    }

    pub fn router(&self) -> axum::Router {
        let sockets = axum::routing::get(crate::socket::upgrade).with_state(self.clone());
        crate::api::router(self.clone()).route("/ws", sockets)
    }

    pub fn counters(&self) -> &Counters {
        &self.0.counters
    }

    pub(crate) fn shared_counters(&self) -> Arc<Counters> {
        self.0.counters.clone()
    }

    pub(crate) fn gate(&self) -> &dyn Gate {
        &*self.0.gate
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.0.config.limits
    }

    pub(crate) fn store(&self) -> &Store {
        &self.0.store
    }

    pub(crate) fn catalogue(&self) -> &Catalogue {
        self.0.config.content.catalogue()
    }

    /// The rooms that strangers are invited to, those about to start and the fullest first.
    pub(crate) fn listed(&self) -> Vec<Glance> {
        self.registry().listed()
    }

    /// Looks at a room, awake or saved, without waking it. Returns its code and saved depth.
    pub(crate) async fn peek(
        &self,
        typed: &str,
        pass: &dyn Pass,
    ) -> Result<(String, Option<u16>), Refusal> {
        Ok(match self.look_up(typed, pass).await? {
            Found::Awake(door) => {
                let RoomState { code, saved_depth, .. } = &door.glance.borrow().state;
                (code.clone(), *saved_depth)
            }
            Found::Saved(saved) => (saved.code, saved.progress.map(|progress| progress.depth)),
        })
    }

    /// Hands a socket to the room that it asks for, or turns it away.
    pub(crate) async fn receive(&self, visitor: Visitor) {
        let (refusal, visitor) = match self.find_door(&visitor.hello, &*visitor.pass).await {
            Err(refusal) => (refusal, visitor),
            Ok(door) => match door.commands.reserve().await {
                Ok(permit) => return permit.send(Command::Join(Box::new(visitor))),
                // The room closed meanwhile. The next try finds it saved, or gone.
                Err(_) => (Refuse::Busy.into(), visitor),
            },
        };
        visitor.link.close(Some(refusal), Some(visitor.pass));
    }

    async fn find_door(
        &self,
        hello: &arena_protocol::Hello,
        pass: &dyn Pass,
    ) -> Result<Door, Refusal> {
        self.check_password(hello.password.as_deref(), pass)?;
        match &hello.destination {
            Destination::NewRoom => self.open_room(&mut self.registry(), false, pass),
            Destination::QuickPlay => {
                let mut registry = self.registry();
                let joinable = registry.listed().into_iter().find(|room| room.free_seats() > 0);
                match joinable.and_then(|room| registry.rooms.get(&room.state.code)) {
                    Some(door) => Ok(door.clone()),
                    None => self.open_room(&mut registry, true, pass),
                }
            }
            Destination::Room(typed) => match self.look_up(typed, pass).await? {
                Found::Awake(door) => Ok(door),
                Found::Saved(saved) => self.wake(saved),
            },
        }
    }

    fn check_password(&self, given: Option<&str>, pass: &dyn Pass) -> Result<(), Refusal> {
        let Some(password) = &self.0.config.password else { return Ok(()) };
        let given = given.filter(|given| !given.is_empty()).ok_or(Refuse::NoPassword)?;
        pass.may_guess()?;
        if !is_same_secret(password, given) {
            pass.guessed_wrong();
            return Err(Refuse::WrongPassword.into());
        }
        Ok(())
    }

    async fn look_up(&self, typed: &str, pass: &dyn Pass) -> Result<Found, Refusal> {
        pass.may_guess()?;
        let found = self.find(typed).await.map_err(|error| {
            tracing::error!("cannot load a saved room: {error:#}");
            Refuse::Unreadable
        })?;
        found.ok_or_else(|| {
            pass.guessed_wrong();
            Refuse::NoSuchRoom.into()
        })
    }

    async fn find(&self, typed: &str) -> anyhow::Result<Option<Found>> {
        let Some(code) = parse_room_code(typed) else { return Ok(None) };
        let door = self.registry().rooms.get(&code).cloned();
        match door {
            Some(door) => Ok(Some(Found::Awake(door))),
            None => Ok(self.0.store.load_room(code).await?.map(Found::Saved)),
        }
    }

    fn open_room(
        &self,
        registry: &mut Registry,
        listed: bool,
        pass: &dyn Pass,
    ) -> Result<Door, Refusal> {
        self.check_space(registry)?;
        pass.may_open_room()?;
        let code = loop {
            let code = registry.lots.room_code(self.0.config.shard);
            if !registry.rooms.contains_key(&code) && !registry.asleep.contains(&code) {
                break code;
            }
        };
        let entropy = registry.lots.entropy();
        let room = Room::new(self.0.house.clone(), code, listed, entropy, Now::read());
        Ok(self.launch(registry, room))
    }

    fn wake(&self, saved: SavedRoom) -> Result<Door, Refusal> {
        let mut registry = self.registry();
        // A friend may have woken it while it was being read.
        if let Some(door) = registry.rooms.get(&saved.code) {
            return Ok(door.clone());
        }
        self.check_space(&registry)?;
        let room = Room::restore(self.0.house.clone(), saved, registry.lots.entropy(), Now::read());
        Ok(self.launch(&mut registry, room))
    }

    fn check_space(&self, registry: &Registry) -> Result<(), Refuse> {
        match registry.service {
            Service::Stopping => Err(Refuse::Restarting),
            Service::Draining => Err(Refuse::Draining),
            _ if registry.rooms.len() >= self.0.config.max_rooms => Err(Refuse::ServerFull),
            Service::Open => Ok(()),
        }
    }

    fn launch(&self, registry: &mut Registry, room: Room) -> Door {
        registry.opened = registry.opened.wrapping_add(1);
        let code = room.state().code;
        let door = task::spawn(self.clone(), room, registry.opened);
        registry.asleep.remove(&code);
        registry.rooms.insert(code, door.clone());
        door
    }

    fn registry(&self) -> MutexGuard<'_, Registry> {
        self.0.registry.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

enum Found {
    Awake(Door),
    Saved(SavedRoom),
}

impl Registry {
    fn close(&mut self, code: String, is_saved: bool) {
        self.rooms.remove(&code);
        self.asleep.extend(is_saved.then_some(code));
    }

    fn listed(&self) -> Vec<Glance> {
        let glances = self.rooms.values().map(|door| door.glance.borrow());
        let open =
            glances.filter(|room| self.service == Service::Open && room.welcomes_strangers());
        let mut listed: Vec<_> = open.map(|room| room.clone()).collect();
        listed.sort_by_cached_key(|room| {
            let is_busy = matches!(room.state.phase, RoomPhase::Playing | RoomPhase::Paused);
            (is_busy, room.free_seats(), room.state.code.clone())
        });
        listed
    }
}
