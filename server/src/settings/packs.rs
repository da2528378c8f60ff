//! Reads `contentDir`. Each folder in it is a *pack*: YAML files that overlay the shipped content,
//! and PNG files in a `sprites` folder. Files directly in `contentDir` count as a pack too.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use arena_sim::Content;
use arena_sim::yaml::Error;

use super::Settings;
use super::sources::{read_file, unreadable};
use super::sprites::Sprites;

const MAX_YAML_FILES: usize = 256;
const MAX_YAML_BYTES: usize = 4 << 20;
/// Of any kind, read or not. It ends the search of a folder that was named by mistake.
const MAX_ENTRIES: usize = 20_000;
/// Also what ends a loop of symbolic links.
const MAX_DEPTH: usize = 8;

pub(crate) struct Packs {
    pub content: Arc<Content>,
    pub sprites: Sprites,
    /// Each file that was not read, and why.
    pub unread: Vec<(String, String)>,
    pub warnings: Vec<String>,
}

struct PackFile {
    path: PathBuf,
    /// From `contentDir`, with forward slashes. Replays carry it, so it must not tell where that is.
    name: String,
}

impl Settings {
    pub fn content(&self) -> Result<Arc<Content>, Error> {
        self.packs().map(|packs| packs.content)
    }

    pub fn packs(&self) -> Result<Packs, Error> {
        self.content_dir.as_deref().map_or_else(|| Ok(Packs::of(Content::shipped())), Packs::load)
    }
}

impl Packs {
    /// Files are read in the order of their paths, and a later one replaces what an earlier has.
    pub fn load(folder: &Path) -> Result<Self, Error> {
        let mut paths = Vec::new();
        collect(folder, 0, &mut paths)?;
        paths.sort();
        let files = paths.into_iter().map(|path| {
            let name =
                path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().replace('\\', "/");
            PackFile { path, name }
        });
        let (yaml, others): (Vec<_>, Vec<_>) = files.partition(|file| file.is(&["yml", "yaml"]));
        let mut packs = Self::of(load_content(folder, &yaml)?);
        packs.warnings.extend(packs.content.warnings().iter().map(Error::to_string));
        for file in others {
            let unread = match file.sprite_key() {
                Some(key) => packs.sprites.add(key, &file.path, &file.name, &packs.content)?,
                None => Some(file.hint().unwrap_or("it is neither YAML nor a sprite").to_owned()),
            };
            let Some(why) = unread else { continue };
            if file.sprite_key().is_some() || file.hint().is_some() {
                packs.warnings.push(format!("{}: not read, since {why}", file.name.escape_debug()));
            }
            packs.unread.push((file.name, why));
        }
        if yaml.is_empty() && packs.sprites.is_empty() {
            let warning =
                "holds no .yml or .yaml file and no sprite, so nothing was loaded from it";
            packs.warnings.push(format!("{}: {warning}", folder.display()));
        }
        Ok(packs)
    }

    fn of(content: Arc<Content>) -> Self {
        let (sprites, unread, warnings) = Default::default();
        Self { content, sprites, unread, warnings }
    }
}

impl PackFile {
    fn is(&self, extensions: &[&str]) -> bool {
        let extension = self.path.extension().unwrap_or_default();
        extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    fn is_among_sprites(&self) -> bool {
        self.name.rsplit('/').skip(1).any(|folder| folder.eq_ignore_ascii_case("sprites"))
    }

    fn sprite_key(&self) -> Option<&str> {
        self.path.file_stem()?.to_str().filter(|_| self.is(&["png"]) && self.is_among_sprites())
    }

    /// Why a file that looks meant to be read is not.
    fn hint(&self) -> Option<&'static str> {
        let name = self.name.to_lowercase();
        let is_backup = name.ends_with('~') || self.is(&["bak", "orig", "old", "off", "disabled"]);
        if (name.contains(".yml") || name.contains(".yaml")) && !is_backup {
            Some("its name does not end in .yml; some editors add .txt, and Windows hides that")
        } else if self.is(&["zip", "tar", "gz", "7z", "rar"]) {
            Some("a pack must be unpacked into a folder")
        } else if self.is_among_sprites() && self.is(&["gif", "jpg", "jpeg", "webp", "bmp", "svg"])
        {
            Some("a sprite must be a PNG file")
        } else if self.is(&["png"]) && !self.is_among_sprites() {
            Some("a sprite must be in a folder named sprites")
        } else {
            None
        }
    }
}

fn load_content(folder: &Path, yaml: &[PackFile]) -> Result<Arc<Content>, Error> {
    let too_much = |what| Err(Error::in_file(&folder.to_string_lossy(), what));
    if yaml.len() > MAX_YAML_FILES {
        return too_much(format!("content is limited to {MAX_YAML_FILES} files"));
    }
    let (mut files, mut total) = (Vec::new(), 0);
    for PackFile { path, name } in yaml {
        let bytes = read_file(path)?;
        total += bytes.len();
        if total > MAX_YAML_BYTES {
            return too_much(format!("holds more than {MAX_YAML_BYTES} bytes of YAML"));
        }
        files.push((name.clone(), bytes));
    }
    if files.is_empty() { Ok(Content::shipped()) } else { Content::with_overlay(&files) }
}

/// Skips hidden entries: editors' temporary files, and the second copy that a Kubernetes ConfigMap
/// keeps.
fn collect(folder: &Path, depth: usize, paths: &mut Vec<PathBuf>) -> Result<(), Error> {
    let too_much = |what| Err(Error::in_file(&folder.to_string_lossy(), what));
    if depth > MAX_DEPTH {
        return too_much(format!("is more than {MAX_DEPTH} folders deep"));
    }
    for entry in folder.read_dir().map_err(|error| unreadable(folder, error))? {
        let entry = entry.map_err(|error| unreadable(folder, error))?;
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        } else if entry.path().is_dir() {
            collect(&entry.path(), depth + 1, paths)?;
        } else {
            paths.push(entry.path());
        }
        if paths.len() > MAX_ENTRIES {
            return too_much(format!("holds more than {MAX_ENTRIES} files"));
        }
    }
    Ok(())
}
