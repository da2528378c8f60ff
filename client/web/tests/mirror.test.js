// The browser's codec against frames that the Rust codec wrote.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, WireError } from '../site/src/net/bincode.js';
import { unpackCatalogue } from '../site/src/net/catalogue.js';
import { ClientMessageCodec } from '../site/src/net/generated.js';
import { Mirror, splitFrames } from '../site/src/net/mirror.js';
import { encodeClient, readSections } from '../site/src/net/sections.js';
import { asSerde, fromHex, readVectors } from './wire-helpers.js';

const cases = readVectors('version-1.json');
const served = cases.filter(({ server }) => server);
const frames = served.map(({ server }) => fromHex(server));

test('server frames mean what they mean in Rust', () => {
  const mirror = new Mirror();
  for (const { server, means } of served) {
    const update = mirror.apply(fromHex(server));
    assert.equal(update.desynced, false);
    const read = { ...update, ...mirror };
    for (const part in means) assert.deepEqual(asSerde(read[part]), means[part], server);
  }
  assert.ok(mirror.view.tick >= 150);
});

test('client messages are written byte for byte as in Rust', () => {
  const sent = cases.filter(({ client }) => client);
  assert.ok(sent.length > 30);
  for (const { client, means } of sent) {
    const [[tag, body]] = readSections(fromHex(client));
    const message = decode(ClientMessageCodec, Uint8Array.of(tag, ...body));
    assert.deepEqual([asSerde(message)], means.messages);
    assert.deepEqual(encodeClient(message), fromHex(client));
  }
});

test('the messages of protocol 2 are read and written as in Rust', async () => {
  let packed;
  for (const { client, server, means } of readVectors('version-2.json')) {
    const [[kind, value]] = Object.entries(means.messages[0]);
    if (client) {
      const [[tag, body]] = readSections(encodeClient({ kind, value }));
      assert.equal(tag, readSections(fromHex(client)).next().value[0]);
      assert.deepEqual(JSON.parse(new TextDecoder().decode(body)), value);
    } else assert.deepEqual(new Mirror().apply(fromHex(server)).messages, [{ kind, value }]);
    if (kind === 'PackedCatalogue') packed = value;
  }
  assert.equal((await unpackCatalogue(packed)).builtTile, 4);
  await assert.rejects(unpackCatalogue({ ...packed, zlib: packed.zlib.slice(0, -3) }));
});

test('the checksum notices a View that has drifted', () => {
  const mirror = new Mirror();
  const noticed = frames.some((frame) => {
    if (mirror.view) mirror.view.run.palette = 'wrong';
    return mirror.apply(frame).desynced;
  });
  assert.ok(noticed);
});

test('sections of later versions are skipped', () => {
  const update = new Mirror().apply(Uint8Array.of(0xe2, 100, 1, 2, 0xe1, 200, 1, 0xe2, 135, 1, 65));
  assert.deepEqual(update.messages, [{ kind: 'Notice', value: 'A' }]);
});

test('a damaged frame throws nothing but a WireError', () => {
  const mirror = new Mirror();
  let refused = 0;
  for (const frame of frames) {
    for (let place = 0; place < frame.length; place += 3) {
      try {
        mirror.clone().apply(frame.with(place, frame[place] ^ (1 << (place % 8))));
      } catch (error) {
        assert.ok(error instanceof WireError, error);
        refused++;
      }
    }
    mirror.apply(frame);
  }
  assert.ok(refused > 100);
});

test('a replay that is cut off keeps its whole frames', () => {
  const bytes = Uint8Array.of(1, 0, 0, 0, 9, 0, 0, 0, 0, 5, 0, 0, 0, 1);
  assert.deepEqual(splitFrames(bytes), [Uint8Array.of(9), Uint8Array.of()]);
});
