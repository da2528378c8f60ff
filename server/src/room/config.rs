//! What all rooms of a server have in common.

use std::sync::Arc;

use arena_protocol::{Capabilities, Catalogue, ClientConfig, Feat, PackedCatalogue, ServerMessage};
use arena_sim::{Content, Rules};
use bytes::Bytes;

use super::connection::encoded;
use crate::settings::Limits;

pub struct RoomConfig {
    /// The first character of every replay id.
    pub shard: char,
    pub content: Arc<EncodedContent>,
    pub rules: Rules,
    pub client: ClientConfig,
    pub limits: Limits,
    pub blocked_names: Vec<String>,
    /// If not, a run is recorded only so that it can be restored, and deleted when it ends.
    pub keeps_replays: bool,
}

impl RoomConfig {
    /// The default settings, with this content.
    pub fn new(content: Arc<Content>) -> Self {
        Self {
            shard: 'A',
            content: Arc::new(EncodedContent::new(content)),
            rules: Rules::default(),
            client: ClientConfig::default(),
            limits: Limits::default(),
            blocked_names: Vec::new(),
            keeps_replays: true,
        }
    }
}

/// Content with its catalogue encoded once, to be shared by every queue that it waits in.
pub struct EncodedContent {
    pub(super) content: Arc<Content>,
    pub(super) plain_frame: Bytes,
    packed_frame: Bytes,
    cached_frame: Bytes,
    pub(crate) feats: Vec<Feat>,
    pub(crate) packed: PackedCatalogue,
}

impl EncodedContent {
    fn new(content: Arc<Content>) -> Self {
        let frame = |message| Bytes::from(encoded(&message));
        let catalogue = Box::new(Catalogue::clone(content.catalogue()));
        let packed = PackedCatalogue::new(&catalogue);
        let mut cached = packed.clone();
        cached.zlib.clear();
        Self {
            feats: content.feats(),
            content,
            plain_frame: frame(ServerMessage::Catalogue(catalogue)),
            packed_frame: frame(ServerMessage::PackedCatalogue(packed.clone())),
            cached_frame: frame(ServerMessage::PackedCatalogue(cached)),
            packed,
        }
    }

    pub(super) fn catalogue(&self) -> &Catalogue {
        self.content.catalogue()
    }

    /// The smallest form of the catalogue that the client understands.
    pub(super) fn frame_for(&self, capabilities: Option<&Capabilities>) -> Bytes {
        match capabilities.filter(|it| it.packed_catalogue) {
            None => &self.plain_frame,
            Some(it) if it.cached_catalogue.as_ref() == Some(&self.packed.hash) => {
                &self.cached_frame
            }
            Some(_) => &self.packed_frame,
        }
        .clone()
    }
}
