# shellcheck shell=bash
# Sourced by each check: a scratch folder, and background processes that end with the script.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

scratch=$(mktemp -d)
trap clean_up EXIT

clean_up() {
    local pid
    # The latest first, since it may need the earlier ones in order to stop.
    for pid in $(jobs -p | sort -rn); do
        kill "$pid" 2>/dev/null && wait "$pid" || true
    done
    rm -rf "$scratch"
}

step() { echo "== $*" >&2; }
fail() { echo "FAILED: $*" >&2; exit 1; }

need() {
    local program
    for program; do command -v "$program" >/dev/null || fail "$program must be on PATH"; done
}

# Repeats a command until it succeeds, for up to two minutes.
eventually() {
    local deadline=$((SECONDS + 120))
    until "$@" >"$scratch/attempt.log" 2>&1; do
        ((SECONDS < deadline)) || fail "$* ($(tail -n 3 "$scratch/attempt.log"))"
        sleep 0.3
    done
}

free_port() {
    python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])'
}

# play CLIENT URL: bots fight in two rooms, and none may be dropped or fall out of step.
play() {
    "$1" swarm "$2" --rooms 2 --players 4 --seconds 8 | tee "$scratch/swarm.json"
    jq -e '.clients == 8 and .dropped == 0 and .desyncs == 0 and .ticks_per_s > 0' \
        "$scratch/swarm.json" >/dev/null || fail "the bots could not play"
}
