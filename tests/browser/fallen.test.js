// Nobody sits out: the downed crawl, and ghosts walk, build and dig.

import assert from 'node:assert/strict';
import { MOVE_KEYS, PHONE, PRACTICE, PRACTICE_ROOM, startRun, WALL_KEYS } from './harness/index.js';
import { scenario } from './harness/scenario.js';

/** Takes a step, and expects the server to put the hero where the client did. */
async function steps(player) {
  const { hero } = await player.standsStill();
  const { dir, dx, dy } = await player.openWay();
  await player.keys.press(MOVE_KEYS[dir]);
  await player.until(
    (state) => state.hero.pos.x === hero.pos.x + dx && state.hero.pos.y === hero.pos.y + dy,
  );
}

scenario('a downed hero crawls, and its ghost walks and builds', async (world) => {
  const { url } = await world.server(PRACTICE);
  const [ann, bob] = [
    await world.player(PHONE),
    await world.player({ viewport: { width: 320, height: 568 } }),
  ];
  await bob.join(await ann.createRoom(url, 'Ann', { ...PRACTICE_ROOM, Difficulty: 'Hard' }), 'Bob');
  await ann.chooseRace(/^Glassling/);
  await startRun(ann, bob);
  await Promise.all([ann.pick(), bob.pick()]);
  await ann.walkFromEdge();
  await ann.keys.press('KeyF');
  await ann.sees('Crawl to a friend');
  await steps(ann);
  const usable = () => ann.page.locator('.slot:not(.unusable) > span').allInnerTexts();
  assert.deepEqual(await usable(), []);

  await ann.sees(/You are a ghost: back in \d+ s/);
  assert.deepEqual(await usable(), ['Wall']);
  await steps(ann);
  const { vitals } = await ann.standsStill();
  await ann.keys.press(WALL_KEYS[(await ann.openWay()).dir]);
  const { followed } = await ann.until((state) => state.vitals.stone === vitals.stone - 1);
  assert.equal(followed, 0, 'the camera stays with the ghost');
  await ann.useTouch();
});
