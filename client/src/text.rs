//! Sanitizing and measuring text for a terminal.

use arena_protocol::{TICKS_PER_SECOND, Tick};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Removes control characters and bidirectional overrides.
pub(crate) fn printable(text: &str) -> String {
    let is_directional = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_break = |c| matches!(c, '\t' | '\n' | '\u{2028}' | '\u{2029}');
    let spaced = text.chars().map(|c| if is_break(c) { ' ' } else { c });
    spaced.filter(|&c| !c.is_control() && !is_directional(c)).collect()
}

/// Exactly `cells` wide: padded, or cut between graphemes and ended with an ellipsis.
pub(crate) fn fit(text: &str, cells: usize) -> String {
    let text = printable(text);
    let is_cut = cells_of(&text) > cells;
    let (mut fitted, mut free) = (String::new(), cells);
    for grapheme in text.graphemes(true) {
        if grapheme.width() + usize::from(is_cut) > free {
            break;
        }
        fitted += grapheme;
        free -= grapheme.width();
    }
    let mark = if is_cut && free > 0 { "…" } else { "" };
    format!("{fitted}{mark:free$}")
}

/// Grapheme by grapheme, as the screen lays it out; a whole string's width allows for ligatures.
pub(crate) fn cells_of(text: &str) -> usize {
    text.graphemes(true).map(UnicodeWidthStr::width).sum()
}

/// Such as `3:42`.
pub(crate) fn minutes(ticks: Tick) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_takes_exactly_its_cells() {
        for name in ["Al", "名前がとても長い人", "Zoe\u{308}\u{301}", "👨‍👩‍👧 kin", "\x1b[2J\u{202e}x"]
        {
            for cells in 0..20 {
                assert_eq!(cells_of(&fit(name, cells)), cells, "{name:?} in {cells}");
            }
        }
        assert_eq!(fit("名前がとても", 6), "名前… ");
    }
}
