//! What only one seat is sent, in three parts by how often they change.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{AbilityId, ClassId, Entry, ItemId, PerkId, Tick};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Own {
    pub vitals: Vitals,
    pub kit: Kit,
    /// Shared, so that an unchanged sheet is recognised without being read.
    pub sheet: Arc<Sheet>,
}

/// Changes several times a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Vitals {
    /// The last Request applied or refused.
    pub ack: u32,
    pub ready: Ready,
    pub mana: u16,
    pub stone: u8,
    pub potions: u8,
}

/// Each cooldown, as the tick at which it ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ready {
    pub step: Tick,
    pub attack: Tick,
    pub wall: Tick,
    pub dash: Tick,
    pub abilities: [Tick; 2],
    pub potion: Tick,
}

/// The hero's numbers with class, race, perks, gear and statuses worked in, so that none of those
/// needs code in a client.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Kit {
    pub mobility: Mobility,
    pub attack: Skill,
    pub abilities: [Skill; 2],
    pub max_mana: u16,
    pub potion_cooldown: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mobility {
    /// Ticks of a straight step before `until`; 0 while the hero can neither move, dig nor build.
    pub stride: u8,
    pub until: Tick,
    /// The same from `until` on.
    pub stride_after: u8,
    /// Whether tiles' drag passes it by.
    pub sure_footed: bool,
    /// 0 where dashing is forsworn.
    pub dash_tiles: u8,
    pub dash_cooldown: u16,
    pub wall_cooldown: u8,
    pub can_build: bool,
    pub max_stone: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Skill {
    pub ability: AbilityId,
    pub cooldown: u16,
    pub mana: u16,
}

/// The character page, the inventory and the open offer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub stats: Vec<StatLine>,
    pub classes: Vec<(ClassId, u8)>,
    pub perks: Vec<PerkId>,
    pub items: Vec<Item>,
    /// How many items can be carried, worn ones included.
    pub capacity: u8,
    pub offer: Option<Offer>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StatLine {
    pub total: Amount,
    /// Where it comes from; these add up to the total.
    pub sources: Vec<Amount>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amount {
    pub name: String,
    pub value: i32,
    /// Written after the value: `%` or nothing.
    pub unit: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub id: ItemId,
    pub entry: Entry,
    /// Where it can be worn. With no slot, it is consumed by `Action::Use`.
    pub fits: Vec<Slot>,
    /// Worn in the main hand, it also fills the other.
    pub two_handed: bool,
    pub worn: Option<Slot>,
    /// What wearing it adds, to compare by name with another item. More is always better.
    pub stats: Vec<Amount>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Slot {
    MainHand,
    OffHand,
    Body,
    Trinket,
}

/// It stays open until picked from, and never pauses the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub serial: u16,
    pub title: String,
    /// Tagged `perk` or `class`, and `rerollable` while the hero has the run's reroll. A perk has
    /// its tags from the catalogue, `follows` if it goes with an earlier pick, and for a duo
    /// `friend:SEAT`.
    pub choices: Vec<Entry>,
    /// How many more offers wait behind this one.
    pub queued: u8,
}

impl Offer {
    /// As the `choice` of `Action::Pick`, asks for other cards. It works while they are tagged
    /// `rerollable`.
    pub const REROLL: u8 = u8::MAX;
}
