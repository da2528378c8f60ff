//! The foot of the screen: the latest log lines, whatever needs attention, and the prompt.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use super::widgets::{print_lines, wrap};
use crate::terminal::state::{Prompt, RoomClient, State};
use crate::terminal::theme;
use crate::text::cells_of;

pub(super) fn draw(
    state: &State,
    client: Option<&RoomClient>,
    area: Rect,
    buffer: &mut Buffer,
    now: Duration,
) {
    let area = area.inner(Margin::new(1, 0));
    let mut lines = Vec::new();
    if let Some(client) = client {
        lines.extend(client.log.entries().rev().take(area.height.into()).map(|entry| entry.line()));
        lines.reverse();
        let wait = client.seconds_to_start(now).filter(|_| !client.is_running());
        let note = wait.map(|wait| format!("Starting in {wait} s"));
        lines.extend(note.map(|note| Line::styled(note, theme::GOLD.bold())));
        lines.extend(connection_note(client).map(|note| Line::styled(note, theme::BAD.bold())));
    }
    let toast = state.toast.iter().filter(|(_, until)| now < *until);
    lines.extend(toast.map(|(text, _)| Line::styled(text.clone(), theme::GOLD.bold())));
    let mut lines = wrap(&lines, area.width);
    lines.extend(state.prompt.iter().map(|prompt| prompt_line(prompt, area.width.into())));
    print_lines(lines.split_off(lines.len().saturating_sub(area.height.into())), area, buffer);
}

fn connection_note(client: &RoomClient) -> Option<String> {
    match client.unsent_chat.last() {
        _ if client.retries == 0 => None,
        Some(text) => Some(format!("Reconnecting… Waiting to say: {text}")),
        None => Some("Reconnecting…".to_owned()),
    }
}

/// Scrolls a text that is too long, so that the cursor shows.
fn prompt_line(prompt: &Prompt, width: usize) -> Line<'static> {
    let (label, (before, after)) = (format!("{} ▸ ", prompt.label()), prompt.around_cursor());
    let mut tails = before.grapheme_indices(true).map(|(at, _)| &before[at..]);
    let tail =
        tails.find(|tail| cells_of(&label) + cells_of(tail) + 2 <= width).unwrap_or_default();
    let (under, rest) = after.split_at(after.graphemes(true).next().map_or(0, str::len));
    let cursor = match under {
        "" => Span::styled("_", theme::GOLD.bold()),
        _ => Span::styled(under.to_owned(), theme::GOLD.bold().add_modifier(Modifier::UNDERLINED)),
    };
    let label = Span::styled(label, theme::GOLD.bold());
    Line::from(vec![label, tail.to_owned().into(), cursor, rest.to_owned().into()])
}
