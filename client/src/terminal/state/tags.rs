//! What the catalogue says through tags.

use arena_protocol::{Catalogue, Entry};

/// The values of the entry's tags that have this name, such as `wall` of `answer:wall`.
pub(crate) fn tagged<'a>(entry: &'a Entry, name: &'a str) -> impl Iterator<Item = &'a str> {
    entry.tags.iter().filter_map(move |tag| tag.strip_prefix(name)?.strip_prefix(':'))
}

/// Whether a status is one to list. Lessons, calls, aspects and signs travel as statuses too.
pub(crate) fn is_condition(status: &Entry) -> bool {
    !["lesson", "call", "aspect", "sign", "objective", "countdown"]
        .iter()
        .any(|tag| status.has_tag(tag))
}

pub(crate) fn aspects(catalogue: &Catalogue) -> impl Iterator<Item = &Entry> {
    catalogue.statuses.iter().filter(|status| status.has_tag("aspect"))
}

/// A key that has left the catalogue stands for itself.
pub(crate) fn aspect_names<'a>(
    catalogue: &'a Catalogue,
    keys: &'a [String],
) -> impl Iterator<Item = &'a str> {
    let name =
        |key: &'a String| aspects(catalogue).find(|it| it.key == *key).map_or(key, |it| &it.name);
    keys.iter().map(move |key| name(key).as_str())
}
