// Maps between the level, in tiles, and the canvas, in device pixels. Tiles and the camera's corner
// are whole pixels, which is what keeps the picture sharp and free of seams at any pixel ratio.

import { ART } from '../art/canvas.js';
import { clamp } from './grid.js';

/** Without a set tile size, about this many tiles fit the shorter side. */
const TILES_ACROSS = 21;
/** In CSS pixels: below this a figure cannot be read on a phone. */
const SMALLEST_TILE = 21;
/** The camera covers two thirds of the way to its target in this time. */
const LAG_MS = 90;

/** @typedef {{top: number, right: number, bottom: number, left: number}} Insets */

export class Camera {
  width = 1;
  height = 1;
  ratio = 1;
  tile = { width: ART, height: ART };
  /** The edges of the canvas that the HUD covers, in CSS pixels. @type {Insets} */
  insets = { top: 0, right: 0, bottom: 0, left: 0 };
  /** The level's pixel at the canvas's north-west corner. */
  left = 0;
  top = 0;
  #x = NaN;
  #y = NaN;

  /**
   * @param {number} width In device pixels.
   * @param {number} height
   * @param {number} ratio Device pixels to a CSS pixel.
   * @param {number | null} [tileWidth] In CSS pixels. Left out, a multiple of the art's size.
   * @param {number | null} [tileHeight]
   */
  fit(width, height, ratio, tileWidth, tileHeight) {
    const zoom = Math.max(
      Math.round(Math.min(width, height) / TILES_ACROSS / ART),
      Math.ceil((SMALLEST_TILE * ratio) / ART),
    );
    /** @type {(wanted?: number | null) => number} */
    const side = (wanted) => (wanted ? Math.max(1, Math.round(wanted * ratio)) : zoom * ART);
    this.width = width;
    this.height = height;
    this.ratio = ratio;
    this.tile = { width: side(tileWidth || tileHeight), height: side(tileHeight || tileWidth) };
  }

  /** Makes the next `follow` jump instead of glide. */
  cut() {
    this.#x = NaN;
  }

  /**
   * @param {{x: number, y: number} | undefined} target In tiles. Without one it stays.
   * @param {{width: number, height: number}} level
   * @param {number} elapsedMs
   */
  follow(target, level, elapsedMs) {
    if (Number.isNaN(this.#x)) {
      this.#x = target?.x ?? level.width / 2;
      this.#y = target?.y ?? level.height / 2;
    } else if (target) {
      const share = 1 - Math.exp(-elapsedMs / LAG_MS);
      this.#x += (target.x - this.#x) * share;
      this.#y += (target.y - this.#y) * share;
    }
    const { tile, insets, ratio } = this;
    const [across, down] = [level.width * tile.width, level.height * tile.height];
    this.left = corner(
      this.#x * tile.width,
      this.width,
      across,
      insets.left * ratio,
      insets.right * ratio,
    );
    this.top = corner(
      this.#y * tile.height,
      this.height,
      down,
      insets.top * ratio,
      insets.bottom * ratio,
    );
  }

  /** @param {number} x In tiles. */
  screenX(x) {
    return Math.round(x * this.tile.width) - this.left;
  }

  /** @param {number} y In tiles. */
  screenY(y) {
    return Math.round(y * this.tile.height) - this.top;
  }

  /** The place under a pixel of the canvas, in tiles. @param {number} x @param {number} y */
  placeAt(x, y) {
    return { x: (x + this.left) / this.tile.width, y: (y + this.top) / this.tile.height };
  }

  /** @param {number} x @param {number} y @param {number} [margin] In tiles. */
  sees(x, y, margin = 0) {
    const { width, height } = this.tile;
    return (
      this.screenX(x) >= -margin * width &&
      this.screenX(x) <= this.width + margin * width &&
      this.screenY(y) >= -margin * height &&
      this.screenY(y) <= this.height + margin * height
    );
  }

  /** The tiles that cover the canvas. Its size does not change as the camera moves. */
  get window() {
    return {
      x: Math.floor(this.left / this.tile.width),
      y: Math.floor(this.top / this.tile.height),
      columns: Math.ceil(this.width / this.tile.width) + 1,
      rows: Math.ceil(this.height / this.tile.height) + 1,
    };
  }
}

/**
 * Along one axis: centred on `focus`, stopping at the level's edges, or on a level that fits whole.
 * @type {(focus: number, view: number, level: number, before: number, after: number) => number}
 */
function corner(focus, view, level, before, after) {
  const [least, most] = [0 - before, level - view + after];
  return Math.round(least > most ? (least + most) / 2 : clamp(focus - view / 2, least, most));
}
