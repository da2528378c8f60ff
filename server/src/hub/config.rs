//! What the operator's settings mean for rooms and sockets.

use std::path::PathBuf;
use std::sync::Arc;

use arena_protocol::ClientConfig;
use arena_sim::{Content, Rules};

use crate::room::RoomConfig;
use crate::settings::Limits;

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
    /// With 0, no replay is kept.
    pub replay_budget_bytes: u64,
    pub limits: Limits,
    pub blocked_names: Vec<String>,
}

impl HubConfig {
    pub(super) fn for_rooms(&self) -> RoomConfig {
        RoomConfig {
            shard: self.shard,
            rules: self.rules.clone(),
            client: self.client.clone(),
            limits: self.limits,
            blocked_names: self.blocked_names.clone(),
            keeps_replays: self.replay_budget_bytes > 0,
            ..RoomConfig::new(self.content.clone())
        }
    }
}
