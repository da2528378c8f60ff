/** Tests of the real server in a real Chromium. See `docs/browser.md` for the variables. */

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { Player, startRun, WALL_KEYS } from './player.js';
import { ReverseProxy } from './proxy.js';
import { ROOT, Server } from './server.js';
import { serveWorkTree, WORK_TREE_FLAG } from './work-tree.js';

export { fightToTheEnd, MOVE_KEYS, startRun, WALL_KEYS } from './player.js';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** The default, since drawing without a GPU costs by the pixel. */
const SMALL_WINDOW = { viewport: { width: 720, height: 480 } };
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 780, height: 360 } };
/** Leads to loopback, but unlike localhost it is no secure context. */
export const LAN_NAME = 'arena.test';

/** A small open cave in which nobody dies, and a boss falls to a few blows. */
export const SHORT_FIGHT = {
  rows: 20,
  columns: 20,
  wallCreationProbability: 0,
  hitPoints: 50_000,
  attack: 3000,
};
/** With the options of `PRACTICE_ROOM`, an open cave where nothing interferes. */
export const PRACTICE = {
  rows: 30,
  columns: 30,
  wallCreationProbability: 0,
  contentDir: join(ROOT, 'tests/browser/content'),
};
export const PRACTICE_ROOM = { Boss: 'The Post' };

/** One hero in the open, with the first offer taken. */
export async function practiseAlone(world, { device, race, settings, room } = {}) {
  const { url } = await world.server({ ...PRACTICE, ...settings });
  const ann = await world.player(device);
  await ann.createRoom(url, 'Ann', { ...PRACTICE_ROOM, ...room });
  if (race) await ann.chooseRace(race);
  await startRun(ann);
  await ann.pick();
  await ann.walkFromEdge();
  return ann;
}

/** With `PRACTICE`, a Doomsayer's wall is the end of a boss's phase. */
export const DOOM = { ...PRACTICE, attack: 1000 };

/** Starts a run that the first player, a Doomsayer, wins at once, and waits for its result. */
export async function winAtOnce(doomsayer, ...friends) {
  const players = [doomsayer, ...friends];
  await startRun(...players);
  await Promise.all(players.map((player) => player.pick()));
  await doomsayer.until(async ({ phase }) => {
    if (phase !== 'Ended') await doomsayer.keys.press(WALL_KEYS[(await doomsayer.openWay()).dir]);
    return phase === 'Ended';
  });
  for (const { page } of players) await page.getByRole('region', { name: 'Result' }).waitFor();
}

export function launchChromium() {
  const candidates = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  assert(executablePath, 'no Chromium on PATH: install it, or set CHROMIUM');
  const args = ['--disable-gpu', `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`];
  if (process.env.BROWSER_TEST_WORK_TREE) args.push(WORK_TREE_FLAG);
  return chromium.launch({ executablePath, args });
}

/** Runs in the page, which then draws at most 20 frames a second. */
function spaceOutFrames() {
  const nextFrame = requestAnimationFrame;
  globalThis.requestAnimationFrame = (draw) => setTimeout(() => nextFrame(draw), 45);
}

/** Everything that one test starts, so that all of it is stopped again. */
export class World {
  #players = [];
  #started = [];
  #browser;

  constructor(browser) {
    this.#browser = browser;
  }

  /** `thing.close()` is called when the test ends. */
  own(thing) {
    this.#started.unshift(thing);
    return thing;
  }

  async server(settings, address) {
    return this.own(await Server.start(settings, address));
  }

  async proxy(server, options) {
    return this.own(await ReverseProxy.start(server, options));
  }

  /**
   * A player with a profile of their own. To spare the CPU, motion is off and frames are few, unless
   * the device asks for motion.
   */
  async player(device = SMALL_WINDOW) {
    const context = this.own(
      await this.#browser.newContext({ reducedMotion: 'reduce', ...device }),
    );
    if (device.reducedMotion !== 'no-preference') await context.addInitScript(spaceOutFrames);
    if (process.env.BROWSER_TEST_WORK_TREE) await serveWorkTree(context);
    return this.#playerIn(context);
  }

  /** Another tab in the same profile. */
  tabBeside({ page }) {
    return this.#playerIn(page.context());
  }

  async #playerIn(context) {
    const player = new Player(await context.newPage());
    this.#players.push(player);
    return player;
  }

  /** Runs `body`, fails if any page logged an error, and cleans up. */
  async run(body) {
    try {
      await body(this);
      assert.deepEqual(
        this.#players.flatMap(({ errors }) => errors),
        [],
      );
    } finally {
      for (const thing of this.#started) await thing.close();
    }
  }
}
