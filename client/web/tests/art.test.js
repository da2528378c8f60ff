// Sprites, wall shapes and skins.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse, posed, render } from '../site/src/art/pixels.js';
import { FACE, NEIGHBOURS, shapeOf } from '../site/src/art/shapes.js';
import { paletteOf, SKINS, skinFor } from '../site/src/art/skins.js';
import { SHEETS } from '../site/src/art/sprites/index.js';
import { INKS } from '../site/src/art/sprites/inks.js';

const everySprite = Object.values(SHEETS).flatMap((sheet) => [...sheet]);
const textOf = ({ width, cells }) => cells.join('').match(new RegExp(`.{${width}}`, 'g'));
const silhouetteOf = (grid) => textOf(grid).join('/').replace(/[a-z]/gi, '#');

test('a mirrored sprite is completed, and one drawn over another is aligned at the feet', () => {
  const base = { mirror: true, art: '.a aa' };
  assert.deepEqual(textOf(parse(base)), ['.aa.', 'aaaa']);
  const crowned = { over: base, swap: { a: 'b' }, lift: 1, art: 'yy y.' };
  assert.deepEqual(textOf(parse(crowned)), ['.yy.', '.yb.', 'bbbb']);
});

test('a sprite is outlined, and lit from above', () => {
  const { width, pixels } = render(parse({ art: 'rrr rrr rrr' }), { outline: 0x010203 });
  const redAt = (x, y) => pixels[x + y * width] & 255;
  assert.equal(pixels[0], 0);
  assert.equal(pixels[1], 0xff030201);
  assert.ok(redAt(2, 1) > redAt(2, 2) && redAt(2, 2) > redAt(2, 3));
});

test('every sprite uses known inks, in rows of one length', () => {
  for (const [key, sprite] of everySprite) {
    const rows = (sprite.art ?? '.').trim().split(/\s+/);
    assert.equal(new Set(rows.map((row) => row.length)).size, 1, `${key} has ragged rows`);
    for (const ink of parse(sprite).cells) {
      assert.ok(ink === '.' || ink.toLowerCase() in INKS, `${key} uses the unknown ink ${ink}`);
    }
    if (sprite.holds) assert.ok(SHEETS.actors.has(sprite.holds), `${key} holds nothing known`);
  }
});

test('each class, monster, boss phase and item has its own silhouette', () => {
  const seen = new Map();
  for (const [key, sprite] of SHEETS.actors) {
    // Power-ups are one family, told apart by their emblem.
    if (key.startsWith('orb_')) continue;
    const silhouette = silhouetteOf(parse(sprite));
    assert.equal(seen.get(silhouette), undefined, `${key} has the outline of another`);
    seen.set(silhouette, key);
  }
});

test('figures walk and strike in frames of one size', () => {
  for (const [key, sprite] of SHEETS.actors) {
    if (!sprite.legs && !sprite.arms) continue;
    const frames = ['stand', 'left', 'right', 'strike'].map((pose) => posed(sprite, pose));
    assert.equal(new Set(frames.map(({ width, height }) => `${width} ${height}`)).size, 1, key);
    assert.equal(new Set(frames.map(({ cells }) => cells.join(''))).size, 4, key);
  }
});

test('all 256 neighbourhoods give a wall a face and a rim exactly where it is exposed', () => {
  const distinct = new Set();
  for (let mask = 0; mask < 256; mask++) {
    const shape = shapeOf(mask, 5, FACE);
    const at = (x, y) => shape[x + y * 16];
    const [east, southEast, south, southWest, west, northWest, north, northEast] = NEIGHBOURS.map(
      (_, bit) => Boolean((mask >> bit) & 1),
    );
    const expect = (what, actual, expected) => assert.equal(actual, expected, `${what} of ${mask}`);
    expect('face', at(8, 15) < 0, !south);
    expect('north rim', at(8, 0) === 1, !north);
    if (north) expect('west rim', at(0, 1) <= 1, !west);
    if (north) expect('east rim', at(15, 1) <= 1, !east);
    expect('rounded north-west corner', at(0, 0) === 0, !north && !west);
    expect('rounded south-east corner', at(15, 15) === 0, !south && !east);
    if (north && west) expect('north-west nook', at(0, 0) === 2, !northWest);
    if (north && east) expect('north-east nook', at(15, 0) === 2, !northEast);
    if (south && west) expect('south-west nook', at(0, 15) === 1, !southWest);
    if (south && east) expect('south-east nook', at(15, 15) === 1, !southEast);
    distinct.add(shape.join());
  }
  assert.ok(distinct.size >= 47, `only ${distinct.size} shapes`);
});

test('skins are found by key or name, and unknown skins and palettes fall back', () => {
  assert.deepEqual(
    ['Pixel', 'GLYPH', 'contrast', 'nonsense', undefined].map((key) => skinFor(key).key),
    ['default', 'glyph', 'contrast', 'default', 'default'],
  );
  for (const skin of SKINS) assert.equal(paletteOf(skin, 'constructor'), skin.palettes.cavern);
  const floors = Object.values(SKINS[0].palettes).map(({ floor }) => floor.texture);
  assert.equal(new Set(floors).size, 6);
});
