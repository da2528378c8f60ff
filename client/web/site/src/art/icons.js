// Pictures for menus and the HUD.

import { Atlas } from './atlas.js';
import { createCanvas, drawGlyph } from './canvas.js';
import { css } from './colors.js';
import { skinFor } from './skins.js';

/** @import { Entry } from '../net/generated.js' */
/** @import { Skin } from './skins.js' */
/** @import { Sheet } from './atlas.js' */

/** @type {Sheet[]} */
const SEARCH_ORDER = ['icons', 'actors', 'statuses', 'tiles', 'shots'];
const GLYPH_BOX = { x: 0, y: 0, width: 64, height: 64 };

/** @type {Map<Skin, Atlas>} */
const atlases = new Map();

/**
 * A new square canvas with the picture of any catalogue entry, to be sized by CSS.
 * @param {Pick<Entry, 'key' | 'glyph' | 'color'>} entry
 * @param {string | Skin} [wantedSkin]
 * @param {Sheet} [sheet] Where to look, for a key that names two things, like `snare`.
 */
export function iconFor(entry, wantedSkin, sheet) {
  const skin = skinFor(wantedSkin);
  const atlas = atlases.get(skin) ?? new Atlas(skin, GLYPH_BOX);
  atlases.set(skin, atlas);
  const sheets = !skin.sprites ? [] : sheet ? [sheet] : SEARCH_ORDER;
  const picture = sheets
    .map((name) => atlas.sprite(name, entry.key))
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
