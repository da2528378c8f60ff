// Follows each warning from tick to tick: what it asks for, whom it concerns and where it is.

import { clamp } from '../net/geometry.js';
import { answerOf, partyAttackOf } from './answers.js';
import { areaContains, areaTiles, centreOf, distance, middleOf } from './grid.js';

/** @import { Catalogue, Pos, Warning } from '../net/generated.js' */
/** @import { Answer, PartyAttack } from './answers.js' */
/** @import { Body } from './bodies.js' */
/** @import { Vec2 } from './grid.js' */

/**
 * What follows from a warning's area. It is made anew when the area changes.
 * @typedef {object} Footprint
 * @property {Pos[]} tiles
 * @property {number[]} order When each tile starts to fill, from 0 to 1.
 * @property {Vec2} middle
 * @property {number} radius From the middle to the outer side of the farthest tile.
 */
/**
 * @typedef {object} ShownWarning
 * @property {Warning} warning
 * @property {Answer} answer
 * @property {PartyAttack | undefined} partyAttack
 * @property {Footprint} footprint
 * @property {Body | undefined} source
 * @property {Body[]} targets The heroes that a party attack is on.
 * @property {Pos | undefined} anchor Where the target of a disc stood when its area was made.
 * @property {boolean} hasLanded
 */

/** Within this many ticks of the impact, a warning is urgent. */
export const URGENT_TICKS = 10;

/** From 0 when it is announced to 1 when it lands. @type {(warning: Warning, tick: number) => number} */
export const progressOf = ({ starts, lands }, tick) =>
  clamp((tick - starts) / Math.max(1, lands - starts));

/**
 * How far from its tiles a disc is drawn, so that it glides with its hero. Just before the impact
 * it moves onto the tiles that will be hit.
 * @type {(shown: ShownWarning, tick: number) => Vec2}
 */
export function offsetOf({ warning, anchor, targets: [target] }, tick) {
  const isFollowing = anchor && target?.actor.pos.x === anchor.x && target.actor.pos.y === anchor.y;
  if (!isFollowing) return { x: 0, y: 0 };
  const glide = clamp(((warning.lands - tick) / URGENT_TICKS) * 2 - 1);
  const { tile } = target;
  return {
    x: tile.x - anchor.x + (target.x - 0.5 - tile.x) * glide,
    y: tile.y - anchor.y + (target.y - 0.5 - tile.y) * glide,
  };
}

export class Warnings {
  /** @type {Map<number, ShownWarning>} */
  #shown = new Map();
  #catalogue;
  #onLand;

  /** @param {Catalogue} catalogue @param {(shown: ShownWarning) => void} onLand */
  constructor(catalogue, onLand) {
    this.#catalogue = catalogue;
    this.#onLand = onLand;
  }

  /** Those that have not landed. */
  get pending() {
    return [...this.#shown.values()].filter(({ hasLanded }) => !hasLanded);
  }

  /** @param {Warning[]} warnings @param {number} tick The View's. @param {Map<number, Body>} bodies */
  update(warnings, tick, bodies) {
    const before = this.#shown;
    this.#shown = new Map(
      warnings.map((it) => [it.id, this.#follow(it, before.get(it.id), bodies)]),
    );
    for (const [id, shown] of before) if (!this.#shown.has(id)) this.#landIfDue(shown, tick);
  }

  /** Lands those whose time has come on the hero's own clock, ahead of the View. @param {number} tick */
  advance(tick) {
    for (const shown of this.#shown.values()) this.#landIfDue(shown, tick);
  }

  /** Whether a foe is winding up an attack. @param {number} actor */
  isFrom(actor) {
    for (const { warning, hasLanded } of this.#shown.values()) {
      if (warning.source === actor && warning.hostile && !hasLanded) return true;
    }
    return false;
  }

  /**
   * @param {Warning} warning @param {ShownWarning | undefined} last @param {Map<number, Body>} bodies
   * @returns {ShownWarning}
   */
  #follow(warning, last, bodies) {
    const entry = this.#catalogue.abilities[warning.ability]?.entry;
    const partyAttack = partyAttackOf(entry);
    const source = bodies.get(warning.source);
    const isSameArea = last?.warning.area === warning.area;
    const footprint = isSameArea ? last.footprint : footprintOf(warning, source);

    /** @param {Body} body */
    const hasStatus = (body) => !!partyAttack && !!body.status(partyAttack);
    const lastTargets = last?.targets.filter(hasStatus) ?? [];
    // The last targets come first, so that they win a tie.
    const marked = [...new Set([...lastTargets, ...[...bodies.values()].filter(hasStatus)])];
    const inside = marked.filter(({ actor: { pos } }) => areaContains(warning.area, pos.x, pos.y));
    // A wall or a friend cuts a pin's line short of its target, who is still pinned.
    const isCutShort = partyAttack === 'pin' && (lastTargets.length > 0 || inside.length === 0);
    const targets = isCutShort
      ? marked.slice(0, 1)
      : chooseTargets(partyAttack, inside, footprint, source);

    const isDisc = partyAttack === 'share' || partyAttack === 'carry';
    const keepsAnchor = isSameArea && last.targets[0] === targets[0];
    const anchor = keepsAnchor ? last.anchor : targets[0] && { ...targets[0].actor.pos };
    return {
      warning: { ...warning },
      answer: answerOf(entry) ?? 'step_off',
      partyAttack,
      footprint,
      source,
      targets,
      anchor: isDisc ? anchor : undefined,
      hasLanded: !!last?.hasLanded && last.warning.lands === warning.lands,
    };
  }

  /** @param {ShownWarning} shown @param {number} tick */
  #landIfDue(shown, tick) {
    if (shown.hasLanded || tick < shown.warning.lands) return;
    shown.hasLanded = true;
    this.#onLand(shown);
  }
}

/**
 * Heroes under another attack of the same kind can stand in this one's area. Its own are at the
 * middle of a disc, and at the ends of a line.
 * @type {(attack: PartyAttack | undefined, inside: Body[], footprint: Footprint, source?: Body) => Body[]}
 */
function chooseTargets(attack, inside, { middle }, source) {
  /** @type {(from: Vec2, sign: number) => Body[]} */
  const byDistance = (from, sign) =>
    [...inside].sort(
      (a, b) =>
        sign * (distance(centreOf(a.actor.pos), from) - distance(centreOf(b.actor.pos), from)),
    );
  if (attack === 'pin') return byDistance(source ?? middle, -1).slice(0, 1);
  if (attack === 'tether') return byDistance(middle, -1).slice(0, 2);
  return byDistance(middle, 1).slice(0, 1);
}

/** The fill runs away from an attacker beside it, else out from the middle. @type {(warning: Warning, source?: Body) => Footprint} */
function footprintOf({ area }, source) {
  const tiles = areaTiles(area);
  const middle = middleOf(tiles);
  /** @param {Vec2} from */
  const measureFrom = (from) => {
    const distances = tiles.map((tile) => distance(centreOf(tile), from));
    const nearest = distances.reduce((a, b) => Math.min(a, b), Infinity);
    return { distances, nearest, farthest: distances.reduce((a, b) => Math.max(a, b), 0) };
  };
  const fromMiddle = measureFrom(middle);
  const fromSource = source && measureFrom(source);
  const isBeside = fromSource && fromSource.nearest <= source.kind.size / 2 + 1.5;
  const { distances, nearest, farthest } = isBeside ? fromSource : fromMiddle;
  const order = distances.map((it) =>
    farthest > nearest ? (it - nearest) / (farthest - nearest) : 1,
  );
  return { tiles, order, middle, radius: fromMiddle.farthest + 0.5 };
}
