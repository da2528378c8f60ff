//! Files as people save them, and the errors that wrong ones get.

use arena_protocol::StatusId;
use serde::Deserialize;

use super::*;

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Monster {
    name: String,
    hit_points: u8,
    flies: bool,
    effects: Vec<Effect>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Effect {
    KnockBack,
    Damage(u16),
    Inflict { status: StatusId, ticks: u16 },
}

const CLEAN: &str = "name: Bät\nhitPoints: 20\nflies: true\neffects:
  - knockBack\n  - damage: 3\n  - inflict: { status: slowed, ticks: 9 }\n";

fn load(bytes: impl AsRef<[u8]>) -> Result<Monster, String> {
    let mut names = Names::default();
    names.define("StatusId", vec!["stunned".into(), "slowed".into()]);
    let node = Node::parse("bat.yml", bytes.as_ref());
    node.and_then(|node| node.read(&names)).map_err(|error| error.to_string())
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let inflict = Effect::Inflict { status: StatusId(1), ticks: 9 };
    let effects = vec![Effect::KnockBack, Effect::Damage(3), inflict];
    let bat = Ok(Monster { name: "Bät".into(), hit_points: 20, flies: true, effects });
    let marked = format!("\u{FEFF}{CLEAN}");
    for text in [CLEAN, &marked] {
        assert_eq!(load(text), bat);
        assert_eq!(load(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), bat);
        assert_eq!(load(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), bat);
    }
    let changes = [
        ("\n", "\r\n"),
        ("  - damage: ", "\u{A0}\u{A0}-\u{A0}damage:\u{A0}"),
        ("hitPoints", "HIT_POINTS"),
        ("knockBack", "Knock-Back"),
        ("slowed", "Slowed"),
        ("20", "\"20\""),
        ("true", "Yes"),
        ("name", "---\nname"),
        ("hitPoints: 20\nflies: true", "<<: { hitPoints: 1, flies: on }\nhitPoints: 20"),
    ];
    for (from, to) in changes {
        assert_eq!(load(CLEAN.replace(from, to)), bat, "{to}");
    }
}

#[test]
fn an_empty_file_gives_the_defaults() {
    for text in ["", "\u{FEFF}", "# nothing\n", "---\n"] {
        assert_eq!(load(text), Ok(Monster::default()));
    }
}

#[test]
fn errors_name_the_file_the_line_and_the_key() {
    let cases = [
        ("20", "300", "2: hitPoints: expected a whole number from 0 to 255, found `300`"),
        ("flies", "flys", "3: flys: unknown key `flys`; did you mean `flies`?"),
        ("flies: true", "HitPoints: 1", "3: HitPoints: `hitPoints` is given twice"),
        ("flies", "name", "3: `name` is given twice"),
        ("true", "\"\\e[2J\"", "3: flies: expected true or false, found `\u{FFFD}[2J`"),
        (", ticks: 9", "", "7: effects[2].inflict: missing field `ticks`"),
        (
            "slowed",
            "slowd",
            "7: effects[2].inflict.status: unknown status `slowd`; did you mean `slowed`?",
        ),
        (
            "knockBack",
            "explode",
            "5: effects[0]: unknown name `explode`; the choices are knockBack, damage, inflict",
        ),
        ("flies", "---\nflies", "4: a file holds one document; remove the `---` above"),
        ("flies", "\0", "3: this is not UTF-8 text; save the file as UTF-8"),
    ];
    for (from, to, message) in cases {
        assert_eq!(load(CLEAN.replace(from, to)), Err(format!("bat.yml:{message}")));
    }
    assert!(load(b"\nname: B\xE4t").unwrap_err().starts_with("bat.yml:2: this is not UTF-8"));
    assert!(load("\nname: a: b").unwrap_err().starts_with("bat.yml:2: this is not valid YAML"));
}

#[test]
fn files_that_would_exhaust_memory_or_the_stack_are_refused() {
    let doubling = (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1));
    let bomb = format!("a0: &a0 x\n{}", doubling.collect::<String>());
    assert!(load(bomb).unwrap_err().contains("expands to more than"));
    assert!(load("- ".repeat(100)).unwrap_err().contains("nested more than"));
    assert!(load("#".repeat(MAX_BYTES + 1)).unwrap_err().contains("larger than the limit"));
}
