//! The kinds of value that a setting can have. Each reads a value and gives its JSON Schema, so the
//! two cannot disagree.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use arena_sim::yaml::{Error, Names, Node, find_name};
use serde::Serialize;
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};
use serde_json::{Value, json};

type Read<T> = Box<dyn FnOnce(&Node) -> Result<T, Error>>;

pub(super) struct Reader<T> {
    read: Read<T>,
    schema: Value,
}

impl<T> Reader<T> {
    pub fn new(schema: Value, read: impl FnOnce(&Node) -> Result<T, Error> + 'static) -> Self {
        Self { read: Box::new(read), schema }
    }

    pub fn read(self, node: &Node) -> Result<T, Error> {
        (self.read)(node)
    }

    pub fn schema(self) -> Value {
        self.schema
    }
}

pub(super) fn whole<T>(range: RangeInclusive<T>) -> Reader<T>
where
    T: TryFrom<i128> + PartialOrd + Display + Serialize + 'static,
{
    let schema = json!({ "type": "integer", "minimum": range.start(), "maximum": range.end() });
    Reader::new(schema, |node| node.integer(range))
}

pub(super) fn boolean() -> Reader<bool> {
    Reader::new(json!({ "type": "boolean" }), Node::boolean)
}

pub(super) fn optional<T: 'static>(Reader { read, schema }: Reader<T>) -> Reader<Option<T>> {
    Reader::new(schema, |node| read(node).map(Some))
}

/// Text with a format of its own, which `parse` checks.
pub(super) fn string<T: 'static>(parse: fn(&Node) -> Result<T, Error>) -> Reader<T> {
    Reader::new(json!({ "type": ["string", "number"] }), parse)
}

/// A list, or one text with commas, which is what a variable holds.
pub(super) fn list<T: 'static>(parse: fn(&Node) -> Result<T, Error>) -> Reader<T> {
    let items = json!({ "type": ["string", "number"] });
    Reader::new(json!({ "type": ["array", "string"], "items": items }), parse)
}

/// One line, whose length is counted in characters. The line breaks of a YAML block become spaces.
pub(super) fn text(length: RangeInclusive<usize>) -> Reader<String> {
    let (least, most) = (*length.start(), *length.end());
    let schema = json!({ "type": ["string", "number"], "minLength": least, "maxLength": most });
    Reader::new(schema, move |node| {
        let words = node.text()?.split(|c: char| c.is_control()).filter(|word| !word.is_empty());
        let text = words.collect::<Vec<_>>().join(" ").trim().to_owned();
        let found = text.chars().count();
        if !length.contains(&found) {
            return Err(node.error(format!("expected {least} to {most} characters, found {found}")));
        }
        Ok(text)
    })
}

pub(super) fn choice(noun: &'static str, known: &'static [&'static str]) -> Reader<&'static str> {
    Reader::new(json!({ "enum": known }), move |node| {
        let index = find_name(noun, node.text()?, known).map_err(|message| node.error(message))?;
        Ok(known[index])
    })
}

/// One of an enum's variants.
pub(super) fn named<T: DeserializeOwned + 'static>() -> Reader<T> {
    let variants = T::deserialize(StrDeserializer::<Variants>::new("")).err().unwrap_or_default();
    Reader::new(json!({ "enum": variants.0 }), |node| node.read(&Names::default()))
}

/// An error that keeps the list of variants, which serde tells only when it is given a wrong one.
#[derive(Debug, Default, thiserror::Error)]
#[error("expected one of {0:?}")]
struct Variants(&'static [&'static str]);

impl de::Error for Variants {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::default()
    }

    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Self {
        Self(expected)
    }
}
