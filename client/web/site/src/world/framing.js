// Chooses where the camera looks: the hero, and as many bosses as fit, on screen and clear of the
// HUD. Everything here is in tiles.

import { clamp } from '../net/geometry.js';

/** @import { Vec2 } from './grid.js' */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Rect */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Vec2 & {size: number}} Subject The middle of a body, and its side. */
/**
 * @typedef {object} Layout
 * @property {Subject} hero
 * @property {Subject[]} bosses The last is the first to be left out.
 * @property {Size} level
 * @property {Size} view
 * @property {Rect[]} hud From the view's north-west corner.
 */
/** @typedef {Vec2 & {bossesShown: number}} Centre */

/** How far the centre moves from the hero toward the boss, as a share of their distance. */
const LEAN = 0.35;
/** The most that it leans, as a share of the view. */
const MAX_LEAN = 0.2;
/** The HUD lies along the edges, so the view may pass the level's by this share. */
const OVERSCAN = 0.3;
/** What a hero sees around them at least: up to the view's edge, and up to the HUD. */
const HERO_MARGINS = { edge: 2, hud: 1 };
/** A boss that did not fit must fit by this much, so that the camera does not swing to and fro. */
const REFRAME_MARGIN = 0.75;
/** The last centre's weight in the next, which keeps a subject on one side of a panel. */
const INERTIA = 0.4;
/** Sprites, bars and names rise this far above a body. */
const HEADROOM = 0.5;
const EPSILON = 1e-6;

/** @type {(rect: Rect, x: number, y: number, margin: number) => boolean} */
export const contains = ({ left, top, right, bottom }, x, y, margin) =>
  x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;

/** @param {Layout} layout @param {Centre} [last] @returns {Centre} */
export function chooseCentre(layout, last) {
  const { hero, bosses } = layout;
  const heroRule = ruleFor(layout, hero, HERO_MARGINS);
  for (let count = bosses.length; count > 0; count--) {
    const shown = bosses.slice(0, count);
    const ideal = idealCentre(layout, shown);
    const margin = !last || last.bossesShown >= count ? 0 : REFRAME_MARGIN;
    const rules = shown.map((boss) => ruleFor(layout, boss, { edge: margin, hud: margin }));
    const centre = nearestAllowed([heroRule, ...rules], ideal, last ?? ideal);
    if (centre) return { ...centre, bossesShown: count };
  }
  const ideal = idealCentre(layout, [bosses[0] ?? hero]);
  /** @param {Rule} rule */
  const solve = (rule) => nearestAllowed([rule], ideal, last ?? ideal);
  const centre = solve(heroRule) ?? solve(ruleFor(layout, hero, { edge: 0, hud: 0 }));
  return { ...(centre ?? ideal), bossesShown: 0 };
}

/** Leans toward `subjects`, stops at the level's edges, and centres a level that fits whole. @param {Layout} layout @param {Subject[]} subjects */
function idealCentre({ hero, level, view, hud }, subjects) {
  /** @param {'x' | 'y'} axis */
  const mean = (axis) => subjects.reduce((sum, it) => sum + it[axis], 0) / subjects.length;
  /** @type {(from: number, to: number, viewSide: number, levelSide: number, overscan: number) => number} */
  const along = (from, to, viewSide, levelSide, overscan) => {
    const reach = viewSide * (0.5 - overscan);
    if (levelSide <= 2 * reach) return levelSide / 2;
    const lean = clamp((to - from) * LEAN, -viewSide * MAX_LEAN, viewSide * MAX_LEAN);
    return clamp(from + lean, reach, levelSide - reach);
  };
  const overscan = hud.length > 0 ? OVERSCAN : 0;
  return {
    x: along(hero.x, mean('x'), view.width, level.width, level.width > view.width ? overscan : 0),
    y: along(hero.y, mean('y'), view.height, level.height, overscan),
  };
}

/**
 * The centres at which one subject is on screen, and those at which the HUD covers it.
 * @typedef {{allowed: Rect, forbidden: Rect[]}} Rule
 */

/** @type {(layout: Layout, subject: Subject, margins: {edge: number, hud: number}) => Rule} */
function ruleFor({ view, hud }, { x, y, size }, margins) {
  /** The centres that put the subject's middle within `reach` of a part of the view. @type {(rect: Rect, reach: number, headroom: number) => Rect} */
  const centresFor = ({ left, top, right, bottom }, reach, headroom) => ({
    left: x + view.width / 2 - right - reach,
    right: x + view.width / 2 - left + reach,
    top: y + view.height / 2 - bottom - reach - Math.max(0, headroom),
    bottom: y + view.height / 2 - top + reach + Math.min(0, headroom),
  });
  const whole = { left: 0, top: 0, right: view.width, bottom: view.height };
  return {
    allowed: centresFor(whole, -size / 2 - margins.edge, -HEADROOM),
    forbidden: hud.map((rect) => centresFor(rect, size / 2 + margins.hud, HEADROOM)),
  };
}

/**
 * The best centre has, on each axis, either the ideal value or that of some rectangle's side, so
 * only those are tried.
 * @type {(rules: Rule[], ideal: Vec2, last: Vec2) => Vec2 | undefined}
 */
function nearestAllowed(rules, ideal, last) {
  const allowed = rules.map((rule) => rule.allowed);
  const forbidden = rules.flatMap((rule) => rule.forbidden);
  /** @type {(axis: 'x' | 'y', low: keyof Rect, high: keyof Rect) => {at: number, cost: number}[]} */
  const candidates = (axis, low, high) =>
    [ideal[axis], ...[...allowed, ...forbidden].flatMap((rect) => [rect[low], rect[high]])]
      .filter((at) => allowed.every((rect) => at >= rect[low] && at <= rect[high]))
      .map((at) => ({ at, cost: (at - ideal[axis]) ** 2 + INERTIA * (at - last[axis]) ** 2 }));
  const ys = candidates('y', 'top', 'bottom');
  /** @type {Vec2 | undefined} */
  let best;
  let bestCost = Infinity;
  for (const x of candidates('x', 'left', 'right')) {
    for (const y of ys) {
      if (x.cost + y.cost >= bestCost) continue;
      if (forbidden.some((rect) => contains(rect, x.at, y.at, -EPSILON))) continue;
      best = { x: x.at, y: y.at };
      bestCost = x.cost + y.cost;
    }
  }
  return best;
}
