//! Catalogue tags that carry a value, such as `answer:wall`.

use arena_protocol::Entry;

/// The values of the entry's tags that have this name.
pub(crate) fn tagged<'a>(entry: &'a Entry, name: &'a str) -> impl Iterator<Item = &'a str> {
    entry.tags.iter().filter_map(move |tag| tag.strip_prefix(name)?.strip_prefix(':'))
}
