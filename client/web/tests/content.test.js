// What the shipped content and the rules name outside the catalogue: cues, palettes and banners.
// tests/browser/sprites.test.js checks everything that is in it.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { BANNER_PATTERNS } from '../site/src/art/banners.js';
import { skinFor } from '../site/src/art/skins.js';
import { voicesAt } from '../site/src/audio/music.js';
import { SOUND_EFFECTS } from '../site/src/audio/sound-effects.js';
import { CUE_EFFECTS } from '../site/src/world/effect-styles.js';

/** Each first group of `pattern` in the files under a folder of the simulation, once. */
function namesIn(folder, pattern) {
  const root = join(import.meta.dirname, '../../../shared-sim', folder);
  const names = readdirSync(root, { recursive: true })
    .filter((path) => /\.(yml|rs)$/.test(path) && !path.includes('tests'))
    .flatMap((path) => [...readFileSync(join(root, path), 'utf8').matchAll(pattern)])
    .map((match) => match[1]);
  assert.ok(names.length > 0, `nothing in ${folder} matches ${pattern}`);
  return [...new Set(names)];
}

test('every cue has an effect and a sound', () => {
  const cues = [
    ...namesIn('content', /\bcue: (\w+)/g),
    ...namesIn('content', /^ {2}(call_\w+):.*tags: \[call\]/gm),
    ...namesIn('src/rules', /\.cue\("(\w+)"/g),
    ...CUE_EFFECTS.keys(),
  ];
  assert.deepEqual(
    cues.filter((cue) => !CUE_EFFECTS.has(cue) || !SOUND_EFFECTS.has(cue)),
    [],
  );
});

test('every palette has colours and a tune of its own', () => {
  const palettes = namesIn('content', /\bpalette: (\w+)/g);
  const tuneOf = (palette) => Array.from({ length: 32 }, (_, step) => voicesAt(palette, 1, step));
  assert.deepEqual(palettes.sort(), Object.keys(skinFor('default').palettes).sort());
  assert.equal(new Set(palettes.map((it) => JSON.stringify(tuneOf(it)))).size, palettes.length);
});

test('every banner has a pattern', () => {
  assert.deepEqual(
    namesIn('content', /\bpattern: (\w+)/g).filter((it) => !BANNER_PATTERNS.has(it)),
    [],
  );
});
