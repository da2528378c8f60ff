//! The one YAML loader, for settings, content and key bindings. It reads a file as people really
//! save it, and every error names the file, the line and the key.

mod key;
mod names;
mod parse;
mod read;
#[cfg(test)]
mod tests;
mod text;

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::de::DeserializeOwned;

pub use names::{Names, find_name, same_name};

/// The largest file that is read, in bytes.
pub const MAX_BYTES: usize = 1 << 20;

/// A value that knows where it was written.
#[derive(Clone, Debug)]
pub struct Node {
    place: Place,
    value: Value,
}

/// Displays as `file:line: key.path: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Missing only on the way from serde to the innermost node, which fills it in.
    place: Option<Place>,
    message: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    file: Arc<str>,
    /// From 1; 0 for a value that comes from no file.
    line: usize,
    path: Arc<str>,
}

#[derive(Clone, Debug)]
enum Value {
    Scalar { text: String, quoted: bool },
    List(Vec<Node>),
    Mapping(Vec<(Node, Node)>),
}

impl Node {
    /// Reads one document in UTF-8, UTF-16 or UTF-32. An empty file is null.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Node, Error> {
        let file = Arc::from(file);
        parse::document(&file, &text::decode(&file, bytes)?)
    }

    /// A lone value from outside any file, such as a variable. Its errors name `source`.
    pub fn from_text(source: &str, text: &str) -> Node {
        let place = Place { file: source.into(), line: 0, path: "".into() };
        Node { place, value: Value::Scalar { text: text.to_owned(), quoted: true } }
    }

    /// The keys and values of a mapping, in the file's order. Null has none.
    pub fn entries(&self) -> Result<Vec<(&str, &Node)>, Error> {
        self.pairs()?.iter().map(|(key, value)| Ok((key.text()?, value))).collect()
    }

    /// The members of a list. Null has none, and a lone value is a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ if self.is_null() => &[],
            _ => std::slice::from_ref(self),
        }
    }

    /// Names of fields, variants and `names` match as in [`same_name`]. Unknown fields are errors.
    pub fn read<T: DeserializeOwned>(&self, names: &Names) -> Result<T, Error> {
        read::seed(self, names, std::marker::PhantomData)
    }

    pub fn is_null(&self) -> bool {
        matches!(&self.value, Value::Scalar { text, quoted: false }
            if matches!(text.as_str(), "" | "~" | "null" | "Null" | "NULL"))
    }

    /// A scalar as it was written, whatever it looks like.
    pub fn text(&self) -> Result<&str, Error> {
        match &self.value {
            Value::Scalar { text, .. } => Ok(text),
            _ => Err(self.expected("a single value")),
        }
    }

    /// A whole number within `range`, quoted or not.
    pub fn integer<T>(&self, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let number = self.text().ok().and_then(text::integer).and_then(|n| T::try_from(n).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            self.expected(format_args!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    pub fn boolean(&self) -> Result<bool, Error> {
        self.text().ok().and_then(text::boolean).ok_or_else(|| self.expected("true or false"))
    }

    /// An error at this node.
    pub fn error(&self, message: impl Display) -> Error {
        Error::at(self.place.clone(), message)
    }

    fn pairs(&self) -> Result<&[(Node, Node)], Error> {
        match &self.value {
            Value::Mapping(pairs) => Ok(pairs),
            _ if self.is_null() => Ok(&[]),
            _ => Err(self.expected("`key: value` pairs")),
        }
    }

    fn expected(&self, wanted: impl Display) -> Error {
        let found = match &self.value {
            Value::Scalar { text, .. } if text.is_empty() => "nothing".to_owned(),
            Value::Scalar { text, .. } => text::quote(text),
            Value::List(_) => "a list".to_owned(),
            Value::Mapping(_) => "`key: value` pairs".to_owned(),
        };
        self.error(format_args!("expected {wanted}, found {found}"))
    }
}

impl Error {
    /// An error about a file as a whole.
    pub fn in_file(file: &str, message: impl Display) -> Self {
        Self::on_line(&file.into(), 0, message)
    }

    fn on_line(file: &Arc<str>, line: usize, message: impl Display) -> Self {
        Self::at(Place { file: file.clone(), line, path: "".into() }, message)
    }

    fn at(place: Place, message: impl Display) -> Self {
        Self { place: Some(place), message: message.to_string() }
    }

    fn or_at(mut self, node: &Node) -> Self {
        self.place.get_or_insert_with(|| node.place.clone());
        self
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { file, line, path }) = &self.place {
            match line {
                0 => write!(f, "{file}: ")?,
                _ => write!(f, "{file}:{line}: ")?,
            }
            if !path.is_empty() {
                write!(f, "{}: ", text::printable(path))?;
            }
        }
        f.write_str(&text::printable(&self.message))
    }
}

impl std::error::Error for Error {}

impl serde::de::Error for Error {
    fn custom<T: Display>(message: T) -> Self {
        Self { place: None, message: message.to_string() }
    }
}
