// Shows what the player is about to do: the pointer's tile, a planned line, an ability's aim.

import { SHADOW } from '../art/canvas.js';
import { distance, TURN } from './grid.js';

/** @import { AbilityKind, Point, Pos } from '../net/generated.js' */
/** @import { Body } from './bodies.js' */
/** @import { Graphics } from './graphics.js' */

/** Brackets on the corners of a tile. @type {(graphics: Graphics, tile: Pos, color?: string) => void} */
export function drawBrackets(graphics, { x, y }, color = '#ffffffa0') {
  graphics.context.fillStyle = color;
  for (let corner = 0; corner < 4; corner++) {
    graphics.enter(x + 0.5, y + 0.5, corner & 1 ? -1 : 1, corner & 2 ? -1 : 1);
    graphics.context.fillRect(-8, -8, 4, 1);
    graphics.context.fillRect(-8, -7, 1, 3);
  }
  graphics.leave();
}

/** The tiles that a dragged wall or tunnel will take. @type {(graphics: Graphics, tiles: Pos[]) => void} */
export function drawPlan(graphics, tiles) {
  const { camera, context, atlas } = graphics;
  for (const { x, y } of tiles) {
    context.fillStyle = `${atlas.skin.warning.friendly}48`;
    context.fillRect(camera.screenX(x), camera.screenY(y), camera.tile.width, camera.tile.height);
    drawBrackets(graphics, { x, y });
  }
}

/** An ability's range, and its blast, its arc or its line. @type {(graphics: Graphics, user: Body, ability: AbilityKind, point: Point) => void} */
export function drawAim(graphics, user, { range, radius, arc }, point) {
  const { context, atlas } = graphics;
  const target = { x: point.x / 16, y: point.y / 16 };
  const reach = (range + 0.5) * 16;
  const length = radius > 0 ? Math.min(reach, distance(user, target) * 16) : reach;
  const halfArc = (Math.min(arc, 360) * TURN) / 720;
  const color = atlas.skin.warning.friendly;
  graphics.enter(user.x, user.y, 1, 1, Math.atan2(target.y - user.y, target.x - user.x));
  context.beginPath();
  context.arc(0, 0, reach, 0, TURN);
  context.strokeStyle = `${color}60`;
  context.lineWidth = 1;
  context.stroke();

  context.beginPath();
  context.moveTo(0, 0);
  context.arc(0, 0, length, -halfArc, halfArc);
  context.closePath();
  if (radius > 0) {
    context.moveTo(length + (radius + 0.5) * 16, 0);
    context.arc(length, 0, (radius + 0.5) * 16, 0, TURN);
  }
  context.fillStyle = `${color}30`;
  context.fill();
  for (const [stroke, width] of /** @type {const} */ ([
    [SHADOW, 3],
    [color, 1],
  ])) {
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.stroke();
  }
  graphics.leave();
}
