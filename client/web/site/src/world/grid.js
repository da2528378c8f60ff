// Small facts about tiles, areas and angles that all of the drawing shares.

import { DIRS } from '../net/geometry.js';

/** @import { Area, Dir, Pos } from '../net/generated.js' */
/** @typedef {{x: number, y: number}} Vec2 A position in tiles, with fractions. */

export const TURN = Math.PI * 2;

/** @type {(dir: Dir) => number} */
export const radiansOfDir = (dir) => (DIRS.indexOf(dir) * TURN) / 8;

/** @type {(angle: number) => number} */
export const radiansOf = (angle) => (angle * TURN) / 256;

/** The middle of a body, or of a tile. @type {(pos: Pos, size?: number) => Vec2} */
export const centreOf = ({ x, y }, size = 1) => ({ x: x + size / 2, y: y + size / 2 });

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

/** @type {(a: Vec2, b: Vec2) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(tiles: Pos[]) => Vec2} */
export const middleOf = (tiles) => ({
  x: tiles.reduce((sum, { x }) => sum + x + 0.5, 0) / tiles.length,
  y: tiles.reduce((sum, { y }) => sum + y + 0.5, 0) / tiles.length,
});

/**
 * The sides of some tiles that face outward, each as `[x1, y1, x2, y2]`.
 * @param {Pos[]} tiles @param {(x: number, y: number) => boolean} isInside
 */
export function edgesOf(tiles, isInside) {
  /** @type {[number, number, number, number][]} */
  const edges = [];
  for (const { x, y } of tiles) {
    if (!isInside(x, y - 1)) edges.push([x, y, x + 1, y]);
    if (!isInside(x, y + 1)) edges.push([x, y + 1, x + 1, y + 1]);
    if (!isInside(x - 1, y)) edges.push([x, y, x, y + 1]);
    if (!isInside(x + 1, y)) edges.push([x + 1, y, x + 1, y + 1]);
  }
  return edges;
}
