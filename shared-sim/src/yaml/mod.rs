//! The YAML loader for settings, content and client preferences. serde-saphyr parses a file into a
//! tree of [`Node`]s, which callers can lay over one another before they read them as types. Keys
//! match loosely, and every error names the file, the line and the key.

mod error;
mod markup;
mod names;
mod parse;
mod read;
#[cfg(test)]
mod tests;
mod text;

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::de::DeserializeOwned;

pub use error::Error;
use error::Place;
pub use names::{Names, find_name, same_name};

/// The largest file that is read, in bytes.
pub const MAX_BYTES: usize = 1 << 20;

/// A value, with the place where it was written.
#[derive(Clone, Debug)]
pub struct Node {
    place: Arc<Place>,
    value: Value,
    /// The markup character that made YAML drop some of this value's text.
    swallowed_by: Option<char>,
    /// As in `motd: Room #1`.
    is_cut_by_comment: bool,
}

#[derive(Clone, Debug)]
enum Value {
    /// `is_string` is false for what YAML reads as a null, a boolean or a number.
    Scalar {
        text: String,
        is_string: bool,
    },
    List(Vec<Node>),
    Mapping(Vec<(Node, Node)>),
}

impl Node {
    /// Reads one document in UTF-8, UTF-16 or UTF-32. An empty file is null.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Node, Error> {
        parse::document(file, &markup::repair_spaces(text::decode(file, bytes)?))
    }

    /// A lone value from outside any file, such as a variable. Its errors name `source`.
    pub fn from_text(source: &str, text: &str) -> Node {
        let value = Value::Scalar { text: text.to_owned(), is_string: true };
        Node { place: Place::root(source, 0), value, swallowed_by: None, is_cut_by_comment: false }
    }

    fn null(place: Arc<Place>) -> Node {
        let value = Value::Scalar { text: String::new(), is_string: false };
        Node { place, value, swallowed_by: None, is_cut_by_comment: false }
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
        matches!(&self.value, Value::Scalar { text, is_string: false }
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

    /// Fails if YAML took some of this value for markup, as it does in `password: !Secret1`. The
    /// error does not repeat the value.
    pub fn check_verbatim(&self) -> Result<(), Error> {
        self.swallowed_by.map_or(Ok(()), |c| {
            Err(self
                .error(format_args!("YAML drops text that starts with `{c}`; put it in quotes")))
        })
    }

    /// What [`Node::check_verbatim`] finds in this node and all below it, and values that a comment
    /// seems to have cut short.
    pub fn warnings(&self) -> Vec<Error> {
        match &self.value {
            Value::Scalar { .. } if self.is_cut_by_comment => {
                vec![
                    self.error(
                        "YAML reads ` #` as the start of a comment; put the value in quotes",
                    ),
                ]
            }
            Value::Scalar { .. } => self.check_verbatim().err().into_iter().collect(),
            Value::List(items) => items.iter().flat_map(Node::warnings).collect(),
            Value::Mapping(pairs) => pairs.iter().flat_map(|(_, value)| value.warnings()).collect(),
        }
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
