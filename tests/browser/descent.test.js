// Two friends play a depth of a descent, make camp and choose a route.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { PHONE, startRun } from './harness/index.js';
import { scenario } from './harness/scenario.js';
import { walkTo } from './harness/walking.js';

const SHORT_DESCENT = {
  descentRows: 36,
  descentColumns: 48,
  hitPoints: 50_000,
  attack: 3000,
  contentDir: join(import.meta.dirname, 'short-descent'),
};

/** Runs in the page: the tiles of the markers that have a tag, from west to east. */
const markersTagged = ({ screen: { session } }, tag) =>
  session.view.actors
    .filter(({ kind }) => session.catalogue.actors[kind].entry.tags.includes(tag))
    .map(({ pos }) => pos)
    .sort((a, b) => a.x - b.x);

async function find(player, tag) {
  await player.until(async () => (await player.peek(markersTagged, tag)).length > 0);
  return player.peek(markersTagged, tag);
}

/** Runs in the page. */
const bossOrExit = ({ screen: { session } }) =>
  session.view.run.stage.exit ??
  session.view.actors.find(({ id }) => id === session.view.run.boss?.actor)?.pos;

const spendLevelUps = (player) =>
  player.until(async ({ sheet }) => {
    const isOpen = await player.page.getByRole('region', { name: 'Offer' }).isVisible();
    if (sheet.offer) await player.keys.press(isOpen ? 'KeyZ' : 'KeyT');
    await player.ticks(10);
    return !sheet.offer;
  });

/** With `SCREENSHOTS` set to a folder, keeps a picture of what each player sees. */
async function keepPictures(name, ...players) {
  if (!process.env.SCREENSHOTS) return;
  for (const [index, player] of players.entries()) {
    await player.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${index}.png`) });
  }
}

scenario('the gate waits for both, and the route taken is the one on its card', async (world) => {
  const { url } = await world.server(SHORT_DESCENT);
  const [ann, bob] = [await world.player(), await world.player(PHONE)];
  await bob.join(await ann.createRoom(url, 'Ann', { Mode: 'Descent' }), 'Bob');
  await startRun(ann, bob);
  await bob.peek((app) => {
    app.useDevice('touch');
    app.useDevice = () => {};
  });
  const [gate] = await find(ann, 'gate');
  await keepPictures('start', ann, bob);

  await Promise.all([walkTo(ann, gate, 1), walkTo(bob, gate, 4)]);
  await ann.sees('1/2');
  await keepPictures('gate', ann, bob);
  await walkTo(bob, gate, 1);
  await ann.sees(/Choices are unspent \(you and Bob\)/);
  await keepPictures('count', ann, bob);

  await ann.until(({ stage }) => stage === 'Fighting');
  await keepPictures('vault', ann, bob);
  await ann.keys.down('Space');
  await ann.until(async ({ stage }) => {
    const goal = await ann.peek(bossOrExit);
    if (goal && stage === 'Fighting') await walkTo(ann, goal, 2);
    await ann.keys.down('Space');
    await ann.ticks(20);
    return stage === 'Cleared';
  });
  await keepPictures('cleared', ann, bob);
  await walkTo(ann, await ann.peek(bossOrExit));

  const [, east] = await find(bob, 'route');
  await Promise.all([ann, bob].map(spendLevelUps));
  const cards = bob.page.getByRole('region', { name: 'Routes' }).getByRole('article');
  await cards.first().waitFor();
  const bosses = await cards.getByRole('heading').allTextContents();
  assert.equal(new Set([...bosses, 'The Cave Tyrant']).size, 3);
  assert.match(await cards.last().textContent(), /Level.+Aspect.+Reward.+/);
  await keepPictures('camp', ann, bob);

  const [[forge], [shrine]] = [await find(ann, 'forge'), await find(ann, 'shrine')];
  await Promise.all([walkTo(ann, forge, 1), walkTo(bob, shrine, 1)]);
  await ann.sees(/spare gear/);
  await bob.until(({ sheet }) => sheet.offer?.choices[0].tags.includes('bargain'));
  await keepPictures('trades', ann, bob);

  await walkTo(ann, east);
  await ann.sees('1/2');
  await walkTo(bob, east, 1);
  await keepPictures('stairs', ann, bob);
  await cards.first().waitFor({ state: 'detached' });
  const below = await bob.peek(
    ({ screen: { session } }) => session.catalogue.bosses[session.details.boss].name,
  );
  assert.equal(below, bosses[1]);
  await ann.sees(/^Depth 2/);
  await keepPictures('below', ann, bob);
});
