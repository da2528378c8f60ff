// Quick calls, on each device.

import assert from 'node:assert/strict';
import { PHONE, practiseAlone } from './harness/index.js';
import { scenario } from './harness/scenario.js';

/** Runs in the page: the key of the call that the own hero is making. */
function ownCall({ screen: { session } }) {
  const { actors, heroes } = session.view;
  const { statuses } = actors.find(({ id }) => id === heroes[session.seat].actor);
  const entries = statuses.map((id) => session.catalogue.statuses[id]);
  return entries.find(({ tags }) => tags.includes('call'))?.key;
}

/** Also waits out the second that the server wants between calls. */
async function assertCalls(player, key) {
  await player.until(async () => (await player.peek(ownCall)) === key);
  await player.ticks(35);
}

scenario('a key, the list and a gamepad’s chord each make a call', async (world) => {
  const ann = await practiseAlone(world);
  await ann.keys.press('Digit3');
  await assertCalls(ann, 'call_wall');
  await ann.button(/^Call$/).click();
  await ann.button('Call: Spread').click();
  await assertCalls(ann, 'call_spread');
  assert.equal(await ann.button('Call: Spread').count(), 0);

  const hold = (...down) =>
    ann.page.evaluate((down) => {
      const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: down.includes(at) }));
      navigator.getGamepads = () => [{ mapping: 'standard', axes: [], buttons }];
      return new Promise((polled) => requestAnimationFrame(() => requestAnimationFrame(polled)));
    }, down);
  await ann.peek(({ screen }) => {
    globalThis.pings = 0;
    screen.session.on('message', ({ kind }) => {
      globalThis.pings += Number(kind === 'MapPing');
    });
  });
  const pings = () => ann.page.evaluate(() => globalThis.pings);
  for (const down of [[5], [5, 14], []]) await hold(...down);
  await assertCalls(ann, 'call_help');
  assert.deepEqual([(await ann.state()).walls, await pings()], [[], 0]);
  for (const down of [[5], []]) await hold(...down);
  await ann.until(async () => (await pings()) === 1);
});

scenario('a swipe makes a call, and one that is taken back makes none', async (world) => {
  const ann = await practiseAlone(world, { device: PHONE });
  await ann.useTouch();
  const finger = await ann.fingerOn('.call');
  const swipe = async (...offsets) => {
    await ann.touch('touchStart', finger);
    for (const [dx, dy] of offsets) {
      await ann.touch('touchMove', { ...finger, x: finger.x + dx, y: finger.y + dy });
    }
    await ann.touch('touchEnd');
  };
  await swipe([-40, 0], [0, 0]);
  await ann.ticks(20);
  assert.equal(await ann.peek(ownCall), undefined);
  await swipe([5, -30]);
  await assertCalls(ann, 'call_here');
  await swipe();
  await ann.button('Call: Help').tap();
  await assertCalls(ann, 'call_help');
});
