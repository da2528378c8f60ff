//! The operator's settings: every key with its default and its range, in one table.

mod bindings;
mod content;
mod limits;
mod sources;
#[cfg(test)]
mod tests;
mod values;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use arena_protocol::ClientConfig;
use arena_sim::yaml::{Error, Node};
use arena_sim::{Generator, LevelSettings, Rules};
use ipnet::IpNet;
use serde::Serialize;

use crate::codes::CODE_ALPHABET;
use bindings::Bindings;
pub use limits::Limits;
pub(crate) use sources::Loaded;
pub use sources::check_settings;
pub(crate) use values::{LogFormat, Secret, socket_address};
use values::{choice, optional, text, whole};

/// The newest format of settings files that this server reads.
const FORMAT_VERSION: u32 = 1;

/// Each row is `field: Type = default, reader;`. The key is the field's name in camel case.
macro_rules! settings {
    ($($(#[$meta:meta])* $field:ident: $type:ty = $default:expr, $read:expr;)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(rename_all = "camelCase")]
        pub(crate) struct Settings {
            $($(#[$meta])* pub $field: $type,)*
            #[serde(flatten)]
            bindings: Bindings,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* bindings: Bindings::default() }
            }
        }

        type Setter = fn(&mut Settings, &Node) -> Result<(), Error>;
        const FIELDS: &[(&str, Setter)] = &[$(
            (stringify!($field), |settings, node| $read(node).map(|value| settings.$field = value)),
        )*];
    };
}

settings! {
    version: u32 = FORMAT_VERSION, values::format_version;

    game_title: String = "Arena".into(), text(1..=60);
    motd: String = String::new(), text(0..=500);
    width: Option<u16> = None, optional(whole(200..=16_384));
    height: Option<u16> = None, optional(whole(200..=16_384));
    full_screen: bool = false, Node::boolean;
    skin: &'static str = "default", choice("skin", &["default", "pixel", "glyph", "contrast"]);
    tile_width: Option<u16> = None, optional(whole(4..=256));
    tile_height: Option<u16> = None, optional(whole(4..=256));

    level_generator: Generator = level().generator, values::named;
    rows: u8 = level().rows, whole(20..=250);
    columns: u8 = level().columns, whole(20..=250);
    descent_rows: u8 = level().descent_rows, whole(20..=250);
    descent_columns: u8 = level().descent_columns, whole(20..=250);
    wall_creation_probability: u8 = level().wall_probability, whole(0..=99);
    neighbors_required_to_remain_a_wall: u8 = level().neighbors_to_remain, whole(1..=9);
    neighbors_required_to_create_a_wall: u8 = level().neighbors_to_create, whole(1..=9);
    number_of_passes: u32 = level().passes, whole(1..=u32::MAX);
    hit_points: u32 = Rules::default().hit_points, whole(1..=100_000);
    attack: u32 = Rules::default().attack, whole(1..=10_000);
    content_dir: Option<PathBuf> = None, optional(values::path);

    bind: SocketAddr = ([0, 0, 0, 0], 7777).into(), values::address;
    admin_bind: SocketAddr = ([127, 0, 0, 1], 7778).into(), values::address;
    admin_token: Option<Secret> = None, values::token;
    /// Missing only where the platform has no data folder, as for a user without a home.
    data_dir: Option<PathBuf> = platform_data_dir(), optional(values::path);
    password: Option<Secret> = None, values::secret;
    /// Ends in a slash.
    public_url: Option<String> = None, optional(values::public_url);
    lan_link: bool = true, Node::boolean;
    #[serde(serialize_with = "values::as_strings")]
    trusted_proxies: Vec<IpNet> = Vec::new(), values::networks;
    allowed_origins: Vec<String> = Vec::new(), values::origins;
    shard: usize = 0, whole(0..=CODE_ALPHABET.len() - 1);
    log_format: LogFormat = LogFormat::Text, values::named;
    log_level: String = "info".into(), values::log_filter;
    drain_seconds: u64 = 0, whole(0..=86_400);
    replay_budget_mb: u64 = 1024, whole(0..=100_000_000);
    #[serde(serialize_with = "values::as_duration")]
    backup_every: Option<Duration> = None, values::interval;
    backup_keep: usize = 7, whole(1..=10_000);
    /// Left out, it is `backups` in the data folder.
    backup_dir: Option<PathBuf> = None, optional(values::path);
    backup_replays: bool = true, Node::boolean;

    max_rooms: usize = 500, whole(1..=100_000);
    max_connections_per_address: u32 = limits().max_connections_per_address, whole(0..=1_000_000);
    new_rooms_per_minute: u32 = limits().new_rooms_per_minute, whole(1..=1_000_000);
    joins_per_minute: u32 = limits().joins_per_minute, whole(1..=1_000_000);
    starts_per_minute: u32 = limits().starts_per_minute, whole(1..=1_000_000);
    wrong_guesses_per_minute: u32 = limits().wrong_guesses_per_minute, whole(1..=1_000_000);
    max_saves_per_address: usize = 100, whole(1..=1_000_000);
    max_spectators: usize = limits().max_spectators, whole(0..=100);
    max_message_bytes: usize = limits().max_message_bytes, whole(2048..=65_536);
    messages_per_second: u32 = limits().messages_per_second, whole(60..=100_000);
    chat_per_minute: u32 = limits().chat_per_minute, whole(1..=10_000);
    handshake_seconds: u64 = limits().handshake.as_secs(), whole(1..=300);
    silence_seconds: u64 = limits().silence.as_secs(), whole(1..=3600);
    empty_room_seconds: u64 = limits().empty_room.as_secs(), whole(1..=86_400);
}

impl Settings {
    /// The first character of this server's room codes and replay ids.
    pub fn shard_letter(&self) -> char {
        CODE_ALPHABET.as_bytes()[self.shard].into()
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
            joins_per_minute: self.joins_per_minute,
            starts_per_minute: self.starts_per_minute,
            wrong_guesses_per_minute: self.wrong_guesses_per_minute,
        }
    }
}

fn level() -> LevelSettings {
    Rules::default().level
}

fn limits() -> Limits {
    Limits::default()
}

pub(crate) fn platform_data_dir() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "arena").map(|dirs| dirs.data_local_dir().to_owned())
}
