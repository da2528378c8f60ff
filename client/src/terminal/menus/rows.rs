//! Rows that several pages share.

use arena_protocol::{
    Catalogue, ClassId, ClassKind, ClientMessage, MAX_SEATS, Member, Presence, RaceId, RoomState,
    Tally,
};
use ratatui::text::{Line, Span};

use super::menu::{Choice, Row, describe, faint, name_of, plain};
use crate::terminal::state::{Confirm, Page, RoomClient, State};
use crate::terminal::theme::{self, Rgb, Skin};
use crate::text::fit;

const HERO_IS_SAVED: &str = "Your saved hero goes on as it is.";

/// What the pages of a room are made from.
#[derive(Clone, Copy)]
pub(super) struct RoomContext<'a> {
    pub state: &'a State,
    pub client: &'a RoomClient,
    pub catalogue: &'a Catalogue,
    pub room: &'a RoomState,
    pub me: &'a Member,
}

impl<'a> RoomContext<'a> {
    pub fn of(state: &'a State) -> Option<Self> {
        let client = state.client.as_ref()?;
        let (catalogue, room) = (client.session.catalogue()?, client.session.room()?);
        Some(Self { state, client, catalogue, room, me: client.session.me()? })
    }

    /// The depth at which the next run resumes a saved descent.
    pub fn resumed_depth(self) -> Option<u16> {
        self.room.saved_depth.filter(|_| !self.client.is_running())
    }

    pub fn has_saved_hero(self) -> bool {
        self.me.seat.is_some_and(|seat| self.client.session.details().saved_seats.contains(&seat))
    }

    /// Whether giving up the seat gives up a hero too.
    pub fn has_hero_at_stake(self) -> bool {
        let saved_depth = self.client.session.details().kept_depth.or(self.room.saved_depth);
        self.me.seat.is_some() && (self.client.is_running() || saved_depth.is_some())
    }

    /// The class and race of the player's next new hero.
    pub fn chosen(self) -> (ClassId, RaceId) {
        let details = self.client.details_of(self.me);
        details.map_or((self.me.class, self.me.race), |me| (me.chosen_class, me.chosen_race))
    }

    pub fn class_color(self, class: ClassId) -> Rgb {
        self.catalogue.classes.get(class.index()).map_or(theme::TEXT, |it| Rgb(it.entry.color))
    }

    /// The colour that the member wears, or else that of their class.
    pub fn name_color(self, member: &Member) -> Rgb {
        let look = self.client.look(member, "color");
        look.map_or(self.class_color(member.class), |look| Rgb(look.color))
    }

    pub fn offered_classes(self) -> impl Iterator<Item = (ClassId, &'a ClassKind)> {
        (0..).map(ClassId).zip(&self.catalogue.classes).filter(|(_, class)| !class.advanced)
    }
}

pub(super) fn ready_row(room: RoomContext, label: &str) -> Row {
    let row = Row::switch(label, room.me.ready, |ready| Choice::Send(ClientMessage::Ready(ready)));
    let players = room.room.members.iter().filter(|member| member.seat.is_some());
    let awaited = players.filter(|member| member.presence == Presence::Connected && !member.ready);
    let awaited: Vec<_> = awaited.map(|member| member.name.as_str()).collect();
    let row = Row { color: theme::GOOD, ..row };
    match () {
        () if room.client.session.details().draining => {
            row.locked("No run can start until the server has restarted.")
        }
        () if room.me.ready => row.about(format!("Waiting for {}.", awaited.join(", "))),
        () => row.about("The run starts when everybody is ready."),
    }
}

/// Each opens its list, with all the numbers.
pub(super) fn class_and_race_rows(room: RoomContext) -> [Row; 2] {
    let RoomContext { catalogue, me, .. } = room;
    let class = catalogue.classes.get(me.class.index()).map(|class| &class.entry);
    let race = catalogue.races.get(me.race.index());
    [("Class", Page::Class, class), ("Race", Page::Race, race)].map(|(label, page, entry)| {
        let details = entry.map(describe).unwrap_or_default();
        let row = Row { details, ..Row::new(label, Choice::Open(page)).value(name_of(entry)) };
        if room.has_saved_hero() { row.locked(HERO_IS_SAVED) } else { row }
    })
}

pub(super) fn class_row(room: RoomContext, class: &ClassKind, choice: Choice) -> Row {
    let mut row = Row::of_entry(&class.entry, choice);
    row.details.push(Line::default());
    let abilities = [class.attack, class.abilities[0], class.abilities[1]];
    for ability in abilities.iter().filter_map(|id| room.catalogue.abilities.get(id.index())) {
        let name = Span::styled(format!("{} ", ability.entry.name), theme::GOLD.plain());
        row.details.push(Line::from(vec![name, faint(&ability.entry.description)]));
    }
    row
}

pub(super) fn seat_row(room: RoomContext) -> Row {
    let sit = |sit| Choice::Send(ClientMessage::Sit(sit)).and_back();
    match room.me.seat {
        None => Row::new("Take a seat", sit(true)),
        Some(_) if room.has_hero_at_stake() => {
            Row::new("Watch instead", Choice::Open(Page::Confirm(Confirm::Spectate)))
        }
        Some(_) => Row::new("Watch instead", sit(false)),
    }
}

pub(super) fn invite_row(room: RoomContext) -> Row {
    Row::new("Copy the invite", Choice::Copy(room.client.invite()))
}

pub(super) fn codex_row() -> Row {
    Row::new("Codex", Choice::Codex)
        .about("Each boss's attacks and their answers; classes, items and terrain.")
}

/// The rows that end every menu of a room.
pub(super) fn room_rows(room: RoomContext) -> Vec<Row> {
    let RoomContext { state, client, .. } = room;
    let seated = client.members().iter().filter(|member| member.seat.is_some()).count();
    let can_add_bot = client.is_host() && seated < MAX_SEATS;
    let add_bot = can_add_bot.then(|| Row::new("Add a bot", Choice::Open(Page::Bots)));
    let assist = room.me.seat.map(|_| {
        Row::switch("Assist", state.saved.assist, Choice::Assist)
            .about("Your hero takes less damage, and the result is marked as assisted.")
    });
    let confirm = room.has_hero_at_stake().then_some(Choice::Open(Page::Confirm(Confirm::Leave)));
    let rows = assist.into_iter().chain(add_bot).chain([
        Row::new("People", Choice::Open(Page::Members)).about("Mute, and for the host, kick."),
        invite_row(room),
        seat_row(room),
        Row::switch("Bell", state.config.bell, Choice::Bell).about(
            "Each kind of warning rings its own rhythm. Set `bell` in client.yml to keep it off.",
        ),
        skin_row(state),
        Row::new("Help", Choice::Open(Page::Help)),
        codex_row(),
        Row::new("Leave the room", confirm.unwrap_or(Choice::Leave)).about("Gives up your seat."),
        Row::new("Quit", Choice::Quit).about("Keeps your seat: the same link takes you back."),
    ]);
    rows.collect()
}

pub(super) fn skin_row(state: &State) -> Row {
    let skins = [Skin::Default, Skin::Contrast, Skin::Ascii];
    Row::cycling("Skin", &skins, &state.skin(), Choice::Skin)
        .value(format!("{:?}", state.skin()))
        .about("Set `skin` in client.yml to keep one.")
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

pub(super) fn tally_heading() -> Line<'static> {
    let columns = ["Dealt", "Taken", "Healed", "Revived", "Blocked", "Kills", "Downs"];
    faint(format!("{:18}", "") + &columns.map(|name| format!("{name:>8}")).concat()).into()
}

pub(super) fn tally_line(name: &str, color: Rgb, tally: Tally) -> Line<'static> {
    let Tally { damage, taken, healing, revives, blocked, kills, downs } = tally;
    let counts = [damage, taken, healing, revives, blocked, kills, downs];
    let counts = counts.map(|count| match count {
        ..10_000_000 => format!("{count:>8}"),
        _ => format!("{:>7}M", count / 1_000_000),
    });
    Line::from(vec![Span::styled(fit(name, 18), color.bold()), plain(counts.concat())])
}
