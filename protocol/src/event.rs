//! What happened during one tick, for effects and the log. Events are not state: a client that
//! misses one loses only a flash, and their order within a tick means nothing.

use serde::{Deserialize, Serialize};

use crate::{AbilityId, ActorId, Angle, Area, KindId, Pos, SeatId};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Event {
    Hit {
        target: ActorId,
        amount: u32,
        style: HitStyle,
    },
    /// An ability was used or begun. An attack that only fires a shot has none: the shot names its
    /// owner.
    Act {
        actor: ActorId,
        ability: AbilityId,
        angle: Angle,
    },
    /// An unmarked ability took effect on these tiles. Marked ones land as their warning says.
    Burst {
        ability: AbilityId,
        area: Area,
    },
    /// Something leapt from tile to tile, like lightning.
    Chain {
        ability: AbilityId,
        path: Vec<Pos>,
    },
    /// It died, as opposed to leaving sight.
    Slain {
        actor: ActorId,
        kind: KindId,
        pos: Pos,
    },
    /// A line for the log. `{hero}` and `{other}` stand for the names of those seats.
    Log {
        tone: Tone,
        text: String,
        hero: Option<SeatId>,
        other: Option<SeatId>,
    },
    /// Advice, sent the first time in a run that a mechanic appears.
    Hint {
        key: String,
        text: String,
    },
    /// A moment that deserves a sound or a flourish: `down`, `revive`, `death`, `dash`, `potion`,
    /// `pickup`, `level`, `phase`, `stagger`, `stun`, `blocked`, `chest`, `shrine`, `trap`,
    /// `secret` or `enrage`.
    Cue {
        key: String,
        pos: Pos,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum HitStyle {
    Normal,
    Critical,
    Heal,
    /// A shield or an immunity took all of it.
    Absorbed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}
