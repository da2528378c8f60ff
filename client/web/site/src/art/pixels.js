// Turns the text of a sprite into shaded, outlined pixels in each of its poses.

import { darken, lighten, pixel } from './colors.js';
import { INKS, UNSHADED } from './sprites/inks.js';

/**
 * @typedef {object} Sprite
 * @property {string} [art] Rows of ink letters, with `.` for nothing. Figures face right.
 * @property {boolean} [mirror] The rows are the left half of a symmetric picture.
 * @property {Sprite} [over] Another sprite that this one is drawn over, feet and middle aligned.
 * @property {Sprite} [under] Likewise, one that this is drawn behind.
 * @property {Record<string, string>} [swap] Inks to replace in that other sprite.
 * @property {[Sprite, Sprite]} [pair] Two other sprites, side by side.
 * @property {Sprite} [badge] A small sprite that is pinned to its lower right corner.
 * @property {number} [lift] How many empty rows lie below the last one.
 * @property {number} [legs] How many rows at the bottom step when it walks.
 * @property {number} [arms] How many columns at each side rise when it winds up or flaps.
 * @property {string} [back] The ink that covers its face when it looks away.
 * @property {string} [holds] The item in its hand when it wields nothing else.
 * @property {'fly' | 'float' | 'ooze'} [gait] How it moves, if not on legs.
 * @property {boolean} [flat] Neither shaded nor outlined, like a mark on the floor.
 */
/** @typedef {'stand' | 'breathe' | 'left' | 'right' | 'raise' | 'strike'} Pose */
/** @typedef {{width: number, height: number, cells: string[]}} Grid */

const EMPTY = '.';
/** Skin, eyes and mouth: what `back` covers. */
const FACE_INKS = 'sSke';

/** @type {(grid: Grid, x: number, y: number) => string} */
const inkAt = ({ width, cells }, x, y) => (x >= 0 && x < width && cells[x + y * width]) || EMPTY;

/** @type {(width: number, height: number, ink: (x: number, y: number) => string) => Grid} */
function gridOf(width, height, ink) {
  const cells = [];
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) cells.push(ink(x, y));
  return { width, height, cells };
}

/** @type {(sprite: Sprite) => Grid} */
export function parse(sprite) {
  const body = sprite.pair ? paired(sprite.pair) : layered(sprite);
  if (!sprite.badge) return body;
  const badge = parse(sprite.badge);
  const side = Math.max(body.width, body.height, 12) + 2;
  const [left, top] = [side - badge.width, side - badge.height];
  return gridOf(side, side, (x, y) => {
    const ink = inkAt(badge, x - left, y - top);
    if (ink !== EMPTY) return ink;
    if (x >= left - 1 && y >= top - 1) return 'k';
    return inkAt(body, x - ((side - 2 - body.width) >> 1), y - ((side - 2 - body.height) >> 1));
  });
}

/** @type {(pair: [Sprite, Sprite]) => Grid} */
function paired(pair) {
  const [left, right] = pair.map(parse);
  const height = Math.max(left.height, right.height);
  return gridOf(left.width + right.width, height, (x, y) =>
    x < left.width
      ? inkAt(left, x, y - height + left.height)
      : inkAt(right, x - left.width, y - height + right.height),
  );
}

/** @type {(sprite: Sprite) => Grid} */
function layered({ art = EMPTY, mirror, over, under, swap, lift = 0 }) {
  const rows = art.trim().split(/\s+/);
  const half = Math.max(...rows.map((row) => row.length));
  const width = mirror ? half * 2 : half;
  const own = gridOf(
    width,
    rows.length + lift,
    (x, y) => rows[y]?.[x < half ? x : width - 1 - x] ?? EMPTY,
  );
  const other = over ?? under;
  if (!other) return own;

  const base = parse(other);
  base.cells = base.cells.map((ink) => swap?.[ink] ?? ink);
  const [front, back] = over ? [own, base] : [base, own];
  const fullWidth = Math.max(own.width, base.width);
  const fullHeight = Math.max(own.height, base.height);
  /** @type {typeof inkAt} */
  const aligned = (grid, x, y) =>
    inkAt(grid, x - ((fullWidth - grid.width) >> 1), y - fullHeight + grid.height);
  return gridOf(fullWidth, fullHeight, (x, y) => {
    const ink = aligned(front, x, y);
    return ink === EMPTY ? aligned(back, x, y) : ink;
  });
}

/**
 * Moves the parts of a figure. Every pose of a sprite has the same size.
 * @type {(sprite: Sprite, pose: Pose, away?: boolean) => Grid}
 */
export function posed(sprite, pose, away = false) {
  const grid = parse(sprite);
  const { legs = 0, arms = 0, back } = sprite;
  if (away && back) grid.cells = grid.cells.map((ink) => (FACE_INKS.includes(ink) ? back : ink));
  if (!legs && !arms) return grid;

  const { width, height } = grid;
  const stride = Math.ceil(height / 24);
  const headroom = arms ? stride * 3 : 0;
  const hips = height - legs;
  return gridOf(width + 2 * stride, height + headroom, (column, row) => {
    const [x, y] = [column - stride, row - headroom];
    const isLeft = x < width / 2;
    const outward = arms - Math.min(x, width - 1 - x);
    if (outward > 0 && arms && pose !== 'stand' && pose !== 'breathe') {
      const swing = (pose === 'left') === isLeft ? -stride : stride;
      const lift = pose === 'raise' ? headroom : pose === 'strike' ? -stride : swing;
      return inkAt(grid, x, y + Math.round(lift * Math.min(1, outward / (arms / 2))));
    }
    if (pose === 'left' || pose === 'right') {
      return inkAt(grid, x, y >= hips && isLeft === (pose === 'left') ? y + stride : y);
    }
    if (y >= hips) return inkAt(grid, x, y);
    if (pose === 'breathe') return inkAt(grid, x, y - 1);
    if (pose === 'strike')
      return inkAt(grid, y < hips / 2 && !sprite.mirror ? x - stride : x, y - stride);
    return inkAt(grid, pose === 'raise' && !arms && y < hips / 2 ? x + stride : x, y);
  });
}

/**
 * Colours a grid. Each patch of one letter is lit from the upper left like a rounded form, and a
 * capital is a darker patch of the same ink. The result is a pixel larger on every side.
 * @param {Grid} grid
 * @param {{outline: number | null, inks?: Record<string, number>}} style Without an outline it is
 *   not shaded either.
 * @returns {{width: number, height: number, pixels: Uint32Array}}
 */
export function render(grid, { outline, inks }) {
  const [width, height] = [grid.width + 2, grid.height + 2];
  const reach = grid.height > 24 ? 5 : 2;
  /** @type {(x: number, y: number, dx: number, dy: number) => number} */
  const run = (x, y, dx, dy) => {
    let length = 0;
    const ink = inkAt(grid, x, y);
    while (length < reach && inkAt(grid, x + dx * (length + 1), y + dy * (length + 1)) === ink) {
      length++;
    }
    return length;
  };
  const pixels = new Uint32Array(width * height).map((_, at) => {
    const [x, y] = [(at % width) - 1, Math.floor(at / width) - 1];
    const ink = inkAt(grid, x, y);
    if (ink === EMPTY) {
      const around =
        inkAt(grid, x - 1, y) +
        inkAt(grid, x + 1, y) +
        inkAt(grid, x, y - 1) +
        inkAt(grid, x, y + 1);
      return outline === null || around === '....' ? 0 : pixel(outline);
    }
    const letter = ink.toLowerCase();
    const pure = inks?.[letter] ?? INKS[letter] ?? 0xff00ff;
    const color = ink === letter ? pure : darken(pure, 0.36);
    if (outline === null || UNSHADED.includes(letter)) return pixel(color);
    const facing =
      (run(x, y, 0, 1) - run(x, y, 0, -1) + (run(x, y, 1, 0) - run(x, y, -1, 0)) / 2) / reach;
    if (facing > 0.4) return pixel(lighten(color, facing > 0.9 ? 0.28 : 0.12));
    return pixel(facing < -0.4 ? darken(color, facing < -0.9 ? 0.3 : 0.15) : color);
  });
  return { width, height, pixels };
}
