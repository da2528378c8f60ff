// The world on a canvas: what the rest of the client calls to show a View.

import { contextOf } from '../art/canvas.js';
import { skinFor } from '../skins/index.js';
import { Camera } from './camera.js';
import { clamp } from './grid.js';
import { Scene } from './scene.js';
import { Stage } from './stage.js';

/** @import { Catalogue, Dir, Event, Point, Pos, View } from '../net/generated.js' */

/**
 * @typedef {object} Options
 * @property {string} [skin] A skin's key.
 * @property {boolean} [reducedMotion]
 * @property {number | null} [tileWidth] In CSS pixels. Left out or 0, it suits the canvas.
 * @property {number | null} [tileHeight]
 * @property {Partial<import('./camera.js').Insets>} [insets] What the HUD covers, in CSS pixels:
 *   the level's edge stops there, and arrows stay clear of it.
 */
/**
 * @typedef {object} Frame
 * @property {View} view
 * @property {number} nowMs On the clock of `performance.now`.
 * @property {number} viewTick The server's clock, with its fraction.
 * @property {number} predictedTick The own hero's clock, which warnings keep too.
 * @property {{actor: number, pos: Pos, facing: Dir, stepTicks: number} | null} [own] The predicted
 *   hero, and how long its latest step takes.
 * @property {Map<number, number>} [tileOverrides] Predicted digs and builds, by tile index.
 * @property {number | null} [follow] The actor that the camera follows.
 * @property {number | null} [seat] Whose loot is shown as the viewer's own.
 * @property {Map<number, string>} [names] By seat.
 * @property {Point | null} [pointer] As `pointAt` gives it.
 */

export class WorldRenderer {
  #camera = new Camera();
  /** @type {Options} */
  #options = {};
  /** @type {Scene | undefined} */
  #scene;
  #canvas;
  #context;
  #catalogue;
  #stage;

  /** @param {HTMLCanvasElement} canvas Sized by CSS. @param {Catalogue} catalogue */
  constructor(canvas, catalogue) {
    this.#canvas = canvas;
    this.#context = contextOf(canvas, false);
    this.#catalogue = catalogue;
    this.#stage = new Stage(this.#context, this.#camera, skinFor(undefined));
    canvas.style.imageRendering = 'pixelated';
    this.resize();
  }

  /** Changes the options that are given and keeps the others. @param {Options} options */
  setOptions(options) {
    Object.assign(this.#options, options);
    Object.assign(this.#camera.insets, options.insets);
    this.resize();
  }

  /** Gives the canvas one pixel for each of the screen's that it covers. */
  resize() {
    const [canvas, camera] = [this.#canvas, this.#camera];
    const { skin: skinKey, tileWidth, tileHeight, reducedMotion = false } = this.#options;
    const ratio = window.devicePixelRatio;
    const box = canvas.getBoundingClientRect();
    // Browsers round each edge to a device pixel, which is not the same as rounding the size.
    const width = Math.max(1, Math.round(box.right * ratio) - Math.round(box.left * ratio));
    const height = Math.max(1, Math.round(box.bottom * ratio) - Math.round(box.top * ratio));
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;

    const { tile, ratio: oldRatio } = camera;
    const skin = skinFor(skinKey);
    camera.fit(width, height, ratio, tileWidth, tileHeight);
    const isSameScale = tile.width === camera.tile.width && tile.height === camera.tile.height;
    if (!isSameScale || ratio !== oldRatio || skin !== this.#stage.atlas.skin) {
      this.#stage = new Stage(this.#context, camera, skin);
      this.#scene?.restage(this.#stage);
    }
    this.#stage.calm = reducedMotion;
  }

  /** Forgets all motion and effects, after a snapshot or a seek. */
  reset() {
    this.#scene = undefined;
  }

  /** Call once for each tick that is applied. @param {View} view @param {Event[]} events @param {number} nowMs */
  observe(view, events, nowMs) {
    this.#sceneFor(view).observe(view, events, nowMs);
  }

  /** Shows an own attack before the server confirms it. @param {{actor: number, ability: number, angle: number}} attack @param {number} nowMs */
  anticipate(attack, nowMs) {
    this.#scene?.anticipate(attack, nowMs);
  }

  /** @param {Pos} pos @param {number} seat */
  ping(pos, seat) {
    this.#scene?.markers.ping(pos, seat, this.#stage.nowMs);
  }

  /** @param {Frame} frame */
  draw(frame) {
    // Moving the window to another screen changes the ratio without a resize.
    if (window.devicePixelRatio !== this.#camera.ratio) this.resize();
    const scene = this.#sceneFor(frame.view);
    if (scene.tick !== frame.view.tick) scene.observe(frame.view, [], frame.nowMs);

    scene.draw(frame);
  }

  /** The place under a pointer, in sixteenths of a tile. @param {number} clientX @param {number} clientY @returns {Point} */
  pointAt(clientX, clientY) {
    const camera = this.#camera;
    const box = this.#canvas.getBoundingClientRect();
    const { x, y } = camera.placeAt(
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
  #sceneFor(view) {
    if (!this.#scene?.shows(view)) {
      this.#scene = new Scene(this.#catalogue, view, this.#stage);
      this.#camera.cut();
    }
    return this.#scene;
  }
}
