//! A room as its members see it: who is there, and what they will play.

use serde::{Deserialize, Serialize};

use crate::{BossId, ClassId, MemberId, OathId, RaceId, SeatId};

/// Sent whole whenever any of it changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomState {
    pub code: String,
    pub phase: RoomPhase,
    pub host: Option<MemberId>,
    pub members: Vec<Member>,
    pub options: RoomOptions,
    /// Milliseconds, as of this message, until the run starts without those who are not ready.
    pub starts_in_ms: Option<u32>,
    /// The depth at which a saved descent goes on when the party is ready.
    pub saved_depth: Option<u16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomPhase {
    #[default]
    Lobby,
    Playing,
    /// No ticks are sent, and clients hold their clocks.
    Paused,
    /// The end screen. As in the lobby, the next run starts when everybody is ready.
    Ended,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    /// Cleaned, and unlike every other in the room.
    pub name: String,
    /// A spectator has none.
    pub seat: Option<SeatId>,
    pub presence: Presence,
    pub ready: bool,
    /// That of their hero, in the run or in a saved descent, or else their choice. So is the race.
    pub class: ClassId,
    pub race: RaceId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    #[default]
    Connected,
    /// The seat is kept for them, and a bot drives it meanwhile.
    Away,
    Bot,
}

/// The host's choices.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomOptions {
    pub mode: Mode,
    /// Left out, the seed picks it. A descent meets them all.
    pub boss: Option<BossId>,
    pub difficulty: Difficulty,
    pub oaths: Vec<OathId>,
    pub seed: SeedChoice,
    /// Shown on the front page.
    pub listed: bool,
    /// Nobody new gets in.
    pub locked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Arena,
    Descent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Difficulty {
    #[default]
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeedChoice {
    #[default]
    Random,
    /// The same for everybody on one UTC day.
    Daily,
    Fixed(u64),
}
