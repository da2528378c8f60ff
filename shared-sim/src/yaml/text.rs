//! From bytes to text, and from a scalar's text to a number or a boolean.

use super::{Error, MAX_BYTES};

/// The manual promises UTF-8, UTF-16 and UTF-32, with or without a byte-order mark. serde-saphyr
/// and encoding_rs read neither UTF-32 nor unmarked UTF-16, so this follows section 5.2 of the YAML
/// specification: a byte-order mark tells the encoding, or else the zero bytes at the start do.
pub(super) fn decode(file: &str, bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > MAX_BYTES {
        let message = format_args!("the file is larger than the limit of {MAX_BYTES} bytes");
        return Err(Error::on_line(file, 0, message));
    }
    let mut text = String::new();
    let is_valid = match bytes {
        [0, 0, 0xFE, 0xFF, ..] | [0, 0, 0, _, ..] => utf32(bytes, u32::from_be_bytes, &mut text),
        [0xFF, 0xFE, 0, 0, ..] | [_, 0, 0, 0, ..] => utf32(bytes, u32::from_le_bytes, &mut text),
        [0xFE, 0xFF, ..] | [0, _, ..] => utf16(bytes, u16::from_be_bytes, &mut text),
        [0xFF, 0xFE, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes, &mut text),
        _ => {
            text.extend(bytes.utf8_chunks().next().map(|chunk| chunk.valid()));
            text.len() == bytes.len()
        }
    };
    // The parser would stop at a zero byte, and silently drop the rest.
    let readable = text.find('\0').unwrap_or(text.len());
    if !is_valid || readable < text.len() {
        let line = text[..readable].matches('\n').count() + 1;
        return Err(Error::on_line(file, line, "this is not UTF-8 text; save the file as UTF-8"));
    }
    Ok(text.trim_start_matches('\u{FEFF}').lines().flat_map(|line| [line, "\n"]).collect())
}

/// Appends up to the first invalid unit, and returns whether all were valid.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, text: &mut String) -> bool {
    let (units, rest) = bytes.as_chunks();
    let mut chars = char::decode_utf16(units.iter().copied().map(unit));
    chars.all(|c| c.map(|c| text.push(c)).is_ok()) && rest.is_empty()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32, text: &mut String) -> bool {
    let (units, rest) = bytes.as_chunks();
    let mut chars = units.iter().copied().map(unit).map(char::from_u32);
    chars.all(|c| c.map(|c| text.push(c)).is_some()) && rest.is_empty()
}

/// Takes `12`, `+12`, `12.0`, `1_200` and `0xC`. `1.000` may mean a thousand, so it is refused.
pub(super) fn integer(text: &str) -> Option<i128> {
    let text = text.trim().replace('_', "");
    match text.strip_prefix("0x") {
        Some(hex) => i128::from_str_radix(hex, 16).ok(),
        None => text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(&text).parse().ok(),
    }
}

pub(super) fn boolean(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "yes" | "y" | "on" | "1" => Some(true),
        "false" | "no" | "n" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// For messages: in backticks, and cut short.
pub(super) fn quote(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("`{}…`", &text[..end]),
        None => format!("`{text}`"),
    }
}
