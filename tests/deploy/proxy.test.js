import assert from 'node:assert/strict';
import { once } from 'node:events';
import { fightToTheEnd, SHORT_FIGHT, startRun } from '../browser/harness/index.js';
import { scenario } from '../browser/harness/scenario.js';
import { enter, socketUrl } from './member.js';
import { caddy, nginx, status } from './programs.js';

const BROWSER = { viewport: { width: 640, height: 480 }, ignoreHTTPSErrors: true };
const PROXIES = {
  'Caddy with TLS on another port': caddy,
  'nginx with TLS under a path': (world, server) => nginx(world, server, { tls: true }),
};

for (const [name, proxy] of Object.entries(PROXIES)) {
  scenario(`the page, the socket, invites and replays work through ${name}`, async (world) => {
    const url = await proxy(world, await world.server(SHORT_FIGHT));
    const [ann, bob] = [await world.player(BROWSER), await world.player(BROWSER)];
    const visited = [];
    ann.page.on('request', (request) => visited.push(request.url()));
    ann.page.on('websocket', (socket) => visited.push(socket.url()));

    const invite = await ann.createRoom(url, 'Ann', { Boss: 'The Cave Tyrant' });
    assert(invite.startsWith(`${url}?room=`), invite);
    await bob.join(invite, 'Bob');
    await ann.sees('Bob');
    await bob.button('Leave').click();
    await bob.page.close();
    await startRun(ann);
    await fightToTheEnd(ann);
    const replay = await ann.page.getByRole('textbox', { name: 'Replay link' }).inputValue();
    await ann.page.goto(replay);
    await ann.page.getByRole('slider', { name: 'Position' }).waitFor();
    assert.deepEqual(
      visited.filter((address) => !address.startsWith(url)),
      [socketUrl(url)],
    );
  });

  scenario(
    `each player has their own limits behind ${name}, and cannot forge it`,
    async (world) => {
      const limits = { maxConnectionsPerAddress: 64, wrongGuessesPerMinute: 1 };
      const url = await proxy(
        world,
        await world.server({ ...limits, trustedProxies: '127.0.0.1' }),
      );
      const guess = (localAddress, headers) =>
        status(`${url}api/rooms/AAAAAAA`, { localAddress, headers });
      assert.equal(await guess('127.0.0.5'), 404);
      assert.equal(await guess('127.0.0.5', { 'X-Forwarded-For': '192.0.2.1' }), 429);
      assert.equal(await guess('127.0.0.6'), 404);
    },
  );
}

scenario('the page loads under a path that is opened without its last slash', async (world) => {
  const url = await caddy(world, await world.server(), '/games/arena');
  const ann = await world.player(BROWSER);
  const invite = await ann.createRoom(url.slice(0, -1), 'Ann');
  assert(invite.startsWith(`${url}?room=`), invite);
});

scenario('a proxy that strips the Upgrade header is named as the cause', async (world) => {
  const edit = (text) => text.replace(/proxy_set_header Upgrade .*/, '');
  const url = await nginx(world, await world.server(), { tls: true, edit });
  const ann = await world.player(BROWSER);
  await ann.page.goto(url);
  await ann.page.getByLabel('Your name').fill('Ann');
  await ann.button(/^Create a room/).click();
  await ann.sees('Upgrade header');
  ann.ignoreErrors(/WebSocket/);
});

scenario('a lobby stays connected behind a proxy that drops idle connections', async (world) => {
  const edit = (text) => text.replace('proxy_http_version', 'proxy_read_timeout 8s; $&');
  const url = await nginx(world, await world.server({ handshakeSeconds: 300 }), { edit });
  const ann = await enter(world, url, 'Ann');
  // Sockets that say nothing show that the proxy does drop them, and pass the time.
  for (let round = 0; round < 2; round++) {
    const silent = new WebSocket(socketUrl(url));
    await once(silent, 'open');
    await new Promise((dropped) => silent.addEventListener('close', dropped));
  }
  assert.deepEqual([ann.status, ann.drops], ['open', 0]);
});
