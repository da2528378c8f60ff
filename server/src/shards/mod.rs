//! What servers that share a PostgreSQL database have in common: results, profiles and listed rooms.
//!
//! Nothing that a player does waits for that database. One task exchanges changes with it, and
//! everything else reads the local copy.

mod postgres;
mod relay;
mod sync;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

pub(crate) use postgres::Connector;
pub(crate) use sync::run;

use crate::hub::Hub;
use crate::room::RoomSummary;
use crate::words::{difficulty_word, mode_word, phase_word};

/// The most rooms that one shard publishes, and that the front page lists.
const MAX_LISTED: usize = 50;
/// A shard's rooms are listed for this long after it last published them.
const LISTING_LIFETIME: Duration = Duration::from_secs(5);

/// What this server knows of the other shards. Without `databaseUrl` there are none.
#[derive(Clone, Default)]
pub(crate) struct Shards(Arc<Mutex<Known>>);

#[derive(Default)]
struct Known {
    /// The latest heard from first.
    peers: Vec<Peer>,
    /// Shards show it to each other when they relay a socket.
    relay_secret: Option<String>,
    status: SharingStatus,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct SharingStatus {
    pub is_down: bool,
    /// Changed results that the shared hall of fame does not have yet.
    pub unsent: u32,
}

struct Peer {
    letter: String,
    /// `HOST:PORT` of its public port.
    address: String,
    listing: Listing,
    listed_until: Instant,
}

/// The body of `/api/rooms`, and what each shard publishes.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Listing {
    rooms: Vec<ListedRoom>,
    online: u64,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ListedRoom {
    code: String,
    host: String,
    phase: String,
    mode: String,
    boss: Option<String>,
    /// Their names.
    #[serde(default)]
    aspects: Vec<String>,
    difficulty: String,
    players: usize,
    bots: usize,
    free_seats: usize,
}

impl Shards {
    /// The listed rooms of all shards: those about to start and the fullest first.
    pub fn listing(&self, hub: &Hub) -> Listing {
        let mut all = Listing::of(hub);
        for Peer { listing, .. } in self.known().current_peers() {
            all.rooms.extend_from_slice(&listing.rooms);
            all.online += listing.online;
        }
        all.rooms.sort_by(|a, b| a.order().cmp(&b.order()));
        all.rooms.truncate(MAX_LISTED);
        all
    }

    /// The address of the other shard whose letter starts this room code or replay id.
    pub fn owner_of(&self, hub: &Hub, id: &str) -> Option<String> {
        let is_foreign = !id.starts_with(hub.config().shard);
        let known = self.known();
        let owner = known.peers.iter().find(|peer| is_foreign && id.starts_with(&peer.letter));
        owner.map(|peer| peer.address.clone())
    }

    pub fn status(&self) -> SharingStatus {
        self.known().status
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Known {
    fn current_peers(&self) -> impl Iterator<Item = &Peer> {
        self.peers.iter().filter(|peer| peer.listed_until > Instant::now())
    }
}

impl Listing {
    fn of(hub: &Hub) -> Self {
        let counters = hub.counters();
        Self {
            rooms: hub.listed().iter().filter_map(ListedRoom::of).take(MAX_LISTED).collect(),
            online: counters.players.load(Relaxed) + counters.spectators.load(Relaxed),
        }
    }
}

impl ListedRoom {
    fn of(room: &RoomSummary) -> Option<Self> {
        let (state, options) = (&room.state, &room.state.options);
        Some(Self {
            code: state.code.clone(),
            host: room.host_name()?,
            phase: phase_word(state.phase).into(),
            mode: mode_word(options.mode).into(),
            boss: room.boss_name.clone(),
            aspects: room.aspects.iter().map(|aspect| aspect.name.clone()).collect(),
            difficulty: difficulty_word(options.difficulty).into(),
            players: room.players(),
            bots: room.bots(),
            free_seats: room.free_seats(),
        })
    }

    /// The order in which the hub lists its own rooms.
    fn order(&self) -> (bool, usize, &str) {
        (matches!(&*self.phase, "playing" | "paused"), self.free_seats, &self.code)
    }
}
