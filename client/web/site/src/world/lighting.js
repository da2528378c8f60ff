// The light on the ground: fog, remembered tiles, and the glow of heroes, shots and fire.

import { createCanvas } from '../art/canvas.js';

/** @import { Palette } from '../art/skins.js' */
/** @import { Camera } from './camera.js' */
/** @import { Level } from './level.js' */

/** Samples to the side of a tile. With one, the dark would bleed over half of every wall. */
const SAMPLES = 2;
/**
 * Samples are blended up to this many to a tile, and enlarged from there without blending, which
 * without a GPU takes a fraction of the time.
 */
const BLENDED = 8;
const FADE_MS = 160;
/** How much light is left on open ground next to the unknown. */
const FOG_EDGE_LIGHT = 0.35;

export class Lighting {
  #level;
  /** How far each tile has faded into sight, from 0 to 1. */
  #seen;
  #window = { x: 0, y: 0, columns: 0, rows: 0 };
  #glow = new Float32Array(0);
  #context = createCanvas(1, 1);
  #blended = createCanvas(1, 1);
  #image = new ImageData(1, 1);

  /** @param {Level} level */
  constructor(level) {
    this.#level = level;
    /** 1 for each tile that the party sees now. */
    this.lit = new Uint8Array(level.tiles.length);
    this.#seen = new Float32Array(level.tiles.length);
  }

  /** Clears the lights for a new frame. @param {Camera['window']} window */
  begin(window) {
    const [width, height] = [window.columns * SAMPLES, window.rows * SAMPLES];
    if (width !== this.#image.width || height !== this.#image.height) {
      this.#context = createCanvas(width, height, false);
      this.#blended = createCanvas(window.columns * BLENDED, window.rows * BLENDED, false);
      this.#blended.imageSmoothingEnabled = true;
      this.#image = new ImageData(width, height);
      this.#glow = new Float32Array(width * height * 3);
    }
    this.#window = window;
    this.#glow.fill(0);
  }

  /**
   * @param {number} x In tiles, like `y` and `radius`.
   * @param {number} y
   * @param {number} radius
   * @param {number} color
   * @param {number} strength At the middle, where 1 is the full colour.
   */
  add(x, y, radius, color, strength) {
    const { width, height } = this.#image;
    const glow = this.#glow;
    const middleX = (x - this.#window.x) * SAMPLES - 0.5;
    const middleY = (y - this.#window.y) * SAMPLES - 0.5;
    const reach = radius * SAMPLES;
    const red = (color >> 16) * strength;
    const green = ((color >> 8) & 255) * strength;
    const blue = (color & 255) * strength;
    const right = Math.min(width - 1, middleX + reach);
    const bottom = Math.min(height - 1, middleY + reach);
    for (let row = Math.max(0, Math.ceil(middleY - reach)); row <= bottom; row++) {
      for (let column = Math.max(0, Math.ceil(middleX - reach)); column <= right; column++) {
        const near = 1 - ((column - middleX) ** 2 + (row - middleY) ** 2) / (reach * reach);
        if (near <= 0) continue;
        const at = (column + row * width) * 3;
        const share = near * near * near;
        glow[at] = (glow[at] ?? 0) + red * share;
        glow[at + 1] = (glow[at + 1] ?? 0) + green * share;
        glow[at + 2] = (glow[at + 2] ?? 0) + blue * share;
      }
    }
  }

  /** The frame's light, to be multiplied onto the window. @param {Palette} palette @param {number} elapsedMs @param {boolean} isSoft */
  finish({ ambient, memory }, elapsedMs, isSoft) {
    const { x, y, columns, rows } = this.#window;
    const { data, width } = this.#image;
    const level = this.#level;
    const glow = this.#glow;
    const fade = Math.min(1, elapsedMs / FADE_MS);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const tile = x + column + (y + row) * level.width;
        const kind = level.kindAt(x + column, y + row);
        let seen = 0;
        if (kind) {
          const before = this.#seen[tile] ?? 0;
          seen = this.lit[tile] ? Math.min(1, before + fade) : Math.max(0, before - fade);
          this.#seen[tile] = seen;
        }
        for (let sample = 0; sample < SAMPLES * SAMPLES; sample++) {
          const across = sample % SAMPLES;
          const down = (sample / SAMPLES) | 0;
          const at = column * SAMPLES + across + (row * SAMPLES + down) * width;
          const isFogEdge =
            isSoft &&
            kind &&
            !kind.solid &&
            !(
              level.tiles[tile + across * 2 - 1] && level.tiles[tile + (down * 2 - 1) * level.width]
            );
          const share = kind ? (isFogEdge ? FOG_EDGE_LIGHT : 1) : 0;
          for (let channel = 0; channel < 3; channel++) {
            const shift = 16 - channel * 8;
            const base = (ambient >> shift) & 255;
            const added = glow[at * 3 + channel] ?? 0;
            // Saturates softly, so that eight torches together do not flatten the falloff.
            const bright = base + ((285 - base) * added) / (added + 110);
            const dim = (memory >> shift) & 255;
            data[at * 4 + channel] = (dim + (bright - dim) * seen) * share;
          }
          data[at * 4 + 3] = 255;
        }
      }
    }
    this.#context.putImageData(this.#image, 0, 0);
    if (!isSoft) return this.#context.canvas;
    const { canvas } = this.#blended;
    this.#blended.drawImage(this.#context.canvas, 0, 0, canvas.width, canvas.height);
    return canvas;
  }
}
