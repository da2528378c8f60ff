// How the page is fetched: in few requests, cached, installable, and under any path.

import assert from 'node:assert/strict';
import { scenario } from './harness/scenario.js';
import { SlowLink } from './harness/slow-link.js';

scenario(
  'a first visit makes at most six requests, and a return none for assets',
  async (world) => {
    const link = world.own(await SlowLink.start(await world.server(), { roundTripMs: 0 }));
    const ann = await world.player();
    const visit = async () => {
      await ann.page.goto('about:blank');
      link.reset();
      await ann.page.goto(link.url, { waitUntil: 'networkidle' });
      await ann.page.getByLabel('Your name').waitFor();
      // The list of rooms is asked for again every few seconds.
      return [...new Set(link.requests)];
    };
    const isAsset = (path) => path.startsWith('/assets/');
    const first = await visit();
    assert.ok(first.length <= 6 && first.some(isAsset), `${first}`);
    assert.deepEqual((await visit()).filter(isAsset), []);
  },
);

scenario('the manifest has the server’s title, its path, and icons that load', async (world) => {
  const proxy = await world.proxy(await world.server({ gameTitle: 'Pit' }), {
    path: '/games/pit/',
  });
  const { page } = await world.player();
  await page.goto(proxy.url);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  assert.deepEqual(
    [errors, manifest.name, manifest.startUrl, manifest.display],
    [[], 'Pit', proxy.url, 'kFullscreen'],
  );
  const sizes = await page.evaluate(async () => {
    const { icons } = await (await fetch('manifest.webmanifest')).json();
    const sizeOf = async ({ src, sizes }) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return sizes === `${width}x${height}` && width;
    };
    return Promise.all(icons.map(sizeOf));
  });
  assert.deepEqual(sizes, [192, 512, 512]);
});

scenario('under a path, the page and an invite work without the last slash', async (world) => {
  const proxy = await world.proxy(await world.server(), { path: '/games/arena/' });
  const [ann, bob] = [await world.player(), await world.player()];
  const invite = await ann.createRoom(proxy.url.slice(0, -1), 'Ann');
  assert.ok(invite.startsWith(`${proxy.url}?room=`), invite);
  await bob.join(invite.replace('/?', '?'), 'Bob');
  await ann.sees('Bob');
  // A browser may look ahead for the page's files before the address is corrected.
  for (const player of [ann, bob]) player.ignoreErrors(/status of 404/);
});
