// Draws the level's tiles. Each is painted once into a cached chunk, and again only when it or a
// neighbour changes. `compose` copies chunks to a buffer, adds what flickers, and multiplies the light
// on. That is the costly part, so `draw` may show one buffer for several frames.

import { createCanvas, TILE_PIXELS } from '../art/canvas.js';
import { hash } from '../art/textures.js';
import { animationOf } from '../art/tile-animations.js';
import { POOLS, TilePainter } from '../art/tiles.js';

/** @import { Palette } from '../art/skins.js' */
/** @import { TileKind } from '../net/generated.js' */
/** @import { Camera } from './camera.js' */
/** @import { Level } from './level.js' */
/** @import { Lighting } from './lighting.js' */
/** @import { Graphics } from './graphics.js' */

/** The side of a chunk, in pixels. */
const CHUNK = 256;
/** With this many chunks beyond those on screen the cache starts again, to bound its memory. */
const SPARE_CHUNKS = 128;

/** @type {(camera: Camera) => string} */
const windowKey = ({ window: { x, y, columns, rows } }) => `${x} ${y} ${columns} ${rows}`;

export class Ground {
  /** @type {Map<number, CanvasRenderingContext2D>} */
  #chunks = new Map();
  #buffer = createCanvas(1, 1);
  /** Which tiles the buffer shows, and of which version of the level. */
  #composed = { window: '', version: -1 };
  /** The painter's key for each tile as it was last painted. @type {Map<number, string>} */
  #paintedKeys = new Map();
  #level;
  #palette;
  #atlas;
  #painter;
  #painted;
  /** The size of a cached tile: pixel art is lit at its own size and enlarged afterwards. */
  #cell;
  /** The side of a chunk, in tiles. */
  #span;

  /** @param {Level} level @param {Palette} palette @param {Graphics} graphics */
  constructor(level, palette, { atlas, camera }) {
    this.#level = level;
    this.#palette = palette;
    this.#atlas = atlas;
    this.#painter = new TilePainter(atlas.skin, palette, atlas, (x, y) => level.kindAt(x, y));
    this.#painted = new Uint8Array(level.tiles.length);
    this.#cell = atlas.skin.sprites ? { width: TILE_PIXELS, height: TILE_PIXELS } : camera.tile;
    this.#span = Math.ceil(CHUNK / Math.max(this.#cell.width, this.#cell.height));
  }

  /** Marks a tile, and the neighbours that take their shape from it, for repainting. @param {number} x @param {number} y */
  invalidate(x, y) {
    for (let row = Math.max(0, y - 1); row <= y + 1; row++) {
      const start = row * this.#level.width;
      this.#painted.fill(0, start + Math.max(0, x - 1), start + x + 2);
    }
  }

  /** Whether the buffer reaches over all that is on screen. @param {Camera} camera */
  covers(camera) {
    return this.#composed.window === windowKey(camera);
  }

  get hasChanged() {
    return this.#composed.version !== this.#level.version;
  }

  /** @param {Graphics} graphics @param {Lighting} lighting With all other lights. @param {number} elapsedMs */
  compose(graphics, lighting, elapsedMs) {
    const { camera } = graphics;
    this.#composed = { window: windowKey(camera), version: this.#level.version };
    const { x, y, columns, rows } = camera.window;
    const cell = this.#cell;
    const [width, height] = [columns * cell.width, rows * cell.height];
    if (this.#buffer.canvas.width !== width || this.#buffer.canvas.height !== height) {
      this.#buffer = createCanvas(width, height, false);
    }
    const buffer = this.#buffer;
    if (this.#chunks.size > (columns / this.#span + 2) * (rows / this.#span + 2) + SPARE_CHUNKS) {
      this.#chunks.clear();
      this.#painted.fill(0);
      this.#paintedKeys.clear();
    }
    this.#level.eachKnown(camera.window, (kind, column, row) =>
      this.#paintIfStale(kind, column, row),
    );

    buffer.globalCompositeOperation = 'source-over';
    buffer.fillStyle = '#000';
    buffer.fillRect(0, 0, width, height);
    for (const [key, chunk] of this.#chunks) {
      const left = ((key & 255) * this.#span - x) * cell.width;
      const top = ((key >> 8) * this.#span - y) * cell.height;
      const { canvas } = chunk;
      const isShown = left < width && top < height && left > -canvas.width && top > -canvas.height;
      if (isShown) buffer.drawImage(canvas, left, top);
    }
    const time = graphics.reducedMotion ? 0 : graphics.nowMs;
    this.#level.eachKnown(camera.window, (kind, column, row) => {
      if (!lighting.lit[column + row * this.#level.width]) return;
      const phase = time / 1000 + hash(column, row) * 9;
      if (kind.glow > 0) {
        const strength = (POOLS.has(kind.entry.key) ? 0.25 : 0.7) + Math.sin(phase * 7) * 0.05;
        lighting.add(column + 0.5, row + 0.5, kind.glow + 1, kind.entry.color, strength);
      }
      const animate = this.#atlas.skin.sprites ? animationOf(kind.entry) : undefined;
      animate?.(buffer, (column - x) * TILE_PIXELS, (row - y) * TILE_PIXELS, phase, this.#atlas);
    });
    buffer.globalCompositeOperation = 'multiply';
    const light = lighting.finish(this.#palette, elapsedMs, this.#atlas.skin.sprites);
    buffer.drawImage(light, 0, 0, width, height);
  }

  /** @param {Graphics} graphics */
  draw({ camera, context }) {
    const { x, y, columns, rows } = camera.window;
    const { tile } = camera;
    context.drawImage(
      this.#buffer.canvas,
      camera.screenX(x),
      camera.screenY(y),
      columns * tile.width,
      rows * tile.height,
    );
  }

  /** @param {TileKind} kind @param {number} x @param {number} y */
  #paintIfStale(kind, x, y) {
    const at = x + y * this.#level.width;
    if (this.#painted[at]) return;
    this.#painted[at] = 1;
    const paintedKey = this.#painter.keyOf(kind, x, y);
    if (this.#paintedKeys.get(at) === paintedKey) return;
    this.#paintedKeys.set(at, paintedKey);
    const { width, height } = this.#cell;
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
