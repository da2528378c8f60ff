// The first minute of a newcomer, who does only what the screen tells them.

import assert from 'node:assert/strict';
import { DOOM, PHONE, startRun, WALL_KEYS } from './harness/index.js';
import { scenario } from './harness/scenario.js';

const lessonOf = async ({ page }) => (await page.locator('.hint.lesson').allInnerTexts()).join();

/** Repeats `act` for as long as the lesson matches `prompt`. */
async function follow(player, prompt, act) {
  await player.until(async () => prompt.test(await lessonOf(player)));
  await player.until(async () => {
    if (!prompt.test(await lessonOf(player))) return true;
    await act();
    await player.ticks(8);
    return false;
  });
}

/** Runs in the page: the step towards the middle of the plate, or null on it. */
function wayToPlate({ screen: { session } }) {
  const { tiles, width } = session.view.terrain;
  const plate = tiles.flatMap((id, at) =>
    session.catalogue.tiles[id].entry.key === 'plate' ? [at] : [],
  );
  const { pos } = session.predict();
  if (plate.length === 0 || plate.includes(pos.y * width + pos.x)) return null;
  const middle = plate[plate.length >> 1];
  if (pos.x > middle % width) return [-1, 0];
  const isPastRock = (middle % width) - pos.x < 5;
  const dy = isPastRock ? Math.sign(Math.floor(middle / width) - pos.y) : 0;
  return dy !== 0 && session.canStep(dy > 0 ? 'South' : 'North') ? [0, dy] : [1, 0];
}

async function learn(player, prompts, { step, wall }) {
  const canStepEast = () => player.peek(({ screen }) => screen.session.canStep('East'));
  await follow(player, prompts.walk, () => step([1, 0]));
  await follow(player, prompts.dig, async () =>
    (await canStepEast()) ? step([1, 0]) : wall([1, 0]),
  );
  await follow(player, prompts.build, () => wall([-1, 0]));
  await follow(player, /plate/, async () => {
    const way = await player.peek(wayToPlate);
    if (way) await (way[0] <= 0 || (await canStepEast()) ? step : wall)(way);
  });
}

async function enterAsNewcomer(world, device) {
  const { url } = await world.server(DOOM);
  const ann = await world.player(device);
  ann.wantsLessons = true;
  await ann.createRoom(url, 'Ann', { Boss: 'Two Posts' });
  await ann.chooseRace(/^Doomsayer/);
  await startRun(ann);
  return ann;
}

scenario('a newcomer is taught the keys, the perk waits, and a rematch skips it', async (world) => {
  const ann = await enterAsNewcomer(world);
  await learn(
    ann,
    { walk: /Move with W A S D/, dig: /Dig with Arrows/, build: /Build with Arrows/ },
    {
      step: ([dx, dy]) =>
        ann.keys.press(dx ? (dx > 0 ? 'KeyD' : 'KeyA') : dy > 0 ? 'KeyS' : 'KeyW'),
      wall: ([dx]) => ann.keys.press(dx > 0 ? 'ArrowRight' : 'ArrowLeft'),
    },
  );
  await ann.page.locator('.boss-intro').getByText('Two Posts').waitFor();
  const { sheet } = await ann.until(({ stage }) => stage === 'Fighting');
  assert.deepEqual([sheet.offer, sheet.perks], [null, []], 'the first perk waits');

  await ann.until(async ({ phase, sheet }) => {
    if (phase === 'Ended') return true;
    await ann.keys.press(sheet.offer ? 'KeyZ' : WALL_KEYS[(await ann.openWay()).dir]);
    return false;
  });
  await ann.ready();
  await ann.until(
    ({ phase, stage }) => phase === 'Playing' && ['Choosing', 'Fighting'].includes(stage),
  );
  assert.equal(await lessonOf(ann), '');
});

scenario('a newcomer on a phone is taught the stick and the Wall button', async (world) => {
  const ann = await enterAsNewcomer(world, PHONE);
  await ann.useTouch();
  const push =
    (selector) =>
    async ([dx, dy]) => {
      const { vitals, tick } = await ann.state();
      const finger = await ann.fingerOn(selector);
      await ann.touch('touchStart', finger);
      await ann.touch('touchMove', { ...finger, x: finger.x + dx * 30, y: finger.y + dy * 30 });
      await ann.until((state) => state.vitals.ack !== vitals.ack || state.tick > tick + 20);
      await ann.touch('touchEnd');
    };
  await learn(
    ann,
    { walk: /Drag on the left/, dig: /Swipe Wall towards the rock/, build: /towards open ground/ },
    { step: push('.stick'), wall: push('.slot.wall') },
  );
  await ann.until(({ stage }) => stage === 'Fighting');
});
