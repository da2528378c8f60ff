//! The catalogue's tags, read once so that no tick compares strings.

use std::sync::Arc;

use arena_protocol::{AbilityId, Actor, CallKind, Catalogue, Entry, KindId, Role, TileId};

pub(super) struct CatalogueIndex {
    pub full: Arc<Catalogue>,
    tiles: Vec<TileTraits>,
    actors: Vec<ActorTraits>,
    abilities: Vec<AbilityTraits>,
    statuses: Vec<Condition>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct TileTraits {
    pub is_solid: bool,
    pub is_diggable: bool,
    pub is_built: bool,
    /// Diggable, nobody's wall, and safe to dig.
    pub is_rock: bool,
    /// Breaking it hurts a boss that is near.
    pub is_weapon: bool,
    pub is_reward: bool,
    pub is_drain: bool,
    pub is_plate: bool,
    pub is_harmful: bool,
    pub is_treasure: bool,
    /// The party decides something by gathering on it.
    pub is_pad: bool,
    /// A step on it begins a set piece.
    pub is_trigger: bool,
    pub is_vault_floor: bool,
    pub drag: u8,
}

#[derive(Clone, Copy, Default)]
pub(super) struct ActorTraits {
    pub role: Role,
    pub size: u8,
    pub blocks: bool,
    pub binds: bool,
    /// A healer or an egg: worse the longer it is left.
    pub is_urgent: bool,
    pub is_armoured: bool,
    pub is_weak_spot: bool,
    pub marker: Option<MarkerKind>,
    /// It marks the first step of a set piece.
    pub begins: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MarkerKind {
    Gate,
    Route,
    Forge,
    Shrine,
    Task(Task),
    Other,
}

/// What a set piece asks for at a marker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Task {
    Stand,
    Hold,
    Stay,
    Dig,
    Fight,
}

#[derive(Clone, Copy, Default)]
pub(super) struct AbilityTraits {
    pub purpose: Purpose,
    pub range: u8,
    /// A wall shields those behind it.
    pub has_cover: bool,
    /// A wall in its path stuns the user.
    pub can_bait: bool,
    /// It hurts foes, whatever its purpose.
    pub is_area: bool,
    pub radius: u8,
    pub mark: Option<MarkKind>,
}

/// The kinds of attack that take a party.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MarkKind {
    Share,
    Carry,
    Tether,
    Pin,
    Shelter,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Purpose {
    #[default]
    Harm,
    Heal,
    Shield,
    Taunt,
    Wall,
    Vanish,
    Backstab,
    Interrupt,
}

/// What an actor's statuses add up to.
#[derive(Clone, Copy, Default)]
pub(super) struct Condition {
    pub is_immune: bool,
    pub is_hidden: bool,
    /// It cannot be interrupted.
    pub is_wary: bool,
    pub cannot_dig: bool,
    pub is_in_lesson: bool,
    pub call: Option<CallKind>,
    pub is_linked: bool,
    pub is_idle: bool,
    /// Of a marker: what it asks for is done.
    pub is_held: bool,
    pub mark: Option<MarkKind>,
}

impl CatalogueIndex {
    pub fn new(catalogue: Arc<Catalogue>) -> Self {
        let tiles = catalogue.tiles.iter().enumerate().map(|(index, kind)| {
            let tag = |tag| kind.entry.has_tag(tag);
            // Routes hope for the best of what nobody has seen.
            let is_known = index != TileId::UNKNOWN.index();
            TileTraits {
                is_solid: kind.solid && is_known,
                is_diggable: kind.diggable,
                is_built: tag("built"),
                is_rock: kind.solid
                    && kind.diggable
                    && !["built", "weapon", "drain"].into_iter().any(tag),
                is_weapon: tag("weapon"),
                is_drain: tag("drain"),
                is_reward: tag("reward"),
                is_plate: tag("plate"),
                is_harmful: tag("hazard") || tag("looming") || tag("trap"),
                is_treasure: tag("treasure"),
                is_pad: tag("muster"),
                is_trigger: tag("trigger"),
                is_vault_floor: kind.entry.key == "vault_floor",
                drag: kind.drag,
            }
        });
        let actors = catalogue.actors.iter().map(|kind| ActorTraits {
            role: kind.role,
            size: kind.size,
            blocks: kind.blocks,
            binds: kind.entry.has_tag("binds"),
            is_urgent: kind.entry.has_tag("hatches") || kind.entry.has_tag("healer"),
            is_armoured: kind.entry.has_tag("armoured"),
            is_weak_spot: kind.entry.has_tag("weak_spot"),
            marker: marker_kind(&kind.entry),
            begins: kind.entry.has_tag("begins"),
        });
        let abilities = catalogue.abilities.iter().map(|kind| AbilityTraits {
            purpose: purpose(&kind.entry),
            range: kind.range,
            has_cover: kind.entry.has_tag("cover"),
            can_bait: kind.entry.has_tag("bait"),
            is_area: kind.entry.has_tag("area"),
            radius: kind.radius,
            mark: mark_kind(&kind.entry),
        });
        let statuses = catalogue.statuses.iter().map(|entry| Condition {
            is_immune: entry.has_tag("immune"),
            is_hidden: entry.has_tag("hidden"),
            is_wary: entry.has_tag("wary"),
            cannot_dig: entry.has_tag("no_dig"),
            is_linked: entry.has_tag("link"),
            is_in_lesson: entry.has_tag("lesson"),
            call: CallKind::ALL.into_iter().find(|kind| kind.key() == entry.key),
            is_idle: entry.has_tag("idle"),
            is_held: entry.key == "held",
            mark: mark_kind(entry),
        });
        Self {
            tiles: tiles.collect(),
            actors: actors.collect(),
            abilities: abilities.collect(),
            statuses: statuses.collect(),
            full: catalogue,
        }
    }

    #[inline]
    pub fn tile(&self, id: TileId) -> TileTraits {
        self.tiles.get(id.index()).copied().unwrap_or_default()
    }

    #[inline]
    pub fn actor(&self, id: KindId) -> ActorTraits {
        self.actors.get(id.index()).copied().unwrap_or_default()
    }

    #[inline]
    pub fn ability(&self, id: AbilityId) -> AbilityTraits {
        self.abilities.get(id.index()).copied().unwrap_or_default()
    }

    pub fn condition(&self, actor: &Actor) -> Condition {
        let statuses = actor.statuses.iter().filter_map(|id| self.statuses.get(id.index()));
        statuses.fold(Condition::default(), |sum, status| Condition {
            is_immune: sum.is_immune || status.is_immune,
            is_hidden: sum.is_hidden || status.is_hidden,
            is_wary: sum.is_wary || status.is_wary,
            cannot_dig: sum.cannot_dig || status.cannot_dig,
            is_linked: sum.is_linked || status.is_linked,
            is_in_lesson: sum.is_in_lesson || status.is_in_lesson,
            call: sum.call.or(status.call),
            is_idle: sum.is_idle || status.is_idle,
            is_held: sum.is_held || status.is_held,
            mark: sum.mark.or(status.mark),
        })
    }
}

fn purpose(entry: &Entry) -> Purpose {
    let by_tag = [
        ("heal", Purpose::Heal),
        ("shield", Purpose::Shield),
        ("taunt", Purpose::Taunt),
        ("wall", Purpose::Wall),
        ("vanish", Purpose::Vanish),
        ("interrupt", Purpose::Interrupt),
        ("backstab", Purpose::Backstab),
    ];
    by_tag.into_iter().find(|(tag, _)| entry.has_tag(tag)).map_or(Purpose::Harm, |(_, found)| found)
}

fn mark_kind(entry: &Entry) -> Option<MarkKind> {
    let by_tag = [
        ("share", MarkKind::Share),
        ("carry", MarkKind::Carry),
        ("tether", MarkKind::Tether),
        ("pin", MarkKind::Pin),
        ("shelter", MarkKind::Shelter),
    ];
    by_tag.into_iter().find(|(tag, _)| entry.has_tag(tag)).map(|(_, kind)| kind)
}

fn marker_kind(entry: &Entry) -> Option<MarkerKind> {
    let by_tag = [
        ("gate", MarkerKind::Gate),
        ("route", MarkerKind::Route),
        ("forge", MarkerKind::Forge),
        ("shrine", MarkerKind::Shrine),
        ("task:stand", MarkerKind::Task(Task::Stand)),
        ("task:hold", MarkerKind::Task(Task::Hold)),
        ("task:stay", MarkerKind::Task(Task::Stay)),
        ("task:dig", MarkerKind::Task(Task::Dig)),
        ("task:fight", MarkerKind::Task(Task::Fight)),
    ];
    let kind = by_tag.into_iter().find(|(tag, _)| entry.has_tag(tag)).map(|(_, kind)| kind);
    entry.has_tag("marker").then(|| kind.unwrap_or(MarkerKind::Other))
}
