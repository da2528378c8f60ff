// Draws every kind of warning and ground into one picture, for judging whether they read.
// Usage: node tests/browser/art/gallery.js OUT.png [SKIN] [grey]

import { writeFile } from 'node:fs/promises';
import { launchChromium } from '../harness/index.js';
import { serveBlankPage } from './blank-page.js';

const [file, skin, grey] = process.argv.slice(2);
if (!file) throw new Error('usage: gallery.js OUT.png [SKIN] [grey]');

const browser = await launchChromium();
const blankPage = await serveBlankPage();
try {
  const page = await browser.newPage({ viewport: { width: 17 * 32, height: 13 * 32 } });
  await page.goto(blankPage.url);
  const url = await page.evaluate(
    async (wanted) => (await import('/tests/browser/art/gallery-views.js')).gallery(...wanted),
    [{ skin }, grey === 'grey'],
  );
  await writeFile(file, url.split(',')[1], 'base64');
} finally {
  blankPage.close();
  await browser.close();
}
