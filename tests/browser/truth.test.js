// What the screen says during and after a run is what the server does.

import assert from 'node:assert/strict';
import { DOOM, PRACTICE, PRACTICE_ROOM, startRun, winAtOnce } from './harness/index.js';
import { scenario } from './harness/scenario.js';

/** Runs in the page: wraps every text as a page translator does. */
function translate() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (texts.nextNode()) nodes.push(texts.currentNode);
  for (const node of nodes) {
    node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
  }
}

scenario('a pause, a refusal, a translator and a lost link lose nothing', async (world) => {
  const proxy = await world.proxy(await world.server(PRACTICE));
  const ann = await world.player({ viewport: { width: 900, height: 560 } });
  const { page } = ann;
  await ann.createRoom(proxy.url, 'Ann', PRACTICE_ROOM);
  await startRun(ann);

  await ann.button('Menu').click();
  await ann.button('Pause for everybody').click();
  const paused = await ann.until(({ phase }) => phase === 'Paused');
  await ann.pick();
  const picked = await ann.state();
  assert.deepEqual([picked.tick, picked.sheet.perks.length], [paused.tick, 1]);
  await ann.button('Resume').click();
  await ann.ticks(5);

  await ann.keys.press('Shift+Slash');
  await ann.until(({ phase }) => phase === 'Paused');
  await ann.keys.press('Escape');
  const { vitals } = await ann.ticks(5);

  await ann.keys.press('KeyR');
  await ann.sees('Already at full health');
  assert.equal((await ann.state()).vitals.potions, vitals.potions);

  await page.evaluate(translate);
  const live = () => page.locator('.map p > :first-child, .mana').allInnerTexts();
  const before = await live();
  await ann.keys.press('KeyE');
  await ann.until(async () => (await live()).every((text, index) => text !== before[index]));

  proxy.dropsUpgrade = true;
  proxy.cut();
  await ann.sees('Reconnecting');
  await ann.keys.press('Enter');
  await page.getByLabel('Chat message').fill('brb');
  await ann.keys.press('Enter');
  await ann.sees('Waiting to send: brb');
  proxy.dropsUpgrade = false;
  await ann.sees('Ann: brb');
  ann.ignoreErrors(/WebSocket connection to/);
});

scenario('a result keeps its names, marks the assist and links its board', async (world) => {
  const { url } = await world.server(DOOM);
  const [ann, bob] = [await world.player(), await world.player()];
  const invite = await ann.createRoom(url, 'Ann', PRACTICE_ROOM);
  await bob.join(invite, 'Bob');
  await ann.chooseRace(/^Doomsayer/);
  await bob.button('Race and more').click();
  await bob.page.getByLabel('Assist').check();
  await bob.button('Done').click();
  await winAtOnce(ann, bob);

  await bob.button('Leave').click();
  await bob.join(invite, 'Cy');
  for (const player of [ann, bob]) {
    await player.sees('Played with the assist');
    const names = player.page.getByRole('group', { name: 'What each hero did' }).locator('bdi');
    assert.deepEqual(await names.allInnerTexts(), ['Ann', 'Bob']);
  }
  const board = ann.page.getByText('Number 1 on the board').locator('..').getByRole('link');
  assert.match(await board.innerText(), /The Post/);
  await ann.page.goto(new URL(await board.getAttribute('href'), url).href);
  await ann.page.getByRole('row', { name: /^1 Ann.*Bob/ }).waitFor();
});
