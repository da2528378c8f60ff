import assert from 'node:assert/strict';
import { PRACTICE, practiseAlone } from './harness/index.js';
import { scenario } from './harness/scenario.js';

scenario('the codex has added content, each attack’s answer and a search', async (world) => {
  const { url } = await world.server(PRACTICE);
  const ann = await world.player();
  await ann.page.goto(url);
  await ann.button('Codex').click();
  const entry = (name) => ann.page.getByRole('listitem').filter({ hasText: name }).first();
  await ann.button('The Cave Tyrant').click();
  assert.match(await entry('Magma breath').innerText(), /Wall it/);
  assert.match(await entry('Crushing boulder').innerText(), /Gather · takes a party/);
  await ann.button('The Post').click();
  await entry('Creak').waitFor();

  for (const [chapter, name] of Object.entries({
    Classes: 'Bulwark',
    Races: 'Doomsayer',
    Items: 'Short sword',
    Terrain: 'Cracked pillar',
    Feats: 'Lumberjack',
  })) {
    await ann.button(chapter).click();
    await entry(name).waitFor();
  }

  await ann.page.getByRole('searchbox').fill(' BREATH  magma');
  await ann.page.getByRole('heading', { name: /The Cave Tyrant · Attacks/ }).waitFor();
  assert.equal(await entry('Cracked pillar').count(), 0);
  await ann.page.getByRole('searchbox').fill('<b>(');
  await ann.sees('Nothing matches that.');
});

scenario('in a solo run the codex opens at the boss, and pauses', async (world) => {
  const ann = await practiseAlone(world);
  await ann.keys.press('Escape');
  await ann.button('Codex').click();
  await ann.page.getByRole('dialog').getByRole('heading', { name: 'The Post' }).waitFor();
  await ann.until(({ phase }) => phase === 'Paused');
  await ann.keys.press('Escape');
  await ann.until(({ phase }) => phase === 'Playing');
});
