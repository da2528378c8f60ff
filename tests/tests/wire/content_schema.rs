//! Writes the JSON Schema with which editors complete and check content files. It gives every name
//! in camel case, though the loader also takes other spellings.

use serde_json::{Map, Value, json};
use syn::{
    Attribute, Expr, ExprLit, Field, Fields, GenericArgument, Lit, LitStr, Meta, PathArguments,
    Type, Variant,
};

use crate::content_types::{Body, Definition, Definitions};
use crate::generated;

#[test]
fn the_content_schema_is_fresh() {
    let types = Definitions::read();
    let mut writer = Writer { types: &types, definitions: Map::new() };
    let rulebook = types.find("Rulebook", "mod");
    let Body::Struct(fields) = &rulebook.body else { unreachable!() };
    let mut sections = Map::from_iter([("version".into(), integer(1, 2))]);
    for field in fields {
        if let ("Section", arguments) = (&*last_segment(&field.ty).0, last_segment(&field.ty).1) {
            let entry = writer.of_type(as_type(arguments[0]), &rulebook.module);
            let section = json!({ "type": ["object", "null"], "additionalProperties": entry });
            sections.insert(key_of(field), section);
        }
    }
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Arena content",
        "type": ["object", "null"],
        "properties": sections,
        "additionalProperties": false,
        "definitions": writer.definitions,
    });
    generated::assert_file_is_fresh("docs/schema/content.json", &format!("{schema:#}\n"));
}

struct Writer<'a> {
    types: &'a Definitions,
    definitions: Map<String, Value>,
}

impl Writer<'_> {
    fn of_type(&mut self, kind: &Type, module: &str) -> Value {
        if let Type::Array(array) = kind {
            let (item, length) = (self.of_type(&array.elem, module), number(&array.len));
            return json!({ "type": "array", "items": item, "minItems": length, "maxItems": length });
        }
        let (name, arguments) = last_segment(kind);
        let mut inner = |index: usize| self.of_type(as_type(arguments[index]), module);
        match &*name {
            "bool" => json!({ "type": "boolean" }),
            "u8" => integer(0, u8::MAX.into()),
            "u16" => integer(0, u16::MAX.into()),
            "u32" | "usize" => integer(0, u32::MAX.into()),
            "i8" => integer(i8::MIN.into(), i8::MAX.into()),
            "i16" => integer(i16::MIN.into(), i16::MAX.into()),
            "Bounded" => integer(constant(arguments[0]), constant(arguments[1])),
            "Seconds" => json!({ "type": "number", "minimum": 0, "maximum": 1800 }),
            "String" => json!({ "type": "string" }),
            "Color" => json!({ "type": "string", "pattern": "^#[0-9a-fA-F]{6}$" }),
            "Glyph" => json!({ "type": "string", "pattern": "^[ -~]$" }),
            // An id is written as the key of an entry, which any file may define.
            id if id.ends_with("Id") => json!({ "type": "string" }),
            "Option" | "Box" => inner(0),
            "Vec" => list(inner(0), 0),
            "NonEmpty" => list(inner(0), 1),
            "BTreeMap" => self.of_map(as_type(arguments[0]), as_type(arguments[1]), module),
            _ => self.reference(self.types.find(&name, module)),
        }
    }

    /// Keys that are variants are listed, so that editors offer them.
    fn of_map(&mut self, key: &Type, value: &Type, module: &str) -> Value {
        let value = self.of_type(value, module);
        let Body::Enum(variants) = &self.types.find(&last_segment(key).0, module).body else {
            return json!({ "type": "object", "additionalProperties": value });
        };
        object(variants.iter().map(|it| (camel_case(&it.ident), value.clone())).collect(), vec![])
    }

    fn reference(&mut self, definition: &Definition) -> Value {
        let Definition { module, name, attributes, body, .. } = definition;
        let id = format!("{module}.{name}");
        if !self.definitions.contains_key(&id) {
            // Holds the place, in case the type refers to itself.
            self.definitions.insert(id.clone(), Value::Null);
            let schema = match (serde_option(attributes, "try_from"), body) {
                (Some(source), _) => self.of_type(&syn::parse_str(&source).unwrap(), module),
                (None, Body::Alias(kind)) => self.of_type(kind, module),
                (None, Body::Enum(variants)) => self.of_enum(variants, module),
                (None, Body::Struct(fields)) => {
                    let has_defaults = serde_option(attributes, "default").is_some();
                    self.of_fields(fields, has_defaults, module)
                }
            };
            self.definitions[&id] = described(schema, attributes);
        }
        json!({ "$ref": format!("#/definitions/{id}") })
    }

    fn of_fields<'a>(
        &mut self,
        fields: impl IntoIterator<Item = &'a Field>,
        has_defaults: bool,
        module: &str,
    ) -> Value {
        let (mut properties, mut required) = (Map::new(), Vec::new());
        for field in fields.into_iter().filter(|it| serde_option(&it.attrs, "skip").is_none()) {
            let is_option =
                matches!(field.ty, Type::Path(_)) && last_segment(&field.ty).0 == "Option";
            if !has_defaults && !is_option && serde_option(&field.attrs, "default").is_none() {
                required.push(key_of(field));
            }
            let schema = described(self.of_type(&field.ty, module), &field.attrs);
            properties.insert(key_of(field), schema);
        }
        object(properties, required)
    }

    /// A variant is one `name: value` pair, or its name alone if it needs no value.
    fn of_enum(&mut self, variants: &[Variant], module: &str) -> Value {
        let (mut forms, mut pairs) = (Vec::new(), Map::new());
        for Variant { ident, fields, attrs, .. } in variants {
            let value = match fields {
                Fields::Unit => None,
                Fields::Unnamed(only) => Some(self.of_type(&only.unnamed[0].ty, module)),
                Fields::Named(all) => Some(self.of_fields(&all.named, false, module)),
            };
            if value.as_ref().is_none_or(|value| value["required"] == json!([])) {
                forms.push(described(json!({ "const": camel_case(ident) }), attrs));
            }
            pairs.extend(value.map(|value| (camel_case(ident), described(value, attrs))));
        }
        if !pairs.is_empty() {
            let mut pair = object(pairs, vec![]);
            (pair["minProperties"], pair["maxProperties"]) = (1.into(), 1.into());
            forms.push(pair);
        }
        json!({ "anyOf": forms })
    }
}

fn integer(least: i64, most: i64) -> Value {
    json!({ "type": "integer", "minimum": least, "maximum": most })
}

/// The loader takes a lone value as a list of one.
fn list(item: Value, least: usize) -> Value {
    json!({ "anyOf": [{ "type": "array", "items": item, "minItems": least }, item] })
}

fn object(properties: Map<String, Value>, required: Vec<String>) -> Value {
    json!({
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": false,
    })
}

fn described(mut schema: Value, attributes: &[Attribute]) -> Value {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => match &pair.value {
            Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value().trim().to_owned()),
            _ => None,
        },
        _ => None,
    });
    let text = lines.collect::<Vec<_>>().join(" ");
    if !text.is_empty() {
        // Draft 7 ignores whatever stands beside a `$ref`.
        if schema.get("$ref").is_some() {
            schema = json!({ "allOf": [schema] });
        }
        schema["description"] = text.into();
    }
    schema
}

/// The value of `name` in `#[serde(...)]`, which is empty for a bare word.
fn serde_option(attributes: &[Attribute], name: &str) -> Option<String> {
    let mut found = None;
    for attribute in attributes.iter().filter(|it| it.path().is_ident("serde")) {
        let parsed = attribute.parse_nested_meta(|option| {
            let value = match option.value() {
                Ok(input) => input.parse::<LitStr>()?.value(),
                Err(_) => String::new(),
            };
            if option.path.is_ident(name) {
                found = Some(value);
            }
            Ok(())
        });
        parsed.unwrap();
    }
    found
}

fn key_of(field: &Field) -> String {
    let renamed = serde_option(&field.attrs, "rename");
    renamed.unwrap_or_else(|| camel_case(field.ident.as_ref().expect("a field with a name")))
}

fn camel_case(name: &syn::Ident) -> String {
    let name = name.to_string();
    let words = name.trim_start_matches("r#").split('_').enumerate().map(|(index, word)| {
        let (first, rest) = word.split_at(1);
        (if index == 0 { first.to_lowercase() } else { first.to_uppercase() }) + rest
    });
    words.collect()
}

/// A type's own name, and its generic arguments.
fn last_segment(kind: &Type) -> (String, Vec<&GenericArgument>) {
    let Type::Path(path) = kind else { panic!("the schema knows only named types and arrays") };
    let segment = path.path.segments.last().unwrap();
    let arguments = match &segment.arguments {
        PathArguments::AngleBracketed(list) => list.args.iter().collect(),
        _ => Vec::new(),
    };
    (segment.ident.to_string(), arguments)
}

fn as_type(argument: &GenericArgument) -> &Type {
    let GenericArgument::Type(kind) = argument else { panic!("expected a type") };
    kind
}

fn constant(argument: &GenericArgument) -> i64 {
    let GenericArgument::Const(value) = argument else { panic!("expected a number") };
    number(value)
}

fn number(value: &Expr) -> i64 {
    let Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) = value else {
        panic!("expected a number")
    };
    number.base10_parse().unwrap()
}
