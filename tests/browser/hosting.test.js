import assert from 'node:assert/strict';
import jsQR from 'jsqr';
import {
  DESKTOP,
  LAN_NAME,
  MOVE_KEYS,
  PRACTICE,
  PRACTICE_ROOM,
  startRun,
} from './harness/index.js';
import { scenario } from './harness/scenario.js';

const NETWORK_NOISE = /WebSocket connection to/;

scenario(
  'the operator’s title, size, tiles, skin, full screen and keys take effect',
  async (world) => {
    const keys = {
      moveUp: 'I',
      moveLeft: 'J',
      moveDown: 'K',
      moveRight: 'L',
      shoot: 'Shift+1',
      inventory: 'B',
    };
    const wallKeys = {
      toggleWallUp: 'W',
      toggleWallLeft: 'A',
      toggleWallDown: 'S',
      toggleWallRight: 'D',
    };
    const look = {
      gameTitle: 'Pit <b>',
      width: 800,
      height: 500,
      tileWidth: 20,
      tileHeight: 30,
      skin: 'glyph',
      fullScreen: true,
    };
    const { url } = await world.server({ ...PRACTICE, ...look, ...keys, ...wallKeys });
    const ann = await world.player(DESKTOP);
    const { page } = ann;
    await ann.createRoom(url, 'Ann', PRACTICE_ROOM);
    assert.equal(await page.title(), 'Pit <b>');
    await page.getByRole('heading', { name: 'Pit <b>' }).waitFor();
    await ann.until(() => page.evaluate(() => document.fullscreenElement !== null));
    await startRun(ann);
    await ann.pick();

    const level = page.getByRole('img', { name: 'The level' });
    const { width, height } = await level.boundingBox();
    assert.deepEqual([width, height], [800, 500]);
    const tile = await ann.peek(({ screen }) => {
      const [a, b] = [5, 6].map((at) =>
        screen.play.viewport.renderer.clientPointOf({ x: at, y: at }),
      );
      return [b.x - a.x, b.y - a.y];
    });
    assert.deepEqual(tile, [20, 30]);

    await ann.keys.press('KeyB');
    await ann.sees('Carrying 0');
    await ann.keys.press('KeyB');
    await ann.walkFromEdge({ North: 'KeyI', West: 'KeyJ', South: 'KeyK', East: 'KeyL' });
    const ways = [
      ['KeyI', 'KeyW', 0, -1],
      ['KeyK', 'KeyS', 0, 1],
      ['KeyJ', 'KeyA', -1, 0],
      ['KeyL', 'KeyD', 1, 0],
    ];
    for (const [move, wall, dx, dy] of ways) {
      const { pos } = (await ann.state()).hero;
      await ann.keys.press(move);
      await ann.until(({ hero }) => hero.pos.x === pos.x + dx && hero.pos.y === pos.y + dy);
      const site = { x: pos.x + 2 * dx, y: pos.y + 2 * dy };
      const isSolid = () => ann.peek((app, site) => app.screen.session.tileAt(site).solid, site);
      const wasSolid = await isSolid();
      await ann.until(({ tick, vitals }) => tick >= vitals.ready.wall);
      await ann.keys.press(wall);
      await ann.until(async () => (await isSolid()) !== wasSolid);
      await ann.ticks(3);
    }
    await ann.keys.press('Shift+Digit1');
    await ann.until(({ vitals }) => vitals.ready.attack > 0);

    const colours = () =>
      level.evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });
    assert.equal(await page.locator('html').getAttribute('data-skin'), 'glyph');
    const inGlyphs = await colours();
    await ann.button('Menu').click();
    await ann.button('Settings').click();
    await page.getByRole('combobox', { name: 'Skin' }).selectOption({ index: 1 });
    await ann.until(async () => (await colours()) > inGlyphs * 1.5);
  },
);

scenario('by default the level fills the window, and hints lead a newcomer', async (world) => {
  const { url } = await world.server(PRACTICE);
  const ann = await world.player({
    viewport: { width: 700, height: 450 },
    reducedMotion: 'reduce',
  });
  await ann.createRoom(url, 'Ann', PRACTICE_ROOM);
  await startRun(ann);
  const box = await ann.page.getByRole('img', { name: 'The level' }).boundingBox();
  assert.deepEqual(box, { x: 0, y: 0, width: 700, height: 450 });
  assert.equal(await ann.page.evaluate(() => document.fullscreenElement), null);
  assert.equal(await ann.page.evaluate(() => document.getAnimations().length), 0);
  await ann.pick();
  await ann.sees('Move with W A S D');
  await ann.keys.press(MOVE_KEYS[(await ann.openWay()).dir]);
  await ann.page.getByText('Move with W A S D').waitFor({ state: 'detached' });
});

scenario('a password is asked for, under the message of the day', async (world) => {
  const { url } = await world.server({ password: 'open sesame', motd: 'Cake at <i>five</i>' });
  const ann = await world.player();
  await ann.page.goto(url);
  await ann.sees('Cake at <i>five</i>');
  await ann.page.getByLabel('Server password').fill('open barley');
  await ann.keys.press('Enter');
  await ann.sees('Password needed');
  await ann.page.getByLabel('Server password').fill('open sesame');
  await ann.keys.press('Enter');
  await ann.button(/^Ready/).waitFor();
  await ann.page.reload();
  await ann.button(/^Ready/).waitFor();
});

scenario(
  'a blocked name is asked for again, and never shown or kept as one’s own',
  async (world) => {
    const { url } = await world.server({ blockedNames: ['admin'] });
    const ann = await world.player();
    const name = ann.page.getByLabel('Your name');
    const enterName = (text) => name.fill(text).then(() => name.press('Enter'));
    await ann.page.goto(url);
    await enterName('Admin');
    await ann.sees('Pick another name');
    await enterName('Ann');
    await ann.button('Options for Ann').click();
    await enterName('Admin 2');
    await ann.sees('does not allow that name');
    const keptName = () => ann.peek(({ preferences }) => preferences.name);
    assert.deepEqual([await name.inputValue(), await keptName()], ['Ann', 'Ann']);

    await enterName('Annabel of the Deep Places');
    const { members } = await ann.until(({ members }) => members[0].name !== 'Ann');
    assert.deepEqual([await name.inputValue(), await keptName()], Array(2).fill(members[0].name));
  },
);

scenario('on plain HTTP the invite is copied, and its QR code reads the same', async (world) => {
  const { url } = await world.server();
  const ann = await world.player();
  const address = url.replace('127.0.0.1', LAN_NAME);
  const invite = await ann.createRoom(address, 'Ann');
  assert.equal(await ann.page.evaluate(() => isSecureContext), false);
  assert(invite.startsWith(`${address}?room=`));
  await ann.button('Copy invite link').click();
  await ann.page.getByLabel('Chat message').press('ControlOrMeta+KeyV');
  assert.equal(await ann.page.getByLabel('Chat message').inputValue(), invite);

  const pixels = await ann.page.getByRole('img', { name: 'QR code' }).evaluate((code) => {
    const paper = new OffscreenCanvas(code.width * 4, code.height * 4).getContext('2d');
    paper.fillStyle = getComputedStyle(code).backgroundColor;
    paper.imageSmoothingEnabled = false;
    paper.scale(4, 4);
    paper.fillRect(0, 0, code.width, code.height);
    paper.drawImage(code, 0, 0);
    return [...paper.getImageData(0, 0, code.width * 4, code.height * 4).data];
  });
  const side = Math.sqrt(pixels.length / 4);
  assert.equal(jsQR(Uint8ClampedArray.from(pixels), side, side).data, invite);
  await startRun(ann);
});

scenario('an invite made on localhost names the public address', async (world) => {
  const { url } = await world.server({ publicUrl: `https://${LAN_NAME}/play` });
  const invite = await (await world.player()).createRoom(url, 'Ann');
  assert.match(invite, /^https:\/\/arena\.test\/play\/\?room=\w+$/);
});

scenario('it plays through TLS under a path, and names a dropped Upgrade header', async (world) => {
  const proxy = await world.proxy(await world.server(), { tls: true, path: '/games/arena/' });
  const ann = await world.player({
    viewport: { width: 640, height: 480 },
    ignoreHTTPSErrors: true,
  });
  const urls = [];
  ann.page.on('request', (request) => urls.push(request.url()));
  ann.page.on('websocket', (socket) => urls.push(socket.url()));
  assert((await ann.createRoom(proxy.url, 'Ann')).startsWith(proxy.url));
  await startRun(ann);
  assert.deepEqual(
    urls.filter((url) => !url.startsWith(proxy.url)),
    [`${proxy.url.replace('https', 'wss')}ws`],
  );

  const { hero } = await ann.state();
  proxy.dropsUpgrade = true;
  proxy.cut();
  await ann.sees('Reconnecting');
  proxy.dropsUpgrade = false;
  await ann.page.getByText('Reconnecting').waitFor({ state: 'detached' });
  assert.equal((await ann.ticks(5)).hero.actor, hero.actor);

  proxy.dropsUpgrade = true;
  await ann.page.reload();
  await ann.sees('Upgrade header');
  ann.ignoreErrors(NETWORK_NOISE);
});

scenario('a tab that outlives an upgrade reloads once and keeps its seat', async (world) => {
  const server = await world.server();
  const ann = await world.player();
  const invite = await ann.createRoom(server.url, 'Ann');
  const served = [];
  let loads = 0;
  ann.page.on('response', (response) => served.push(response));
  ann.page.on('load', () => loads++);
  // The page believes itself older than the server, and a broken cache keeps it believing so.
  await ann.peek((app) => Object.assign(app.config, { build: 'older' }));
  const config = await (await fetch(`${server.url}api/config`)).json();
  await ann.page.route('**/api/config', (route) =>
    route.fulfill({ json: { ...config, build: 'older' } }),
  );
  const reloaded = ann.page.waitForEvent('load');
  await server.restart();
  await reloaded;
  await startRun(ann);
  const { members } = await ann.ticks(15);
  assert.deepEqual([loads, members.length, ann.page.url()], [1, 1, invite]);

  const headers = served.find((response) => response.url() === invite).headers();
  assert.match(headers['cache-control'], /no-cache/);
  assert(headers.etag);
  ann.ignoreErrors(NETWORK_NOISE);
});

scenario('a wrong code and a missing replay say so', async (world) => {
  const { url } = await world.server();
  const ann = await world.player();
  await ann.page.goto(url);
  await ann.page.getByLabel('Room code').fill('aaa-aaa');
  await ann.keys.press('Enter');
  await ann.sees('No such room');
  await ann.page.goto(`${url}?replay=nothing`);
  await ann.sees('Cannot show this replay');
  ann.ignoreErrors(/status of 404/);
});
