//! Markers: the actors by which a descent points out its gate, routes, camp and set pieces.

use arena_protocol::{Actor, Catalogue, Entry, View};

use super::tags::tagged;

#[derive(Clone, Copy)]
pub(crate) struct Marker<'a> {
    pub actor: &'a Actor,
    /// Its label, and what to do there.
    pub entry: &'a Entry,
    catalogue: &'a Catalogue,
}

pub(crate) fn markers<'a>(
    view: &'a View,
    catalogue: &'a Catalogue,
) -> impl Iterator<Item = Marker<'a>> {
    view.actors.iter().filter_map(move |actor| {
        let entry = &catalogue.actors.get(actor.kind.index())?.entry;
        entry.has_tag("marker").then_some(Marker { actor, entry, catalogue })
    })
}

impl<'a> Marker<'a> {
    /// Whether the party is at work on it now.
    pub fn is_objective(self) -> bool {
        self.statuses("objective").next().is_some()
    }

    /// Whether it is a step of a set piece, which marks each tile of its goal.
    pub fn is_task(self) -> bool {
        tagged(self.entry, "task").next().is_some()
    }

    /// Whether its own tile is as the task wants it.
    pub fn is_held(self) -> bool {
        self.statuses_in_order().any(|status| status.key == "held")
    }

    /// Its signs of one kind, such as the `boss` below a route.
    pub fn signs(self, kind: &str) -> impl Iterator<Item = &'a Entry> {
        self.statuses("sign").filter(move |sign| tagged(sign, "sign").any(|it| it == kind))
    }

    /// Routes are told apart by their bosses.
    fn name(self) -> String {
        match self.signs("boss").next() {
            Some(boss) => format!("To {}", boss.name),
            None => self.entry.name.clone(),
        }
    }

    /// Such as `2/3` or `5 s`. A marker's hit points are its progress.
    fn progress(self) -> Option<String> {
        let Actor { hp, max_hp, .. } = self.actor;
        match self.statuses("countdown").next() {
            Some(_) => Some(format!("{hp} s")),
            None => (*max_hp > 0).then(|| format!("{hp}/{max_hp}")),
        }
    }

    /// Its name and progress.
    pub fn label(self) -> String {
        let name = self.name();
        self.progress().map_or(name.clone(), |progress| format!("{name} {progress}"))
    }

    fn statuses(self, tag: &'static str) -> impl Iterator<Item = &'a Entry> {
        self.statuses_in_order().filter(move |status| status.has_tag(tag))
    }

    fn statuses_in_order(self) -> impl Iterator<Item = &'a Entry> {
        self.actor.statuses.iter().filter_map(|id| self.catalogue.statuses.get(id.index()))
    }
}
