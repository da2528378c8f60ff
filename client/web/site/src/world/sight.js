// Which tiles the party sees now. The server sends what is on them, but not which they are.
// A copy of the simulation's `space::sight`, held to it by `tests/vectors/sight.json`.

import { clamp } from '../net/geometry.js';
import { areaTiles } from './grid.js';

/** @import { Area } from '../net/generated.js' */
/** @import { Level } from './level.js' */
/** @typedef {{x: number, y: number, radius: number}} Viewer */

/** For each quadrant, where a step outward and a step sideways lead. */
const QUADRANTS = /** @type {const} */ ([
  [0, -1, 1, 0],
  [0, 1, 1, 0],
  [1, 0, 0, 1],
  [-1, 0, 0, 1],
]);

/**
 * Fills `lit` with 1 for each tile in sight and 0 for the rest, row by row.
 * @param {Uint8Array} lit
 * @param {Level} level
 * @param {Viewer[]} viewers
 * @param {Area[]} chambers Lit chambers, which are seen whole.
 */
export function fillLitTiles(lit, level, viewers, chambers) {
  lit.fill(0);
  /** @type {(x: number, y: number) => void} */
  const reveal = (x, y) => {
    if (level.kindAt(x, y)) lit[x + y * level.width] = 1;
  };
  for (const viewer of viewers) if (viewer.radius > 0) castFrom(viewer, level, reveal);
  for (const chamber of chambers) for (const { x, y } of areaTiles(chamber)) reveal(x, y);
}

/**
 * Symmetric shadowcasting. Slopes are fractions of integers, so that ties fall as on the server.
 * @type {(viewer: Viewer, level: Level, reveal: (x: number, y: number) => void) => void}
 */
function castFrom({ x, y, radius }, level, reveal) {
  reveal(x, y);
  for (const [outX, outY, sideX, sideY] of QUADRANTS) {
    /** @type {(depth: number, from: number, fromOver: number, to: number, toOver: number) => void} */
    const scan = (depth, from, fromOver, to, toOver) => {
      if (depth > radius) return;
      const first = Math.floor((2 * depth * from + fromOver) / (2 * fromOver));
      const last = Math.ceil((2 * depth * to - toOver) / (2 * toOver));
      let start = from;
      let startOver = fromOver;
      let wasOpaque;
      for (let column = first; column <= last; column++) {
        // Clamped as `Pos::offset` is.
        const tileX = clamp(x + outX * depth + sideX * column, 0, 255);
        const tileY = clamp(y + outY * depth + sideY * column, 0, 255);
        const isOpaque = level.kindAt(tileX, tileY)?.opaque ?? false;
        const isCentred = column * startOver >= depth * start && column * toOver <= depth * to;
        const isInRange = depth * depth + column * column <= radius * radius + radius;
        if (isInRange && (isOpaque || isCentred)) reveal(tileX, tileY);
        if (wasOpaque && !isOpaque) {
          start = 2 * column - 1;
          startOver = 2 * depth;
        }
        if (wasOpaque === false && isOpaque) {
          scan(depth + 1, start, startOver, 2 * column - 1, 2 * depth);
        }
        wasOpaque = isOpaque;
      }
      if (wasOpaque === false) scan(depth + 1, start, startOver, to, toOver);
    };
    scan(1, -1, 1, 1, 1);
  }
}
