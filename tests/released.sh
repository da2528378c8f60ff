#!/usr/bin/env bash
# Builds the first release's client from git history, and has it play on today's server.
# RELEASED_CLIENT=PATH names one that is already built.
set -euo pipefail
cd "$(dirname "$0")/.."

release=bf28a81
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")

if [[ -z ${RELEASED_CLIENT:-} ]]; then
    source=$target/released-$release
    rm -rf "$source"
    mkdir -p "$source/client/src/bin"
    # The linter would take its configuration for a second root.
    git archive "$release" | tar -x -C "$source" --exclude biome.json
    # The build shares this workspace's compiled dependencies. With a version and a program name of
    # its own, it neither replaces this workspace's crates nor is mistaken for them.
    sed -i 's/version = "0\.1\.0"/version = "0.0.1"/' "$source/Cargo.toml"
    mv "$source/client/src/main.rs" "$source/client/src/bin/released-client.rs"
    cargo build --manifest-path "$source/Cargo.toml" --target-dir "$target" \
        --workspace --bin released-client
    export RELEASED_CLIENT=$target/debug/released-client
fi
cargo test --workspace --locked --test system -- --ignored released::
