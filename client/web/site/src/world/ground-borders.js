// Outlines the ground that harms heroes, soon will, or harms only monsters, and marks what can be
// broken onto the boss.

import { groundBorder } from '../art/patterns.js';

/** @import { GroundTag } from '../art/patterns.js' */
/** @import { Catalogue } from '../net/generated.js' */
/** @import { Graphics } from './graphics.js' */
/** @import { Level } from './level.js' */

/** Worst first. Where two kinds meet, the worse one draws the border. @type {GroundTag[]} */
const TAGS = ['hazard', 'looming', 'friendly', 'weapon'];
/** Ground that is only remembered may have changed since. */
const REMEMBERED_OPACITY = 0.3;

export class GroundBorders {
  /** @type {Map<number, HTMLCanvasElement>} */
  #pictures = new Map();
  /** For each kind of tile, the index of its tag, or past the last. */
  #ranks;
  #graphics;
  #level;

  /** @param {Catalogue} catalogue @param {Graphics} graphics @param {Level} level */
  constructor(catalogue, graphics, level) {
    this.#graphics = graphics;
    this.#level = level;
    this.#ranks = catalogue.tiles.map(({ entry }) => {
      const rank = TAGS.findIndex((tag) => entry.tags.includes(tag));
      return rank < 0 ? TAGS.length : rank;
    });
  }

  /** @param {Uint8Array} lit */
  draw(lit) {
    const { camera, context, nowMs, reducedMotion } = this.#graphics;
    const { tiles, width } = this.#level;
    const pulse = reducedMotion ? 1 : 0.75 + Math.sin(nowMs / 110) * 0.25;
    /** @param {number} at */
    const rankAt = (at) => this.#ranks[tiles[at] ?? 0] ?? TAGS.length;
    this.#level.eachKnown(camera.window, (_, x, y) => {
      const at = x + y * width;
      const rank = rankAt(at);
      if (rank === TAGS.length) return;
      const sides = [at - width, at + 1, at + width, at - 1].reduce(
        (bits, neighbour, side) => (rankAt(neighbour) > rank ? bits | (1 << side) : bits),
        0,
      );
      if (sides === 0) return;
      context.globalAlpha = !lit[at] ? REMEMBERED_OPACITY : TAGS[rank] === 'looming' ? pulse : 1;
      const { tile } = camera;
      const picture = this.#pictureOf(rank, sides);
      context.drawImage(picture, camera.screenX(x), camera.screenY(y), tile.width, tile.height);
    });
    context.globalAlpha = 1;
  }

  /** @param {number} rank @param {number} sides */
  #pictureOf(rank, sides) {
    const [key, tag] = [rank * 16 + sides, TAGS[rank]];
    const picture =
      this.#pictures.get(key) ?? groundBorder(tag, sides, this.#graphics.atlas.skin.ground[tag]);
    this.#pictures.set(key, picture);
    return picture;
  }
}
