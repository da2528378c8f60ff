// What the camera shows, and where arrows go for what it cannot show.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hash } from '../site/src/art/textures.js';
import { arrowTo } from '../site/src/world/arrows.js';
import { Camera } from '../site/src/world/camera.js';

const LEVEL = { width: 64, height: 48 };
const rect = (left, top, right, bottom) => ({ left, top, right, bottom });
/** A party list, a boss bar, a map, an action bar and a hint. */
const HUD = [
  rect(0, 0, 140, 160),
  rect(220, 0, 580, 70),
  rect(660, 0, 800, 140),
  rect(250, 510, 550, 600),
  rect(300, 450, 500, 490),
];

function cameraOn(hero, { boss, bosses = boss ? [boss] : [], level = LEVEL, hud = [] } = {}) {
  const camera = new Camera();
  camera.fit(800, 600, 1, 20, 20);
  camera.hudRects = hud;
  camera.follow(
    { hero: { ...hero, size: 1 }, bosses: bosses.map((it) => ({ ...it, size: 3 })) },
    level,
    0,
  );
  return camera;
}

const showsWhole = (camera, { x, y }, size) =>
  camera.isClear(camera.screenX(x), camera.screenY(y), size * 10 - 1);

test('the camera centres the hero, stops at the edge, and centres a level that fits', () => {
  const cornerOf = ({ left, top }) => [left, top];
  assert.deepEqual(cornerOf(cameraOn({ x: 32, y: 24 })), [240, 180]);
  assert.deepEqual(cornerOf(cameraOn({ x: 4, y: 44 })), [0, 360]);
  assert.deepEqual(cornerOf(cameraOn({ x: 60, y: 4 })), [480, 0]);
  const level = { width: 20, height: 20 };
  assert.deepEqual(cornerOf(cameraOn({ x: 1, y: 1 }, { level })), [-200, -100]);
});

test('with a HUD, a hero at the top of the level has room above for a callout', () => {
  const camera = cameraOn({ x: 32, y: 1.5 }, { hud: HUD });
  assert.ok(camera.isClear(camera.screenX(32), camera.screenY(-3)));
});

test('with a HUD, a hero at the side of a wide level is well inside the view', () => {
  const camera = cameraOn({ x: 62.5, y: 24 }, { hud: HUD });
  assert.ok(camera.screenX(62.5) < 800 * 0.7);
});

test('the hero is never under the HUD, and nor is a boss within 16 tiles', () => {
  for (let seed = 0; seed < 500; seed++) {
    const hero = { x: 1 + hash(seed, 1) * 62, y: 1 + hash(seed, 2) * 46 };
    const [distance, radians] = [hash(seed, 3) * 40, hash(seed, 4) * 7];
    const boss = {
      x: hero.x + Math.cos(radians) * distance,
      y: hero.y + Math.sin(radians) * distance,
    };
    const camera = cameraOn(hero, { boss, hud: HUD });
    assert.ok(showsWhole(camera, hero, 1), `seed ${seed}: the hero`);
    if (distance <= 16) assert.ok(showsWhole(camera, boss, 3), `seed ${seed}: the boss`);
  }
});

test('two bosses are both shown where they fit, and else the first is', () => {
  const hero = { x: 32, y: 24 };
  const shownWith = (...bosses) =>
    bosses.map((boss) => showsWhole(cameraOn(hero, { bosses }), boss, 3));
  assert.deepEqual(shownWith({ x: 30, y: 24 }, { x: 61, y: 30 }), [true, true]);
  assert.deepEqual(shownWith({ x: 8, y: 24 }, { x: 58, y: 24 }), [true, false]);
});

test('an offer that opens over the hero moves the view without a jump, and it comes to rest', () => {
  const hero = { x: 32, y: 24, size: 1 };
  const camera = cameraOn(hero);
  camera.hudRects = [rect(100, 250, 700, 600)];
  const tops = Array.from({ length: 90 }, () => {
    camera.follow({ hero }, LEVEL, 16);
    return camera.top;
  });
  const steps = tops.map((top, index) => top - (tops[index - 1] ?? 180));
  assert.ok(Math.min(...steps) === 0 && Math.max(...steps) < 10, `${steps}`);
  assert.equal(steps.at(-1), 0);
  assert.ok(showsWhole(camera, hero, 1));
});

test('a boss that paces at the limit of what fits does not swing the camera', () => {
  const hero = { x: 32, y: 10, size: 1 };
  const camera = cameraOn(hero);
  const tops = [35.2, 35.7, 35.2, 35.7, 35.2].map((y) => {
    for (let frame = 0; frame < 3; frame++) {
      camera.follow({ hero, bosses: [{ x: 32, y, size: 3 }] }, LEVEL, 1000);
    }
    return camera.top;
  });
  assert.equal(new Set(tops.slice(1)).size, 1, `${tops}`);
});

test('tiles are whole pixels at any ratio, and whole art pixels unless their size is set', () => {
  for (const ratio of [0.8, 1, 1.25, 1.5, 2, 3]) {
    const camera = new Camera();
    camera.fit(390 * ratio, 844 * ratio, ratio);
    assert.equal(camera.tile.width % 16, 0);
    camera.fit(390 * ratio, 844 * ratio, ratio, 21, 30);
    assert.deepEqual(camera.tile, {
      width: Math.round(21 * ratio),
      height: Math.round(30 * ratio),
    });
  }
});

test('a phone shows at least 20 tiles across and 15 down, whichever way it is held', () => {
  for (const [short, long] of [
    [320, 568],
    [360, 780],
    [390, 844],
    [430, 932],
  ]) {
    for (const ratio of [1, 2, 2.625, 3]) {
      for (const [width, height] of [
        [short, long],
        [long, short],
      ]) {
        const camera = new Camera();
        camera.fit(width * ratio, height * ratio, ratio);
        const { tile } = camera;
        const fits = camera.width / tile.width >= 20 && camera.height / tile.height >= 15;
        assert.ok(fits && tile.width / ratio >= 12, `${width} by ${height} at ${ratio}`);
      }
    }
  }
});

test('an arrow points to what is off screen or under the HUD, and stays clear of the HUD', () => {
  const camera = cameraOn({ x: 32, y: 24 }, { hud: [rect(250, 500, 550, 600)] });
  assert.equal(arrowTo(camera, { x: 40, y: 30 }), undefined);
  assert.deepEqual(arrowTo(camera, { x: 62, y: 24 }), { x: 778, y: 300, radians: 0 });
  for (const y of [36, 47]) {
    const arrow = arrowTo(camera, { x: 32, y });
    assert.deepEqual([arrow.x, Math.round(arrow.y), arrow.radians], [400, 478, Math.PI / 2]);
  }
});
