//! The rooms of one server: finding, opening and waking them, and the operator's commands.

mod config;
mod joining;
mod operator;
mod overrun;
mod preview;
mod registry;
mod task;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use anyhow::anyhow;
use arena_protocol::Catalogue;
use arena_sim::Content;
use tokio::sync::Semaphore;

pub use config::HubConfig;
pub use operator::Who;
pub(crate) use overrun::OverrunMeter;
pub(crate) use preview::RoomPreview;
use registry::Registry;

use crate::codes::{TokenRng, parse_replay_id};
use crate::counters::Counters;
use crate::replay::{self, RestoreError, Restored};
use crate::room::{RoomConfig, RoomSummary};
use crate::socket::AddressLimiter;
use crate::store::Store;

#[derive(Clone)]
pub struct Hub(Arc<Shared>);

struct Shared {
    /// Replaced as a whole by a reload.
    configs: Mutex<(Arc<HubConfig>, Arc<RoomConfig>)>,
    limiter: AddressLimiter,
    store: Store,
    counters: Arc<Counters>,
    /// Runs are restored on at most half of the processors, so that those under way keep ticking.
    restorers: Semaphore,
    /// Every room's ticks are counted from it.
    epoch: Instant,
    /// Locked to find, open or close a room, and never by a tick.
    registry: Mutex<Registry>,
}

impl Hub {
    pub fn open(config: HubConfig) -> anyhow::Result<Self> {
        let counters = Arc::new(Counters::default());
        let (store, saved_codes) =
            Store::open(&config.data_dir, config.replay_budget_bytes, counters.clone())?;
        let rng = TokenRng::from_system().map_err(|error| anyhow!("no random numbers: {error}"))?;
        let processors = std::thread::available_parallelism().map_or(1, usize::from);
        let room_config = Arc::new(config.for_rooms());
        Ok(Self(Arc::new(Shared {
            limiter: AddressLimiter::new(&config.limits),
            configs: Mutex::new((Arc::new(config), room_config)),
            store,
            counters,
            restorers: Semaphore::new(processors.div_ceil(2)),
            epoch: Instant::now(),
            registry: Mutex::new(Registry::new(saved_codes, rng)),
        })))
    }

    pub fn config(&self) -> Arc<HubConfig> {
        self.configs().0.clone()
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

    pub(crate) fn store(&self) -> &Store {
        &self.0.store
    }

    pub(crate) fn catalogue(&self) -> Arc<Catalogue> {
        self.config().content.catalogue().clone()
    }

    /// The rooms that strangers are invited to, those about to start and the fullest first.
    pub(crate) fn listed(&self) -> Vec<RoomSummary> {
        self.registry().listed()
    }

    /// Whether the room is on this server, open or saved.
    pub(crate) fn has_room(&self, code: &str) -> bool {
        let registry = self.registry();
        registry.rooms.contains_key(code) || registry.saved_codes.contains(code)
    }

    /// Plays a saved run's replay again, away from the threads that tick.
    async fn restore_run(&self, id: &str, content: Arc<Content>) -> Result<Restored, RestoreError> {
        let _turn = self.0.restorers.acquire().await;
        let id = parse_replay_id(id).ok_or(RestoreError::Unreadable)?;
        let file = self.store().read_replay(&id).await.unwrap_or_else(|error| {
            tracing::error!("cannot read the replay of a saved run: {error:#}");
            None
        });
        let file = file.ok_or(RestoreError::Unreadable)?;
        let restored = tokio::task::spawn_blocking(move || replay::restore(&file, content)).await;
        restored.unwrap_or(Err(RestoreError::Crashed))
    }

    pub(crate) fn room_config(&self) -> Arc<RoomConfig> {
        self.configs().1.clone()
    }

    fn configs(&self) -> MutexGuard<'_, (Arc<HubConfig>, Arc<RoomConfig>)> {
        self.0.configs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn registry(&self) -> MutexGuard<'_, Registry> {
        self.0.registry.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
