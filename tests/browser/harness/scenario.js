/** `test` for a browser: one Chromium for the file, and a fresh World for each test. */

import { after, test } from 'node:test';
import { launchChromium, World } from './index.js';

let browser;

after(async () => (await browser)?.close());

/** @param {string} name @param {(world: World) => Promise<void>} body */
export function scenario(name, body) {
  test(name, { timeout: 240_000 }, async () => {
    browser ??= launchChromium();
    await new World(await browser).run(body);
  });
}
