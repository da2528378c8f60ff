// Maps between the level, in tiles, and the canvas, in device pixels. Tiles and the camera's corner
// are whole pixels, which keeps the picture sharp and free of seams at any pixel ratio.

import { TILE_PIXELS } from '../art/canvas.js';
import { chooseCentre, contains } from './framing.js';

/** @import { Rect, Subject } from './framing.js' */
/** @import { Vec2 } from './grid.js' */

/** Without a set tile size, about this many tiles fit the shorter side. */
const USUAL_TILES = 21;
/** In CSS pixels. Tiles are smaller only where `MIN_COLUMNS` or `MIN_ROWS` would not fit. */
const COMFORTABLE_TILE = 21;
/** A hero, an attack's longest reach of 16 tiles, and the boss that makes it. */
const MIN_COLUMNS = 20;
const MIN_ROWS = 15;
/** Two exponential lags in a row, so that the camera starts as gently as it stops. */
const LAGS_MS = [60, 80];

export class Camera {
  width = 1;
  height = 1;
  ratio = 1;
  tile = { width: TILE_PIXELS, height: TILE_PIXELS };
  /** What the HUD covers, in device pixels of the canvas. @type {Rect[]} */
  hudRects = [];
  /** The level's pixel at the canvas's north-west corner. */
  left = 0;
  top = 0;
  /** @type {ReturnType<typeof chooseCentre> | undefined} */
  #goal;
  /** The centre after each lag, in tiles. @type {Vec2[]} */
  #lagged = [];

  /**
   * @param {number} width In device pixels.
   * @param {number} height
   * @param {number} ratio Device pixels to a CSS pixel.
   * @param {number | null} [tileWidth] In CSS pixels. Left out, a multiple of the art's size.
   * @param {number | null} [tileHeight]
   */
  fit(width, height, ratio, tileWidth, tileHeight) {
    const preferred = Math.max(
      Math.round(Math.min(width, height) / USUAL_TILES / TILE_PIXELS),
      Math.ceil((COMFORTABLE_TILE * ratio) / TILE_PIXELS),
    );
    const largest = Math.floor(Math.min(width / MIN_COLUMNS, height / MIN_ROWS) / TILE_PIXELS);
    const zoom = Math.max(1, Math.min(preferred, largest));
    /** @type {(wanted?: number | null) => number} */
    const side = (wanted) =>
      wanted ? Math.max(1, Math.round(wanted * ratio)) : zoom * TILE_PIXELS;
    this.width = width;
    this.height = height;
    this.ratio = ratio;
    this.tile = { width: side(tileWidth || tileHeight), height: side(tileHeight || tileWidth) };
  }

  /**
   * After `fit`, shows the same tiles with fewer pixels. An art pixel stays a whole number of them.
   * @param {number} maxRatio
   */
  limitRatio(maxRatio) {
    const zoom = this.tile.height / TILE_PIXELS;
    const scale = Math.max(1, Math.round((zoom * maxRatio) / this.ratio)) / zoom;
    if (scale >= 1) return;
    /** @param {number} pixels */
    const scaled = (pixels) => Math.max(1, Math.round(pixels * scale));
    this.width = scaled(this.width);
    this.height = scaled(this.height);
    this.ratio *= scale;
    this.tile = { width: scaled(this.tile.width), height: scaled(this.tile.height) };
  }

  /** Makes the next `follow` jump instead of glide. */
  cut() {
    this.#goal = undefined;
    this.#lagged = [];
  }

  /**
   * @param {{hero?: Subject, bosses?: Subject[]}} subjects Without a hero the camera stays.
   * @param {{width: number, height: number}} level
   * @param {number} elapsedMs
   */
  follow({ hero, bosses = [] }, level, elapsedMs) {
    const { tile } = this;
    if (hero) {
      const view = { width: this.width / tile.width, height: this.height / tile.height };
      const hud = this.hudRects.map(({ left, top, right, bottom }) => ({
        left: left / tile.width,
        top: top / tile.height,
        right: right / tile.width,
        bottom: bottom / tile.height,
      }));
      this.#goal = chooseCentre({ hero, bosses, level, view, hud }, this.#goal);
    }
    /** @type {Vec2} */
    let centre = this.#goal ?? { x: level.width / 2, y: level.height / 2 };
    this.#lagged = LAGS_MS.map((lagMs, index) => {
      const from = this.#lagged[index] ?? centre;
      const share = 1 - Math.exp(-elapsedMs / lagMs);
      centre = { x: from.x + (centre.x - from.x) * share, y: from.y + (centre.y - from.y) * share };
      return centre;
    });
    this.left = Math.round(centre.x * tile.width - this.width / 2);
    this.top = Math.round(centre.y * tile.height - this.height / 2);
  }

  /** @param {number} x In tiles. */
  screenX(x) {
    return Math.round(x * this.tile.width) - this.left;
  }

  /** @param {number} y In tiles. */
  screenY(y) {
    return Math.round(y * this.tile.height) - this.top;
  }

  /** The position under a pixel of the canvas, in tiles. @param {number} x @param {number} y */
  positionAt(x, y) {
    return { x: (x + this.left) / this.tile.width, y: (y + this.top) / this.tile.height };
  }

  /** Whether a position is on the canvas. @param {number} x @param {number} y @param {number} [margin] In tiles. */
  sees(x, y, margin = 0) {
    const { width, height } = this.tile;
    return (
      this.screenX(x) >= -margin * width &&
      this.screenX(x) <= this.width + margin * width &&
      this.screenY(y) >= -margin * height &&
      this.screenY(y) <= this.height + margin * height
    );
  }

  /**
   * Whether a pixel is on the canvas and not under the HUD.
   * @param {number} x @param {number} y @param {number} [margin] How far from both, in device pixels.
   */
  isClear(x, y, margin = 0) {
    const canvas = { left: 0, top: 0, right: this.width, bottom: this.height };
    return (
      contains(canvas, x, y, -margin) && !this.hudRects.some((it) => contains(it, x, y, margin))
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
