// Runs in the blank page: draws a staged View with the real renderer, and reads its pixels back.

import { WorldRenderer } from '../../../client/web/site/src/world/renderer.js';
import { CATALOGUE, viewOf } from './staging.js';

export * from './staging.js';

export class TestRenderer {
  canvas = document.querySelector('canvas');
  renderer = new WorldRenderer(this.canvas, CATALOGUE);
  nowMs = 0;

  constructor(picture, options = {}, sight = 40) {
    this.view = viewOf(picture, { sight });
    this.renderer.setOptions({ tileWidth: 32, ...options });
    this.draw();
  }

  /** Moves on by one tick. */
  tick(events = []) {
    this.view.tick++;
    this.renderer.observe(this.view, events, this.nowMs);
  }

  /** Draws a frame `laterMs` after the last one. */
  draw(laterMs = 16, frame = {}) {
    this.nowMs += laterMs;
    const { view, nowMs } = this;
    this.renderer.draw({ view, nowMs, viewTick: view.tick, predictedTick: view.tick, ...frame });
  }

  /** The colours of a block of tiles, as rows of `0xRRGGBB`. Its edges may be fractions. */
  read(x, y, columns = 1, rows = 1) {
    const [from, to] = [
      { x, y },
      { x: x + columns, y: y + rows },
    ].map((corner) => {
      const point = this.renderer.clientPointOf({ x: corner.x - 0.5, y: corner.y - 0.5 });
      const scale = this.canvas.width / this.canvas.getBoundingClientRect().width;
      return { x: Math.round(point.x * scale), y: Math.round(point.y * scale) };
    });
    return rowsOf(this.canvas, from.x, from.y, to.x - from.x, to.y - from.y);
  }
}

export function rowsOf(image, left = 0, top = 0, width = image.width, height = image.height) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(image, -left, -top);
  const { data } = context.getImageData(0, 0, width, height);
  const colorAt = (at) => (data[at * 4] << 16) | (data[at * 4 + 1] << 8) | data[at * 4 + 2];
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => colorAt(x + y * width)),
  );
}

export const greyOf = (color) =>
  0.2126 * (color >> 16) + 0.7152 * ((color >> 8) & 255) + 0.0722 * (color & 255);

export const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

/** From -1 to 1: how alike two lists of greys are, whatever their brightness. */
export function correlation(a, b) {
  const [x, y] = [a, b].map((greys) => {
    const average = mean(greys);
    return greys.map((grey) => grey - average);
  });
  const product = (one, other) => mean(one.map((value, at) => value * other[at]));
  return product(x, y) / Math.sqrt(product(x, x) * product(y, y));
}
