//! How a tile looks, in the light and in memory.

use arena_protocol::{Pos, TileKind};
use ratatui::style::{Modifier, Style};

use super::bodies::glyph;
use crate::terminal::state::warnings::Answer;
use crate::terminal::theme::{self, Rgb};

/// Remembered tiles lose their own colours for this one.
const REMEMBERED: Rgb = Rgb(0x0d1020);

#[derive(Clone, Copy)]
pub(crate) struct Palette {
    ground: Rgb,
    rock: Rgb,
}

impl Palette {
    pub fn named(name: &str) -> Self {
        let (ground, rock) = match name {
            "nest" => (0x2c3a24, 0x66784e),
            "crypt" => (0x2b3040, 0x737c9c),
            "gorge" => (0x4a3c22, 0xa08450),
            "wreck" => (0x1f3a3e, 0x4f8088),
            "eclipse" => (0x30284a, 0x80709c),
            _ => (0x453526, 0x85707a),
        };
        Self { ground: Rgb(ground), rock: Rgb(rock) }
    }

    /// `darkness` is how dark a lit tile is, in percent; a remembered one has none.
    pub fn look(self, kind: &TileKind, pos: Pos, darkness: Option<u32>) -> ([char; 2], Style) {
        let (entry, color) = (&kind.entry, Rgb(kind.entry.color));
        let glyph = glyph(entry);
        let (glyphs, fg, bg) = if entry.has_tag("built") {
            let right = match entry.key.rsplit('_').next() {
                Some("cracked") => '/',
                Some("brittle") => ':',
                _ => ']',
            };
            (['[', right], color.mix(theme::WHITE, 55), color.mix(theme::NIGHT, 35))
        } else if let Some(mark) = danger_mark(kind) {
            let bg = self.ground.mix(color, if mark == '!' { 40 } else { 18 });
            ([glyph, mark], color.mix(theme::WHITE, 25), bg)
        } else if kind.solid && kind.diggable && glyph != '#' {
            // Something to dig, such as a vein, a spring or a pillar.
            let stands_out = entry.has_tag("weapon") || entry.has_tag("reward");
            let bg = if stands_out { color } else { self.rock };
            ([glyph, '▒'], color.mix(theme::WHITE, 25), bg.mix(theme::NIGHT, 60))
        } else if entry.has_tag("wall") && kind.solid {
            let (glyph, rock) = match kind.diggable {
                true => ('▒', self.rock),
                false => ('▓', color.mix(self.rock, 30)),
            };
            ([glyph; 2], rock, rock.mix(theme::NIGHT, 35))
        } else if entry.has_tag("friendly") {
            ([glyph, ' '], theme::SKY, self.ground.mix(theme::SKY, 15))
        } else if entry.has_tag("plate") || entry.has_tag("muster") && !entry.has_tag("exit") {
            let color = Answer::Gather.color();
            (Answer::Gather.glyphs(), color, self.ground.mix(color, 30))
        } else if kind.drag > 0 {
            // Any other glyph, doubled, could pass for a warning's pattern.
            ([glyph, if glyph == '~' { '~' } else { ' ' }], color, self.ground.mix(color, 35))
        } else if glyph == '.' {
            // A faint chequer makes steps easy to count.
            let bg = self.ground.mix(color, if (pos.x ^ pos.y) & 1 == 0 { 10 } else { 3 });
            (['·', ' '], bg.mix(theme::TEXT, 25), bg)
        } else {
            ([glyph, ' '], color, self.ground)
        };
        let style = match darkness {
            _ if kind.glow > 0 && darkness.is_some() => fg.on(bg),
            Some(darkness) => fg.mix(theme::NIGHT, darkness).on(bg.mix(theme::NIGHT, darkness)),
            None => fg.mix(REMEMBERED, 72).on(bg.mix(REMEMBERED, 85)).add_modifier(Modifier::DIM),
        };
        (glyphs, style)
    }
}

/// What follows the glyph of ground that harms heroes, or is about to.
pub(crate) fn danger_mark(kind: &TileKind) -> Option<char> {
    match () {
        () if kind.entry.has_tag("friendly") => None,
        () if kind.entry.has_tag("looming") => Some('?'),
        () => (kind.entry.has_tag("hazard") || kind.entry.has_tag("trap")).then_some('!'),
    }
}
