//! `catalogue.json`: the last server's catalogue, so that it is not sent again on the next visit.
//! Play never depends on this file, so errors are ignored.

use std::fs;
use std::path::PathBuf;

use arena_protocol::PackedCatalogue;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CachedCatalogue {
    /// Its page. A hash means something only to the server that made it.
    pub server: String,
    pub packed: PackedCatalogue,
}

impl CachedCatalogue {
    pub fn read() -> Option<Self> {
        serde_json::from_slice(&fs::read(folder()?.join(FILE)).ok()?).ok()
    }

    pub fn write(&self) {
        if let (Some(folder), Ok(json)) = (folder(), serde_json::to_vec(self)) {
            fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(FILE), json)).ok();
        }
    }
}

const FILE: &str = "catalogue.json";

fn folder() -> Option<PathBuf> {
    Some(super::config::folders()?.cache_dir().to_owned())
}
