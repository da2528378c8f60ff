// Signs that point the way: markers, pings, quick calls, and arrows to what is off screen.

import { SHADOW, TILE_PIXELS } from '../art/canvas.js';
import { css } from '../art/colors.js';
import { distance } from './grid.js';
import { bossOf, isCamp, isMarker, markersOf } from './markers.js';

/** @import { Catalogue, Entry, Pos } from '../net/generated.js' */
/** @import { Body } from './bodies.js' */
/** @import { Camera } from './camera.js' */
/** @import { Vec2 } from './grid.js' */
/** @import { Frame } from './frame.js' */
/** @import { Graphics } from './graphics.js' */
/** @import { Marker } from './markers.js' */
/** @import { ShownWarning } from './warnings.js' */

export const PING_MS = 4000;
/** From the canvas's edge or the HUD to an arrow, in CSS pixels. */
const ARROW_MARGIN = 22;
const HELD_COLOR = '#ffe98a';
const MARKER_LABEL_TILES = 12;
/** The greatest height of the picture over a marker, in art pixels. */
const MARKER_PIXELS = 32;
/** By answer: what an arrow says of a hero off screen who needs the party. @type {Record<string, string>} */
const ARROW_WORDS = { gather: 'Gather on', wall: 'Wall for' };

/**
 * Where an arrow to a position goes: on the line to it from the middle of the canvas, as far out as
 * is clear of the HUD.
 * @param {Camera} camera
 * @param {Vec2} position
 * @returns {{x: number, y: number, radians: number} | undefined} Nothing for what is in plain view.
 */
export function arrowTo(camera, position) {
  const [toX, toY] = [camera.screenX(position.x), camera.screenY(position.y)];
  if (camera.isClear(toX, toY)) return undefined;
  const [middleX, middleY] = [camera.width / 2, camera.height / 2];
  const [dx, dy] = [toX - middleX, toY - middleY];
  const margin = ARROW_MARGIN * camera.ratio;
  const step = (2 * camera.ratio) / Math.hypot(dx, dy);
  const atEdge = Math.min(1, (middleX - margin) / Math.abs(dx), (middleY - margin) / Math.abs(dy));
  let share = atEdge;
  while (share > 0 && !camera.isClear(middleX + dx * share, middleY + dy * share, margin - 1)) {
    share -= step;
  }
  if (share <= 0) share = atEdge;
  return { x: middleX + dx * share, y: middleY + dy * share, radians: Math.atan2(dy, dx) };
}

export class Beacons {
  /** Each seat's latest. @type {Map<number, Vec2 & {bornMs: number}>} */
  #pings = new Map();
  #catalogue;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
  }

  /** @param {Pos} pos @param {number} seat @param {number} nowMs */
  ping(pos, seat, nowMs) {
    this.#pings.set(seat, { x: pos.x + 0.5, y: pos.y + 0.5, bornMs: nowMs });
  }

  /** @param {Graphics} graphics @param {Frame} frame @param {Map<number, Body>} bodies @param {ShownWarning[]} warnings */
  draw(graphics, { view, names, follow }, bodies, warnings) {
    const markers = markersOf(view, this.#catalogue);
    for (const marker of markers) this.#drawMarker(graphics, marker, bodies.get(follow ?? 0));
    for (const body of bodies.values()) {
      if (isMarker(body.kind)) continue;
      const { role, entry } = body.kind;
      const isOpenRune = role === 'Rune' && !body.status('held');
      if (role === 'Boss' || isOpenRune || entry.tags.includes('weak_spot'))
        drawArrow(graphics, body, css(entry.color), entry.name, role === 'Boss');
    }
    if (view.run.stage.kind === 'Cleared' && !isCamp(markers)) {
      const { x, y } = view.run.stage.exit;
      const exit = { x: x + 0.5, y: y + 0.5 };
      drawBeacon(graphics, exit, '#ffe890', 'Exit', graphics.nowMs);
    }
    for (const hero of view.heroes) {
      const body = bodies.get(hero.actor);
      if (!body) continue;
      const name = names?.get(hero.seat) ?? body.kind.entry.name;
      const color = css(body.kind.entry.color);
      const attack = warnings.find(({ targets }) => targets.includes(body));
      const words = attack && ARROW_WORDS[attack.answer];
      const call = body.status('call');
      if (call) drawCall(graphics, body, name, call);
      else if (words)
        drawArrow(
          graphics,
          body,
          graphics.atlas.skin.warning.answers[attack.answer].edge,
          `${words} ${name}`,
          true,
        );
      else if (hero.life.kind === 'Down')
        drawArrow(graphics, body, '#ff6a58', `${name} is down`, true);
      else if (hero.life.kind === 'Standing') drawArrow(graphics, body, color, name);
    }
    for (const [seat, ping] of this.#pings) {
      const ageMs = Math.max(0, graphics.nowMs - ping.bornMs);
      if (ageMs >= PING_MS) continue;
      const pinger = bodies.get(view.heroes.find((hero) => hero.seat === seat)?.actor ?? 0);
      const name = names?.get(seat);
      drawBeacon(
        graphics,
        ping,
        css(pinger?.kind.entry.color ?? 0xffffff),
        name ? `${name}: here` : 'Here',
        ageMs,
      );
    }
  }

  /** @param {Graphics} graphics @param {Marker} marker @param {Body | undefined} viewer */
  #drawMarker(graphics, marker, viewer) {
    const { camera, atlas, nowMs, reducedMotion } = graphics;
    const { actor, entry, picture, progress, isObjective, isCounting, isHeld } = marker;
    const at = { x: actor.pos.x + 0.5, y: actor.pos.y + 0.5 };
    const color = isHeld ? HELD_COLOR : css(entry.color);
    const boss = bossOf(marker, this.#catalogue);
    const text = [boss?.name ?? entry.name, progress].filter(Boolean).join(' ');
    if (arrowTo(camera, at)) {
      if (isObjective || entry.tags.includes('gate'))
        drawArrow(graphics, at, color, text, isCounting);
      return;
    }
    // A level's markers never leave the View, and the far ones would crowd a large screen.
    const isNear = !viewer || distance(viewer, at) < MARKER_LABEL_TILES;
    const top = at.y - 1.3 + (reducedMotion ? 0 : Math.sin(nowMs / 320 + actor.id) * 0.08);
    const figure = atlas.figure('actors', boss ?? picture);
    const scale = Math.min(1, MARKER_PIXELS / figure.height);
    const height = (figure.height * scale) / TILE_PIXELS;
    graphics.stamp(figure, at.x, top + 0.4 - height / 2, scale);
    if (isNear || isObjective || boss)
      graphics.nameTag(text, color, camera.screenX(at.x), camera.screenY(at.y - 1.2 - height));
  }
}

/** A bubble over the caller, or an arrow with their words. @type {(graphics: Graphics, body: Body, name: string, call: Entry) => void} */
function drawCall(graphics, body, name, call) {
  const { camera } = graphics;
  const { x, y } = body.figureAt;
  if (arrowTo(camera, body)) drawArrow(graphics, body, '#ffffff', `${name}: ${call.name}`, true);
  else graphics.bubble(call, { x: camera.screenX(x), y: camera.screenY(y - 0.9) });
}

/** @type {(graphics: Graphics, position: Vec2, color: string, text: string, ageMs: number) => void} */
function drawBeacon(graphics, position, color, text, ageMs) {
  const { camera, context } = graphics;
  if (arrowTo(camera, position)) return drawArrow(graphics, position, color, text, true);
  const pulse = graphics.reducedMotion ? 0.4 : (ageMs / 900) % 1;
  context.globalAlpha = 1 - pulse;
  graphics.ring(position.x, position.y, 0.4 + pulse, color, 1.5);
  context.globalAlpha = 1;
  const tip = camera.screenY(position.y - 0.55 - Math.sin(pulse * Math.PI) * 0.2);
  drawArrowhead(graphics, camera.screenX(position.x), tip, Math.PI / 2, color, 1);
  graphics.nameTag(text, color, camera.screenX(position.x), tip - 20 * camera.ratio);
}

/** @type {(graphics: Graphics, position: Vec2, color: string, text: string, isUrgent?: boolean) => void} */
function drawArrow(graphics, position, color, text, isUrgent = false) {
  const arrow = arrowTo(graphics.camera, position);
  if (!arrow) return;
  const { x, y, radians } = arrow;
  const beat = graphics.reducedMotion ? 0 : Math.sin(graphics.nowMs / 140) * 0.15;
  drawArrowhead(graphics, x, y, radians, color, isUrgent ? 1.35 + beat : 1);
  graphics.nameTag(text, color, x, y + (Math.sin(radians) > 0 ? -20 : 20) * graphics.camera.ratio);
}

/** @type {(graphics: Graphics, x: number, y: number, radians: number, color: string, scale: number) => void} */
function drawArrowhead(graphics, x, y, radians, color, scale) {
  const { context, camera } = graphics;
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
  graphics.leave();
}
