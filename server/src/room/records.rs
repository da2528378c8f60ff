//! What a room asks to have stored, and what the store answers. Content is named by key, so a save
//! outlives a change of the catalogue.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;

use arena_protocol::{
    BossId, Difficulty, Entry, MemberId, Mode, Recorded, Report, SeatId, SeedChoice, Tally, Tick,
};
use arena_sim::{Checkpoint, Content, FeatGain};
use serde::{Deserialize, Serialize};

use super::logbook::SavedLogbook;
use super::profile::SavedProfile;
use crate::rate_limiter::address_bucket;
use crate::replay::pack;

#[derive(Debug)]
pub enum Write {
    Room(Box<SavedRoom>),
    /// The same, but flushed so that it survives a power cut.
    Checkpoint(Box<SavedRoom>),
    /// Deletes the room with this code.
    Forget(String),
    Replay(ReplayChunk),
    /// Deletes the replay with this id.
    ForgetReplay(String),
    /// With the room as the result leaves it, in one transaction: no run is both lost and saved.
    Result(Box<RunResult>, Box<SavedRoom>),
    /// Merged into the stored profile of this device.
    Profile(String, SavedProfile),
}

/// The store's answer to a [`Write`]. A write that failed can still succeed on a retry.
#[derive(Debug)]
pub enum Stored {
    Room,
    Checkpoint(Arc<Progress>),
    /// `names` are the party's in the hall of fame, or none if the operator has removed the result.
    Result {
        run: String,
        recorded: Recorded,
        names: Option<Vec<String>>,
        profiles: Vec<CreditedProfile>,
    },
    Profile,
    Failed {
        lost: Lost,
        cause: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lost {
    Room,
    Checkpoint,
    Replay(String),
    Result,
    Profile,
}

impl Write {
    /// What is lost if the write fails.
    pub fn at_stake(&self) -> Lost {
        match self {
            Self::Room(_) | Self::Forget(_) => Lost::Room,
            Self::Checkpoint(_) => Lost::Checkpoint,
            Self::Replay(ReplayChunk { id, .. }) | Self::ForgetReplay(id) => {
                Lost::Replay(id.clone())
            }
            Self::Result(..) => Lost::Result,
            Self::Profile(..) => Lost::Profile,
        }
    }
}

/// Stored as JSON, whose shape belongs to the schema's version.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedRoom {
    pub code: String,
    pub mode: Mode,
    pub boss: Option<String>,
    pub difficulty: Difficulty,
    pub oaths: Vec<String>,
    #[serde(default)]
    pub aspects: AspectChoice,
    pub seed: SeedChoice,
    pub listed: bool,
    pub locked: bool,
    pub host: Option<MemberId>,
    pub last_member: MemberId,
    pub members: Vec<SavedMember>,
    #[serde(default)]
    pub kicked: Vec<Kicked>,
    pub progress: Option<Arc<Progress>>,
    #[serde(default)]
    pub run: Option<SavedRun>,
    /// Only a room's first run begins in the antechamber.
    #[serde(default)]
    pub has_had_a_run: bool,
    #[serde(default)]
    pub party_name: Option<String>,
    #[serde(default)]
    pub logbook: Arc<SavedLogbook>,
}

/// The host's choice, which the daily seed and a saved descent override.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum AspectChoice {
    /// By key. One that the content has lost is passed over.
    Picked(Vec<String>),
    Rolled,
}

impl Default for AspectChoice {
    fn default() -> Self {
        Self::Picked(Vec::new())
    }
}

/// A run under way, or a victory from which the party can go deeper. Its replay holds the inputs
/// from which it is restored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SavedRun {
    /// Also the id of its replay.
    pub id: String,
    pub mode: Mode,
    pub flags: RunFlags,
    pub shares: Vec<Share>,
    pub paused_by_host: bool,
    pub recorded: Option<Recorded>,
}

/// How long one member has had one seat's hero, and that hero as it last was.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub member: MemberId,
    pub seat: SeatId,
    pub name: String,
    pub bot: bool,
    pub class: String,
    pub race: String,
    pub level: u8,
    pub ticks: Tick,
    /// Names their profile.
    #[serde(default)]
    pub device: Option<String>,
    /// What a descent's victory has put in the logbook, which its later end must not add again.
    #[serde(default)]
    pub logged: Tally,
}

/// Somebody who is kept out of the room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Kicked {
    pub token: String,
    pub name: String,
    pub origin: Origin,
    /// In Unix seconds.
    pub until: u64,
    pub by_operator: bool,
    pub was_told: bool,
}

/// Where a member last connected from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// Never stored.
    #[serde(skip)]
    pub address: Option<IpAddr>,
    pub device: Option<String>,
}

impl Origin {
    pub(super) fn has_address_of(&self, other: &Self) -> bool {
        self.address.is_some()
            && self.address.map(address_bucket) == other.address.map(address_bucket)
    }

    pub(super) fn has_device_of(&self, other: &Self) -> bool {
        self.device.is_some() && self.device == other.device
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedMember {
    pub id: MemberId,
    pub name: String,
    /// A bot has none.
    pub token: Option<String>,
    pub seat: Option<SeatId>,
    pub class: String,
    pub race: String,
    #[serde(default)]
    pub assist: bool,
}

/// A descent in a camp, or at the start of a level.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub depth: u16,
    pub seats: Vec<SeatId>,
    #[serde(rename = "marks")]
    pub flags: RunFlags,
    #[serde(default)]
    pub shares: Vec<Share>,
    /// Left as JSON, so that the room opens even if the rules cannot read it.
    pub checkpoint: serde_json::Value,
}

impl Progress {
    /// `None` in a camp, where the party has yet to choose.
    pub(crate) fn next_boss(&self, content: &Content) -> Option<BossId> {
        Checkpoint::deserialize(&self.checkpoint).ok()?.boss(content)
    }
}

/// What the hall of fame says of a run besides its result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunFlags {
    /// When it began, in Unix seconds, if it has that day's seed.
    pub daily: Option<u64>,
    pub bots: bool,
    pub resumed: bool,
    pub modified: bool,
    #[serde(default)]
    pub assisted: bool,
}

#[derive(Debug)]
pub struct RunResult {
    pub id: String,
    pub finished_at: u64,
    pub report: Report,
    pub boss: Entry,
    pub oaths: Vec<String>,
    pub aspects: Vec<Aspect>,
    /// Those who played a real share. Their number is the party size of the result's board.
    pub heroes: Vec<HeroResult>,
    pub flags: RunFlags,
    /// False if no person played: such a result is kept, but is on no board.
    pub is_ranked: bool,
    pub gains: Vec<PlayerGains>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aspect {
    pub key: String,
    pub name: String,
}

/// One person's progress toward feats in a run.
#[derive(Debug)]
pub struct PlayerGains {
    pub seat: SeatId,
    pub device: String,
    pub gains: Vec<FeatGain>,
}

/// A stored profile once a run's gains are in it.
#[derive(Debug)]
pub struct CreditedProfile {
    pub seat: SeatId,
    pub device: String,
    pub profile: SavedProfile,
    /// The keys of the feats that the run completed.
    pub earned: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeroResult {
    pub name: String,
    pub class: String,
    pub race: String,
    pub level: u8,
    pub bot: bool,
}

#[derive(Debug)]
pub struct ReplayChunk {
    pub id: String,
    /// Not yet compressed: that is the storage thread's work.
    pub records: Vec<u8>,
    pub is_first: bool,
    pub is_last: bool,
    /// For the first chunk after a restart: the length to which the file is cut before appending.
    pub resume_at: Option<u64>,
}

impl ReplayChunk {
    /// What the chunk adds to its file.
    pub fn packed(&self) -> io::Result<Vec<u8>> {
        if self.records.is_empty() { Ok(Vec::new()) } else { pack(&self.records, self.is_first) }
    }
}
