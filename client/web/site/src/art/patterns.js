// The patterns that tell warnings and harmful ground apart without colour.

import { createCanvas, SHADOW, TILE_PIXELS } from './canvas.js';

/** @typedef {(x: number, y: number) => boolean} Stencil Whether an art pixel of a tile is light. */

/** By answer. @satisfies {Record<string, Stencil>} */
const ANSWER_STENCILS = {
  step_off: (x, y) => (x + y) % 8 === 7,
  wall: (x, y) => y % 8 === 3 || x === (y > 3 && y < 11 ? 3 : 11),
  gather: (x, y) => Math.round(Math.hypot(x - 7, y - 7)) === 4,
  apart: (x, y) => Math.abs(x - 7) === Math.abs(y - 7) && Math.abs(x - 7) <= 4,
};

/**
 * One tile of stripes, bricks, rings or crosses. Each light line has a dark side, so that it shows
 * on bright effects too.
 * @param {keyof typeof ANSWER_STENCILS} answer @param {string} color @param {number} pixelSize
 */
export function answerPattern(answer, color, pixelSize) {
  const isLight = ANSWER_STENCILS[answer];
  const before = (/** @type {number} */ at) => (at + TILE_PIXELS - 1) % TILE_PIXELS;
  return paintTile(pixelSize, (x, y) => {
    if (isLight(x, y)) return `${color}c0`;
    return isLight(before(x), y) || isLight(x, before(y)) ? `${SHADOW}70` : undefined;
  });
}

/**
 * By tile tag: the border of such ground, from its outer side inward, repeated along the side.
 * `#` is the tag's colour and `-` is dark.
 */
const BORDERS = {
  hazard: ['----', '####', '-##-', '.--.'],
  looming: ['.------.', '.-####-.', '.------.'],
  friendly: ['........', '...##...', '...##...'],
  weapon: ['####-......-####', '-----......-----'],
};

/** @typedef {keyof typeof BORDERS} GroundTag */

/**
 * One tile with a border: toothed for harm, dashed for harm to come, dotted for a friend's, and
 * corners for what can be broken onto the boss.
 * @param {GroundTag} tag
 * @param {number} sides A bit each for north, east, south and west.
 * @param {string} color
 */
export function groundBorder(tag, sides, color) {
  const last = TILE_PIXELS - 1;
  return paintTile(1, (x, y) => {
    const inks = [
      [y, x],
      [last - x, y],
      [last - y, x],
      [x, y],
    ].map(([depth, along], side) => {
      const row = (sides >> side) & 1 ? BORDERS[tag][depth] : undefined;
      return row?.[along % row.length];
    });
    if (inks.includes('#')) return color;
    return inks.includes('-') ? SHADOW : undefined;
  });
}

/** @param {number} pixelSize @param {(x: number, y: number) => string | undefined} colorAt */
function paintTile(pixelSize, colorAt) {
  const context = createCanvas(TILE_PIXELS * pixelSize, TILE_PIXELS * pixelSize);
  for (let y = 0; y < TILE_PIXELS; y++) {
    for (let x = 0; x < TILE_PIXELS; x++) {
      const color = colorAt(x, y);
      if (!color) continue;
      context.fillStyle = color;
      context.fillRect(x * pixelSize, y * pixelSize, pixelSize, pixelSize);
    }
  }
  return context.canvas;
}
