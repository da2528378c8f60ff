// A blank page on loopback that can import the client's source, for drawing without a game.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';

const ROOT = new URL('../../../', import.meta.url);
const PAGE = `<!doctype html><link rel="icon" href="data:,"><body style="margin:0;background:#000">
<canvas style="position:fixed;inset:0;width:100%;height:100%"></canvas>`;

/** Serves the page at `url`, and the repository's scripts under their own paths. */
export async function serveBlankPage() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    if (pathname === '/') return response.setHeader('content-type', 'text/html').end(PAGE);
    const script =
      pathname.endsWith('.js') && (await readFile(new URL(`.${pathname}`, ROOT)).catch(() => null));
    if (script) response.setHeader('content-type', 'text/javascript').end(script);
    else response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}
