/** Steers a hero to a tile by the keys, also through parts of the level that nobody has seen. */

import { MOVE_KEYS, WALL_KEYS } from './player.js';

/** Runs in the page: the first step of the shortest way, taking what is unknown for open ground. */
function firstStep({ screen: { session } }, { goal, reach }) {
  const from = session.frame(performance.now())?.own?.pos;
  if (!from) return {};
  const { width, height, tiles } = session.view.terrain;
  const ways = Object.entries({ North: [0, -1], West: [-1, 0], South: [0, 1], East: [1, 0] });
  const reached = new Map([[from.x + from.y * width, from]]);
  for (const { x, y, first } of reached.values()) {
    if (Math.max(Math.abs(x - goal.x), Math.abs(y - goal.y)) <= reach)
      return first ?? { isThere: true };
    for (const [dir, [dx, dy]] of ways) {
      const next = { x: x + dx, y: y + dy };
      const at = next.x + next.y * width;
      if (next.x < 0 || next.y < 0 || next.x >= width || next.y >= height || reached.has(at))
        continue;
      const { solid, diggable } = tiles[at] ? session.tileAt(next) : {};
      if (!solid || diggable) reached.set(at, { ...next, first: first ?? { dir, digs: solid } });
    }
  }
  return {};
}

/** Fights whatever is in the way, and stops within `reach` steps of `goal`. */
export async function walkTo(player, goal, reach = 0) {
  const { keys } = player;
  await keys.down('Space');
  // Each stretch has the whole timeout, so a long way on a slow machine is no failure.
  for (let stretch = 0, isThere = false; !isThere; stretch++) {
    if (stretch === 20) throw new Error(`no way to ${goal.x}, ${goal.y}`);
    let polls = 0;
    await player.until(async () => {
      const step = await player.peek(firstStep, { goal, reach });
      if (step.dir) await keys.press((step.digs ? WALL_KEYS : MOVE_KEYS)[step.dir]);
      // A press that was made during the last step may still take the hero one tile further.
      if (step.isThere) await player.ticks(12);
      isThere = step.isThere && (await player.peek(firstStep, { goal, reach })).isThere;
      return isThere || ++polls === 80;
    });
  }
  await keys.up('Space');
}
