// The lobby: what fits on the screen, the ways in, and what it says about the next run.

import assert from 'node:assert/strict';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PHONE, PRACTICE, PRACTICE_ROOM, startRun } from './harness/index.js';
import { scenario } from './harness/scenario.js';

const NETWORK_NOISE = /WebSocket connection to|Failed to load resource/;

/** Runs in the page: the lobby's buttons that are too small, off screen or covered. */
function unusableButtons() {
  const isUsable = (button) => {
    // A full party scrolls sideways.
    if (button.closest('.roster'))
      button.parentElement.parentElement.scrollLeft = button.offsetLeft - 60;
    const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
    const isOnTop = (y) => button.contains(document.elementFromPoint((left + right) / 2, y));
    return Math.min(width, height) >= 43.5 && isOnTop(top + 2) && isOnTop(bottom - 2);
  };
  const buttons = [...document.querySelectorAll('.lobby button')];
  return buttons.filter((button) => !isUsable(button)).map((it) => it.ariaLabel ?? it.textContent);
}

scenario(
  'a full lobby fits a phone, whose screen stays on and shares the invite',
  async (world) => {
    const { url } = await world.server();
    const ann = await world.player(PHONE);
    const { page } = ann;
    await page.addInitScript(() => {
      globalThis.locks = 0;
      navigator.share = async (shared) => Object.assign(globalThis, { shared });
      navigator.wakeLock.request = async () => {
        globalThis.locks += 1;
        return { release: () => Object.assign(globalThis, { locks: 0 }) };
      };
    });
    const invite = await ann.createRoom(url, 'Ann', { Boss: 'The Broodmother' });
    await ann.addBots(6);
    // The harness clicks with a mouse.
    await ann.button(/^Mage/).tap();
    await ann.sees('Drag on the left to move');
    await page.getByRole('region', { name: 'The run' }).getByText('The Broodmother').waitFor();
    assert.equal(await page.locator('.lobby .notes').count(), 0);
    for (const size of ['320x568', '568x280', '640x300', '390x780', '768x1024', '1100x700']) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      assert.deepEqual(await page.evaluate(unusableButtons), [], size);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, size);
    }

    await ann.button('Share invite link').tap();
    assert.deepEqual(await page.evaluate(() => [shared.url, locks]), [invite, 1]);
    await ann.button('Leave').tap();
    await ann.until(() => page.evaluate(() => locks === 0));
  },
);

scenario(
  'the lobby names the real boss, asks again after a change, and Enter chats',
  async (world) => {
    const { url } = await world.server();
    const [ann, bob] = [await world.player(), await world.player()];
    await bob.join(await ann.createRoom(url, 'Ann'), 'Bob the Magnificent');
    await bob.sees('A name has at most 16 characters');

    await ann.button(/^Mage/).click();
    await ann.keys.press('Enter');
    await ann.keys.type('ready');
    const chat = ann.page.getByLabel('Chat message');
    await chat.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
    assert.equal(await chat.inputValue(), 'ready', 'Safari’s Enter only ends a composition');
    await ann.keys.press('Enter');
    await bob.sees('Ann: ready');
    assert((await bob.state()).members.every(({ ready }) => !ready));

    await bob.ready();
    await ann.until(({ members }) => members[1].ready);
    await ann.changeRun({ Boss: 'The Hollow King', Seed: 'Daily' });
    await bob.sees('get ready again');
    await bob.until(({ options }) => options.seed.kind === 'Daily');
    const named = await bob.page.locator('.run strong').first().innerText();
    await startRun(ann, bob);
    const fought = await bob.peek(
      ({ screen: { session } }) => session.catalogue.bosses[session.details.boss].name,
    );
    assert.equal(named, fought);

    await ann.button('Menu').click();
    await ann.button('Give up the run').click();
    await ann.button(/^Give up$/).click();
    await bob.sees(/Ann g[a-z]+ up/);
  },
);

scenario(
  'a saved descent is locked, kept on leaving, and deleted only when asked',
  async (world) => {
    const server = await world.server(PRACTICE);
    const ann = await world.player();
    await ann.createRoom(server.url, 'Ann', { Mode: 'Descent' });
    await startRun(ann);
    await ann.until(() => ann.peek(({ screen }) => screen.session.room.savedDepth === 1));
    // Without its replay the run cannot be restored, so the room falls back to the checkpoint.
    await server.kill('SIGTERM');
    await ann.sees('The server is restarting');
    await rm(join(server.folder, 'data/replays'), { recursive: true });
    await server.restart();
    await ann.button('Continue at depth 1').waitFor();
    assert(await ann.button(/^Mage/).isDisabled());

    await ann.button('Leave').click();
    await ann.button('Keep my seat for later').click();
    await ann.button(/^Continue Ann/).click();
    await ann.changeRun({ Mode: 'Arena' });
    await ann.button('Leave').click();
    await ann.sees('saved at depth 1');
    await ann.button('Cancel').click();
    await ann.changeRun({ Mode: 'Descent' });

    await ann.button('Change the run').click();
    await ann.sees('Saved at depth 1');
    assert(await ann.page.getByRole('combobox', { name: 'Difficulty' }).isDisabled());
    await ann.button('New descent').click();
    await ann.button('Delete it').click();
    await ann.button(/^Mage/).click();
    await ann.button(/^Ready/).waitFor();
    ann.ignoreErrors(NETWORK_NOISE);
  },
);

scenario(
  'pasted links, a crashed tab, a late joiner and a kick each find the right seat',
  async (world) => {
    const { url } = await world.server(PRACTICE);
    const [ann, bob] = [await world.player(), await world.player()];
    const invite = await ann.createRoom(url, 'Ann', PRACTICE_ROOM);
    await startRun(ann);
    const paste = async (player, text) => {
      await player.page.goto(url);
      await player.page.getByLabel('Room code').fill(text);
      await player.keys.press('Enter');
      return player.until(({ phase }) => phase);
    };

    await ann.button('Menu').click();
    await ann.button('Options for Ann').click();
    const personal = await ann.page.getByRole('textbox', { name: 'Personal link' }).inputValue();
    await ann.button('Give up my seat and watch').click();
    await ann.sees('You are the only hero');
    await ann.button('Cancel').click();

    assert.equal((await paste(bob, `(${invite}&watch).`)).seat, null);
    await bob.button('Join the fight').click();
    await bob.page.getByRole('combobox', { name: 'Race' }).selectOption('Troll');
    await bob.button(/^Thief/).click();
    const { hero, members } = await bob.until((state) => state.hero);
    const keys = await bob.peek(
      ({ screen: { session } }, { class: id, race }) => [
        session.catalogue.classes[id].entry.key,
        session.catalogue.races[race].key,
      ],
      hero,
    );
    assert.deepEqual([keys, members[1].class], [['thief', 'troll'], hero.class]);

    // A new tab has none of the old one's session storage, as after a crash.
    const bobAgain = await world.tabBeside(bob);
    await bob.page.close();
    await bobAgain.page.goto(`${invite}.`);
    await bobAgain.page.locator('input:focus').waitFor();
    await bobAgain.keys.press('Enter');
    assert.equal((await bobAgain.until((state) => state.hero)).hero.actor, hero.actor);

    const tablet = await world.player();
    assert.equal((await paste(tablet, personal)).seat, 0);
    await ann.sees('Playing elsewhere');
    await tablet.button('Menu').click();
    await tablet.button(`Options for ${members[1].name}`).click();
    await tablet.button('Remove from the room').click();
    await bobAgain.sees('Removed from the room');
    await bobAgain.page.goto(invite);
    await bobAgain.page.getByLabel('Your name').fill('Not Bob');
    await bobAgain.button(/^Join/).click();
    await bobAgain.sees('Removed from the room');
  },
);

scenario(
  'the catalogue is sent once, and again only if the kept copy is damaged',
  async (world) => {
    const { url } = await world.server();
    const ann = await world.player();
    let bytes = 0;
    ann.page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        bytes += payload.length;
      }),
    );
    const reload = async () => {
      bytes = 0;
      await ann.page.reload();
      await ann.button(/^Ready/).waitFor();
      return bytes;
    };
    await ann.createRoom(url, 'Ann');
    const size = await ann.page.evaluate(
      () => JSON.parse(localStorage['arena.catalogue']).zlib.length,
    );
    assert((await reload()) < size / 2);
    await ann.page.evaluate(() => {
      const kept = JSON.parse(localStorage['arena.catalogue']);
      localStorage['arena.catalogue'] = JSON.stringify({ ...kept, zlib: kept.zlib.slice(0, -9) });
    });
    assert((await reload()) > size);
    assert((await reload()) < size / 2);
  },
);

scenario(
  'the host picks up to three aspects or has them rolled, and guests see them',
  async (world) => {
    const { url } = await world.server();
    const [ann, bob] = [await world.player(), await world.player()];
    await bob.join(await ann.createRoom(url, 'Ann'), 'Bob');
    const shown = () =>
      bob.page.getByRole('list', { name: 'Aspects' }).locator('strong').allInnerTexts();
    const showsBob = (holds) => bob.until(async () => holds(await shown()));

    await ann.button('Change the run').click();
    const cards = ann.page.getByRole('group', { name: 'Aspects' }).getByRole('button');
    const names = await cards.locator('strong').allInnerTexts();
    for (const index of [0, 1, 2, 3]) await cards.nth(index).click();
    await ann.sees('at most 3 aspects');
    await showsBob((list) => list.join() === names.slice(0, 3).join());

    await ann.page.getByLabel('Let the seed roll them').check();
    await showsBob((list) => list.length === 2);
    const seed = ann.page.getByRole('combobox', { name: 'Seed' });
    await seed.selectOption('Random');
    await showsBob((list) => list.join() === 'Surprise aspects');

    await seed.selectOption('Daily');
    await ann.sees('Today’s seed has chosen these.');
    await showsBob((list) => list.length === 2);
    assert(await cards.first().isDisabled());
  },
);
