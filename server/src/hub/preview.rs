//! What an invite's holder may learn of a room, open or saved, without joining or waking it.

use arena_protocol::{Difficulty, MAX_SEATS, Mode, SeedChoice};

use super::HubConfig;
use crate::room::{RoomSummary, SavedRoom, is_blocked};

pub(crate) struct RoomPreview {
    pub code: String,
    pub party_name: Option<String>,
    /// How many have been finished there.
    pub runs: u32,
    pub host: Option<String>,
    pub is_descent: bool,
    /// None while chance decides.
    pub boss_name: Option<String>,
    pub difficulty: Difficulty,
    pub saved_depth: Option<u16>,
    pub free_seats: usize,
    pub is_locked: bool,
}

impl RoomPreview {
    pub(super) fn of_open(room: &RoomSummary) -> Self {
        let (state, options) = (&room.state, &room.state.options);
        let host = state.members.iter().find(|member| Some(member.id) == state.host);
        Self {
            code: state.code.clone(),
            party_name: room.party_name.clone(),
            runs: room.runs,
            host: host.map(|host| host.name.clone()),
            is_descent: options.mode == Mode::Descent,
            boss_name: room.boss_name.clone(),
            difficulty: options.difficulty,
            saved_depth: state.saved_depth,
            free_seats: room.free_seats(),
            is_locked: options.locked,
        }
    }

    pub(super) fn of_saved(room: SavedRoom, config: &HubConfig) -> Self {
        // Its names may have been blocked since it was saved.
        let is_allowed = |name: &String| !is_blocked(name, &config.blocked_names);
        let catalogue = config.content.catalogue();
        let host = room.members.iter().find(|member| Some(member.id) == room.host);
        let chosen = room.boss.filter(|_| room.seed != SeedChoice::Daily);
        let boss = catalogue.bosses.iter().find(|boss| Some(&boss.key) == chosen.as_ref());
        let seated_people =
            room.members.iter().filter(|it| it.seat.is_some() && it.token.is_some());
        Self {
            code: room.code,
            party_name: room.party_name.filter(is_allowed),
            runs: room.logbook.runs,
            host: host.map(|host| host.name.clone()).filter(is_allowed),
            is_descent: room.mode == Mode::Descent,
            boss_name: boss.map(|boss| boss.name.clone()),
            difficulty: room.difficulty,
            saved_depth: room.progress.map(|progress| progress.depth),
            free_seats: MAX_SEATS.saturating_sub(seated_people.count()),
            is_locked: room.locked,
        }
    }
}
