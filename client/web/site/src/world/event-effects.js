// Which effects go with each thing that happens.

import { css, darken, lighten } from '../art/colors.js';
import { hash } from '../art/textures.js';
import { clamp } from '../net/geometry.js';
import { CUE_EFFECTS, SLASH, STYLES } from './effect-styles.js';
import { areaTiles, centreOf, distance, middleOf, radiansOf, TURN } from './grid.js';

/** @import { Atlas } from '../art/atlas.js' */
/** @import { AbilityKind, Area, Catalogue, Event, Pos, TileKind } from '../net/generated.js' */
/** @import { Body } from './bodies.js' */
/** @import { Style } from './effect-styles.js' */
/** @import { Effects } from './effects.js' */
/** @import { Vec2 } from './grid.js' */

/** How each sort of amount is written, and to which side of a body it flies. */
const NUMBERS = {
  Normal: { color: 0xffffff, before: '', after: '', side: -1 },
  Critical: { color: 0xffe04a, before: '', after: '!', side: 1 },
  Hurt: { color: 0xff6a58, before: '-', after: '', side: -1 },
  Heal: { color: 0x88f8a0, before: '+', after: '', side: 1 },
  Absorbed: { color: 0xa8dcff, before: '', after: '', side: 0 },
};
const TOTAL_MS = 420;
/** A boss is hit many times a second, and would otherwise strobe. */
const BOSS_FLINCH_GAP_MS = 500;

/** @type {(color: number) => number[]} */
const shadesOf = (color) => [color, lighten(color, 0.5), darken(color, 0.4)];
/** Whether it is a short sweep in front of its user. @type {(ability?: AbilityKind) => boolean} */
const isSwung = (ability) =>
  !!ability && ability.arc > 0 && ability.arc < 360 && ability.range <= 4;
/** @type {(ability: AbilityKind) => Style} */
const styleOf = (ability) => STYLES.get(ability.style) ?? SLASH;

export class EventEffects {
  /** @type {WeakMap<Body, Record<string, {bornMs: number, sum: number, text: string}>>} */
  #totals = new WeakMap();
  #catalogue;
  #effects;

  /** @param {Catalogue} catalogue @param {Effects} effects */
  constructor(catalogue, effects) {
    this.#catalogue = catalogue;
    this.#effects = effects;
  }

  /**
   * @param {Event} event
   * @param {(actor: number) => Body | undefined} bodyOf
   * @param {number} ownActor
   * @param {Atlas} atlas
   */
  onEvent(event, bodyOf, ownActor, atlas) {
    const { abilities, actors } = this.#catalogue;
    if (event.kind === 'Hit') {
      const body = bodyOf(event.target);
      if (body) this.#onHit(event, body, event.target === ownActor);
    } else if (event.kind === 'Act') {
      const body = bodyOf(event.actor);
      if (body) this.onAct(body, event.ability, event.angle);
    } else if (event.kind === 'Burst') {
      // A swung blow is already shown as a crescent.
      if (!isSwung(abilities[event.ability])) this.onImpact(event.ability, event.area);
    } else if (event.kind === 'Chain') {
      const ability = abilities[event.ability];
      const { colors } = ability ? styleOf(ability) : SLASH;
      const path = event.path.map((pos) => centreOf(pos));
      this.#effects.bolt(path, colors[1]);
      for (const position of path) this.spark(position, colors[1], 3);
    } else if (event.kind === 'Slain') {
      const kind = actors[event.kindId];
      if (kind) this.#onDeath(kind, bodyOf(event.actor) ?? centreOf(event.pos, kind.size), atlas);
    } else if (event.kind === 'Cue') {
      this.#onCue(event.key, centreOf(event.pos));
    }
  }

  /** @param {Body} body @param {number} abilityId @param {number} angle */
  onAct(body, abilityId, angle) {
    const ability = this.#catalogue.abilities[abilityId];
    if (!ability) return;
    const effects = this.#effects;
    const { colors } = styleOf(ability);
    const { size, role } = body.kind;
    body.strike(radiansOf(angle), effects.nowMs);
    if (ability.shot !== null) return;
    const isBlow = isSwung(ability) || (ability.style === 'slash' && ability.range <= 2);
    if (isBlow && role !== 'Boss') {
      const arc = (Math.max(70, ability.arc) * TURN) / 360;
      effects.slash(body, radiansOf(angle), arc, ability.range + size / 2 - 0.1, colors[1]);
    } else {
      effects.wave(body, size * 0.9, colors[1], 280);
      effects.spray(body, colors, { count: 8, speed: size * 0.8, fall: -0.6 });
    }
  }

  /** An attack takes effect on these tiles. @param {number} abilityId @param {Area} area */
  onImpact(abilityId, area) {
    const ability = this.#catalogue.abilities[abilityId];
    const tiles = areaTiles(area);
    if (!ability || tiles.length === 0) return;
    const effects = this.#effects;
    const style = styleOf(ability);
    const middle = middleOf(tiles);
    const extent = tiles.reduce(
      (most, tile) => Math.max(most, distance(centreOf(tile), middle)),
      0,
    );
    // A heal that lit up every tile would look like an attack.
    if (ability.style === 'holy' && tiles.length > 9)
      effects.wave(middle, extent, style.colors[1], 500);
    else effects.add(480, tileImpacts(tiles, style));
    effects.flash(middle, Math.min(12, extent + 3), style.colors[1]);
    effects.shake(style.shake * clamp(tiles.length / 16));
    const ray = ability.style === 'beam' && rayThrough(tiles);
    if (ray) effects.ray(ray.from, ray.to, style.colors);
    // Several blasts can share one area, and then its middle is not where any of them is.
    if (ability.radius > 0 && extent <= ability.radius + 1) {
      effects.blast(middle, ability.radius + 0.5, style.colors);
    }
    const share = Math.min(1, 40 / tiles.length);
    for (const tile of tiles) {
      if (Math.random() > share) continue;
      effects.spray(centreOf(tile), style.colors, {
        count: 3,
        speed: 0.8,
        fall: style.travel < 0 ? -1 : 0.5,
        lifeMs: 650,
      });
    }
  }

  /** @param {Vec2} position @param {number} color @param {number} [glow] In tiles. */
  spark(position, color, glow = 0) {
    this.#effects.spray(position, [color, 0xffffff], {
      count: 4,
      speed: 0.55,
      lifeMs: 240,
      size: 1.2,
    });
    if (glow) this.#effects.flash(position, glow, color);
  }

  /** Debris where a wall goes up, cracks or comes down. @param {Pos} pos @param {TileKind} was @param {TileKind} now */
  onTileChange(pos, was, now) {
    if (!was.solid && !now.solid) return;
    const { color } = (was.solid ? was : now).entry;
    this.#effects.spray(centreOf(pos), shadesOf(color), {
      count: 10,
      speed: 1,
      fall: 0.6,
      size: 2.4,
    });
    if (!was.solid) this.#effects.wave(centreOf(pos), 0.9, lighten(color, 0.5), 220);
  }

  /** @param {Extract<Event, {kind: 'Hit'}>} hit @param {Body} body @param {boolean} isOwn */
  #onHit({ amount, style }, body, isOwn) {
    const effects = this.#effects;
    const { size, role, entry } = body.kind;
    const isHarm = style === 'Normal' || style === 'Critical';
    if (amount > 0 || style === 'Absorbed')
      this.#showAmount(body, role === 'Hero' && isHarm ? 'Hurt' : style, amount, isOwn);
    if (style === 'Heal') {
      effects.spray(body, [0x88f8a0, 0xffffff], { count: 5, speed: 0.5, fall: -0.9, lifeMs: 600 });
    } else if (style === 'Absorbed') {
      effects.wave(body, size * 0.7, 0xa8dcff, 200);
    } else {
      const isCritical = style === 'Critical';
      if (role !== 'Boss' || effects.nowMs - body.hurtMs > BOSS_FLINCH_GAP_MS)
        body.hurtMs = effects.nowMs;
      effects.spray(body, shadesOf(entry.color), {
        count: isCritical ? 10 : 4,
        speed: 0.5 + size * 0.4,
        fall: 0.5,
      });
      if (isOwn) effects.shake(clamp((amount / body.actor.maxHp) * 14, 1, 4));
    }
  }

  /**
   * Shows an amount, or adds it to a number of the same sort that has only just appeared: a party
   * hits a boss too often for one number each to be read.
   * @param {Body} body @param {keyof typeof NUMBERS} sort @param {number} amount @param {boolean} isOwn
   */
  #showAmount(body, sort, amount, isOwn) {
    const { color, before, after, side } = NUMBERS[sort];
    const { nowMs } = this.#effects;
    const totals = this.#totals.get(body) ?? {};
    this.#totals.set(body, totals);
    let total = totals[sort];
    if (!total || nowMs - total.bornMs > TOTAL_MS) {
      total = totals[sort] = { bornMs: nowMs, sum: 0, text: '' };
      const { size } = body.kind;
      const spot = { x: body.x + side * size * 0.45, y: body.y - size / 2 };
      const scale = (sort === 'Critical' && size > 1) || (sort === 'Hurt' && isOwn) ? 1.5 : 1;
      this.#effects.number(spot, total, color, scale, side * 0.7);
    }
    if (sort !== 'Absorbed') total.sum += amount;
    total.text = before + total.sum + after;
  }

  /** @param {Catalogue['actors'][number]} kind @param {Vec2} position @param {Atlas} atlas */
  #onDeath({ entry, size, role }, position, atlas) {
    const effects = this.#effects;
    const foot = { x: position.x, y: position.y + size / 2 };
    effects.dissolve(foot, atlas.figure('actors', entry, size), role === 'Boss' ? 1600 : 320);
    effects.spray(position, shadesOf(entry.color), {
      count: 14 * size,
      speed: size * 1.1,
      fall: 0.5,
      size: 2,
      lifeMs: 400 * size,
    });
    if (atlas.skin.sprites)
      effects.decal(position, atlas.sprite('effects', 'splat', darken(entry.color, 0.75)));
    if (role !== 'Boss') return;
    effects.blast(position, size + 2, [0xffffff, 0xffe890, entry.color]);
    effects.wave(position, 14, 0xffffff, 1100);
    effects.flash(position, 14, 0xffffff);
    effects.shake(6);
  }

  /** @param {string} key @param {Vec2} position */
  #onCue(key, position) {
    const cue = CUE_EFFECTS.get(key);
    if (!cue) return;
    const effects = this.#effects;
    const { color, radius, shake = 0, column, scatter, fanfare } = cue;
    effects.wave(position, radius, color, 300 + radius * 60);
    effects.spray(position, shadesOf(color), {
      count: 4 + radius * 6,
      speed: radius,
      fall: column ? -1.2 : 0,
      lifeMs: 600,
    });
    if (radius >= 1.4) effects.flash(position, radius + 2, color);
    if (column) effects.column(position, color);
    if (fanfare) effects.fanfare(position, fanfare, color);
    if (scatter) {
      const how = {
        count: Math.ceil(radius * radius * 1.5),
        radius: radius * 0.6,
        travel: scatter[1],
      };
      effects.scatter(position, scatter[0], color, how);
    }
    effects.shake(shake);
  }
}

/** The two ends of tiles that lie along one straight line, if they do. @param {Pos[]} tiles */
function rayThrough(tiles) {
  /** @param {Vec2} start */
  const farthestFrom = (start) => {
    /** @param {Vec2} position */
    const reach = (position) => distance(position, start);
    return tiles.reduce((best, tile) => (reach(tile) > reach(best) ? tile : best), start);
  };
  const from = farthestFrom(middleOf(tiles));
  const to = farthestFrom(from);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const isNear = tiles.every(
    ({ x, y }) => Math.abs((x - from.x) * dy - (y - from.y) * dx) < length * 2.5,
  );
  return length > 4 && isNear ? { from: centreOf(from), to: centreOf(to) } : undefined;
}

/** @type {(tiles: Pos[], style: Style) => import('./effects.js').Animation} */
function tileImpacts(tiles, { colors, sprite, travel }) {
  const fill = css(colors[1]);
  return (graphics, age) => {
    const { camera, context } = graphics;
    const figure = graphics.atlas.skin.sprites
      ? graphics.atlas.sprite('effects', sprite, colors[1])
      : undefined;
    context.fillStyle = fill;
    context.globalCompositeOperation = 'screen';
    context.globalAlpha = (graphics.reducedMotion ? 0.3 : 0.55) * (1 - age) ** 2;
    for (const { x, y } of tiles) {
      if (!camera.sees(x, y, 1)) continue;
      context.fillRect(camera.screenX(x), camera.screenY(y), camera.tile.width, camera.tile.height);
    }
    context.globalCompositeOperation = 'source-over';
    context.globalAlpha = clamp((1 - age) * 2.5);
    const share = Math.min(0.6, 70 / tiles.length) * graphics.quality.decoration;
    for (const { x, y } of tiles) {
      const roll = hash(x, y, 11) / (tiles.length > 4 ? share : 1);
      if (!(roll < 1) || !camera.sees(x, y, 2)) continue;
      const offset =
        travel > 0 ? -travel * clamp(1 - age * (4 + roll * 3)) : travel * age * (0.5 + roll);
      const scale = travel > 0 ? 1 : 0.6 + Math.sin(Math.sqrt(age) * Math.PI) * 0.7;
      graphics.stamp(
        figure,
        x + 0.3 + hash(x, y) * 0.4,
        y + 0.3 + hash(y, x) * 0.4 + (graphics.reducedMotion ? 0 : offset),
        scale,
      );
    }
  };
}
