//! What the operator's settings mean for rooms and sockets.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use arena_protocol::ClientConfig;
use arena_sim::{Content, Rules};

pub struct HubConfig {
    /// The first character of every room code and replay id.
    pub shard: char,
    pub max_rooms: usize,
    pub password: Option<String>,
    pub public_url: Option<String>,
    /// Stands in for `public_url` for those who came by localhost, whose own link is no invite.
    pub lan_url: Option<String>,
    pub client: ClientConfig,
    pub content: Arc<Content>,
    pub rules: Rules,
    pub data_dir: PathBuf,
    /// With 0, nothing is recorded.
    pub replay_budget_bytes: u64,
    pub limits: Limits,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub max_message_bytes: usize,
    pub messages_per_second: u32,
    pub chat_per_minute: u32,
    /// From the upgrade to the `Hello`.
    pub handshake: Duration,
    /// How long a socket may leave a ping unanswered.
    pub silence: Duration,
    /// How long a room waits with nobody connected, and a place outside a run for its owner.
    pub empty_room: Duration,
    pub max_spectators: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_message_bytes: 4096,
            messages_per_second: 120,
            chat_per_minute: 30,
            handshake: Duration::from_secs(10),
            silence: Duration::from_secs(20),
            empty_room: Duration::from_secs(600),
            max_spectators: 16,
        }
    }
}
