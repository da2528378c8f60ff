import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codeOf, shareLink } from '../site/src/app/links.js';
import { comparison } from '../site/src/screens/gear.js';

const item = (worn, stats, twoHanded = false) => ({
  worn,
  twoHanded,
  stats: Object.entries(stats).map(([name, value]) => ({ name, value, unit: '' })),
});
const changes = (...how) =>
  Object.fromEntries(comparison(...how).map(({ name, value }) => [name, value]));

test('a weapon for both hands is compared with all that it displaces', () => {
  const axe = item(null, { Attack: 9 }, true);
  const items = [
    item('MainHand', { Attack: 4 }),
    item('OffHand', { Defence: 3 }),
    item('Body', { Defence: 5 }),
    axe,
  ];
  assert.deepEqual(changes(items, axe, 'MainHand'), { Attack: 5, Defence: -3 });
});

test('a shield costs the weapon that fills both hands', () => {
  const shield = item(null, { Defence: 3 });
  const items = [item('MainHand', { Attack: 9 }, true), shield];
  assert.deepEqual(changes(items, shield, 'OffHand'), { Defence: 3, Attack: -9 });
});

test('what stays the same is left out', () => {
  const [worn, spare] = [item('MainHand', { Attack: 4 }), item(null, { Attack: 4 })];
  assert.deepEqual(changes([worn, spare], spare, 'MainHand'), {});
  assert.deepEqual(changes([worn, spare], worn, 'OffHand'), {});
});

test('a code is read however it is typed or pasted', () => {
  for (const text of ['AQ7M2X', ' aq7-m2x ', 'https://example.org/play/?room=AQ7M2X#token=abc']) {
    assert.equal(codeOf(text), 'AQ7M2X');
  }
});

test('a link keeps the path of the public address', () => {
  for (const address of ['https://example.org/play', 'https://example.org/play/']) {
    assert.equal(shareLink(address, '?room=A'), 'https://example.org/play/?room=A');
  }
});
