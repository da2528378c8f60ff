// Pictures of things as canvases, made on first use: a sprite where the skin has one, else a glyph.

import { createCanvas, drawGlyph, paintPixels, TILE_PIXELS } from './canvas.js';
import { css } from './colors.js';
import { packFrame, packSprites } from './pack-sprites.js';
import { posed, render } from './pixels.js';
import { SHEETS } from './sprites/index.js';
import { INKS } from './sprites/inks.js';

/** @import { Entry } from '../net/generated.js' */
/** @import { Skin } from './skins.js' */
/** @import { Pose, Sprite } from './pixels.js' */
/** @typedef {keyof typeof SHEETS} Sheet */

/**
 * The largest side of a pack's sprite, in art pixels. An actor's is its body's and this much more.
 * @type {Partial<Record<Sheet, number>>}
 */
const PACK_SIDES = {
  actors: TILE_PIXELS,
  tiles: TILE_PIXELS,
  shots: TILE_PIXELS,
  statuses: 7,
  icons: 64,
};

/** The frames of one thing. */
export class Figure {
  /** @type {Partial<Record<Pose, HTMLCanvasElement>>[]} */
  #frames = [{}, {}, {}, {}];
  #make;

  /**
   * @param {Sprite | null} sprite Null for a glyph.
   * @param {(pose: Pose, away: boolean) => CanvasRenderingContext2D} make
   * @param {number} [side] A glyph's side in art pixels.
   */
  constructor(sprite, make, side) {
    this.sprite = sprite;
    this.#make = make;
    const { width, height } = this.frame('stand');
    /** In art pixels. */
    this.width = side ?? width;
    this.height = side ?? height;
  }

  /** @param {Pose} pose @param {boolean} [away] @param {boolean} [white] Its silhouette. */
  frame(pose, away = false, white = false) {
    const frames = this.#frames[(away ? 1 : 0) + (white ? 2 : 0)] ?? {};
    const known = frames[pose];
    if (known) return known;
    const context = this.#make(pose, away);
    if (white) {
      context.globalCompositeOperation = 'source-in';
      context.fillStyle = '#fff';
      context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    }
    frames[pose] = context.canvas;
    return context.canvas;
  }
}

export class Atlas {
  /** @type {Map<Sprite, Map<number, Figure>>} */
  #sprites = new Map();
  /** @type {Map<Entry, Figure>} */
  #glyphs = new Map();
  /** @type {Map<string, Figure>} */
  #fromPacks = new Map();
  #tile;

  /** @param {Skin} skin @param {{width: number, height: number}} tile In device pixels. */
  constructor(skin, tile) {
    this.skin = skin;
    this.#tile = tile;
  }

  /**
   * @param {Sheet} sheet
   * @param {string} key
   * @param {number} [tint] The colour of the ink `z`, or of a hero's skin.
   * @param {number} [size] An actor's side, in tiles.
   */
  sprite(sheet, key, tint = -1, size = 1) {
    const fromPack = this.#packFigure(sheet, key, size);
    if (fromPack) return fromPack;
    const sprite = SHEETS[sheet].get(key);
    if (!sprite) return undefined;
    let tints = this.#sprites.get(sprite);
    if (!tints) {
      tints = new Map();
      this.#sprites.set(sprite, tints);
    }
    let figure = tints.get(tint);
    if (!figure) {
      const stands = sheet === 'actors' || sheet === 'shots';
      const outline = sprite.flat ? null : stands ? this.skin.outline : INKS.k;
      figure = spriteFigure(sprite, outline, tint);
      tints.set(tint, figure);
    }
    return figure;
  }

  /** @param {Sheet} sheet @param {Entry} entry @param {number} [size] In tiles. @param {number} [tint] */
  figure(sheet, entry, size = 1, tint = -1) {
    const drawn = this.skin.sprites && this.sprite(sheet, entry.key, tint, size);
    if (drawn) return drawn;
    let figure = this.#glyphs.get(entry);
    if (!figure) {
      figure = glyphFigure(entry, size, this.#tile);
      this.#glyphs.set(entry, figure);
    }
    return figure;
  }

  /** @param {Sheet} sheet @param {string} key @param {number} size */
  #packFigure(sheet, key, size) {
    const [strip, limit] = [packSprites.get(key), PACK_SIDES[sheet]];
    if (!strip || !limit) return undefined;
    const largest = sheet === 'actors' ? size * TILE_PIXELS + limit : limit;
    const side = sheet === 'tiles' ? limit : Math.min(strip.image.height, largest);
    const id = `${side} ${strip.url}`;
    const figure =
      this.#fromPacks.get(id) ?? new Figure({}, (pose) => packFrame(strip, pose, side));
    this.#fromPacks.set(id, figure);
    return figure;
  }
}

/** @type {(sprite: Sprite, outline: number | null, tint: number) => Figure} */
function spriteFigure(sprite, outline, tint) {
  const inks = tint < 0 ? undefined : { s: tint, z: tint };
  return new Figure(sprite, (pose, away) =>
    paintPixels(render(posed(sprite, pose, away), { outline, inks })),
  );
}

/** @type {(entry: Entry, size: number, tile: {width: number, height: number}) => Figure} */
function glyphFigure(entry, size, tile) {
  const box = { x: 0, y: 0, width: tile.width * size, height: tile.height * size };
  const make = () => {
    const context = createCanvas(box.width, box.height);
    if (size > 1) {
      // One letter does not show how many tiles a large body covers.
      context.fillStyle = `${css(entry.color)}40`;
      context.fillRect(0, 0, box.width, box.height);
    }
    drawGlyph(context, entry.glyph, css(entry.color), box);
    return context;
  };
  return new Figure(null, make, TILE_PIXELS * size);
}
