//! Names and chat: any script and any emoji, but nothing that hides, reorders or overflows.

use icu_normalizer::ComposingNormalizerBorrowed as Normalizer;
use icu_properties::CodePointSetData;
use icu_properties::props::{DefaultIgnorableCodePoint, VariationSelector};
use unicode_segmentation::UnicodeSegmentation;

pub(super) const NAME_GRAPHEMES: usize = 16;
const PARTY_NAME_GRAPHEMES: usize = 24;
const CHAT_GRAPHEMES: usize = 300;
/// Enough for the longest emoji, and too few for a tower of accents.
const CHARS_PER_GRAPHEME: usize = 10;
pub(super) const UNNAMED: &str = "Hero";
/// Drawn as nothing, though Unicode counts it as a symbol.
const BRAILLE_BLANK: char = '\u{2800}';

pub(super) fn clean_chat(raw: &str) -> String {
    clean(raw, CHAT_GRAPHEMES)
}

/// Cleans a name, and numbers it if it reads like one that is `taken`.
pub(super) fn unique_name<'a>(raw: &str, taken: impl Iterator<Item = &'a str>) -> String {
    let taken: Vec<_> = taken.map(comparison_key).collect();
    let mut wanted = clean(raw, NAME_GRAPHEMES);
    if wanted.is_empty() {
        wanted = UNNAMED.to_owned();
    }
    let mut name = wanted.clone();
    let mut number = 1;
    while taken.contains(&comparison_key(&name)) {
        number += 1;
        let suffix = format!(" {number}");
        name = clean(&wanted, NAME_GRAPHEMES - suffix.len()) + &suffix;
    }
    name
}

/// Whether somebody who types `typed` means `name`.
pub(crate) fn is_same_name(name: &str, typed: &str) -> bool {
    comparison_key(name) == comparison_key(&clean(typed, NAME_GRAPHEMES))
}

/// The name as a room would show it, unless it is empty or too long.
pub(crate) fn checked_name(typed: &str) -> Option<String> {
    Some(clean(typed, NAME_GRAPHEMES)).filter(|name| !name.is_empty() && !is_name_too_long(typed))
}

pub(super) fn is_name_too_long(typed: &str) -> bool {
    clean(typed, NAME_GRAPHEMES) != clean(typed, NAME_GRAPHEMES + 2)
}

/// None if nothing visible is left of it.
pub(crate) fn checked_party_name(typed: &str) -> Result<Option<String>, &'static str> {
    let name = clean(typed, PARTY_NAME_GRAPHEMES);
    if name != clean(typed, PARTY_NAME_GRAPHEMES + 2) {
        return Err("A party's name has at most 24 characters.");
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}

/// Whether neighbouring words of the name spell one of `blocked`. So `admin` blocks "Admin2" and
/// "a.d.m.i.n", but not "badminton". An entry without letters or digits blocks wherever it occurs.
pub(crate) fn is_blocked(typed: &str, blocked: &[String]) -> bool {
    let is_spelled = |length| spells_any(&clean(typed, length), blocked);
    // A player's name that is cut can spell what the whole did not.
    is_spelled(NAME_GRAPHEMES) || is_spelled(PARTY_NAME_GRAPHEMES)
}

fn spells_any(name: &str, blocked: &[String]) -> bool {
    let name = comparison_key(name);
    let name_words = words(&name);
    let spans = |first| (first + 1..=name_words.len()).map(move |end| first..end);
    let spans = (0..name_words.len()).flat_map(spans);
    let spelled: Vec<_> = spans.map(|span| name_words[span].concat()).collect();
    blocked.iter().map(|entry| comparison_key(entry.trim())).any(|entry| match words(&entry) {
        none if none.is_empty() => !entry.is_empty() && name.contains(&entry),
        some => spelled.contains(&some.concat()),
    })
}

/// The runs of letters and the runs of digits.
fn words(text: &str) -> Vec<String> {
    let chars: Vec<_> = text.chars().collect();
    let runs = chars.chunk_by(|a, b| {
        (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric())
    });
    runs.filter(|run| run[0].is_alphanumeric()).map(|run| run.iter().collect()).collect()
}

fn clean(raw: &str, max_graphemes: usize) -> String {
    let mut kept = String::new();
    for c in Normalizer::new_nfc().normalize(raw).chars() {
        let follows_a_letter = !kept.is_empty() && !kept.ends_with(' ');
        if c.is_whitespace() || c == BRAILLE_BLANK {
            kept.extend(follows_a_letter.then_some(' '));
        } else if !c.is_control() && (!is_invisible(c) || shapes_a_letter(c) && follows_a_letter) {
            kept.push(c);
        }
    }
    let graphemes = kept.graphemes(true).take(max_graphemes);
    let cut: String = graphemes.flat_map(|one| one.chars().take(CHARS_PER_GRAPHEME)).collect();
    cut.trim_end().to_owned()
}

/// What is left of a name to the eye: no case, no invisible characters, no stylistic forms.
fn comparison_key(name: &str) -> String {
    Normalizer::new_nfkc().normalize(&name.replace(is_invisible, "")).to_lowercase()
}

fn is_invisible(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// Joiners, variation selectors and tags, which Persian, Indic scripts and emoji need.
fn shapes_a_letter(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}' | '\u{E0020}'..='\u{E007F}')
        || CodePointSetData::new::<VariationSelector>().contains(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(raw: &str, taken: &[&str]) -> String {
        unique_name(raw, taken.iter().copied())
    }

    #[test]
    fn any_script_emoji_and_markup_is_kept_as_typed() {
        let scotland = "🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}";
        for typed in
            ["Åsa", "李雷", "می\u{200C}روم", "👩🏽‍🚀❤️", scotland, "<h1>Al</h1>", "a\"b'c&amp;"]
        {
            assert_eq!(name(typed, &[]), typed);
        }
    }

    #[test]
    fn controls_and_invisible_characters_are_dropped() {
        assert_eq!(name("\u{1b}[31mAl\u{202E}\u{200B}\0", &[]), "[31mAl");
        assert_eq!(name("  Al\r\n\tBo ", &[]), "Al Bo");
        assert_eq!(name("\u{3164}\u{200D}\u{2800}\u{FE0F}", &[]), UNNAMED);
    }

    #[test]
    fn length_is_counted_in_graphemes_of_bounded_size() {
        let family = "👨‍👩‍👧‍👦";
        assert_eq!(name(&family.repeat(20), &[]), family.repeat(16));
        let tower = format!("x{}", "\u{301}".repeat(500));
        assert_eq!(name(&tower, &[]).chars().count(), CHARS_PER_GRAPHEME);
    }

    #[test]
    fn a_blocked_name_is_found_however_it_is_dressed_but_not_inside_a_word() {
        let blocked = ["Admin".to_owned(), "n00b king".to_owned(), "☠".to_owned(), " ".to_owned()];
        for typed in
            ["admin", "ＡＤＭＩＮ", "ad\u{200B}min", "the admin2", "a.d.m.i.n", "N00bKing", "Al☠"]
        {
            assert!(is_blocked(typed, &blocked), "{typed}");
        }
        for typed in ["badminton", "Al", "king", ""] {
            assert!(!is_blocked(typed, &blocked), "{typed}");
        }
    }

    #[test]
    fn names_that_read_alike_are_numbered() {
        assert_eq!(name("al", &["Al", "Al 2"]), "al 3");
        assert_eq!(name("Ａl\u{200D}", &["Al"]), "Ａl\u{200D} 2");
        assert_eq!(name("e\u{301}", &["é"]), "é 2");
        assert_eq!(name("abcdefghijklmnop", &["abcdefghijklmnop"]), "abcdefghijklmn 2");
    }
}
