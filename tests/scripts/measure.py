#!/usr/bin/env python3
"""Measure the server's bytes, CPU, memory and pages of scores, one JSON line each. Linux only.

All traffic stays on loopback. The method is in docs/performance.md.
"""

import argparse
import json
import os
import re
import resource
import sqlite3
import statistics
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BOSSES = ["cave_tyrant", "broodmother", "hollow_king", "gorge_worm", "drowned_queen", "twins"]
HEADER_BYTES = 54
"""For each frame: 2 of the websocket, 32 of TCP with timestamps, and 20 of IPv4."""
TICKS_PER_SECOND = 30
WARM_UP_S, WINDOW_S = 5, 15
LOOPBACK = ["--bind", "127.0.0.1:0", "--admin-bind", "127.0.0.1:0"]
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))

SCORE_QUERIES = {
    "first_page": "",
    "one_board": "mode=arena&boss=boss_1&difficulty=hard&players=2",
    "no_such_boss": "boss=nobody",
    "one_day": "daily=2026-06-01",
    "last_listed_page": "perPage=100&page=100",
}
# Spread over two modes, six bosses, three difficulties, eight party sizes, with and without bots,
# and a fifth of them over a year of daily runs.
MAKE_RESULTS = """
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
    INSERT INTO results (id, finished_at, mode, boss, boss_name, difficulty, players, daily, won,
        score, ticks, depth, seed, oaths, heroes, bots, resumed, modified)
    SELECT printf('A%011d', n), n, iif(n % 7, 'arena', 'descent'),
        'boss_' || (n % 6), 'Boss',
        CASE n / 6 % 3 WHEN 0 THEN 'easy' WHEN 1 THEN 'normal' ELSE 'hard' END, 1 + n / 18 % 8,
        iif(n % 5, NULL, date('2026-01-01', (n / 5 % 365) || ' days')), n % 11 < 6,
        n * 7919 % 10007, n * 104729 % 9001, 1, n, '[]',
        '[{"name":"Al","class":"Warden","race":"Human","level":3,"bot":false}]', n % 13 < 4, 0, 0
    FROM numbers
"""

Figures = dict[str, Any]


def fight_bytes(binaries: Path, boss: str, trace: Path | None = None) -> Figures:
    """What one client is sent in a second of a whole fight, without the greeting and pongs."""
    command = [binaries / "arena-server", "simulate", "--seed", "1", "--boss", boss]
    command += ["--trace", trace] if trace else []
    run = json.loads(subprocess.check_output(command, timeout=120))
    seconds = run["ticks"] / TICKS_PER_SECOND
    payload, frames = run["wire_bytes"] - run["greeting_bytes"], run["wire_frames"]
    return {
        "boss": boss,
        "seconds": seconds,
        "bytes_per_client_s": payload / seconds,
        "frames_per_client_s": frames / seconds,
        "with_headers_per_client_s": (payload + HEADER_BYTES * frames) / seconds,
        "greeting_bytes": run["greeting_bytes"],
    }


@contextmanager
def child(command: list[Any], **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def addresses(server: subprocess.Popen[str]) -> tuple[str, str]:
    """The public and the admin address, from what the server prints as it starts."""
    assert server.stdout
    ports = []
    for line in server.stdout:
        ports += re.findall(r"(?:127\.0\.0\.1|localhost):(\d+)", line)
        if line.lstrip().startswith("Admin"):
            return f"127.0.0.1:{ports[0]}", f"127.0.0.1:{ports[-1]}"
    raise SystemExit("the server did not start")


def sample(pid: int, admin: str) -> tuple[float, float, float, float]:
    """The clock, the user and system milliseconds of all threads, and the room-ticks so far."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user, system = (int(field) * 1000 / os.sysconf("SC_CLK_TCK") for field in fields[11:13])
    metrics = DIRECT.open(f"http://{admin}/metrics", timeout=10).read().decode()
    ticks = re.search(r"^arena_ticks_total (\d+)", metrics, re.MULTILINE)
    assert ticks, "the server counts no ticks"
    return time.monotonic(), user, system, int(ticks[1])


def load(binaries: Path, rooms: int, idle: bool) -> Figures:
    env = os.environ | {"ARENA_MAX_CONNECTIONS_PER_ADDRESS": "0"}
    with (
        tempfile.TemporaryDirectory() as data,
        child(
            [binaries / "arena-server", *LOOPBACK, "--data", data],
            env=env,
            stderr=subprocess.DEVNULL,
        ) as server,
    ):
        public, admin = addresses(server)
        size = ["--rooms", str(rooms), "--players", "4", "--seconds", str(WARM_UP_S + WINDOW_S + 1)]
        command = [binaries / "arena-client", "swarm", public, *size, *["--idle"] * idle]
        with child(command, stderr=subprocess.PIPE) as swarm:
            assert swarm.stderr
            if "measuring" not in (line := swarm.stderr.readline()):
                raise SystemExit(f"swarm: {line}")
            time.sleep(WARM_UP_S)
            before = sample(server.pid, admin)
            time.sleep(WINDOW_S)
            after = sample(server.pid, admin)
            pages = int(Path(f"/proc/{server.pid}/statm").read_text().split()[1])
            summary = json.loads(swarm.communicate(timeout=60)[0])
    seconds, user, system, ticks = (end - start for start, end in zip(before, after))
    # Counted in seconds of game, so that a server that falls behind does not look cheap.
    room_seconds = rooms * seconds if idle else ticks / TICKS_PER_SECOND
    headers = HEADER_BYTES * summary["frames_per_client_s"]
    return {
        "rooms": rooms,
        "idle": idle,
        "room_ticks": ticks,
        "cpu_ms_per_room_s": (user + system) / room_seconds,
        "user_ms_per_room_s": user / room_seconds,
        "rss_mib": pages * resource.getpagesize() / 2**20,
        "with_headers_per_client_s": summary["bytes_per_client_s"] + headers,
    } | summary


def scores(binaries: Path, results: int) -> Figures:
    """The median milliseconds of 21 requests for each kind of page."""

    def milliseconds(url: str) -> float:
        started = time.perf_counter()
        DIRECT.open(url, timeout=60).read()
        return (time.perf_counter() - started) * 1000

    with tempfile.TemporaryDirectory() as data:
        command = [binaries / "arena-server", *LOOPBACK, "--data", data]
        with child(command, stderr=subprocess.DEVNULL) as server:
            addresses(server)
        with closing(sqlite3.connect(Path(data, "arena.db"))) as database, database:
            database.execute("PRAGMA cache_size = -500000")
            database.execute(MAKE_RESULTS, [results])
        with child(command, stderr=subprocess.DEVNULL) as server:
            url = f"http://{addresses(server)[0]}/api/scores?"
            assert json.load(DIRECT.open(url, timeout=60))["total"] == results
            return {"results": results} | {
                f"{name}_ms": statistics.median(milliseconds(url + query) for _ in range(21))
                for name, query in SCORE_QUERIES.items()
            }


def show(figures: Figures) -> None:
    rounded = {k: round(v, 2) if isinstance(v, float) else v for k, v in figures.items()}
    print(json.dumps(rounded), flush=True)


def allow_many_sockets() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binaries", type=Path, help="a folder with both; left out, they are built")
    parser.add_argument("--rooms", type=int, nargs="+", default=[], help="measure these loads")
    parser.add_argument("--bytes", action="store_true", help="measure a fight against each boss")
    parser.add_argument("--traces", type=Path, help="write those fights' traces to this folder")
    parser.add_argument("--scores", action="store_true", help="measure /api/scores")
    parser.epilog = "Without --rooms, --bytes or --scores, everything is measured."
    args = parser.parse_args()
    if not args.binaries:
        build = ["cargo", "build", "--profile=dist", "-p", "arena-server", "-p", "arena-client"]
        subprocess.run(build, cwd=ROOT, check=True)
    binaries = args.binaries or ROOT / "target/dist"
    allow_many_sockets()

    everything = not (args.rooms or args.bytes or args.scores)
    if args.bytes or everything:
        if args.traces:
            args.traces.mkdir(parents=True, exist_ok=True)
        for boss in BOSSES:
            show(fight_bytes(binaries, boss, args.traces and args.traces / f"{boss}.jsonl"))
    for rooms in [25, 100, 250] if everything else args.rooms:
        show(load(binaries, rooms, idle=False))
    if everything:
        show(load(binaries, 100, idle=True))
    if args.scores or everything:
        for results in [10_000, 100_000, 1_000_000]:
            show(scores(binaries, results))


if __name__ == "__main__":
    main()
