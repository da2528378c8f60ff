#!/usr/bin/env python3
"""Measures how far each perk and upgrade moves its party's wins. See docs/balance.md.

Bots pick at random, so one large batch of fights tries them all. A pick is compared with the other
picks that the same class made at the same point of a fight against the same boss, because a late
pick is made only by a party that has lasted, and some perks only by one class.
"""

import argparse
import json
import math
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import fmean

ROOT = Path(__file__).resolve().parents[2]
LIMIT = 15
"""No pick may be further than this many points from the others."""
FEWEST = 30
"""A pick that was made less often than this is listed, but not judged."""


def fights(options: argparse.Namespace) -> list[dict]:
    """Four bots on normal, against the bosses in turn."""
    command = [options.server, "simulate", "--runs", str(options.runs), "--seed", str(options.seed)]
    command += ["--jobs", str(options.jobs)] if options.jobs else []
    with tempfile.TemporaryDirectory() as folder:
        # Advanced classes are earned in a descent. Without `requires` they can begin a fight.
        classes = (ROOT / "shared-sim/content/classes.yml").read_text()
        Path(folder, "classes.yml").write_text(re.sub(r"(?m)^ +requires:.*\n", "", classes))
        environment = {**os.environ, "ARENA_CONTENT_DIR": folder}
        lines = subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout
    return [json.loads(line) for line in lines.splitlines()]


def differences(runs: list[dict]) -> dict[str, list[float]]:
    """For each time that a perk was picked, its party's win less the wins with other picks there."""
    peers: dict[tuple, list[tuple[str, int]]] = defaultdict(list)
    for run in runs:
        for hero_class, picks in zip(run["classes"], run["picks"]):
            for turn, perk in enumerate(picks):
                peers[run["boss"], hero_class, turn].append((perk, 100 * (run["outcome"] == "victory")))
    found = defaultdict(list)
    for group in peers.values():
        for perk in {perk for perk, _ in group}:
            others = [won for other, won in group if other != perk]
            if others:
                usual = fmean(others)
                found[perk] += [won - usual for own, won in group if own == perk]
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--server", default=str(ROOT / "target/release/arena-server"))
    parser.add_argument("--runs", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    runs = fights(parser.parse_args())

    wins = fmean(run["outcome"] == "victory" for run in runs)
    timeouts = sum(run["outcome"] == "timeout" for run in runs)
    print(f"{len(runs)} fights, {wins:.0%} won, {timeouts} timed out\n")
    print("| Pick | Times | Points | Margin |\n|---|---|---|---|")
    outliers = []
    for perk, values in sorted(differences(runs).items(), key=lambda item: -fmean(item[1])):
        points = fmean(values)
        margin = 2 * math.sqrt(fmean((value - points) ** 2 for value in values) / len(values))
        print(f"| {perk} | {len(values)} | {points:+.1f} | {margin:.1f} |")
        if abs(points) > LIMIT and len(values) >= FEWEST:
            outliers.append(perk)
    if outliers:
        print(f"\nMore than {LIMIT} points from the others: {', '.join(outliers)}")
    return bool(outliers)


if __name__ == "__main__":
    sys.exit(main())
