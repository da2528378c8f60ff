// Shots in flight. The server sends each once, and its place follows from the clock.

import { css } from '../art/colors.js';
import { radiansOf, TICK_MS } from './grid.js';

/** @import { Catalogue, Shot, ShotKind } from '../net/generated.js' */
/** @import { Bodies, Body } from './bodies.js' */
/** @import { Level } from './level.js' */
/** @import { Lighting } from './lighting.js' */
/** @import { Stage } from './stage.js' */

/**
 * @typedef {object} Flight
 * @property {ShotKind} kind
 * @property {number} owner
 * @property {boolean} isFriendly
 * @property {number} fired The tick; NaN for a guess until its first frame.
 * @property {number} fromX
 * @property {number} fromY
 * @property {number} radians
 * @property {number} flown In tiles.
 * @property {number} x
 * @property {number} y
 * @property {number} stopped The tick at which it seemed to hit something; Infinity before that.
 */

/** An own shot that the server has not confirmed within this time was refused. */
const GUESS_MS = 450;

export class Shots {
  /** @type {Map<string, Flight>} */
  #flights = new Map();
  /** Own shots that are drawn before the server knows of them. @type {Flight[]} */
  #guesses = [];
  #catalogue;
  #bodies;

  /** @param {Catalogue} catalogue @param {Bodies} bodies */
  constructor(catalogue, bodies) {
    this.#catalogue = catalogue;
    this.#bodies = bodies;
  }

  /** @param {Body} body @param {number} kind @param {number} angle */
  guess(body, kind, angle) {
    const flight = this.#launch({
      kind,
      owner: body.actor.id,
      origin: body.tile,
      angle,
      fired: NaN,
    });
    if (flight && this.#guesses.length < 16) this.#guesses.push(flight);
  }

  /**
   * @param {Shot[]} shots
   * @param {{onFire: (flight: Flight) => void, onEnd: (flight: Flight) => void}} listener
   */
  update(shots, { onFire, onEnd }) {
    const before = this.#flights;
    this.#flights = new Map();
    for (const shot of shots) {
      const key = `${shot.owner} ${shot.fired} ${shot.angle} ${shot.kind} ${shot.origin.x}`;
      const flight = before.get(key) ?? this.#launch(shot);
      if (!flight) continue;
      this.#flights.set(key, flight);
      if (before.has(key)) continue;
      if (this.#guesses[0]?.owner === shot.owner) this.#guesses.shift();
      else onFire(flight);
    }
    for (const [key, flight] of before) if (!this.#flights.has(key)) onEnd(flight);
  }

  /**
   * Own and hostile shots keep the hero's clock, so a dodge that looks in time is in time.
   * @param {{viewTick: number, predictedTick: number, view: {tick: number}}} clocks
   * @param {Level} level
   * @param {Lighting} lighting
   */
  advance({ viewTick, predictedTick, view }, level, lighting) {
    const oldest = this.#guesses[0];
    if (oldest && Math.abs(predictedTick - oldest.fired) * TICK_MS > GUESS_MS)
      this.#guesses.shift();
    for (const flight of this.#all()) {
      if (Number.isNaN(flight.fired)) flight.fired = predictedTick - 0.5;
      const isFriends = flight.isFriendly && flight.owner !== this.#bodies.predicted;
      const tick = isFriends ? viewTick : predictedTick;
      // It is still in the View after the tick at which it seemed to stop, so it went through.
      if (view.tick > flight.stopped + 1 && !this.#guesses.includes(flight))
        flight.stopped = Infinity;
      if (flight.stopped < Infinity) continue;
      flight.flown = (Math.max(0, tick - flight.fired) * flight.kind.speed) / 16;
      flight.x = flight.fromX + Math.cos(flight.radians) * flight.flown;
      flight.y = flight.fromY + Math.sin(flight.radians) * flight.flown;
      if (this.#isStopped(flight, level)) flight.stopped = tick;
      else lighting.add(flight.x, flight.y, 2.5, flight.kind.entry.color, 0.55);
    }
  }

  /** @param {Stage} stage */
  draw(stage) {
    const { context, atlas } = stage;
    for (const { kind, x, y, radians, flown, stopped, isFriendly } of this.#all()) {
      if (stopped < Infinity || !stage.camera.sees(x, y, 2)) continue;
      stage.enter(x, y, 1, 1, radians);
      context.fillStyle = isFriendly ? css(kind.entry.color) : atlas.skin.warning.fill;
      const tail = Math.min(flown * 16, 22);
      context.globalAlpha = 0.25;
      context.fillRect(-tail, -0.5, tail, 1);
      context.fillRect(-tail * 0.6, -1.5, tail * 0.6, 3);
      stage.leave();
      const figure = atlas.figure('shots', kind.entry, 1, kind.entry.color);
      stage.stamp(figure, x, y, 1, figure.sprite ? radians : 0);
    }
  }

  *#all() {
    yield* this.#flights.values();
    yield* this.#guesses;
  }

  /** @param {Shot} shot @returns {Flight | undefined} */
  #launch({ kind: kindId, owner, origin, angle, fired }) {
    const kind = this.#catalogue.shots[kindId];
    if (!kind) return undefined;
    const [x, y] = [origin.x + 0.5, origin.y + 0.5];
    const isFriendly = this.#bodies.all.get(owner)?.kind.role === 'Hero';
    const radians = radiansOf(angle);
    return {
      kind,
      owner,
      isFriendly,
      fired,
      fromX: x,
      fromY: y,
      radians,
      flown: 0,
      x,
      y,
      stopped: Infinity,
    };
  }

  /** @param {Flight} flight @param {Level} level */
  #isStopped({ x, y, isFriendly }, level) {
    if (level.kindAt(Math.floor(x), Math.floor(y))?.solid ?? true) return true;
    if (!isFriendly) return false;
    for (const body of this.#bodies.all.values()) {
      const reach = body.kind.size / 2 - 0.2;
      if (body.kind.blocks && Math.abs(body.x - x) < reach && Math.abs(body.y - y) < reach)
        return true;
    }
    return false;
  }
}
