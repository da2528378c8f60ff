// Signs that point the way: pings, the pointer's tile, and arrows to what is off screen.

import { css } from '../art/colors.js';
import { SHADOW } from './stage.js';

/** @import { Pos } from '../net/generated.js' */
/** @import { Body } from './bodies.js' */
/** @import { Camera } from './camera.js' */
/** @import { Place } from './effects.js' */
/** @import { Frame } from './renderer.js' */
/** @import { Stage } from './stage.js' */

export const PING_MS = 4000;
/** From the canvas's edge to an arrow, in CSS pixels. */
const ARROW_MARGIN = 22;

/**
 * Where the line from the middle of the canvas to a place crosses the largest oval that fits
 * inside the insets. An oval keeps clear of the HUD's panels in the corners.
 * @param {Camera} camera
 * @param {Place} place
 * @returns {{x: number, y: number, radians: number} | undefined} Nothing for a place on screen.
 */
export function arrowTo(camera, place) {
  if (camera.sees(place.x, place.y)) return undefined;
  const { width, height, insets, ratio } = camera;
  const dx = camera.screenX(place.x) - width / 2;
  const dy = camera.screenY(place.y) - height / 2;
  const roomX = width / 2 - (ARROW_MARGIN + (dx < 0 ? insets.left : insets.right)) * ratio;
  const roomY = height / 2 - (ARROW_MARGIN + (dy < 0 ? insets.top : insets.bottom)) * ratio;
  const share = 1 / Math.hypot(dx / roomX, dy / roomY);
  return { x: width / 2 + dx * share, y: height / 2 + dy * share, radians: Math.atan2(dy, dx) };
}

export class Markers {
  /** Each seat's latest. @type {Map<number, Place & {bornMs: number}>} */
  #pings = new Map();

  /** @param {Pos} pos @param {number} seat @param {number} nowMs */
  ping(pos, seat, nowMs) {
    this.#pings.set(seat, { x: pos.x + 0.5, y: pos.y + 0.5, bornMs: nowMs });
  }

  /** @param {Stage} stage @param {Frame} frame @param {Map<number, Body>} bodies */
  draw(stage, { view, names, pointer }, bodies) {
    if (pointer) drawPointer(stage, pointer.x >> 4, pointer.y >> 4);
    for (const body of bodies.values()) {
      const { role, entry } = body.kind;
      const isHeld = role === 'Rune' && body.actor.statuses.length > 0;
      if (isHeld) drawArrow(stage, body, '#ffe98a', `${entry.name}, held`);
      else if (role === 'Boss' || role === 'Rune')
        drawArrow(stage, body, css(entry.color), entry.name);
    }
    if (view.run.stage.kind === 'Cleared') {
      const { x, y } = view.run.stage.exit;
      const exit = { x: x + 0.5, y: y + 0.5 };
      drawBeacon(stage, exit, '#ffe890', 'Exit', stage.nowMs);
    }
    for (const hero of view.heroes) {
      const body = bodies.get(hero.actor);
      if (!body) continue;
      const name = names?.get(hero.seat) ?? body.kind.entry.name;
      const color = css(body.kind.entry.color);
      if (hero.life.kind === 'Down') drawArrow(stage, body, '#ff6a58', `${name} is down`, true);
      else if (hero.life.kind === 'Standing') drawArrow(stage, body, color, name);
    }
    for (const [seat, ping] of this.#pings) {
      const ageMs = Math.max(0, stage.nowMs - ping.bornMs);
      if (ageMs >= PING_MS) continue;
      const pinger = bodies.get(view.heroes.find((hero) => hero.seat === seat)?.actor ?? 0);
      const name = names?.get(seat);
      drawBeacon(
        stage,
        ping,
        css(pinger?.kind.entry.color ?? 0xffffff),
        name ? `${name}: here` : 'Here',
        ageMs,
      );
    }
  }
}

/** @type {(stage: Stage, place: Place, color: string, text: string, ageMs: number) => void} */
function drawBeacon(stage, place, color, text, ageMs) {
  const { camera, context } = stage;
  if (!camera.sees(place.x, place.y)) return drawArrow(stage, place, color, text, true);
  const pulse = stage.calm ? 0.4 : (ageMs / 900) % 1;
  context.globalAlpha = 1 - pulse;
  stage.ring(place.x, place.y, 0.4 + pulse, color, 1.5);
  context.globalAlpha = 1;
  const tip = camera.screenY(place.y - 0.55 - Math.sin(pulse * Math.PI) * 0.2);
  drawDart(stage, camera.screenX(place.x), tip, Math.PI / 2, color, 1);
  stage.nameTag(text, color, camera.screenX(place.x), tip - 20 * camera.ratio);
}

/** @type {(stage: Stage, place: Place, color: string, text: string, isUrgent?: boolean) => void} */
function drawArrow(stage, place, color, text, isUrgent = false) {
  const arrow = arrowTo(stage.camera, place);
  if (!arrow) return;
  const { x, y, radians } = arrow;
  const beat = stage.calm ? 0 : Math.sin(stage.nowMs / 140) * 0.15;
  drawDart(stage, x, y, radians, color, isUrgent ? 1.35 + beat : 1);
  stage.nameTag(text, color, x, y + (Math.sin(radians) > 0 ? -20 : 20) * stage.camera.ratio);
}

/** @type {(stage: Stage, x: number, y: number, radians: number, color: string, scale: number) => void} */
function drawDart(stage, x, y, radians, color, scale) {
  const { context, camera } = stage;
  context.setTransform(camera.ratio * scale, 0, 0, camera.ratio * scale, x, y);
  context.rotate(radians);
  context.beginPath();
  context.moveTo(10, 0);
  context.lineTo(-7, 8);
  context.lineTo(-3, 0);
  context.lineTo(-7, -8);
  context.closePath();
  context.strokeStyle = SHADOW;
  context.lineWidth = 3;
  context.stroke();
  context.fillStyle = color;
  context.fill();
  stage.leave();
}

/** Brackets on the corners of a tile. @type {(stage: Stage, x: number, y: number) => void} */
function drawPointer(stage, x, y) {
  stage.context.fillStyle = '#ffffffa0';
  for (let corner = 0; corner < 4; corner++) {
    stage.enter(x + 0.5, y + 0.5, corner & 1 ? -1 : 1, corner & 2 ? -1 : 1);
    stage.context.fillRect(-8, -8, 4, 1);
    stage.context.fillRect(-8, -7, 1, 3);
  }
  stage.leave();
}
