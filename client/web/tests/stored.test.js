import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadPreferences, savePreferences } from '../site/src/app/preferences.js';
import {
  deviceId,
  forgetSeat,
  recentSeats,
  rememberSeat,
  tabToken,
} from '../site/src/app/seats.js';

const sample = (name) => readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8');

/** Gives the modules a browser's storage that holds `items`. */
function storing(items) {
  for (const [name, held] of [
    ['localStorage', items],
    ['sessionStorage', {}],
  ]) {
    const value = {
      getItem: (key) => held[key] ?? null,
      setItem: (key, text) => Object.assign(held, { [key]: text }),
    };
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  return items;
}

test('preferences of version 1 open as they were stored', () => {
  storing({ 'arena.preferences': sample('preferences-v1') });
  const { version, ...stored } = JSON.parse(sample('preferences-v1'));
  assert.equal(version, 1);
  assert.deepEqual(loadPreferences(), { ...stored, lessons: true });
});

test('a damaged preference falls back by itself', () => {
  storing({});
  const defaults = loadPreferences();
  for (const text of ['{', 'null', '7', '[]', '"text"']) {
    storing({ 'arena.preferences': text });
    assert.deepEqual(loadPreferences(), defaults);
    savePreferences({ name: 'Al' });
    assert.deepEqual(loadPreferences(), { ...defaults, name: 'Al' });
  }
  storing({ 'arena.preferences': '{"name":"Al","volume":9,"learned":{},"keys":{"dash":3}}' });
  assert.deepEqual(loadPreferences(), { ...defaults, name: 'Al', volume: 1 });
});

test('what a newer version stored survives a change', () => {
  const items = storing({ 'arena.preferences': '{"version":2,"hat":"tall"}' });
  savePreferences({ muted: true });
  assert.deepEqual(JSON.parse(items['arena.preferences']), {
    version: 2,
    hat: 'tall',
    muted: true,
  });
});

test('the game runs where storage is switched off', () => {
  const get = () => assert.fail('denied');
  Object.defineProperty(globalThis, 'localStorage', { get, configurable: true });
  savePreferences({ name: 'Al' });
  assert.equal(loadPreferences().name, '');
  assert.deepEqual(recentSeats(), []);
});

test('seats of version 1 open, and a tab claims only its own', () => {
  storing({ 'arena.seats': sample('seats-v1') });
  const [stored] = recentSeats();
  assert.deepEqual(stored, { code: 'AQ7M2X', token: 'a-sample-token', name: 'Åsa', open: false });
  assert.equal(tabToken('AQ7M2X'), null);
  const second = { ...stored, token: 'another', open: true };
  rememberSeat(second);
  assert.equal(tabToken('AQ7M2X'), 'another');
  assert.equal(tabToken('BBBBBB'), null);
  forgetSeat(stored.token);
  assert.deepEqual(recentSeats(), [second]);
});

test('the secret that names a profile is made once, and a stored one is kept', () => {
  storing({});
  const made = deviceId();
  assert.match(made, /^[a-z\d]{16,64}$/);
  assert.equal(deviceId(), made);
  storing({ 'arena.device': '"1bq0x4f9s2kz7c1m3n8ya0r5tw"' });
  assert.equal(deviceId(), '1bq0x4f9s2kz7c1m3n8ya0r5tw');
});
