//! The operator's settings and content packs.

mod bindings;
mod json_schema;
mod limits;
mod packs;
mod readers;
mod sources;
mod sprites;
mod table;
#[cfg(test)]
mod tests;
mod values;

use std::path::PathBuf;
use std::time::Duration;

use arena_protocol::ClientConfig;
use arena_sim::{LevelSettings, Rules};

use crate::codes::CODE_ALPHABET;
pub(crate) use json_schema::json_schema;
pub use limits::Limits;
pub(crate) use packs::Packs;
pub(crate) use sources::Loaded;
pub use sources::check_settings;
pub(crate) use sprites::Sprites;
pub use sprites::check_png;
use table::FIELDS;
pub(crate) use table::Settings;
pub(crate) use values::{LogFormat, duration, socket_address};

/// The newest format of settings files that this server reads.
const FORMAT_VERSION: u32 = 2;

impl Settings {
    /// The first character of this server's room codes and replay ids.
    pub fn shard_letter(&self) -> char {
        CODE_ALPHABET.as_bytes()[self.shard].into()
    }

    pub fn shared_database(&self) -> Option<tokio_postgres::Config> {
        values::postgres_config(self.database_url.as_ref()?)
    }

    /// Gives `keys` the values that they have in `earlier`, and returns those that differed.
    pub fn revert(&mut self, keys: &[&str], earlier: &Self) -> Vec<String> {
        let named = FIELDS.iter().filter(|field| keys.contains(&field.key().as_str()));
        named.filter(|field| (field.copy)(self, earlier)).map(|field| field.key()).collect()
    }

    /// The keys whose values differ.
    pub fn differences(&self, other: &Self) -> Vec<String> {
        let mut copy = self.clone();
        let fields = FIELDS.iter().filter(|field| (field.copy)(&mut copy, other));
        let bindings = self.bindings.pairs().zip(other.bindings.pairs());
        let actions = bindings
            .filter(|(ours, theirs)| ours != theirs)
            .map(|((action, _), _)| action.to_owned());
        fields.map(|field| field.key()).chain(actions).collect()
    }

    pub fn rules(&self) -> Rules {
        let level = LevelSettings {
            generator: self.level_generator,
            rows: self.rows,
            columns: self.columns,
            descent_rows: self.descent_rows,
            descent_columns: self.descent_columns,
            wall_probability: self.wall_creation_probability,
            neighbors_to_remain: self.neighbors_required_to_remain_a_wall,
            neighbors_to_create: self.neighbors_required_to_create_a_wall,
            passes: self.number_of_passes,
        };
        Rules { level, hit_points: self.hit_points, attack: self.attack }
    }

    pub fn client_config(&self) -> ClientConfig {
        ClientConfig {
            title: self.game_title.clone(),
            motd: self.motd.clone(),
            build: arena_web::BUILD.to_owned(),
            needs_password: self.password.is_some(),
            width: self.width,
            height: self.height,
            full_screen: self.full_screen,
            skin: self.skin.to_owned(),
            tile_width: self.tile_width,
            tile_height: self.tile_height,
            bindings: self
                .bindings
                .pairs()
                .map(|(action, key)| (action.into(), key.into()))
                .collect(),
        }
    }

    pub fn room_limits(&self) -> Limits {
        let seconds = Duration::from_secs;
        Limits {
            max_message_bytes: self.max_message_bytes,
            messages_per_second: self.messages_per_second,
            chat_per_minute: self.chat_per_minute,
            handshake: seconds(self.handshake_seconds),
            silence: seconds(self.silence_seconds),
            empty_room: seconds(self.empty_room_seconds),
            max_spectators: self.max_spectators,
            max_connections_per_address: self.max_connections_per_address,
            new_rooms_per_minute: self.new_rooms_per_minute,
            wrong_guesses_per_minute: self.wrong_guesses_per_minute,
            joins_per_minute: self.joins_per_minute,
            starts_per_minute: self.starts_per_minute,
        }
    }
}

/// Missing only where the platform has no data folder, as for a user without a home.
pub(crate) fn platform_data_dir() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "arena").map(|dirs| dirs.data_local_dir().to_owned())
}
