/** The top of the HUD: the boss, what it is about to do, and what the party should do next. */

/** @import { HudState } from './viewport.js' */

import { box, h } from '../ui/dom.js';
import { percent, secondsLeft } from '../ui/format.js';
import { meter } from '../ui/widgets.js';
import { statusChips } from './party-frames.js';

/** A full gauge. */
export const FULL = 200;

/** @param {HudState} state */
export function bossBar({ view, catalogue }) {
  const { boss, stage } = view.run;
  if (!boss || stage.kind === 'Cleared') return null;
  const body = view.actors.find(({ id }) => id === boss.actor);
  const marks = boss.thresholds.map((at) => h('i', { style: { left: percent(at / FULL) } }));
  return h(
    'section.boss',
    { 'aria-label': 'Boss' },
    box(
      'header',
      box('h2', catalogue.bosses[boss.boss].name),
      box('span', `phase ${boss.phase + 1} of ${boss.thresholds.length + 1}`),
    ),
    meter('boss-health', 'Boss health', view.gauges.bossHealth / FULL, marks),
    box(
      'footer',
      box('span', 'Stagger'),
      meter('stagger', 'Stagger', view.gauges.stagger / FULL),
      statusChips(catalogue, body),
    ),
  );
}

/** The attack that lands next and its answer, or else the aim of this stage. @param {HudState} state */
export function objective({ view, catalogue, tick }) {
  const threat = view.warnings
    .filter(({ hostile }) => hostile)
    .sort((a, b) => a.lands - b.lands)
    .find(({ source }) => !view.run.boss || !source || source === view.run.boss.actor);
  if (threat) {
    const { name, description } = catalogue.abilities[threat.ability].entry;
    return box('p.callout.threat', box('b', name), description && ` ${description}`);
  }
  const { stage, boss } = view.run;
  const left = (/** @type {number} */ until) => `${secondsLeft(until, tick)} s`;
  const text =
    (stage.kind === 'Choosing' && `It begins when all have chosen, or in ${left(stage.until)}`) ||
    (stage.kind === 'Lull' && `It is changing. Catch your breath: ${left(stage.until)}`) ||
    (stage.kind === 'Exploring' && !boss && 'Find the vault') ||
    (stage.kind === 'Cleared' &&
      (stage.leaves === null ? 'The way down is open' : `Descending in ${left(stage.leaves)}`));
  return text && box('p.callout', text);
}
