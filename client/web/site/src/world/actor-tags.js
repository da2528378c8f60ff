// Draws what floats around an actor: its health, statuses, name and timers.

import { SHADOW } from '../art/canvas.js';
import { css } from '../art/colors.js';
import { DOWN_TIME, TICKS_PER_SECOND } from '../net/generated.js';
import { clamp } from '../net/geometry.js';
import { isMessage, partyAttackOf } from './answers.js';
import { TURN } from './grid.js';

/** @import { Entry, Life } from '../net/generated.js' */
/** @import { Body } from './bodies.js' */
/** @import { Frame } from './frame.js' */
/** @import { Graphics } from './graphics.js' */

/** From one status's sign to the next, in tiles. */
const STATUS_PITCH = 0.44;
/** In lines. A taller pile of names over a crowd would hide the fight. */
const MAX_NAME_RISE = 2.5;

/** A party attack is shown by its callout. @param {Entry} status */
const hasSign = (status) => !isMessage(status) && !partyAttackOf(status);

/** @param {Graphics} graphics @param {Body} body @param {number} figureTop In tiles. @param {Frame} frame */
export function drawTags(graphics, body, figureTop, frame) {
  const { camera } = graphics;
  const { actor, kind, hero } = body;
  let top = figureTop;
  if (hero?.life.kind === 'Down') drawDownTimer(graphics, body, hero.life, frame.viewTick);
  if (!hero || hero.life.kind === 'Standing') {
    if (body.status('stunned', 'staggered')) drawStars(graphics, body, top + 0.2);
    // In a crowd they would cover the heroes in the row behind.
    const isInFront = body.crowding.y > 0.1;
    if (actor.hp < actor.maxHp && kind.role !== 'Boss' && !isInFront) {
      drawHealth(graphics, body, top, hero ? '#62d98b' : '#f0503c');
      top -= 0.2;
    }
    // A sign on every plate of a long body would hide its weak spot.
    const isPlate = kind.role === 'Monster' && kind.entry.tags.includes('armoured');
    if (!isInFront && !isPlate) top = drawStatuses(graphics, body, top);
  }
  const name = hero && frame.names?.get(hero.seat);
  if (!name) return;
  const y = camera.screenY(top - 0.16 - Math.max(0, body.crowding.y * 2));
  const maxRise = actor.id === frame.follow ? Infinity : MAX_NAME_RISE;
  const { color, banner } = frame.looks?.get(hero.seat) ?? {};
  const x = camera.screenX(body.figureAt.x);
  graphics.nameTag(name, css((color ?? kind.entry).color), x, y, { maxRise, banner });
}

/** Returns the height above the row. @type {(graphics: Graphics, body: Body, y: number) => number} */
export function drawStatuses(graphics, body, y) {
  const statuses = body.statuses.filter(hasSign);
  const left = body.figureAt.x - ((statuses.length - 1) * STATUS_PITCH) / 2;
  statuses.forEach((entry, index) => {
    const figure = graphics.atlas.figure('statuses', entry);
    graphics.stamp(
      figure,
      left + index * STATUS_PITCH,
      y - STATUS_PITCH / 2,
      figure.sprite ? 1 : 0.5,
    );
  });
  return statuses.length > 0 ? y - STATUS_PITCH : y;
}

/** @type {(graphics: Graphics, body: Body, life: Extract<Life, {kind: 'Down'}>, tick: number) => void} */
function drawDownTimer(graphics, body, { revive, dies }, tick) {
  const { camera } = graphics;
  const { x, y, scale } = body.figureAt;
  const radius = 0.72 * scale;
  graphics.ring(x, y, radius, `${SHADOW}b0`, 3);
  const share = revive
    ? (tick - revive.from) / (revive.until - revive.from)
    : (dies - tick) / DOWN_TIME;
  graphics.ring(x, y, radius, revive ? '#d8ffe4' : '#ff6a58', revive ? 2 : 1, clamp(share));
  const seconds = Math.max(0, Math.ceil((dies - tick) / TICKS_PER_SECOND));
  const [text, color] = revive ? ['reviving', '#d8ffe4'] : [`down, ${seconds} s`, '#ff9c8c'];
  graphics.label(text, color, camera.screenX(x), camera.screenY(y + 1.05));
}

/** @type {(graphics: Graphics, body: Body, y: number, color: string) => void} */
function drawHealth(graphics, body, y, color) {
  const { context } = graphics;
  const { actor, kind, figureAt } = body;
  const width = 12 * kind.size;
  graphics.enter(figureAt.x, y, figureAt.scale);
  context.fillStyle = SHADOW;
  context.fillRect(-width / 2 - 0.5, -2, width + 1, 2.5);
  context.fillStyle = color;
  context.fillRect(-width / 2, -1.5, Math.ceil((width * actor.hp) / actor.maxHp), 1.5);
  graphics.leave();
}

/** @type {(graphics: Graphics, body: Body, y: number) => void} */
function drawStars(graphics, { figureAt, kind }, y) {
  for (let star = 0; star < 3; star++) {
    const radians = (graphics.reducedMotion ? 0 : graphics.nowMs / 220) + (star * TURN) / 3;
    const [dx, dy] = [Math.cos(radians) * 0.36 * kind.size, Math.sin(radians) * 0.1 * kind.size];
    graphics.stamp(graphics.atlas.sprite('effects', 'star'), figureAt.x + dx, y + dy);
  }
}
