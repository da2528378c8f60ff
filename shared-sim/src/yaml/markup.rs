//! The two places where valid YAML silently says something other than what a person typed: a value
//! that holds a markup character, and no-break spaces pasted from a web page.

use std::ops::Range;

use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle};

const NO_BREAK_SPACE: char = '\u{A0}';
const STANDARD_TAGS: [&str; 4] = ["!!str", "!!int", "!!float", "!!bool"];

/// The character, if any, that made YAML drop text after the key that ends at `key_end`. `value` is
/// what was left. In `password: !Secret1`, the whole password is a tag on an empty value.
pub(super) fn find(source: &str, key_end: usize, value: &str) -> Option<char> {
    let rest = source.get(key_end..)?.trim_start().strip_prefix(':')?;
    let word = rest.split_whitespace().next()?;
    let is_on_same_line = rest.trim_start_matches([' ', '\t']).starts_with(word);
    let first = word.chars().next()?;
    let is_dropped = match first {
        '!' => word != "!!null" && (value.is_empty() || !STANDARD_TAGS.contains(&word)),
        '&' => value.is_empty() || !source.contains(&format!("*{}", &word[1..])),
        // A comment that is meant as one has a space after its `#`.
        '#' => value.is_empty() && is_on_same_line && word.contains(|c| c != '#'),
        '|' | '>' => value.trim().is_empty(),
        _ => false,
    };
    is_dropped.then_some(first)
}

/// Whether the unquoted `value` at `span` is followed by a comment with no space after its `#`.
pub(super) fn is_cut_by_comment(source: &str, span: Range<usize>, value: &str) -> bool {
    let is_plain = !value.is_empty() && source.get(span.clone()) == Some(value);
    let rest = source.get(span.end..).unwrap_or_default().trim_start_matches([' ', '\t']);
    let comment = rest.strip_prefix('#').map(|comment| comment.trim_start_matches('#'));
    is_plain && comment.is_some_and(|comment| comment.starts_with(|c: char| !c.is_whitespace()))
}

/// Replaces no-break spaces where YAML needs plain ones: in indentation, and after a dash or a
/// colon. Those inside quotes and block scalars are text, and stay.
pub(super) fn repair_spaces(source: String) -> String {
    if !source.contains(NO_BREAK_SPACE) {
        return source;
    }
    // Only the parser knows where the quotes are, and it needs the repairs to find them.
    let all_repaired = replace_spaces(&source, |_, _| false);
    let events = Parser::new_from_str(&all_repaired).map_while(Result::ok);
    let literals: Vec<_> = events
        .filter_map(|(event, span)| match event {
            Event::Scalar { style, .. } if !matches!(style, ScalarStyle::Plain { .. }) => {
                Some(span.start.index()..span.end.index())
            }
            _ => None,
        })
        .collect();
    replace_spaces(&source, |index, is_indentation| {
        let next = literals.partition_point(|literal| literal.end <= index);
        !is_indentation && literals.get(next).is_some_and(|literal| literal.contains(&index))
    })
}

/// `is_text` is given a no-break space's index in characters, and whether only spaces precede it on
/// its line.
fn replace_spaces(source: &str, is_text: impl Fn(usize, bool) -> bool) -> String {
    let (mut is_indentation, mut is_after_dashes, mut previous) = (true, true, '\n');
    let chars = source.chars().enumerate().map(|(index, c)| {
        let is_syntax = c == NO_BREAK_SPACE && (is_after_dashes || previous == ':');
        let repaired = if is_syntax && !is_text(index, is_indentation) { ' ' } else { c };
        let is_space = matches!(c, ' ' | NO_BREAK_SPACE);
        is_indentation = c == '\n' || is_indentation && is_space;
        is_after_dashes = c == '\n' || is_after_dashes && (is_space || c == '-');
        previous = c;
        repaired
    });
    chars.collect()
}
