// Directions and steps, as in the protocol's `geometry.rs`.

/** @import { Dir, Pos } from './generated.js' */

/** @type {Record<Dir, [number, number]>} Clockwise from the east. */
export const DELTAS = {
  East: [1, 0],
  SouthEast: [1, 1],
  South: [0, 1],
  SouthWest: [-1, 1],
  West: [-1, 0],
  NorthWest: [-1, -1],
  North: [0, -1],
  NorthEast: [1, -1],
};

export const DIRS = /** @type {Dir[]} */ (Object.keys(DELTAS));

/** @param {number} angle in 256ths of a turn */
export const dirOfAngle = (angle) => DIRS[((angle + 16) & 0xff) >> 5];

/** @type {(value: number, low?: number, high?: number) => number} */
export const clamp = (value, low = 0, high = 1) => Math.min(Math.max(value, low), high);

/** @type {(pos: Pos, dx: number, dy: number) => Pos} */
export const offset = (pos, dx, dy) => ({
  x: clamp(pos.x + dx, 0, 255),
  y: clamp(pos.y + dy, 0, 255),
});

/** @type {(pos: Pos, dir: Dir) => Pos} */
export const stepFrom = (pos, dir) => offset(pos, ...DELTAS[dir]);
