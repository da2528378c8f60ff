// Draws actors: their pose, the weapon in hand, and the bars, names and rings that go with them.

import { TILE_PIXELS } from '../art/canvas.js';
import { css } from '../art/colors.js';
import { COMPLEXIONS } from '../art/sprites/inks.js';
import { SHADOW } from './graphics.js';
import { clamp, TURN } from './grid.js';

/** @import { Figure } from '../art/atlas.js' */
/** @import { Pose } from '../art/pixels.js' */
/** @import { Catalogue, Entry, Hero } from '../net/generated.js' */
/** @import { Body } from './bodies.js' */
/** @import { Frame } from './frame.js' */
/** @import { Graphics } from './graphics.js' */
/** @import { Warnings } from './warnings.js' */

const STRIKE_MS = 200;
const FLINCH_MS = 140;
const TRANSFORM_MS = 900;
/** How long a hero lies before dying, which the ring around them counts down. */
const DOWN_TICKS = 25 * 30;

/** What lies on the floor is drawn before whatever stands on it. @type {Record<string, number>} */
const LAYERS = { Rune: 0, Item: 1, Pickup: 2 };
/** Statuses that are drawn as a shell around the body. */
const SHELLS = ['shielded', 'warded'];
const DAZES = ['stunned', 'staggered'];

/** @type {(body: Body) => number} */
const depthOf = ({ kind, y }) =>
  (LAYERS[kind.role] ?? 3) * 1000 + y + kind.size / 2 + (kind.role === 'Prop' ? 0.01 : 0);

/** Back to front: an actor over an item, and the southern over the northern. @type {(a: Body, b: Body) => number} */
export const byDepth = (a, b) => depthOf(a) - depthOf(b) || a.actor.id - b.actor.id;

export class ActorPainter {
  #catalogue;
  #graphics;
  #warnings;

  /** @param {Catalogue} catalogue @param {Graphics} graphics @param {Warnings} warnings */
  constructor(catalogue, graphics, warnings) {
    this.#catalogue = catalogue;
    this.#graphics = graphics;
    this.#warnings = warnings;
  }

  /** @param {Body} body @param {Hero | undefined} hero @param {Frame} frame */
  draw(body, hero, frame) {
    const graphics = this.#graphics;
    const { context, nowMs } = graphics;
    const { kind, actor } = body;
    const figure = this.#figureOf(body, hero);
    if (kind.role in LAYERS) return this.#drawLoot(body, figure, frame);
    if (hero?.life.kind === 'Dead') {
      return graphics.stamp(graphics.atlas.sprite('effects', 'grave'), body.x, body.y);
    }
    if (this.#has(body, 'burrowed') && figure.sprite) {
      const quake = graphics.reducedMotion ? 0 : Math.sin(nowMs / 40) / 24;
      return graphics.stamp(
        graphics.atlas.sprite('effects', 'mound'),
        body.x + quake,
        body.y,
        kind.size,
      );
    }

    const foot = body.y + kind.size / 2;
    if (figure.sprite) this.#drawShadow(body.x, foot - 0.1 * kind.size, kind.size * 0.42);
    const affix = this.#status(body, (entry) => entry.tags.includes('affix'));
    if (affix) graphics.ring(body.x, foot - 0.14, kind.size * 0.56, css(affix.color), 1.5, 1, 0.45);
    if (actor.id === frame.own?.actor)
      graphics.ring(body.x, foot - 0.12, 0.5, '#ffffffd0', 1, 1, 0.45);
    if (hero?.life.kind === 'Down')
      return graphics.stamp(figure, body.x, body.y + 0.1, 1, -TURN / 4);

    const isHidden = this.#status(
      body,
      (it) => it.key === 'invisible' || it.tags.includes('hidden'),
    );
    const opacity = clamp((nowMs - body.appearedMs) / 160) * (isHidden ? 0.4 : 1);
    this.#drawStanding(body, figure, opacity);
    const shell = this.#status(body, (it) => SHELLS.includes(it.key) || it.tags.includes('immune'));
    if (shell) {
      const radius = kind.size * 0.6 + 0.14;
      context.globalAlpha = 0.8;
      graphics.ring(body.x, body.y - 0.1, radius, css(shell.color), 1);
      context.globalAlpha = 0.16;
      context.fillStyle = css(shell.color);
      context.fill();
      context.globalAlpha = 1;
    }
  }

  /**
   * Lets a hero show through a large body that is drawn over them.
   * @param {Body} body @param {Hero} hero @param {Body[]} others
   */
  drawIfCovered(body, hero, others) {
    /** @param {Body} other */
    const covers = ({ kind: { size }, x, y }) =>
      size > 1 && Math.abs(x - body.x) < size / 2 + 0.3 && y > body.y && y - body.y < size / 2 + 1;
    if (hero.life.kind === 'Standing' && others.some(covers)) {
      this.#drawStanding(body, this.#figureOf(body, hero), 0.6);
    }
  }

  /** What floats above a body, drawn after all bodies. @param {Body} body @param {Hero | undefined} hero @param {Frame} frame */
  drawTags(body, hero, frame) {
    const graphics = this.#graphics;
    const { camera } = graphics;
    const { actor, kind } = body;
    if (kind.role === 'Rune') this.#drawStatuses(body, body.y + 1.2);
    if (kind.role in LAYERS) return;
    let top = body.y + kind.size / 2 - this.#figureOf(body, hero).height / TILE_PIXELS - 0.08;
    if (hero && hero.life.kind !== 'Standing') {
      top = body.y - 0.75;
      this.#drawDownTimer(body, hero.life, frame.viewTick);
    } else {
      if (this.#status(body, (entry) => DAZES.includes(entry.key)))
        this.#drawStars(body, top + 0.2);
      if (actor.hp < actor.maxHp && kind.role !== 'Boss') {
        this.#drawBar(body, top, hero ? '#62d98b' : '#f0503c');
        top -= 0.2;
      }
      if (actor.statuses.length > 0) top = this.#drawStatuses(body, top);
    }
    const name = hero && frame.names?.get(hero.seat);
    if (name)
      graphics.nameTag(
        name,
        css(kind.entry.color),
        camera.screenX(body.x),
        camera.screenY(top - 0.16),
      );
  }

  /** @param {Body} body @param {Hero | undefined} hero */
  #figureOf({ kind }, hero) {
    const race = hero && this.#catalogue.races[hero.race];
    return this.#graphics.atlas.figure(
      'actors',
      kind.entry,
      kind.size,
      race && COMPLEXIONS[race.key],
    );
  }

  /** @param {Body} body @param {(entry: Entry) => boolean} test */
  #status({ actor }, test) {
    for (const id of actor.statuses) {
      const entry = this.#catalogue.statuses[id];
      if (entry && test(entry)) return entry;
    }
    return undefined;
  }

  /** @param {Body} body @param {string} key */
  #has(body, key) {
    return this.#status(body, (entry) => entry.key === key) !== undefined;
  }

  /** @param {Body} body @param {Figure} figure @returns {Pose} */
  #poseOf(body, { sprite }) {
    const { nowMs, reducedMotion } = this.#graphics;
    const isWindingUp = this.#warnings.isFrom(body.actor.id);
    if (!sprite) return 'stand';
    if (isWindingUp) return 'raise';
    if (nowMs - body.struckMs < STRIKE_MS) return 'strike';
    if (sprite.gait === 'fly') return Math.floor(nowMs / 120) % 2 ? 'raise' : 'strike';
    if (body.isMoving) return Math.floor(body.walked * 1.5) % 2 ? 'left' : 'right';
    return !reducedMotion && Math.floor(nowMs / 520 + body.actor.id * 0.37) % 2
      ? 'breathe'
      : 'stand';
  }

  /** @param {Body} body @param {Figure} figure @param {number} opacity */
  #drawStanding(body, figure, opacity) {
    const graphics = this.#graphics;
    const { context, nowMs, reducedMotion } = graphics;
    const { sprite, width, height } = figure;
    const pose = this.#poseOf(body, figure);
    const isAway = !!sprite?.back && Math.sin(body.heading) < -0.8;
    const swing = clamp((nowMs - body.struckMs) / STRIKE_MS);
    const flinch = 1 - clamp((nowMs - body.hurtMs) / FLINCH_MS);
    const change = 1 - clamp((nowMs - body.changedMs) / TRANSFORM_MS);
    const sway = reducedMotion ? 0 : Math.sin(nowMs / 260 + body.actor.id);

    const push =
      ((1 - swing) * 0.22 - (flinch * 0.12) / body.kind.size) * (reducedMotion ? 0.4 : 1);
    const x = body.x + Math.cos(body.heading) * push;
    let foot = body.y + body.kind.size / 2 + Math.sin(body.heading) * push;
    let squash = reducedMotion
      ? 0
      : (flinch * 0.14) / body.kind.size + Math.sin(change * 18) * change * 0.12;
    if (sprite?.gait === 'ooze') squash += sway * 0.08;
    else if (sprite?.gait) foot -= 0.16 + sway * 0.06;
    else if (sprite && body.isMoving)
      foot -= Math.abs(Math.sin(body.walked * 1.5 * Math.PI)) / TILE_PIXELS;
    const scale = this.#has(body, 'giant') ? 1.3 : 1;
    const mirror = sprite && body.looksLeft ? -1 : 1;

    graphics.enter(x, foot, mirror * scale * (1 + squash), scale * (1 - squash));
    context.globalAlpha = opacity;
    if (isAway) this.#drawWeapon(body, figure, swing);
    context.drawImage(figure.frame(pose, isAway), -(width >> 1), -height, width, height);
    if (!isAway) this.#drawWeapon(body, figure, swing);

    const flash = Math.max(
      change,
      flinch * (body.kind.role === 'Boss' || reducedMotion ? 0.16 : 0.9),
    );
    if (flash > 0) {
      context.globalAlpha = flash * opacity;
      context.drawImage(figure.frame(pose, isAway, true), -(width >> 1), -height, width, height);
    }
    graphics.leave();
  }

  /** Items are drawn with the grip at the lower left, so one picture serves floor and hand. @param {Body} body @param {Figure} figure @param {number} swing */
  #drawWeapon({ actor, kind }, { sprite }, swing) {
    const { atlas, context } = this.#graphics;
    const wielded = actor.wields === null ? undefined : this.#catalogue.actors[actor.wields];
    const key = wielded?.entry.key ?? sprite?.holds;
    const weapon = sprite && key && atlas.sprite('actors', key);
    if (!weapon) return;
    const isBow = key.endsWith('bow');
    context.save();
    context.translate(kind.size * 6, kind.size * -5);
    if (isBow) context.rotate(TURN / 8);
    else context.rotate(swing < 1 ? Math.sin(swing * Math.PI) * 1.9 - 0.35 : -0.35);
    const grip = isBow ? weapon.width / 2 : 3.5;
    context.drawImage(weapon.frame('stand'), -grip, grip - weapon.height);
    context.restore();
  }

  /** @param {number} x @param {number} y @param {number} radius */
  #drawShadow(x, y, radius) {
    const { context } = this.#graphics;
    this.#graphics.enter(x, y);
    context.fillStyle = '#0b081258';
    context.beginPath();
    context.ellipse(0, 0, radius * TILE_PIXELS, radius * TILE_PIXELS * 0.4, 0, 0, TURN);
    context.fill();
    this.#graphics.leave();
  }

  /** @param {Body} body @param {Figure} figure @param {Frame} frame */
  #drawLoot(body, figure, frame) {
    const { kind, actor, x, y } = body;
    const graphics = this.#graphics;
    const wave = graphics.reducedMotion ? 0 : Math.sin(graphics.nowMs / 300 + actor.id);
    const isOthers = actor.owner !== null && actor.owner !== frame.seat;
    if (kind.role === 'Item') this.#drawShadow(x, y + 0.36, 0.3);
    else if (this.#has(body, 'held')) graphics.ring(x, y, 0.8, '#ffe98a', 3);
    else graphics.ring(x, y, 0.62 + wave * 0.06, `${css(kind.entry.color)}a0`, 1);
    graphics.context.globalAlpha = isOthers ? 0.35 : 1;
    graphics.stamp(figure, x, kind.role === 'Rune' || isOthers ? y : y - 0.06 + wave * 0.05);
    graphics.leave();
  }

  /** @param {Body} body @param {Hero['life']} life @param {number} tick */
  #drawDownTimer({ x, y }, life, tick) {
    if (life.kind !== 'Down') return;
    const graphics = this.#graphics;
    const { revive } = life;
    graphics.ring(x, y, 0.72, `${SHADOW}b0`, 3);
    if (revive)
      graphics.ring(
        x,
        y,
        0.72,
        '#d8ffe4',
        2,
        clamp((tick - revive.from) / (revive.until - revive.from)),
      );
    else graphics.ring(x, y, 0.72, '#ff6a58', 1, clamp((life.dies - tick) / DOWN_TICKS));
    const text = revive ? 'reviving' : `down, ${Math.max(0, Math.ceil((life.dies - tick) / 30))} s`;
    graphics.label(
      text,
      revive ? '#d8ffe4' : '#ff9c8c',
      graphics.camera.screenX(x),
      graphics.camera.screenY(y + 1.05),
    );
  }

  /** @param {Body} body @param {number} y @param {string} color */
  #drawBar({ x, actor, kind }, y, color) {
    const { context } = this.#graphics;
    const width = 12 * kind.size;
    this.#graphics.enter(x, y);
    context.fillStyle = SHADOW;
    context.fillRect(-width / 2 - 0.5, -2, width + 1, 2.5);
    context.fillStyle = color;
    context.fillRect(-width / 2, -1.5, Math.ceil((width * actor.hp) / actor.maxHp), 1.5);
    this.#graphics.leave();
  }

  /** @param {Body} body @param {number} y */
  #drawStars({ x, kind }, y) {
    const graphics = this.#graphics;
    for (let star = 0; star < 3; star++) {
      const radians = (graphics.reducedMotion ? 0 : graphics.nowMs / 220) + (star * TURN) / 3;
      const [dx, dy] = [Math.cos(radians) * 0.36 * kind.size, Math.sin(radians) * 0.1 * kind.size];
      graphics.stamp(graphics.atlas.sprite('effects', 'star'), x + dx, y + dy);
    }
  }

  /** Returns the height above the row. @param {Body} body @param {number} y */
  #drawStatuses({ x, actor }, y) {
    const graphics = this.#graphics;
    const pitch = 0.44;
    let left = x - ((actor.statuses.length - 1) * pitch) / 2;
    for (const id of actor.statuses) {
      const entry = this.#catalogue.statuses[id];
      const figure = entry && graphics.atlas.figure('statuses', entry);
      graphics.stamp(figure, left, y - pitch / 2, figure?.sprite ? 1 : 0.5);
      left += pitch;
    }
    return y - pitch;
  }
}
