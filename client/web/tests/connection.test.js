// Reconnecting, and what the player said or chose meanwhile.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Outbox } from '../site/src/app/outbox.js';
import { Connection } from '../site/src/net/connection.js';

test('an outage opens no further sockets, and ends within three seconds of the server’s return', async (t) => {
  let nowMs = 0;
  let isUp = false;
  const sockets = [];
  t.mock.method(performance, 'now', () => nowMs);
  globalThis.WebSocket = class {
    constructor() {
      sockets.push(this);
    }
    close() {}
  };
  const connection = new Connection({
    dial: () => ({ url: 'ws://arena.test/ws' }),
    isServerUp: async () => isUp,
    onLoss: (_, isFinal) => assert(!isFinal),
  });
  const wait = async (ms) => {
    for (const until = nowMs + ms; nowMs < until; await new Promise(setImmediate)) {
      nowMs += 100;
      connection.poll(nowMs);
      if (!isUp) sockets.at(-1).onclose?.();
    }
  };
  connection.connect();
  connection.markWelcomed();
  await wait(75_000);
  assert.equal(sockets.length, 2);
  isUp = true;
  await wait(3000);
  assert.equal(sockets.length, 3);
});

function outboxOnFakeSession() {
  const listeners = {};
  const session = {
    status: 'open',
    sent: [],
    deliveredMs: 0,
    me: { id: 1 },
    on: (type, listener) => Object.assign(listeners, { [type]: listener }),
    send: (message) => session.status === 'open' && session.sent.push(message.value) > 0,
    act: (action) => session.send({ value: action }),
    receive: (message) => listeners.message(message),
    become(status) {
      session.status = status;
      listeners.status(status);
    },
  };
  return [new Outbox(session), session];
}

test('a line that went into a dead socket is sent again, and one that was echoed is not', () => {
  const [outbox, session] = outboxOnFakeSession();
  outbox.say('heard');
  session.receive({ kind: 'Chat', from: 1 });
  outbox.say('lost');
  session.become('reconnecting');
  outbox.say('waiting');
  assert.deepEqual(outbox.unsentChat, ['lost', 'waiting']);
  session.become('open');
  assert.deepEqual(session.sent, ['heard', 'lost', 'lost', 'waiting']);
  assert.deepEqual(outbox.unsentChat, []);
});

test('of the picks made while disconnected the last counts, unless the run has ended', () => {
  const [outbox, session] = outboxOnFakeSession();
  session.become('reconnecting');
  for (const choice of [0, 2]) outbox.perform({ kind: 'Pick', choice });
  session.become('open');
  assert.deepEqual(session.sent, [{ kind: 'Pick', choice: 2 }]);

  session.become('reconnecting');
  outbox.perform({ kind: 'Drop', value: 7 });
  session.receive({ kind: 'Room', value: { phase: 'Ended' } });
  session.become('open');
  assert.equal(session.sent.length, 1);
});
