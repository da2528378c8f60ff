//! What a player wants. The rules decide what happens.

use serde::{Deserialize, Serialize};

use crate::{Dir, ItemId, Point, SeatId, Slot, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Request {
    /// One more than the last; after joining, one more than `Vitals::ack`.
    pub seq: u32,
    /// The tick that it is meant for.
    pub tick: Tick,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Action {
    Step(Dir),
    Dash(Dir),
    /// Digging and building are told apart so that two friends who reach for one tile do not undo
    /// each other.
    Dig(Dir),
    Build(Dir),
    Attack(Aim),
    Ability(AbilitySlot, Aim),
    Potion,
    /// Takes a choice of the offer with this serial number, so that a double press picks once. The
    /// choice 255 rerolls the offer.
    Pick {
        offer: u16,
        choice: u8,
    },
    Equip(ItemId, Slot),
    Unequip(ItemId),
    Use(ItemId),
    Drop(ItemId),
    Give(ItemId, SeatId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Aim {
    /// At the nearest visible enemy, or the friend who needs it most; failing that, straight ahead.
    Auto,
    At(Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum AbilitySlot {
    First,
    Second,
}
