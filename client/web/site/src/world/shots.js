// Shots in flight. The server sends each once, and its position follows from the clock.

import { css } from '../art/colors.js';
import { TICK_MS } from '../net/clock.js';
import { radiansOf } from './grid.js';

/** @import { Catalogue, Shot, ShotKind } from '../net/generated.js' */
/** @import { Bodies, Body } from './bodies.js' */
/** @import { Level } from './level.js' */
/** @import { Lighting } from './lighting.js' */
/** @import { Graphics } from './graphics.js' */

/**
 * @typedef {object} Projectile
 * @property {ShotKind} kind
 * @property {number} owner
 * @property {boolean} isFriendly
 * @property {number} fired The tick; NaN for a predicted shot until its first frame.
 * @property {number} fromX
 * @property {number} fromY
 * @property {number} radians
 * @property {number} flown In tiles.
 * @property {number} x
 * @property {number} y
 * @property {number} stopped The tick at which it seemed to hit something; Infinity before that.
 */

/** An own shot that the server has not confirmed within this time was refused. */
const PREDICTION_TIMEOUT_MS = 450;

export class Shots {
  /** @type {Map<string, Projectile>} */
  #projectiles = new Map();
  /** Own shots that are drawn before the server knows of them. @type {Projectile[]} */
  #predicted = [];
  #catalogue;
  #bodies;

  /** @param {Catalogue} catalogue @param {Bodies} bodies */
  constructor(catalogue, bodies) {
    this.#catalogue = catalogue;
    this.#bodies = bodies;
  }

  /** @param {Body} body @param {number} kind @param {number} angle */
  predict(body, kind, angle) {
    const projectile = this.#launch({
      kind,
      owner: body.actor.id,
      origin: body.tile,
      angle,
      fired: NaN,
    });
    if (projectile && this.#predicted.length < 16) this.#predicted.push(projectile);
  }

  /**
   * @param {Shot[]} shots
   * @param {{onFire: (projectile: Projectile) => void, onEnd: (projectile: Projectile) => void}} listener
   */
  update(shots, { onFire, onEnd }) {
    const before = this.#projectiles;
    this.#projectiles = new Map();
    for (const shot of shots) {
      const key = `${shot.owner} ${shot.fired} ${shot.angle} ${shot.kind} ${shot.origin.x}`;
      const projectile = before.get(key) ?? this.#launch(shot);
      if (!projectile) continue;
      this.#projectiles.set(key, projectile);
      if (before.has(key)) continue;
      if (this.#predicted[0]?.owner === shot.owner) this.#predicted.shift();
      else onFire(projectile);
    }
    for (const [key, projectile] of before) if (!this.#projectiles.has(key)) onEnd(projectile);
  }

  /**
   * Own and hostile shots keep the hero's clock, so a dodge that looks in time is in time.
   * @param {{viewTick: number, predictedTick: number, view: {tick: number}}} clocks
   * @param {Level} level
   */
  advance({ viewTick, predictedTick, view }, level) {
    const oldest = this.#predicted[0];
    if (oldest && Math.abs(predictedTick - oldest.fired) * TICK_MS > PREDICTION_TIMEOUT_MS)
      this.#predicted.shift();
    for (const projectile of this.#all()) {
      if (Number.isNaN(projectile.fired)) projectile.fired = predictedTick - 0.5;
      const isFriends = projectile.isFriendly && projectile.owner !== this.#bodies.predicted;
      const tick = isFriends ? viewTick : predictedTick;
      // It is still in the View after the tick at which it seemed to stop, so it went through.
      if (view.tick > projectile.stopped + 1 && !this.#predicted.includes(projectile))
        projectile.stopped = Infinity;
      if (projectile.stopped < Infinity) continue;
      projectile.flown = (Math.max(0, tick - projectile.fired) * projectile.kind.speed) / 16;
      projectile.x = projectile.fromX + Math.cos(projectile.radians) * projectile.flown;
      projectile.y = projectile.fromY + Math.sin(projectile.radians) * projectile.flown;
      if (this.#isStopped(projectile, level)) projectile.stopped = tick;
    }
  }

  /** @param {Lighting} lighting */
  light(lighting) {
    for (const { x, y, kind, stopped } of this.#all()) {
      if (stopped === Infinity) lighting.add(x, y, 2.5, kind.entry.color, 0.55);
    }
  }

  /** @param {Graphics} graphics */
  draw(graphics) {
    const { context, atlas } = graphics;
    for (const { kind, x, y, radians, flown, stopped, isFriendly } of this.#all()) {
      if (stopped < Infinity || !graphics.camera.sees(x, y, 2)) continue;
      graphics.enter(x, y, 1, 1, radians);
      context.fillStyle = isFriendly
        ? css(kind.entry.color)
        : atlas.skin.warning.answers.step_off.fill;
      const tail = Math.min(flown * 16, 22);
      context.globalAlpha = 0.25;
      context.fillRect(-tail, -0.5, tail, 1);
      context.fillRect(-tail * 0.6, -1.5, tail * 0.6, 3);
      graphics.leave();
      const figure = atlas.figure('shots', kind.entry, 1, kind.entry.color);
      graphics.stamp(figure, x, y, 1, figure.sprite ? radians : 0);
    }
  }

  *#all() {
    yield* this.#projectiles.values();
    yield* this.#predicted;
  }

  /** @param {Shot} shot @returns {Projectile | undefined} */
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

  /** @param {Projectile} projectile @param {Level} level */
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
