//! Reads the operator's `contentDir`, which overlays the shipped content.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use arena_sim::Content;
use arena_sim::yaml::Error;

use super::Settings;
use super::sources::{read_file, unreadable};

const MAX_FILES: usize = 256;
const MAX_TOTAL_BYTES: usize = 4 << 20;
/// Also what ends a loop of symbolic links.
const MAX_DEPTH: usize = 8;

impl Settings {
    pub fn content(&self) -> Result<Arc<Content>, Error> {
        let Some(folder) = &self.content_dir else { return Ok(Content::shipped()) };
        let too_much = |what| Error::in_file(&folder.to_string_lossy(), what);
        let mut paths = Vec::new();
        collect(folder, 0, &mut paths)?;
        paths.sort();
        let (mut files, mut total) = (Vec::new(), 0);
        for path in paths {
            let bytes = read_file(&path)?;
            total += bytes.len();
            if total > MAX_TOTAL_BYTES {
                return Err(too_much(format!("holds more than {MAX_TOTAL_BYTES} bytes of YAML")));
            }
            // Replays carry these names, so they must not tell where the folder is.
            let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy();
            files.push((name.replace('\\', "/"), bytes));
        }
        if files.is_empty() { Ok(Content::shipped()) } else { Content::with_overlay(&files) }
    }
}

/// Skips hidden entries: editors' leavings, and the second copy that a Kubernetes ConfigMap keeps.
fn collect(folder: &Path, depth: usize, paths: &mut Vec<PathBuf>) -> Result<(), Error> {
    let too_much = |what| Error::in_file(&folder.to_string_lossy(), what);
    if depth > MAX_DEPTH {
        return Err(too_much(format!("is more than {MAX_DEPTH} folders deep")));
    }
    for entry in folder.read_dir().map_err(|error| unreadable(folder, error))? {
        let entry = entry.map_err(|error| unreadable(folder, error))?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
        if name.starts_with('.') {
            continue;
        } else if path.is_dir() {
            collect(&path, depth + 1, paths)?;
        } else if name.ends_with(".yml") || name.ends_with(".yaml") {
            paths.push(path);
        }
        if paths.len() > MAX_FILES {
            return Err(too_much(format!("content is limited to {MAX_FILES} files")));
        }
    }
    Ok(())
}
