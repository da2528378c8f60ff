//! Frames, bars and wrapped text.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};
use unicode_segmentation::UnicodeSegmentation;

use crate::terminal::theme::{self, Rgb};
use crate::text::cells_of;

/// A frame's borders and padding, across.
pub(super) const FRAME_CELLS: u16 = 4;

/// Clears and frames an area, and returns the inside.
pub(super) fn frame(title: &str, hint: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::BORDER.plain())
        .style(theme::TEXT.on(theme::PANEL))
        .padding(Padding::horizontal(1))
        .title(Line::styled(format!(" {title} "), theme::GOLD.bold()))
        .title_bottom(Line::styled(hint, theme::FAINT.plain()).right_aligned());
    let inside = block.inner(area);
    Clear.render(area, buffer);
    block.render(area, buffer);
    inside
}

pub(super) fn print_lines<'a>(
    lines: impl IntoIterator<Item = Line<'a>>,
    area: Rect,
    buffer: &mut Buffer,
) {
    for (line, row) in lines.into_iter().zip(area.rows()) {
        line.render(row, buffer);
    }
}

/// A thin bar. Whatever is left of something shows, however little.
pub(super) fn bar(value: u32, full: u32, cells: usize, color: Rgb) -> [Span<'static>; 2] {
    let filled = (u64::from(value.min(full)) * cells as u64).div_ceil(full.max(1).into()) as usize;
    [
        Span::styled("━".repeat(filled), color.plain()),
        Span::styled("╌".repeat(cells - filled), theme::BORDER.plain()),
    ]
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

/// Wraps a line, and ends it with an ellipsis if it needs more than `height` rows.
pub(super) fn cut(line: &Line, width: u16, height: u16) -> Vec<Line<'static>> {
    let lines = wrap(std::slice::from_ref(line), width);
    if lines.len() <= height.into() {
        return lines;
    }
    let mut lines = wrap(std::slice::from_ref(line), width.saturating_sub(2));
    lines.truncate(height.into());
    lines.last_mut().into_iter().for_each(|last| last.push_span("…"));
    lines
}
