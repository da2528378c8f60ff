// When decoration is shed and brought back.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Camera } from '../site/src/world/camera.js';
import { QUALITIES, QualityGovernor } from '../site/src/world/quality.js';

/** Returns a function that shows frames for some seconds, and gives the level after them. */
function device() {
  const governor = new QualityGovernor();
  let nowMs = 0;
  return (seconds, fps) => {
    for (let frame = 0; frame < seconds * fps; frame++) {
      nowMs += 1000 / fps;
      governor.onFrame(nowMs);
    }
    return QUALITIES.indexOf(governor.quality);
  };
}

test('a stutter or a hidden tab sheds nothing, and a slow device sheds step by step', () => {
  const run = device();
  assert.deepEqual([run(1, 10), run(20, 60), run(60, 0.1), run(5, 60)], [0, 0, 0, 0]);
  assert.deepEqual([run(4.5, 25), run(3, 25), run(60, 25)], [1, 2, 2]);
});

test('quality comes back when frames are smooth, and more slowly each time', () => {
  const run = device();
  assert.deepEqual([run(3.5, 25), run(60, 50), run(14, 60)], [1, 1, 0]);
  assert.deepEqual([run(4.5, 25), run(14, 60), run(14, 60)], [1, 1, 0]);
});

test('fewer pixels show the same tiles', () => {
  const sizes = QUALITIES.map(({ maxRatio }) => {
    const camera = new Camera();
    camera.fit(1170, 2340, 3);
    camera.limitRatio(maxRatio);
    return [camera.width, camera.tile.width];
  });
  assert.deepEqual(sizes, [
    [1170, 48],
    [780, 32],
    [390, 16],
  ]);
});
