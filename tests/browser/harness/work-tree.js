/** Serves the client from its sources in place of the server's copy, so an edit needs no build. */

import { extname } from 'node:path';
import { bundle } from '../../../client/web/bundle.js';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};
/** Only the server can put the settings into the page, so the script fetches them first. */
const FETCH_CONFIG = `document.getElementById('config').textContent =
  await (await fetch('api/config')).text();`;

/** Chromium counts a page that a test answered as public, and keeps those from loopback. */
export const WORK_TREE_FLAG = '--ip-address-space-overrides=127.0.0.1:0=public';

let bundled;

/** @param {import('playwright-core').BrowserContext} context */
export async function serveWorkTree(context) {
  bundled ??= bundle({ minify: false, banner: { js: FETCH_CONFIG } });
  const files = await bundled;
  const pathOf = ({ pathname }) =>
    pathname.endsWith('/') ? 'index.html' : [...files.keys()].find((it) => pathname.endsWith(it));
  await context.route(
    (url) => pathOf(url) !== undefined,
    (route) => {
      const path = pathOf(new URL(route.request().url()));
      return route.fulfill({ body: files.get(path), contentType: TYPES[extname(path)] });
    },
  );
}
