/** What a run has earned, for the end screen: the party's records, and the players' feats. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { RunResult } from './run-result.js' */

import { box, button, h } from '../ui/dom.js';
import { listed } from '../ui/format.js';
import { featView, nearestFeats, newFeatView, openFeats } from './feats.js';
import { openLogbook } from './logbook.js';
import { nameOf } from './run-result.js';

/** It shows once the run is on the server's disk. @param {RoomClient} client @param {RunResult} result */
export function achievementsView(client, result) {
  const { achievements, logbook, profile, seat } = client.session;
  if (!achievements) return null;
  const { feats, records } = achievements;
  // Whoever takes a seat after the run has not earned the feats of the one who sat there.
  const isOwn = (/** @type {typeof feats[number]} */ it) =>
    it.seat === seat &&
    profile?.feats.some(({ key, progress, goal }) => key === it.feat.key && progress >= goal);
  const own = feats.filter(isOwn);
  const friends = feats.filter((it) => !isOwn(it));
  const friendLines = [...new Set(friends.map((it) => it.seat))].map((seat) => {
    const names = friends.filter((it) => it.seat === seat).map(({ feat }) => feat.name);
    return box('p', box('bdi', nameOf(result, seat)), ` earned ${listed(names)}.`);
  });
  const nearest = profile && own.length === 0 ? nearestFeats(profile) : [];
  return h(
    'section.achievements',
    { 'aria-label': 'Feats and records' },
    records.map((text) => box('p.new-record', text)),
    box(
      '.spread',
      box('h3', own.length > 0 ? 'New feats' : 'Nearest feats'),
      box(
        '.links',
        button('All feats', () => openFeats(client)),
        button('Logbook', () => openLogbook(client)),
      ),
    ),
    box(
      'ul',
      own.map(({ feat }) => newFeatView(client, feat)),
      nearest.map(featView),
    ),
    friendLines,
    logbook?.runs === 1 &&
      box('p.good', 'This room’s invite is now kept for a year. Pin it in your group chat.'),
  );
}
