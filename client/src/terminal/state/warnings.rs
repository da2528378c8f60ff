//! What a warning asks of the party, and of whom, as its ability's tags say.

use arena_protocol::{Catalogue, Entry, Hero, Pos, Role, View, Warning};

use super::tagged;
use crate::terminal::theme::Rgb;

const PARTY_TAGS: [&str; 5] = ["share", "carry", "tether", "pin", "shelter"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    StepOff,
    Wall,
    Gather,
    KeepApart,
}

/// A hostile warning with its ability looked up.
#[derive(Clone, Copy)]
pub(crate) struct Threat<'a> {
    pub warning: &'a Warning,
    pub ability: &'a Entry,
    pub answer: Answer,
    /// The kind of party attack, if it is one.
    pub party_tag: Option<&'static str>,
    view: &'a View,
    catalogue: &'a Catalogue,
}

impl Answer {
    pub const ALL: [Self; 4] = [Self::StepOff, Self::Wall, Self::Gather, Self::KeepApart];

    pub fn of(ability: &Entry) -> Self {
        match tagged(ability, "answer").next() {
            Some("wall") => Self::Wall,
            Some("gather") => Self::Gather,
            Some("apart") => Self::KeepApart,
            // Older servers and replays have only these two tags.
            None if ability.has_tag("cover") || ability.has_tag("bait") => Self::Wall,
            _ => Self::StepOff,
        }
    }

    /// The two cells of a tile that it marks.
    pub fn glyphs(self) -> [char; 2] {
        match self {
            Self::StepOff => ['/', '/'],
            Self::Wall => ['=', '='],
            Self::Gather => ['+', '+'],
            Self::KeepApart => ['<', '>'],
        }
    }

    pub fn pattern(self) -> String {
        self.glyphs().iter().collect()
    }

    pub fn color(self) -> Rgb {
        match self {
            Self::StepOff => Rgb(0xff8a4a),
            Self::Wall => Rgb(0xffd75e),
            Self::Gather => Rgb(0x6ee7d2),
            Self::KeepApart => Rgb(0xe79bff),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::StepOff => "Step off",
            Self::Wall => "Wall it",
            Self::Gather => "Gather",
            Self::KeepApart => "Keep apart",
        }
    }
}

impl<'a> Threat<'a> {
    pub fn is_shelter(self) -> bool {
        self.party_tag == Some("shelter")
    }

    pub fn is_from_boss(self) -> bool {
        let source = self.view.actor(self.warning.source);
        let kind = source.and_then(|source| self.catalogue.actors.get(source.kind.index()));
        kind.is_some_and(|kind| kind.role == Role::Boss)
    }

    /// Whether a hero inside it is where they should be: in a gathering, or bearing a mark that
    /// only hurts others.
    pub fn is_meant_for(self, hero: &Hero) -> bool {
        self.answer == Answer::Gather || self.party_tag == Some("carry") && self.marks(hero)
    }

    pub fn marks(self, hero: &Hero) -> bool {
        self.marked_heroes().any(|marked| marked.seat == hero.seat)
    }

    /// The heroes whom a party attack has singled out.
    pub fn marked_heroes(self) -> impl Iterator<Item = &'a Hero> {
        self.view.heroes.iter().filter(move |hero| {
            let (Some(tag), Some(body)) = (self.party_tag, self.view.actor(hero.actor)) else {
                return false;
            };
            let statuses = &self.catalogue.statuses;
            let mut borne = body.statuses.iter().filter_map(|id| statuses.get(id.index()));
            // A pin's line stops short of its hero once something is in the way.
            (tag == "pin" || self.warning.area.contains(body.pos))
                && borne.any(|status| status.has_tag(tag))
        })
    }

    /// Whether it is a pin that would not reach its hero if it landed now.
    pub fn is_blocked(self) -> bool {
        let mut bodies = self.marked_heroes().filter_map(|hero| self.view.actor(hero.actor));
        self.party_tag == Some("pin") && bodies.any(|body| !self.warning.area.contains(body.pos))
    }
}

pub(crate) fn threats<'a>(
    view: &'a View,
    catalogue: &'a Catalogue,
) -> impl Iterator<Item = Threat<'a>> {
    view.warnings.iter().filter(|warning| warning.hostile).filter_map(move |warning| {
        let ability = &catalogue.abilities.get(warning.ability.index())?.entry;
        let party_tag = PARTY_TAGS.into_iter().find(|tag| ability.has_tag(tag));
        Some(Threat { warning, ability, answer: Answer::of(ability), party_tag, view, catalogue })
    })
}

/// The warning's tiles, without rock.
pub(crate) fn open_tiles(
    warning: &Warning,
    view: &View,
    catalogue: &Catalogue,
) -> impl Iterator<Item = Pos> {
    let kind = |pos| catalogue.tiles.get(view.terrain.get(pos).index());
    warning.area.tiles().filter(move |&pos| kind(pos).is_some_and(|kind| !kind.solid))
}
