import assert from 'node:assert/strict';
import { PRACTICE, startRun } from './harness/index.js';
import { scenario } from './harness/scenario.js';

async function say(player, text) {
  await player.page.getByLabel('Chat message').fill(text);
  await player.keys.press('Enter');
}

async function memberOption(player, name, option) {
  await player.button(new RegExp(`^Options for ${name}$`)).click();
  await player.button(option).click();
}

scenario('names and chat stay text, and a muted player is not heard', async (world) => {
  const { url } = await world.server(PRACTICE);
  const [al, bob] = [await world.player(), await world.player()];
  const [name, line] = ['<h1>Al</h1>', `a"b'c&amp; <img src=x>`];
  await bob.join(await al.createRoom(url, name), 'Bob');
  await say(al, `${line}\u001b[31m`);
  await bob.sees(`${name}: ${line}`);
  assert(!(await bob.page.getByRole('log').innerText()).includes('\u001b'));

  await memberOption(bob, name, 'Mute');
  await say(al, 'unwanted');
  await al.sees('unwanted');
  await say(bob, 'wanted');
  await bob.sees('Bob: wanted');
  assert.equal(await bob.page.getByText('unwanted').count(), 0);

  await startRun(al, bob);
  await bob.page.getByRole('region', { name: 'Party' }).getByText(name).waitFor();
  assert.equal(await bob.page.locator('.hud h1, img').count(), 0);
});

scenario(
  'the host sets the run, lists the room, adds a bot, locks, hands over and is kicked',
  async (world) => {
    const { url } = await world.server();
    const [ann, bob, cy] = [await world.player(), await world.player(), await world.player()];
    const invite = await ann.createRoom(url, 'Ann', { Difficulty: 'Hard' });
    await ann.button('Change the run').click();
    const seed = ann.page.getByLabel('Seed number');
    await seed.fill('twelve');
    await seed.blur();
    await ann.sees('A seed is a whole number');
    await seed.fill('18446744073709551615');
    await ann.page.getByRole('group', { name: 'Oaths' }).getByRole('button').first().click();
    await ann.page.getByLabel('List on the front page').check();
    await ann.button('Done').click();
    await ann.button('Add a bot').click();
    await ann.until(({ members }) => members.length === 2);

    await bob.enter(url, 'Bob', /^Ann’s room/);
    const { options } = await bob.state();
    assert.deepEqual(
      [options.difficulty, options.seed.value, options.oaths],
      ['Hard', 2n ** 64n - 1n, [0]],
    );
    await bob.button('Details of the run').click();
    assert(await bob.page.getByRole('combobox', { name: 'Mode' }).isDisabled());
    await bob.button('Done').click();
    await cy.enter(url, 'Cy', /^Quick play/);
    await ann.sees('Cy');
    await cy.button('Leave').click();

    await ann.button('Change the run').click();
    await ann.page.getByLabel('Lock the room').check();
    await ann.button('Done').click();
    await bob.until((state) => state.options.locked);
    await cy.page.goto(invite);
    await cy.button(/^Join/).click();
    await cy.sees('The room is locked');

    await memberOption(ann, 'Bob', 'Make host');
    await bob.button('Add a bot').waitFor();
    await memberOption(bob, 'Ann', 'Remove from the room');
    await ann.sees('Removed from the room');
    await ann.button('Main menu').click();
    await ann.button(/^Daily run/).click();
    await ann.until((state) => state.options?.seed.kind === 'Daily');
  },
);

scenario(
  'two tabs are two players, and a personal link or the host moves a seat',
  async (world) => {
    const { url } = await world.server();
    const ann = await world.player();
    const bob = await world.tabBeside(ann);
    await bob.join(await ann.createRoom(url, 'Ann'), 'Bob');
    await ann.page.reload();
    const { seat, members } = await ann.until(({ phase }) => phase);
    assert.deepEqual([seat, members.map(({ name }) => name)], [0, ['Ann', 'Bob']]);

    await ann.button('Options for Ann').click();
    const link = await ann.page.getByRole('textbox', { name: 'Personal link' }).inputValue();
    const tablet = await world.player();
    await tablet.page.goto(link);
    await tablet.until((state) => state.seat === 0);
    assert(!tablet.page.url().includes('token'));
    await ann.sees('Playing elsewhere');
    await ann.button('Play here instead').click();
    await tablet.sees('Playing elsewhere');
    assert.equal((await ann.until(({ phase }) => phase)).members.length, 2);

    // Without the link, the host hands the seat over.
    await bob.page.close();
    await tablet.enter(`${link.split('#')[0]}&watch`, 'Bob again', /^Watch/);
    await memberOption(ann, 'Bob', 'Give this seat to Bob again');
    await tablet.until((state) => state.seat === 1);
  },
);

scenario('a spectator takes no seat, follows any hero and sees the pause', async (world) => {
  const { url } = await world.server(PRACTICE);
  const [ann, wit] = [await world.player(), await world.player()];
  const invite = await ann.createRoom(url, 'Ann');
  await ann.button('Add a bot').click();
  await startRun(ann);
  await wit.enter(`${invite}&watch`, 'Wit', /^Watch/);
  await wit.sees('Following Ann');
  await wit.page.getByRole('region', { name: 'Party' }).getByRole('button').last().click();
  const { seat, heroes } = await wit.until(({ followed }) => followed === 1);
  assert.deepEqual([seat, heroes.length], [null, 2]);

  await ann.button('Menu').click();
  await ann.button('Pause for everybody').click();
  await wit.sees('The host will resume');
  await ann.button('Resume').click();
  await wit.button('Join the fight').click();
  await wit.button(/^Mage/).click();
  await wit.until(({ hero }) => hero);
});

scenario(
  'Continue returns to a descent after the server was killed, with a countdown',
  async (world) => {
    const server = await world.server(PRACTICE);
    const ann = await world.player();
    await ann.createRoom(server.url, 'Ann', { Mode: 'Descent' });
    await ann.button(/^Mender/).click();
    await startRun(ann);
    const { hero } = await ann.ticks(10);
    const room = `${server.url}api/rooms/${new URL(ann.page.url()).searchParams.get('room')}`;
    await ann.until(async () => (await (await fetch(room)).json()).savedDepth === 1);
    const later = await world.tabBeside(ann);
    await ann.page.close();
    await server.restart('SIGKILL');

    await later.page.goto(server.url);
    await later.button(/^Continue Ann/).click();
    await later.sees(/The fight goes on in \d/);
    await later.sees('Your run is back');
    const resumed = await later.until(({ phase }) => phase === 'Playing');
    assert.deepEqual([resumed.hero.class, resumed.depth], [hero.class, 1]);
  },
);
