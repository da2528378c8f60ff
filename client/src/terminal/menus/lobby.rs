//! The lobby with its choices of class and race, and the menu of a fight.

use arena_protocol::{
    ClassId, ClassKind, ClientMessage, HostCommand, MAX_SEATS, Member, Presence, RaceId, RoomPhase,
};
use ratatui::text::{Line, Span};

use super::{Choice, Menu, Page, Room, Row, describe, faint, host, name_of, plain, skin_row};
use crate::terminal::prompt::Question;
use crate::terminal::theme::{self, Rgb};
use crate::text::fit;

pub(super) fn page(room: Room) -> Option<Menu> {
    let Room { visit, catalogue, .. } = room;
    let (state, me) = (visit.session.room()?, visit.session.me()?);
    let mut rows = hero_rows(room, "Ready")?;
    rows.push(Row::new("Name", Choice::Ask(Question::Name)).value(&me.name));
    rows.push(Row::new("Game options", Choice::Open(Page::Options)).about(host::who_decides(room)));
    if visit.is_host() {
        let start = Row::new("Start now", Choice::host(HostCommand::Start));
        rows.push(start.about("Without waiting for those who are not ready."));
    }
    rows.extend(room_rows(room));
    let mut text = vec![
        Line::from(vec![faint("Invite  "), Span::styled(visit.invite(), theme::SKY.bold())]),
        Line::from(vec![faint("Game    "), plain(host::summary(&state.options, catalogue))]),
    ];
    let saved = state.saved_depth.map(|depth| format!("A descent goes on at depth {depth}."));
    text.extend(saved.map(|saved| Line::from(vec![faint("Saved   "), plain(saved)])));
    let title = format!("{} · room {}", visit.session.welcome()?.config.title, state.code);
    Some(Menu { text, aside: party(room), rows, ..Menu::titled(title) })
}

pub(super) fn game(room: Room) -> Option<Menu> {
    let mut rows = vec![Row::new("Back to the fight", Choice::Back)];
    if room.visit.is_host() {
        let is_paused = room.visit.session.phase()? == RoomPhase::Paused;
        let pause = Choice::host(HostCommand::Pause(!is_paused)).and_back();
        rows.push(Row::new(if is_paused { "Resume" } else { "Pause" }, pause));
        rows.push(Row::new("Game options", Choice::Open(Page::Options)));
        let give_up = Row::new("Give up the run", Choice::host(HostCommand::ToLobby));
        rows.push(give_up.about("Takes everybody back to the lobby."));
    }
    rows.push(skin_row(room.app));
    rows.extend(room_rows(room));
    let text = vec![Line::from(vec![faint("Invite  "), plain(room.visit.invite())])];
    Some(Menu { text, rows, ..Menu::titled("Menu") })
}

/// Ready, class and race; none for a spectator.
pub(super) fn hero_rows(Room { visit, catalogue, .. }: Room, ready: &str) -> Option<Vec<Row>> {
    let me = visit.session.me()?;
    if me.seat.is_none() {
        return Some(Vec::new());
    }
    let class = catalogue.classes.get(me.class.index()).map(|class| &class.entry);
    let race = catalogue.races.get(me.race.index());
    let ready = Row::new(ready, Choice::Send(ClientMessage::Ready(!me.ready)));
    let pick = |label, page, entry| Row {
        details: Option::map(entry, describe).unwrap_or_default(),
        ..Row::new(label, Choice::Open(page)).value(name_of(entry))
    };
    Some(vec![
        Row { color: theme::GOOD, ..ready }
            .value(if me.ready { "[x]" } else { "[ ]" })
            .about("The run starts when everybody is ready."),
        pick("Class", Page::Class, class),
        pick("Race", Page::Race, race),
    ])
}

/// The rows that end every menu of a room.
pub(super) fn room_rows(Room { visit, .. }: Room) -> Vec<Row> {
    let is_seated = visit.session.seat().is_some();
    let has_room =
        visit.members().iter().filter(|member| member.seat.is_some()).count() < MAX_SEATS;
    let add_bot =
        (visit.is_host() && has_room).then(|| Row::new("Add a bot", Choice::Open(Page::Bots)));
    let sit = if is_seated { "Watch instead" } else { "Take a seat" };
    let rows = add_bot.into_iter().chain([
        Row::new("People", Choice::Open(Page::Members)).about("Mute, and for the host, kick."),
        Row::new("Copy the invite", Choice::Copy(visit.invite())),
        Row::new(sit, Choice::Send(ClientMessage::Sit(!is_seated)).and_back()),
        Row::new("Help", Choice::Open(Page::Help)),
        Row::new("Leave the room", Choice::Leave).about("Gives up your seat."),
        Row::new("Quit", Choice::Quit).about("Keeps your seat: the same link takes you back."),
    ]);
    rows.collect()
}

pub(super) fn classes(room: Room) -> Option<Menu> {
    let me = room.visit.session.me()?;
    let choose = |class| Choice::Send(ClientMessage::Choose { class, race: me.race }).and_back();
    let offered = || offered_classes(room);
    let rows = offered().map(|(id, class)| class_row(room, class, choose(id))).collect();
    let first_row = offered().position(|(id, _)| id == me.class).unwrap_or_default();
    Some(Menu { rows, first_row, ..Menu::titled("Class") })
}

pub(super) fn races(Room { visit, catalogue, .. }: Room) -> Option<Menu> {
    let me = visit.session.me()?;
    let choose = |race| Choice::Send(ClientMessage::Choose { class: me.class, race }).and_back();
    let rows =
        (0..).zip(&catalogue.races).map(|(id, race)| Row::of_entry(race, choose(RaceId(id))));
    Some(Menu { rows: rows.collect(), first_row: me.race.index(), ..Menu::titled("Race") })
}

pub(super) fn offered_classes(room: Room<'_>) -> impl Iterator<Item = (ClassId, &ClassKind)> {
    (0..).map(ClassId).zip(&room.catalogue.classes).filter(|(_, class)| !class.advanced)
}

pub(super) fn class_row(room: Room, class: &ClassKind, choice: Choice) -> Row {
    let mut row = Row::of_entry(&class.entry, choice);
    row.details.push(Line::default());
    let abilities = [class.attack, class.abilities[0], class.abilities[1]];
    for ability in abilities.iter().filter_map(|id| room.catalogue.abilities.get(id.index())) {
        let name = Span::styled(format!("{} ", ability.entry.name), theme::GOLD.plain());
        row.details.push(Line::from(vec![name, faint(&ability.entry.description)]));
    }
    row
}

pub(super) fn status(member: &Member) -> (&'static str, Rgb) {
    match member.presence {
        _ if member.seat.is_none() => ("watching", theme::FAINT),
        Presence::Bot => ("bot", theme::FAINT),
        Presence::Away => ("away", theme::BAD),
        Presence::Connected if member.ready => ("ready", theme::GOOD),
        Presence::Connected => ("", theme::FAINT),
    }
}

fn party(Room { visit, catalogue, .. }: Room) -> Vec<Line<'static>> {
    let (mut seated, watching): (Vec<_>, Vec<_>) =
        visit.members().iter().partition(|member| member.seat.is_some());
    seated.sort_by_key(|member| member.seat);
    let line = |member: &Member| {
        let class = catalogue.classes.get(member.class.index()).map(|class| &class.entry);
        let hero =
            format!("{} {}", name_of(catalogue.races.get(member.race.index())), name_of(class));
        let color = class.map_or(theme::TEXT, |class| Rgb(class.color));
        let (status, status_color) = status(member);
        Line::from(vec![
            Span::styled(if visit.is_hosted_by(member) { "◆ " } else { "  " }, theme::GOLD.plain()),
            Span::styled(fit(&member.name, 16), color.bold()),
            faint(format!(" {} ", fit(&hero, 16))),
            Span::styled(status, status_color.plain()),
        ])
    };
    let mut lines: Vec<_> = seated.into_iter().map(line).collect();
    lines.extend(
        (!watching.is_empty()).then(|| faint(format!("  {} watching", watching.len())).into()),
    );
    lines
}
