//! Content by key, which outlives a change of the catalogue. A class or a race that the catalogue
//! lacks is taken to be the first.

use arena_protocol::{BossId, Catalogue, ClassId, Entry, OathId, RaceId};
use arena_sim::{AspectId, Content};

use super::records::Aspect;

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

pub(super) fn aspects(content: &Content, keys: &[String]) -> Vec<AspectId> {
    let all = (0..).map(AspectId).zip(content.aspect_keys());
    all.filter(|(_, key)| keys.contains(key)).map(|(id, _)| id).collect()
}

/// In the content's order.
pub(super) fn of_aspects(content: &Content, mut ids: Vec<AspectId>) -> Vec<String> {
    ids.sort_unstable();
    ids.into_iter().map(|id| content.aspect_keys()[id.index()].clone()).collect()
}

pub(super) fn named_aspects(catalogue: &Catalogue, keys: &[String]) -> Vec<Aspect> {
    let found =
        catalogue.statuses.iter().filter(|it| it.has_tag("aspect") && keys.contains(&it.key));
    found.map(|entry| Aspect { key: entry.key.clone(), name: entry.name.clone() }).collect()
}

fn index_of<'a>(entries: impl IntoIterator<Item = &'a Entry>, key: &str) -> Option<u16> {
    entries.into_iter().position(|entry| entry.key == key).map(|index| index as u16)
}
