//! Builds the tree of [`Node`]s. serde-saphyr parses, expands aliases and merge keys, and enforces
//! the limits; this module keeps each scalar as it was written, with its line and path.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::{
    DuplicateKeyPolicy, MessageFormatter, NonFiniteFloatPolicy, Spanned, UserMessageFormatter,
};

use super::{Error, Node, Place, Value, markup, text};

const MAX_DEPTH: usize = 32;

pub(super) fn document(file: &str, source: &str) -> Result<Node, Error> {
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! {
            max_depth: MAX_DEPTH,
            max_nodes: 500_000,
            // Hundreds of monsters may well share one anchor.
            enforce_alias_anchor_ratio: false,
        },
        // Keys are compared as text below: to serde-saphyr, `1` and `01` are one key.
        duplicate_keys: DuplicateKeyPolicy::PassThrough,
        non_finite_float_policy: NonFiniteFloatPolicy::PassThrough,
        ignore_binary_tag_for_string: true,
        with_snippet: false,
    };
    let documents: Vec<Spanned<Parsed>> = serde_saphyr::from_multiple_with_options(source, options)
        .map_err(|error| parse_error(file, &error))?;
    let mut documents = documents.into_iter();
    let root = documents.next();
    if let Some(second) = documents.next() {
        let message = "a file holds one document; remove the `---` above";
        return Err(Error::on_line(file, line(&second), message));
    }
    match root {
        Some(root) => node(Place::root(file, line(&root)), root, source),
        None => Ok(Node::null(Place::root(file, 1))),
    }
}

fn node(place: Arc<Place>, parsed: Spanned<Parsed>, source: &str) -> Result<Node, Error> {
    let span = span(&parsed);
    let value = match parsed.value {
        Parsed::Text(text) => Value::Scalar { text, is_string: true },
        Parsed::Typed => {
            let text = source[span.clone()].trim_matches(['"', '\'']).to_owned();
            Value::Scalar { text, is_string: false }
        }
        Parsed::List(items) => {
            let items = items.into_iter().enumerate().map(|(index, item)| {
                node(place.child(line(&item), format!("[{index}]")), item, source)
            });
            Value::List(items.collect::<Result<_, _>>()?)
        }
        Parsed::Mapping(pairs) => Value::Mapping(mapping(&place, pairs, source)?),
    };
    let is_cut_by_comment = matches!(&value, Value::Scalar { text, .. } if markup::is_cut_by_comment(source, span, text));
    Ok(Node { place, value, swallowed_by: None, is_cut_by_comment })
}

fn mapping(
    parent: &Arc<Place>,
    pairs: Vec<(Spanned<Parsed>, Spanned<Parsed>)>,
    source: &str,
) -> Result<Vec<(Node, Node)>, Error> {
    let mut seen = BTreeSet::new();
    let pairs = pairs.into_iter().map(|(key, value)| {
        let (line, key_end) = (line(&key), span(&key).end);
        let mut key = node(parent.child(line, String::new()), key, source)?;
        let name = key.text()?;
        if !seen.insert(name.to_owned()) {
            return Err(key.error(format_args!("{} is given twice", text::quote(name))));
        }
        key.place = parent.child(line, format!(".{name}"));
        let mut value = node(key.place.clone(), value, source)?;
        value.swallowed_by = value.text().ok().and_then(|text| markup::find(source, key_end, text));
        Ok((key, value))
    });
    pairs.collect()
}

fn line(parsed: &Spanned<Parsed>) -> usize {
    parsed.defined.line() as usize
}

fn span(parsed: &Spanned<Parsed>) -> std::ops::Range<usize> {
    let span = parsed.defined.span();
    let start = span.byte_offset().unwrap_or(0) as usize;
    start..start + span.byte_len().unwrap_or(0) as usize
}

fn parse_error(file: &str, error: &serde_saphyr::Error) -> Error {
    let cause = error.original_error();
    let message = match cause.budget_breach() {
        Some(BudgetBreach::Depth { .. }) => format!("values are nested more than {MAX_DEPTH} deep"),
        Some(_) => "the file expands to more than can be loaded; use fewer aliases".to_owned(),
        None if matches!(cause, serde_saphyr::Error::UnknownAnchor { .. }) => {
            "no anchor has this name; put text that starts with `*` in quotes".to_owned()
        }
        None => format!("this is not valid YAML: {}", UserMessageFormatter.format_message(cause)),
    };
    Error::on_line(file, error.location().map_or(0, |at| at.line() as usize), message)
}

/// Any YAML value, with aliases and merge keys expanded.
enum Parsed {
    Text(String),
    /// A null, a boolean or a number. Its text is taken from the source, so that the password
    /// `007` does not become `7`.
    Typed,
    List(Vec<Spanned<Parsed>>),
    Mapping(Vec<(Spanned<Parsed>, Spanned<Parsed>)>),
}

impl<'de> Deserialize<'de> for Parsed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ParsedVisitor)
    }
}

struct ParsedVisitor;

macro_rules! visit_typed {
    ($($method:ident($($type:ty)?))*) => {$(
        fn $method<E: de::Error>(self $(, _: $type)?) -> Result<Parsed, E> {
            Ok(Parsed::Typed)
        }
    )*};
}

impl<'de> Visitor<'de> for ParsedVisitor {
    type Value = Parsed;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    visit_typed! {
        visit_unit() visit_bool(bool) visit_f64(f64)
        visit_i64(i64) visit_u64(u64) visit_i128(i128) visit_u128(u128)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Parsed, E> {
        Ok(Parsed::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Parsed, A::Error> {
        let items = std::iter::from_fn(|| items.next_element().transpose());
        items.collect::<Result<_, _>>().map(Parsed::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut pairs: A) -> Result<Parsed, A::Error> {
        let pairs = std::iter::from_fn(|| pairs.next_entry().transpose());
        pairs.collect::<Result<_, _>>().map(Parsed::Mapping)
    }
}
