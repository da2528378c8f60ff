//! Numbers that name things, each with a type of its own so that they cannot be mixed up.

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident($raw:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub struct $name(pub $raw);

        impl $name {
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// One of a room's eight places, from 0.
    SeatId(u8);
    /// A person or bot in a room, seated or watching. Never reused within the room.
    MemberId(u32);
    /// A thing in the level. Never reused within a run; 0 names nobody.
    ActorId(u32);
    WarningId(u32);
    /// One carried item. Never reused within a run.
    ItemId(u32);
    /// Indexes `Catalogue::tiles`; 0 is a tile that the party has never seen.
    TileId(u8);
    /// Indexes `Catalogue::actors`.
    KindId(u16);
    /// Indexes `Catalogue::shots`.
    ShotKindId(u16);
    /// Indexes `Catalogue::abilities`.
    AbilityId(u16);
    /// Indexes `Catalogue::statuses`.
    StatusId(u16);
    /// Indexes `Catalogue::classes`.
    ClassId(u16);
    /// Indexes `Catalogue::races`.
    RaceId(u16);
    /// Indexes `Catalogue::perks`.
    PerkId(u16);
    /// Indexes `Catalogue::bosses`.
    BossId(u16);
    /// Indexes `Catalogue::oaths`.
    OathId(u16);
}

impl TileId {
    pub const UNKNOWN: Self = Self(0);
}

impl ActorId {
    pub const NOBODY: Self = Self(0);
}
