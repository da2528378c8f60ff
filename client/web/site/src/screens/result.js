/** The result of a run, as the end screen and a replay show it. */

/** @import { Catalogue, Credits, Report, RoomState, Tally } from '../net/generated.js' */

import { seatName } from '../hud/state.js';
import { box, h } from '../ui/dom.js';
import { clock, GAUGE_MAX, grouped, listed, percent } from '../ui/format.js';
import { icon, table, tint } from '../ui/widgets.js';
import { logo } from './backdrop.js';

/** @type {[keyof Tally, string][]} */
const COLUMNS = [
  ['damage', 'Damage'],
  ['healing', 'Healing'],
  ['taken', 'Taken'],
  ['revives', 'Revives'],
  ['blocked', 'Blocked by walls'],
  ['kills', 'Kills'],
  ['downs', 'Downs'],
];

/** @param {Catalogue} catalogue @param {Report} report */
export function verdict(catalogue, { outcome, mode, depth, boss, bossHealth }) {
  const { name } = catalogue.bosses[boss];
  const left = Math.ceil((bossHealth * 100) / GAUGE_MAX);
  if (outcome === 'Victory') return `${name} has fallen.`;
  if (left > 0 && left < 100) return `${name} had ${left}% of its health left.`;
  return mode === 'Descent' ? `The party fell at depth ${depth}.` : `${name} wins.`;
}

/**
 * @param {RoomState} room @param {Catalogue} catalogue @param {Report} report
 * @param {Credits | null} credits Who played. An older replay has only the room's members.
 */
export function resultView(room, catalogue, report, credits) {
  const players = credits?.players ?? [];
  const creditOf = (/** @type {number} */ seat) => players.find((player) => player.seat === seat);
  const nameOf = (/** @type {number} */ seat) =>
    box('bdi', creditOf(seat)?.name ?? seatName(room, seat));
  const facts = [
    ['Score', grouped(report.score)],
    ['Time', clock(report.ticks)],
    [report.mode, report.difficulty],
    ...(report.mode === 'Descent' ? [['Depth', report.depth]] : []),
    ['Seed', String(report.seed)],
  ];
  const rows = report.heroes.map(({ seat, tally, level, ...hero }) => {
    const { entry, actor } = catalogue.classes[hero.class];
    const about = [
      `${catalogue.races[hero.race].name} ${entry.name}`,
      report.mode === 'Descent' && `level ${level}`,
      creditOf(seat)?.bot && 'bot',
      creditOf(seat)?.counted === false && 'joined late',
    ];
    const cells = COLUMNS.map(([key]) => {
      const most = Math.max(1, ...report.heroes.map((it) => it.tally[key]));
      return h(
        'span.share',
        { style: { ...tint(entry), '--fill': percent(tally[key] / most) } },
        grouped(tally[key]),
      );
    });
    const label = box('div', nameOf(seat), box('small', about.filter(Boolean).join(' · ')));
    return [
      h('.thing', { style: tint(entry) }, icon(catalogue.actors[actor].entry), label),
      ...cells,
    ];
  });
  const departed = players.filter(({ seat }) => !report.heroes.some((hero) => hero.seat === seat));
  const marks = [
    report.oaths.length > 0 &&
      `Oaths: ${report.oaths.map((id) => catalogue.oaths[id].name).join(', ')}.`,
    credits?.assisted && 'Played with the assist.',
    departed.length > 0 &&
      `${listed(departed.map(({ name }) => name))} played too, and left before the end.`,
  ].filter(Boolean);
  const falls = report.falls.map(({ seat, tick, cause }) =>
    box('li', box('time', clock(tick)), nameOf(seat), ` fell to ${cause}`),
  );
  return [
    box(
      `header.${report.outcome.toLowerCase()}`,
      logo(report.outcome),
      box('p', verdict(catalogue, report)),
    ),
    box(
      'dl.facts',
      facts.map(([name, value]) => box('div', box('dt', name), box('dd', value))),
    ),
    marks.length > 0 && box('p.marks', marks.join(' ')),
    table('What each hero did', ['Hero', ...COLUMNS.map(([, name]) => name)], rows),
    falls.length > 0 && h('ol.falls', { 'aria-label': 'Falls' }, falls),
  ];
}
