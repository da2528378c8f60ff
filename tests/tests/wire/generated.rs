//! Files that Rust code writes for the browser client and the docs, and the check that they are fresh.

use std::path::PathBuf;
use std::{env, fs};

use serde_json::Value;

const COMMAND: &str = "ARENA_REGENERATE=1 cargo test --workspace --test wire";

pub fn root() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..")
}

pub fn web_path(path: &str) -> PathBuf {
    root().join("client/web").join(path)
}

pub fn is_regenerating() -> bool {
    env::var_os("ARENA_REGENERATE").is_some()
}

pub fn header() -> String {
    format!("// Generated from the Rust types. Do not edit; run\n// {COMMAND}\n")
}

/// `path` is from the browser client's folder.
pub fn assert_fresh(path: &str, contents: &str) {
    assert_file_is_fresh(&format!("client/web/{path}"), contents);
}

pub fn assert_file_is_fresh(path: &str, contents: &str) {
    if is_regenerating() {
        fs::write(root().join(path), contents).unwrap();
    }
    let stored = fs::read_to_string(root().join(path)).unwrap_or_default().replace("\r\n", "\n");
    assert!(stored == contents, "{path} is stale; run `{COMMAND}`");
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn bytes(hex: &Value) -> Vec<u8> {
    let hex = hex.as_str().unwrap();
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

/// A JSON array with one element a line, so that a change makes a readable diff.
pub fn json_lines(values: impl IntoIterator<Item = Value>) -> String {
    let lines: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
    format!("[\n{}\n]\n", lines.join(",\n"))
}
