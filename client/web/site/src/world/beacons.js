// Signs that point the way: to markers, bosses, friends, pings and quick calls.

import { css } from '../art/colors.js';
import { arrowTo, drawArrow, drawArrowhead } from './arrows.js';
import { centreOf } from './grid.js';
import { drawMarkerLabels } from './marker-signs.js';
import { isCamp, isMarker, markersOf } from './markers.js';

/** @import { Catalogue, Entry, Pos } from '../net/generated.js' */
/** @import { Body } from './bodies.js' */
/** @import { Vec2 } from './grid.js' */
/** @import { Frame } from './frame.js' */
/** @import { Graphics } from './graphics.js' */
/** @import { ShownWarning } from './warnings.js' */

export const PING_MS = 4000;
/** By answer: what an arrow says of a hero off screen who needs the party. @type {Record<string, string>} */
const ARROW_WORDS = { gather: 'Gather on', wall: 'Wall for' };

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
    this.#pings.set(seat, { ...centreOf(pos), bornMs: nowMs });
  }

  /** @param {Graphics} graphics @param {Frame} frame @param {Map<number, Body>} bodies @param {ShownWarning[]} warnings */
  draw(graphics, { view, names, follow }, bodies, warnings) {
    const markers = markersOf(view, this.#catalogue);
    drawMarkerLabels(graphics, markers, this.#catalogue, bodies.get(follow ?? 0) ?? { x: 0, y: 0 });
    for (const body of bodies.values()) {
      if (isMarker(body.kind)) continue;
      const { role, entry } = body.kind;
      const isOpenRune = role === 'Rune' && !body.status('held');
      if (role === 'Boss' || isOpenRune || entry.tags.includes('weak_spot'))
        drawArrow(graphics, body, css(entry.color), entry.name, role === 'Boss');
    }
    if (view.run.stage.kind === 'Cleared' && !isCamp(markers)) {
      const exit = centreOf(view.run.stage.exit);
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
