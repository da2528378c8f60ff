// Draws actors: their pose, the weapon in hand, and the rings around them.

import { TILE_PIXELS } from '../art/canvas.js';
import { css, mix } from '../art/colors.js';
import { COMPLEXIONS } from '../art/sprites/inks.js';
import { clamp } from '../net/geometry.js';
import { TURN } from './grid.js';
import { isMarker } from './markers.js';

/** @import { Figure } from '../art/atlas.js' */
/** @import { Pose } from '../art/pixels.js' */
/** @import { Catalogue } from '../net/generated.js' */
/** @import { Body } from './bodies.js' */
/** @import { Frame } from './frame.js' */
/** @import { Graphics } from './graphics.js' */
/** @import { Warnings } from './warnings.js' */

const STRIKE_MS = 200;
const FLINCH_MS = 140;
const TRANSFORM_MS = 900;

/** What lies on the floor is drawn before whatever stands on it. @type {Record<string, number>} */
const FLOOR_LAYERS = { Rune: 0, Item: 1, Pickup: 2 };

/** @param {Body} body */
export const liesOnFloor = ({ kind }) => kind.role in FLOOR_LAYERS;

/** @type {(body: Body) => number} */
const depthOf = ({ kind, y, crowding }) =>
  (FLOOR_LAYERS[kind.role] ?? 3) * 1000 +
  y +
  crowding.y +
  kind.size / 2 +
  (kind.role === 'Prop' ? 0.01 : 0);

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

  /** @param {Body} body @param {Frame} frame */
  draw(body, frame) {
    const graphics = this.#graphics;
    const { context, nowMs, atlas } = graphics;
    const { kind, actor, hero } = body;
    if (isMarker(kind)) return this.#drawHalo(body);
    const figure = this.#figureOf(body);
    if (liesOnFloor(body)) return this.#drawLoot(body, figure, frame);
    if (body.status('burrowed') && figure.sprite) {
      const quake = graphics.reducedMotion ? 0 : Math.sin(nowMs / 40) / 24;
      return graphics.stamp(atlas.sprite('effects', 'mound'), body.x + quake, body.y, kind.size);
    }

    const { x, y, scale } = body.figureAt;
    const size = kind.size * scale;
    const foot = y + size / 2;
    if (figure.sprite) this.#drawShadow(x, foot - 0.1 * size, size * 0.42);
    const affix = body.status('affix');
    if (affix) graphics.ring(x, foot - 0.14, size * 0.56, css(affix.color), 1.5, 1, 0.45);
    if (actor.id === frame.own?.actor)
      graphics.ring(x, foot - 0.12, size / 2, '#ffffffd0', 1, 1, 0.45);
    if (hero?.life.kind === 'Dead') return this.#drawDead(body, hero.sight > 0);
    if (hero?.life.kind === 'Down') return this.#drawCrawling(body, figure);

    const opacity =
      clamp((nowMs - body.appearedMs) / 160) * (body.status('invisible', 'hidden') ? 0.4 : 1);
    this.#drawStanding(body, figure, opacity);
    if (kind.entry.tags.includes('weak_spot')) this.#drawTarget(body);
    const shell = body.status('shielded', 'warded', 'immune');
    if (shell) {
      context.globalAlpha = 0.8;
      graphics.ring(x, y - 0.1, size * 0.6 + 0.14, css(shell.color), 1);
      context.globalAlpha = 0.16;
      context.fillStyle = css(shell.color);
      context.fill();
      context.globalAlpha = 1;
    }
  }

  /** Where the top of its figure is, in tiles. @param {Body} body */
  topOf(body) {
    const { y, scale } = body.figureAt;
    if (body.hero && body.hero.life.kind !== 'Standing') return y - 0.75 * scale;
    return y + (body.kind.size / 2 - this.#figureOf(body).height / TILE_PIXELS) * scale - 0.08;
  }

  /** @param {Body} body */
  #figureOf({ kind, hero }) {
    const race = hero && this.#catalogue.races[hero.race];
    const complexion = race && COMPLEXIONS[race.key];
    return this.#graphics.atlas.figure('actors', kind.entry, kind.size, complexion);
  }

  /** A ghost in the hero's colour, or a grave for one who cannot see or move. @param {Body} body @param {boolean} isGhost */
  #drawDead(body, isGhost) {
    const graphics = this.#graphics;
    const { context, nowMs, reducedMotion, atlas } = graphics;
    const { x, y, scale } = body.figureAt;
    if (!isGhost) return graphics.stamp(atlas.sprite('effects', 'grave'), x, y);
    const time = reducedMotion ? 0 : nowMs + body.actor.id * 370;
    const tint = mix(body.kind.entry.color, 0xffffff, 0.6);
    const picture = atlas
      .sprite('effects', `ghost_${Math.floor(time / 240) % 2}`, tint)
      ?.frame('stand');
    if (!picture) return;
    const lean = body.isMoving ? 0.18 : 0;
    graphics.enter(
      x,
      y - 0.15 + Math.sin(time / 380) * 0.07,
      body.looksLeft ? -scale : scale,
      scale,
      lean,
    );
    context.globalAlpha = 0.72;
    context.drawImage(picture, -(picture.width >> 1), -(picture.height >> 1));
    graphics.leave();
  }

  /** Head first, stretching and drawing up with each step. @param {Body} body @param {Figure} figure */
  #drawCrawling(body, figure) {
    const graphics = this.#graphics;
    const { x, y, scale } = body.figureAt;
    const { width, height, sprite } = figure;
    const pull = body.isMoving ? Math.sin(body.walked * TURN * 2) : 0;
    const pose = !body.isMoving || !sprite ? 'stand' : pull > 0 ? 'left' : 'right';
    const mirror = sprite && body.looksLeft ? -1 : 1;
    graphics.enter(
      x,
      y + 0.14,
      mirror * scale * (1 + pull * 0.1),
      scale * (1 - pull * 0.08),
      TURN / 4,
    );
    graphics.context.drawImage(figure.frame(pose), -(width >> 1), -(height >> 1), width, height);
    graphics.leave();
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
    const at = body.figureAt;
    const x = at.x + Math.cos(body.heading) * push;
    let foot = at.y + (body.kind.size * at.scale) / 2 + Math.sin(body.heading) * push;
    let squash = reducedMotion
      ? 0
      : (flinch * 0.14) / body.kind.size + Math.sin(change * 18) * change * 0.12;
    if (body.status('kneeling')) squash = 0.2;
    else if (sprite?.gait === 'ooze') squash += sway * 0.08;
    else if (sprite?.gait) foot -= 0.16 + sway * 0.06;
    else if (sprite && body.isMoving)
      foot -= Math.abs(Math.sin(body.walked * 1.5 * Math.PI)) / TILE_PIXELS;
    const scale = at.scale * (body.status('giant') ? 1.3 : 1);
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

  /** Four turning arcs. @param {Body} body */
  #drawTarget({ x, y, kind }) {
    const graphics = this.#graphics;
    const { context } = graphics;
    graphics.enter(x, y, 1, 1, graphics.reducedMotion ? 0 : graphics.nowMs / 500);
    const radius = (kind.size / 2 + 0.35) * TILE_PIXELS;
    context.beginPath();
    context.arc(0, 0, radius, 0, TURN);
    context.setLineDash([(radius * TURN) / 8]);
    context.strokeStyle = '#fff27a';
    context.lineWidth = 2;
    context.stroke();
    context.setLineDash([]);
    graphics.leave();
  }

  /** The ring around a place to stand. @param {Body} body */
  #drawHalo(body) {
    const graphics = this.#graphics;
    const { kind, actor, x, y } = body;
    const wave = graphics.reducedMotion ? 0 : Math.sin(graphics.nowMs / 300 + actor.id);
    if (kind.entry.tags.includes('task:dig')) return;
    if (body.status('held')) graphics.ring(x, y, 0.8, '#ffe98a', 3);
    else graphics.ring(x, y, 0.62 + wave * 0.06, `${css(kind.entry.color)}a0`, 1);
  }

  /** @param {Body} body @param {Figure} figure @param {Frame} frame */
  #drawLoot(body, figure, frame) {
    const { kind, actor, x, y } = body;
    const graphics = this.#graphics;
    const wave = graphics.reducedMotion ? 0 : Math.sin(graphics.nowMs / 300 + actor.id);
    const isOthers = actor.owner !== null && actor.owner !== frame.seat;
    if (kind.role === 'Item') this.#drawShadow(x, y + 0.36, 0.3);
    else this.#drawHalo(body);
    graphics.context.globalAlpha = isOthers ? 0.35 : 1;
    graphics.stamp(figure, x, kind.role === 'Rune' || isOthers ? y : y - 0.06 + wave * 0.05);
    graphics.leave();
  }
}
