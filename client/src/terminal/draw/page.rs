//! Draws any menu: its text on top, its rows on the left, and details beside them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::widgets::{FRAME_CELLS, cut, frame, print_lines, wrap};
use crate::terminal::menus::{Menu, Row};
use crate::terminal::state::{OpenPage, Page};
use crate::terminal::theme;
use crate::text::{cells_of, fit};

/// Between the rows and their details. It holds the arrows that say that there are more rows.
const GAP: u16 = 2;
/// A row's marker, and the spaces around its value.
const ROW_PADDING: usize = 3;
/// The rows get this many lines, even if the text above them is then cut.
const MIN_ROWS: usize = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct PageLayout {
    /// The visible rows, each with its index.
    pub rows: Vec<(Rect, usize)>,
    pub max_scroll: usize,
}

/// Enough for any row's details, so that the page keeps its size as the cursor moves.
pub(super) fn height(menu: &Menu, width: u16) -> u16 {
    let width = width - FRAME_CELLS;
    let beside = width - rows_width(menu, width) - GAP;
    let rows = row_heights(menu, beside).iter().sum();
    let details = menu.rows.iter().map(|row| details(menu, row, beside).len());
    (top_text(menu, width).len() + details.fold(rows, usize::max) + 2).min(u16::MAX.into()) as u16
}

pub(super) fn draw(menu: &Menu, open: OpenPage, area: Rect, buffer: &mut Buffer) -> PageLayout {
    let is_cut = height(menu, area.width) > area.height;
    let hint = match open.page {
        _ if menu.rows.is_empty() && is_cut => " ↑↓ scroll · Esc close ",
        _ if menu.rows.is_empty() => " Esc close ",
        Page::Main | Page::Joining => " ↑↓ move · Enter choose ",
        Page::Lobby | Page::LateJoin | Page::Report => " ↑↓ move · Enter choose · / chat ",
        Page::Offer if is_cut => " Tab reads the next · its number picks · Esc later ",
        Page::Offer => " its number picks · Esc later ",
        _ => " ↑↓ move · Enter choose · Esc back ",
    };
    let inside = frame(&menu.title, hint, area, buffer);
    let text = top_text(menu, inside.width);
    if menu.rows.is_empty() {
        let max_scroll = text.len().saturating_sub(inside.height.into());
        print_lines(text.into_iter().skip(open.cursor.min(max_scroll)), inside, buffer);
        return PageLayout { rows: Vec::new(), max_scroll };
    }
    let min_rows = Constraint::Min(menu.rows.len().min(MIN_ROWS) as u16);
    let [top, body] =
        Layout::vertical([Constraint::Max(text.len() as u16), min_rows]).areas(inside);
    print_lines(text, top, buffer);
    let rows = draw_rows(menu, open.cursor.min(menu.rows.len() - 1), body, buffer);
    PageLayout { rows, max_scroll: 0 }
}

fn draw_rows(menu: &Menu, cursor: usize, area: Rect, buffer: &mut Buffer) -> Vec<(Rect, usize)> {
    let columns = [Constraint::Length(rows_width(menu, area.width)), Constraint::Fill(1)];
    let [list, beside] = Layout::horizontal(columns).spacing(GAP).areas(area);
    let is_short = row_heights(menu, beside.width).iter().sum::<usize>() > area.height.into();
    // A table that does not fit shows only the selected row's details whole.
    let lines = |(index, row): (usize, &Row)| match menu.is_table {
        false => Vec::new(),
        true if is_short && index != cursor => {
            row.details.iter().flat_map(|line| cut(line, beside.width, 1)).collect()
        }
        true => details(menu, row, beside.width),
    };
    let mut lines: Vec<_> = menu.rows.iter().enumerate().map(lines).collect();
    let heights: Vec<_> = lines.iter().map(|lines| lines.len().max(1)).collect();
    // The row after the selected one shows too, where it fits.
    let end = (cursor + 2).min(heights.len());
    let fits = |first: &usize| heights[*first..end].iter().sum::<usize>() <= area.height.into();
    let first = (0..cursor).find(fits).unwrap_or(cursor);
    let (mut shown, mut y, mut is_cut) = (Vec::new(), area.y, false);
    for (index, row) in menu.rows.iter().enumerate().skip(first) {
        let height = heights[index].min((area.bottom() - y).into()) as u16;
        is_cut = usize::from(height) < heights[index];
        if height == 0 {
            break;
        }
        let line = row_line(row, index == cursor, list.width.into());
        line.render(Rect { y, height: 1, ..list }, buffer);
        print_lines(lines[index].drain(..), Rect { y, height, ..beside }, buffer);
        shown.push((Rect { y, height, ..if menu.is_table { area } else { list } }, index));
        y += height;
    }
    if !menu.is_table {
        print_lines(details(menu, &menu.rows[cursor], beside.width), beside, buffer);
    }
    for (y, arrow) in
        [(first > 0).then_some((area.y, "↑")), is_cut.then(|| (area.bottom() - 1, "↓"))]
            .into_iter()
            .flatten()
    {
        buffer.set_string(list.right(), y, arrow, theme::FAINT.plain());
    }
    shown
}

fn rows_width(menu: &Menu, inside: u16) -> u16 {
    let most = (inside * 2 / 5).min(34);
    let needed = |row: &Row| {
        let arrows = if row.sides.is_some() { 4 } else { 0 };
        let value = if row.value.is_empty() { 0 } else { cells_of(&row.value) + arrows + 1 };
        cells_of(&row.label) + value + ROW_PADDING
    };
    let needed = menu.rows.iter().map(needed).max().filter(|_| menu.is_table);
    needed.map_or(most, |needed| needed.min(most.into()) as u16)
}

fn row_heights(menu: &Menu, beside: u16) -> Vec<usize> {
    let height = |row| if menu.is_table { details(menu, row, beside).len().max(1) } else { 1 };
    menu.rows.iter().map(height).collect()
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

fn row_line(row: &Row, is_selected: bool, width: usize) -> Line<'static> {
    let can_cycle = is_selected && row.sides.is_some();
    let value = if can_cycle { format!("◂ {} ▸", row.value) } else { row.value.clone() };
    let free = width - ROW_PADDING;
    let value_cells =
        cells_of(&value).min(free.saturating_sub(cells_of(&row.label).min(free / 2) + 1));
    let (marker, style) =
        if is_selected { ("▸ ", row.color.bold()) } else { ("  ", row.color.plain()) };
    let line = Line::from(vec![
        Span::styled(marker, theme::GOLD.bold()),
        Span::styled(fit(&row.label, free - value_cells), style),
        Span::styled(fit(&value, value_cells) + " ", theme::FAINT.plain()),
    ]);
    if is_selected { line.style(theme::TEXT.on(theme::SELECTED)) } else { line }
}
