//! The own hero's pages: the open offer, the character and the inventory.

use arena_protocol::{Action, Amount, Entry, Item, ItemId, Sheet, Slot};
use ratatui::text::{Line, Span};

use super::{Choice, Menu, Page, Room, Row, describe, faint, heading, name_of, plain};
use crate::terminal::theme::{self, Rgb};
use crate::terminal::visit::seat_name;
use crate::text::fit;

pub(super) fn offer(room: Room) -> Option<Menu> {
    let offer = room.visit.session.own()?.sheet.offer.as_ref()?;
    let rows = (0..=u8::MAX).zip(&offer.choices).map(|(choice, entry)| {
        let pick = Choice::Act(Action::Pick { offer: offer.serial, choice });
        let label = format!("{} {}", usize::from(choice) + 1, entry.name);
        Row { label, ..Row::of_entry(entry, pick) }
    });
    let more = if offer.queued > 0 { format!(" ({} more)", offer.queued) } else { String::new() };
    Some(Menu { rows: rows.collect(), ..Menu::titled(offer.title.clone() + &more) })
}

pub(super) fn character(Room { visit, catalogue, .. }: Room) -> Option<Menu> {
    let (own, hero) = (visit.session.own()?, visit.own_hero()?);
    let classes = own.sheet.classes.iter().map(|&(class, level)| {
        format!(
            "{} {level}",
            name_of(catalogue.classes.get(class.index()).map(|class| &class.entry))
        )
    });
    let race = name_of(catalogue.races.get(hero.race.index()));
    let mut text = vec![heading(format!("{race} {}", classes.collect::<Vec<_>>().join(" / ")))];
    text.extend(own.sheet.stats.iter().map(|stat| {
        let sources =
            stat.sources.iter().map(|source| format!("{} {}", source.name, signed(source)));
        Line::from(vec![
            plain(fit(&stat.total.name, 20)),
            Span::styled(
                format!("{:>5}{:2} ", stat.total.value, stat.total.unit),
                theme::TEXT.bold(),
            ),
            faint(sources.collect::<Vec<_>>().join(", ")),
        ])
    }));
    let skills = [own.kit.attack, own.kit.abilities[0], own.kit.abilities[1]];
    let abilities =
        skills.iter().filter_map(|skill| catalogue.abilities.get(skill.ability.index()));
    let perks = own.sheet.perks.iter().filter_map(|perk| catalogue.perks.get(perk.index()));
    let statuses = &visit.session.view()?.actor(hero.actor)?.statuses;
    let statuses = statuses.iter().filter_map(|status| catalogue.statuses.get(status.index()));
    text.extend(section("Abilities", abilities.map(|ability| &ability.entry)));
    text.extend(section("Perks", perks));
    text.extend(section("Now", statuses));
    Some(Menu { text, ..Menu::titled(seat_name(&visit.session, hero.seat)) })
}

pub(super) fn inventory(room: Room) -> Option<Menu> {
    let sheet = &room.visit.session.own()?.sheet;
    let rows = sheet.items.iter().map(|item| {
        let row = Row::of_entry(&item.entry, Choice::Open(Page::Item(item.id)));
        Row { details: compare(item, sheet), ..row.value(item.worn.map_or("", slot_name)) }
    });
    let nothing =
        sheet.items.is_empty().then(|| faint("You carry nothing. Step on loot to take it.").into());
    let title = format!("Inventory, {} of {}", sheet.items.len(), sheet.capacity);
    Some(Menu { text: nothing.into_iter().collect(), rows: rows.collect(), ..Menu::titled(title) })
}

pub(super) fn item(Room { visit, .. }: Room, id: ItemId) -> Option<Menu> {
    let session = &visit.session;
    let sheet = &session.own()?.sheet;
    let item = sheet.items.iter().find(|item| item.id == id)?;
    let mut actions = Vec::new();
    actions.extend(item.fits.is_empty().then(|| ("Use".to_owned(), Action::Use(id))));
    actions.extend(item.worn.map(|_| ("Take off".to_owned(), Action::Unequip(id))));
    let slots = item.fits.iter().filter(|&&slot| item.worn != Some(slot));
    actions.extend(
        slots.map(|&slot| (format!("Equip: {}", slot_name(slot)), Action::Equip(id, slot))),
    );
    let friends = session.view()?.heroes.iter().filter(|hero| Some(hero.seat) != session.seat());
    actions.extend(friends.map(|friend| {
        (format!("Give to {}", seat_name(session, friend.seat)), Action::Give(id, friend.seat))
    }));
    actions.push(("Drop".to_owned(), Action::Drop(id)));
    let rows =
        actions.into_iter().map(|(label, action)| Row::new(label, Choice::Act(action).and_back()));
    Some(Menu {
        aside: compare(item, sheet),
        rows: rows.collect(),
        ..Menu::titled(&item.entry.name)
    })
}

/// An item's description, and what would change if it replaced what is worn in its place.
fn compare(item: &Item, sheet: &Sheet) -> Vec<Line<'static>> {
    let mut lines = describe(&item.entry);
    lines.extend(item.two_handed.then(|| faint("Takes both hands.").into()));
    let Some(&slot) = item.fits.first().filter(|_| item.worn.is_none()) else { return lines };
    let is_displaced = |worn| worn == slot || (item.two_handed && worn == Slot::OffHand);
    let displaced: Vec<_> =
        sheet.items.iter().filter(|other| other.worn.is_some_and(is_displaced)).collect();
    if displaced.is_empty() {
        return lines;
    }
    let mut changes = item.stats.clone();
    for lost in displaced.iter().flat_map(|other| &other.stats) {
        match changes.iter_mut().find(|change| change.name == lost.name) {
            Some(change) => change.value = change.value.saturating_sub(lost.value),
            None => changes.push(Amount { value: lost.value.saturating_neg(), ..lost.clone() }),
        }
    }
    let names: Vec<&str> = displaced.iter().map(|other| other.entry.name.as_str()).collect();
    lines.extend([Line::default(), faint(format!("In place of {}:", names.join(" and "))).into()]);
    lines.extend(changes.iter().filter(|change| change.value != 0).map(|change| {
        let color = if change.value > 0 { theme::GOOD } else { theme::BAD };
        Line::styled(format!("{} {}", signed(change), change.name), color.plain())
    }));
    lines
}

fn section<'a>(title: &str, entries: impl Iterator<Item = &'a Entry>) -> Vec<Line<'static>> {
    let line = |entry: &Entry| {
        let notes =
            entry.notes.iter().map(|note| note.text.as_str()).collect::<Vec<_>>().join(", ");
        let name = Span::styled(fit(&entry.name, 20), Rgb(entry.color).plain());
        Line::from(vec![name, faint(format!("{} {notes}", entry.description).trim())])
    };
    let lines: Vec<_> = entries.map(line).collect();
    if lines.is_empty() { lines } else { [vec![Line::default(), heading(title)], lines].concat() }
}

fn signed(amount: &Amount) -> String {
    format!("{:+}{}", amount.value, amount.unit)
}

fn slot_name(slot: Slot) -> &'static str {
    match slot {
        Slot::MainHand => "main hand",
        Slot::OffHand => "off hand",
        Slot::Body => "body",
        Slot::Trinket => "trinket",
    }
}
