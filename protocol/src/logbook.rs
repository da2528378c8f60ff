//! What carries over from one run to the next: a party's logbook, and each player's profile.

use crate::open::open_types;
use crate::{Difficulty, Feat, Mode, SeatId, Tally, Tick};

open_types! {
    /// The host names the party.
    pub struct NameParty {
        /// The server cleans it as it does a player's. An empty name removes the one there is.
        pub name: String,
    }

    /// What a party has done in its room. It replaces the last one.
    pub struct Logbook {
        /// Finished in the room's whole life.
        pub runs: u32,
        /// Among those runs.
        pub victories: u32,
        /// The deepest depth of any descent, or 0.
        pub deepest: u16,
        /// One for each kind of run that the party has won.
        pub records: Vec<PartyRecord>,
        /// The latest runs, newest first.
        pub history: Vec<LoggedRun>,
        /// The people who have played, those with the most runs first.
        pub members: Vec<MemberTally>,
    }

    /// A party's victories over one boss, or in descents, on one difficulty and set of aspects.
    pub struct PartyRecord {
        /// Of the runs.
        pub mode: Mode,
        /// Its key. None for a descent, which meets several.
        pub boss: Option<String>,
        /// The boss's name, or "Descent".
        pub name: String,
        /// Of the runs.
        pub difficulty: Difficulty,
        /// Their keys, sorted.
        pub aspects: Vec<String>,
        /// At least one.
        pub victories: u32,
        /// The quickest victory. None if it was under earlier rules, or the operator removed it.
        pub best_ticks: Option<Tick>,
        /// The id of that victory's replay, while the server has it.
        pub replay: Option<String>,
    }

    /// One finished run.
    pub struct LoggedRun {
        /// As in the hall of fame.
        pub id: String,
        /// In Unix seconds.
        pub finished_at: u32,
        /// As in the report.
        pub mode: Mode,
        /// The key of the last boss met.
        pub boss: String,
        /// As it was then, since the boss may have left the catalogue.
        pub boss_name: String,
        /// As in the report.
        pub difficulty: Difficulty,
        /// Their keys, sorted.
        pub aspects: Vec<String>,
        /// A descent that went on after its victory stays won.
        pub won: bool,
        /// As in the hall of fame.
        pub score: u32,
        /// How long it took.
        pub ticks: Tick,
        /// The last that was reached.
        pub depth: u16,
        /// Those who played a real share, bots included.
        pub names: Vec<String>,
        /// The id of its replay, while the server has it.
        pub replay: Option<String>,
    }

    /// One person's part in all of a party's runs.
    pub struct MemberTally {
        /// As it was when they last played.
        pub name: String,
        /// Those of which they played a real share.
        pub runs: u32,
        /// Among those runs.
        pub victories: u32,
        /// The sum over those runs.
        pub tally: Tally,
    }

    /// What a run has earned. Follows `Recorded`.
    pub struct Achievements {
        /// In order of seat.
        pub feats: Vec<EarnedFeat>,
        /// A line for each new record of the party, for players to read.
        pub records: Vec<String>,
    }

    /// A feat that a player did not have before the run.
    pub struct EarnedFeat {
        /// The player's, as in `Credits`.
        pub seat: SeatId,
        /// With its reward.
        pub feat: Feat,
    }

    /// A player's own feats and looks, which are the same in every room. It replaces the last one.
    pub struct Profile {
        /// Every feat of the server's content, with the player's progress.
        pub feats: Vec<Feat>,
        /// The keys of the few that they are closest to earning, the closest first.
        pub nearest: Vec<String>,
        /// What they wear.
        pub looks: Looks,
    }

    /// The rewards that a player wears, each named by the key of the feat that earned it.
    pub struct Looks {
        /// Shown with their name.
        pub title: Option<String>,
        /// Of their name.
        pub color: Option<String>,
        /// Shown behind or beside their name.
        pub banner: Option<String>,
    }
}
