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

fn entry(source: &str) -> Node {
    Node::parse("a.yml", source.as_bytes()).unwrap().entries().unwrap()[0].1.clone()
}

#[test]
fn a_value_keeps_the_text_that_was_written() {
    let plain =
        ["007", "1e3", "1.50", "0x1F", "+1", "1_000", "No", "TRUE", ".inf", "1e999", "null"];
    for text in plain.into_iter().chain(["123456789012345678901234567890", "12:30", "é!&#"]) {
        for source in [format!("é: {text} # note"), format!("k: {{ a: &x {text}, b: *x }}")] {
            let node = entry(&source);
            let value = node.entries().map_or(&node, |pairs| pairs.last().map_or(&node, |p| p.1));
            assert_eq!(value.text(), Ok(text), "{source}");
        }
    }
    for (source, text) in [
        ("k: \"a:\u{A0}b\"", "a:\u{A0}b"),
        ("é:\u{A0}'a:\u{A0}b'", "a:\u{A0}b"),
        ("k:\u{A0}|\n\u{A0}\u{A0}-\u{A0}a:\u{A0}b", "-\u{A0}a:\u{A0}b\n"),
        ("k: !!str 1.0", "1.0"),
        ("k: !!int '12'", "12"),
        ("k:\nj: 1", ""),
    ] {
        assert_eq!(entry(source).text(), Ok(text), "{source}");
    }
}

#[test]
fn text_that_yaml_takes_for_markup_is_reported() {
    for written in
        ["!Secret1", "!Secret 1", "!!Secret", "!", "&Secret1", "&Secret 1", "#1", ">", "|"]
    {
        for source in [format!("k: {written}\nj: 1"), format!("'k' :\t{written}")] {
            let error = entry(&source).check_verbatim().expect_err(&source).to_string();
            let start = &written[..1];
            let told = format!("YAML drops text that starts with `{start}`; put it in quotes");
            assert_eq!(error, format!("a.yml:1: k: {told}"));
        }
    }
    assert!(entry("k:\n  !Secret1").check_verbatim().is_err());
    assert!(load("name: *Secret1").unwrap_err().ends_with("starts with `*` in quotes"));
    for source in ["k: '!a'", "k: a!", "k: # none", "k:\n#j: 1", "k: &a 1\nj: *a", "k: !!str 1"] {
        assert_eq!(entry(source).check_verbatim(), Ok(()), "{source}");
    }
    assert_eq!(entry("k: [{ a: !x }, { b: 1, c: &y }]").warnings().len(), 2);
}

#[test]
fn a_value_that_a_comment_cuts_short_loads_with_a_warning() {
    for source in ["k: Room #1 is open", "k: 7\t#x", "k:\n  - Räum #1"] {
        let node = entry(source);
        assert_eq!(node.check_verbatim(), Ok(()));
        let warnings: Vec<_> = node.warnings().iter().map(ToString::to_string).collect();
        assert!(matches!(&warnings[..], [told] if told.ends_with("in quotes")), "{source}");
    }
    for source in ["k: a # note", "k: a ## note", "k: 'a' #note", "k: a#1", "k: a\n#j: 1", "k: a #"]
    {
        assert_eq!(entry(source).warnings(), [], "{source}");
    }
}

#[test]
fn merged_keys_follow_own_ones_and_keep_the_line_that_defines_them() {
    let source = "a: &a { x: 1, y: 1 }\nb: &b { y: 2, z: 2 }\nc:\n  <<: [*a, *b]\n  x: 3";
    let root = Node::parse("a.yml", source.as_bytes()).unwrap();
    let merged = root.entries().unwrap()[2].1.entries().unwrap();
    let told = merged.iter().map(|(_, node)| node.error(node.text().unwrap()).to_string());
    assert_eq!(told.collect::<Vec<_>>(), ["a.yml:5: c.x: 3", "a.yml:1: c.y: 1", "a.yml:2: c.z: 2"]);
}

#[test]
fn files_that_would_exhaust_memory_or_the_stack_are_refused() {
    let doubling = (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1));
    let bomb = format!("a0: &a0 x\n{}", doubling.collect::<String>());
    assert!(load(bomb).unwrap_err().contains("expands to more than"));
    let copies = format!("a: &a {}\nb: [{}]", "x".repeat(500_000), "*a,".repeat(40_000));
    assert!(load(copies).unwrap_err().contains("expands to more than"));
    assert!(load("- ".repeat(100)).unwrap_err().contains("nested more than"));
    assert!(load("#".repeat(MAX_BYTES + 1)).unwrap_err().contains("larger than the limit"));
}
