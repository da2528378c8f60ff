// The world on a canvas: what the rest of the client calls to show a View.

import { contextOf } from '../art/canvas.js';
import { packSprites } from '../art/pack-sprites.js';
import { skinFor } from '../art/skins.js';
import { clamp } from '../net/geometry.js';
import { Camera } from './camera.js';
import { Graphics } from './graphics.js';
import { LevelRenderer } from './level-renderer.js';
import { QUALITIES } from './quality.js';

/** @import { Catalogue, Event, Point, Pos, View } from '../net/generated.js' */
/** @import { Frame } from './frame.js' */
/** @import { Rect } from './framing.js' */
/** @import { Quality } from './quality.js' */

/**
 * @typedef {object} Options
 * @property {string} [skin] A skin's key.
 * @property {boolean} [reducedMotion]
 * @property {number | null} [tileWidth] In CSS pixels. Left out or 0, it suits the canvas.
 * @property {number | null} [tileHeight]
 * @property {Quality} [quality]
 */

export class WorldRenderer {
  #camera = new Camera();
  /** @type {Options} */
  #options = {};
  /** @type {LevelRenderer | undefined} */
  #levelRenderer;
  #packSprites = packSprites;
  #screenRatio = 1;
  #canvas;
  #context;
  #catalogue;
  #graphics;

  /** @param {HTMLCanvasElement} canvas Sized by CSS. @param {Catalogue} catalogue */
  constructor(canvas, catalogue) {
    this.#canvas = canvas;
    this.#context = contextOf(canvas, false);
    this.#catalogue = catalogue;
    this.#graphics = new Graphics(this.#context, this.#camera, skinFor(undefined));
    canvas.style.imageRendering = 'pixelated';
    this.resize();
  }

  /** Changes the options that are given and keeps the others. @param {Options} options */
  setOptions(options) {
    Object.assign(this.#options, options);
    this.resize();
  }

  /** The camera keeps the hero and the boss clear of these. @param {Rect[]} rects In client coordinates. */
  setHudRects(rects) {
    const { ratio } = this.#camera;
    const box = this.#canvas.getBoundingClientRect();
    this.#camera.hudRects = rects
      .filter(({ left, top, right, bottom }) => right > left && bottom > top)
      .map(({ left, top, right, bottom }) => ({
        left: (left - box.left) * ratio,
        top: (top - box.top) * ratio,
        right: (right - box.left) * ratio,
        bottom: (bottom - box.top) * ratio,
      }));
  }

  /** Gives the canvas one pixel for each of the screen's that it covers, or fewer at a low quality. */
  resize() {
    const [canvas, camera] = [this.#canvas, this.#camera];
    const { skin: skinKey, tileWidth, tileHeight, reducedMotion = false } = this.#options;
    const { quality = QUALITIES[0] } = this.#options;
    const ratio = window.devicePixelRatio;
    this.#screenRatio = ratio;
    const box = canvas.getBoundingClientRect();
    // Browsers round each edge to a device pixel, which is not the same as rounding the size.
    const width = Math.max(1, Math.round(box.right * ratio) - Math.round(box.left * ratio));
    const height = Math.max(1, Math.round(box.bottom * ratio) - Math.round(box.top * ratio));

    const { tile, ratio: oldRatio } = camera;
    const skin = skinFor(skinKey);
    camera.fit(width, height, ratio, tileWidth, tileHeight);
    camera.limitRatio(quality.maxRatio);
    if (canvas.width !== camera.width) canvas.width = camera.width;
    if (canvas.height !== camera.height) canvas.height = camera.height;
    const isSameScale = tile.width === camera.tile.width && tile.height === camera.tile.height;
    const isSameArt = skin === this.#graphics.atlas.skin && packSprites === this.#packSprites;
    if (!isSameScale || camera.ratio !== oldRatio || !isSameArt) {
      this.#packSprites = packSprites;
      this.#graphics = new Graphics(this.#context, camera, skin);
      this.#levelRenderer?.setGraphics(this.#graphics);
    }
    this.#graphics.reducedMotion = reducedMotion;
    this.#graphics.quality = quality;
  }

  /** Forgets all motion and effects, after a snapshot or a seek. */
  reset() {
    this.#levelRenderer = undefined;
  }

  /** Call once for each tick that is applied. @param {View} view @param {Event[]} events @param {number} nowMs */
  observe(view, events, nowMs) {
    this.#levelRendererFor(view).observe(view, events, nowMs);
  }

  /** Shows an own attack before the server confirms it. @param {{actor: number, ability: number, angle: number}} attack @param {number} nowMs */
  anticipate(attack, nowMs) {
    this.#levelRenderer?.anticipate(attack, nowMs);
  }

  /** @param {Pos} pos @param {number} seat */
  ping(pos, seat) {
    this.#levelRenderer?.beacons.ping(pos, seat, this.#graphics.nowMs);
  }

  /** Returns whether it lit the ground, which makes a frame costly. @param {Frame} frame */
  draw(frame) {
    // Moving the window to another screen changes the ratio without a resize.
    if (window.devicePixelRatio !== this.#screenRatio) this.resize();
    if (packSprites !== this.#packSprites) this.resize();
    const levelRenderer = this.#levelRendererFor(frame.view);
    if (levelRenderer.tick !== frame.view.tick) levelRenderer.observe(frame.view, [], frame.nowMs);
    return levelRenderer.draw(frame);
  }

  /** The position under a pointer, in sixteenths of a tile. @param {number} clientX @param {number} clientY @returns {Point} */
  pointAt(clientX, clientY) {
    const camera = this.#camera;
    const box = this.#canvas.getBoundingClientRect();
    const { x, y } = camera.positionAt(
      ((clientX - box.left) * camera.width) / (box.width || 1),
      ((clientY - box.top) * camera.height) / (box.height || 1),
    );
    return { x: clamp(Math.floor(x * 16), 0, 4095), y: clamp(Math.floor(y * 16), 0, 4095) };
  }

  /** The middle of a tile in client coordinates: the inverse of `pointAt`. @param {Pos} pos */
  clientPointOf({ x, y }) {
    const camera = this.#camera;
    const box = this.#canvas.getBoundingClientRect();
    return {
      x: box.left + (camera.screenX(x + 0.5) * box.width) / camera.width,
      y: box.top + (camera.screenY(y + 0.5) * box.height) / camera.height,
    };
  }

  /** @param {View} view */
  #levelRendererFor(view) {
    if (!this.#levelRenderer?.shows(view)) {
      this.#levelRenderer = new LevelRenderer(this.#catalogue, view, this.#graphics);
      this.#camera.cut();
    }
    return this.#levelRenderer;
  }
}
