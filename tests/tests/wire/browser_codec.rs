//! Writes `generated.js`: a JSDoc type and a codec for each type of the protocol.

use std::collections::BTreeSet;

use arena_protocol::*;
use arena_sim::DOWN_TIME;
use serde_reflection::{ContainerFormat, Format, FormatHolder, Named, Registry, VariantFormat};

use crate::generated;
use crate::schema::{MESSAGE_ENUMS, is_json, trace, types_in};

#[test]
fn the_browser_codec_is_fresh() {
    let registry = trace();
    let mut out = generated::header();
    out += "import * as b from './bincode.js';\n\n";
    out += &format!("export const PROTOCOL_VERSION = {PROTOCOL_VERSION};\n");
    out += &format!("export const TICKS_PER_SECOND = {TICKS_PER_SECOND};\n");
    out += &format!("export const MAX_HELD_TICKS = {MAX_HELD_TICKS};\n");
    out += &format!("export const MAX_SEATS = {MAX_SEATS};\n");
    out += &format!("export const MAX_ASPECTS = {MAX_ASPECTS};\n");
    out += &format!("export const DOWN_TIME = {DOWN_TIME};\n");
    for (name, first_tag) in MESSAGE_ENUMS {
        let ContainerFormat::Enum(variants) = &registry[name] else { unreachable!() };
        let json = variants.iter().filter(|(place, _)| is_json(name, **place));
        let tags: Vec<_> = json
            .map(|(place, variant)| format!("['{}', {}]", variant.name, first_tag + place))
            .collect();
        out += "/** The tags of the messages whose body is JSON. */\n";
        out += &format!("export const {name}JsonTags = new Map([{}]);\n", tags.join(", "));
    }
    let ContainerFormat::Enum(messages) = &registry["ServerMessage"] else { unreachable!() };
    let plain = messages.keys().filter(|place| !is_json("ServerMessage", **place)).count();
    out += &format!("export const PLAIN_SERVER_VARIANTS = {plain};\n");
    let mut done = BTreeSet::new();
    for name in registry.keys() {
        emit(name, &registry, &mut done, &mut out);
    }
    generated::assert_fresh("site/src/net/generated.js", &out);
}

/// A piece of JavaScript in its two forms.
struct Js {
    kind: String,
    codec: String,
}

/// Emits a type after those that it uses, because a `const` cannot be read before its line.
fn emit(name: &str, registry: &Registry, done: &mut BTreeSet<String>, out: &mut String) {
    if !done.insert(name.to_owned()) {
        return;
    }
    let container = &registry[name];
    let mut emit_used = |format: &Format| {
        if let Format::TypeName(used) = format {
            emit(used, registry, done, out);
        }
        Ok(())
    };
    container.visit(&mut emit_used).unwrap();
    let Js { kind, codec } = match container {
        ContainerFormat::NewTypeStruct(inner) => value(inner),
        ContainerFormat::Struct(named) => {
            let Js { kind, codec } = fields(named.iter().map(|f| (camel_case(&f.name), &f.value)));
            Js { kind: format!("{{ {kind} }}"), codec: format!("b.struct({{ {codec} }})") }
        }
        ContainerFormat::Enum(variants) => {
            let plain = variants.iter().filter(|(place, _)| !is_json(name, **place));
            let plain: Vec<_> = plain.map(|(_, variant)| variant).collect();
            let all: Vec<_> = variants.values().collect();
            Js { kind: enumeration(&all).kind, codec: enumeration(&plain).codec }
        }
        other => panic!("{name} has a shape that the browser codec lacks: {other:?}"),
    };
    *out += &format!("\n/** @typedef {{{kind}}} {name} */\n");
    if types_in(registry, false).contains(name) || !types_in(registry, true).contains(name) {
        *out += &format!("/** @type {{b.Codec<{name}>}} */\n");
        *out += &format!("export const {name}Codec = {codec};\n");
    }
}

fn enumeration(variants: &[&Named<VariantFormat>]) -> Js {
    if variants.iter().all(|variant| variant.value == VariantFormat::Unit) {
        let names: Vec<String> = variants.iter().map(|v| format!("'{}'", v.name)).collect();
        return Js { kind: names.join(" | "), codec: format!("b.names([{}])", names.join(", ")) };
    }
    let arms = variants.iter().map(|Named { name, value }| {
        let Js { kind, codec } = match value {
            VariantFormat::NewType(inner) => fields([("value".to_owned(), &**inner)]),
            VariantFormat::Tuple(all) => {
                fields([("values".to_owned(), &Format::Tuple(all.clone()))])
            }
            // `kind` holds the variant's name, so a field of that name gives way.
            VariantFormat::Struct(named) => fields(named.iter().map(|field| {
                let name = if field.name == "kind" { "kind_id" } else { &field.name };
                (camel_case(name), &field.value)
            })),
            _ => {
                return Js {
                    kind: format!("{{ kind: '{name}' }}"),
                    codec: format!("{name}: {{}}"),
                };
            }
        };
        Js {
            kind: format!("{{ kind: '{name}', {kind} }}"),
            codec: format!("{name}: {{ {codec} }}"),
        }
    });
    let (kinds, codecs): (Vec<_>, Vec<_>) = arms.map(|arm| (arm.kind, arm.codec)).unzip();
    Js {
        kind: kinds.join(" | "),
        codec: format!("b.variants({{\n  {},\n}})", codecs.join(",\n  ")),
    }
}

fn fields<'a>(named: impl IntoIterator<Item = (String, &'a Format)>) -> Js {
    list(named.into_iter().map(|(name, format)| {
        let Js { kind, codec } = value(format);
        Js { kind: format!("{name}: {kind}"), codec: format!("{name}: {codec}") }
    }))
}

fn list(items: impl Iterator<Item = Js>) -> Js {
    let (kinds, codecs): (Vec<_>, Vec<_>) = items.map(|item| (item.kind, item.codec)).unzip();
    Js { kind: kinds.join(", "), codec: codecs.join(", ") }
}

fn value(format: &Format) -> Js {
    let simple = |kind: &str, codec: &str| Js { kind: kind.to_owned(), codec: codec.to_owned() };
    match format {
        Format::TypeName(name) => simple(name, &format!("{name}Codec")),
        Format::Bool => simple("boolean", "b.bool"),
        Format::U8 => simple("number", "b.u8"),
        Format::U16 | Format::U32 => simple("number", "b.uint"),
        Format::I32 => simple("number", "b.int"),
        Format::U64 => simple("bigint", "b.u64"),
        Format::Str => simple("string", "b.string"),
        Format::Option(inner) => {
            let Js { kind, codec } = value(inner);
            Js { kind: format!("{kind} | null"), codec: format!("b.option({codec})") }
        }
        Format::Seq(inner) => {
            let Js { kind, codec } = value(inner);
            Js { kind: format!("Array<{kind}>"), codec: format!("b.list({codec})") }
        }
        Format::Tuple(items) => {
            let Js { kind, codec } = list(items.iter().map(value));
            Js { kind: format!("[{kind}]"), codec: format!("b.tuple({codec})") }
        }
        Format::TupleArray { content, size } => {
            value(&Format::Tuple(vec![*content.clone(); *size]))
        }
        other => panic!("the browser codec lacks {other:?}"),
    }
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}
