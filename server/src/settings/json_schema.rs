//! The JSON Schema with which editors complete and check a settings file.

use serde_json::{Map, Value, json};

use super::Settings;
use super::bindings::ACTIONS;
use super::table::FIELDS;

pub(crate) fn json_schema() -> Value {
    let defaults = json!(Settings { data_dir: None, ..Settings::default() });
    let mut properties = Map::new();
    for field in FIELDS {
        let mut schema = (field.schema)();
        schema["description"] = field.description.trim().into();
        if !defaults[field.key()].is_null() {
            schema["default"] = defaults[field.key()].clone();
        }
        properties.insert(field.key(), or_empty(schema));
    }
    for (action, key) in ACTIONS {
        let description = "A key that players start with, such as `F`, `Space` or `Shift+Up`.";
        let schema =
            json!({ "type": ["string", "integer"], "description": description, "default": key });
        properties.insert(action.into(), or_empty(schema));
    }
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Arena settings",
        "type": ["object", "null"],
        "properties": properties,
        "additionalProperties": false,
    })
}

/// A key without a value sets nothing.
fn or_empty(mut schema: Value) -> Value {
    let (keyword, empty) = match schema.get("enum") {
        Some(_) => ("enum", Value::Null),
        None => ("type", "null".into()),
    };
    let mut allowed =
        schema[keyword].as_array().cloned().unwrap_or_else(|| vec![schema[keyword].clone()]);
    allowed.push(empty);
    schema[keyword] = allowed.into();
    schema
}

#[test]
fn the_published_schema_is_up_to_date() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/schema/settings.json");
    if std::env::var_os("UPDATE_SCHEMAS").is_some() {
        std::fs::write(path, format!("{:#}\n", json_schema())).unwrap();
    }
    let published: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(published == json_schema(), "run this test with UPDATE_SCHEMAS=1");
}
