//! What the party is told about each other's picks and gear.

use crate::open::open_types;
use crate::{AbilityId, ClassId, PerkId, SeatId};

open_types! {
    /// Sent to everybody with each snapshot, and whenever it changes. It replaces the last one.
    pub struct PartyBuilds {
        /// In order of seat.
        pub heroes: Vec<HeroBuild>,
    }

    /// What one hero has chosen and wears.
    pub struct HeroBuild {
        /// Whose it is.
        pub seat: SeatId,
        /// Each class with its level, the one begun with first.
        pub classes: Vec<(ClassId, u8)>,
        /// In the order picked, upgrades and duo perks included.
        pub perks: Vec<PerkId>,
        /// The weapon's, or else the class's.
        pub attack: AbilityId,
        /// With their upgrades.
        pub abilities: Vec<AbilityId>,
        /// The names of the worn items.
        pub items: Vec<String>,
        /// One for each duo perk.
        pub duos: Vec<Duo>,
    }

    /// A perk that a friend completes.
    pub struct Duo {
        /// One of the hero's perks.
        pub perk: PerkId,
        /// None while nobody in the party completes it.
        pub friend: Option<SeatId>,
    }
}
