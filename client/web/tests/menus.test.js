import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseLink, parseMoment, replayQuery, shareLink } from '../site/src/app/links.js';
import { readVectors } from './wire-helpers.js';

test('a code or a link is read as the terminal reads it, whatever a chat app adds', () => {
  for (const { text, ...expected } of readVectors('links.json')) {
    const { replay, ...link } = parseLink(text);
    assert.deepEqual(link, expected, text);
  }
  assert.equal(parseLink('(https://example.org/?replay=AQ3M8ZK2WX7P).').replay, 'AQ3M8ZK2WX7P');
});

test('a link keeps the path of the public address', () => {
  for (const address of ['https://example.org/play', 'https://example.org/play/']) {
    assert.equal(shareLink(address, '?room=A'), 'https://example.org/play/?room=A');
  }
});

test('a link to a moment of a replay reads back, whatever a chat app adds', () => {
  const link = `<https://example.org/${replayQuery('AQ3M', 900, 0)}>.`.replaceAll('&', '&amp;');
  assert.deepEqual([parseLink(link).replay, parseMoment(link)], ['AQ3M', { tick: 900, seat: 0 }]);
  assert.deepEqual(parseMoment(`${replayQuery('AQ3M')}&tick=soon`), { tick: null, seat: null });
});
