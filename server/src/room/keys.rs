//! Content by key, which outlives a change of the catalogue. A class or a race that the catalogue
//! lacks is taken to be the first.

use arena_protocol::{BossId, Catalogue, ClassId, Entry, OathId, RaceId};

pub(super) fn boss(catalogue: &Catalogue, key: &str) -> Option<BossId> {
    index_of(&catalogue.bosses, key).map(BossId)
}

pub(super) fn class(catalogue: &Catalogue, key: &str) -> ClassId {
    ClassId(index_of(catalogue.classes.iter().map(|kind| &kind.entry), key).unwrap_or(0))
}

pub(super) fn race(catalogue: &Catalogue, key: &str) -> RaceId {
    RaceId(index_of(&catalogue.races, key).unwrap_or(0))
}

pub(super) fn oaths<'a>(
    catalogue: &Catalogue,
    keys: impl IntoIterator<Item = &'a String>,
) -> Vec<OathId> {
    let found = keys.into_iter().filter_map(|key| index_of(&catalogue.oaths, key));
    let mut oaths: Vec<_> = found.map(OathId).collect();
    oaths.sort_unstable();
    oaths
}

fn index_of<'a>(entries: impl IntoIterator<Item = &'a Entry>, key: &str) -> Option<u16> {
    entries.into_iter().position(|entry| entry.key == key).map(|index| index as u16)
}
