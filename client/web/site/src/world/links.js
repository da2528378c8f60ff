// Draws the link between bosses that shield each other: two strands, one in the colour of each,
// under the sign that asks for a wall.

import { SHADOW, TILE_PIXELS } from '../art/canvas.js';
import { css } from '../art/colors.js';
import { distance } from './grid.js';

/** @import { Body } from './bodies.js' */
/** @import { Graphics } from './graphics.js' */

/** @param {Graphics} graphics @param {Body[]} bosses */
export function drawLinks(graphics, bosses) {
  const linked = bosses.filter((body) => body.status('link'));
  linked.forEach((from, index) => {
    for (const to of linked.slice(index + 1)) drawLink(graphics, from, to);
  });
}

/** @type {(graphics: Graphics, from: Body, to: Body) => void} */
function drawLink(graphics, from, to) {
  const { context, reducedMotion, nowMs } = graphics;
  const length = distance(from, to) * TILE_PIXELS;
  const time = reducedMotion ? 0 : nowMs / 130;
  graphics.enter(from.x, from.y, 1, 1, Math.atan2(to.y - from.y, to.x - from.x));
  [from, to].forEach(({ kind }, strand) => {
    context.beginPath();
    for (let along = 0; along <= length; along += 3)
      context.lineTo(along, Math.sin(along / 6 - time) * (strand ? 4 : -4));
    context.strokeStyle = SHADOW;
    context.lineWidth = 3.5;
    context.stroke();
    context.strokeStyle = css(kind.entry.color);
    context.lineWidth = 2;
    context.stroke();
  });
  graphics.leave();
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  graphics.stamp(graphics.atlas.sprite('answers', 'wall'), middle.x, middle.y);
}
