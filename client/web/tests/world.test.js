// The renderer's logic: sight, gliding and shots.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { CATALOGUE, hall, rectangle, viewOf } from '../../../tests/browser/art/staging.js';
import { hash } from '../site/src/art/textures.js';
import { TICK_MS } from '../site/src/net/clock.js';
import { byDepth } from '../site/src/world/actors.js';
import { Bodies } from '../site/src/world/bodies.js';
import { Effects } from '../site/src/world/effects.js';
import { distance } from '../site/src/world/grid.js';
import { Level } from '../site/src/world/level.js';
import { isFrontier } from '../site/src/world/minimap.js';
import { Shots } from '../site/src/world/shots.js';
import { fillLitTiles } from '../site/src/world/sight.js';

function levelOf({ terrain }) {
  const level = new Level(CATALOGUE, terrain);
  level.update(terrain, undefined, () => {});
  return level;
}

function litFrom(level, eye, chambers = []) {
  const lit = new Uint8Array(level.tiles.length);
  fillLitTiles(lit, level, [eye], chambers);
  return lit;
}

test('the map marks open ground that borders on the unknown, and no wall', () => {
  const level = levelOf(viewOf('###?# #.... #...? #####'));
  const row = (y) => [0, 1, 2, 3].map((x) => (isFrontier(level, x, y) ? 'x' : '.')).join('');
  assert.deepEqual([0, 1, 2].map(row), ['....', '...x', '...x']);
});

/** Which tiles of a picture its hero sees, as a picture. */
function seenIn(picture, radius, chambers) {
  const view = viewOf(picture);
  const level = levelOf(view);
  const lit = litFrom(level, { ...view.actors[0].pos, radius }, chambers);
  return lit
    .join('')
    .match(new RegExp(`.{${level.width}}`, 'g'))
    .join(' ');
}

test('sight is a circle, stopped by rock but not by built walls or unknown tiles', () => {
  assert.equal(seenIn('@... .... .... ....', 3), '1111 1111 1110 1100');
  assert.equal(seenIn('..#.@.=.?..', 9), '00111111011');
  assert.equal(seenIn('@#...', 9, [rectangle(3, 0, 2, 1)]), '11011');
  assert.equal(seenIn('@..', 0), '000');
});

test('sight equals the simulation’s in every cave that it wrote down', () => {
  const caves = JSON.parse(readFileSync(new URL('vectors/sight.json', import.meta.url), 'utf8'));
  assert.ok(caves.length >= 40);
  for (const [index, { width, tiles, viewers, chambers, lit }] of caves.entries()) {
    const level = levelOf(viewOf(tiles.match(new RegExp(`.{${width}}`, 'g')).join(' ')));
    const seen = new Uint8Array(tiles.length);
    fillLitTiles(seen, level, viewers, chambers);
    assert.equal(seen.join(''), lit, `cave ${index}`);
  }
});

test('sight between floor tiles is symmetric', () => {
  for (let seed = 0; seed < 8; seed++) {
    const isRock = (x, y) => x % 11 === 0 || y % 11 === 0 || hash(x, y, seed) < 0.25;
    const row = (y) => Array.from({ length: 12 }, (_, x) => (isRock(x, y) ? '#' : '.'));
    const level = levelOf(viewOf(Array.from({ length: 12 }, (_, y) => row(y).join('')).join(' ')));
    const floor = [...level.tiles.keys()].filter((at) => level.tiles[at] === 1);
    const sights = new Map(
      floor.map((at) => [at, litFrom(level, { x: at % 12, y: Math.floor(at / 12), radius: 8 })]),
    );
    for (const a of floor) for (const b of floor) assert.equal(sights.get(a)[b], sights.get(b)[a]);
  }
});

test('a predicted wall shows at once, and goes when the prediction does', () => {
  const view = viewOf('...');
  const level = levelOf(view);
  const changes = [];
  const note = (x, y, was) =>
    changes.push(`${x}: ${was.entry.key} to ${level.kindAt(x, y).entry.key}`);
  level.update(view.terrain, new Map([[1, 3]]), note);
  level.update(view.terrain, new Map([[1, 3]]), note);
  level.update(view.terrain, new Map(), note);
  assert.deepEqual(changes, ['1: floor to wall', '1: wall to floor']);
});

test('others glide through a step, a teleport jumps, and the own hero ignores the View', () => {
  const view = viewOf(`@gg${'.'.repeat(30)}`);
  const bodies = new Bodies(CATALOGUE);
  bodies.update(view, 0);
  bodies.predicted = 1;
  for (const [index, x] of [1, 2, 32].entries()) view.actors[index].pos.x = x;
  bodies.update(view, 100);
  const placesAt = (nowMs) =>
    [...bodies.all.values()].map((body) => {
      body.advance(nowMs);
      return Number(body.x.toFixed(3));
    });
  assert.deepEqual(placesAt(100 + 2.75 * TICK_MS), [0.5, 2, 32.5]);
  assert.deepEqual(placesAt(1000), [0.5, 2.5, 32.5]);
});

test('an actor is drawn over an item, and the southern over the northern', () => {
  const bodies = new Bodies(CATALOGUE);
  bodies.update(viewOf('g @ /'), 0);
  const order = [...bodies.all.values()].reverse().sort(byDepth);
  assert.deepEqual(
    order.map(({ kind }) => kind.entry.key),
    ['dagger', 'goblin', 'warden'],
  );
});

test('heroes who share a tile stand apart, and return to its middle when alone', () => {
  for (let count = 2; count <= 8; count++) {
    const view = viewOf('@'.repeat(count));
    for (const actor of view.actors) actor.pos = { x: 3, y: 0 };
    const bodies = new Bodies(CATALOGUE);
    bodies.update(view, 0);
    bodies.spreadHeroes(5000);
    const figures = bodies.heroes.map((body) => body.figureAt);
    for (const [index, figure] of figures.entries()) {
      assert.ok(distance(figure, { x: 3.5, y: 0.5 }) < 1, `${count} stray from their tile`);
      for (const other of figures.slice(index + 1)) assert.ok(distance(figure, other) > 0.6);
    }
    view.actors.length = 1;
    bodies.update(view, 0);
    bodies.spreadHeroes(5000);
    assert.deepEqual(bodies.heroes[0].figureAt, { x: 3.5, y: 0.5, scale: 1 });
  }
});

test('an own shot flies before the server confirms it, and is then not shown twice', () => {
  const view = viewOf(hall(31, 3));
  const bodies = new Bodies(CATALOGUE);
  bodies.update(view, 0);
  bodies.predicted = 1;
  const shots = new Shots(CATALOGUE, bodies);
  const placesAt = (predictedTick) => {
    const places = [];
    shots.advance({ view, viewTick: 0, predictedTick }, levelOf(view));
    shots.light({ add: (x) => places.push(x) });
    return places;
  };
  shots.predict(bodies.all.get(1), 0, 0);
  assert.deepEqual(placesAt(10.5), [15.875]);
  const confirmed = { kind: 0, owner: 1, origin: { x: 15, y: 1 }, angle: 0, fired: 10 };
  shots.update([confirmed], { onFire: () => assert.fail('fired again'), onEnd() {} });
  assert.deepEqual(placesAt(14), [18.5]);
  assert.deepEqual(placesAt(30), [], 'it has reached the wall');
});

test('reduced motion stops the shake', () => {
  const shakeWhen = (reducedMotion) => {
    const effects = Object.assign(new Effects(), { reducedMotion });
    effects.shake(4);
    return Math.hypot(effects.shakeOffset.x, effects.shakeOffset.y);
  };
  assert.deepEqual([shakeWhen(false), shakeWhen(true)], [4, 0]);
});
