// The outline of a wall or a pool within its tile, worked out from its eight neighbours.

import { TILE_PIXELS } from './canvas.js';

/** Offsets of the neighbours, in the order of a mask's bits: clockwise from the east. */
export const NEIGHBOURS = /** @type {const} */ ([
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
]);

/** How tall the side of a wall that faces the viewer is, in art pixels. */
export const FACE = 9;
/** Distances from an edge are counted up to this. */
export const MAX_DEPTH = 6;

/**
 * One number a pixel, row by row: 0 outside, from 1 to `MAX_DEPTH` for the distance from the top's edge,
 * and from -1 to `-face` for the rows of the face, downward.
 * @typedef {Int8Array} Shape
 */

/** @type {Map<number, Shape>} */
const shapes = new Map();

/**
 * @param {number} mask A bit for each neighbour of the same stuff.
 * @param {number} rounding The radius of outer corners.
 * @param {number} face The height of the face; 0 for something flat.
 * @returns {Shape}
 */
export function shapeOf(mask, rounding, face) {
  const key = mask | (rounding << 8) | (face << 16);
  let shape = shapes.get(key);
  if (!shape) {
    shape = computeShape(mask, rounding, face);
    shapes.set(key, shape);
  }
  return shape;
}

/** @type {typeof shapeOf} */
function computeShape(mask, rounding, face) {
  const filled = new Uint8Array(25).fill(1);
  NEIGHBOURS.forEach(([dx, dy], bit) => {
    filled[12 + dx + dy * 5] = (mask >> bit) & 1;
  });
  /** @type {(x: number, y: number) => boolean} */
  const isSolid = (x, y) => {
    const cell = 12 + (x >> 4) + (y >> 4) * 5;
    if (!filled[cell]) return false;
    const [inX, inY] = [x & 15, y & 15];
    if (filled[cell + (inX < 8 ? -1 : 1)] || filled[cell + (inY < 8 ? -5 : 5)]) return true;
    const dx = Math.max(0, rounding - 0.5 - Math.min(inX, 15 - inX));
    const dy = Math.max(0, rounding - 0.5 - Math.min(inY, 15 - inY));
    return dx * dx + dy * dy <= rounding * rounding;
  };

  // Two sweeps of a distance transform, over the tile and a margin around it.
  const side = TILE_PIXELS + 2 * MAX_DEPTH;
  const depth = new Int8Array(side * side).map((_, at) => {
    const [x, y] = [(at % side) - MAX_DEPTH, Math.floor(at / side) - MAX_DEPTH];
    return isSolid(x, y) && isSolid(x, y + face) ? MAX_DEPTH : 0;
  });
  /** @type {(at: number, from: number) => void} */
  const relax = (at, from) => {
    depth[at] = Math.min(depth[at] ?? 0, (depth[from] ?? MAX_DEPTH) + 1);
  };
  for (let at = 0; at < depth.length; at++) {
    if (at % side > 0) relax(at, at - 1);
    relax(at, at - side);
  }
  for (let at = depth.length - 1; at >= 0; at--) {
    if (at % side < side - 1) relax(at, at + 1);
    relax(at, at + side);
  }

  return new Int8Array(TILE_PIXELS * TILE_PIXELS).map((_, at) => {
    const [x, y] = [at % TILE_PIXELS, Math.floor(at / TILE_PIXELS)];
    const top = depth[x + MAX_DEPTH + (y + MAX_DEPTH) * side] ?? 0;
    if (top > 0 || !isSolid(x, y)) return top;
    let below = 1;
    while (isSolid(x, y + below)) below++;
    return below - face - 1;
  });
}
