//! Lays the platform's variables, the YAML file and the `ARENA_*` variables over the defaults.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use arena_sim::yaml::{Error, MAX_BYTES, Node, find_name};

use super::bindings::{ACTIONS, Bindings};
use super::{FIELDS, Settings};

const PREFIX: &str = "ARENA_";
/// Variables that also have a `_FILE` form.
const SECRETS: [&str; 3] = ["ARENA_PASSWORD", "ARENA_ADMIN_TOKEN", "ARENA_DATABASE_URL"];

#[derive(Debug, Default)]
pub(crate) struct Loaded {
    pub settings: Settings,
    /// What is probably a mistake but is no reason to stay down.
    pub warnings: Vec<String>,
}

impl Loaded {
    pub fn from_environment(file: Option<&Path>) -> Result<Self, Error> {
        Self::new(file, std::env::vars_os())
    }

    pub(super) fn new(
        file: Option<&Path>,
        variables: impl IntoIterator<Item = (OsString, OsString)>,
    ) -> Result<Self, Error> {
        let (mut layers, variables) = (Layers::default(), Vec::from_iter(variables));
        layers.add_platform_variables(&variables);
        if let Some(file) = file {
            layers.add_file(file, &read_file(file)?)?;
        }
        layers.add_variables(variables)?;
        layers.finish()
    }
}

/// Reads a settings file's bytes, touching neither the disk nor the variables. For fuzzing.
pub fn check_settings(bytes: &[u8]) -> Result<(), String> {
    let mut layers = Layers::default();
    let loaded = layers.add_file(Path::new("settings.yml"), bytes).and_then(|()| layers.finish());
    loaded.map(drop).map_err(|error| error.to_string())
}

/// Reads one byte more than the loader takes, so that an endless file is refused and not swallowed.
pub(super) fn read_file(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, error))?;
    Ok(bytes)
}

pub(super) fn unreadable(path: &Path, error: std::io::Error) -> Error {
    Error::in_file(&path.to_string_lossy(), format!("cannot be read: {error}"))
}

/// The fields of the table, then the actions.
pub(super) fn keys() -> Vec<String> {
    let fields = FIELDS.iter().map(|field| field.key());
    fields.chain(ACTIONS.iter().map(|(action, _)| action.to_string())).collect()
}

pub(super) fn variable_name(key: &str) -> String {
    let mut name = PREFIX.to_owned();
    for c in key.chars() {
        name.extend(c.is_ascii_uppercase().then_some('_'));
        name.push(c.to_ascii_uppercase());
    }
    name
}

#[derive(Default)]
struct Layers {
    loaded: Loaded,
    /// Kept until the end, since two layers may swap two keys between them.
    bindings: [Option<Node>; ACTIONS.len()],
}

impl Layers {
    /// Hosting platforms set `PORT`, and systemd sets `STATE_DIRECTORY`. They only replace defaults.
    fn add_platform_variables(&mut self, variables: &[(OsString, OsString)]) {
        let Loaded { settings, warnings } = &mut self.loaded;
        for (name, value) in variables.iter().filter(|(_, value)| !value.is_empty()) {
            if name == "PORT" {
                match value.to_string_lossy().trim().parse() {
                    Ok(port) => settings.bind.set_port(port),
                    Err(_) => warnings.push(format!("PORT is ignored: {value:?} is not a port")),
                }
            } else if name == "STATE_DIRECTORY" {
                let first = std::env::split_paths(value).next();
                settings.data_dir = first.and_then(|folder| std::path::absolute(folder).ok());
            }
        }
    }

    fn add_file(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        let root = Node::parse(&path.to_string_lossy(), bytes)?;
        let keys = keys();
        // The loader's own message would quote the text, which may be `password:secret`.
        if !root.is_null() && root.text().is_ok() {
            return Err(root.error("expected `key: value` pairs, with a space after each colon"));
        }
        let mut entries = root.entries()?;
        // A newer file should be told that it is one, not that its keys are unknown.
        entries.sort_by_key(|(key, _)| !key.eq_ignore_ascii_case("version"));
        let mut seen = vec![false; keys.len()];
        for (key, node) in entries {
            let index = find_name("key", key, &keys).map_err(|message| node.error(message))?;
            if std::mem::replace(&mut seen[index], true) {
                return Err(node.error(format!("`{}` is given twice", keys[index])));
            }
            let is_secret = SECRETS.contains(&variable_name(&keys[index]).as_str());
            if is_secret {
                node.check_verbatim()?;
                self.loaded
                    .warnings
                    .extend(secret_warning(node).map(|it| node.error(it).to_string()));
            }
            self.loaded.warnings.extend(node.warnings().iter().map(Error::to_string));
            if !node.is_null() && node.text() != Ok("") {
                self.set(index, node)?;
            }
        }
        let Settings { content_dir, data_dir, backup_dir, .. } = &mut self.loaded.settings;
        for folder in [content_dir, data_dir, backup_dir].into_iter().flatten() {
            *folder = path.parent().unwrap_or(path).join(&*folder);
        }
        Ok(())
    }

    fn add_variables(
        &mut self,
        variables: impl IntoIterator<Item = (OsString, OsString)>,
    ) -> Result<(), Error> {
        let known: Vec<_> = keys().iter().map(|key| variable_name(key)).collect();
        let known: Vec<_> = known.iter().map(|name| &name[PREFIX.len()..]).collect();
        let mut set_by = vec![None; known.len()];
        let mut misspelt = Vec::new();
        for (name, value) in variables {
            let name = name.to_string_lossy().into_owned();
            // Compose and Kubernetes pass a variable that nobody set as an empty one. Images and
            // pipelines use `ARENA_VERSION` for the release, and variables have no format.
            let is_other = matches!(name.as_str(), "ARENA_CONFIG" | "ARENA_VERSION");
            if let Some(meant) = misspelt_secret(&name).filter(|_| !value.is_empty()) {
                misspelt.push((name.clone(), meant));
            }
            if !name.starts_with(PREFIX) || value.is_empty() || is_other {
                continue;
            }
            let secret = name.strip_suffix("_FILE").filter(|name| SECRETS.contains(name));
            let index = match find_name("setting", &secret.unwrap_or(&name)[PREFIX.len()..], &known)
            {
                Ok(index) => index,
                // No error, for Kubernetes makes `ARENA_PORT` and more from a Service's name.
                Err(message) => {
                    self.loaded.warnings.push(format!("{name} is ignored: {message}"));
                    continue;
                }
            };
            let text = match secret {
                Some(_) => read_secret(Path::new(&value)),
                None => value.into_string().map_err(|_| "the value is not UTF-8 text".to_owned()),
            };
            let text = text.map_err(|why| Error::in_file(&name, why))?;
            let node = Node::from_text(&name, &text);
            let warning =
                variable_warning(&node, secret.is_some() || SECRETS.contains(&name.as_str()));
            if let Some(other) = set_by[index].replace(name) {
                return Err(node.error(format!("{other} is set too; keep one of them")));
            }
            match (self.set(index, &node), warning) {
                (Err(error), Some(warning)) => {
                    return Err(Error::in_file(&error.to_string(), warning));
                }
                (outcome, _) => outcome?,
            }
            self.loaded.warnings.extend(warning.map(|why| node.error(why).to_string()));
        }
        // Starting without the secret would open a server that was meant to be shut.
        let current = serde_json::to_value(&self.loaded.settings).unwrap_or_default();
        for (name, meant) in misspelt {
            if keys().iter().any(|key| variable_name(key) == meant && current[key].is_null()) {
                return Err(Error::in_file(
                    &name,
                    format!("unknown setting; did you mean {meant}?"),
                ));
            }
        }
        Ok(())
    }

    fn finish(self) -> Result<Loaded, Error> {
        let Self { mut loaded, bindings } = self;
        loaded.settings.bindings = Bindings::resolve(&bindings, &mut loaded.warnings)?;
        Ok(loaded)
    }

    fn set(&mut self, index: usize, node: &Node) -> Result<(), Error> {
        match FIELDS.get(index) {
            Some(field) => (field.set)(&mut self.loaded.settings, node)?,
            None => self.bindings[index - FIELDS.len()] = Some(node.clone()),
        }
        Ok(())
    }
}

/// What a variable's value has that its author probably did not mean to be part of it.
fn variable_warning(node: &Node, is_secret: bool) -> Option<&'static str> {
    let value = node.text().ok()?;
    if is_enclosed(value, '"', '"') || is_enclosed(value, '\'', '\'') {
        return Some(
            "the quotes around it are part of the value, as `docker run --env-file` keeps them; \
             remove them if they are not meant",
        );
    }
    secret_warning(node).filter(|_| is_secret)
}

/// A secret is never printed, so its author cannot see that it is not what was meant.
fn secret_warning(node: &Node) -> Option<&'static str> {
    let line = node.text().ok()?.trim_end_matches(['\r', '\n']);
    let has_curly_quotes = ['“', '„', '‘', '«'].iter().any(|quote| line.starts_with(*quote))
        && line.ends_with(['”', '“', '’', '»']);
    if node.is_null() || line.is_empty() {
        Some("has no value, so none is set; if one was meant, put it in quotes")
    } else if line != line.trim() {
        Some("it starts or ends with a space, which is part of the value")
    } else if has_curly_quotes {
        Some("the curly quotes around it are part of the value")
    } else if line.strip_prefix('$').is_some_and(|rest| is_enclosed(rest, '{', '}')) {
        Some("`${…}` is the value itself, since no variable is expanded here")
    } else {
        None
    }
}

fn is_enclosed(text: &str, open: char, close: char) -> bool {
    let inside = text.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
    inside.is_some_and(|inside| !inside.contains(close))
}

/// The secret's variable that `name` nearly is, if it is not read as one.
fn misspelt_secret(name: &str) -> Option<&'static str> {
    let upper = name.to_uppercase();
    let is_near = |secret: &&str| {
        let forms = [secret.to_string(), format!("{secret}_FILE")];
        forms.iter().any(|form| strsim::damerau_levenshtein(&upper, form) <= 2)
    };
    let is_read = SECRETS.contains(&name.strip_suffix("_FILE").unwrap_or(name));
    SECRETS.into_iter().find(is_near).filter(|_| !is_read)
}

/// An empty file is an error, since it would open to everybody a server that was meant to be shut.
fn read_secret(path: &Path) -> Result<String, String> {
    let bytes = read_file(path).map_err(|error| error.to_string())?;
    let text = String::from_utf8(bytes).map_err(|_| format!("{} is not UTF-8", path.display()))?;
    match text.trim_start_matches('\u{FEFF}').trim_end_matches(['\r', '\n']) {
        "" => Err(format!("{} is empty", path.display())),
        text => Ok(text.to_owned()),
    }
}
