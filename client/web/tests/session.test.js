// The session on a virtual clock: against a transcript of the Rust client, and as its link fails.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode } from '../site/src/net/bincode.js';
import { ClientMessageCodec, ServerMessageCodec } from '../site/src/net/generated.js';
import { DIRS } from '../site/src/net/geometry.js';
import { readSections } from '../site/src/net/sections.js';
import { Session } from '../site/src/net/session.js';
import { fromHex, readVectors } from './wire-helpers.js';

const transcript = readVectors('transcript.json');
const firstFrame = fromHex(transcript.find(([, kind]) => kind === 'frame')[2]);

function readMessage(frame) {
  const [[tag, body]] = readSections(frame);
  return decode(ClientMessageCodec, Uint8Array.of(tag, ...body));
}

/** A frame of one message shorter than 31 bytes. */
function serverFrame(message) {
  const bytes = [];
  ServerMessageCodec.write(message, bytes);
  return Uint8Array.of(0xe0 | (bytes.length - 1), 128 + bytes[0], ...bytes.slice(1));
}

/** A session whose sockets and time are the test's. */
function start(t) {
  const world = { ms: 0, sockets: [], closed: [] };
  t.mock.timers.enable({ apis: ['setInterval'] });
  t.mock.method(performance, 'now', () => world.ms);
  globalThis.WebSocket = class {
    sent = [];
    constructor(url) {
      this.url = String(url);
      world.sockets.push(this);
    }
    send = (frame) => this.sent.push(frame);
    close() {}
  };
  const options = { url: 'ws://arena.test/ws', name: 'Al', destination: { kind: 'NewRoom' } };
  const session = new Session(options);
  session.on('closed', (refusal) => world.closed.push(refusal.reason));
  return Object.assign(world, {
    session,
    deliver: (data) => world.sockets.at(-1).onmessage({ data }),
    wait(ms) {
      for (const until = world.ms + ms; world.ms < until; t.mock.timers.tick(100)) world.ms += 100;
    },
  });
}

function welcomed(t) {
  const world = start(t);
  world.sockets[0].onopen();
  world.deliver(firstFrame);
  Object.assign(world.session.welcome, { code: 'ABCDEF', token: 'secret' });
  return world;
}

test('clock, stamps and prediction agree with the Rust client at every moment', (t) => {
  const world = start(t);
  const { session, sockets } = world;
  const accepted = new Set();
  for (const [ms, kind, input, sent, clock, hero] of transcript) {
    world.ms = ms;
    if (kind === 'frame') world.deliver(fromHex(input));
    else {
      const { action } = readMessage(fromHex(input)).value;
      if (session.act(action, ms)) accepted.add(action.kind);
    }
    assert.equal(Buffer.concat(sockets[0].sent.splice(0)).toString('hex'), sent, `at ${ms} ms`);
    const { predictedTick = 0, own = null, vitals } = session.frame(ms) ?? {};
    assert.ok(Math.abs(predictedTick - clock) < 0.006, `${predictedTick} at ${ms} ms`);
    const shown = own && [
      ...[own.pos.x, own.pos.y, DIRS.indexOf(own.facing)],
      ...[vitals.mana, vitals.stone, vitals.potions],
      Object.values(vitals.ready)
        .flat()
        .reduce((sum, tick) => sum + tick),
    ];
    assert.deepEqual(shown, hero, `at ${ms} ms`);
  }
  assert.equal(accepted.size, 8, [...accepted].join());
});

test('a lost socket is replaced, and claims the same seat in the same room', (t) => {
  const { session, sockets, wait, deliver, closed } = welcomed(t);
  sockets[0].onclose();
  assert.equal(session.status, 'reconnecting');
  assert.equal(session.act({ kind: 'Step', value: 'East' }), false);
  wait(300);
  sockets[1].onopen();
  const { destination, token } = readMessage(sockets[1].sent[0]).value;
  assert.deepEqual([destination.value, token], ['ABCDEF', 'secret']);
  assert.equal(sockets[1].url, 'ws://arena.test/ws?room=ABCDEF');
  deliver(firstFrame);
  assert.deepEqual([session.status, closed], ['open', []]);
});

test('a server that goes silent without closing is dialled again', (t) => {
  const { sockets, wait } = welcomed(t);
  wait(7000);
  assert.equal(sockets.length, 1);
  wait(2000);
  assert.equal(sockets.length, 2);
});

test('a refusal is final unless it asks for a retry', (t) => {
  const { session, sockets, wait, deliver, closed } = welcomed(t);
  const refuse = (reason, retry) =>
    deliver(serverFrame({ kind: 'Refused', value: { reason, text: 'No.', retry } }));
  refuse('restarting', true);
  wait(300);
  refuse('kicked', false);
  wait(10_000);
  assert.deepEqual([session.status, sockets.length, closed], ['closed', 2, ['kicked']]);
});

test('a first socket that never opens is reported, not retried', (t) => {
  const { sockets, wait, closed } = start(t);
  sockets[0].onclose();
  wait(10_000);
  assert.deepEqual([sockets.length, closed], [1, ['unreachable']]);
});

test('a wrong checksum asks once for a snapshot', (t) => {
  const { sockets, deliver } = welcomed(t);
  for (let i = 0; i < 3; i++) deliver(Uint8Array.of(0xc5, 0x7f, 0, 0, 0, 0));
  assert.equal(sockets[0].sent.filter((frame) => readMessage(frame).kind === 'Resync').length, 1);
});
