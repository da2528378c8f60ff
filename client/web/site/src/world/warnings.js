// The tiles that an attack will hit. A hostile warning is hatched, has a light line on a dark one
// around it, and fills toward the impact, so it reads without colour and on any ground.

import { createCanvas } from '../art/canvas.js';
import { SHADOW } from './graphics.js';
import { areaContains, areaTiles, clamp } from './grid.js';

/** @import { Area, Warning } from '../net/generated.js' */
/** @import { Body } from './bodies.js' */
/** @import { Graphics } from './graphics.js' */

/**
 * @typedef {object} Mark
 * @property {Warning} warning
 * @property {{x: number, y: number}[]} tiles
 * @property {number[]} order When each tile starts to fill, from 0 to 1.
 * @property {{inside: Path2D, edge: Path2D}} [paths] In pixels from the level's corner.
 * @property {boolean} hasLanded
 */

/** Within this many ticks of the impact, the outline thickens. */
const URGENT_TICKS = 10;

/**
 * The sides of an area's tiles that face outward, each as `[x1, y1, x2, y2]`.
 * @param {Area} area
 */
export function edgesOf(area) {
  /** @type {[number, number, number, number][]} */
  const edges = [];
  for (const { x, y } of areaTiles(area)) {
    if (!areaContains(area, x, y - 1)) edges.push([x, y, x + 1, y]);
    if (!areaContains(area, x, y + 1)) edges.push([x, y + 1, x + 1, y + 1]);
    if (!areaContains(area, x - 1, y)) edges.push([x, y, x, y + 1]);
    if (!areaContains(area, x + 1, y)) edges.push([x + 1, y, x + 1, y + 1]);
  }
  return edges;
}

/** From 0 when it is marked to 1 when it lands. @type {(warning: Warning, tick: number) => number} */
export const progressOf = ({ starts, lands }, tick) =>
  clamp((tick - starts) / Math.max(1, lands - starts));

export class Warnings {
  /** @type {Map<number, Mark>} */
  #marks = new Map();
  /** @type {CanvasPattern | null} */
  #hatch = null;
  #onLand;

  /** @param {(warning: Warning) => void} onLand */
  constructor(onLand) {
    this.#onLand = onLand;
  }

  /** Forgets what was made for one tile size and skin. */
  restyle() {
    this.#hatch = null;
    for (const mark of this.#marks.values()) delete mark.paths;
  }

  /** @param {Warning[]} warnings @param {number} tick The View's. @param {Map<number, Body>} bodies */
  update(warnings, tick, bodies) {
    const before = this.#marks;
    this.#marks = new Map();
    for (const warning of warnings) {
      const known = before.get(warning.id);
      const mark = known && isSame(known.warning, warning) ? known : markOf(warning, bodies);
      this.#marks.set(warning.id, mark);
    }
    for (const [id, mark] of before) if (!this.#marks.has(id)) this.#landIfDue(mark, tick);
  }

  /** Lands those whose time has come on the hero's own clock, ahead of the View. @param {number} tick */
  advance(tick) {
    for (const mark of this.#marks.values()) this.#landIfDue(mark, tick);
  }

  /** Whether a foe is winding up an attack. @param {number} actor */
  isFrom(actor) {
    for (const mark of this.#marks.values()) {
      if (mark.warning.source === actor && mark.warning.hostile && !mark.hasLanded) return true;
    }
    return false;
  }

  /** The fill, which lies on the ground. @param {Graphics} graphics @param {number} tick */
  drawUnder(graphics, tick) {
    const { camera, context } = graphics;
    const { width, height } = camera.tile;
    const colors = graphics.atlas.skin.warning;
    context.translate(-camera.left, -camera.top);
    for (const mark of this.#marks.values()) {
      if (mark.hasLanded) continue;
      const { hostile } = mark.warning;
      const progress = progressOf(mark.warning, tick);
      context.fillStyle = hostile ? colors.fill : colors.friendly;
      context.globalAlpha = hostile ? 0.2 : 0.08;
      context.fill(pathsOf(mark, camera.tile).inside);
      context.globalAlpha = hostile ? 0.3 + progress * 0.25 : 0.18;
      mark.tiles.forEach(({ x, y }, index) => {
        // Each tile grows from its middle, and the last is full exactly at the impact.
        const gap = (1 - clamp((progress - (mark.order[index] ?? 0) * 0.7) / 0.3)) / 2;
        const [insetX, insetY] = [Math.round(gap * width), Math.round(gap * height)];
        if (gap === 0.5) return;
        context.fillRect(
          x * width + insetX,
          y * height + insetY,
          width - 2 * insetX,
          height - 2 * insetY,
        );
      });
    }
    graphics.leave();
  }

  /** The hatching and the outline, which nothing may cover. @param {Graphics} graphics @param {number} tick */
  drawOver(graphics, tick) {
    const { camera, context, pixelSize } = graphics;
    const colors = graphics.atlas.skin.warning;
    this.#hatch ??= hatching(graphics);
    context.translate(-camera.left, -camera.top);
    for (const mark of this.#marks.values()) {
      if (mark.hasLanded) continue;
      const { hostile, lands } = mark.warning;
      const { inside, edge } = pathsOf(mark, camera.tile);
      if (hostile && this.#hatch) {
        context.fillStyle = this.#hatch;
        context.fill(inside);
      }
      const thickness = hostile && lands - tick < URGENT_TICKS ? pixelSize * 2 : pixelSize;
      context.lineCap = hostile ? 'square' : 'butt';
      context.setLineDash(hostile ? [] : [pixelSize * 2, pixelSize * 2]);
      context.strokeStyle = SHADOW;
      context.lineWidth = thickness + 2 * Math.ceil(pixelSize / 2);
      context.stroke(edge);
      context.strokeStyle = hostile ? colors.edge : colors.friendly;
      context.lineWidth = thickness;
      context.stroke(edge);
    }
    context.setLineDash([]);
    context.lineCap = 'butt';
    graphics.leave();
  }

  /** @param {Mark} mark @param {number} tick */
  #landIfDue(mark, tick) {
    if (mark.hasLanded || tick < mark.warning.lands) return;
    mark.hasLanded = true;
    this.#onLand(mark.warning);
  }
}

/** @type {(a: Warning, b: Warning) => boolean} */
const isSame = (a, b) => a.area === b.area && a.lands === b.lands;

/** The fill runs away from an attacker beside it, else out from the middle. @type {(warning: Warning, bodies: Map<number, Body>) => Mark} */
function markOf(warning, bodies) {
  const tiles = areaTiles(warning.area);
  /** @type {(from: {x: number, y: number}) => number[]} */
  const distancesFrom = (from) =>
    tiles.map(({ x, y }) => Math.hypot(x + 0.5 - from.x, y + 0.5 - from.y));
  const source = bodies.get(warning.source);
  let distances = source ? distancesFrom(source) : [];
  if (!source || Math.min(...distances) > source.kind.size / 2 + 1.5) {
    distances = distancesFrom(middleOf(tiles));
  }
  const nearest = Math.min(...distances);
  const span = Math.max(...distances) - nearest;
  const order = distances.map((distance) => (span > 0 ? (distance - nearest) / span : 1));
  return { warning: { ...warning }, tiles, order, hasLanded: false };
}

/** @type {(tiles: {x: number, y: number}[]) => {x: number, y: number}} */
export const middleOf = (tiles) => ({
  x: tiles.reduce((sum, { x }) => sum + x + 0.5, 0) / tiles.length,
  y: tiles.reduce((sum, { y }) => sum + y + 0.5, 0) / tiles.length,
});

/** @param {Mark} mark @param {{width: number, height: number}} tile */
function pathsOf(mark, { width, height }) {
  if (mark.paths) return mark.paths;
  const [inside, edge] = [new Path2D(), new Path2D()];
  for (const { x, y } of mark.tiles) inside.rect(x * width, y * height, width, height);
  for (const [x1, y1, x2, y2] of edgesOf(mark.warning.area)) {
    edge.moveTo(x1 * width, y1 * height);
    edge.lineTo(x2 * width, y2 * height);
  }
  mark.paths = { inside, edge };
  return mark.paths;
}

/** Light diagonals with a dark side, which show on bright effects too. @param {Graphics} graphics */
function hatching({ atlas, context, pixelSize }) {
  const period = 8;
  const pattern = createCanvas(period * pixelSize, period * pixelSize);
  for (let step = 0; step < period; step++) {
    const top = (period - 1 - step) * pixelSize;
    pattern.fillStyle = `${atlas.skin.warning.hatch}b8`;
    pattern.fillRect(step * pixelSize, top, pixelSize, pixelSize);
    pattern.fillStyle = `${SHADOW}70`;
    pattern.fillRect(((step + 1) % period) * pixelSize, top, pixelSize, pixelSize);
  }
  return context.createPattern(pattern.canvas, 'repeat');
}
