// Draws the staged pictures: the one for previews of links, and that of the six bosses.
// Usage: node tests/browser/art/posters.js

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { launchChromium } from '../harness/index.js';
import { ROOT } from '../harness/server.js';
import { serveBlankPage } from './blank-page.js';

/** By function of `poster-views.js`: its file, and the size of the canvas that it draws on. */
const POSTERS = {
  linkPreview: { file: 'server/assets/preview.png', viewport: { width: 1200, height: 630 } },
  sixBosses: { file: 'docs/images/bosses.png', viewport: { width: 13 * 32, height: 10 * 32 } },
};

const browser = await launchChromium();
const blankPage = await serveBlankPage();
try {
  for (const [name, { file, viewport }] of Object.entries(POSTERS)) {
    const page = await browser.newPage({ viewport });
    await page.goto(blankPage.url);
    const url = await page.evaluate(
      async (name) => (await import('/tests/browser/art/poster-views.js'))[name](),
      name,
    );
    await writeFile(join(ROOT, file), url.split(',')[1], 'base64');
  }
} finally {
  blankPage.close();
  await browser.close();
}
