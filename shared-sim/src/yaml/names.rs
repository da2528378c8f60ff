//! Matching names as people type them, and suggesting the one that they meant.

use std::collections::BTreeMap;

use super::text::quote;

/// A message lists every choice when there are at most this many.
const LISTED: usize = 12;

/// Tables of keys. A newtype struct whose name has a table is written as one of its keys, and is
/// read as that key's index.
#[derive(Clone, Debug, Default)]
pub struct Names {
    tables: BTreeMap<String, Vec<String>>,
}

impl Names {
    pub fn define(&mut self, type_name: &str, keys: Vec<String>) {
        self.tables.insert(type_name.to_owned(), keys);
    }

    pub(super) fn table(&self, type_name: &str) -> Option<&[String]> {
        self.tables.get(type_name).map(Vec::as_slice)
    }
}

/// Whether two names are equal but for letter case, `_`, `-` and spaces.
pub fn same_name(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

/// The index of `name` among `known`, or a message that calls it an unknown `noun` and suggests the
/// nearest.
pub fn find_name(noun: &str, name: &str, known: &[impl AsRef<str>]) -> Result<usize, String> {
    let known = || known.iter().map(AsRef::as_ref);
    let exact = known().position(|other| other == name);
    if let Some(index) = exact.or_else(|| known().position(|other| same_name(other, name))) {
        return Ok(index);
    }
    let mut message = format!("unknown {noun} {}", quote(name));
    if let Some(nearest) = nearest(name, known()) {
        message += &format!("; did you mean `{nearest}`?");
    } else if (1..=LISTED).contains(&known().count()) {
        message += &format!("; the choices are {}", known().collect::<Vec<_>>().join(", "));
    }
    Err(message)
}

fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let name: String = letters(name).take(64).collect();
    let close = known.filter_map(|other| {
        let plain: String = letters(other).collect();
        let distance = strsim::damerau_levenshtein(&name, &plain);
        let is_part = name.len() >= 4 && plain.contains(&name);
        (distance <= plain.len().div_ceil(3) || is_part).then_some((distance, other))
    });
    close.min_by_key(|&(distance, _)| distance).map(|(_, other)| other)
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars()
        .filter(|&c| c != '_' && c != '-' && !c.is_whitespace())
        .flat_map(char::to_lowercase)
}
