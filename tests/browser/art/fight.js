// A real fight to look at or to time: bots, and one page whose hero a script steers by the keys.

import { setTimeout as pause } from 'node:timers/promises';
import { MOVE_KEYS, startRun } from '../harness/index.js';

/** Opens a room with `bots` bots in it, and starts the run. */
export async function startFight(world, { device, bots, options, settings }) {
  const server = await world.server(settings);
  const player = await world.player(device);
  await player.createRoom(server.url, 'Ann', options);
  await player.addBots(bots);
  await startRun(player);
  // The script steers by keys, which would turn a phone's layout into a keyboard's.
  if (device.hasTouch) {
    await player.peek((app) => {
      app.useDevice('touch');
      app.useDevice = () => {};
    });
  }
  return player;
}

/** Attacks, dodges and follows the fight until `isDone(state)` or the end of the run. */
export async function play(player, isDone) {
  const { keys } = player;
  let held;
  await keys.down('Space');
  for (let turn = 0; ; turn++) {
    const state = await player.peek(readProgress);
    if (state.phase === 'Ended' || (await isDone(state))) break;
    if (state.hasOffer) await keys.press('KeyZ');
    if (turn % 20 === 0) await keys.press(turn % 40 ? 'KeyQ' : 'KeyE');
    const wanted = MOVE_KEYS[await player.peek(nextStep)];
    if (held && held !== wanted) await keys.up(held);
    if (wanted && held !== wanted) await keys.down(wanted);
    held = wanted;
    await pause(80);
  }
  await keys.up('Space');
  if (held) await keys.up(held);
}

/** Runs in the page. Copying out the whole state would slow the page that is being timed. */
function readProgress({ screen: { session } }) {
  const { room, view, own } = session;
  const { bossHealth } = view.gauges;
  return { phase: room.phase, tick: view.tick, bossHealth, hasOffer: !!own?.sheet.offer };
}

/** Runs in the page: the way to the nearest unmarked tile that is near the boss or a friend. */
function nextStep({ screen: { session } }) {
  const { view } = session;
  const own = session.frame(performance.now())?.own;
  const leaders = [view.run.boss?.actor, view.heroes.at(-1).actor];
  const leader = leaders.map((id) => view.actors.find((actor) => actor.id === id)).find(Boolean);
  if (!own || !leader) return null;
  const isMarked = ({ x, y }) =>
    view.warnings.some(({ hostile, area: { origin, width, bits } }) => {
      const bit = (y - origin.y) * width + x - origin.x;
      return hostile && x >= origin.x && x < origin.x + width && (bits[bit >> 3] >> (bit & 7)) & 1;
    });
  const ways = Object.entries({ North: [0, -1], West: [-1, 0], South: [0, 1], East: [1, 0] });
  const reached = new Map([[`${own.pos.x} ${own.pos.y}`, { ...own.pos, first: null }]]);
  for (const tile of reached.values()) {
    const distance = Math.hypot(tile.x - leader.pos.x - 1, tile.y - leader.pos.y - 1);
    if (distance > 3 && distance < 6 && !isMarked(tile)) return tile.first;
    for (const [dir, [dx, dy]] of ways) {
      const next = { x: tile.x + dx, y: tile.y + dy, first: tile.first ?? dir };
      const key = `${next.x} ${next.y}`;
      if (!reached.has(key) && session.tileAt(next)?.solid === false) reached.set(key, next);
    }
  }
  return null;
}
