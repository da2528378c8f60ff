// Draws sprites into one picture, for looking at while editing them.
// Usage: node tests/browser/art/contact-sheet.js OUT.png [PATTERN] [ZOOM]

import { writeFile } from 'node:fs/promises';
import { launchChromium } from '../harness/index.js';
import { serveBlankPage } from './blank-page.js';

const [file, pattern = '', zoom = 4] = process.argv.slice(2);
if (!file) throw new Error('usage: contact-sheet.js OUT.png [PATTERN] [ZOOM]');

const browser = await launchChromium();
const blankPage = await serveBlankPage();
try {
  const page = await browser.newPage();
  await page.goto(blankPage.url);
  const url = await page.evaluate(
    async (wanted) => (await import('/tests/browser/art/sheet.js')).contactSheet(...wanted),
    [pattern, Number(zoom)],
  );
  await writeFile(file, url.split(',')[1], 'base64');
} finally {
  blankPage.close();
  await browser.close();
}
