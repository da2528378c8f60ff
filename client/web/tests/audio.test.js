// What is heard, and when.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  announce,
  CATALOGUE,
  rectangle,
  STYLES,
  viewOf,
} from '../../../tests/browser/art/staging.js';
import { skinFor } from '../site/src/art/skins.js';
import { intensityOf, voicesAt } from '../site/src/audio/music.js';
import { SOUND_EFFECTS } from '../site/src/audio/sound-effects.js';
import { SoundTriggers } from '../site/src/audio/triggers.js';

/** A View, and a function that moves it on and says which sounds that makes. */
function listenTo(picture) {
  const view = viewOf(picture);
  const triggers = new SoundTriggers();
  const next = (events = [], ticks = 1) => {
    view.tick += ticks;
    return triggers
      .update(view, events, CATALOGUE, view.actors[0].pos, 1)
      .map(({ sound }) => sound);
  };
  next();
  return { view, next };
}

test('each style of warning has a sound of its own', () => {
  const cues = STYLES.map((style) =>
    JSON.stringify(SOUND_EFFECTS.get(`warn ${style}`) ?? assert.fail(style)),
  );
  assert.equal(new Set(cues).size, STYLES.length);
});

test('a warning is heard once when it appears and once when it lands', () => {
  const { view, next } = listenTo('@.g');
  view.warnings = [
    {
      id: 1,
      ability: STYLES.indexOf('fire'),
      hostile: true,
      starts: 2,
      lands: 4,
      area: rectangle(0, 0, 1, 1),
    },
  ];
  assert.deepEqual([next(), next()], [['answer step_off', 'warn fire'], []]);
  view.warnings = [];
  assert.deepEqual(next(), ['impact fire']);
});

test('each answer has one sound, whatever the attack, and a moving warning makes it once', () => {
  const answers = {
    step_off: 'step_off',
    wall: 'wall',
    pin: 'wall',
    shelter: 'wall',
    share: 'gather',
    carry: 'apart',
    tether: 'apart',
  };
  for (const [attack, answer] of Object.entries(answers)) {
    const { view, next } = listenTo('@.g');
    const warning = announce(view, attack, rectangle(0, 0, 1, 1));
    assert.equal(next()[0], `answer ${answer}`);
    warning.area = rectangle(1, 0, 1, 1);
    assert.deepEqual(next(), []);
  }
  const voices = Object.values(answers).map((it) =>
    JSON.stringify(SOUND_EFFECTS.get(`answer ${it}`)),
  );
  assert.equal(new Set(voices.filter(Boolean)).size, 4);
});

test('being hit, hitting, building and reviving sound different', () => {
  const { view, next } = listenTo('@.g');
  const hit = (target) => ({ kind: 'Hit', target, amount: 3, style: 'Normal' });
  assert.deepEqual(next([hit(1), hit(2)]), ['hurt', 'hit']);
  view.terrain.tiles[1] = 3;
  assert.deepEqual(next(), ['build']);
  view.heroes[0].life = { kind: 'Down', dies: 99, revive: { from: 4, until: 79 } };
  assert.deepEqual([next(), next()], [['reviving'], []]);
});

test('a jump in time is silent', () => {
  const { next } = listenTo('@');
  const events = [{ kind: 'Cue', key: 'phase', pos: { x: 0, y: 0 } }];
  assert.deepEqual([next(events, 900), next(events)], [[], ['phase']]);
});

test('each palette has a tune of its own', () => {
  const palettes = Object.keys(skinFor('default').palettes);
  const tunes = palettes.map((key) =>
    JSON.stringify(Array.from({ length: 64 }, (_, step) => voicesAt(key, 1, step))),
  );
  assert.equal(new Set(tunes).size, palettes.length);
  assert.doesNotMatch(tunes.join(), /null/);
});

test('the music thickens with each phase, and stops at the end', () => {
  const notesIn = (kind, phase) => {
    const intensity = intensityOf({ stage: { kind }, boss: { phase } });
    return Array.from({ length: 128 }, (_, step) => voicesAt('crypt', intensity, step)).flat()
      .length;
  };
  const counts = [notesIn('Exploring'), ...[0, 1, 2].map((phase) => notesIn('Fighting', phase))];
  assert.ok(
    counts.every((count, index) => count > (counts[index - 1] ?? 0)),
    `${counts}`,
  );
  assert.equal(intensityOf({ stage: { kind: 'Won' } }), undefined);
});
