// Draws the level's tiles in their light. `compose` copies them to a buffer, adds what flickers, and
// multiplies the light on. That is the costly part, so `draw` may show one buffer for several frames.

import { createCanvas, TILE_PIXELS } from '../art/canvas.js';
import { css, darken } from '../art/colors.js';
import { hash } from '../art/textures.js';
import { animationOf } from '../art/tile-animations.js';
import { POOLS } from '../art/tiles.js';
import { TileChunks } from './tile-chunks.js';

/** @import { Palette } from '../art/skins.js' */
/** @import { Camera } from './camera.js' */
/** @import { Level } from './level.js' */
/** @import { Lighting } from './lighting.js' */
/** @import { Graphics } from './graphics.js' */

/** Without light, remembered tiles lie under a dark shade of the palette's `memory`. */
const MEMORY_SHADE = { darkness: 0.75, opacity: 0.72 };

/** @type {(camera: Camera) => string} */
const windowKey = ({ window: { x, y, columns, rows } }) => `${x} ${y} ${columns} ${rows}`;

export class Ground {
  #buffer = createCanvas(1, 1);
  /** Which tiles the buffer shows, and of which version of the level. */
  #composed = { window: '', version: -1 };
  #level;
  #palette;

  /** @param {Level} level @param {Palette} palette @param {Graphics} graphics */
  constructor(level, palette, graphics) {
    this.#level = level;
    this.#palette = palette;
    this.tiles = new TileChunks(level, palette, graphics);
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
    const { camera, atlas } = graphics;
    this.#composed = { window: windowKey(camera), version: this.#level.version };
    const { x, y, columns, rows } = camera.window;
    const { cell } = this.tiles;
    const [width, height] = [columns * cell.width, rows * cell.height];
    if (this.#buffer.canvas.width !== width || this.#buffer.canvas.height !== height) {
      this.#buffer = createCanvas(width, height, false);
    }
    const buffer = this.#buffer;
    buffer.globalCompositeOperation = 'source-over';
    this.tiles.paint(camera.window);
    this.tiles.draw(buffer, { left: x * cell.width, top: y * cell.height, tile: cell });
    const time = graphics.reducedMotion ? 0 : graphics.nowMs;
    this.#level.eachKnown(camera.window, (kind, column, row) => {
      if (!lighting.lit[column + row * this.#level.width]) return;
      const phase = time / 1000 + hash(column, row) * 9;
      if (kind.glow > 0) {
        const strength = (POOLS.has(kind.entry.key) ? 0.25 : 0.7) + Math.sin(phase * 7) * 0.05;
        lighting.add(column + 0.5, row + 0.5, kind.glow + 1, kind.entry.color, strength);
      }
      const animate = atlas.skin.sprites ? animationOf(kind.entry) : undefined;
      animate?.(buffer, (column - x) * TILE_PIXELS, (row - y) * TILE_PIXELS, phase, atlas);
    });
    buffer.globalCompositeOperation = 'multiply';
    const light = lighting.finish(this.#palette, elapsedMs, atlas.skin.sprites);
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

  /**
   * In place of `compose` and `draw`: nothing glows or flickers, and what is out of sight is shaded.
   * @param {Graphics} graphics @param {Uint8Array} lit
   */
  drawUnlit({ camera, context }, lit) {
    const { window, tile } = camera;
    const level = this.#level;
    this.tiles.paint(window);
    this.tiles.draw(context, camera);
    /** @type {(x: number, y: number) => boolean} */
    const isRemembered = (x, y) => !!level.kindAt(x, y) && !lit[x + y * level.width];
    context.fillStyle = css(darken(this.#palette.memory, MEMORY_SHADE.darkness));
    context.globalAlpha = MEMORY_SHADE.opacity;
    const right = window.x + window.columns;
    for (let y = window.y; y < window.y + window.rows; y++) {
      for (let x = window.x; x < right; x++) {
        const from = x;
        while (x < right && isRemembered(x, y)) x++;
        const width = (x - from) * tile.width;
        if (width > 0)
          context.fillRect(camera.screenX(from), camera.screenY(y), width, tile.height);
      }
    }
    context.globalAlpha = 1;
  }
}
