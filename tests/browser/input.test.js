import assert from 'node:assert/strict';
import {
  MOVE_KEYS,
  PHONE,
  PHONE_SIDEWAYS,
  PRACTICE,
  PRACTICE_ROOM,
  practiseAlone,
  startRun,
} from './harness/index.js';
import { scenario } from './harness/scenario.js';

/** Does `act`, and returns how the hero has moved once the server has dealt with it. */
async function moved(player, act) {
  const before = await player.state();
  await act();
  const { hero } = await player.until(({ vitals }) => vitals.ack > before.vitals.ack);
  return { dx: hero.pos.x - before.hero.pos.x, dy: hero.pos.y - before.hero.pos.y };
}

scenario('a held key stops with the focus, with chat and with a stalled link', async (world) => {
  const server = await world.server(PRACTICE);
  const proxy = await world.proxy(server);
  const [ann, witness] = [
    await world.player(),
    await world.player({ viewport: { width: 320, height: 320 } }),
  ];
  const invite = await ann.createRoom(proxy.url, 'Ann', PRACTICE_ROOM);
  await startRun(ann);
  await ann.pick();

  const interruptions = {
    blur: () => ann.page.evaluate(() => dispatchEvent(new Event('blur'))),
    chat: () => ann.keys.press('Enter'),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    const { dir } = await ann.openWay();
    await moved(ann, () => ann.keys.down(MOVE_KEYS[dir]));
    await interrupt();
    await ann.standsStill();
    assert(
      await ann.peek((app, dir) => app.screen.session.canStep(dir), dir),
      `${name}: not by a wall`,
    );
    await ann.keys.up(MOVE_KEYS[dir]);
  }
  await ann.keys.press('Escape');

  await witness.enter(server.url + new URL(invite).search, 'Wit', /^Watch/);
  const { dir } = await ann.openWay();
  await moved(ann, () => ann.keys.down(MOVE_KEYS[dir]));
  proxy.stall();
  const stalled = await witness.ticks(10);
  assert.deepEqual((await witness.ticks(25)).heroes[0].pos, stalled.heroes[0].pos);
});

scenario('the key at W’s place moves up on any layout, and help names it', async (world) => {
  const ann = await practiseAlone(world);
  const cdp = await ann.page.context().newCDPSession(ann.page);
  // AZERTY, Cyrillic, and QWERTY with Caps Lock.
  for (const key of ['z', 'ц', 'W']) {
    const tap = async () => {
      for (const type of ['keyDown', 'keyUp'])
        await cdp.send('Input.dispatchKeyEvent', { type, code: 'KeyW', key });
    };
    assert.deepEqual(await moved(ann, tap), { dx: 0, dy: -1 });
    await ann.keys.press('Shift+Slash');
    await ann.page.getByRole('row', { name: `Move ${key.toUpperCase()} A S D` }).waitFor();
    await ann.keys.press('Escape');
    await ann.page.getByRole('dialog').waitFor({ state: 'detached' });
    assert.deepEqual(await moved(ann, () => ann.keys.press('KeyS')), { dx: 0, dy: 1 });
  }

  await ann.page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () =>
      new Map([
        ['KeyW', 'z'],
        ['KeyA', 'q'],
      ]);
  });
  await ann.page.reload();
  await ann.button('Menu').click();
  await ann.button('How to play').click();
  await ann.page.getByRole('row', { name: 'Move Z Q S D' }).waitFor();
});

scenario('the mouse inspects, builds, digs, attacks and pings', async (world) => {
  const ann = await practiseAlone(world);
  const { hero, vitals } = await ann.state();
  const { dx, dy } = await ann.openWay();
  const { x, y } = await ann.pointOf({ x: hero.pos.x + dx, y: hero.pos.y + dy });
  const own = await ann.pointOf(hero.pos);
  await ann.page.mouse.move(own.x, own.y);
  await ann.page.getByRole('tooltip').getByText(`${hero.hp} / ${hero.maxHp} health`).waitFor();
  await ann.page.mouse.click(x, y, { button: 'right' });
  await ann.until(({ walls }) => walls.length === 1);
  await ann.page.getByRole('img', { name: `Stone: ${vitals.stone - 1} of` }).waitFor();
  await ann.ticks(20);
  await ann.page.mouse.click(x, y, { button: 'right' });
  await ann.until(({ walls }) => walls.length === 0);
  await ann.page.mouse.click(x, y);
  await ann.until((state) => state.vitals.ready.attack > vitals.ready.attack);

  await ann.peek((app) =>
    app.screen.session.on('message', (message) => {
      if (message.kind === 'MapPing') globalThis.pinged = message.pos;
    }),
  );
  await ann.keys.press('KeyG');
  await ann.until(() => ann.peek(() => globalThis.pinged));
  assert.deepEqual(await ann.peek(() => globalThis.pinged), {
    x: hero.pos.x + dx,
    y: hero.pos.y + dy,
  });
});

scenario('a rebound chord works after a reload, and conflicts are shown', async (world) => {
  const ann = await practiseAlone(world);
  await ann.keys.press('Escape');
  await ann.button('Settings').click();
  await ann.button(/^Dash: key/).click();
  await ann.keys.press('KeyQ');
  await ann.sees('Also: First ability');
  await ann.button(/^Dash: key/).click();
  await ann.keys.press('Shift+KeyQ');
  await ann.page.getByText('Also:').first().waitFor({ state: 'detached' });
  await ann.page.getByRole('combobox', { name: 'Motion' }).selectOption('Reduced');

  await ann.page.reload();
  await ann.page.getByRole('button', { name: 'Dash' }).getByText('Shift+Q').waitFor();
  assert.equal(await ann.page.locator('html').getAttribute('data-motion'), 'reduced');
  const { vitals } = await ann.state();
  await ann.keys.down(MOVE_KEYS[(await ann.openWay()).dir]);
  await ann.keys.press('Shift+KeyQ');
  const after = await ann.until((state) => state.vitals.ready.dash > vitals.ready.dash);
  assert.deepEqual(after.vitals.ready.abilities, vitals.ready.abilities);
});

scenario(
  'the keyboard alone gets into a fight, and an offer leaves movement alone',
  async (world) => {
    const { url } = await world.server(PRACTICE);
    const ann = await world.player();
    await ann.page.goto(url);
    await ann.page.locator('input:focus').waitFor();
    await ann.peek((app) => app.prefer({ lessons: false }));
    await ann.keys.type('Ann');
    await ann.keys.press('Enter');
    await ann.button(/^Ready/).waitFor();
    await ann.keys.press('KeyC');
    await ann.page.getByRole('button', { name: /^Mage/, pressed: true }).waitFor();
    await ann.page.getByRole('button', { name: /^Ranger/ }).focus();
    await ann.keys.press('ArrowUp');
    await ann.keys.press('Enter');
    await ann.page.getByRole('button', { name: /^Warden/, pressed: true }).waitFor();
    await ann.keys.press('KeyR');

    await ann.page.getByRole('region', { name: 'Offer' }).waitFor();
    const { dir, dx, dy } = await ann.openWay();
    assert.deepEqual(await moved(ann, () => ann.keys.press(MOVE_KEYS[dir])), { dx, dy });
    const { choices } = (await ann.state()).sheet.offer;
    await ann.keys.press('KeyT');
    await ann.page.locator('.offer').waitFor({ state: 'detached' });
    await ann.keys.press('KeyT');
    await ann.page.locator('.offer :focus').waitFor();
    await ann.keys.press('ArrowRight');
    await ann.keys.press('Enter');
    await ann.until(({ sheet }) => sheet.perks.length === 1);
    await ann.keys.press('KeyC');
    await ann.page
      .getByRole('region', { name: 'Character' })
      .getByText(choices[1].description)
      .waitFor();
  },
);

scenario('a gamepad moves, builds and works the menu', async (world) => {
  const ann = await practiseAlone(world);
  // Chromium cannot be sent gamepad events, so the page is given a pad to poll.
  const hold = (axes, button) =>
    ann.page.evaluate(
      ([axes, button]) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
        navigator.getGamepads = () => [null, { mapping: 'standard', axes, buttons }];
        return new Promise((polled) => requestAnimationFrame(() => requestAnimationFrame(polled)));
      },
      [axes, button],
    );
  const tap = (button) => hold([0, 0, 0, 0], button).then(() => hold([0.1, 0.1, 0, 0]));
  // Another layout can rest with an axis at its end.
  await ann.page.evaluate(() => {
    navigator.getGamepads = () => [{ mapping: '', axes: [-1, 0, -1, 0], buttons: [] }];
  });
  await ann.standsStill();
  assert.deepEqual(await ann.peek(({ gamepads }) => [gamepads.move, gamepads.aim]), [null, null]);

  const way = await ann.openWay();
  const { dx, dy } = await moved(ann, () => hold([way.dx, way.dy, 0, 0]).then(() => tap()));
  assert.deepEqual([Math.sign(dx), Math.sign(dy)], [way.dx, way.dy]);
  await ann.standsStill();
  await tap({ North: 12, South: 13, West: 14, East: 15 }[(await ann.openWay()).dir]);
  await ann.until(({ walls }) => walls.length === 1);
  for (const button of [9, 13, 0]) await tap(button);
  await ann.until(({ phase }) => phase === 'Paused');
});

for (const [way, device] of Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS })) {
  scenario(`two thumbs play on a phone held ${way}`, async (world) => {
    const { url } = await world.server(PRACTICE);
    const ann = await world.player(device);
    const { page } = ann;
    await ann.createRoom(url, 'Ann', PRACTICE_ROOM);
    await ann.button(/^Warden/).tap();
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      device.viewport.width,
    );
    await ann.button(/^Ready/).tap();
    await page.locator('.offer .choice').first().tap();
    const { vitals } = await ann.until(({ sheet }) => sheet.perks.length === 1);
    await page.locator('.offer').waitFor({ state: 'detached' });

    const hidden = await page.locator('.hud button:visible').evaluateAll((buttons) =>
      buttons
        .filter((button) => {
          const { left, top, width, height } = button.getBoundingClientRect();
          return !button.contains(document.elementFromPoint(left + width / 2, top + height / 2));
        })
        .map((button) => button.ariaLabel),
    );
    assert.deepEqual(hidden, [], 'every button is on screen and uncovered');

    const touch = ann.touch.bind(ann);
    const [left, right] = [await ann.fingerOn('.stick', 0), await ann.fingerOn('.slot.shoot', 1)];
    const open = await ann.openWay();
    const { dx, dy } = await moved(ann, async () => {
      await touch('touchStart', left);
      await touch('touchMove', { ...left, x: left.x + open.dx * 40, y: left.y + open.dy * 40 });
    });
    assert.deepEqual([Math.sign(dx), Math.sign(dy)], [open.dx, open.dy]);
    await touch(
      'touchStart',
      { ...left, x: left.x + open.dx * 40, y: left.y + open.dy * 40 },
      right,
    );
    await ann.until((state) => state.vitals.ready.attack > vitals.ready.attack);
    await touch('touchEnd');
    await ann.standsStill();

    const [wall, free] = [await ann.fingerOn('.slot.wall', 0), await ann.openWay()];
    await touch('touchStart', wall);
    await touch('touchMove', { ...wall, x: wall.x + free.dx * 30, y: wall.y + free.dy * 30 });
    await touch('touchEnd');
    await ann.until(({ walls }) => walls.length === 1);
    const { hero } = await ann.ticks(20);
    const { x, y } = await ann.pointOf({ x: hero.pos.x + free.dx, y: hero.pos.y + free.dy });
    await page.touchscreen.tap(x, y);
    await ann.until(({ walls }) => walls.length === 0);

    const inspected = () => ann.peek((app) => app.screen.play.viewport.pointed());
    assert.equal(await inspected(), null);
    await page.touchscreen.tap(left.x, left.y);
    await ann.until(async ({ walls }) => walls.length === 1 || (await inspected()));
  });
}
