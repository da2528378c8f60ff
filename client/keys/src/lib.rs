//! Key bindings, in the one spelling that the server sends and both clients read.
//!
//! What is public here serves Arena's own programs, and may change in any release.
#![doc(hidden)]

use arena_sim::yaml::{Error, Node, find_name};

const MODIFIERS: [&str; 4] = ["Ctrl", "Alt", "Shift", "Meta"];
const NAMED_KEYS: &str = "Up Down Left Right Space Enter Tab Escape Backspace Delete Insert Home \
    End PageUp PageDown F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12";

/// Reads a key with its modifiers, such as `Ctrl+Shift+Up`.
pub fn parse(node: &Node) -> Result<String, Error> {
    normalize(node.text()?).map_err(|message| node.error(message))
}

/// Turns `shift + control+arrowup` into `Ctrl+Shift+Up`.
fn normalize(binding: &str) -> Result<String, String> {
    let mut rest = if binding == " " { "Space" } else { binding.trim() };
    let mut held = [false; MODIFIERS.len()];
    while let Some((modifier, key)) = rest.split_once('+').filter(|_| rest != "+") {
        held[find_name("modifier", resolve_alias(modifier.trim()), &MODIFIERS)?] = true;
        rest = key.trim();
    }
    let key = match rest.parse::<char>() {
        // The capital of `ß` is two letters, which would name no key.
        Ok(c) if c.to_uppercase().len() > 1 => c.to_string(),
        Ok(c) if !c.is_control() => c.to_uppercase().to_string(),
        _ => {
            let known: Vec<_> = NAMED_KEYS.split(' ').collect();
            let index = find_name("key", resolve_alias(rest), &known).map_err(|message| {
                format!("{message} (a key is one character, or a name such as Up, Space or F1)")
            })?;
            known[index].to_owned()
        }
    };
    let modifiers = MODIFIERS.iter().zip(held).filter(|&(_, held)| held);
    Ok(modifiers.map(|(name, _)| format!("{name}+")).chain([key]).collect())
}

fn resolve_alias(name: &str) -> &str {
    match name.to_lowercase().replace([' ', '_', '-'], "").as_str() {
        "control" => "Ctrl",
        "option" => "Alt",
        "cmd" | "command" | "super" | "win" => "Meta",
        "arrowup" | "uparrow" => "Up",
        "arrowdown" | "downarrow" => "Down",
        "arrowleft" | "leftarrow" => "Left",
        "arrowright" | "rightarrow" => "Right",
        "spacebar" => "Space",
        "return" => "Enter",
        "esc" => "Escape",
        "del" => "Delete",
        _ => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_key_gives_one() {
        for (typed, key) in [
            ("shift + control+arrowup", "Ctrl+Shift+Up"),
            ("cmd++", "Meta++"),
            (" ", "Space"),
            ("ж", "Ж"),
            ("ß", "ß"),
        ] {
            assert_eq!(normalize(typed).as_deref(), Ok(key));
        }
        assert!(normalize("Shfit+A").unwrap_err().contains("did you mean `Shift`?"));
    }
}
