/**
 * One use of the wall control, from press to release. A tap digs or builds one tile. Holding digs a
 * tunnel or lays a line, and dragging does so along the pointer's path. The first tile decides
 * between digging and building, so a stroke never undoes its own work.
 */

/** @import { Action, Dir, Pos } from '../net/generated.js' */
/** @import { Prediction } from '../net/predictor.js' */

import { stepFrom } from '../net/geometry.js';
import { between, dirOf, isAdjacent, isSameTile, turned, withSlides } from './directions.js';
import { BUFFER_MS } from './presses.js';

/** After this long a press counts as held. */
export const HOLD_MS = 380;
const MAX_PATH_TILES = 16;
/** How long the hero goes on with a dragged path after the release. */
const PATH_TIMEOUT_MS = 4000;
const MAX_DETOUR_STEPS = 6;
/** @type {Dir[]} */
const STRAIGHT = ['East', 'South', 'West', 'North'];

export class WallStroke {
  isFinished = false;
  /** Set if it ended without doing anything. @type {Action | null} */
  failed = null;
  /** The dragged tiles that are still to do. @type {Pos[]} */
  path = [];
  /** @type {'Dig' | 'Build'} */
  #kind = 'Build';
  /** The tiles that it has changed. @type {Pos[]} */
  #changed = [];
  /** The last tile dragged over; null unless it is a drag. @type {Pos | null} */
  #dragEnd = null;
  #releasedMs = Infinity;
  #startedMs;

  /** @param {Dir} dir Where it works, seen from the hero. It may change. @param {number} nowMs */
  constructor(dir, nowMs) {
    this.dir = dir;
    this.#startedMs = nowMs;
  }

  /** @param {number} nowMs */
  release(nowMs) {
    this.#releasedMs = Math.min(this.#releasedMs, nowMs);
  }

  /** Extends the path in straight steps, which leave no gaps. @param {Pos} origin @param {Pos} to */
  drag(origin, to) {
    let at = this.#dragEnd ?? origin;
    while (!isSameTile(at, to) && this.path.length < MAX_PATH_TILES) {
      const { x, y } = between(at, to);
      at =
        Math.abs(x) >= Math.abs(y)
          ? { x: at.x + Math.sign(x), y: at.y }
          : { x: at.x, y: at.y + Math.sign(y) };
      this.path.push(at);
      this.#dragEnd = at;
    }
  }

  /**
   * Digs or builds what is due.
   * @param {Prediction} hero
   * @param {Dir | null} heading Where the player is steering.
   * @param {number} nowMs
   * @param {(action: Action) => boolean} act False while the cooldown runs.
   * @returns {Dir | null} Where the hero should walk.
   */
  update(hero, heading, nowMs, act) {
    const isHeld = nowMs < this.#releasedMs;
    const isLong = nowMs - this.#startedMs >= HOLD_MS;
    /** @param {Dir} dir */
    const work = (dir) => {
      if (act({ kind: this.#kind, value: dir })) this.#changed.push(stepFrom(hero.pos, dir));
    };

    if (this.#changed.length === 0) {
      this.#kind = hero.tile(stepFrom(hero.pos, this.dir))?.diggable ? 'Dig' : 'Build';
      work(this.dir);
      if (this.#changed.length === 0 && !isHeld && nowMs - this.#startedMs > BUFFER_MS) {
        this.failed = { kind: this.#kind, value: this.dir };
        this.isFinished = true;
      }
      return heading;
    }
    if (this.#dragEnd) {
      const isAbandoned = heading !== null || nowMs > this.#releasedMs + PATH_TIMEOUT_MS;
      this.isFinished = !isHeld && (this.path.length === 0 || isAbandoned);
      return this.isFinished ? heading : this.#followPath(hero, heading, work);
    }
    this.isFinished = !isHeld;
    if (!isHeld || !isLong) return heading;

    const next = this.#candidates(heading).find((dir) => this.#canWork(hero, dir));
    if (next) {
      work(next);
      // The hero waits for the cooldown, or a line would have gaps.
      return null;
    }
    const isTunnelling = this.#kind === 'Dig' && this.#hasChanged(stepFrom(hero.pos, this.dir));
    return heading ?? (isTunnelling ? this.dir : null);
  }

  /** The directions that a held stroke works in. @param {Dir | null} heading */
  #candidates(heading) {
    if (this.#kind === 'Dig') return withSlides(heading ?? this.dir);
    return heading ? [this.dir] : [this.dir, turned(this.dir, -1), turned(this.dir, 1)];
  }

  /** @param {Prediction} hero @param {Dir} dir */
  #canWork(hero, dir) {
    return hero.allows({ kind: this.#kind, value: dir });
  }

  /** @param {Pos} pos */
  #hasChanged(pos) {
    return this.#changed.some((tile) => isSameTile(tile, pos));
  }

  /** @param {Prediction} hero @param {Dir | null} heading @param {(dir: Dir) => void} work */
  #followPath(hero, heading, work) {
    const isToDo = (/** @type {Pos} */ pos) =>
      this.#kind === 'Build' ? hero.tile(pos)?.buildable : !hero.tile(pos)?.buildable;
    this.path = this.path.filter((pos) => isToDo(pos) && !this.#hasChanged(pos));
    if (this.#kind === 'Build' && hero.vitals.stone === 0) this.path = [];
    const [next] = this.path;
    if (!next) return heading;
    if (isAdjacent(hero.pos, next)) {
      const dir = /** @type {Dir} */ (dirOf(between(hero.pos, next)));
      if (this.#canWork(hero, dir)) work(dir);
      else this.path.shift();
      return heading;
    }
    const way = heading ?? firstStepBeside(hero, next);
    if (!way) this.path = [];
    return way;
  }
}

/**
 * The first step of the shortest harmless walk to a tile beside `goal`, if a short one exists.
 * @param {Prediction} hero @param {Pos} goal
 */
function firstStepBeside(hero, goal) {
  const visited = new Set([`${hero.pos.x},${hero.pos.y}`]);
  let frontier = STRAIGHT.filter((dir) => hero.canStep(dir)).map((first) => ({
    first,
    pos: stepFrom(hero.pos, first),
  }));
  for (let steps = 0; steps < MAX_DETOUR_STEPS; steps++) {
    const next = [];
    for (const { first, pos } of frontier) {
      const tile = hero.tile(pos);
      const key = `${pos.x},${pos.y}`;
      if (visited.has(key) || tile?.solid !== false || tile.entry.tags.includes('hazard')) continue;
      if (isAdjacent(pos, goal)) return first;
      visited.add(key);
      next.push(...STRAIGHT.map((dir) => ({ first, pos: stepFrom(pos, dir) })));
    }
    frontier = next;
  }
  return null;
}
