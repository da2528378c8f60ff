//! The glyphs of bodies, and pictures of those that are larger than a tile.

use arena_protocol::{ActorKind, Entry, SeatId};

use crate::terminal::state::tagged;
use crate::text::fit;

/// Indexed by `Dir`.
pub(crate) const ARROWS: [char; 8] = ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'];
pub(crate) const GHOST: char = '∩';

pub(crate) fn glyph(entry: &Entry) -> char {
    entry.glyph.chars().next().unwrap_or('?')
}

/// A gate's own glyph is too slight to be found on a map.
pub(crate) fn marker_glyph(entry: &Entry) -> char {
    if entry.has_tag("gate") { 'G' } else { glyph(entry) }
}

pub(crate) fn seat_digit(seat: SeatId) -> char {
    char::from(b'1'.saturating_add(seat.0))
}

/// The rows that its `row:` tags give. A body without them is its glyph in a frame.
pub(crate) fn picture(kind: &ActorKind) -> Vec<String> {
    let size = usize::from(kind.size);
    let rows: Vec<_> = tagged(&kind.entry, "row").map(|row| fit(row, size * 2)).collect();
    if rows.len() == size {
        return rows;
    }
    let inside = glyph(&kind.entry).to_string().repeat(size.saturating_sub(1) * 2);
    let row = |row| match row {
        0 => format!("/{inside}\\"),
        _ if row + 1 == size => format!("\\{inside}/"),
        _ => format!("|{inside}|"),
    };
    (0..size).map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_body_is_drawn_at_its_full_size() {
        for (size, rows) in (1..=5).flat_map(|size| (0..=5).map(move |rows| (size, rows))) {
            let mut kind = ActorKind { size, ..ActorKind::default() };
            kind.entry.tags = vec!["row:(oo)".into(); rows];
            let widths: Vec<_> = picture(&kind).iter().map(|row| row.chars().count()).collect();
            assert_eq!(widths, vec![usize::from(size) * 2; size.into()], "{rows} rows");
        }
    }
}
