//! How a tile looks, in the light and in memory.

use arena_protocol::{Pos, TileKind};
use ratatui::style::{Modifier, Style};

use crate::terminal::theme::{self, Rgb};

/// Remembered tiles lose their own colours for this one.
const MEMORY: Rgb = Rgb(0x0d1020);

#[derive(Clone, Copy)]
pub(super) struct Palette {
    ground: Rgb,
    rock: Rgb,
}

impl Palette {
    pub fn named(name: &str) -> Self {
        let (ground, rock) = match name {
            "nest" => (0x2c3a24, 0x66784e),
            "crypt" => (0x2b3040, 0x737c9c),
            _ => (0x453526, 0x85707a),
        };
        Self { ground: Rgb(ground), rock: Rgb(rock) }
    }

    /// `gloom` is how dark a lit tile is, in percent; a remembered one has none.
    pub fn look(self, kind: &TileKind, pos: Pos, gloom: Option<u32>) -> ([char; 2], Style) {
        let (entry, color) = (&kind.entry, Rgb(kind.entry.color));
        let glyph = entry.glyph.chars().next().unwrap_or('?');
        let (glyphs, ink, paper) = if entry.has_tag("built") {
            let right = if entry.key.ends_with("cracked") { '/' } else { ']' };
            (['[', right], color.mix(theme::WHITE, 55), color.mix(theme::NIGHT, 35))
        } else if entry.has_tag("wall") && kind.solid {
            let (glyph, rock) = match kind.diggable {
                true => ('▒', self.rock),
                false => ('▓', color.mix(self.rock, 30)),
            };
            ([glyph; 2], rock, rock.mix(theme::NIGHT, 35))
        } else if entry.has_tag("hazard") || kind.drag > 0 {
            ([glyph; 2], color, self.ground.mix(color, 35))
        } else if glyph == '.' {
            // A faint chequer makes steps easy to count.
            let paper = self.ground.mix(color, if (pos.x ^ pos.y) & 1 == 0 { 10 } else { 3 });
            (['·', ' '], paper.mix(theme::TEXT, 25), paper)
        } else {
            ([glyph, ' '], color, self.ground)
        };
        let style = match gloom {
            _ if kind.glow > 0 && gloom.is_some() => ink.on(paper),
            Some(gloom) => ink.mix(theme::NIGHT, gloom).on(paper.mix(theme::NIGHT, gloom)),
            None => ink.mix(MEMORY, 72).on(paper.mix(MEMORY, 85)).add_modifier(Modifier::DIM),
        };
        (glyphs, style)
    }
}
