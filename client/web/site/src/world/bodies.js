// Where each actor appears between ticks, and what it is in the middle of doing.

import { TICK_MS } from '../net/clock.js';
import { clamp } from '../net/geometry.js';
import { radiansOfDir } from './grid.js';

/** @import { Actor, ActorKind, Catalogue, Dir, Entry, Hero, Pos, View } from '../net/generated.js' */

const DASH_MS = 100;
const DASH_MS_PER_TILE = 9;
/** A longer jump, in tiles, is not glided. */
const LONGEST_DASH = 24;
/** An attack turns a figure for this long, whichever way it walks. */
const AIM_MS = 380;
/** Between heroes who share a tile, in tiles. */
const CROWD_GAP = { x: 0.68, y: 0.62 };
const CROWD_LAG_MS = 70;

export class Body {
  /** The middle of the body as it is drawn, in tiles. */
  x = 0;
  y = 0;
  /** Where it looks, in radians. */
  heading = 0;
  looksLeft = false;
  /** Tiles walked, which paces its legs. */
  walked = 0;
  isMoving = false;
  isDashing = false;
  struckMs = -Infinity;
  hurtMs = -Infinity;
  changedMs = -Infinity;
  /** The tile that it is on or gliding to. */
  tile = { x: 0, y: 0 };
  /** How its figure is moved and shrunk to make room for other heroes on its tile. */
  crowding = { x: 0, y: 0, scale: 1 };
  /** @type {Hero | undefined} */
  hero;
  /** @type {Entry[]} */
  statuses = [];
  #from = { x: 0, y: 0 };
  #startMs = -Infinity;
  #durationMs = 1;

  /** @param {Actor} actor @param {ActorKind} kind @param {number} nowMs */
  constructor(actor, kind, nowMs) {
    this.actor = actor;
    this.kind = kind;
    this.appearedMs = nowMs;
    this.tile = { ...actor.pos };
    this.x = this.#from.x = actor.pos.x + kind.size / 2;
    this.y = this.#from.y = actor.pos.y + kind.size / 2;
  }

  /** The middle of its figure, and the figure's scale. */
  get figureAt() {
    const { x, y, scale } = this.crowding;
    return { x: this.x + x, y: this.y + y, scale };
  }

  /** The first of its statuses that has one of these as its key or as a tag. @param {string[]} names */
  status(...names) {
    return this.statuses.find(({ key, tags }) =>
      names.some((it) => it === key || tags.includes(it)),
    );
  }

  /**
   * Glides on from wherever it is drawn now, so that an early or a corrected step does not jump.
   * @param {Pos} pos @param {number} stepTicks @param {number} nowMs
   */
  moveTo(pos, stepTicks, nowMs) {
    const steps = Math.max(Math.abs(pos.x - this.tile.x), Math.abs(pos.y - this.tile.y));
    if (steps === 0) return;
    this.advance(nowMs);
    this.#from = { x: this.x, y: this.y };
    this.tile = { ...pos };
    this.isDashing = steps > 1;
    this.#startMs = steps > LONGEST_DASH ? -Infinity : nowMs;
    // Half a tick of slack bridges a next step that arrives slightly late.
    this.#durationMs =
      steps > 1 ? DASH_MS + steps * DASH_MS_PER_TILE : (Math.max(1, stepTicks) + 0.5) * TICK_MS;
  }

  /** @param {Dir} dir @param {number} nowMs */
  face(dir, nowMs) {
    if (nowMs - this.struckMs > AIM_MS) this.#turn(radiansOfDir(dir));
  }

  /** @param {number} radians @param {number} nowMs */
  strike(radians, nowMs) {
    this.struckMs = nowMs;
    this.#turn(radians);
  }

  /** @param {number} nowMs */
  advance(nowMs) {
    const share = clamp((nowMs - this.#startMs) / this.#durationMs);
    const half = this.kind.size / 2;
    const x = this.#from.x + (this.tile.x + half - this.#from.x) * share;
    const y = this.#from.y + (this.tile.y + half - this.#from.y) * share;
    this.walked += Math.hypot(x - this.x, y - this.y);
    this.x = x;
    this.y = y;
    this.isMoving = share < 1;
  }

  /** @param {number} radians */
  #turn(radians) {
    this.heading = radians;
    if (Math.abs(Math.cos(radians)) > 0.2) this.looksLeft = Math.cos(radians) < 0;
  }
}

export class Bodies {
  /** By actor id. @type {Map<number, Body>} */
  all = new Map();
  /** The actor that follows the prediction instead of the View; 0 for none. */
  predicted = 0;
  #catalogue;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
  }

  /**
   * @param {View} view
   * @param {number} nowMs
   * @returns {Map<number, Body>} Those of the tick before, of which some may have left the View.
   */
  update(view, nowMs) {
    const before = this.all;
    this.all = new Map();
    for (const actor of view.actors) {
      const kind = this.#catalogue.actors[actor.kind];
      if (!kind) continue;
      const body = before.get(actor.id) ?? new Body(actor, kind, before.size ? nowMs : -Infinity);
      if (body.kind !== kind) body.changedMs = nowMs;
      body.actor = actor;
      body.kind = kind;
      body.hero =
        kind.role === 'Hero' ? view.heroes.find((it) => it.actor === actor.id) : undefined;
      body.statuses = actor.statuses.flatMap((id) => this.#catalogue.statuses[id] ?? []);
      if (actor.id !== this.predicted) {
        const isDiagonal = actor.pos.x !== body.tile.x && actor.pos.y !== body.tile.y;
        body.moveTo(actor.pos, actor.stride * (isDiagonal ? 1.4 : 1), nowMs);
        body.face(actor.facing, nowMs);
      }
      this.all.set(actor.id, body);
    }
    return before;
  }

  get heroes() {
    return [...this.all.values()].filter(({ hero }) => hero);
  }

  get bosses() {
    return [...this.all.values()].filter(({ kind }) => kind.role === 'Boss');
  }

  /** Sets heroes who share a tile side by side, in rows of up to three. @param {number} elapsedMs */
  spreadHeroes(elapsedMs) {
    const { heroes } = this;
    const share = 1 - Math.exp(-elapsedMs / CROWD_LAG_MS);
    for (const body of heroes) {
      const crowd = heroes.filter(({ tile }) => tile.x === body.tile.x && tile.y === body.tile.y);
      const rows = Math.ceil(crowd.length / 3);
      const columns = Math.ceil(crowd.length / rows);
      const index = crowd.indexOf(body);
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, crowd.length - row * columns);
      const { crowding } = body;
      crowding.x += (((index % columns) - (inRow - 1) / 2) * CROWD_GAP.x - crowding.x) * share;
      crowding.y += ((row - (rows - 1) / 2) * CROWD_GAP.y - crowding.y) * share;
      crowding.scale += ((crowd.length > 2 ? 0.75 : 1) - crowding.scale) * share;
    }
  }
}
