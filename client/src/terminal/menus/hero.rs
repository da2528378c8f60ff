//! The own hero's pages: the open offer, the character and the inventory.

use arena_protocol::{Action, Amount, Item, ItemId, ItemPreview, SeatId, Slot};
use ratatui::text::{Line, Span};

use super::menu::{
    Choice, Menu, Row, describe, entry_line, faint, heading, plain, rarity, section, summary,
};
use super::party;
use super::rows::RoomContext;
use crate::Session;
use crate::terminal::state::{Page, tagged};
use crate::terminal::theme;
use crate::text::fit;

/// The choice that asks for other cards.
const REROLL: u8 = 255;

pub(super) fn offer(RoomContext { client, .. }: RoomContext) -> Option<Menu> {
    let offer = client.session.own()?.sheet.offer.as_ref()?;
    let pick = |choice| Choice::Act(Action::Pick { offer: offer.serial, choice });
    let cards = (0..).zip('1'..='9').zip(&offer.choices).map(|((choice, key), card)| {
        let friend = tagged(card, "friend").find_map(|seat| seat.parse().ok()).map(SeatId);
        let friend = friend.map(|seat| format!("With {}: ", client.seat_name(seat)));
        let mut line = summary(card);
        line.spans.splice(0..0, friend.map(|text| Span::styled(text, theme::SKY.bold())));
        let row = Row { details: vec![line], ..Row::of_entry(card, pick(choice)) };
        row.value(rarity(card)).with_hotkey(key)
    });
    let mut rows: Vec<_> = cards.collect();
    if offer.choices.iter().any(|card| card.has_tag("rerollable")) {
        rows.push(Row::new("Reroll", pick(REROLL)).about("Once a run.").with_hotkey('0'));
    }
    let more = if offer.queued > 0 { format!(" ({} more)", offer.queued) } else { String::new() };
    Some(Menu { rows, is_table: true, ..Menu::titled(offer.title.clone() + &more) })
}

pub(super) fn character(room: RoomContext) -> Option<Menu> {
    let RoomContext { client, catalogue, .. } = room;
    let (own, hero) = (client.session.own()?, client.own_hero()?);
    let mut text = vec![heading(party::title(catalogue, hero, &own.sheet.classes))];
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
    text.extend(party::abilities(catalogue, skills.map(|skill| skill.ability)));
    text.extend(party::perks(room, hero.seat, &own.sheet.perks));
    text.extend(section("Now", client.conditions(hero.actor).map(entry_line)));
    Some(Menu { text, ..Menu::titled(client.seat_name(hero.seat)) })
}

pub(super) fn inventory(room: RoomContext) -> Option<Menu> {
    let session = &room.client.session;
    let sheet = &session.own()?.sheet;
    let rows = sheet.items.iter().map(|item| {
        let mut row = Row::of_entry(&item.entry, Choice::Open(Page::Item(item.id)));
        row.details = describe_item(item);
        for preview in previews(session, item).filter(|_| item.worn.is_none()) {
            row.details.extend([Line::default(), preview_line(preview, session)]);
        }
        row.value(item.worn.map_or("", slot_name))
    });
    let nothing =
        sheet.items.is_empty().then(|| faint("You carry nothing. Step on loot to take it.").into());
    let title = format!("Inventory, {} of {}", sheet.items.len(), sheet.capacity);
    Some(Menu { text: nothing.into_iter().collect(), rows: rows.collect(), ..Menu::titled(title) })
}

pub(super) fn item(RoomContext { client, .. }: RoomContext, id: ItemId) -> Option<Menu> {
    let session = &client.session;
    let item = session.own()?.sheet.items.iter().find(|item| item.id == id)?;
    let row = |label: String, action| Row::new(label, Choice::Act(action).and_back());
    let with_preview = |row: Row, slot| {
        let preview = previews(session, item).filter(|preview| preview.slot == slot);
        Row { details: preview.map(|preview| preview_line(preview, session)).collect(), ..row }
    };
    let mut rows = Vec::new();
    rows.extend(item.fits.is_empty().then(|| row("Use".into(), Action::Use(id))));
    rows.extend(item.worn.map(|_| with_preview(row("Take off".into(), Action::Unequip(id)), None)));
    rows.extend(item.fits.iter().filter(|&&slot| item.worn != Some(slot)).map(|&slot| {
        with_preview(
            row(format!("Equip: {}", slot_name(slot)), Action::Equip(id, slot)),
            Some(slot),
        )
    }));
    rows.extend(client.friends().map(|friend| {
        row(format!("Give to {}", client.seat_name(friend.seat)), Action::Give(id, friend.seat))
    }));
    rows.push(row("Drop".into(), Action::Drop(id)));
    Some(Menu { aside: describe_item(item), rows, ..Menu::titled(&item.entry.name) })
}

fn describe_item(item: &Item) -> Vec<Line<'static>> {
    let mut lines = describe(&item.entry);
    lines.extend(item.two_handed.then(|| faint("Takes both hands.").into()));
    lines
}

fn previews<'a>(session: &'a Session, item: &Item) -> impl Iterator<Item = &'a ItemPreview> {
    session.previews().iter().filter(|preview| preview.item == item.id)
}

/// What the server says that wearing an item in a slot, or taking it off, would change.
fn preview_line(preview: &ItemPreview, session: &Session) -> Line<'static> {
    let items = session.own().into_iter().flat_map(|own| &own.sheet.items);
    let displaced = items.filter(|item| preview.displaces.contains(&item.id));
    let displaced: Vec<_> = displaced.map(|item| item.entry.name.as_str()).collect();
    let mut line = Line::from(faint(match preview.slot {
        None => "Without it:".to_owned(),
        Some(slot) if displaced.is_empty() => format!("As {}:", slot_name(slot)),
        Some(slot) => format!("As {}, in place of {}:", slot_name(slot), displaced.join(" and ")),
    }));
    for (index, change) in preview.changes.iter().enumerate() {
        let color = if change.value > 0 { theme::GOOD } else { theme::BAD };
        line.push_span(faint(if index == 0 { " " } else { ", " }));
        line.push_span(Span::styled(format!("{} {}", signed(change), change.name), color.plain()));
    }
    line.extend(preview.changes.is_empty().then(|| faint(" your numbers stay the same")));
    let attack = preview.attack.and_then(|id| session.catalogue()?.abilities.get(id.index()));
    line.extend(
        attack.map(|attack| plain(format!(". Your attack becomes {}.", attack.entry.name))),
    );
    line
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
