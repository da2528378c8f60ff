// Holding and dragging the wall control, as pictures. `#` is rock, `=` a built wall, `~` harmful.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WallStroke } from '../site/src/input/wall-stroke.js';
import { Prediction } from '../site/src/net/predictor.js';

const GLYPHS = '?.#=~';
const tile = (flags, ...tags) => ({ solid: false, drag: 0, entry: { tags }, ...flags });
const rock = tile({ solid: true, diggable: true });
const TILES = [tile({ solid: true }), tile({ buildable: true }), rock, rock, tile({}, 'hazard')];

/** Plays a stroke for `ms` and returns the picture. `input(stroke, nowMs)` may return a heading. */
function play(rows, dir, ms, input = () => {}, stone = 8) {
  const [width, cells] = [rows[0].length, [...rows.join('')]];
  const start = cells.indexOf('@');
  const tiles = cells.map((glyph) => GLYPHS.indexOf(glyph.replace('@', '.')));
  const mobility = { stride: 5, strideAfter: 5, wallCooldown: 6, canBuild: true, maxStone: 8 };
  const hero = new Prediction(
    {
      view: { tick: 0, actors: [], heroes: [], terrain: { width, tiles } },
      catalogue: { tiles: TILES, dugTile: 1, builtTile: 3 },
      own: { kit: { mobility }, vitals: { stone, ready: { step: 0, wall: 0, abilities: [] } } },
    },
    { pos: { x: start % width, y: Math.floor(start / width) }, statuses: [] },
    true,
  );
  const stroke = new WallStroke(dir, 0);
  for (let tick = 0; tick * 33 < ms && !stroke.isFinished; tick++) {
    const heading = input(stroke, tick * 33) ?? null;
    const way = stroke.update(hero, heading, tick * 33, (action) => hero.play(action, tick));
    if (way) hero.play({ kind: 'Step', value: way }, tick);
  }
  const glyphAt = (x, y) =>
    x === hero.pos.x && y === hero.pos.y
      ? '@'
      : GLYPHS[hero.tileOverrides.get(y * width + x) ?? tiles[y * width + x]];
  return rows.map((row, y) => [...row].map((_, x) => glyphAt(x, y)).join(''));
}

const dragged = (from, to) => (stroke, nowMs) => {
  if (nowMs !== 0) return;
  stroke.drag(from, to);
  stroke.release(100);
};

test('a tap changes one tile, and holding lays three', () => {
  const open = ['...', '.@.', '...'];
  assert.deepEqual(
    play(open, 'North', 2000, (stroke) => stroke.release(100)),
    ['.=.', '.@.', '...'],
  );
  assert.deepEqual(play(open, 'North', 2000), ['===', '.@.', '...']);
});

test('holding while walking lays a line without gaps', () => {
  const walk = (_, nowMs) => (nowMs > 400 ? 'East' : null);
  assert.deepEqual(play(['......', '@.....'], 'North', 3000, walk), ['======', '.....@']);
});

test('holding digs a tunnel, stops where it ends, and builds nothing there', () => {
  assert.deepEqual(play(['#######', '@####..'], 'East', 4000), ['#######', '....@..']);
});

test('a drag is followed after the release, until the stone runs out', () => {
  const drag = dragged({ x: 0, y: 0 }, { x: 5, y: 0 });
  assert.equal(play(['......', '@.....'], 'North', 4000, drag)[0], '======');
  assert.equal(play(['......', '@.....'], 'North', 4000, drag, 4)[0], '====..');
});

test('a drag digs around a corner', () => {
  const drag = dragged({ x: 1, y: 0 }, { x: 3, y: 2 });
  const dug = play(['@###', '####', '####'], 'East', 4000, drag).join('');
  assert.equal(dug.replaceAll('#', '').length, 6);
  assert.notEqual(dug.at(-1), '#');
});

test('a drag never walks the hero onto harmful ground', () => {
  const drag = dragged({ x: 0, y: 0 }, { x: 5, y: 0 });
  assert.deepEqual(play(['......', '@.~...'], 'North', 4000, drag), ['===...', '.@~...']);
});
