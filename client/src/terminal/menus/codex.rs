//! The codex. It is made from the catalogue, so it covers whatever content the server has.

use arena_protocol::{AbilityId, ActorKind, Catalogue, ClassKind, Entry, Pos, Role, TileKind};
use ratatui::text::{Line, Span};

use super::feats;
use super::menu::{Choice, Menu, Row, describe, faint, heading, plain, rarity, summary};
use crate::terminal::glyphs::{self, Palette};
use crate::terminal::state::warnings::Answer;
use crate::terminal::state::{Chapter, Download, Page, State, aspects, is_condition, tagged};
use crate::terminal::theme::Rgb;

const CHAPTERS: [(Chapter, &str); 11] = [
    (Chapter::Bosses, "Each attack, phase by phase, and how to answer it."),
    (Chapter::Monsters, "What else lives in the caves."),
    (Chapter::Classes, "Their abilities and numbers."),
    (Chapter::Upgrades, "What an ability can become."),
    (Chapter::Perks, "What is offered during a run."),
    (Chapter::Races, "Their pluses and minuses."),
    (Chapter::Items, "The loot of a descent."),
    (Chapter::Terrain, "What each kind of tile looks like, and what it does."),
    (Chapter::Statuses, "What can be upon a hero or a monster."),
    (Chapter::Aspects, "What can change a boss, for more score."),
    (Chapter::Oaths, "Handicaps that raise the score."),
];

/// What an article is about.
#[derive(Clone, Copy)]
enum Subject<'a> {
    Boss(&'a Entry),
    Actor(&'a ActorKind),
    Class(&'a ClassKind),
    Tile(&'a TileKind),
    Plain(&'a Entry),
}

/// The room's, or outside a room the one that was fetched.
pub(super) fn catalogue(state: &State) -> Option<&Catalogue> {
    match (&state.client, &state.catalogue) {
        (Some(client), _) => client.session.catalogue().map(|shared| &**shared),
        (None, Download::Done(catalogue)) => Some(catalogue),
        (None, _) => None,
    }
}

pub(super) fn contents(state: &State) -> Menu {
    let Some(catalogue) = catalogue(state) else {
        return Menu::waiting_for("Codex", &state.catalogue);
    };
    let rows = CHAPTERS.into_iter().filter_map(|(chapter, about)| {
        let count = Some(subjects(catalogue, chapter).len()).filter(|&count| count > 0)?;
        let row = Row::new(format!("{chapter:?}"), Choice::Open(Page::Chapter(chapter)));
        Some(row.value(count.to_string()).about(about))
    });
    let rows = rows.chain(feats::list_row(state)).collect();
    Menu { rows, is_table: true, ..Menu::titled("Codex") }
}

pub(super) fn chapter(catalogue: &Catalogue, chapter: Chapter) -> Menu {
    let rows = subjects(catalogue, chapter).into_iter().enumerate().map(|(place, subject)| {
        let row = Row::of_entry(subject.entry(), Choice::Open(Page::Article(chapter, place)));
        Row { details: subject.introduction(catalogue), ..row }.value(subject.badge())
    });
    Menu { rows: rows.collect(), ..Menu::titled(format!("{chapter:?}")) }
}

pub(super) fn article(catalogue: &Catalogue, chapter: Chapter, place: usize) -> Option<Menu> {
    let subject = *subjects(catalogue, chapter).get(place)?;
    let mut text = subject.introduction(catalogue);
    match subject {
        Subject::Boss(boss) => text.extend(attacks(catalogue, boss)),
        Subject::Class(class) => text.extend(abilities(catalogue, class)),
        Subject::Actor(_) | Subject::Tile(_) | Subject::Plain(_) => {}
    }
    Some(Menu { text, ..Menu::titled(format!("{chapter:?}")) })
}

/// Of several that read alike, such as rock and a door hidden in it, only the first.
fn subjects(catalogue: &Catalogue, chapter: Chapter) -> Vec<Subject<'_>> {
    let actors = |roles: &[Role]| {
        let kinds = catalogue.actors.iter().filter(|kind| roles.contains(&kind.role));
        kinds.map(Subject::Actor).collect()
    };
    let perks = |are_upgrades: bool| {
        let is_wanted = |perk: &&Entry| tagged(perk, "upgrade").next().is_some() == are_upgrades;
        catalogue.perks.iter().filter(is_wanted).map(Subject::Plain).collect()
    };
    let mut all: Vec<_> = match chapter {
        Chapter::Bosses => catalogue.bosses.iter().map(Subject::Boss).collect(),
        Chapter::Monsters => actors(&[Role::Monster, Role::Prop]),
        Chapter::Classes => catalogue.classes.iter().map(Subject::Class).collect(),
        Chapter::Upgrades => perks(true),
        Chapter::Perks => perks(false),
        Chapter::Races => catalogue.races.iter().map(Subject::Plain).collect(),
        Chapter::Items => actors(&[Role::Item, Role::Pickup]),
        Chapter::Terrain => catalogue.tiles.iter().map(Subject::Tile).collect(),
        Chapter::Statuses => {
            let statuses = catalogue.statuses.iter().filter(|status| is_condition(status));
            statuses.map(Subject::Plain).collect()
        }
        Chapter::Aspects => aspects(catalogue).map(Subject::Plain).collect(),
        Chapter::Oaths => catalogue.oaths.iter().map(Subject::Plain).collect(),
    };
    let mut seen = std::collections::HashSet::new();
    all.retain(|subject| {
        let Entry { name, description, notes, .. } = subject.entry();
        let is_bare = description.is_empty() && notes.is_empty();
        let is_scenery = is_bare && matches!(chapter, Chapter::Terrain | Chapter::Statuses);
        !is_scenery && seen.insert((name, description))
    });
    all
}

impl<'a> Subject<'a> {
    fn entry(self) -> &'a Entry {
        match self {
            Self::Boss(entry) | Self::Plain(entry) => entry,
            Self::Actor(kind) => &kind.entry,
            Self::Class(class) => &class.entry,
            Self::Tile(kind) => &kind.entry,
        }
    }

    /// Beside its name: how it is drawn in the level, or how rare it is.
    fn badge(self) -> String {
        match self {
            Self::Actor(kind) => glyphs::glyph(&kind.entry).to_string(),
            Self::Tile(kind) => {
                Palette::named("").look(kind, Pos::default(), None).0.iter().collect()
            }
            Self::Plain(entry) => rarity(entry).to_owned(),
            Self::Boss(_) | Self::Class(_) => String::new(),
        }
    }

    fn introduction(self, catalogue: &Catalogue) -> Vec<Line<'static>> {
        let mut lines = describe(self.entry());
        let body = match self {
            Self::Boss(boss) => bodies(catalogue, boss).next(),
            Self::Actor(kind) => Some(kind).filter(|kind| kind.size > 1),
            _ => None,
        };
        if let Some(body) = body {
            let style = Rgb(body.entry.color).bold();
            lines.extend(glyphs::picture(body).into_iter().map(|row| Line::styled(row, style)));
            let about = &body.entry.description;
            lines.extend((*about != self.entry().description).then(|| faint(about).into()));
        }
        if let Self::Class(ClassKind { advanced: true, .. }) = self {
            lines.push(faint("It is earned during a descent.").into());
        }
        lines
    }
}

fn bodies<'a>(catalogue: &'a Catalogue, boss: &'a Entry) -> impl Iterator<Item = &'a ActorKind> {
    tagged(boss, "actor").filter_map(|key| catalogue.actors.iter().find(|it| it.entry.key == key))
}

/// Under the phase in which each first comes.
fn attacks(catalogue: &Catalogue, boss: &Entry) -> Vec<Line<'static>> {
    let (mut lines, mut last_phase) = (Vec::new(), "");
    for (phase, key) in tagged(boss, "attack").filter_map(|value| value.split_once(':')) {
        let Some(kind) = catalogue.abilities.iter().find(|kind| kind.entry.key == key) else {
            continue;
        };
        if std::mem::replace(&mut last_phase, phase) != phase {
            lines.extend([Line::default(), heading(format!("From phase {phase}"))]);
        }
        let (ability, answer) = (&kind.entry, Answer::of(&kind.entry));
        // One that asks nothing of the party, such as a summons, has no description.
        let pattern = if ability.description.is_empty() { "  ".into() } else { answer.pattern() };
        lines.push(Line::from(vec![
            Span::styled(format!("{pattern} {:18} ", ability.name), answer.color().bold()),
            plain(&ability.description),
        ]));
    }
    lines
}

fn abilities(catalogue: &Catalogue, class: &ClassKind) -> Vec<Line<'static>> {
    let ability = |id: AbilityId| Some(&catalogue.abilities.get(id.index())?.entry);
    let mut lines = Vec::new();
    for ability in [class.attack].into_iter().chain(class.abilities).filter_map(ability) {
        lines.extend([Line::default(), heading(&ability.name), summary(ability)]);
        let improves = |perk: &&Entry| tagged(perk, "upgrade").any(|key| key == ability.key);
        lines.extend(catalogue.perks.iter().filter(improves).map(|upgrade| {
            let name = Span::styled(format!("• {}: ", upgrade.name), Rgb(upgrade.color).plain());
            Line::from(vec![name, faint(&upgrade.description)])
        }));
    }
    lines
}
