// Small facts about tiles, areas and time that all of the drawing shares.

import { DIRS } from '../net/geometry.js';

/** @import { Area, Dir } from '../net/generated.js' */
/** @typedef {{x: number, y: number}} Vec2 A position in tiles, with fractions. */

export const TICK_MS = 1000 / 30;
export const TURN = Math.PI * 2;

/** @type {(dir: Dir) => number} */
export const radiansOfDir = (dir) => (DIRS.indexOf(dir) * TURN) / 8;

/** @type {(angle: number) => number} */
export const radiansOf = (angle) => (angle * TURN) / 256;

/** @type {(value: number, low?: number, high?: number) => number} */
export const clamp = (value, low = 0, high = 1) => Math.min(high, Math.max(low, value));

/** @type {(area: Area, x: number, y: number) => boolean} */
export function areaContains({ origin, width, bits }, x, y) {
  const [dx, dy] = [x - origin.x, y - origin.y];
  if (dx < 0 || dy < 0 || dx >= width) return false;
  const bit = dy * width + dx;
  return (((bits[bit >> 3] ?? 0) >> (bit & 7)) & 1) === 1;
}

/** Row by row. @type {(area: Area) => {x: number, y: number}[]} */
export function areaTiles({ origin, width, bits }) {
  const tiles = [];
  for (let bit = 0; width > 0 && bit < bits.length * 8; bit++) {
    if (((bits[bit >> 3] ?? 0) >> (bit & 7)) & 1) {
      tiles.push({ x: origin.x + (bit % width), y: origin.y + Math.floor(bit / width) });
    }
  }
  return tiles;
}
