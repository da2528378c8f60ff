#!/usr/bin/env bash
# Fuzzes Arena's decoders and loaders with libFuzzer, on stable Rust, within 1 GiB each.
#
#   tests/fuzz.sh [SECONDS] [TARGET...]
#
# Each target keeps its corpus, its log and any input that broke it in target/fuzz/TARGET.
set -euo pipefail

# Cargo calls this script back to compile the workspace's own crates, which get coverage counters.
if [[ ${FUZZ_COMPILING:-} ]]; then
  [[ " $* " =~ " --crate-name arena_"(protocol|sim|server)" " ]] || exec "$@"
  coverage=-Cllvm-args=-sanitizer-coverage
  exec "$@" -Cpasses=sancov-module $coverage-level=4 $coverage-inline-8bit-counters \
    $coverage-pc-table $coverage-trace-compares
fi

root=$(cd "$(dirname "$0")/.." && pwd)
seconds=${1:-600}
targets=("${@:2}")
((${#targets[@]})) || targets=(client server room replay_file replay restore saved_room checkpoint
  settings content sprite)

FUZZ_COMPILING=1 RUSTC_WORKSPACE_WRAPPER=$root/tests/fuzz.sh cargo build --workspace --bin fuzz \
  --features arena-tests/libfuzzer --manifest-path "$root/Cargo.toml" --target-dir "$root/target"

status=0
for target in "${targets[@]}"; do
  mkdir -p "$root/target/fuzz/$target/corpus"
  cd "$root/target/fuzz/$target"
  [[ $target != content ]] || cp "$root"/shared-sim/content/*.yml corpus
  FUZZ_TARGET=$target "$root/target/debug/fuzz" corpus -max_total_time="$seconds" \
    -max_len=65536 -rss_limit_mb=1024 -malloc_limit_mb=512 -timeout=60 2>log || status=1
  echo "$target: $(grep -aE -m1 -A1 '^Done|panicked|ERROR' log)"
done
exit $status
