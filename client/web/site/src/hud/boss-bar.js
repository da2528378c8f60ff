/** The boss's name, health, phase and stagger. */

/** @import { HudState } from './state.js' */

import { box, h } from '../ui/dom.js';
import { GAUGE_MAX, percent } from '../ui/format.js';
import { meter } from '../ui/widgets.js';
import { statusChips } from './party-frames.js';

/** @param {HudState} state */
export function bossBar({ view, catalogue }) {
  const { boss, stage } = view.run;
  if (!boss || stage.kind === 'Cleared') return null;
  const body = view.actors.find(({ id }) => id === boss.actor);
  const marks = boss.thresholds.map((at) => h('i', { style: { left: percent(at / GAUGE_MAX) } }));
  return h(
    'section.boss',
    { 'aria-label': 'Boss' },
    box(
      'header',
      box('h2', catalogue.bosses[boss.boss].name),
      box('span', `phase ${boss.phase + 1} of ${boss.thresholds.length + 1}`),
    ),
    meter('boss-health', 'Boss health', view.gauges.bossHealth / GAUGE_MAX, marks),
    box(
      'footer',
      box('span', 'Stagger'),
      meter('stagger', 'Stagger', view.gauges.stagger / GAUGE_MAX),
      statusChips(catalogue, body),
    ),
  );
}
