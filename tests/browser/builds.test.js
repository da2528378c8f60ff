// Offers say what sort of card each is, and the party sees each other's builds.

import assert from 'node:assert/strict';
import { PRACTICE, PRACTICE_ROOM, startRun } from './harness/index.js';
import { scenario } from './harness/scenario.js';

/** So many that an offer holds one, however many perks are shipped. */
const DUOS = Object.fromEntries(
  Array.from({ length: 400 }, (_, index) => [
    `duet_${index}`,
    {
      name: `Duet ${index}`,
      description: 'It takes a Mage.',
      stats: { damage: 1 },
      duo: { classes: ['mage'] },
    },
  ]),
);

scenario('an offer is rerolled once, and a duo names the friend to both', async (world) => {
  const { url } = await world.server({ ...PRACTICE, pack: { perks: DUOS } });
  const [ann, bob] = [await world.player(), await world.player()];
  await bob.join(await ann.createRoom(url, 'Ann', PRACTICE_ROOM), 'Bob');
  await bob.button(/^Mage/).click();
  await startRun(ann, bob);
  await ann.button('Menu').click();
  await ann.button('Pause for everybody').click();

  const cards = ann.page.locator('.offer .choice');
  await cards.filter({ hasText: /Upgrades (Bulwark|Taunt).*(Rare|Epic)/ }).waitFor();
  const before = await cards.locator('strong').allInnerTexts();
  await ann.button(/^Reroll/).click();
  await ann.button(/^Reroll/).waitFor({ state: 'detached' });
  const after = await cards.locator('strong').allInnerTexts();
  assert.equal(new Set([...before, ...after]).size, 6);

  const duo = cards.filter({ hasText: 'Common · With Bob' }).first();
  const name = await duo.locator('strong').innerText();
  await duo.click();
  await bob.keys.press('KeyC');
  const page = bob.page.getByRole('region', { name: 'Character' });
  await page.getByText('Arcane bolt').waitFor();
  await page.getByRole('button', { name: 'Ann' }).click();
  await page.locator('.thing', { hasText: name }).getByText('With Bob').waitFor();

  await bob.peek(({ screen }) => screen.client.leave());
  await ann.button('Resume').click();
  await ann.keys.press('KeyC');
  await ann.sees('Nobody completes this duo now');
});
