// The main menu, the hall of fame and the help.

import assert from 'node:assert/strict';
import { fightToTheEnd, PHONE, SHORT_FIGHT, startRun } from './harness/index.js';
import { scenario } from './harness/scenario.js';

scenario(
  'many open rooms are each readable, and the menu keeps clear of a notch',
  async (world) => {
    const { url } = await world.server();
    const ann = await world.player({ ...PHONE, viewport: { width: 844, height: 390 } });
    const room = { phase: 'lobby', mode: 'arena', difficulty: 'normal', players: 1, freeSeats: 7 };
    const rooms = [...'ABCDEF'].map((host) => ({ ...room, host, code: host, boss: 'The Post' }));
    await ann.page.route('**/api/rooms', (route) => route.fulfill({ json: { rooms, online: 6 } }));
    const devtools = await ann.page.context().newCDPSession(ann.page);
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47 } });
    await ann.page.goto(url);
    await ann.button(/^F’s room/).waitFor();
    const faulty = await ann.page.locator('main button, main input').evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { left, right } = control.getBoundingClientRect();
          return (
            control.scrollHeight > control.clientHeight || left < 47 || right > innerWidth - 47
          );
        })
        .map((control) => control.outerHTML),
    );
    assert.deepEqual(faulty, []);
  },
);

scenario(
  'a link opens one board of the hall, and the address follows the filters',
  async (world) => {
    const { url } = await world.server(SHORT_FIGHT);
    const ann = await world.player();
    await ann.createRoom(url, 'Ann', { Boss: 'The Cave Tyrant' });
    await ann.addBots(1);
    await startRun(ann);
    await fightToTheEnd(ann);

    await ann.page.goto(`${url}?scores&boss=cave_tyrant&players=2`);
    await ann.page.getByRole('heading', { name: 'The Cave Tyrant, 2 players' }).waitFor();
    await ann.page.getByRole('row', { name: /^1 Ann.*with bots/ }).waitFor();
    await ann.page.getByRole('combobox', { name: 'Bots' }).selectOption('Without bots');
    await ann.sees('Nobody is on this board yet');
    assert.equal(ann.page.url(), `${url}?scores&boss=cave_tyrant&players=2&bots=false`);

    await ann.page.goto(`${url}?scores&players=9`);
    await ann.sees('players must be from 1 to 8.');
    ann.ignoreErrors(/status of 400/);
    await ann.page.getByRole('combobox', { name: 'Party size' }).selectOption('Any');
    await ann.page.getByRole('row', { name: /^1 Ann/ }).waitFor();
  },
);

scenario('help shows the four patterns, and no key that another action took', async (world) => {
  const { url } = await world.server();
  const ann = await world.player();
  await ann.page.goto(url);
  const wallRow = () => ann.page.getByRole('row', { name: /^Dig or build/ }).innerText();
  await ann.button('How to play').click();
  assert.match(await wallRow(), /Arrows/);
  const pictures = await ann.page
    .locator('.swatch')
    .evaluateAll((canvases) => canvases.map((canvas) => canvas.toDataURL()));
  assert.equal(new Set(pictures).size, 4);

  await ann.peek((app) => {
    const sides = ['Up', 'Left', 'Down', 'Right'];
    app.prefer({ keys: Object.fromEntries(sides.map((it) => [`move${it}`, `Arrow${it}`])) });
  });
  assert.match(await wallRow(), /No key/);
});

scenario('results under earlier rules are on a board of their own', async (world) => {
  const { url } = await world.server({ sample: 'tests/samples/data-1' });
  const ann = await world.player();
  await ann.page.goto(`${url}?scores`);
  await ann.sees('Nobody is on this board yet');
  await ann.button('Show results under earlier rules').click();
  await ann.page.getByRole('row', { name: /^1 / }).waitFor();
  assert.equal(ann.page.url(), `${url}?scores&rules=1`);
  await ann.page.getByRole('combobox', { name: 'Rules' }).selectOption('Current');
  await ann.sees('Nobody is on this board yet');
});
