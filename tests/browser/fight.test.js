import assert from 'node:assert/strict';
import {
  DESKTOP,
  fightToTheEnd,
  MOVE_KEYS,
  SHORT_FIGHT,
  startRun,
  WALL_KEYS,
} from './harness/index.js';
import { scenario } from './harness/scenario.js';

scenario('two friends join by the invite, move, build, win and play again', async (world) => {
  const { url } = await world.server(SHORT_FIGHT);
  const [ann, bob] = [
    await world.player({ ...DESKTOP, reducedMotion: 'no-preference' }),
    await world.player(),
  ];
  const invite = await ann.createRoom(url, 'Ann', { Boss: 'The Cave Tyrant' });
  await bob.join(invite, 'Bob');
  await ann.sees('Bob');
  await bob.button(/^Ranger/).click();
  await startRun(ann, bob);
  await ann.pick();
  await bob.pick();

  for (const [actor, witness] of [
    [ann, bob],
    [bob, ann],
  ]) {
    const { seat, hero, walls: old } = await actor.state();
    await witness.until(async ({ heroes }) => {
      const seen = heroes.find((other) => other.seat === seat).pos;
      if (seen.x !== hero.pos.x || seen.y !== hero.pos.y) return true;
      await actor.keys.press(MOVE_KEYS[(await actor.openWay()).dir]);
      return false;
    });
    await actor.standsStill();
    // The boss is about, and may stand in the way or smash a wall before it is seen.
    await witness.until(async ({ walls }) => {
      if (walls.some((at) => !old.includes(at))) return true;
      await actor.keys.press(WALL_KEYS[(await actor.openWay()).dir]);
      await witness.ticks(15);
      return false;
    });
  }

  await fightToTheEnd(ann, bob);
  const { report } = await bob.state();
  assert.equal(report.outcome, 'Victory');
  assert(report.heroes.some(({ tally }) => tally.damage > 0));
  for (const player of [ann, bob]) {
    await player.sees('The Cave Tyrant has fallen.');
    await player.sees(String(report.seed));
    await player.button(/^Rematch/).click({ trial: true });
    await player.keys.press('KeyR');
  }
  for (const player of [ann, bob]) {
    await player.until(({ phase, stage }) => phase === 'Playing' && stage === 'Choosing');
    await player.page.getByRole('region', { name: 'Offer' }).waitFor();
  }
});

scenario('a defeat names what killed the hero', async (world) => {
  const { url } = await world.server({ ...SHORT_FIGHT, hitPoints: 1, attack: 1 });
  const ann = await world.player();
  await ann.createRoom(url, 'Ann', { Boss: 'The Cave Tyrant', Difficulty: 'Hard' });
  await startRun(ann);
  await ann.pick();
  await ann.page.getByRole('meter', { name: 'Boss health' }).waitFor();
  const { report } = await ann.until(({ report }) => report);
  assert.equal(report.outcome, 'Defeat');
  const { cause } = report.falls[0];
  await ann.page
    .getByRole('list', { name: 'Moments' })
    .getByRole('listitem')
    .filter({ hasText: 'Ann' })
    .filter({ hasText: cause })
    .first()
    .waitFor();
  await ann.page.getByRole('region', { name: 'What hurt most' }).getByText(cause).first().waitFor();
});

scenario('a reload mid-fight keeps the hero, and the replay ends the same way', async (world) => {
  const { url } = await world.server(SHORT_FIGHT);
  const ann = await world.player();
  await ann.createRoom(url, 'Ann', { Boss: 'The Cave Tyrant' });
  await startRun(ann);
  await ann.pick();
  const before = await ann.until(({ stage }) => stage === 'Fighting');
  await ann.page.reload();
  const after = await ann.until(({ hero, sheet }) => hero && sheet);
  assert.equal(after.hero.actor, before.hero.actor);
  assert.deepEqual(after.sheet.perks.slice(0, 1), before.sheet.perks);
  assert.deepEqual(
    after.members.map(({ name }) => name),
    ['Ann'],
  );
  assert(after.tick >= before.tick);

  await fightToTheEnd(ann);
  const story = ({ page }) =>
    page.getByRole('region', { name: 'Result' }).locator('header, dl, table').allInnerTexts();
  const played = await story(ann);
  const link = await ann.page.getByRole('textbox', { name: 'Replay link' }).inputValue();

  await ann.page.goto(`${url}?scores`);
  await ann.page
    .getByRole('row', { name: /Ann.*Victory/ })
    .getByRole('link', { name: 'Watch' })
    .click();
  await ann.page.waitForURL(link);
  const recording = () =>
    ann.peek(({ screen: { playback } }) => ({
      at: playback.recording.position,
      last: playback.recording.last,
      view: playback.recording.mirror.view,
    }));
  await ann.button('Pause').click();
  const slider = ann.page.getByRole('slider', { name: 'Position' });
  await slider.fill('20');
  const early = await recording();
  assert.equal(early.at, 20);
  await slider.fill(String(early.last - 1));
  assert.notDeepEqual((await recording()).view, early.view);
  await slider.fill('20');
  await ann.button('Speed: 1×').click();
  await ann.button('Speed: 2×').click();
  await ann.button('Speed: 4×').click();
  assert.deepEqual(await recording(), early, 'paused, and the same picture after seeking back');
  await ann.button('Play').click();
  await ann.button('Watch again').waitFor();
  assert.deepEqual(await story(ann), played);

  await ann.button('Watch again').click();
  await ann.keys.press('Space');
  const goToEnd = async () => {
    await slider.fill(String(early.last));
    await ann.button('Watch again').waitFor();
  };
  await goToEnd();
  await ann.keys.press('ArrowLeft');
  await ann.button('Watch again').waitFor({ state: 'detached' });
  await goToEnd();
  await slider.click({ position: { x: 2, y: 10 } });
  assert.ok((await recording()).at < 20, 'the result does not cover the slider');
});
