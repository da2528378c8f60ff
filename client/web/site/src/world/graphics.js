// What every layer draws with: the canvas, the camera, the pictures and the frame's time.

import { Atlas } from '../art/atlas.js';
import { createCanvas, TILE_PIXELS } from '../art/canvas.js';
import { TURN } from './grid.js';

/** @import { Figure } from '../art/atlas.js' */
/** @import { Skin } from '../art/skins.js' */
/** @import { Camera } from './camera.js' */

const MAX_LABELS = 128;
export const SHADOW = '#0b0812';

/** Positions and sizes are in tiles unless they say otherwise. */
export class Graphics {
  nowMs = 0;
  /** Whether the player asked for reduced motion. */
  reducedMotion = false;
  /** @type {Map<string, HTMLCanvasElement>} */
  #labels = new Map();
  /** @type {{text: string, color: string, x: number, y: number, width: number}[]} */
  #tags = [];

  /** @param {CanvasRenderingContext2D} context @param {Camera} camera @param {Skin} skin */
  constructor(context, camera, skin) {
    this.context = context;
    this.camera = camera;
    this.atlas = new Atlas(skin, camera.tile);
    /** An art pixel, in whole device pixels. */
    this.pixelSize = Math.max(
      1,
      Math.round(Math.min(camera.tile.width, camera.tile.height) / TILE_PIXELS),
    );
  }

  /** @param {number} nowMs */
  beginFrame(nowMs) {
    this.nowMs = nowMs;
    this.context.imageSmoothingEnabled = false;
  }

  endFrame() {
    for (const { text, color, x, y } of this.#tags) this.label(text, color, x, y);
    this.#tags.length = 0;
  }

  /**
   * Makes the canvas's unit an art pixel, with its origin at a position. `leave` undoes it.
   * @param {number} x @param {number} y
   * @param {number} [scaleX] Negative to mirror. @param {number} [scaleY] @param {number} [radians]
   */
  enter(x, y, scaleX = 1, scaleY = 1, radians = 0) {
    const { camera, context } = this;
    const across = (camera.tile.width / TILE_PIXELS) * scaleX;
    const down = (camera.tile.height / TILE_PIXELS) * scaleY;
    context.setTransform(across, 0, 0, down, camera.screenX(x), camera.screenY(y));
    if (radians) context.rotate(radians);
  }

  leave() {
    this.context.resetTransform();
    this.context.globalAlpha = 1;
  }

  /**
   * Draws a figure around a position.
   * @param {Figure | undefined} figure @param {number} x @param {number} y
   * @param {number} [scale] @param {number} [radians]
   */
  stamp(figure, x, y, scale = 1, radians = 0) {
    if (!figure) return;
    const { width, height } = figure;
    this.enter(x, y, scale, scale, radians);
    this.context.drawImage(figure.frame('stand'), -(width >> 1), -(height >> 1), width, height);
    this.context.resetTransform();
  }

  /**
   * A circle, or the share of one that runs clockwise from the top.
   * @param {number} x @param {number} y @param {number} radius @param {string} color
   * @param {number} pixels Its thickness in art pixels. @param {number} [share] @param {number} [squash]
   */
  ring(x, y, radius, color, pixels, share = 1, squash = 1) {
    const { camera, context } = this;
    const across = Math.max(0, radius) * camera.tile.width;
    const down = Math.max(0, radius) * camera.tile.height * squash;
    context.beginPath();
    context.ellipse(
      camera.screenX(x),
      camera.screenY(y),
      across,
      down,
      0,
      -TURN / 4,
      TURN * (share - 0.25),
    );
    context.strokeStyle = color;
    context.lineWidth = pixels * this.pixelSize;
    context.stroke();
  }

  /**
   * Outlined text around a pixel of the canvas, kept inside it.
   * @param {string} text @param {string} color @param {number} x In device pixels. @param {number} y
   */
  label(text, color, x, y) {
    const picture = this.#pictureOf(text, color);
    const left = Math.max(0, Math.min(x - picture.width / 2, this.camera.width - picture.width));
    this.context.drawImage(picture, Math.round(left), Math.round(y - picture.height / 2));
  }

  /**
   * A label that moves up until it is clear of the others. `endFrame` draws it.
   * @param {string} text @param {string} color @param {number} x In device pixels. @param {number} y
   */
  nameTag(text, color, x, y) {
    const { width, height } = this.#pictureOf(text, color);
    const line = Math.round(height * 0.7);
    const tag = { text, color, x, y, width };
    /** @param {typeof tag} other */
    const overlaps = (other) =>
      Math.abs(other.x - x) * 2 < other.width + width && Math.abs(other.y - tag.y) < line;
    for (let other = this.#tags.find(overlaps); other; other = this.#tags.find(overlaps)) {
      tag.y = other.y - line;
    }
    this.#tags.push(tag);
  }

  /** @param {string} text @param {string} color */
  #pictureOf(text, color) {
    const key = color + text;
    let picture = this.#labels.get(key);
    if (!picture) {
      if (this.#labels.size >= MAX_LABELS) this.#labels.clear();
      picture = this.#letter(text, color);
      this.#labels.set(key, picture);
    }
    return picture;
  }

  /** @param {string} text @param {string} color */
  #letter(text, color) {
    const size = Math.round(Math.max(11 * this.camera.ratio, this.camera.tile.height * 0.3));
    const font = `700 ${size}px system-ui, sans-serif`;
    this.context.font = font;
    const width = Math.min(this.context.measureText(text).width, size * 12);
    const context = createCanvas(width + size / 2, size * 1.7);
    context.font = font;
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
    context.lineWidth = size / 3.5;
    context.strokeStyle = SHADOW;
    context.strokeText(text, size / 4, size * 0.85, width);
    context.fillStyle = color;
    context.fillText(text, size / 4, size * 0.85, width);
    return context.canvas;
  }
}
