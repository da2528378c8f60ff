// Draws the tiles that an attack will hit. A hostile area has its answer's pattern and a light line
// on a dark one around it, and fills toward the impact, so it reads without colour on any ground.

import { SHADOW } from '../art/canvas.js';
import { answerPattern } from '../art/patterns.js';
import { clamp } from '../net/geometry.js';
import { areaContains, edgesOf } from './grid.js';
import { offsetOf, progressOf, URGENT_TICKS } from './warnings.js';

/** @import { Answer } from './answers.js' */
/** @import { Graphics } from './graphics.js' */
/** @import { Level } from './level.js' */
/** @import { Footprint, ShownWarning } from './warnings.js' */
/** @typedef {{inside: Path2D, edge: Path2D, levelVersion: number}} Paths In pixels from the level's corner. */

/** A shelter covers most of the screen, where full strength would drown everything else. */
const SHELTER_STRENGTH = 0.55;

export class WarningAreas {
  /** @type {WeakMap<Footprint, Paths>} */
  #paths = new WeakMap();
  /** @type {Map<Answer, CanvasPattern | null>} */
  #patterns = new Map();
  #graphics;
  #level;

  /** @param {Graphics} graphics @param {Level} level */
  constructor(graphics, level) {
    this.#graphics = graphics;
    this.#level = level;
  }

  /** The fill, which lies on the ground. @param {ShownWarning[]} warnings @param {number} tick */
  drawFills(warnings, tick) {
    const { camera, context, atlas } = this.#graphics;
    const { width, height } = camera.tile;
    const colors = atlas.skin.warning;
    for (const shown of warnings) {
      const { warning, answer, footprint, partyAttack } = shown;
      const progress = progressOf(warning, tick);
      const strength = partyAttack === 'shelter' ? SHELTER_STRENGTH : 1;
      this.#enter(shown, tick);
      if (warning.hostile) {
        // The fill has the floor's brightness, so without colour it shows only on darkened ground.
        context.fillStyle = `${SHADOW}60`;
        context.fill(this.#pathsOf(shown).inside);
      }
      context.fillStyle = warning.hostile ? colors.answers[answer].fill : colors.friendly;
      context.globalAlpha = warning.hostile ? 0.22 : 0.08;
      context.fill(this.#pathsOf(shown).inside);
      context.globalAlpha = warning.hostile ? (0.4 + progress * 0.25) * strength : 0.18;
      footprint.tiles.forEach(({ x, y }, index) => {
        // Each tile grows from its middle, and the last is full exactly at the impact.
        const gap = (1 - clamp((progress - (footprint.order[index] ?? 0) * 0.7) / 0.3)) / 2;
        if (gap === 0.5 || !camera.sees(x, y, 3) || !this.#isDrawn(shown, x, y)) return;
        const [insetX, insetY] = [Math.round(gap * width), Math.round(gap * height)];
        context.fillRect(
          x * width + insetX,
          y * height + insetY,
          width - 2 * insetX,
          height - 2 * insetY,
        );
      });
      this.#graphics.leave();
    }
    this.#drawSafeTiles(warnings);
  }

  /** The pattern and the outline, which only heroes cover. @param {ShownWarning[]} warnings @param {number} tick */
  drawPatterns(warnings, tick) {
    const { context, pixelSize, atlas } = this.#graphics;
    const colors = atlas.skin.warning;
    for (const shown of warnings) {
      const { hostile, lands } = shown.warning;
      const { inside, edge } = this.#pathsOf(shown);
      const pattern = hostile && this.#patternOf(shown.answer);
      this.#enter(shown, tick);
      if (pattern) {
        context.globalAlpha = shown.partyAttack === 'shelter' ? SHELTER_STRENGTH : 1;
        context.fillStyle = pattern;
        context.fill(inside);
        context.globalAlpha = 1;
      }
      const thickness = hostile && lands - tick < URGENT_TICKS ? pixelSize * 2 : pixelSize;
      context.lineCap = hostile ? 'square' : 'butt';
      context.setLineDash(hostile ? [] : [pixelSize * 2, pixelSize * 2]);
      context.strokeStyle = SHADOW;
      context.lineWidth = thickness + 2 * Math.ceil(pixelSize / 2);
      context.stroke(edge);
      context.strokeStyle = hostile ? colors.answers[shown.answer].edge : colors.friendly;
      context.lineWidth = thickness;
      context.stroke(edge);
      this.#graphics.leave();
    }
    context.setLineDash([]);
    context.lineCap = 'butt';
  }

  /** During a shelter, lights up the open tiles that no attack will hit. @param {ShownWarning[]} warnings */
  #drawSafeTiles(warnings) {
    if (!warnings.some(({ partyAttack }) => partyAttack === 'shelter')) return;
    const graphics = this.#graphics;
    const { camera, context, atlas } = graphics;
    const threats = warnings.filter(
      ({ warning, answer }) => warning.hostile && answer !== 'gather',
    );
    const shield = atlas.sprite('effects', 'shield');
    context.fillStyle = atlas.skin.warning.safe;
    this.#level.eachKnown(camera.window, ({ solid, entry }, x, y) => {
      if (solid || entry.tags.includes('hazard') || entry.tags.includes('looming')) return;
      if (threats.some(({ warning }) => areaContains(warning.area, x, y))) return;
      context.globalAlpha = 0.5;
      context.fillRect(camera.screenX(x), camera.screenY(y), camera.tile.width, camera.tile.height);
      context.globalAlpha = 0.9;
      graphics.stamp(shield, x + 0.5, y + 0.5);
    });
    graphics.leave();
  }

  /** Moves the canvas's origin to the level's corner. @param {ShownWarning} shown @param {number} tick */
  #enter(shown, tick) {
    const { camera, context } = this.#graphics;
    const { x, y } = offsetOf(shown, tick);
    context.translate(camera.screenX(x), camera.screenY(y));
  }

  /** A shelter's area takes in the faces of rock, where nobody can stand. @param {ShownWarning} shown @param {number} x @param {number} y */
  #isDrawn({ partyAttack }, x, y) {
    return partyAttack !== 'shelter' || this.#level.kindAt(x, y)?.solid === false;
  }

  /** @param {ShownWarning} shown */
  #pathsOf(shown) {
    const levelVersion = shown.partyAttack === 'shelter' ? this.#level.version : 0;
    const known = this.#paths.get(shown.footprint);
    if (known?.levelVersion === levelVersion) return known;

    const { width, height } = this.#graphics.camera.tile;
    const paths = { inside: new Path2D(), edge: new Path2D(), levelVersion };
    /** @type {(x: number, y: number) => boolean} */
    const isInside = (x, y) => areaContains(shown.warning.area, x, y) && this.#isDrawn(shown, x, y);
    const tiles = shown.footprint.tiles.filter(({ x, y }) => isInside(x, y));
    for (const { x, y } of tiles) {
      if (isInside(x - 1, y)) continue;
      let length = 1;
      while (isInside(x + length, y)) length++;
      paths.inside.rect(x * width, y * height, length * width, height);
    }
    for (const [x1, y1, x2, y2] of edgesOf(tiles, isInside)) {
      paths.edge.moveTo(x1 * width, y1 * height);
      paths.edge.lineTo(x2 * width, y2 * height);
    }
    this.#paths.set(shown.footprint, paths);
    return paths;
  }

  /** @param {Answer} answer */
  #patternOf(answer) {
    const { context, atlas, pixelSize } = this.#graphics;
    if (!this.#patterns.has(answer)) {
      const picture = answerPattern(answer, atlas.skin.warning.answers[answer].pattern, pixelSize);
      this.#patterns.set(answer, context.createPattern(picture, 'repeat'));
    }
    return this.#patterns.get(answer);
  }
}
