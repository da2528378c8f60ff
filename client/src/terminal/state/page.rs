//! The names of the pages. `menus` builds their contents.

use arena_protocol::{ItemId, MemberId, SeatId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Main,
    Joining,
    Lobby,
    /// The lobby's less common choices.
    More,
    Class,
    Race,
    /// The class of a player who joins a run under way.
    LateJoin,
    Options,
    Oaths,
    Aspects,
    Bots,
    Members,
    Member(MemberId),
    /// Opened with Escape in a fight.
    Game,
    Confirm(Confirm),
    Offer,
    Character,
    /// Every hero's build, during a run.
    Party,
    HeroBuild(SeatId),
    Inventory,
    Item(ItemId),
    Map,
    Log,
    Help,
    Report,
    ScoreLines,
    Moments,
    /// Each hero's numbers and build, after a run.
    Builds,
    Logbook,
    Records,
    History,
    Tallies,
    Feats,
    Looks,
    Scores,
    ScoreFilters,
    Replay,
    Codex,
    Chapter(Chapter),
    /// One entry of a chapter, by its place there.
    Article(Chapter, usize),
}

/// A part of the codex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chapter {
    Bosses,
    Monsters,
    Classes,
    Upgrades,
    Perks,
    Races,
    Items,
    Terrain,
    Statuses,
    Aspects,
    Oaths,
}

/// What cannot be undone, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Confirm {
    Leave,
    Spectate,
    GiveUp,
    NewDescent,
    Kick(MemberId),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct OpenPage {
    pub page: Page,
    /// The selected row or, on a page of only text, how far that is scrolled.
    pub cursor: usize,
}

impl Page {
    /// Whether it is read like the help, for which a solo fight pauses.
    pub fn is_reference(self) -> bool {
        matches!(
            self,
            Self::Help | Self::Feats | Self::Codex | Self::Chapter(_) | Self::Article(..)
        )
    }

    /// Whether the game's keys keep working while it is open.
    pub fn lets_hero_act(self) -> bool {
        matches!(self, Self::Offer | Self::Map)
    }
}
