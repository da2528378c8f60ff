//! The rooms of one server: finding, opening and waking them, and the operator's hold on them all.

mod config;
mod operator;
mod summary;
mod task;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use anyhow::anyhow;
use arena_protocol::{Catalogue, Destination, Refusal, RoomPhase, RoomState};
use tokio::sync::{mpsc, watch};

pub use config::HubConfig;
pub(crate) use summary::RoomSummary;
use task::Command;

use crate::codes::{TokenRng, is_same_secret, parse_room_code};
use crate::counters::Counters;
use crate::refusals::Refuse;
use crate::room::{Now, Room, RoomConfig, SavedRoom};
use crate::settings::Limits;
use crate::socket::{AddressLimiter, Joiner, Permit, address_bucket};
use crate::store::Store;

#[derive(Clone)]
pub struct Hub(Arc<Shared>);

struct Shared {
    config: HubConfig,
    room_config: Arc<RoomConfig>,
    limiter: AddressLimiter,
    store: Store,
    counters: Arc<Counters>,
    /// Every room's ticks are counted from it.
    epoch: Instant,
    /// Locked to find, open or close a room, and never by a tick.
    registry: Mutex<Registry>,
}

struct Registry {
    rooms: HashMap<String, RoomHandle>,
    /// The codes of rooms that are only on disk, which a new room must not take.
    saved_codes: HashSet<String>,
    rng: TokenRng,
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
struct RoomHandle {
    commands: mpsc::Sender<Command>,
    summary: watch::Receiver<RoomSummary>,
}

impl Hub {
    pub fn open(config: HubConfig) -> anyhow::Result<Self> {
        let counters = Arc::new(Counters::default());
        let (store, saved_codes) =
            Store::open(&config.data_dir, config.replay_budget_bytes, counters.clone())?;
        let mut entropy = [0; 32];
        getrandom::fill(&mut entropy).map_err(|error| anyhow!("no random numbers: {error}"))?;
        let (rooms, rng) = (HashMap::new(), TokenRng::new(entropy));
        let registry =
            Mutex::new(Registry { rooms, saved_codes, rng, opened: 0, service: Service::Open });
        let (room_config, epoch) = (Arc::new(config.for_rooms()), Instant::now());
        let limiter = AddressLimiter::new(&config.limits);
        Ok(Self(Arc::new(Shared {
            config,
            room_config,
            limiter,
            store,
            counters,
            epoch,
            registry,
        })))
    }

    pub fn counters(&self) -> &Counters {
        &self.0.counters
    }

    pub(crate) fn shared_counters(&self) -> Arc<Counters> {
        self.0.counters.clone()
    }

    pub(crate) fn limiter(&self) -> &AddressLimiter {
        &self.0.limiter
    }

    pub(crate) fn limits(&self) -> Limits {
        self.0.config.limits
    }

    pub(crate) fn store(&self) -> &Store {
        &self.0.store
    }

    pub(crate) fn catalogue(&self) -> &Catalogue {
        self.0.config.content.catalogue()
    }

    /// The rooms that strangers are invited to, those about to start and the fullest first.
    pub(crate) fn listed(&self) -> Vec<RoomSummary> {
        self.registry().listed()
    }

    /// Looks at a room, awake or saved, without waking it. Returns its code and saved depth.
    pub(crate) async fn peek(
        &self,
        typed: &str,
        permit: &Permit,
    ) -> Result<(String, Option<u16>), Refusal> {
        Ok(match self.look_up(typed, permit).await? {
            Found::Open(handle) => {
                let RoomState { code, saved_depth, .. } = &handle.summary.borrow().state;
                (code.clone(), *saved_depth)
            }
            Found::Saved(saved) => (saved.code, saved.progress.map(|progress| progress.depth)),
        })
    }

    /// Hands a socket to the room that it asks for, or turns it away.
    pub(crate) async fn join(&self, joiner: Joiner, came_by_localhost: bool) {
        let (refusal, joiner) = match self.find_room(&joiner.hello, &joiner.permit).await {
            Err(refusal) => (refusal, joiner),
            Ok(handle) => match handle.commands.reserve().await {
                Ok(slot) => return slot.send(Command::Join(Box::new(joiner), came_by_localhost)),
                // The room closed meanwhile. The next try finds it saved, or gone.
                Err(_) => (Refuse::Busy.into(), joiner),
            },
        };
        joiner.socket.close(Some(refusal), Some(joiner.permit));
    }

    async fn find_room(
        &self,
        hello: &arena_protocol::Hello,
        permit: &Permit,
    ) -> Result<RoomHandle, Refusal> {
        self.check_password(hello.password.as_deref(), permit)?;
        match &hello.destination {
            Destination::NewRoom => self.open_room(&mut self.registry(), false, permit),
            Destination::QuickPlay => {
                let mut registry = self.registry();
                let joinable = registry.listed().into_iter().find(|room| room.free_seats() > 0);
                match joinable.and_then(|room| registry.rooms.get(&room.state.code)) {
                    Some(handle) => Ok(handle.clone()),
                    None => self.open_room(&mut registry, true, permit),
                }
            }
            Destination::Room(typed) => match self.look_up(typed, permit).await? {
                Found::Open(handle) => Ok(handle),
                Found::Saved(saved) => self.wake(saved),
            },
        }
    }

    fn check_password(&self, given: Option<&str>, permit: &Permit) -> Result<(), Refusal> {
        let Some(password) = &self.0.config.password else { return Ok(()) };
        let given = given.filter(|given| !given.is_empty()).ok_or(Refuse::NoPassword)?;
        permit.may_guess()?;
        if !is_same_secret(password, given) {
            permit.guessed_wrong();
            return Err(Refuse::WrongPassword.into());
        }
        Ok(())
    }

    async fn look_up(&self, typed: &str, permit: &Permit) -> Result<Found, Refusal> {
        permit.may_guess()?;
        let found = self.find(typed).await.map_err(|error| {
            tracing::error!("cannot load a saved room: {error:#}");
            Refuse::Unreadable
        })?;
        found.ok_or_else(|| {
            permit.guessed_wrong();
            Refuse::NoSuchRoom.into()
        })
    }

    async fn find(&self, typed: &str) -> anyhow::Result<Option<Found>> {
        let Some(code) = parse_room_code(typed) else { return Ok(None) };
        let handle = self.registry().rooms.get(&code).cloned();
        match handle {
            Some(handle) => Ok(Some(Found::Open(handle))),
            None => Ok(self.0.store.load_room(code).await?.map(Found::Saved)),
        }
    }

    fn open_room(
        &self,
        registry: &mut Registry,
        listed: bool,
        permit: &Permit,
    ) -> Result<RoomHandle, Refusal> {
        self.check_space(registry)?;
        permit.may_open_room()?;
        let code = loop {
            let code = registry.rng.room_code(self.0.config.shard);
            if !registry.rooms.contains_key(&code) && !registry.saved_codes.contains(&code) {
                break code;
            }
        };
        let entropy = registry.rng.entropy();
        let opener = address_bucket(permit.address()).into();
        self.0.store.room_opened(code.clone(), Some(opener));
        let room = Room::new(self.0.room_config.clone(), code, listed, entropy, Now::read());
        Ok(self.launch(registry, room))
    }

    fn wake(&self, saved: SavedRoom) -> Result<RoomHandle, Refusal> {
        let mut registry = self.registry();
        // A friend may have woken it while it was being read.
        if let Some(handle) = registry.rooms.get(&saved.code) {
            return Ok(handle.clone());
        }
        self.check_space(&registry)?;
        self.0.store.room_opened(saved.code.clone(), None);
        let room =
            Room::restore(self.0.room_config.clone(), saved, registry.rng.entropy(), Now::read());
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

    fn launch(&self, registry: &mut Registry, room: Room) -> RoomHandle {
        registry.opened = registry.opened.wrapping_add(1);
        let code = room.state().code;
        let handle = task::spawn(self.clone(), room, registry.opened);
        registry.saved_codes.remove(&code);
        registry.rooms.insert(code, handle.clone());
        handle
    }

    fn registry(&self) -> MutexGuard<'_, Registry> {
        self.0.registry.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

enum Found {
    Open(RoomHandle),
    Saved(SavedRoom),
}

impl Registry {
    fn close(&mut self, code: String, is_saved: bool) {
        self.rooms.remove(&code);
        self.saved_codes.extend(is_saved.then_some(code));
    }

    fn listed(&self) -> Vec<RoomSummary> {
        let summaries = self.rooms.values().map(|handle| handle.summary.borrow());
        let open = summaries
            .filter(|room| self.service == Service::Open && room.is_joinable_by_strangers());
        let mut listed: Vec<_> = open.map(|room| room.clone()).collect();
        listed.sort_by_cached_key(|room| {
            let is_busy = matches!(room.state.phase, RoomPhase::Playing | RoomPhase::Paused);
            (is_busy, room.free_seats(), room.state.code.clone())
        });
        listed
    }
}
