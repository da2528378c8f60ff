import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { scenario } from '../browser/harness/scenario.js';
import { BINARY } from '../browser/harness/server.js';
import { connect, enter } from './member.js';
import { freePort, router, status, until } from './programs.js';

/** Two shards behind the router, each with a fight of two friends. */
async function cluster(world) {
  const port = await freePort();
  const shards = await Promise.all(
    [0, 1].map((shard) => world.server({ hitPoints: 100_000, shard }, `127.0.0.1${shard}:${port}`)),
  );
  const url = await router(world, shards);
  const parties = {};
  await until(async () => {
    const host = await enter(world, url, 'Host');
    parties[host.room.code[0]] ??= [host];
    return parties.A && parties.B;
  });
  for (const party of Object.values(parties)) {
    const [host] = party;
    party.push(await enter(world, url, 'Friend', host.room.code.toLowerCase()));
    host.send({ kind: 'Host', value: { kind: 'Start' } });
    await until(() => party.every(({ view }) => view?.heroes.length === 2));
  }
  return { url, shards, parties };
}

async function playsOnUndisturbed(party) {
  const { tick } = party[0].view;
  await until(() => party.every(({ view }) => view.tick > tick + 15));
  assert.deepEqual(
    party.map(({ drops }) => drops),
    [0, 0],
  );
}

async function newRoomsGoTo(world, url, letter) {
  for (let count = 0; count < 8; count++) {
    assert.equal((await enter(world, url, 'Newcomer')).room.code[0], letter);
  }
}

scenario(
  'codes and replay ids lead to their shard, and a mistyped one to an answer',
  async (world) => {
    const { url, shards, parties } = await cluster(world);
    for (const [index, [host]] of [parties.A, parties.B].entries()) {
      const replays = `${shards[index].folder}/data/replays`;
      const [id] = (await until(() => readdirSync(replays)[0])).split('.');
      // Often enough that luck would not do.
      for (let count = 0; count < 8; count++) {
        assert.equal(await status(`${url}api/rooms/${host.room.code}`), 200);
        assert.equal(await status(`${url}api/replays/${id}`), 200);
        const invite = await fetch(`${url}?room=${host.room.code}`);
        assert.match(await invite.text(), /Join Host's party/);
      }
    }
    const lost = connect(world, url, 'Lost', 'ZZZZZZZ');
    assert.equal((await until(() => lost.refusal)).reason, 'no_such_room');
    assert.equal(await status(`${url}metrics`), 404);

    const ann = await world.player();
    const letters = new Set();
    for (let count = 0; count < 4; count++) {
      letters.add(new URL(await ann.createRoom(url, 'Ann')).searchParams.get('room')[0]);
      await ann.button('Leave').click();
    }
    assert.equal(letters.size, 1, 'a browser stays with one shard');
  },
);

scenario('a draining shard keeps its fights and friends, and gets no new rooms', async (world) => {
  const { url, shards, parties } = await cluster(world);
  execFileSync(BINARY, ['drain', '--admin-bind', shards[0].admin]);
  await newRoomsGoTo(world, url, 'B');
  await enter(world, url, 'Late friend', parties.A[0].room.code);
  await playsOnUndisturbed(parties.A);
  await playsOnUndisturbed(parties.B);
});

scenario('a killed shard stops only its own fights, which go on once it is back', async (world) => {
  const { url, shards, parties } = await cluster(world);
  // A backup waits for earlier writes, so the start of the fight is on disk after it.
  execFileSync(BINARY, ['backup', '-', '--admin-bind', shards[1].admin], { stdio: 'ignore' });
  await shards[1].kill('SIGKILL');
  await newRoomsGoTo(world, url, 'A');
  assert.equal(await status(`${url}?room=${parties.B[0].room.code}`), 200, 'the page still loads');
  await playsOnUndisturbed(parties.A);

  await shards[1].restart();
  await until(() => parties.B.every(({ status, drops }) => drops > 0 && status === 'open'));
  await until(() => parties.B.every(({ room }) => room.phase === 'Playing'));
  const { tick } = parties.B[0].view;
  await until(() => parties.B.every(({ view }) => view.tick > tick + 15));
  await playsOnUndisturbed(parties.A);
});
