import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Clock } from '../site/src/net/clock.js';

/** Steps five times a second, on a link with no delay but `lag` ticks on the way to the server. */
function play(clock, fromSeconds, toSeconds, lag) {
  const pings = { withRequest: 0, alone: 0 };
  const tickAt = (ms) => Math.floor((ms * 30) / 1000);
  for (let ms = fromSeconds * 1000; ms < toSeconds * 1000; ms++) {
    const tick = tickAt(ms);
    if (tick > tickAt(ms - 1)) {
      clock.onTick(tick, ms === 0, ms);
      clock.onAck(Infinity, ms);
    }
    const isStepping = ms % 200 === 0;
    if (isStepping) clock.onRequest({ seq: 1, tick: clock.stamp(ms) });
    const echo = clock.ping(ms, isStepping);
    if (echo === null) continue;
    pings[isStepping ? 'withRequest' : 'alone'] += 1;
    clock.onPong(echo, tick + 1 + lag, ms);
  }
  return { pings, lead: clock.predictedTick(toSeconds * 1000) - toSeconds * 30 };
}

test('a busy player sends no ping alone, and still notices a shorter way', () => {
  const clock = new Clock();
  const settled = play(clock, 0, 15, 3);
  const busy = play(clock, 15, 75, 3);
  assert.deepEqual(busy.pings, { withRequest: 30, alone: 0 });
  assert.ok(Math.abs(busy.lead - settled.lead) < 0.2);
  assert.ok(play(clock, 75, 95, 0).lead < settled.lead - 2.5);
});
