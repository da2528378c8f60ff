// What every layer draws with: the canvas, the camera, the pictures and the frame's time.

import { Atlas } from '../art/atlas.js';
import { paintBanner } from '../art/banners.js';
import { TILE_PIXELS } from '../art/canvas.js';
import { paintBubble, paintLabel, withBanner } from '../art/labels.js';
import { TURN } from './grid.js';
import { QUALITIES } from './quality.js';

/** @import { Figure } from '../art/atlas.js' */
/** @import { Skin } from '../art/skins.js' */
/** @import { Entry, Reward } from '../net/generated.js' */
/** @import { Camera } from './camera.js' */

/** @typedef {{x: number, y: number, width: number, height: number}} Box Around its middle, in device pixels. */

const MAX_LABELS = 128;

/** Positions and sizes are in tiles unless they say otherwise. */
export class Graphics {
  nowMs = 0;
  /** Whether the player asked for reduced motion. */
  reducedMotion = false;
  quality = QUALITIES[0];
  /** @type {Map<string, HTMLCanvasElement>} */
  #labels = new Map();
  /** @type {(Box & {picture: HTMLCanvasElement})[]} */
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
    for (const { picture, x, y } of this.#tags) this.#drawLabel(picture, x, y);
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
    this.#drawLabel(this.#labelOf(text, color), x, y);
  }

  /**
   * A label that moves up until it is clear of the others. `endFrame` draws it.
   * @param {string} text @param {string} color @param {number} x In device pixels. @param {number} y
   * @param {{maxRise?: number, banner?: Reward}} [options] It is left out if it would have to rise
   *   more than `maxRise` lines.
   */
  nameTag(text, color, x, y, { maxRise = Infinity, banner } = {}) {
    const picture = banner
      ? this.#cached(`${color} ${banner.pattern} ${banner.color} ${text}`, () =>
          withBanner(this.#labelOf(text, color), paintBanner(banner)),
        )
      : this.#labelOf(text, color);
    const tag = { picture, x, y, width: picture.width, height: picture.height * 0.7 };
    this.#stack(tag, []);
    if (y - tag.y > maxRise * tag.height) this.#tags.pop();
  }

  /**
   * A larger name tag that begins with an answer's sign, and is also clear of `obstacles`. Where the
   * HUD would cover it, it goes to `below`. If it has to rise, a line leads down to its place.
   * @param {string} sign @param {string} text @param {string} color
   * @param {{x: number, y: number, below: number}} at In device pixels. @param {Box[]} obstacles
   */
  callout(sign, text, color, { x, y, below }, obstacles) {
    const picture = this.#labelOf(text, color, sign);
    const tag = { picture, x, y, width: picture.width, height: picture.height };
    this.#stack(tag, obstacles);
    if (!this.camera.isClear(x, tag.y - tag.height / 2)) tag.y = below + tag.height / 2;
    if (y - tag.y < tag.height) return;
    const { context, pixelSize } = this;
    context.fillStyle = color;
    context.fillRect(x - pixelSize, tag.y, 2 * pixelSize, y + tag.height / 2 - tag.y);
  }

  /**
   * A speech bubble whose tail points down, clear of the other tags.
   * @param {Entry} call A status. @param {{x: number, y: number}} at In device pixels.
   */
  bubble(call, { x, y }) {
    const picture = this.#cached(`bubble ${call.key}`, () =>
      paintBubble(call.name, this.atlas.sprite('statuses', call.key), this.#textSize),
    );
    const { width, height } = picture;
    this.#stack({ picture, x, y: y - height / 2, width, height }, []);
  }

  /** @param {Box & {picture: HTMLCanvasElement}} tag @param {Box[]} obstacles */
  #stack(tag, obstacles) {
    const taken = [...this.#tags, ...obstacles];
    /** @param {Box} other */
    const overlaps = (other) =>
      Math.abs(other.x - tag.x) * 2 < other.width + tag.width &&
      Math.abs(other.y - tag.y) * 2 < other.height + tag.height;
    for (let other = taken.find(overlaps); other; other = taken.find(overlaps)) {
      tag.y = other.y - Math.ceil((other.height + tag.height) / 2 + 0.01);
    }
    this.#tags.push(tag);
  }

  /** @param {HTMLCanvasElement} picture @param {number} x @param {number} y */
  #drawLabel(picture, x, y) {
    const left = Math.max(0, Math.min(x - picture.width / 2, this.camera.width - picture.width));
    this.context.drawImage(picture, Math.round(left), Math.round(y - picture.height / 2));
  }

  /** In device pixels. */
  get #textSize() {
    return Math.max(11 * this.camera.ratio, this.camera.tile.height * 0.3);
  }

  /** @param {string} text @param {string} color @param {string} [signKey] */
  #labelOf(text, color, signKey) {
    return this.#cached(`${color} ${signKey} ${text}`, () => {
      const picture = signKey && this.atlas.sprite('answers', signKey)?.frame('stand');
      const scale = Math.max(this.pixelSize, Math.round(this.camera.ratio * 1.3));
      return paintLabel(text, color, this.#textSize, picture ? { picture, scale } : undefined);
    });
  }

  /** @param {string} key @param {() => HTMLCanvasElement} paint */
  #cached(key, paint) {
    let picture = this.#labels.get(key);
    if (!picture) {
      if (this.#labels.size >= MAX_LABELS) this.#labels.clear();
      picture = paint();
      this.#labels.set(key, picture);
    }
    return picture;
  }
}
