//! Writes the generated parts of `docs/protocol.md`. The layout comes from the types as serde sees
//! them, and the meanings from their comments.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;

use arena_protocol::*;
use serde_reflection::{ContainerFormat, Format, Named, Registry, VariantFormat};

use crate::generated;
use crate::schema::{MESSAGE_ENUMS, is_json, trace, types_in};

const PAGE: &str = "docs/protocol.md";

#[test]
fn the_protocol_page_is_fresh() {
    let (registry, comments) = (trace(), Comments::read());
    let json = types_in(&registry, true);
    let plain = types_in(&registry, false);
    let mut page = fs::read_to_string(generated::root().join(PAGE)).unwrap().replace("\r\n", "\n");
    for (name, text) in [
        ("hello", hello_in_hex()),
        ("messages", message_tables(&registry, &comments)),
        ("plain", type_tables(plain.iter(), &registry, &comments)),
        ("json", type_tables(json.difference(&plain), &registry, &comments)),
    ] {
        let marker = format!("<!-- generated: {name} -->\n");
        let start = page.find(&marker).expect("the page has each marker") + marker.len();
        let end = start + page[start..].find("<!-- end -->").expect("each part has an end");
        page.replace_range(start..end, &text);
    }
    generated::assert_file_is_fresh(PAGE, &page);
}

fn hello_in_hex() -> String {
    let hello = ClientMessage::Hello(Hello {
        version: PROTOCOL_VERSION,
        name: "Al".into(),
        destination: Destination::Room("AK7M2QX".into()),
        token: None,
        password: None,
        spectate: false,
    });
    let parts = [
        (1, "tag 2, and a body of 16 bytes"),
        (1, "version"),
        (3, "name: 2 bytes, \"Al\""),
        (9, "destination: variant 1, Room, and 7 bytes, \"AK7M2QX\""),
        (1, "token: none"),
        (1, "password: none"),
        (1, "spectate: false"),
    ];
    let frame = encode_client(&[hello]);
    let (mut rest, mut text) = (&frame[..], String::from("```text\n"));
    for (length, meaning) in parts {
        let bytes = rest.split_off(..length).unwrap().chunks(1).map(generated::hex);
        writeln!(text, "{:28}{meaning}", bytes.collect::<Vec<_>>().join(" ")).unwrap();
    }
    assert!(rest.is_empty());
    text + "```\n"
}

fn message_tables(registry: &Registry, comments: &Comments) -> String {
    let mut text = String::new();
    for ((name, first_tag), side) in MESSAGE_ENUMS.into_iter().zip(["client", "server"]) {
        let ContainerFormat::Enum(variants) = &registry[name] else { unreachable!() };
        writeln!(text, "\n| Tag | From the {side} | Body | Meaning |\n|---|---|---|---|").unwrap();
        for (place, Named { name: variant, value }) in variants {
            let json = if is_json(name, *place) { "JSON " } else { "" };
            let (tag, body, meaning) =
                (first_tag + place, fields(value), comments.of(name, variant));
            writeln!(text, "| {tag} | `{variant}` | {json}{body} | {meaning} |").unwrap();
        }
    }
    text + "\n"
}

fn type_tables<'a>(
    names: impl Iterator<Item = &'a String>,
    registry: &Registry,
    comments: &Comments,
) -> String {
    let (mut numbers, mut tables) = (String::new(), String::new());
    for name in names {
        let (about, meaning) = (comments.of(name, ""), |part: &str| comments.of(name, part));
        let (header, rows): (_, Vec<_>) = match &registry[name] {
            ContainerFormat::NewTypeStruct(inner) => {
                writeln!(numbers, "| `{name}` | `{}` | {about} |", spelled(inner)).unwrap();
                continue;
            }
            ContainerFormat::Struct(all) => {
                let row = |Named { name, value }: &Named<Format>| {
                    format!("| `{name}` | `{}` | {} |", spelled(value), meaning(name))
                };
                ("Field | Type", all.iter().map(row).collect())
            }
            ContainerFormat::Enum(all) => {
                let row = |(place, Named { name, value }): (_, &Named<VariantFormat>)| {
                    format!("| {place} `{name}` | {} | {} |", fields(value), meaning(name))
                };
                ("Variant | Fields", all.iter().map(row).collect())
            }
            other => panic!("{name} has a shape that the tables lack: {other:?}"),
        };
        let about = if about.is_empty() { String::new() } else { format!("{about}\n\n") };
        let rows = rows.join("\n");
        writeln!(tables, "\n#### {name}\n\n{about}| {header} | Meaning |\n|---|---|---|\n{rows}")
            .unwrap();
    }
    if !numbers.is_empty() {
        numbers.insert_str(0, "\n| Number | Type | Meaning |\n|---|---|---|\n");
    }
    numbers + &tables + "\n"
}

fn fields(variant: &VariantFormat) -> String {
    let spelled: Vec<_> = match variant {
        VariantFormat::NewType(inner) => vec![spelled(inner)],
        VariantFormat::Tuple(all) => all.iter().map(spelled).collect(),
        VariantFormat::Struct(all) => {
            all.iter().map(|field| format!("{}: {}", field.name, spelled(&field.value))).collect()
        }
        _ => Vec::new(),
    };
    spelled.iter().map(|field| format!("`{field}`")).collect::<Vec<_>>().join(", ")
}

fn spelled(format: &Format) -> String {
    match format {
        Format::TypeName(name) => name.clone(),
        Format::Str => "String".into(),
        Format::Option(inner) => format!("Option<{}>", spelled(inner)),
        Format::Seq(inner) => format!("Vec<{}>", spelled(inner)),
        Format::Tuple(all) => {
            format!("({})", all.iter().map(spelled).collect::<Vec<_>>().join(", "))
        }
        Format::TupleArray { content, size } => format!("[{}; {size}]", spelled(content)),
        number => format!("{number:?}").to_lowercase(),
    }
}

/// By type and by field or variant, which is in lower case without underscores.
struct Comments(BTreeMap<(String, String), String>);

impl Comments {
    fn read() -> Self {
        let mut comments = Self(BTreeMap::new());
        for folder in ["protocol/src", "protocol/src/codec"] {
            for entry in fs::read_dir(generated::root().join(folder)).unwrap() {
                comments.add(&fs::read_to_string(entry.unwrap().path()).unwrap_or_default());
            }
        }
        comments
    }

    fn add(&mut self, source: &str) {
        let (mut owner, mut comment) = (String::new(), Vec::new());
        for line in source.lines().map(str::trim).filter(|line| !line.starts_with("#[")) {
            if let Some(text) = line.strip_prefix("/// ") {
                comment.push(text.replace("[`", "`").replace("`]", "`"));
                continue;
            }
            let words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
            let words: Vec<_> = words.filter(|word| !["", "pub", "crate"].contains(word)).collect();
            let part = match words[..] {
                ["struct" | "enum", name, ..] | [name, "u8" | "u16" | "u32"]
                    if name.starts_with(char::is_uppercase) && !line.ends_with(',') =>
                {
                    owner = name.to_owned();
                    ""
                }
                [name, ..] => name,
                [] => continue,
            };
            let text = std::mem::take(&mut comment).join(" ");
            self.0.entry(key(&owner, part)).or_insert(text);
        }
    }

    fn of(&self, owner: &str, part: &str) -> &str {
        self.0.get(&key(owner, part)).map_or("", String::as_str)
    }
}

fn key(owner: &str, part: &str) -> (String, String) {
    (owner.to_owned(), part.replace('_', "").to_lowercase())
}
