/** The result of a run, as the end screen and a replay show it. */

/** @import { Tally } from '../net/generated.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { RunResult } from './run-result.js' */

import { box, h } from '../ui/dom.js';
import { clock, grouped, listed, percent } from '../ui/format.js';
import { icon, table, tint } from '../ui/widgets.js';
import { logo } from './backdrop.js';
import { aspectNames, classOf, creditOf, nameOf, verdict } from './run-result.js';
import { awardsView, hurtView, scoreView } from './story.js';
import { momentList, timelineView } from './timeline.js';

/** @type {[keyof Tally, string][]} */
export const TALLY_COLUMNS = [
  ['damage', 'Damage'],
  ['healing', 'Healing'],
  ['taken', 'Taken'],
  ['revives', 'Revives'],
  ['blocked', 'Blocked by walls'],
  ['kills', 'Kills'],
  ['downs', 'Downs'],
];

/**
 * @param {RunResult} result
 * @param {{news?: Child, rest?: Child}} [extras] What a room adds below the awards, and below the score.
 */
export function resultView(result, { news, rest } = {}) {
  const { report, story } = result;
  const moments = story
    ? momentList(result, story)
    : report.falls.map(({ seat, tick, cause }) =>
        box('li', box('time', clock(tick)), box('bdi', nameOf(result, seat)), ` fell to ${cause}`),
      );
  return [
    box(
      `header.${report.outcome.toLowerCase()}`,
      box('div', logo(report.outcome), box('p', verdict(result))),
      facts(result),
    ),
    marks(result),
    box(
      '.story',
      box('.stack', story && [timelineView(result, story), awardsView(result, story)], news),
      box('aside.stack', story && hurtView(result, story), story && scoreView(result, story), rest),
      box(
        '.stack',
        tallies(result),
        moments.length > 0 && h('ol.moments', { 'aria-label': 'Moments', tabIndex: 0 }, moments),
      ),
    ),
  ];
}

/** @param {RunResult} result */
function facts({ report }) {
  const pairs = [
    ['Score', grouped(report.score)],
    ['Time', clock(report.ticks)],
    [report.mode, report.difficulty],
    ...(report.mode === 'Descent' ? [['Depth', report.depth]] : []),
    ['Seed', String(report.seed)],
  ];
  return box(
    'dl.facts',
    pairs.map(([name, value]) => box('div', box('dt', name), box('dd', value))),
  );
}

/** What set this run apart. @param {RunResult} result */
function marks(result) {
  const { report, catalogue, credits } = result;
  const aspects = aspectNames(result);
  const departed = (credits?.players ?? []).filter(
    ({ seat }) => !report.heroes.some((hero) => hero.seat === seat),
  );
  const sentences = [
    aspects.length > 0 && `Aspects: ${aspects.join(', ')}.`,
    report.oaths.length > 0 &&
      `Oaths: ${report.oaths.map((id) => catalogue.oaths[id].name).join(', ')}.`,
    credits?.assisted && 'Played with the assist.',
    departed.length > 0 &&
      `${listed(departed.map(({ name }) => name))} played too, and left before the end.`,
  ].filter(Boolean);
  return sentences.length > 0 && box('p.marks', sentences.join(' '));
}

/** @param {RunResult} result */
function tallies(result) {
  const { report, catalogue } = result;
  const rows = report.heroes.map(({ seat, tally, level, race }) => {
    const { entry, portrait } = classOf(result, seat);
    const about = [
      `${catalogue.races[race].name} ${entry.name}`,
      report.mode === 'Descent' && `level ${level}`,
      creditOf(result, seat)?.bot && 'bot',
      creditOf(result, seat)?.counted === false && 'joined late',
    ];
    const cells = TALLY_COLUMNS.map(([key]) => {
      const most = Math.max(1, ...report.heroes.map((it) => it.tally[key]));
      return h(
        'span.share',
        { style: { ...tint(entry), '--fill': percent(tally[key] / most) } },
        grouped(tally[key]),
      );
    });
    const label = box(
      'div',
      box('bdi', nameOf(result, seat)),
      box('small', about.filter(Boolean).join(' · ')),
    );
    return [h('.thing', { style: tint(entry) }, icon(portrait), label), ...cells];
  });
  return table('What each hero did', ['Hero', ...TALLY_COLUMNS.map(([, name]) => name)], rows);
}
