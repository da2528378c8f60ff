//! The party's builds during a run: each hero's abilities, perks and gear.

use arena_protocol::{AbilityId, Catalogue, ClassId, Hero, HeroBuild, PerkId, SeatId};
use ratatui::text::{Line, Span};

use super::menu::{Choice, Menu, Row, entry_line, faint, heading, name_of, plain, rarity, section};
use super::rows::RoomContext;
use crate::terminal::state::Page;
use crate::terminal::theme;

pub(super) fn page(room: RoomContext) -> Menu {
    let rows: Vec<_> = room.client.session.builds().iter().map(|it| row(room, it)).collect();
    let aspects = room.client.aspects().map(entry_line);
    let mut text: Vec<_> = section("Aspects of this boss", aspects).into_iter().skip(1).collect();
    text.extend(rows.is_empty().then(|| faint("This server does not send builds.").into()));
    Menu { text, rows, is_table: true, ..Menu::titled("The party's builds") }
}

pub(super) fn hero(room: RoomContext, seat: SeatId) -> Option<Menu> {
    let RoomContext { client, catalogue, .. } = room;
    let (build, hero) = (build_of(room, seat)?, client.session.view()?.hero(seat)?);
    let mut text = vec![heading(title(catalogue, hero, &build.classes))];
    text.extend(abilities(catalogue, ability_ids(build)));
    text.extend(perks(room, seat, &build.perks));
    text.extend(section("Gear", build.items.iter().map(|name| plain(name).into())));
    Some(Menu { text, ..Menu::titled(client.seat_name(seat)) })
}

/// Such as `Level 3 Human: Warden 2, Mage 1`.
pub(super) fn title(catalogue: &Catalogue, hero: &Hero, classes: &[(ClassId, u8)]) -> String {
    let race = name_of(catalogue.races.get(hero.race.index()));
    format!("Level {} {race}: {}", hero.level, class_levels(catalogue, classes))
}

pub(super) fn abilities(
    catalogue: &Catalogue,
    ids: impl IntoIterator<Item = AbilityId>,
) -> Vec<Line<'static>> {
    let kinds = ids.into_iter().filter_map(|id| catalogue.abilities.get(id.index()));
    section("Abilities", kinds.map(|kind| entry_line(&kind.entry)))
}

pub(super) fn perks(room: RoomContext, seat: SeatId, ids: &[PerkId]) -> Vec<Line<'static>> {
    let lines = ids.iter().filter_map(|&id| {
        let perk = room.catalogue.perks.get(id.index())?;
        let rarity = Some(rarity(perk).to_owned()).filter(|rarity| !rarity.is_empty());
        let facts: Vec<_> = rarity.into_iter().chain(duo_friend(room, seat, id)).collect();
        let mut line = entry_line(perk);
        if !facts.is_empty() {
            let facts = format!("({}) ", facts.join(", "));
            line.spans.insert(1, Span::styled(facts, theme::SKY.plain()));
        }
        Some(line)
    });
    section("Perks", lines)
}

fn row(room: RoomContext, build: &HeroBuild) -> Row {
    let RoomContext { client, catalogue, .. } = room;
    let abilities = ability_ids(build).filter_map(|id| catalogue.abilities.get(id.index()));
    let abilities: Vec<_> = abilities.map(|kind| kind.entry.name.as_str()).collect();
    let perks = build.perks.iter().map(|&id| {
        let name = name_of(catalogue.perks.get(id.index()));
        duo_friend(room, build.seat, id).map_or(name.to_owned(), |with| format!("{name} ({with})"))
    });
    let picks: Vec<_> = perks.chain(build.items.iter().cloned()).collect();
    let classes = class_levels(catalogue, &build.classes);
    let mut details = vec![plain(format!("{classes} · {}", abilities.join(", "))).into()];
    details.extend((!picks.is_empty()).then(|| faint(picks.join(", ")).into()));
    let color = build.classes.first().map_or(theme::TEXT, |&(class, _)| room.class_color(class));
    let open = Choice::Open(Page::HeroBuild(build.seat));
    Row { color, details, ..Row::new(client.seat_name(build.seat), open) }
}

fn build_of<'a>(room: RoomContext<'a>, seat: SeatId) -> Option<&'a HeroBuild> {
    room.client.session.builds().iter().find(|build| build.seat == seat)
}

fn ability_ids(build: &HeroBuild) -> impl Iterator<Item = AbilityId> {
    [build.attack].into_iter().chain(build.abilities.iter().copied())
}

fn class_levels(catalogue: &Catalogue, classes: &[(ClassId, u8)]) -> String {
    let names = classes.iter().map(|&(class, level)| {
        let class = catalogue.classes.get(class.index()).map(|class| &class.entry);
        format!("{} {level}", name_of(class))
    });
    names.collect::<Vec<_>>().join(", ")
}

/// Who completes a hero's perk, if it is a duo.
fn duo_friend(room: RoomContext, seat: SeatId, perk: PerkId) -> Option<String> {
    let duo = build_of(room, seat)?.duos.iter().find(|duo| duo.perk == perk)?;
    Some(match duo.friend {
        Some(friend) => format!("with {}", room.client.seat_name(friend)),
        None => "no friend completes it now".to_owned(),
    })
}
