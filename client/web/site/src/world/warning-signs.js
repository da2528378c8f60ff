// Says who must do what about a warning: arrows, chains and crosshairs, and a word over a head.

import { SHADOW } from '../art/canvas.js';
import { TICKS_PER_SECOND } from '../net/generated.js';
import { areaContains, centreOf, distance, TURN } from './grid.js';
import { offsetOf, progressOf } from './warnings.js';

/** @import { Answer, PartyAttack } from './answers.js' */
/** @import { Body } from './bodies.js' */
/** @import { Graphics } from './graphics.js' */
/** @import { Vec2 } from './grid.js' */
/** @import { ShownWarning } from './warnings.js' */
/**
 * @typedef {object} Party
 * @property {Body[]} standing
 * @property {Body | undefined} viewer The own hero, or the one that is followed.
 */
/** @typedef {{body: Body, text: string}} Callout */

/** Stepping off is asked for so often that its sign goes without a word. @type {Record<Answer, string>} */
const WORDS = { step_off: '', wall: 'Wall it', gather: 'Gather', apart: 'Keep apart' };
/** Arrows move one step of their cycle in this time. */
const CYCLE_MS = 650;

/** @type {(shown: ShownWarning, body: Body, tick: number) => boolean} */
function isInside(shown, { tile }, tick) {
  const { x, y } = offsetOf(shown, tick);
  return areaContains(shown.warning.area, tile.x - Math.round(x), tile.y - Math.round(y));
}

/** @type {(from: Vec2, to: Vec2) => number} */
const heading = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** @type {(from: Vec2, radians: number, tiles: number) => Vec2} */
const moved = ({ x, y }, radians, tiles) => ({
  x: x + Math.cos(radians) * tiles,
  y: y + Math.sin(radians) * tiles,
});

/** @type {(graphics: Graphics) => number} */
const cycleOf = ({ reducedMotion, nowMs }) => (reducedMotion ? 0.5 : (nowMs / CYCLE_MS) % 1);

/** Strokes the current path light on dark. @type {(graphics: Graphics, color: string, width: number) => void} */
function strokeOutlined({ context }, color, width) {
  context.strokeStyle = SHADOW;
  context.lineWidth = width + 2;
  context.stroke();
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

/** @type {(graphics: Graphics, at: Vec2, radians: number, color: string) => void} */
function drawArrow(graphics, { x, y }, radians, color) {
  const { context } = graphics;
  graphics.enter(x, y, 1, 1, radians);
  context.beginPath();
  for (const [across, down] of [
    [7, 0],
    [0, 6],
    [0, 2],
    [-7, 2],
    [-7, -2],
    [0, -2],
    [0, -6],
  ]) {
    context.lineTo(across, down);
  }
  context.closePath();
  strokeOutlined(graphics, SHADOW, 0.1);
  context.fillStyle = color;
  context.fill();
  graphics.leave();
}

/** Arrows around a disc: inward to gather, outward to keep apart. @type {(graphics: Graphics, shown: ShownWarning, tick: number, color: string) => void} */
function drawRimArrows(graphics, shown, tick, color) {
  const { middle, radius } = shown.footprint;
  const offset = offsetOf(shown, tick);
  const centre = { x: middle.x + offset.x, y: middle.y + offset.y };
  const isInward = shown.answer === 'gather';
  const out = radius + (isInward ? 1 - cycleOf(graphics) * 0.8 : cycleOf(graphics) * 0.8 - 0.2);
  for (let arrow = 0; arrow < 4; arrow++) {
    const radians = ((arrow + 0.5) * TURN) / 4;
    drawArrow(graphics, moved(centre, radians, out), radians + (isInward ? TURN / 2 : 0), color);
  }
}

/** A chain, with an arrow that leads each hero away. @type {(graphics: Graphics, shown: ShownWarning, color: string) => void} */
function drawTether(graphics, { targets, source }, color) {
  const [from, to = source] = targets;
  if (!from || !to) return;
  const { context } = graphics;
  const radians = heading(from, to);
  const length = distance(from, to) * 16;
  graphics.enter(from.x, from.y, 1, 1, radians);
  context.beginPath();
  for (let link = 4; link < length; link += 10) {
    context.roundRect(link - 3.5, -2.5, 7, 5, 2.5);
    context.moveTo(link + 2, 0);
    context.lineTo(Math.min(link + 8, length), 0);
  }
  strokeOutlined(graphics, color, 1.5);
  graphics.leave();
  const out = 1 + cycleOf(graphics) * 0.6;
  drawArrow(graphics, moved(from, radians, -out), radians + TURN / 2, color);
  if (targets.length > 1) drawArrow(graphics, moved(to, radians, out), radians, color);
}

/**
 * Darts on the line from an attacker to a hero.
 * @param {Graphics} graphics @param {Vec2} source @param {Vec2} target
 * @param {[from: number, to: number]} stretch In tiles from the attacker. @param {string} color
 */
function drawDarts(graphics, source, target, [from, to], color) {
  const { context } = graphics;
  graphics.enter(source.x, source.y, 1, 1, heading(source, target));
  context.beginPath();
  for (let along = from + cycleOf(graphics); along < to; along++) {
    context.moveTo(along * 16 - 5, -4);
    context.lineTo(along * 16, 0);
    context.lineTo(along * 16 - 5, 4);
  }
  strokeOutlined(graphics, color, 2);
  graphics.leave();
}

/** Shows each hero in the open which side needs the wall. @type {(graphics: Graphics, shown: ShownWarning, heroes: Body[], tick: number, color: string) => void} */
function drawShelter(graphics, shown, heroes, tick, color) {
  const { source } = shown;
  if (!source) return;
  for (const body of heroes) {
    if (body.hero?.life.kind !== 'Standing' || !isInside(shown, body, tick)) continue;
    const far = distance(source, body) - 0.5;
    drawDarts(graphics, source, body, [Math.max(source.kind.size / 2, far - 3), far], color);
  }
}

/** Darts that run as far as the line gets, and a crosshair on its target. @type {(graphics: Graphics, shown: ShownWarning, tick: number, color: string) => void} */
function drawPin(graphics, { warning, footprint, source, targets: [target] }, tick, color) {
  if (!target) return;
  const { context } = graphics;
  if (source) {
    const reach = footprint.tiles.reduce(
      (farthest, tile) => Math.max(farthest, distance(source, centreOf(tile))),
      0,
    );
    drawDarts(graphics, source, target, [source.kind.size / 2, reach + 0.3], color);
  }
  const radius = 12 + (graphics.reducedMotion ? 0 : (1 - progressOf(warning, tick)) * 8);
  graphics.enter(target.x, target.y);
  context.beginPath();
  context.arc(0, 0, radius, 0, TURN);
  for (const [x, y] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]) {
    context.moveTo(x * (radius - 3), y * (radius - 3));
    context.lineTo(x * (radius + 4), y * (radius + 4));
  }
  strokeOutlined(graphics, color, 1.5);
  graphics.leave();
}

/** The parts that lie under the heroes. @param {Graphics} graphics @param {ShownWarning[]} warnings @param {Body[]} heroes @param {number} tick */
export function drawWarningGuides(graphics, warnings, heroes, tick) {
  for (const shown of warnings) {
    const { warning, answer, partyAttack, footprint } = shown;
    if (!warning.hostile || footprint.tiles.length === 0) continue;
    const color = graphics.atlas.skin.warning.answers[answer].edge;
    if (partyAttack === 'tether') drawTether(graphics, shown, color);
    else if (partyAttack === 'pin') drawPin(graphics, shown, tick, color);
    else if (partyAttack === 'shelter') drawShelter(graphics, shown, heroes, tick, color);
    else if (partyAttack === 'share' || partyAttack === 'carry')
      drawRimArrows(graphics, shown, tick, color);
  }
}

/** @type {Record<PartyAttack, (shown: ShownWarning, party: Party, tick: number) => Callout[]>} */
const PARTY_CALLOUTS = {
  share(shown, { standing }, tick) {
    const count = standing.filter((body) => isInside(shown, body, tick)).length;
    const text = standing.length > 1 ? `Gather ${count}/${standing.length}` : 'Build walls inside';
    return shown.targets.map((body) => ({ body, text }));
  },
  carry: ({ targets }, { viewer }) =>
    targets.map((body) => ({ body, text: body === viewer ? 'Carry it away' : 'Keep away' })),
  tether: ({ targets }) => targets.map((body) => ({ body, text: 'Run apart' })),
  pin: (shown, _, tick) =>
    shown.targets.map((body) => ({
      body,
      text: isInside(shown, body, tick) ? 'Wall me!' : 'Covered',
    })),
  shelter(shown, { viewer }, tick) {
    const seconds = Math.ceil((shown.warning.lands - tick) / TICKS_PER_SECOND);
    if (!viewer) return [];
    const words = isInside(shown, viewer, tick) ? 'Take cover' : 'Covered';
    return [{ body: viewer, text: `${words}: ${seconds} s` }];
  },
};

/**
 * A party attack is called out over the heroes that it is on, for all to see. Any other is called
 * out over the viewer, while the viewer stands in it.
 * @param {ShownWarning[]} warnings @param {Party} party @param {number} tick
 * @returns {(Callout & {answer: Answer})[]} At most one for each hero and answer.
 */
export function calloutsFor(warnings, party, tick) {
  const { viewer } = party;
  /** @type {Map<string, Callout & {answer: Answer}>} */
  const callouts = new Map();
  for (const shown of warnings) {
    const { warning, answer, partyAttack } = shown;
    if (!warning.hostile) continue;
    /** @type {(callout: Callout) => string} */
    const keyOf = ({ body }) => `${body.actor.id} ${answer}`;
    for (const callout of partyAttack ? PARTY_CALLOUTS[partyAttack](shown, party, tick) : []) {
      callouts.set(keyOf(callout), { ...callout, answer });
    }
    if (partyAttack || !viewer || !isInside(shown, viewer, tick)) continue;
    const callout = { body: viewer, text: WORDS[answer], answer };
    if (!callouts.has(keyOf(callout))) callouts.set(keyOf(callout), callout);
  }
  return [...callouts.values()];
}
