//! Draws any menu: its text on top, its rows on the left, and details beside them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};
use unicode_segmentation::UnicodeSegmentation;

use super::{Hotspots, print_lines};
use crate::terminal::app::Place;
use crate::terminal::menus::{Menu, Page, Row};
use crate::terminal::theme;
use crate::text::{cells_of, fit};

/// Borders and padding, across.
const FRAME_CELLS: u16 = 4;
const GAP: u16 = 3;

/// Clears and frames an area, and returns the inside.
pub(super) fn frame(title: &str, hint: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::RULE.plain())
        .style(theme::TEXT.on(theme::PANEL))
        .padding(Padding::horizontal(1))
        .title(Line::styled(format!(" {title} "), theme::GOLD.bold()))
        .title_bottom(Line::styled(hint, theme::FAINT.plain()).right_aligned());
    let inside = block.inner(area);
    Clear.render(area, buffer);
    block.render(area, buffer);
    inside
}

/// Enough for any row's details, so that the page keeps its size as the cursor moves.
pub(super) fn height(menu: &Menu, width: u16) -> u16 {
    let width = width - FRAME_CELLS;
    let beside = width - rows_width(width) - GAP;
    let details = menu.rows.iter().map(|row| details(menu, row, beside).len()).max();
    let body = details.map_or(0, |details| details.max(menu.rows.len()));
    (top_text(menu, width).len() + body + 2).min(u16::MAX.into()) as u16
}

pub(super) fn draw(
    menu: &Menu,
    place: Place,
    area: Rect,
    buffer: &mut Buffer,
    spots: &mut Hotspots,
) {
    let hint = match place.page {
        _ if menu.rows.is_empty() => " ↑↓ scroll · Esc close ",
        Page::Main | Page::Joining => " ↑↓ move · Enter choose ",
        Page::Lobby | Page::Report => " ↑↓ move · Enter choose · / chat ",
        Page::Offer => " ↑↓ read · Enter or its number picks · Esc later ",
        _ => " ↑↓ move · Enter choose · Esc back ",
    };
    let inside = frame(&menu.title, hint, area, buffer);
    let text = top_text(menu, inside.width);
    if menu.rows.is_empty() {
        spots.most_scroll = text.len().saturating_sub(inside.height.into());
        return print_lines(
            text.into_iter().skip(place.cursor.min(spots.most_scroll)),
            inside,
            buffer,
        );
    }
    let least_rows = Constraint::Min(menu.rows.len().min(4) as u16);
    let [top, body] =
        Layout::vertical([Constraint::Max(text.len() as u16), least_rows]).areas(inside);
    let columns = [Constraint::Length(rows_width(inside.width)), Constraint::Fill(1)];
    let [list, beside] = Layout::horizontal(columns).spacing(GAP).areas(body);
    print_lines(text, top, buffer);
    let (cursor, shown) = (place.cursor.min(menu.rows.len() - 1), usize::from(list.height));
    let first = (cursor + 2).min(menu.rows.len()).saturating_sub(shown);
    for ((index, row), area) in menu.rows.iter().enumerate().skip(first).zip(list.rows()) {
        row_line(row, index == cursor, list.width.into()).render(area, buffer);
        spots.rows.push((area, index));
    }
    for (is_hidden, y, arrow) in
        [(first > 0, list.y, "↑"), (first + shown < menu.rows.len(), list.bottom() - 1, "↓")]
    {
        buffer.set_string(
            list.right(),
            y,
            if is_hidden { arrow } else { "" },
            theme::FAINT.plain(),
        );
    }
    print_lines(details(menu, &menu.rows[cursor], beside.width), beside, buffer);
}

/// Breaks lines between words, and words that are too long between graphemes.
pub(super) fn wrap(lines: &[Line], width: u16) -> Vec<Line<'static>> {
    let width = usize::from(width);
    let mut wrapped = Vec::new();
    for line in lines {
        let blank = || Line { spans: Vec::new(), style: line.style, alignment: line.alignment };
        let (mut current, mut used) = (blank(), 0);
        for span in &line.spans {
            for piece in span.content.split_inclusive(' ').flat_map(|word| pieces(word, width)) {
                if used > 0 && used + cells_of(piece.trim_end()) > width && piece != " " {
                    wrapped.push(std::mem::replace(&mut current, blank()));
                    used = 0;
                }
                current.push_span(Span::styled(piece.to_owned(), span.style));
                used += cells_of(piece);
            }
        }
        wrapped.push(current);
    }
    wrapped
}

fn pieces(word: &str, width: usize) -> Vec<&str> {
    if cells_of(word.trim_end()) > width { word.graphemes(true).collect() } else { vec![word] }
}

fn rows_width(inside: u16) -> u16 {
    (inside * 2 / 5).min(34)
}

fn top_text(menu: &Menu, width: u16) -> Vec<Line<'static>> {
    let mut text = wrap(&menu.text, width);
    text.extend((!text.is_empty() && !menu.rows.is_empty()).then(Line::default));
    text
}

fn details(menu: &Menu, row: &Row, width: u16) -> Vec<Line<'static>> {
    let gap = (!menu.aside.is_empty() && !row.details.is_empty()).then(Line::default);
    wrap(&[&menu.aside, gap.as_slice(), &row.details].concat(), width)
}

fn row_line(row: &Row, is_chosen: bool, width: usize) -> Line<'static> {
    let can_turn = is_chosen && row.sides.is_some();
    let value = if can_turn { format!("◂ {} ▸", row.value) } else { row.value.clone() };
    let free = width - 3;
    let value_cells =
        cells_of(&value).min(free.saturating_sub(cells_of(&row.label).min(free / 2) + 1));
    let (marker, style) =
        if is_chosen { ("▸ ", row.color.bold()) } else { ("  ", row.color.plain()) };
    let line = Line::from(vec![
        Span::styled(marker, theme::GOLD.bold()),
        Span::styled(fit(&row.label, free - value_cells), style),
        Span::styled(fit(&value, value_cells) + " ", theme::FAINT.plain()),
    ]);
    if is_chosen { line.style(theme::TEXT.on(theme::SELECTED)) } else { line }
}
