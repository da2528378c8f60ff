#!/usr/bin/env python3
"""Prints the tables of docs/balance.md by letting bots play, and fails if a figure misses its goal."""

import argparse
import json
import re
import statistics
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BOSSES = {
    "cave_tyrant": "Tyrant",
    "broodmother": "Broodmother",
    "hollow_king": "King",
    "gorge_worm": "Worm",
    "drowned_queen": "Queen",
    "twins": "Twins",
}
CLASSES = ["warden", "ranger", "mage", "mender", "thief"]
RACES = ["human", "elf", "halfling", "troll"]
TICKS_PER_MINUTE = 30 * 60
ENDLESS_DEPTHS = [4, 5, 6]

Range = tuple[float, float]
ANY: Range = (0, 100)


@dataclass(frozen=True)
class Runs:
    """The JSON lines of `simulate`."""

    lines: list[dict]

    @property
    def wins(self) -> float:
        return 100 * statistics.fmean(run["outcome"] == "victory" for run in self.lines)

    @property
    def minutes(self) -> float:
        won = [run["ticks"] for run in self.lines if run["outcome"] == "victory"]
        return statistics.median(won or [0]) / TICKS_PER_MINUTE

    @property
    def timeouts(self) -> int:
        return sum(run["outcome"] == "timeout" for run in self.lines)


@dataclass(frozen=True)
class Bots:
    server: str
    seed: int
    runs: int

    @cache
    def play(self, flags: str) -> Runs:
        command = [self.server, "simulate", "--seed", str(self.seed), "--runs", str(self.runs)]
        done = subprocess.run([*command, *flags.split()], capture_output=True, text=True)
        if done.returncode != 0:
            sys.exit(f"simulate {flags} failed:\n{done.stderr}")
        return Runs([json.loads(line) for line in done.stdout.splitlines()])

    def against_each(self, flags: str) -> list[Runs]:
        return [self.play(f"{flags} --boss {boss}") for boss in BOSSES]

    def against_all(self, flags: str) -> Runs:
        return Runs([line for runs in self.against_each(flags) for line in runs.lines])


class Report:
    """Prints tables, with each figure that misses its goal in bold."""

    def __init__(self) -> None:
        self.misses = 0

    def table(self, *columns: str) -> None:
        print()
        self.row(*columns)
        print("|---" * len(columns) + "|")

    def row(self, *cells: str) -> None:
        print("| " + " | ".join(cells) + " |", flush=True)

    def judge(self, text: str, is_met: bool) -> str:
        self.misses += not is_met
        return text if is_met else f"**{text}**"

    def wins(self, runs: Runs, goal: Range = ANY, minutes: Range | None = None) -> str:
        text, is_met = f"{runs.wins:.0f}%", within(runs.wins, goal) and not runs.timeouts
        if minutes:
            text += f", {runs.minutes:.1f} min"
            is_met &= within(runs.minutes, minutes)
        return self.judge(text + f", {runs.timeouts} timed out" * bool(runs.timeouts), is_met)


def within(value: float, ends: Range) -> bool:
    return ends[0] <= round(value, 1) <= ends[1]


def each_boss(bots: Bots, report: Report) -> None:
    def band(label: str, flags: str, wins: Range, minutes: Range | None = None) -> None:
        goal = "none" if wins == ANY else "{} to {}%".format(*wins)
        goal += ", {} to {} min".format(*minutes) if minutes else ""
        report.row(label, goal, *(report.wins(it, wins, minutes) for it in bots.against_each(flags)))

    def gap(label: str, flags: str, points: int) -> None:
        pairs = zip(bots.against_each(flags), bots.against_each(""))
        cells = (report.wins(runs, (0, team.wins - points)) for runs, team in pairs)
        report.row(label, f"{points} points below four", *cells)

    report.table("Party", "Goal", *BOSSES.values())
    band("Four", "", (55, 85), (3, 6))
    band("Two", "--players 2", (45, 90))
    band("Eight", "--players 8", (45, 90))
    for name in CLASSES:
        band(f"One {name}", f"--players 1 --class {name}", (20, 70))
    gap("Four `selfish`", "--policy selfish", 25)
    gap("Four `loner`", "--policy loner", 30)
    gap("Four with `no_building`", "--oath no_building", 25)
    band("Four `turret`", "--policy turret", (0, 4))
    band("Four `bunker`", "--policy bunker", (0, 4))
    band("Four on easy", "--difficulty easy", (95, 100))
    band("Four on hard", "--difficulty hard", ANY)


def parties(bots: Bots, report: Report) -> None:
    def row(label: str, flags: str, goal: str, wins: Range) -> None:
        cells = map(report.wins, bots.against_each(flags))
        report.row(label, goal, report.wins(bots.against_all(flags), wins), *cells)

    def close_together(rows: dict[str, str], points: int) -> None:
        best = max(bots.against_all(flags).wins for flags in rows.values())
        for label, flags in rows.items():
            row(label, flags, f"within {points} points", (best - points, 100))

    report.table("Four heroes", "Goal", "All", *BOSSES.values())
    team = bots.against_all("").wins
    row("With `no_digging`", "--oath no_digging", f"10 points below {team:.0f}%", (0, team - 10))
    trio = "--class warden,ranger,mage,"
    close_together({f"Warden, ranger, mage, {name}": trio + name for name in CLASSES}, 20)
    for name in CLASSES:
        row(f"All {name}", f"--class {name}", "25% or more", (25, 100))
    close_together({f"All {name}": f"--race {name}" for name in RACES}, 15)


def aspect_keys() -> Iterable[str]:
    section = (ROOT / "shared-sim/content/aspects.yml").read_text().partition("\naspects:\n")[2]
    return re.findall(r"(?m)^  (\w+):$", section.partition("\n\n")[0])


def aspects(bots: Bots, report: Report) -> None:
    team = bots.against_all("").wins
    report.table("Aspect", "Goal", "Wins")
    for key in aspect_keys():
        wins = report.wins(bots.against_all(f"--aspect {key}"), (team - 25, team - 3))
        report.row(f"`{key}`", f"3 to 25 points below {team:.0f}%", wins)
    report.row("`random`", "30 to 65%", report.wins(bots.against_all("--aspect random"), (30, 65)))


def descent(bots: Bots, report: Report) -> None:
    runs = bots.play("--mode descent")
    quiet = statistics.median(run["quiet_percent"] for run in runs.lines)
    report.table("Descent", "Goal", "Measured")
    report.row("Wins", "30 to 70%, 15 to 25 min", report.wins(runs, (30, 70), (15, 25)))
    report.row("Median `quiet_percent`", "35 at most", report.judge(f"{quiet:.0f}", quiet <= 35))
    endless = bots.play("--mode descent --depths 8").lines
    for depth in ENDLESS_DEPTHS:
        reached = sum(run["depth"] >= depth for run in endless)
        survived = sum(run["depth"] > depth for run in endless)
        cell = report.judge(f"{survived} of {reached}", 0 < reached <= 2 * survived)
        report.row(f"Parties that survive depth {depth}", "half or more", cell)


TABLES = {table.__name__: table for table in [each_boss, parties, aspects, descent]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default=str(ROOT / "target/release/arena-server"))
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--runs", type=int, default=100, help="seeds for each party and boss")
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=TABLES)
    options = parser.parse_args()
    bots, report = Bots(options.server, options.seed, options.runs), Report()
    for name in options.tables:
        TABLES[name](bots, report)
    if report.misses:
        sys.exit(f"{report.misses} figures miss their goal")


if __name__ == "__main__":
    main()
