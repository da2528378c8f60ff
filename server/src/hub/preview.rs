//! What an invite's holder may learn of a room, open or saved, without joining or waking it.

use std::sync::Arc;

use arena_protocol::{Difficulty, Mode};

use crate::room::{Aspect, Now, Room, RoomConfig, RoomSummary, SavedRoom};

pub(crate) struct RoomPreview {
    pub code: String,
    pub party_name: Option<String>,
    /// How many have been finished there.
    pub runs: u32,
    pub host: Option<String>,
    pub is_descent: bool,
    /// None while chance decides.
    pub boss_name: Option<String>,
    pub aspects: Vec<Aspect>,
    pub difficulty: Difficulty,
    pub saved_depth: Option<u16>,
    pub free_seats: usize,
    pub is_locked: bool,
}

impl RoomPreview {
    pub(super) fn of_open(room: &RoomSummary) -> Self {
        let (state, options) = (&room.state, &room.state.options);
        Self {
            code: state.code.clone(),
            party_name: room.party_name.clone(),
            runs: room.runs,
            host: room.host_name(),
            is_descent: options.mode == Mode::Descent,
            boss_name: room.boss_name.clone(),
            aspects: room.aspects.clone(),
            difficulty: options.difficulty,
            saved_depth: state.saved_depth,
            free_seats: room.free_seats(),
            is_locked: options.locked,
        }
    }

    /// Shows the lobby that the room would wake as. The room that is built for that never runs.
    pub(super) fn of_saved(saved: SavedRoom, config: Arc<RoomConfig>) -> Self {
        let saved_depth = saved.progress.as_ref().map(|progress| progress.depth);
        let room = Room::restore(config, saved, Default::default(), Now::read());
        Self { saved_depth, ..Self::of_open(&room.summary()) }
    }
}
