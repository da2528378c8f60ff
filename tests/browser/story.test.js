// The end screen: the story, its links into the replay, the picture and the next challenge.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { fightToTheEnd, PHONE, SHORT_FIGHT, startRun } from './harness/index.js';
import { scenario } from './harness/scenario.js';

const storyOf = (player) => player.peek(({ screen }) => screen.session.story);

scenario('an award opens the replay at its moment, and the card is saved', async (world) => {
  const { url } = await world.server({ ...SHORT_FIGHT, attack: 500 });
  const ann = await world.player();
  await ann.createRoom(url, 'Ann', { Boss: 'The Cave Tyrant' });
  await ann.addBots(1);
  await startRun(ann);
  await fightToTheEnd(ann);

  const lines = await ann.page.locator('.score-lines dd').allInnerTexts();
  const points = lines.map((text) => Number(text.replace('−', '-').replaceAll(',', '')));
  const total = points.pop();
  assert.equal(total, (await ann.state()).report.score);
  assert.equal(
    points.reduce((sum, it) => sum + it),
    total,
  );

  await ann.button('Picture').click();
  const [download] = await Promise.all([
    ann.page.waitForEvent('download'),
    ann.button('Save the picture').click(),
  ]);
  const png = await readFile(await download.path());
  assert.equal(download.suggestedFilename(), 'cave_tyrant-victory.png');
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1200, 630]);
  await ann.keys.press('Escape');

  const award = (await storyOf(ann)).awards.find(({ seat }) => seat === 1);
  const link = ann.page.locator('.awards li').nth(1).getByRole('link');
  // The page's frames are held back, so that the replay stays where it opened.
  await ann.page.addInitScript('requestAnimationFrame = () => 0');
  await ann.page.goto(new URL(await link.getAttribute('href'), url).href);
  await ann.until(() => ann.peek(({ screen }) => Boolean(screen.playback)));
  const opened = await ann.peek(({ screen: { playback } }) => ({
    tick: playback.recording.mirror.view.tick,
    seat: playback.viewport.followed,
  }));
  assert.deepEqual(opened, { tick: Math.max(0, award.tick - 120), seat: 1 });
});

scenario('a guest wishes for the next challenge, and the host takes it', async (world) => {
  const { url } = await world.server(SHORT_FIGHT);
  const small = { ...PHONE, viewport: { width: 320, height: 568 } };
  const [ann, bob] = [await world.player(), await world.player(small)];
  await bob.join(await ann.createRoom(url, 'Ann', { Boss: 'The Cave Tyrant' }), 'Bob');
  await startRun(ann, bob);
  await fightToTheEnd(ann, bob);
  const { next } = await storyOf(bob);
  const { options: before } = await ann.state();

  const hidden = await bob.page.locator('.ending footer button').evaluateAll((buttons) =>
    buttons
      .filter((button) => {
        const { left, right, bottom } = button.getBoundingClientRect();
        return left < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map((button) => button.textContent),
  );
  assert.deepEqual(hidden, []);

  await bob.button(next.title).click();
  await ann.sees('Bob would take the challenge');
  await ann.keys.press('KeyN');
  const { options } = await ann.until(({ phase }) => phase === 'Playing');
  assert.notDeepEqual(options, before);
});
