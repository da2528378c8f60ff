//! Sanitizing and measuring text for a terminal.

use arena_protocol::{SeatId, TICKS_PER_SECOND, Tick};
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

/// Puts the names of two seats in place of `{hero}` and `{other}`.
pub(crate) fn with_names(
    template: &str,
    seats: [Option<SeatId>; 2],
    name_of: impl Fn(SeatId) -> String,
) -> String {
    let [hero, other] = seats.map(|seat| seat.map(&name_of).unwrap_or_default());
    // In one pass, so that a name which looks like a placeholder stays a name.
    let parts: Vec<_> = template.split("{hero}").map(|it| it.replace("{other}", &other)).collect();
    parts.join(&hero)
}

/// Such as `3:42`.
pub(crate) fn minutes(ticks: Tick) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Such as `1 run` or `2 runs`.
pub(crate) fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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
