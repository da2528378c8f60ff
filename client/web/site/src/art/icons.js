// Pictures for menus and the HUD.

import { tagValue } from '../net/tags.js';
import { Atlas } from './atlas.js';
import { createCanvas, drawGlyph, SHADOW, TILE_PIXELS } from './canvas.js';
import { css } from './colors.js';
import { packSprites } from './pack-sprites.js';
import { answerPattern } from './patterns.js';
import { skinFor } from './skins.js';

/** @import { Entry } from '../net/generated.js' */
/** @import { Skin } from './skins.js' */
/** @import { Sheet } from './atlas.js' */

/** @type {Sheet[]} */
const SEARCH_ORDER = ['icons', 'actors', 'statuses', 'tiles', 'shots'];
const GLYPH_BOX = { x: 0, y: 0, width: 64, height: 64 };

/** @type {Map<Skin, Atlas>} */
const atlases = new Map();

/** @param {Skin} skin */
function atlasOf(skin) {
  const atlas = atlases.get(skin) ?? new Atlas(skin, GLYPH_BOX);
  atlases.set(skin, atlas);
  return atlas;
}

/** An upgrade with no sprite of its own has its ability's, and a duo perk a shared one. @param {{key: string, tags?: string[]}} entry */
const iconKeysOf = (entry) =>
  [entry.key, tagValue(entry, 'upgrade'), entry.tags?.includes('duo') && 'duo'].flatMap(
    (key) => key || [],
  );

/** Changes whenever `iconFor` would give another picture. @param {Entry} entry @param {string} skin @param {Sheet} [sheet] */
export const iconVersion = ({ key, glyph, color }, skin, sheet) =>
  `${skin} ${sheet} ${key} ${glyph} ${color} ${packSprites.get(key)?.url}`;

/**
 * A new square canvas with the picture of any catalogue entry, to be sized by CSS.
 * @param {Pick<Entry, 'key' | 'glyph' | 'color'> & {tags?: string[]}} entry
 * @param {string} skinKey
 * @param {Sheet} [sheet] Where to look, for a key that names two things, like `snare`.
 */
export function iconFor(entry, skinKey, sheet) {
  const skin = skinFor(skinKey);
  const atlas = atlasOf(skin);
  const sheets = !skin.sprites && sheet !== 'answers' ? [] : sheet ? [sheet] : SEARCH_ORDER;
  const picture = iconKeysOf(entry)
    .flatMap((key) => sheets.map((name) => ({ name, key })))
    .map(({ name, key }) => atlas.sprite(name, key))
    .find(Boolean)
    ?.frame('stand');
  if (!picture) {
    const context = createCanvas(GLYPH_BOX.width, GLYPH_BOX.height);
    drawGlyph(context, entry.glyph, css(entry.color), GLYPH_BOX);
    return context.canvas;
  }
  const side = Math.ceil(Math.max(picture.width, picture.height) / 8) * 8;
  const context = createCanvas(side, side);
  context.drawImage(picture, (side - picture.width) >> 1, (side - picture.height) >> 1);
  context.canvas.style.imageRendering = 'pixelated';
  return context.canvas;
}

/**
 * A new canvas with two by two tiles of an answer's pattern, and its sign in a corner.
 * @param {Parameters<typeof answerPattern>[0]} answer @param {string} skinKey
 */
export function answerSwatch(answer, skinKey) {
  const skin = skinFor(skinKey);
  const { fill, pattern, edge } = skin.warning.answers[answer];
  const side = 2 * TILE_PIXELS;
  const context = createCanvas(side, side);
  const stripes = context.createPattern(answerPattern(answer, pattern, 1), 'repeat');
  for (const style of [SHADOW, `${fill}90`, stripes ?? fill]) {
    context.fillStyle = style;
    context.fillRect(0, 0, side, side);
  }
  context.strokeStyle = edge;
  context.strokeRect(0.5, 0.5, side - 1, side - 1);
  const sign = atlasOf(skin).sprite('answers', answer)?.frame('stand');
  if (sign) context.drawImage(sign, side - sign.width - 2, side - sign.height - 2);
  return context.canvas;
}
