//! The glyphs of bodies, and pictures of those that are larger than a tile.

use arena_protocol::{ActorKind, Entry, SeatId};

/// Indexed by `Dir`.
pub(super) const ARROWS: [char; 8] = ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'];
pub(super) const GHOST: char = '∩';

/// By the start of the actor's key, so that a boss keeps its shape through its phases.
const PICTURES: [(&str, &[&str]); 4] = [
    ("cave_tyrant", &[r"(\__/)", r"|O\/O|", r"/VVVV\"]),
    ("broodmother", &[r"\ /^^\ /", r"-(%%%%)-", r"/-(oo)-\", r"/ /vv\ \"]),
    ("hollow_king", &[r"\WW/", r"{oo}"]),
    ("cave_troll", &[r"(oo)", r"/TT\"]),
];

pub(super) fn glyph(entry: &Entry) -> char {
    entry.glyph.chars().next().unwrap_or('?')
}

pub(super) fn seat_digit(seat: SeatId) -> char {
    char::from(b'1'.saturating_add(seat.0))
}

/// Its rows. A body without a picture is its glyph in a frame.
pub(super) fn picture(kind: &ActorKind) -> Vec<String> {
    let size = usize::from(kind.size);
    let fits =
        |(key, rows): &&(&str, &[&str])| kind.entry.key.starts_with(key) && rows.len() == size;
    if let Some((_, rows)) = PICTURES.iter().find(fits) {
        return rows.iter().map(|&row| row.to_owned()).collect();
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
        let pictured = PICTURES.iter().map(|(key, rows)| (*key, rows.len() as u8));
        for (key, size) in pictured.chain((1..=5).map(|size| ("unheard_of", size))) {
            let mut kind = ActorKind { size, ..ActorKind::default() };
            kind.entry.key = key.into();
            let widths: Vec<usize> = picture(&kind).iter().map(String::len).collect();
            let size = usize::from(kind.size);
            assert_eq!(widths, vec![size * 2; size], "{}", kind.entry.key);
        }
    }
}
