// Benchmark: how soon the main menu can be used over a distant link, on a first visit and a return.
// Usage: node tests/browser/art/load-time.js [ROUND TRIP IN MS] [RUNS]

import { setTimeout as pause } from 'node:timers/promises';
import { launchChromium, World } from '../harness/index.js';
import { SlowLink } from '../harness/slow-link.js';

const [roundTripMs = 150, runs = 5] = process.argv.slice(2).map(Number);

/** Runs in the page: the time from the start of navigation to the first frame with the menu. */
function timeTheMenu() {
  window.menuMs = new Promise((resolve) => {
    const look = () =>
      requestAnimationFrame(() =>
        document.querySelector('#app button')
          ? setTimeout(() => resolve(performance.now()))
          : look(),
      );
    look();
  });
}

async function visit(page, link) {
  await page.goto('about:blank');
  link.reset();
  await page.goto(link.url);
  const ms = await page.evaluate(() => window.menuMs);
  // What the page asks for after the menu has appeared is counted too.
  await pause(roundTripMs * 4);
  return { ms: Math.round(ms), requests: link.requests.length, bytes: link.bytesDown };
}

const median = (visits) => visits.sort((a, b) => a.ms - b.ms)[visits.length >> 1];

const browser = await launchChromium();
try {
  for (const slowStart of [false, true]) {
    const [firsts, returns] = [[], []];
    for (let run = 0; run < runs; run++) {
      await new World(browser).run(async (world) => {
        const server = await world.server();
        const link = world.own(await SlowLink.start(server, { roundTripMs, slowStart }));
        const { page } = await world.player({ viewport: { width: 390, height: 780 } });
        await page.addInitScript(timeTheMenu);
        firsts.push(await visit(page, link));
        returns.push(await visit(page, link));
      });
    }
    const result = { roundTripMs, slowStart, first: median(firsts), return: median(returns) };
    console.log(JSON.stringify(result));
  }
} finally {
  await browser.close();
}
