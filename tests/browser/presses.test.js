// A press that was meant for the fight does no harm to what appears under it.

import assert from 'node:assert/strict';
import {
  PHONE_SIDEWAYS,
  PRACTICE,
  PRACTICE_ROOM,
  practiseAlone,
  startRun,
  WALL_KEYS,
} from './harness/index.js';
import { scenario } from './harness/scenario.js';

const DOOMSAYER = { race: /^Doomsayer/, settings: { attack: 1000 } };

/** Strikes the boss as a Doomsayer until `holds`. */
const doomUntil = (player, holds) =>
  player.until(async (state) => {
    if (holds(state)) return true;
    if (state.stage === 'Fighting') await player.keys.press(WALL_KEYS.North);
    return false;
  });

/**
 * Runs in the page, so that a slow machine cannot put gaps between the presses: taps the attack
 * button's spot and presses R, until `selector` has been on screen for two seconds.
 */
async function hammer(selector) {
  const { x, y, width, height } = document.querySelector('.slot.shoot').getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true };
  for (let shownMs = Infinity; performance.now() < shownMs + 2000; ) {
    const control = document.querySelector(selector);
    if (control) shownMs = Math.min(shownMs, performance.now());
    const target = control ?? document.elementFromPoint(at.clientX, at.clientY);
    for (const type of ['pointerdown', 'pointerup']) {
      target.dispatchEvent(new PointerEvent(type, { ...at, pointerType: 'touch', pointerId: 9 }));
    }
    target.dispatchEvent(new MouseEvent('click', at));
    for (const type of ['keydown', 'keyup']) {
      document.body.dispatchEvent(new KeyboardEvent(type, { ...at, code: 'KeyR', key: 'r' }));
    }
    await new Promise((next) => setTimeout(next, 100));
  }
}

scenario(
  'tapping on through a lull and a kill takes no perk and leaves no result',
  async (world) => {
    const ann = await practiseAlone(world, {
      ...DOOMSAYER,
      device: PHONE_SIDEWAYS,
      room: { Boss: 'Two Posts' },
    });
    const { page } = ann;
    await ann.useTouch();
    await page.locator('.slot.shoot').waitFor();
    const { sheet } = await ann.state();
    let hammering = page.evaluate(hammer, '.offer .choice');
    await doomUntil(ann, ({ stage }) => stage === 'Lull');
    await hammering;
    assert.deepEqual((await ann.state()).sheet.perks, sheet.perks);

    await ann.keys.press('Enter');
    await page.locator('#chat:focus').waitFor();
    await ann.keys.press('Escape');
    await ann.pick();

    hammering = page.evaluate(hammer, '.ending .readiness > .row button:last-child');
    await doomUntil(ann, ({ phase }) => phase === 'Ended');
    await hammering;
    const { phase, members } = await ann.state();
    assert.deepEqual([phase, members[0].ready], ['Ended', false]);
    await ann.sees('Two Posts has fallen');
  },
);

scenario('thumbs that are lifted while down, or over the result, hold nothing', async (world) => {
  const { url } = await world.server(PRACTICE);
  const [ann, bob] = [
    await world.player(PHONE_SIDEWAYS),
    await world.player({ viewport: { width: 320, height: 568 } }),
  ];
  await bob.join(await ann.createRoom(url, 'Ann', PRACTICE_ROOM), 'Bob');
  await ann.chooseRace(/^Glassling/);
  await startRun(ann, bob);
  await Promise.all([ann.pick(), bob.pick()]);
  await ann.walkFromEdge();
  await ann.useTouch();
  const holdBoth = async () => {
    const thumbs = [await ann.fingerOn('.stick', 0), await ann.fingerOn('.slot.shoot', 1)];
    await ann.touch('touchStart', ...thumbs);
    thumbs[0].x += 30;
    await ann.touch('touchMove', ...thumbs);
    return thumbs;
  };

  const dash = await ann.fingerOn('.slot.dash', 2);
  await ann.touch('touchStart', ...(await holdBoth()), dash);
  await ann.sees(/You are down|Getting up/);
  await ann.touch('touchEnd');
  await ann.standsStill();

  await holdBoth();
  await bob.peek(({ screen }) => screen.client.leave());
  await ann.until(async ({ phase }) => {
    // Alone, a hero gets up once.
    await ann.peek(({ screen: { session } }) =>
      ['West', 'East'].some((value) => session.act({ kind: 'Dash', value })),
    );
    return phase === 'Ended';
  });
  await ann.sees(/The Post (wins|had)/);
  await ann.sees('Bob played too');
  await ann.touch('touchEnd');
  await ann.button(/^Rematch/).tap();
  await ann.until(({ phase }) => phase === 'Playing');
  assert.equal((await ann.ticks(30)).vitals.ack, 0);
  assert.equal(
    await ann.peek(({ screen }) => screen.client.log.lines.some(({ text }) => /down/.test(text))),
    false,
  );
});
