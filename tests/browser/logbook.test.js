// What carries over from one evening to the next: the party's logbook, and a player's feats.

import assert from 'node:assert/strict';
import { DOOM, PHONE, PRACTICE_ROOM, winAtOnce } from './harness/index.js';
import { scenario } from './harness/scenario.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

const cellsOf = ({ page }, name) => page.getByRole('row', { name }).getByRole('cell');

/** By how many pixels the open dialog would scroll sideways. */
const overflowOf = ({ page }) =>
  page.locator('dialog > .body').evaluate((body) => body.scrollWidth - body.clientWidth);

scenario('a named party finds its logbook by its link after a restart', async (world) => {
  const server = await world.server(DOOM);
  const [ann, bob] = [await world.player(), await world.player(SMALL_PHONE)];
  const invite = await ann.createRoom(server.url, 'Ann', {
    ...PRACTICE_ROOM,
    Difficulty: 'Normal',
  });
  await bob.join(invite, 'Bob');
  await ann.button('Logbook').click();
  await ann.sees('Once a run is finished here');
  await ann.page.getByLabel('The party’s name').fill('<b>Moles</b>');
  await ann.keys.press('Enter');
  await bob.sees('<b>Moles</b>');
  await ann.button('Close').click();

  await ann.chooseRace(/^Doomsayer/);
  await winAtOnce(ann, bob);
  await bob.page.locator('.new-record').getByText('The Post').first().waitFor();
  const time = await ann.page.locator('.facts dd').nth(1).innerText();
  for (const player of [ann, bob]) await player.button('Leave').click();
  await server.restart();

  await bob.join(invite, 'Bob');
  await bob.button('Logbook').click();
  await bob.sees('It works for a year');
  assert.equal(await bob.page.getByLabel('The party’s name').inputValue(), '<b>Moles</b>');
  assert.deepEqual(await cellsOf(bob, /^The Post/).allInnerTexts(), [
    'The Post',
    '–',
    `▶ ${time}`,
    '–',
  ]);
  for (const [tab, row] of [
    ['Records', /^The Post Normal 1/],
    ['Members', /^Bob 1 1/],
    ['Runs', /^Victory · The Post Normal Ann and Bob/],
  ]) {
    await bob.page.getByRole('dialog').getByRole('button', { name: tab }).click();
    await cellsOf(bob, row).first().waitFor();
    assert.equal(await overflowOf(bob), 0, tab);
  }
  const replay = await bob.page.getByRole('dialog').getByRole('link').getAttribute('href');
  await bob.page.goto(new URL(replay, server.url).href);
  await bob.page.getByRole('slider', { name: 'Position' }).waitFor();
  ann.ignoreErrors(/Failed to load/);
  bob.ignoreErrors(/Failed to load/);
});

scenario('feats earn looks that friends see, and that go along to another room', async (world) => {
  const { url } = await world.server(DOOM);
  const [ann, bob] = [await world.player(SMALL_PHONE), await world.player()];
  await bob.join(await ann.createRoom(url, 'Ann', PRACTICE_ROOM), 'Bob');
  await ann.chooseRace(/^Doomsayer/);
  await winAtOnce(ann, bob);
  await bob.sees(/Carpenter/);
  assert.equal(await bob.button('Wear Sawhorse').count(), 0, 'only Ann built a wall');
  await ann.button('Wear the Feller').click();
  await ann.button('Wear Sawhorse').click();
  await bob.page.getByRole('list', { name: 'Awards' }).getByText('the Feller').waitFor();

  await ann.button('All feats').click();
  const progress = ann.page.getByRole('dialog').getByRole('meter', { name: 'Lumberjack' });
  assert.equal(await progress.getAttribute('aria-valuenow'), '50');
  assert.equal(await ann.button('Pine').count(), 0);
  assert.equal(await overflowOf(ann), 0);
  await ann.button('Close').click();
  await winAtOnce(ann, bob);
  await ann.button('Wear Pine').click();
  await ann.button('Leave').click();

  await bob.button('Leave').click();
  await ann.join(await bob.createRoom(url, 'Bob'), 'Ann');
  const portrait = bob.button('Options for Ann');
  await portrait.getByText('the Feller').waitFor({ state: 'attached' });
  assert.equal(await portrait.locator('.worn-banner').count(), 1);
  const color = await portrait.locator('bdi').evaluate((name) => getComputedStyle(name).color);
  assert.equal(color, 'rgb(32, 192, 96)');

  await ann.button('Feats').click();
  await ann.page.getByRole('group', { name: 'Banner' }).getByText('None').click();
  await portrait.locator('.worn-banner').waitFor({ state: 'detached' });
  assert.equal(await portrait.getByText('the Feller').count(), 1);
});
