/** The parts of a result that tell its story: awards, builds, the score's lines and what hurt most. */

/** @import { Build, Story } from '../net/generated.js' */
/** @import { RunResult } from './run-result.js' */

import { box, h } from '../ui/dom.js';
import { counted, grouped } from '../ui/format.js';
import { icon, tint } from '../ui/widgets.js';
import { classOf, styledNameOf } from './run-result.js';
import { clockAt } from './timeline.js';

/** @param {RunResult} result @param {Story} story */
export function awardsView(result, { awards, builds, timeline }) {
  const cards = awards.map(({ seat, title, text, tick }) => {
    const { entry, portrait } = classOf(result, seat);
    const link = result.linkTo(tick, seat);
    const build = builds.find((it) => it.seat === seat);
    return h(
      'li',
      { style: tint(entry) },
      box(
        '.thing',
        icon(portrait),
        box('div', styledNameOf(result, seat), box('b.award', title)),
        link &&
          h('a', { ...link, 'aria-label': `Watch: ${title}` }, `▶ ${clockAt(timeline, tick)}`),
      ),
      box('p', text),
      build && buildView(result, build),
    );
  });
  return h('ul.awards', { 'aria-label': 'Awards' }, cards);
}

/** @param {RunResult} result @param {Build} build */
function buildView({ catalogue }, { perks, items }) {
  const parts = [
    ...perks.map((id) => {
      const { name, description } = catalogue.perks[id];
      return h('span', { title: description }, name);
    }),
    ...items.map((name) => box('span', name)),
  ];
  return parts.length > 0 && h('small.build', { 'aria-label': 'Build' }, parts);
}

/** @param {RunResult} result @param {Story} story */
export function scoreView({ report }, { score }) {
  /** @type {(name: string, points: number) => import('../ui/dom.js').Child} */
  const line = (name, points) =>
    box('div', box('dt', name), box('dd', grouped(points).replace('-', '−')));
  return h(
    'section',
    { 'aria-label': 'Score' },
    box('h3', 'Score'),
    box(
      'dl.score-lines',
      score.map(({ text, count, points }) => line(count ? `${text} × ${count}` : text, points)),
      line('Total', report.score),
    ),
  );
}

/** @param {RunResult} result @param {Story} story */
export function hurtView({ report }, { hurt }) {
  if (report.outcome !== 'Defeat' || hurt.length === 0) return null;
  const causes = hurt.map(({ name, damage, falls, answer }) =>
    box(
      'li',
      box('b.bad', name),
      box('small', ` ${grouped(damage)} damage${falls ? `, ${counted(falls, 'fall')}` : ''}`),
      answer && box('p', answer),
    ),
  );
  return h(
    'section.hurt',
    { 'aria-label': 'What hurt most' },
    box('h3', 'What hurt most'),
    box('ol', causes),
  );
}
