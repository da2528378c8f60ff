#!/usr/bin/env python3
"""Prints the tables of docs/balance.md by letting bots play, and fails if a figure misses its goal."""

import argparse
import json
import os
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

BOSSES = {"cave_tyrant": "Cave Tyrant", "broodmother": "Broodmother", "hollow_king": "Hollow King"}
CLASSES = ["warden", "ranger", "mage", "mender", "thief"]
TICKS_PER_MINUTE = 30 * 60
SELFISH_GAP = 25


@dataclass(frozen=True)
class Party:
    label: str
    flags: str
    # The goals, both ends included: wins in percent, and the median win in minutes.
    wins: tuple | None
    minutes: tuple | None = None
    difficulty: str = "normal"


TEAM = Party("4 `team`", "--players 4", (55, 85), (3, 6))
SELFISH = Party("4 `selfish`", "--players 4 --policy selfish", None)
ARENA = [
    TEAM,
    Party("2 `team`", "--players 2", (45, 90)),
    Party("8 `team`", "--players 8", (45, 90)),
    *(Party(f"1 `team`, {name}", f"--players 1 --class {name}", (20, 70)) for name in CLASSES),
    SELFISH,
    Party("4 `turret`", "--players 4 --policy turret", (0, 4)),
    Party("4 `bunker`", "--players 4 --policy bunker", (0, 4)),
    Party("4 `team`, easy", "--players 4", (95, 100), difficulty="easy"),
    Party("4 `team`, hard", "--players 4", None, difficulty="hard"),
]
DESCENT = Party("4 `team`, descent", "--players 4 --mode descent", (30, 70), (15, 25))


@dataclass(frozen=True)
class Result:
    wins: float
    minutes: float | None
    timeouts: int

    def __str__(self):
        length = "" if self.minutes is None else f", {self.minutes:.1f} min"
        timeouts = f", {self.timeouts} timed out" if self.timeouts else ""
        return f"{self.wins:.0f}%{length}{timeouts}"


def play(options, party, boss):
    command = [options.server, "simulate", "--seed", str(options.seed), "--runs", str(options.runs)]
    command += ["--difficulty", party.difficulty, *party.flags.split()]
    command += ["--boss", boss] if boss else []
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
    runs = [json.loads(line) for line in done.stdout.splitlines()]
    won = [run["ticks"] / TICKS_PER_MINUTE for run in runs if run["outcome"] == "victory"]
    timeouts = sum(run["outcome"] == "timeout" for run in runs)
    return Result(100 * len(won) / len(runs), statistics.median(won) if won else None, timeouts)


def goal(party):
    if party == SELFISH:
        return f"{SELFISH_GAP} points below 4 `team`"
    wins = "{} to {}%".format(*party.wins) if party.wins else "none"
    return wins + (", {} to {} min".format(*party.minutes) if party.minutes else "")


def meets_goal(party, result, team):
    def within(value, ends):
        return ends is None or value is not None and ends[0] <= value <= ends[1]

    if party == SELFISH and result.wins > team.wins - SELFISH_GAP:
        return False
    is_in_range = within(result.wins, party.wins) and within(result.minutes, party.minutes)
    return is_in_range and not result.timeouts


def print_table(options, parties, columns):
    """Gives the number of cells that miss their goal, which it prints in bold."""
    with ThreadPoolExecutor(options.jobs) as pool:
        cells = {
            (party, boss): pool.submit(play, options, party, boss)
            for party in parties
            for boss in columns
        }
        print("| Party | Goal | " + " | ".join(columns.values()) + " |")
        print("|---" * (2 + len(columns)) + "|")
        misses = 0
        for party in parties:
            row = [party.label, goal(party)]
            for boss in columns:
                result = cells[party, boss].result()
                team = cells[TEAM, boss].result() if party == SELFISH else None
                is_met = meets_goal(party, result, team)
                misses += not is_met
                row.append(str(result) if is_met else f"**{result}**")
            print("| " + " | ".join(row) + " |", flush=True)
    print()
    return misses


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default="target/release/arena-server")
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--runs", type=int, default=100, help="seeds for each cell")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--boss", action="append", help="only this boss; may be repeated")
    parser.add_argument("--rows", nargs="+", default=[""], help="only rows with one of these words")
    options = parser.parse_args()

    def is_wanted(party):
        return any(word in party.label for word in options.rows)

    arena = [party for party in ARENA if is_wanted(party) or party == TEAM and is_wanted(SELFISH)]
    bosses = {key: BOSSES.get(key, key) for key in options.boss or BOSSES}
    misses = print_table(options, arena, bosses) if arena else 0
    if is_wanted(DESCENT) and not options.boss:
        misses += print_table(options, [DESCENT], {None: "All three depths"})
    if misses:
        sys.exit(f"{misses} figures miss their goal")


if __name__ == "__main__":
    main()
