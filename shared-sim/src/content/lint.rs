//! What loads, but is probably not what its author meant.

use crate::yaml::{Error, Names, Node, find_name, same_name};

/// The tags that clients and bots understand, by section.
const TAGS: [(&str, &[&str]); 6] = [
    (
        "tiles",
        &[
            "wall", "built", "hazard", "looming", "friendly", "trap", "treasure", "door", "gate",
            "exit", "decor", "weapon", "reward", "plate", "drain", "muster", "trigger",
        ],
    ),
    (
        "actors",
        &[
            "hatches",
            "binds",
            "healer",
            "ranged",
            "armoured",
            "weak_spot",
            "marker",
            "gate",
            "route",
            "camp",
            "forge",
            "shrine",
        ],
    ),
    (
        "abilities",
        &[
            "area",
            "heal",
            "shield",
            "taunt",
            "wall",
            "snare",
            "vanish",
            "backstab",
            "cover",
            "bait",
            "interrupt",
        ],
    ),
    (
        "statuses",
        &[
            "good",
            "bad",
            "affix",
            "wary",
            "ghost",
            "share",
            "carry",
            "tether",
            "pin",
            "lesson",
            "call",
            "link",
            "objective",
            "countdown",
            "idle",
            "sign",
            "sign:warning",
            "control:move",
            "control:dig",
            "control:build",
        ],
    ),
    ("items", &["heal"]),
    ("perks", &["bargain"]),
];

const STYLES: &[&str] = &[
    "slash",
    "arrow",
    "fire",
    "rock",
    "charge",
    "web",
    "poison",
    "beam",
    "shadow",
    "lightning",
    "holy",
    "summon",
    "water",
    "sand",
    "sun",
    "moon",
];

/// The warnings about one entry of a section.
pub(super) fn check(section: &str, entry: &Node) -> Vec<Error> {
    let tags = TAGS.iter().find(|(own, _)| *own == section).map_or(&[][..], |(_, tags)| tags);
    let mut warnings = Vec::new();
    for (field, node) in entry.entries().unwrap_or_default() {
        if same_name(field, "name") && text_of(node).trim().is_empty() {
            warnings.push(node.error("the name is empty, so players will see a blank"));
        } else if same_name(field, "tags") {
            warnings.extend(node.items().iter().filter_map(|tag| unknown("tag", tag, tags)));
        } else if same_name(field, "style") {
            warnings.extend(unknown("style", node, STYLES));
        }
    }
    warnings
}

fn text_of(node: &Node) -> String {
    node.read(&Names::default()).unwrap_or_default()
}

/// Unlike keys, tags and styles reach clients as they are written, so only the exact word works.
fn unknown(noun: &str, node: &Node, known: &[&str]) -> Option<Error> {
    let word = text_of(node);
    let problem = match find_name(noun, &word, known) {
        _ if known.is_empty() => format!("the {noun} \"{word}\" means nothing in this section"),
        Ok(index) if known[index] == word => return None,
        Ok(index) => format!("the {noun} \"{word}\" has no effect; did you mean {}?", known[index]),
        Err(problem) => problem,
    };
    Some(node.error(problem))
}
