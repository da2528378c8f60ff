// Seamless textures for floors and walls, as tones from 0 (dark) to 1 (light) for a skin to colour.

/** The side of a texture in art pixels: a power of two, so that wrapping is a mask. */
const SIDE = 128;
const WRAP = SIDE - 1;

/** A number from 0 to 1 that looks random, and is the same for the same arguments. @type {(x: number, y: number, salt?: number) => number} */
export function hash(x, y, salt = 0) {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/**
 * Smooth noise from 0 to 1, with hills `span` apart that repeat after `period` of them.
 * @type {(x: number, y: number, span: number, period?: number) => number}
 */
export function noise(x, y, span, period = 4096) {
  const left = Math.floor(x / span);
  const top = Math.floor(y / span);
  const right = (left + 1) % period;
  const bottom = (top + 1) % period;
  const across = x / span - left;
  const upper = hash(left, top, span) * (1 - across) + hash(right, top, span) * across;
  const lower = hash(left, bottom, span) * (1 - across) + hash(right, bottom, span) * across;
  return upper + (lower - upper) * (y / span - top);
}

/** @typedef {(x: number, y: number) => number} Field */

/** Gives each pixel the id of its stone. Stones are irregular, and about this size. @type {(width: number, height: number) => Field} */
const stones = (width, height) => (x, y) => {
  let nearest = Infinity;
  let stone = 0;
  for (let neighbour = 0; neighbour < 9; neighbour++) {
    const column = Math.floor(x / width) + (neighbour % 3) - 1;
    const row = Math.floor(y / height) + Math.floor(neighbour / 3) - 1;
    const id = (column & (SIDE / width - 1)) + (row & (SIDE / height - 1)) * SIDE;
    const distance =
      (column + hash(id, 1) - x / width) ** 2 + (row + hash(id, 2) - y / height) ** 2;
    if (distance < nearest) [nearest, stone] = [distance, id];
  }
  return stone;
};

/** Gives each pixel the id of its brick. @type {(width: number, height: number) => Field} */
const courses = (width, height) => (x, y) => {
  const row = Math.floor(y / height);
  return Math.floor(((x + ((row % 2) * width) / 2) & WRAP) / width) + row * SIDE;
};

/** Gives each pixel the id of its slab. A slab is a tile, or a part of one. @type {Field} */
function slabs(x, y) {
  const cut = hash(x >> 4, y >> 4, 3);
  const part = (cut < 0.3 ? (x >> 3) & 1 : 0) + (cut > 0.15 && cut < 0.5 ? (y >> 2) & 2 : 0);
  return ((x >> 4) + (y >> 4) * SIDE) * 4 + part;
}

/** Shades such pieces as if lit from above, with a joint between them. @type {(pieces: Field, relief: number) => Field} */
function bevelled(pieces, relief) {
  const ids = Array.from({ length: SIDE * SIDE }, (_, at) => pieces(at & WRAP, (at / SIDE) | 0));
  /** @type {Field} */
  const idAt = (x, y) => ids[(x & WRAP) + (y & WRAP) * SIDE] ?? 0;
  return (x, y) => {
    const id = idAt(x, y);
    if (idAt(x, y + 1) !== id || idAt(x + 1, y) !== id) return 0.5 - relief;
    const lip = idAt(x, y - 1) !== id ? 0.6 : idAt(x - 1, y) !== id ? 0.3 : 0;
    return 0.5 + relief * (lip + (hash(id, 5) - 0.5) * 0.7) + grit(x, y);
  };
}

/** @type {Field} */
function grit(x, y) {
  const roll = hash(x >> 1, y, 7);
  return roll < 0.05 ? -0.06 : roll > 0.96 ? 0.06 : 0;
}

/** @satisfies {Record<string, () => Field>} */
const RECIPES = {
  plain: () => () => 0.5,
  grid: () => (x, y) => (x % 16 === 15 || y % 16 === 15 ? 1 : 0),
  earth() {
    const cobbles = bevelled(stones(8, 8), 0.17);
    return (x, y) => {
      const bare = noise(x, y, 16, SIDE / 16);
      const soil = 0.46 + Math.round(noise(x, y, 8, SIDE / 8) * 2) * 0.025 + grit(x, y);
      return soil + (cobbles(x, y) - soil) * Math.min(1, Math.max(0, (bare - 0.42) * 5));
    };
  },
  cells: () => bevelled(stones(16, 8), 0.14),
  flags: () => bevelled(slabs, 0.2),
  inlay() {
    const tiles = bevelled((x, y) => (x >> 4) + (y >> 4) * SIDE, 0.18);
    return (x, y) => {
      const ring = Math.abs((x % 16) - 7) + Math.abs((y % 16) - 7);
      const isDark = ((x >> 4) + (y >> 4)) % 2 === 0;
      return tiles(x, y) + (isDark ? (ring === 4 || ring === 0 ? 0.06 : -0.07) : 0);
    };
  },
  boulders: () => bevelled(stones(8, 8), 0.26),
  crags: () => bevelled(stones(4, 8), 0.3),
  bricks: () => bevelled(courses(8, 4), 0.32),
  dunes: () => (x, y) => {
    const crest = (y + Math.round(noise(x, y, 16, SIDE / 16) * 11)) % 8;
    return 0.48 + (crest === 0 ? 0.08 : crest === 1 ? -0.07 : 0) + grit(x, y);
  },
  strata: () => bevelled(stones(32, 4), 0.28),
  planks() {
    const boards = bevelled(courses(64, 8), 0.2);
    return (x, y) => boards(x, y) + (hash(x >> 3, y, 9) - 0.5) * 0.07;
  },
  lozenges: () =>
    bevelled((x, y) => (((x + y) & WRAP) >> 4) + (((x - y) & WRAP) >> 4) * SIDE, 0.15),
  ripples: () => bevelled(stones(16, 8), -0.3),
};

/** @typedef {keyof typeof RECIPES} TextureName */

/** @type {Map<TextureName, Float32Array>} */
const baked = new Map();

/** The tone at a place in the level, in art pixels. @type {(name: TextureName, x: number, y: number) => number} */
export function toneAt(name, x, y) {
  let tones = baked.get(name);
  if (!tones) {
    const field = RECIPES[name]();
    tones = new Float32Array(SIDE * SIDE).map((_, at) => field(at & WRAP, (at / SIDE) | 0));
    baked.set(name, tones);
  }
  return tones[(x & WRAP) + (y & WRAP) * SIDE] ?? 0;
}
