//! The messages of protocol 2 that concern a room and a seat.

use crate::open::open_types;
use crate::{AbilityId, Amount, BossId, ClassId, ItemId, MemberId, RaceId, Reward, SeatId, Slot};

/// The most aspects that one run can have.
pub const MAX_ASPECTS: usize = 3;

open_types! {
    /// What a client understands. It counts only in the same frame as `Hello`. A client that sends
    /// none is sent only the messages of protocol 1.
    pub struct Capabilities {
        /// It reads `PackedCatalogue`.
        pub packed_catalogue: bool,
        /// The hash of a packed catalogue that it already has.
        pub cached_catalogue: Option<String>,
        /// It shows the antechamber's lessons, so the party waits for this player there.
        pub lessons: bool,
        /// On joining a run under way, it asks the player for a class and sends `Choose`.
        pub hero_choice: bool,
        /// Ticks on which nothing changes may wait, and come with the next frame.
        pub batched_ticks: bool,
        /// A random secret that the client keeps. With 16 to 64 bytes, it names the player's
        /// `Profile`. It also makes a kick hold under another name.
        pub device: Option<String>,
    }

    /// A player's own settings. Sent with `Hello`, and again whenever they change.
    pub struct Preferences {
        /// The hero takes less damage, and the result is marked.
        pub assist: bool,
        /// The player has never played, so their first perk waits.
        pub first_time: bool,
    }

    /// Pauses the run while it is open, if no other person has a seat.
    pub struct Help {
        /// Whether the player is reading it.
        pub open: bool,
    }

    /// The host deletes the lobby's saved descent.
    pub struct NewDescent {
        /// The `saved_depth` that the host saw. With any other, nothing is deleted.
        pub depth: u16,
    }

    /// The host's choice of aspects, which are the catalogue's statuses that are tagged `aspect`.
    pub struct SetAspects {
        /// At most three.
        pub keys: Vec<String>,
        /// The seed rolls two, and `keys` is ignored.
        pub roll: bool,
    }

    /// Comes just before each `Room`, in the same frame.
    pub struct RoomDetails {
        /// The boss being fought, or else the next run's first. None while chance decides.
        pub boss: Option<BossId>,
        /// The seats that have a hero in the saved descent which the next run resumes. While there
        /// are any, their classes and races and the difficulty, oaths and seed are locked.
        pub saved_seats: Vec<SeatId>,
        /// The depth of the room's saved descent, also while the options name the other mode.
        pub kept_depth: Option<u16>,
        /// Why the run is paused: `host`, `help`, `empty` or `restart`.
        pub pause: Option<String>,
        /// Milliseconds, as of this message, until a run that was restored goes on.
        pub resumes_in_ms: Option<u32>,
        /// The server is about to restart, and no run can start.
        pub draining: bool,
        /// The keys of the aspects of the run under way, or else of the next. Empty while a random
        /// seed has yet to roll them.
        pub aspects: Vec<String>,
        /// What decides them: `host`, `rolled`, `daily` or `saved`. The last two cannot be changed.
        pub aspect_source: String,
        /// On the end screen, the next run is the story's challenge and not a rematch.
        pub challenge_taken: bool,
        /// Chosen by the host.
        pub party_name: Option<String>,
        /// A finished run is on disk, so the room is kept for a year after its last use.
        pub link_kept: bool,
        /// One for each of the room's members.
        pub members: Vec<MemberDetails>,
    }

    /// What `Member` does not say.
    pub struct MemberDetails {
        /// Whom it is about.
        pub id: MemberId,
        /// Their choice for a new hero. `Member` names the hero that they really have.
        pub chosen_class: ClassId,
        /// As for the class.
        pub chosen_race: RaceId,
        /// They have a seat in the run under way, and get a hero once they send `Choose`.
        pub choosing_hero: bool,
        /// They have turned the assist on.
        pub assist: bool,
        /// They have asked for the story's challenge.
        pub wants_challenge: bool,
        /// The rewards that they wear, at most one of each kind.
        pub looks: Vec<Reward>,
    }

    /// Who played a run. Comes just before `Ended`, and is in the replay too.
    pub struct Credits {
        /// One for each seat that had a hero, in order of seat.
        pub players: Vec<Credit>,
        /// The board on which `Recorded` gives the rank. None if no person played.
        pub board: Option<Board>,
        /// Somebody used the assist.
        pub assisted: bool,
    }

    /// Whoever played one seat's hero the longest.
    pub struct Credit {
        /// The seat, as in the report.
        pub seat: SeatId,
        /// As it was when they last played.
        pub name: String,
        /// The hero's, also for one who left and so is not in the report.
        pub class: ClassId,
        /// Whether the host added them as a bot.
        pub bot: bool,
        /// The hero was there for a real share of the run, and so counts in the hall of fame.
        pub counted: bool,
    }

    /// One list of the hall of fame.
    pub struct Board {
        /// For players to read.
        pub name: String,
        /// Selects it, after `?scores&` on the page or after `/api/scores?`.
        pub query: String,
    }

    /// Sent to a seat whenever its list changes. It replaces the last one.
    pub struct ItemPreviews {
        /// For each carried item, one for each slot that it fits and one for taking it off.
        pub items: Vec<ItemPreview>,
    }

    /// What `Equip` or `Unequip` would really change.
    pub struct ItemPreview {
        /// One of the sheet's items.
        pub item: ItemId,
        /// Where it would be worn. None for taking it off.
        pub slot: Option<Slot>,
        /// The differences in the sheet's totals. With another attack, its range and damage follow.
        pub changes: Vec<Amount>,
        /// The worn items that would come off.
        pub displaces: Vec<ItemId>,
        /// The attack that the hero would have, if it is not the present one.
        pub attack: Option<AbilityId>,
    }

    /// A Request did nothing and cost nothing.
    pub struct RequestRefused {
        /// A few words for the player.
        pub text: String,
    }
}

impl ItemPreview {
    pub fn new(
        item: ItemId,
        slot: Option<Slot>,
        changes: Vec<Amount>,
        displaces: Vec<ItemId>,
    ) -> Self {
        Self { item, slot, changes, displaces, attack: None }
    }
}
