//! Errors, and the places in files that they point to.

use std::fmt::{self, Display};
use std::sync::Arc;

/// Displays as `file:line: key.path: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Missing only on the way from serde to the innermost node, which fills it in.
    place: Option<Arc<Place>>,
    message: String,
}

/// Linked to its parent, so that a deep tree does not hold a whole path for every node.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Place {
    parent: Option<Arc<Place>>,
    /// The file's name at the root, and below it `.key` or `[index]`.
    step: String,
    /// From 1; 0 for a value that comes from no file.
    line: usize,
}

impl Place {
    pub fn root(file: &str, line: usize) -> Arc<Self> {
        Arc::new(Self { parent: None, step: file.to_owned(), line })
    }

    pub fn child(self: &Arc<Self>, line: usize, step: String) -> Arc<Self> {
        Arc::new(Self { parent: Some(self.clone()), step, line })
    }

    fn file_and_path(&self) -> (&str, String) {
        let Some(parent) = &self.parent else { return (&self.step, String::new()) };
        let (file, path) = parent.file_and_path();
        (file, path + &self.step)
    }
}

impl Error {
    /// An error about a file as a whole.
    pub fn in_file(file: &str, message: impl Display) -> Self {
        Self::on_line(file, 0, message)
    }

    pub(super) fn on_line(file: &str, line: usize, message: impl Display) -> Self {
        Self::at(Place::root(file, line), message)
    }

    pub(super) fn at(place: Arc<Place>, message: impl Display) -> Self {
        Self { place: Some(place), message: message.to_string() }
    }

    pub(super) fn or_at(mut self, place: &Arc<Place>) -> Self {
        self.place.get_or_insert_with(|| place.clone());
        self
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            let (file, path) = place.file_and_path();
            match place.line {
                0 => write!(f, "{file}: ")?,
                line => write!(f, "{file}:{line}: ")?,
            }
            if !path.is_empty() {
                write!(f, "{}: ", printable(path.strip_prefix('.').unwrap_or(&path)))?;
            }
        }
        f.write_str(&printable(&self.message))
    }
}

impl std::error::Error for Error {}

impl serde::de::Error for Error {
    fn custom<T: Display>(message: T) -> Self {
        Self { place: None, message: message.to_string() }
    }
}

/// Keeps a file's escape sequences away from the terminal that shows its errors.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{FFFD}")
}
