#!/usr/bin/env python3
"""Turns what `arena-server map` prints into an SVG picture, from stdin to stdout."""

import sys
from itertools import groupby

ROCK, FLOOR, OTHER = "#1d1a24", "#8d8474", "#d9a441"
COLOURS = {"@": "#58d6ff", "B": "#ff4d4d", "+": "#ffffff", "s": "#d070ff", ">": "#5cff8a"}
PIXELS_PER_TILE = 8

rows = sys.stdin.read().split()
width, height = len(rows[0]), len(rows)
paths = {}
for y, row in enumerate(rows):
    x = 0
    for glyph, run in groupby(row):
        length = len(list(run))
        if glyph != "#":
            colour = FLOOR if glyph == "." else COLOURS.get(glyph, OTHER)
            paths.setdefault(colour, []).append(f"M{x} {y}.5h{length}")
        x += length

print(
    f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
    f' width="{width * PIXELS_PER_TILE}" shape-rendering="crispEdges">'
)
print("<title>A generated level</title>")
print(f'<rect width="{width}" height="{height}" fill="{ROCK}"/>')
for colour, runs in paths.items():
    print(f'<path stroke="{colour}" d="{"".join(runs)}"/>')
print("</svg>")
