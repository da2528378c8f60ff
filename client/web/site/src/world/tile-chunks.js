// The level's tiles without any light. Each is painted once into a cached chunk, and again only when
// it or a neighbour changes.

import { createCanvas, TILE_PIXELS } from '../art/canvas.js';
import { TilePainter } from '../art/tiles.js';

/** @import { Palette } from '../art/skins.js' */
/** @import { TileKind } from '../net/generated.js' */
/** @import { Camera } from './camera.js' */
/** @import { Level } from './level.js' */
/** @import { Graphics } from './graphics.js' */

/** The side of a chunk, in pixels. */
const CHUNK = 256;
/** With this many chunks beyond those on screen the cache starts again, to bound its memory. */
const SPARE_CHUNKS = 128;

export class TileChunks {
  /** @type {Map<number, CanvasRenderingContext2D>} */
  #chunks = new Map();
  /** The painter's key for each tile as it was last painted. @type {Map<number, string>} */
  #paintedKeys = new Map();
  #level;
  #painter;
  #painted;
  /** The side of a chunk, in tiles. */
  #span;

  /** @param {Level} level @param {Palette} palette @param {Graphics} graphics */
  constructor(level, palette, { atlas, camera }) {
    this.#level = level;
    this.#painter = new TilePainter(atlas.skin, palette, atlas, (x, y) => level.kindAt(x, y));
    this.#painted = new Uint8Array(level.tiles.length);
    /** The size of a cached tile: pixel art is kept at its own size and enlarged afterwards. */
    this.cell = atlas.skin.sprites ? { width: TILE_PIXELS, height: TILE_PIXELS } : camera.tile;
    this.#span = Math.ceil(CHUNK / Math.max(this.cell.width, this.cell.height));
  }

  /** Marks a tile, and the neighbours that take their shape from it, for repainting. @param {number} x @param {number} y */
  invalidate(x, y) {
    for (let row = Math.max(0, y - 1); row <= y + 1; row++) {
      const start = row * this.#level.width;
      this.#painted.fill(0, start + Math.max(0, x - 1), start + x + 2);
    }
  }

  /** Brings the tiles of a window up to date. @param {Camera['window']} window */
  paint(window) {
    const { columns, rows } = window;
    if (this.#chunks.size > (columns / this.#span + 2) * (rows / this.#span + 2) + SPARE_CHUNKS) {
      this.#chunks.clear();
      this.#painted.fill(0);
      this.#paintedKeys.clear();
    }
    this.#level.eachKnown(window, (kind, column, row) => this.#paintIfStale(kind, column, row));
  }

  /**
   * Covers a whole canvas, with black where nothing is known.
   * @param {CanvasRenderingContext2D} context
   * @param {{left: number, top: number, tile: Camera['tile']}} view The level's pixel at the
   *   canvas's corner, and the size of a tile there.
   */
  draw(context, { left, top, tile }) {
    const { canvas } = context;
    const [width, height] = [this.#span * tile.width, this.#span * tile.height];
    context.fillStyle = '#000';
    context.fillRect(0, 0, canvas.width, canvas.height);
    for (const [key, chunk] of this.#chunks) {
      const [x, y] = [(key & 255) * width - left, (key >> 8) * height - top];
      const isShown = x < canvas.width && y < canvas.height && x > -width && y > -height;
      if (isShown) context.drawImage(chunk.canvas, x, y, width, height);
    }
  }

  /** @param {TileKind} kind @param {number} x @param {number} y */
  #paintIfStale(kind, x, y) {
    const at = x + y * this.#level.width;
    if (this.#painted[at]) return;
    this.#painted[at] = 1;
    const paintedKey = this.#painter.keyOf(kind, x, y);
    if (this.#paintedKeys.get(at) === paintedKey) return;
    this.#paintedKeys.set(at, paintedKey);
    const { width, height } = this.cell;
    const key = Math.floor(x / this.#span) | (Math.floor(y / this.#span) << 8);
    const chunk =
      this.#chunks.get(key) ?? createCanvas(this.#span * width, this.#span * height, false);
    this.#chunks.set(key, chunk);
    this.#painter.paint(
      chunk,
      { x: (x % this.#span) * width, y: (y % this.#span) * height, width, height },
      x,
      y,
    );
  }
}
