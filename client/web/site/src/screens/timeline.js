/** The health of the boss and of the party over a run, with its falls and saves. */

/** @import { Moment, Story, Timeline } from '../net/generated.js' */
/** @import { RunResult } from './run-result.js' */

import { fillNames } from '../app/message-log.js';
import { box, h } from '../ui/dom.js';
import { clock, percent } from '../ui/format.js';
import { nameOf } from './run-result.js';

/** The sign and the name of each kind of moment that is marked on the party's line. */
export const MARKS = /** @type {Record<string, [string, string] | undefined>} */ ({
  fall: ['✕', 'Fall'],
  save: ['★', 'Save'],
});

/**
 * Where a moment lies on the chart: both from 0 to 1, with `y` the party's health.
 * @param {Timeline} timeline @param {number} tick
 */
export function placeOf({ firstTick, step, party }, tick) {
  const last = Math.max(1, party.length - 1);
  const sample = Math.min(last, Math.max(0, (tick - firstTick) / (step || 1)));
  return { x: sample / last, y: (party[Math.round(sample)] ?? 0) / 100 };
}

/** An SVG path in a box of 100 by 100. @param {number[]} samples In percent. */
export const pathOf = (samples) =>
  samples
    .map((value, at) => {
      const x = (at * 100) / Math.max(1, samples.length - 1);
      return `${at ? 'L' : 'M'}${x.toFixed(1)} ${100 - value}`;
    })
    .join('');

/** @param {Timeline} timeline @param {number} tick */
export const clockAt = ({ firstTick, earlierTicks }, tick) =>
  clock(tick - firstTick + earlierTicks);

/** @param {RunResult} result @param {Moment} moment */
const sentence = (result, { text, seat, other }) =>
  fillNames(text, nameOf(result, seat), nameOf(result, other));

/** @param {RunResult} result @param {Story} story */
export function timelineView(result, { timeline, moments }) {
  if (timeline.party.length < 2) return null;
  const marks = moments.map((moment) => {
    const { x, y } = placeOf(timeline, moment.tick);
    const title = `${clockAt(timeline, moment.tick)} ${sentence(result, moment)}`;
    const [sign] = MARKS[moment.kind] ?? [];
    if (!sign) return h('i', { title, style: { left: percent(x) } });
    const style = { left: percent(x), bottom: percent(y) };
    const link = result.linkTo(moment.tick, moment.seat);
    return h(`a.${moment.kind}`, { ...link, title, style, tabIndex: -1 }, sign);
  });
  const boss = pathOf(timeline.boss);
  return h(
    'section.timeline',
    { 'aria-label': 'Timeline' },
    h(
      '.plot',
      { 'aria-hidden': true },
      h(
        'svg',
        { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
        h('path.boss-area', { d: `${boss}V100H0Z` }),
        h('path.party-line', { d: pathOf(timeline.party) }),
      ),
      marks,
    ),
    box(
      '.legend',
      box('time', clockAt(timeline, timeline.firstTick)),
      box('span.bad', '◣ Boss'),
      box('span.good', '━ Party'),
      Object.entries(MARKS).map(([kind, mark]) => box(`span.${kind}`, mark?.join(' '))),
      box('time', clock(result.report.ticks)),
    ),
  );
}

/** The same moments in words. @param {RunResult} result @param {Story} story */
export const momentList = (result, { timeline, moments }) =>
  moments.map((moment) =>
    box(
      'li',
      h('a', result.linkTo(moment.tick, moment.seat), box('time', clockAt(timeline, moment.tick))),
      sentence(result, moment),
    ),
  );
