//! What all rooms of a server have in common.

use std::sync::Arc;

use arena_protocol::{Catalogue, ClientConfig, ServerMessage};
use arena_sim::{Content, Rules};
use bytes::Bytes;

use super::encoded;
use crate::settings::Limits;

pub struct RoomConfig {
    /// The first character of every replay id.
    pub shard: char,
    pub content: Arc<Content>,
    pub rules: Rules,
    pub client: ClientConfig,
    pub limits: Limits,
    pub records_replays: bool,
    /// Encoded once, and shared by every queue that it waits in.
    pub catalogue_frame: Bytes,
}

impl RoomConfig {
    /// The default settings, with this content.
    pub fn new(content: Arc<Content>) -> Self {
        let catalogue = Box::new(Catalogue::clone(content.catalogue()));
        Self {
            shard: 'A',
            content,
            rules: Rules::default(),
            client: ClientConfig::default(),
            limits: Limits::default(),
            records_replays: true,
            catalogue_frame: encoded(&ServerMessage::Catalogue(catalogue)).into(),
        }
    }

    pub(super) fn catalogue(&self) -> &Catalogue {
        self.content.catalogue()
    }
}
