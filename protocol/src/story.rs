//! What the end screen tells beyond the `Report`. Every tick here is one of the run's replay.

use crate::open::open_types;
use crate::{ClassId, PerkId, RaceId, SeatId, Tick};

open_types! {
    /// How a run went. Comes just before `Ended`, and is in the replay too.
    pub struct Story {
        /// The keys of the run's aspects.
        pub aspects: Vec<String>,
        /// Their points add up to the report's score.
        pub score: Vec<ScoreLine>,
        /// The health of the boss and of the party.
        pub timeline: Timeline,
        /// What to mark on the timeline, oldest first.
        pub moments: Vec<Moment>,
        /// One for each hero of the report.
        pub awards: Vec<Award>,
        /// One for each hero of the report.
        pub builds: Vec<Build>,
        /// Up to three causes of the party's wounds, the worst first.
        pub hurt: Vec<Hurt>,
        /// What the party could try next. A replay has none.
        pub next: Option<Challenge>,
    }

    /// One reason for a part of the score.
    pub struct ScoreLine {
        /// For players to read.
        pub text: String,
        /// How often it happened, or 0 where that says nothing.
        pub count: u32,
        /// Below 0 for what lowers the score.
        pub points: i32,
    }

    /// Samples at even steps, but for the last, which is of the run's end.
    pub struct Timeline {
        /// The tick of the first sample.
        pub first_tick: Tick,
        /// Ticks from one sample to the next.
        pub step: Tick,
        /// The run's time at the first sample, which is not 0 in a resumed descent.
        pub earlier_ticks: Tick,
        /// The boss's health in percent. It is 100 while the boss sleeps.
        pub boss: Vec<u8>,
        /// The party's lowest health since the sample before, in percent.
        pub party: Vec<u8>,
    }

    /// A turn in the run.
    pub struct Moment {
        /// `fall`, `save`, `phase` or `depth`.
        pub kind: String,
        /// When it happened.
        pub tick: Tick,
        /// Who fell, or who saved.
        pub seat: Option<SeatId>,
        /// Who was saved.
        pub other: Option<SeatId>,
        /// `{hero}` and `{other}` stand for the names of those seats.
        pub text: String,
    }

    /// What one hero did best.
    pub struct Award {
        /// Whose it is.
        pub seat: SeatId,
        /// A word or two, such as "Lifesaver".
        pub title: String,
        /// The fact behind it, such as "Revived 3 friends".
        pub text: String,
        /// A moment that shows it.
        pub tick: Tick,
    }

    /// A hero as the run left it.
    pub struct Build {
        /// Whose it is.
        pub seat: SeatId,
        /// As in the report.
        pub class: ClassId,
        /// As in the report.
        pub race: RaceId,
        /// As in the report.
        pub level: u8,
        /// In the order in which they were picked.
        pub perks: Vec<PerkId>,
        /// The names of the items that it wore.
        pub items: Vec<String>,
    }

    /// An attack, a monster or a kind of ground that wounded the party.
    pub struct Hurt {
        /// For players to read.
        pub name: String,
        /// To all heroes together.
        pub damage: u32,
        /// How often it brought a hero down.
        pub falls: u32,
        /// What to do about it.
        pub answer: String,
    }

    /// A run that suits the party.
    pub struct Challenge {
        /// Such as "The Broodmother on Normal".
        pub title: String,
        /// Why it suits them.
        pub text: String,
    }

    /// A player wants the story's challenge as the next run. The host's word sets the options and
    /// makes the host ready. Anybody else becomes ready once the host has taken it.
    pub struct TakeChallenge {
        /// False takes that back, and from the host restores the options of the last run.
        pub take: bool,
    }
}
