/** From sticks, keys and pointers to the eight directions. */

/** @import { Dir } from '../net/generated.js' */

import { DELTAS, DIRS } from '../net/geometry.js';

/** @typedef {{x: number, y: number}} Vector */

/** @param {Vector} vector */
export const dirOf = ({ x, y }) =>
  x || y ? DIRS[(Math.round((Math.atan2(y, x) * 4) / Math.PI) + 8) % 8] : null;

/** @param {Dir} dir @returns {Vector} */
export const vectorOf = (dir) => ({ x: DELTAS[dir][0], y: DELTAS[dir][1] });

/** The direction itself, then the sides of a diagonal, along which a hero slides at a wall. */
export function withSlides(/** @type {Dir} */ dir) {
  return DIRS.indexOf(dir) % 2 ? [dir, turned(dir, -1), turned(dir, 1)] : [dir];
}

/** The direction that is `eighths` of a turn clockwise. @param {Dir} dir @param {number} eighths */
export const turned = (dir, eighths) => DIRS[(DIRS.indexOf(dir) + eighths + 8) % 8];

/** In 256ths of a turn. @param {Vector} vector */
export const angleOf = ({ x, y }) => Math.round((Math.atan2(y, x) * 128) / Math.PI) & 255;

/** @param {Vector} from @param {Vector} to */
export const between = (from, to) => ({ x: to.x - from.x, y: to.y - from.y });

/** @param {Vector} vector */
export const lengthOf = ({ x, y }) => Math.hypot(x, y);

/** @param {Vector} a @param {Vector} b */
export const isSameTile = (a, b) => a.x === b.x && a.y === b.y;

/** Diagonals included. @param {Vector} a @param {Vector} b */
export const isAdjacent = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1;

/** Sixteenths in a tile, the unit of a Point. */
export const TILE = 16;

/** The middle of a body, as a Point. @param {Vector} pos */
export const centre = (pos, size = 1) => ({
  x: (pos.x + size / 2) * TILE,
  y: (pos.y + size / 2) * TILE,
});

/** @param {Vector} point */
export const tileOf = ({ x, y }) => ({ x: Math.floor(x / TILE), y: Math.floor(y / TILE) });
