// Whom a warning concerns, where it is drawn as it moves, and what is called out.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  announce,
  CATALOGUE,
  disc,
  rectangle,
  viewOf,
} from '../../../tests/browser/art/staging.js';
import { TICK_MS } from '../site/src/net/clock.js';
import { Bodies } from '../site/src/world/bodies.js';
import { calloutsFor } from '../site/src/world/warning-signs.js';
import { offsetOf, progressOf, Warnings } from '../site/src/world/warnings.js';

/** A View, and what the client makes of it after each `next`. The first hero is the viewer. */
function follow(picture) {
  const view = viewOf(picture);
  const [bodies, landed] = [new Bodies(CATALOGUE), []];
  const warnings = new Warnings(CATALOGUE, ({ warning }) => landed.push(warning.id));
  const next = () => {
    bodies.update(view, 0);
    warnings.update(view.warnings, view.tick, bodies.all);
    const party = { standing: bodies.heroes, viewer: bodies.heroes[0] };
    return calloutsFor(warnings.pending, party, view.tick).map(
      ({ body, answer, text }) => `${body.kind.entry.key} ${answer}: ${text}`,
    );
  };
  return { view, bodies, warnings, landed, next };
}

test("a warning lands once, on the hero's clock, and not when it is called off", () => {
  const { view, warnings, landed, next } = follow('@');
  const [first] = [40, 60].map((lands) =>
    Object.assign(announce(view, 'step_off', rectangle(0, 0, 3, 2)), { starts: 10, lands }),
  );
  next();
  warnings.advance(39.9);
  assert.deepEqual(landed, []);
  warnings.advance(40);
  // The View is behind the hero's clock, and may still move the warning.
  first.area = rectangle(1, 0, 3, 2);
  next();
  warnings.advance(41);
  Object.assign(view, { tick: 40, warnings: [] });
  next();
  assert.deepEqual(landed, [1]);
  assert.deepEqual(
    [0, 25, 99].map((tick) => progressOf(first, tick)),
    [0, 0.5, 1],
  );
});

test('a plain warning is called out only while the viewer stands in it', () => {
  const { view, next } = follow('@.R');
  const warning = announce(view, 'wall', rectangle(1, 0, 2, 1));
  assert.deepEqual(next(), []);
  warning.area = rectangle(0, 0, 3, 1);
  assert.deepEqual(next(), ['warden wall: Wall it']);
});

test('a share counts the heroes inside it', () => {
  const { view, next } = follow('@....R.A');
  announce(view, 'share', disc({ x: 5, y: 0 }, 2), { targets: [view.actors[1]] });
  assert.deepEqual(next(), ['ranger gather: Gather 2/3']);
  view.actors[0].pos = { x: 3, y: 0 };
  assert.deepEqual(next(), ['ranger gather: Gather 3/3']);
});

test('two carriers who start on one tile each keep their own disc', () => {
  const { view, next } = follow('@R');
  const [warden, ranger] = view.actors;
  ranger.pos = warden.pos;
  const discs = view.actors.map((hero) =>
    announce(view, 'carry', disc(hero.pos, 2), { targets: [hero] }),
  );
  next();
  ranger.pos = { x: 1, y: 0 };
  discs[1].area = disc(ranger.pos, 2);
  assert.deepEqual(next(), ['warden apart: Carry it away', 'ranger apart: Keep away']);
});

test('a tether is on the heroes at its ends, and a pin stays on its target behind a wall', () => {
  const { view, next } = follow('g.@.R.A');
  const [goblin, warden, ranger, mage] = view.actors;
  announce(view, 'tether', rectangle(2, 0, 5, 1), { targets: [warden, ranger, mage] });
  assert.deepEqual(next(), ['warden apart: Run apart', 'mage apart: Run apart']);
  view.warnings = [];
  const pin = announce(view, 'pin', rectangle(1, 0, 4, 1), {
    targets: [ranger],
    source: goblin.id,
  });
  assert.deepEqual(next(), ['ranger wall: Wall me!']);
  pin.area = rectangle(1, 0, 2, 1);
  assert.deepEqual(next(), ['ranger wall: Covered']);
});

test('a pin that is first seen behind a wall still shows its target', () => {
  const { view, next } = follow('g..@');
  const [goblin, warden] = view.actors;
  announce(view, 'pin', rectangle(1, 0, 1, 1), { targets: [warden], source: goblin.id });
  assert.deepEqual(next(), ['warden wall: Covered']);
});

test('a shelter tells the viewer whether they are covered, and for how long to hold', () => {
  const { view, next } = follow('@R');
  const warning = announce(view, 'shelter', rectangle(0, 0, 2, 1));
  assert.deepEqual(next(), ['warden wall: Take cover: 4 s']);
  Object.assign(warning, { area: rectangle(1, 0, 1, 1), lands: 45 });
  assert.deepEqual(next(), ['warden wall: Covered: 2 s']);
});

test('a disc glides with its hero, and is on its true tiles before it lands', () => {
  const { view, bodies, warnings, next } = follow('@..');
  const [hero] = view.actors;
  const warning = announce(view, 'carry', disc(hero.pos, 1), { targets: [hero] });
  next();
  hero.pos = { x: 1, y: 0 };
  warning.area = disc(hero.pos, 1);
  next();
  const offsetAt = (ticksMoving, tick) => {
    bodies.heroes[0].advance(ticksMoving * TICK_MS);
    return offsetOf(warnings.pending[0], tick).x;
  };
  assert.deepEqual([offsetAt(0, 0), offsetAt(2.75, 0), offsetAt(2.75, 115)], [-1, -0.5, 0]);
  // A disc that has stopped following stays on its tiles.
  hero.pos = { x: 2, y: 0 };
  next();
  assert.equal(offsetAt(3, 0), 0);
});
