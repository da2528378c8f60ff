#!/usr/bin/env bash
# Opens, plays and closes rooms over and over on a server of its own, and fails if its memory, tasks
# or file handles grow. Linux only.
#
#   cargo build --release --workspace && tests/soak.sh [MINUTES] [ROOMS]
set -euo pipefail

minutes=${1:-20}
rooms=${2:-20}
bin=${BIN:-$(dirname "$0")/../target/release}
# Each round starts a swarm. Every other one is killed, so that its rooms are deserted, not left.
round_seconds=20
# The allocator's pools still fill a little after the first third.
most_growth_percent=15

work=$(mktemp -d)
ARENA_MAX_CONNECTIONS_PER_ADDRESS=0 ARENA_EMPTY_ROOM_SECONDS=1 ARENA_REPLAY_BUDGET_MB=4 \
  ARENA_ATTACK=300 ARENA_LOG_LEVEL=warn \
  "$bin/arena-server" --bind 127.0.0.1:0 --admin-bind 127.0.0.1:0 --data "$work/data" >"$work/out" &
server=$!
trap 'kill $server; wait $server; rm -r "$work"' EXIT

wait_until() {
  for _ in $(seq 300); do "$@" && return; sleep 0.1; done
  echo "soak: waited in vain for: $*" >&2
  exit 1
}
printed() { awk -v label="$1" '$1 == label { print $2 }' "$work/out"; }
metric() { curl -fsS --noproxy '*' "http://$(printed Admin)/metrics" | awk -v name="arena_$1" '$1 == name { print $2 }'; }
is_empty() { [ "$(metric rooms)" = 0 ] && [ "$(metric connections)" = 0 ]; }
wait_until grep -q ^Admin "$work/out"

echo "round memory_kib tasks files"
for round in $(seq $((minutes * 60 / round_seconds))); do
  swarm=("$bin/arena-client" swarm "$(printed Play)" --rooms "$rooms" --players 4)
  if ((round % 2)); then
    "${swarm[@]}" --seconds $round_seconds >"$work/swarm" 2>/dev/null
    grep -Eq '"dropped": ?0,.*"desyncs": ?0' "$work/swarm" || { cat "$work/swarm" >&2; exit 1; }
  else
    timeout --foreground -s KILL $round_seconds "${swarm[@]}" --seconds 999 &>/dev/null || true
  fi
  wait_until is_empty
  memory=$(awk '$1 == "RssAnon:" { print $2 }' /proc/$server/status)
  echo "$round $memory $(metric tasks) $(find /proc/$server/fd -mindepth 1 | wc -l)" | tee -a "$work/rounds"
done

echo "$(metric ticks_total) ticks, $(metric room_panics_total) panics, $(metric storage_errors_total) storage errors"
[ "$(metric room_panics_total)" = 0 ] && [ "$(metric storage_errors_total)" = 0 ] || exit 1
# The middle third is the baseline. The scrape's own connection may be counted or not.
awk -v rounds="$(wc -l <"$work/rounds")" -v percent=$most_growth_percent '
  { third = int(3 * ($1 - 1) / rounds); for (i = 2; i <= 4; i++) if ($i > most[third, i]) most[third, i] = $i }
  END {
    grew = most[2, 2] > most[1, 2] * (1 + percent / 100) || most[2, 3] > most[1, 3] + 2 || most[2, 4] > most[1, 4] + 2
    print grew ? "soak: something grew" : "soak: flat"
    exit grew
  }' "$work/rounds"
