// Arrows at the edge of the screen, to what is off it or under the HUD.

import { SHADOW } from '../art/canvas.js';

/** @import { Camera } from './camera.js' */
/** @import { Graphics } from './graphics.js' */
/** @import { Vec2 } from './grid.js' */

/** From the canvas's edge or the HUD to an arrow, in CSS pixels. */
const ARROW_MARGIN = 22;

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

/** @type {(graphics: Graphics, position: Vec2, color: string, text: string, isUrgent?: boolean) => void} */
export function drawArrow(graphics, position, color, text, isUrgent = false) {
  const arrow = arrowTo(graphics.camera, position);
  if (!arrow) return;
  const { x, y, radians } = arrow;
  const beat = graphics.reducedMotion ? 0 : Math.sin(graphics.nowMs / 140) * 0.15;
  drawArrowhead(graphics, x, y, radians, color, isUrgent ? 1.35 + beat : 1);
  graphics.nameTag(text, color, x, y + (Math.sin(radians) > 0 ? -20 : 20) * graphics.camera.ratio);
}

/** @type {(graphics: Graphics, x: number, y: number, radians: number, color: string, scale: number) => void} */
export function drawArrowhead(graphics, x, y, radians, color, scale) {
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
