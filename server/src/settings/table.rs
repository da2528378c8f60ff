//! Every setting with its meaning, its default and its range. The comment above a row is what
//! editors show for that key.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use arena_sim::yaml::{Error, Node};
use arena_sim::{Generator, LevelSettings, Rules};
use ipnet::IpNet;
use serde::Serialize;

use super::bindings::Bindings;
use super::readers::{Reader, boolean, choice, list, named, optional, string, text, whole};
use super::values::{self, LogFormat, Secret};
use super::{FORMAT_VERSION, Limits, platform_data_dir};
use crate::codes::CODE_ALPHABET;

/// One row of the table, for code that treats all settings alike.
pub(super) struct Field {
    name: &'static str,
    pub description: &'static str,
    pub set: fn(&mut Settings, &Node) -> Result<(), Error>,
    /// Copies the value from the second to the first, and returns whether they differed.
    pub copy: fn(&mut Settings, &Settings) -> bool,
    pub schema: fn() -> serde_json::Value,
}

impl Field {
    /// Its name in camel case.
    pub fn key(&self) -> String {
        let mut words = self.name.split('_');
        let first = words.next().unwrap_or_default().to_owned();
        words.fold(first, |key, word| key + &word[..1].to_uppercase() + &word[1..])
    }
}

/// Each row is `field: Type = default, reader;`.
macro_rules! settings {
    ($(
        $(#[doc = $doc:literal])+ $(#[serde($($serde:tt)*)])?
        $field:ident: $type:ty = $default:expr, $reader:expr;
    )*) => {
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(rename_all = "camelCase")]
        pub(crate) struct Settings {
            $($(#[doc = $doc])+ $(#[serde($($serde)*)])? pub $field: $type,)*
            #[serde(flatten)]
            pub(super) bindings: Bindings,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* bindings: Bindings::default() }
            }
        }

        pub(super) const FIELDS: &[Field] = &[$(Field {
            name: stringify!($field),
            description: concat!($($doc),+),
            set: |settings, node| {
                Reader::<$type>::read($reader, node).map(|value| settings.$field = value)
            },
            copy: |to, from| {
                std::mem::replace(&mut to.$field, Clone::clone(&from.$field)) != from.$field
            },
            schema: || Reader::<$type>::schema($reader),
        },)*];
    };
}

settings! {
    /// The format of this file.
    version: u32 = FORMAT_VERSION, values::format_version();

    /// The name on the front page.
    game_title: String = "Arena".into(), text(1..=60);
    /// The message of the day.
    motd: String = String::new(), text(0..=500);
    /// The widest play view in the browser, in pixels. Left out, it fills the window.
    width: Option<u16> = None, optional(whole(200..=16_384));
    /// The highest play view in the browser, in pixels. Left out, it fills the window.
    height: Option<u16> = None, optional(whole(200..=16_384));
    /// Whether the browser goes full screen for a run.
    full_screen: bool = false, boolean();
    /// The skin of players who have picked none.
    skin: &'static str = "default", choice("skin", &["default", "pixel", "glyph", "contrast"]);
    /// A tile's width in pixels. Left out, tiles fit the window.
    tile_width: Option<u16> = None, optional(whole(4..=256));
    /// A tile's height in pixels. Left out, tiles fit the window.
    tile_height: Option<u16> = None, optional(whole(4..=256));

    /// The kind of level in arena mode.
    level_generator: Generator = level().generator, named();
    /// An arena's height in tiles.
    rows: u8 = level().rows, whole(20..=250);
    /// An arena's width in tiles.
    columns: u8 = level().columns, whole(20..=250);
    /// The height of a descent's levels in tiles.
    descent_rows: u8 = level().descent_rows, whole(20..=250);
    /// The width of a descent's levels in tiles.
    descent_columns: u8 = level().descent_columns, whole(20..=250);
    /// The percentage of a cave's tiles that start as wall.
    wall_creation_probability: u8 = level().wall_probability, whole(0..=99);
    /// How many of the eight tiles around a wall must be walls for it to stay.
    neighbors_required_to_remain_a_wall: u8 = level().neighbors_to_remain, whole(1..=9);
    /// How many of the eight tiles around a floor must be walls for it to become one.
    neighbors_required_to_create_a_wall: u8 = level().neighbors_to_create, whole(1..=9);
    /// How often the cave's two neighbour rules are applied.
    number_of_passes: u32 = level().passes, whole(1..=u32::MAX);
    /// A hero's health, before class and race.
    hit_points: u32 = Rules::default().hit_points, whole(1..=100_000);
    /// A hero's attack, before class and race.
    attack: u32 = Rules::default().attack, whole(1..=10_000);
    /// A folder of content packs, which are laid over the shipped content.
    content_dir: Option<PathBuf> = None, optional(string(values::path));

    /// Where players connect.
    bind: SocketAddr = ([0, 0, 0, 0], 7777).into(), string(values::address);
    /// Where metrics and operator commands are served.
    admin_bind: SocketAddr = ([127, 0, 0, 1], 7778).into(), string(values::address);
    /// A secret that operator commands must send.
    admin_token: Option<Secret> = None, optional(string(values::token));
    /// The folder for saves, scores and replays. Left out, it is the platform's.
    data_dir: Option<PathBuf> = platform_data_dir(), optional(string(values::path));
    /// A secret that players must give to enter any room.
    password: Option<Secret> = None, optional(string(values::password));
    /// Words that a player's name may not contain.
    blocked_names: Vec<String> = Vec::new(), list(values::names);
    /// The address in invites, with any port and sub-path.
    public_url: Option<String> = None, optional(string(values::public_url));
    /// Whether somebody who came by localhost gets invites with this machine's LAN address.
    lan_link: bool = true, boolean();
    /// Addresses and networks whose X-Forwarded-For is believed, or `private`.
    #[serde(serialize_with = "values::as_strings")]
    trusted_proxies: Vec<IpNet> = Vec::new(), list(values::networks);
    /// Other origins whose pages may open a socket.
    allowed_origins: Vec<String> = Vec::new(), list(values::origins);
    /// This server's number among several. It picks the first character of room codes.
    shard: usize = 0, whole(0..=CODE_ALPHABET.len() - 1);
    /// The host and port at which other shards reach this one. Left out, it follows from `bind`.
    shard_address: Option<String> = None, optional(string(values::host_and_port));
    /// A PostgreSQL database through which shards share results and listed rooms.
    database_url: Option<Secret> = None, optional(string(values::database_url));
    /// How log lines are written.
    log_format: LogFormat = LogFormat::Text, named();
    /// A level from off to trace, or a list such as `warn,arena_server::room=debug`.
    log_level: String = "info".into(), string(values::log_filter);
    /// How long a stop waits for fights to finish.
    drain_seconds: u64 = 0, whole(0..=86_400);
    /// Disk space for replays. With 0, none is kept.
    replay_budget_mb: u64 = 1024, whole(0..=100_000_000);
    /// The time between backups, such as 6h or 1d. Left out, none is taken.
    #[serde(serialize_with = "values::as_duration")]
    backup_every: Option<Duration> = None, string(values::interval);
    /// How many scheduled backups are kept.
    backup_keep: usize = 7, whole(1..=10_000);
    /// The folder for scheduled backups. Left out, it is `backups` in the data folder.
    backup_dir: Option<PathBuf> = None, optional(string(values::path));
    /// Whether scheduled backups include the replays.
    backup_replays: bool = true, boolean();

    /// The most open rooms.
    max_rooms: usize = 500, whole(1..=100_000);
    /// The most websockets from one address. With 0, no limit per address applies.
    max_connections_per_address: u32 = limits().max_connections_per_address, whole(0..=1_000_000);
    /// The most rooms that one address opens or wakes in a minute.
    new_rooms_per_minute: u32 = limits().new_rooms_per_minute, whole(1..=1_000_000);
    /// The most wrong room codes and passwords from one address in a minute.
    wrong_guesses_per_minute: u32 = limits().wrong_guesses_per_minute, whole(1..=1_000_000);
    /// The most joins from one address in a minute.
    joins_per_minute: u32 = limits().joins_per_minute, whole(1..=1_000_000);
    /// The most runs that one address starts and gives up in a minute.
    starts_per_minute: u32 = limits().starts_per_minute, whole(1..=1_000_000);
    /// The most closed rooms that are kept saved for the address that opened them.
    max_saves_per_address: usize = 100, whole(1..=1_000_000);
    /// The most spectators in a room.
    max_spectators: usize = limits().max_spectators, whole(0..=100);
    /// The largest message from a client.
    max_message_bytes: usize = limits().max_message_bytes, whole(2048..=65_536);
    /// The most messages from one client in a second.
    messages_per_second: u32 = limits().messages_per_second, whole(60..=100_000);
    /// The most lines of chat from one member in a minute.
    chat_per_minute: u32 = limits().chat_per_minute, whole(1..=10_000);
    /// The time to send a request's headers, and then to say which room.
    handshake_seconds: u64 = limits().handshake.as_secs(), whole(1..=300);
    /// The time to answer a ping.
    silence_seconds: u64 = limits().silence.as_secs(), whole(1..=3600);
    /// How long a room stays open with nobody in it.
    empty_room_seconds: u64 = limits().empty_room.as_secs(), whole(1..=86_400);
}

fn level() -> LevelSettings {
    Rules::default().level
}

fn limits() -> Limits {
    Limits::default()
}
