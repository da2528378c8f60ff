//! Colours and skins. Everything is drawn in true colour and Unicode, and then adapted in one pass
//! to what this terminal and this player want.

use std::env;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use serde::Deserialize;

use crate::text::printable;

/// `0xRRGGBB`, as in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgb(pub u32);

pub(crate) const NIGHT: Rgb = Rgb(0x07080d);
pub(crate) const PANEL: Rgb = Rgb(0x11131d);
pub(crate) const SELECTED: Rgb = Rgb(0x272c42);
pub(crate) const BORDER: Rgb = Rgb(0x444b68);
pub(crate) const FAINT: Rgb = Rgb(0x8f96b2);
pub(crate) const TEXT: Rgb = Rgb(0xe6e2d6);
pub(crate) const WHITE: Rgb = Rgb(0xffffff);
pub(crate) const GOLD: Rgb = Rgb(0xffc857);
pub(crate) const GOOD: Rgb = Rgb(0x62d68b);
pub(crate) const BAD: Rgb = Rgb(0xff6b5e);
pub(crate) const BLOOD: Rgb = Rgb(0xd9402e);
pub(crate) const SKY: Rgb = Rgb(0x6cb8f5);

impl Rgb {
    /// This colour moved `percent` of the way to another.
    pub fn mix(self, other: Self, percent: u32) -> Self {
        let (from, to) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        let channel = |i: usize| u32::from(from[i]) * (100 - percent) + u32::from(to[i]) * percent;
        Self((1..4).fold(0, |all, i| (all << 8) | (channel(i) / 100)))
    }

    pub fn plain(self) -> Style {
        Style::new().fg(self.into())
    }

    pub fn bold(self) -> Style {
        self.plain().add_modifier(Modifier::BOLD)
    }

    pub fn on(self, background: Self) -> Style {
        self.plain().bg(background.into())
    }
}

impl From<Rgb> for Color {
    fn from(Rgb(rgb): Rgb) -> Self {
        Self::from_u32(rgb)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Skin {
    #[default]
    Default,
    /// Nothing but ASCII
    Ascii,
    /// Brighter marks on a darker ground
    Contrast,
}

impl Skin {
    /// The nearest to one of the browser's skins.
    pub fn of_server(name: &str) -> Self {
        match name {
            "glyph" => Self::Ascii,
            "contrast" => Self::Contrast,
            _ => Self::Default,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Colors {
    #[default]
    Truecolor,
    #[serde(rename = "ansi256")]
    #[value(name = "ansi256")]
    Indexed,
    Mono,
}

impl Colors {
    pub fn detect() -> Self {
        Self::from_environment(|name| env::var(name).unwrap_or_default())
    }

    fn from_environment(variable: impl Fn(&str) -> String) -> Self {
        let is_direct = matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || variable("TERM").ends_with("-direct")
            || !variable("WT_SESSION").is_empty();
        if !variable("NO_COLOR").is_empty() || variable("TERM").starts_with("vt") {
            Self::Mono
        } else if is_direct {
            Self::Truecolor
        } else {
            Self::Indexed
        }
    }
}

/// The last step before the screen, and so also the one place that makes all text harmless.
pub(crate) fn adapt(buffer: &mut Buffer, skin: Skin, colors: Colors) {
    for cell in &mut buffer.content {
        if !cell.symbol().bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
            let safe = printable(cell.symbol());
            match safe.chars().next() {
                None | Some('\u{a0}') => cell.set_char(' '),
                Some(first) if skin == Skin::Ascii => cell.set_char(ascii(first)),
                Some(_) => cell.set_symbol(&safe),
            };
        }
        if skin == Skin::Contrast {
            cell.fg = map_channels(cell.fg, |level| level.saturating_add(level / 2));
            cell.bg = map_channels(cell.bg, |level| if level < 72 { level / 4 } else { level });
        }
        match colors {
            Colors::Truecolor => {}
            Colors::Indexed => (cell.fg, cell.bg) = (indexed(cell.fg), indexed(cell.bg)),
            Colors::Mono => (cell.fg, cell.bg) = (Color::Reset, Color::Reset),
        }
        // These two stand in for colour.
        if colors != Colors::Mono {
            cell.modifier.remove(Modifier::DIM | Modifier::REVERSED);
        }
    }
}

fn ascii(symbol: char) -> char {
    match symbol {
        ' '..='~' => symbol,
        '█' | '▓' | '▒' | '▮' => '#',
        '━' => '=',
        '─' | '╌' | '░' => '-',
        '│' | '┃' => '|',
        '╭' | '╮' | '╰' | '╯' | '▅' | '▆' | '▇' => '+',
        '·' | '▯' | '…' | '▄' | '▁' => '.',
        '▂' | '▃' => ':',
        '▀' => '"',
        '▸' | '→' => '>',
        '◂' | '←' => '<',
        '↑' => '^',
        '↓' => 'v',
        '↘' | '↖' => '\\',
        '↙' | '↗' => '/',
        '×' => 'x',
        '•' | '◆' => '*',
        '∩' => 'n',
        '▼' | '✓' => 'v',
        '“' | '”' => '"',
        '’' => '\'',
        _ => '?',
    }
}

fn map_channels(color: Color, change: impl Fn(u8) -> u8) -> Color {
    let Color::Rgb(red, green, blue) = color else { return color };
    Color::Rgb(change(red), change(green), change(blue))
}

/// The nearest of xterm's colour cube and its ramp of greys.
fn indexed(color: Color) -> Color {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let Color::Rgb(red, green, blue) = color else { return color };
    let wanted = [red, green, blue];
    let error = |got: [u8; 3]| -> u32 {
        got.iter().zip(wanted).map(|(got, wanted)| u32::from(got.abs_diff(wanted)).pow(2)).sum()
    };
    let cube = wanted.map(|level| if level < 48 { 0 } else { (level.max(75) - 35) / 40 });
    let mean = wanted.iter().map(|&level| u16::from(level)).sum::<u16>() / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    if error([8 + 10 * grey; 3]) < error(cube.map(|step| LEVELS[usize::from(step)])) {
        Color::Indexed(232 + grey)
    } else {
        Color::Indexed(16 + 36 * cube[0] + 6 * cube[1] + cube[2])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_picks_the_colours() {
        let detect = |pairs: &[(&str, &str)]| {
            let value = |name: &str| pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1);
            Colors::from_environment(|name| value(name).unwrap_or_default().to_owned())
        };
        assert_eq!(detect(&[("TERM", "tmux-256color"), ("NO_COLOR", "")]), Colors::Indexed);
        assert_eq!(detect(&[("COLORTERM", "truecolor")]), Colors::Truecolor);
        assert_eq!(detect(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), Colors::Mono);
    }

    #[test]
    fn colours_of_the_256_are_found_exactly() {
        for (rgb, index) in [(0x000000, 16), (0xffffff, 231), (0xd75f00, 166), (0x303030, 236)] {
            assert_eq!(indexed(Rgb(rgb).into()), Color::Indexed(index));
        }
    }
}
