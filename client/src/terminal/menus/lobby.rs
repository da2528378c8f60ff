//! The lobby with its choices of class and race, and the menu of a fight.

use arena_protocol::{ClassId, ClientMessage, HostCommand, Member, Presence, RaceId, RoomPhase};
use ratatui::text::{Line, Span};

use super::menu::{Choice, Menu, Row, faint, name_of, plain};
use super::rows::{self, RoomContext};
use super::{feats, logbook, options};
use crate::terminal::input::keys::Command;
use crate::terminal::state::{Confirm, Page, PromptKind};
use crate::terminal::theme::{self, Rgb};
use crate::text::fit;

/// Only what a friend needs to get into the fight. Everything else is under More.
pub(super) fn page(room: RoomContext) -> Option<Menu> {
    let RoomContext { client, me, .. } = room;
    let mut rows = Vec::new();
    match (me.seat, room.resumed_depth()) {
        (None, _) => rows.push(rows::seat_row(room)),
        (_, None) => rows.push(rows::ready_row(room, "Ready")),
        (_, Some(_)) => rows.push(rows::ready_row(room, "Continue")),
    }
    let is_awaited = |other: &Member| {
        other.id != me.id
            && other.seat.is_some()
            && other.presence == Presence::Connected
            && !other.ready
    };
    if client.is_host()
        && (me.seat.is_none() || me.ready && client.members().iter().any(is_awaited))
    {
        let start = Row::new("Start now", Choice::host(HostCommand::Start));
        rows.push(start.about("Without waiting for those who are not ready."));
    }
    if me.seat.is_some() && !room.has_saved_hero() {
        let mark =
            |(id, row): (ClassId, Row)| row.value(if id == me.class { "(•)" } else { "( )" });
        rows.extend(short_class_rows(room).map(mark));
    }
    if client.is_host() && room.resumed_depth().is_some() {
        let anew = Row::new("New descent", Choice::Open(Page::Confirm(Confirm::NewDescent)));
        rows.push(anew.about("Deletes the saved one."));
    }
    rows.extend([
        rows::invite_row(room),
        Row::new("Game options", Choice::Open(Page::Options)).about(options::who_decides(room)),
    ]);
    rows.extend(client.session.logbook().and(logbook::row(room)));
    let more = Row::new("More", Choice::Open(Page::More));
    rows.push(more.about("Race, name, feats, assist, bots, codex, leaving."));
    let party_name = client.session.details().party_name.as_ref();
    let title = format!(
        "{} · room {}",
        party_name.unwrap_or(&client.session.welcome()?.config.title),
        room.room.code
    );
    let text = [facts(room), party(room)].concat();
    Some(Menu { text, rows, is_table: true, ..Menu::titled(title) })
}

pub(super) fn more(room: RoomContext) -> Option<Menu> {
    let mut rows =
        Vec::from_iter(room.me.seat.iter().flat_map(|_| rows::class_and_race_rows(room)));
    rows.push(Row::new("Name", Choice::Prompt(PromptKind::Name)).value(&room.me.name));
    rows.extend(feats::looks_row(room).into_iter().chain(logbook::row(room)));
    rows.extend(rows::room_rows(room));
    Some(Menu { rows, ..Menu::titled("More") })
}

pub(super) fn late_join(room: RoomContext) -> Option<Menu> {
    let first_row = room.offered_classes().position(|(id, _)| id == room.chosen().0);
    let mut rows: Vec<_> = short_class_rows(room).map(|(_, row)| row).collect();
    rows.push(Row::new("Watch instead", Choice::Send(ClientMessage::Sit(false))));
    let mut text = vec![plain("The run is under way. Pick a class to join in.").into()];
    text.extend([keys_line(room)].into_iter().chain(party(room)));
    let first_row = first_row.unwrap_or_default();
    Some(Menu { text, rows, first_row, is_table: true, ..Menu::titled("Your hero") })
}

pub(super) fn game(room: RoomContext) -> Option<Menu> {
    let client = room.client;
    let mut rows = vec![Row::new("Back to the fight", Choice::Back)];
    let party = Row::new("The party's builds", Choice::Open(Page::Party));
    rows.push(party.about("Each hero's abilities, perks and gear."));
    if client.is_host() {
        // A pause of any other kind ends by itself. Older servers do not say which it is.
        let reason = client.session.details().pause.as_deref();
        let is_paused =
            room.room.phase == RoomPhase::Paused && reason.is_none_or(|why| why == "host");
        let pause = Choice::host(HostCommand::Pause(!is_paused)).and_back();
        rows.push(Row::new(if is_paused { "Resume" } else { "Pause" }, pause));
        rows.push(Row::new("Game options", Choice::Open(Page::Options)));
        let give_up = Row::new("Give up the run", Choice::Open(Page::Confirm(Confirm::GiveUp)));
        rows.push(give_up.about("Takes everybody back to the lobby."));
    }
    rows.extend(rows::room_rows(room));
    let text = vec![fact("Invite", plain(client.invite()))];
    Some(Menu { text, rows, ..Menu::titled("Menu") })
}

pub(super) fn classes(room: RoomContext) -> Option<Menu> {
    let (chosen, race) = Some(room.chosen()).filter(|_| !room.has_saved_hero())?;
    let choose = |class| Choice::Send(ClientMessage::Choose { class, race }).and_back();
    let rows = room.offered_classes().map(|(id, class)| rows::class_row(room, class, choose(id)));
    let first_row = room.offered_classes().position(|(id, _)| id == chosen).unwrap_or_default();
    Some(Menu { rows: rows.collect(), first_row, ..Menu::titled("Class") })
}

pub(super) fn races(room: RoomContext) -> Option<Menu> {
    let (class, chosen) = Some(room.chosen()).filter(|_| !room.has_saved_hero())?;
    let choose = |race| Choice::Send(ClientMessage::Choose { class, race }).and_back();
    let races = (0..).zip(&room.catalogue.races);
    let rows = races.map(|(id, race)| Row::of_entry(race, choose(RaceId(id))));
    Some(Menu { rows: rows.collect(), first_row: chosen.index(), ..Menu::titled("Race") })
}

/// Each class with the first sentence of its description.
fn short_class_rows(room: RoomContext) -> impl Iterator<Item = (ClassId, Row)> {
    room.offered_classes().map(move |(id, class)| {
        let choose = Choice::Send(ClientMessage::Choose { class: id, race: room.chosen().1 });
        let sentence = class.entry.description.split_inclusive(". ").next().unwrap_or_default();
        (id, Row { details: vec![plain(sentence).into()], ..Row::of_entry(&class.entry, choose) })
    })
}

fn facts(room: RoomContext) -> Vec<Line<'static>> {
    let RoomContext { client, catalogue, .. } = room;
    let boss = client.session.details().boss.or(room.room.options.boss);
    let mut boss_line = fact("Boss", plain("Chance picks it when the run starts."));
    if let Some(boss) = boss.and_then(|boss| catalogue.bosses.get(boss.index())) {
        boss_line = fact("Boss", Span::styled(format!("{}. ", boss.name), Rgb(boss.color).bold()));
        boss_line.push_span(plain(&boss.description));
    }
    let mut lines = vec![
        fact("Invite", Span::styled(client.invite(), theme::SKY.bold())),
        fact("Game", plain(options::summary(room))),
        boss_line,
    ];
    lines.extend(options::aspects_summary(room).map(|text| fact("Aspects", plain(text))));
    lines.extend(room.resumed_depth().map(|depth| {
        fact("Saved", plain(format!("It goes on at depth {depth}; heroes and rules are locked.")))
    }));
    lines.push(keys_line(room));
    lines
}

fn keys_line(RoomContext { state, .. }: RoomContext) -> Line<'static> {
    let keys = &state.bindings;
    let (walk, wall) = (keys.cross(Command::Move), keys.cross(Command::Wall));
    let (attack, help) = (keys.label(Command::Attack), keys.label(Command::Help));
    fact(
        "Keys",
        plain(format!("{walk} move · {wall} dig or build · {attack} attack · {help} help")),
    )
}

fn fact(label: &str, value: Span<'static>) -> Line<'static> {
    Line::from(vec![faint(format!("{label:8}")), value])
}

/// Two heroes to a line, or one where a small party has titles to show.
fn party(room: RoomContext) -> Vec<Line<'static>> {
    let RoomContext { client, catalogue, .. } = room;
    let (mut seated, watching): (Vec<_>, Vec<_>) =
        client.members().iter().partition(|member| member.seat.is_some());
    seated.sort_by_key(|member| member.seat);
    let title = |member: &Member| client.look(member, "title");
    let shows_titles = seated.len() <= 4 && seated.iter().any(|member| title(member).is_some());
    let hero = |member: &&Member| {
        let class = catalogue.classes.get(member.class.index()).map(|class| &class.entry);
        let number = member.seat.map_or(0, |seat| seat.index() + 1);
        let (status, status_color) = rows::status(member);
        let banner = client.look(member, "banner").map(feats::banner).unwrap_or_default();
        let name = fit(&member.name, 16 - if shows_titles { 0 } else { banner.width() });
        let padding = if shows_titles { 3 - banner.width() } else { 0 };
        let title = title(member).filter(|_| shows_titles).map_or("", |title| &title.name);
        [
            Span::styled(
                format!("@{number} {:padding$}", ""),
                room.class_color(member.class).bold(),
            ),
            banner,
            Span::styled(name, room.name_color(member).bold()),
            Span::styled(if client.is_hosted_by(member) { "◆" } else { " " }, theme::GOLD.plain()),
            faint(format!(" {} ", fit(name_of(class), 10))),
            Span::styled(fit(status, 6), status_color.plain()),
            plain(title),
        ]
    };
    let mut lines = vec![match watching.len() {
        0 => Line::default(),
        count => fact("Viewers", plain(count.to_string())),
    }];
    let groups = seated.chunks(if shows_titles { 1 } else { 2 });
    lines.extend(groups.map(|group| group.iter().flat_map(hero).collect::<Line>()));
    lines
}
