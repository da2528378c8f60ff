//! Every page as plain data, built afresh from the app's state. One widget draws them all, and one
//! set of keys works them all.

mod front;
mod help;
mod hero;
mod host;
mod lobby;
mod report;

use arena_protocol::{Action, Catalogue, ClientMessage, Entry, HostCommand, ItemId, MemberId};
use ratatui::text::{Line, Span};

use super::app::App;
use super::prompt::Question;
use super::theme::{self, Rgb, Skin};
use super::visit::Visit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Main,
    Joining,
    Lobby,
    Class,
    Race,
    Options,
    Oaths,
    Bots,
    Members,
    Member(MemberId),
    /// Opened with Escape in a fight.
    Game,
    Offer,
    Character,
    Inventory,
    Item(ItemId),
    Map,
    Log,
    Help,
    Report,
}

impl Page {
    pub fn lets_hero_move(self) -> bool {
        matches!(self, Self::Offer | Self::Map)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Menu {
    pub title: String,
    /// Across the top. On a page without rows it is all there is, and scrolls.
    pub text: Vec<Line<'static>>,
    /// Beside the rows, above the chosen one's details.
    pub aside: Vec<Line<'static>>,
    pub rows: Vec<Row>,
    /// Where the cursor starts.
    pub first_row: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub label: String,
    pub value: String,
    pub color: Rgb,
    pub details: Vec<Line<'static>>,
    pub choice: Choice,
    /// What the left and right keys choose.
    pub sides: Option<[Choice; 2]>,
}

#[derive(Clone, Debug)]
pub(super) enum Choice {
    Nothing,
    Open(Page),
    Back,
    AndBack(Box<Choice>),
    Ask(Question),
    Send(ClientMessage),
    Act(Action),
    Mute(MemberId),
    Copy(String),
    Skin(Skin),
    Join { code: Option<String>, is_quick: bool },
    Leave,
    Quit,
}

/// `None` when what the page is about has gone.
pub(super) fn build(page: Page, app: &App) -> Option<Menu> {
    let room = || {
        let visit = app.visit.as_ref()?;
        Some(Room { app, visit, catalogue: visit.session.catalogue()? })
    };
    match page {
        Page::Main => Some(front::main(app)),
        Page::Joining => Some(front::joining(app)),
        Page::Help => Some(help::page(app)),
        Page::Lobby => lobby::page(room()?),
        Page::Class => lobby::classes(room()?),
        Page::Race => lobby::races(room()?),
        Page::Game => lobby::game(room()?),
        Page::Options => host::options(room()?),
        Page::Oaths => host::oaths(room()?),
        Page::Bots => Some(host::bots(room()?)),
        Page::Members => Some(host::members(room()?)),
        Page::Member(id) => host::member(room()?, id),
        Page::Offer => hero::offer(room()?),
        Page::Character => hero::character(room()?),
        Page::Inventory => hero::inventory(room()?),
        Page::Item(id) => hero::item(room()?, id),
        Page::Report => report::page(room()?),
        Page::Map => Some(Menu::titled("Map")),
        Page::Log => {
            let text = room()?.visit.journal.entries().rev().map(super::draw::log_line).collect();
            Some(Menu { text, ..Menu::titled("Log, newest first") })
        }
    }
}

/// What the pages of a room are made from.
#[derive(Clone, Copy)]
struct Room<'a> {
    app: &'a App,
    visit: &'a Visit,
    catalogue: &'a Catalogue,
}

impl Menu {
    fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }
}

impl Row {
    fn new(label: impl Into<String>, choice: Choice) -> Self {
        let (label, value) = (label.into(), String::new());
        Self { label, value, color: theme::TEXT, details: Vec::new(), choice, sides: None }
    }

    fn of_entry(entry: &Entry, choice: Choice) -> Self {
        Self { color: Rgb(entry.color), details: describe(entry), ..Self::new(&entry.name, choice) }
    }

    /// Steps through `options` from the `current` one, either way round.
    fn cycling<T: Clone + PartialEq>(
        label: &str,
        options: &[T],
        current: &T,
        choice: impl Fn(T) -> Choice,
    ) -> Self {
        let place = options.iter().position(|option| option == current).unwrap_or_default();
        let sides =
            [options.len() - 1, 1].map(|by| choice(options[(place + by) % options.len()].clone()));
        Self { sides: Some(sides.clone()), ..Self::new(label, sides[1].clone()) }
    }

    fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    fn about(mut self, text: impl Into<String>) -> Self {
        self.details.push(faint(text).into());
        self
    }
}

impl Choice {
    fn host(command: HostCommand) -> Self {
        Self::Send(ClientMessage::Host(command))
    }

    fn and_back(self) -> Self {
        Self::AndBack(Box::new(self))
    }
}

fn describe(entry: &Entry) -> Vec<Line<'static>> {
    let mut lines = vec![Line::styled(entry.name.clone(), Rgb(entry.color).bold())];
    lines.extend((!entry.description.is_empty()).then(|| plain(&entry.description).into()));
    lines.extend(entry.notes.iter().map(|note| {
        let (sign, color) = if note.good { ('+', theme::GOOD) } else { ('-', theme::BAD) };
        Line::styled(format!("{sign} {}", note.text), color.plain())
    }));
    lines
}

fn heading(text: impl Into<String>) -> Line<'static> {
    Line::styled(text.into(), theme::GOLD.bold())
}

fn plain(text: impl Into<String>) -> Span<'static> {
    Span::styled(text.into(), theme::TEXT.plain())
}

fn faint(text: impl Into<String>) -> Span<'static> {
    Span::styled(text.into(), theme::FAINT.plain())
}

fn name_of(entry: Option<&Entry>) -> &str {
    entry.map_or("?", |entry| &entry.name)
}

fn skin_row(app: &App) -> Row {
    let skins = [Skin::Default, Skin::Contrast, Skin::Ascii];
    Row::cycling("Skin", &skins, &app.skin(), Choice::Skin)
        .value(format!("{:?}", app.skin()))
        .about("Set `skin` in client.yml to keep one.")
}
