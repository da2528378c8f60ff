//! Text from other people, made safe for a terminal.

/// Without the characters that a terminal would obey, or that would reorder the line around them.
pub(crate) fn printable(text: &str) -> String {
    let is_directional = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let visible = |c: char| if c.is_whitespace() { ' ' } else { c };
    text.chars().map(visible).filter(|&c| !c.is_control() && !is_directional(c)).collect()
}
