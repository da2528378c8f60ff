// What moves on a tile: flames, gas, bubbles, sparks and glints.

import { TILE_PIXELS } from './canvas.js';
import { hash } from './textures.js';

/** @import { Entry } from '../net/generated.js' */
/** @import { Atlas } from './atlas.js' */
/**
 * Draws on the tile whose corner is at `left` and `top`. `time` is in seconds, and differs from tile
 * to tile.
 * @typedef {(context: CanvasRenderingContext2D, left: number, top: number, time: number, atlas: Atlas) => void} TileAnimation
 */

/** Repeats every `period` seconds, each time at another spot. @type {(time: number, period: number) => {age: number, x: number, y: number}} */
function repeating(time, period) {
  const turn = Math.floor(time / period);
  const [x, y] = [1, 2].map((axis) => 4 + Math.floor(hash(turn, axis) * 8));
  return { age: time / period - turn, x, y };
}

/** @type {(lift: number) => TileAnimation} */
const flame = (lift) => (context, left, top, time, atlas) => {
  const picture = atlas.sprite('effects', `flame_${Math.floor(time * 9) % 3}`)?.frame('stand');
  if (!picture) return;
  const x = left + ((TILE_PIXELS - picture.width) >> 1);
  context.drawImage(picture, x, top + TILE_PIXELS - lift - picture.height);
};

/** @type {(isStar: boolean) => TileAnimation} */
const glint = (isStar) => (context, left, top, time) => {
  const { age, x, y } = repeating(time, 1.5);
  const size = Math.round(Math.sin(age * Math.PI) * 2.4) - 1;
  if (size < 0) return;
  context.fillStyle = '#ffffffb0';
  context.fillRect(left + x - size, top + y, size * 2 + 1, 1);
  if (isStar) context.fillRect(left + x, top + y - size, 1, size * 2 + 1);
};

/** Specks that rise, or for a negative `height` drip. @type {(color: string, height: number, period: number) => TileAnimation} */
const specks = (color, height, period) => (context, left, top, time) => {
  context.fillStyle = color;
  for (const lead of [0, 7.33, 19.67]) {
    const { age, x, y } = repeating(time + lead * period, period);
    context.fillRect(left + x, top + y - Math.round(age * height), 1, age < 0.5 ? 2 : 1);
  }
};

/** @type {TileAnimation} */
function bubbles(context, left, top, time, atlas) {
  const { age, x, y } = repeating(time, 1.3);
  const picture = atlas.sprite('effects', `bubble_${Math.floor(age * 3)}`)?.frame('stand');
  if (picture)
    context.drawImage(picture, left + x - (picture.width >> 1), top + y - (picture.height >> 1));
}

/** @type {TileAnimation} */
function gas(context, left, top, time, atlas) {
  const picture = atlas.sprite('effects', 'puff', 0xe0c8f0)?.frame('stand');
  if (!picture) return;
  context.globalAlpha = 0.4;
  for (const lead of [0, 3]) {
    const [x, y] = [Math.sin(time * 0.9 + lead) * 4, Math.cos(time * 0.7 + lead) * 4];
    context.drawImage(picture, left + 2 + Math.round(x), top + 3 + Math.round(y));
  }
  context.globalAlpha = 1;
}

/** @type {TileAnimation} */
function arcs(context, left, top, time, atlas) {
  const { x, y } = repeating(time, 0.18);
  const picture = atlas.sprite('effects', x % 2 ? 'arc_0' : 'arc_1')?.frame('stand');
  if (picture) context.drawImage(picture, left + (x >> 1) - 2, top + (y >> 1));
}

/** By tile key. */
const ANIMATIONS = new Map([
  ['fire', flame(1)],
  ['brazier', flame(8)],
  ['fire_pot', flame(9)],
  ['campfire', flame(4)],
  ['moat', glint(true)],
  ['relic', glint(true)],
  ['water', glint(false)],
  ['lava', glint(true)],
  ['vein', glint(true)],
  ['venom', bubbles],
  ['gas', gas],
  ['gas_lit', specks('#ffd860', 9, 0.4)],
  ['gas_blaze', flame(1)],
  ['sparking_water', specks('#ffffff', 3, 0.3)],
  ['charged_water', arcs],
  ['flood', glint(false)],
  ['rising_water', specks('#e0f4ff', 4, 0.5)],
  ['sparking_flood', specks('#ffffff', 3, 0.3)],
  ['charged_flood', arcs],
  ['storm_crystal', specks('#fff07a', 6, 0.7)],
  ['mirror', glint(true)],
  ['mirror_shards', glint(true)],
  ['embers', specks('#ffd860', 9, 0.6)],
  ['lava_seep', specks('#ff9a3c', 4, 0.5)],
  ['magma_pocket', specks('#ffd860', 3, 1.6)],
  ['spring', specks('#c8f0ff', -4, 1.2)],
  ['pillar', specks('#d8ccb8', -4, 2.4)],
  ['plate', specks('#fff8c8', 8, 1.4)],
]);
const TREASURE = glint(true);
const GLINTING_TAGS = ['treasure', 'reward', 'exit'];

/** @param {Entry} tile */
export const animationOf = ({ key, tags }) =>
  ANIMATIONS.get(key) ?? (tags.some((tag) => GLINTING_TAGS.includes(tag)) ? TREASURE : undefined);
