//! What a page is made of: text, rows, and what choosing a row does.

use arena_protocol::{Action, ClientMessage, Entry, HostCommand, MemberId, Note};
use ratatui::text::{Line, Span};

use crate::link::ReplayTarget;
use crate::terminal::state::{Download, Page, PromptKind, ScoreQuery, tagged};
use crate::terminal::theme::{self, Rgb, Skin};

#[derive(Clone, Debug, Default)]
pub(crate) struct Menu {
    pub title: String,
    /// Across the top. On a page without rows it is all there is, and scrolls.
    pub text: Vec<Line<'static>>,
    /// Beside the rows, above the selected one's details.
    pub aside: Vec<Line<'static>>,
    pub rows: Vec<Row>,
    /// Where the cursor starts.
    pub first_row: usize,
    /// Every row shows its details beside it, and there is no aside.
    pub is_table: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub label: String,
    pub value: String,
    pub color: Rgb,
    pub details: Vec<Line<'static>>,
    pub choice: Choice,
    /// Chooses it wherever the cursor is.
    pub hotkey: Option<char>,
    /// What the left and right keys choose, indexed by [`Side`].
    pub sides: Option<[Choice; 2]>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Side {
    Left,
    Right,
}

#[derive(Clone, Debug)]
pub(crate) enum Choice {
    /// Changes nothing, and says why.
    Explain(&'static str),
    Open(Page),
    Back,
    /// One after the other.
    All(Vec<Choice>),
    Prompt(PromptKind),
    Send(ClientMessage),
    Act(Action),
    Mute(MemberId),
    Copy(String),
    Skin(Skin),
    Bell(bool),
    Assist(bool),
    Scores(ScoreQuery),
    Replay(ReplayTarget),
    /// Opens the codex, after fetching what it is made from if no room has sent that.
    Codex,
    Join {
        code: Option<String>,
        is_quick: bool,
    },
    Leave,
    Quit,
}

impl Menu {
    pub fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    /// In place of a page whose download has not come.
    pub fn waiting_for<T>(title: &str, download: &Download<T>) -> Self {
        let text = match download {
            Download::Failed(why) => plain(why),
            _ => faint("Loading…"),
        };
        Self { text: vec![text.into()], ..Self::titled(title) }
    }
}

impl Row {
    pub fn new(label: impl Into<String>, choice: Choice) -> Self {
        let (label, value) = (label.into(), String::new());
        Self {
            label,
            value,
            color: theme::TEXT,
            details: Vec::new(),
            choice,
            hotkey: None,
            sides: None,
        }
    }

    pub fn of_entry(entry: &Entry, choice: Choice) -> Self {
        Self { color: Rgb(entry.color), details: describe(entry), ..Self::new(&entry.name, choice) }
    }

    /// Steps through `options` from the `current` one, either way round.
    pub fn cycling<T: Clone + PartialEq>(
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

    pub fn switch(label: &str, is_on: bool, choice: impl Fn(bool) -> Choice) -> Self {
        Self::new(label, choice(!is_on)).value(checkbox(is_on))
    }

    /// The label names the key.
    pub fn with_hotkey(self, key: char) -> Self {
        let label = format!("{} {}", key.to_ascii_uppercase(), self.label);
        Self { label, hotkey: Some(key), ..self }
    }

    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub fn about(mut self, text: impl Into<String>) -> Self {
        self.details.push(faint(text).into());
        self
    }

    /// Shows the row, but does not let it be changed.
    pub fn locked(self, why: &'static str) -> Self {
        Self { choice: Choice::Explain(why), sides: None, color: theme::FAINT, ..self }.about(why)
    }
}

impl Choice {
    pub fn host(command: HostCommand) -> Self {
        Self::Send(ClientMessage::Host(command))
    }

    /// Opens the replay at its start, if there is one.
    pub fn replay(id: Option<&String>) -> Self {
        id.map_or(Self::Explain("That run has no replay."), |id| Self::Replay(ReplayTarget::of(id)))
    }

    pub fn and_back(self) -> Self {
        Self::All(vec![self, Self::Back])
    }
}

/// Its name, its description, and a line for each plus and minus.
pub(super) fn describe(entry: &Entry) -> Vec<Line<'static>> {
    let mut lines = vec![Line::styled(entry.name.clone(), Rgb(entry.color).bold())];
    lines.extend((!entry.description.is_empty()).then(|| plain(&entry.description).into()));
    lines.extend(entry.notes.iter().map(|note| note_span(note).into()));
    lines
}

/// Its description, pluses and minuses as one paragraph.
pub(super) fn summary(entry: &Entry) -> Line<'static> {
    let description = (!entry.description.is_empty()).then(|| plain(&entry.description));
    let parts = description.into_iter().chain(entry.notes.iter().map(note_span));
    parts.flat_map(|part| [part, plain("  ")]).collect()
}

/// Its name in a column of its own, and then all else about it.
pub(super) fn entry_line(entry: &Entry) -> Line<'static> {
    let notes: Vec<_> = entry.notes.iter().map(|note| note.text.as_str()).collect();
    let name = Span::styled(format!("{:19} ", entry.name), Rgb(entry.color).plain());
    Line::from(vec![name, faint(format!("{} {}", entry.description, notes.join(", ")).trim())])
}

/// Nothing if there are no lines.
pub(super) fn section(
    title: &str,
    lines: impl Iterator<Item = Line<'static>>,
) -> Vec<Line<'static>> {
    let lines: Vec<_> = lines.collect();
    if lines.is_empty() { lines } else { [vec![Line::default(), heading(title)], lines].concat() }
}

/// Nothing for what is common.
pub(super) fn rarity(entry: &Entry) -> &str {
    tagged(entry, "rarity").find(|&rarity| rarity != "common").unwrap_or_default()
}

pub(super) fn checkbox(is_on: bool) -> &'static str {
    if is_on { "[x]" } else { "[ ]" }
}

pub(super) fn heading(text: impl Into<String>) -> Line<'static> {
    Line::styled(text.into(), theme::GOLD.bold())
}

pub(super) fn plain(text: impl Into<String>) -> Span<'static> {
    Span::styled(text.into(), theme::TEXT.plain())
}

pub(super) fn faint(text: impl Into<String>) -> Span<'static> {
    Span::styled(text.into(), theme::FAINT.plain())
}

pub(super) fn name_of(entry: Option<&Entry>) -> &str {
    entry.map_or("?", |entry| &entry.name)
}

fn note_span(note: &Note) -> Span<'static> {
    let (sign, color) = if note.good { ('+', theme::GOOD) } else { ('-', theme::BAD) };
    // A no-break space, so that a line never ends on the sign.
    Span::styled(format!("{sign}\u{a0}{}", note.text), color.plain())
}
