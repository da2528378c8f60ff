/** The boss's name, health, phase, stagger and aspects. */

/** @import { Actor, BossBar as Bar } from '../net/generated.js' */
/** @import { HudState } from './state.js' */

import { box, h } from '../ui/dom.js';
import { GAUGE_MAX, percent } from '../ui/format.js';
import { meter, tint } from '../ui/widgets.js';
import { aspectChips } from './aspects.js';
import { statusChips } from './party-frames.js';
import { bossBodies } from './state.js';

/** Where the phases end. @param {Bar} boss */
const marksOf = ({ thresholds }) =>
  thresholds.map((at) => h('i', { style: { left: percent(at / GAUGE_MAX) } }));

export class BossBar {
  /** Each body of the boss as it was last seen, by id. @type {Map<number, Actor>} */
  #bodies = new Map();

  /** @param {HudState} state */
  view(state) {
    const { view, catalogue } = state;
    const { boss, stage } = view.run;
    if (!boss || stage.kind === 'Cleared') {
      this.#bodies.clear();
      return null;
    }
    const inSight = bossBodies(state);
    for (const body of inSight) this.#bodies.set(body.id, { ...body });
    const isSplit = this.#bodies.size > 1;
    return h(
      'section.boss',
      { 'aria-label': 'Boss' },
      box(
        'header',
        box('h2', catalogue.bosses[boss.boss].name),
        box('span', `phase ${boss.phase + 1} of ${boss.thresholds.length + 1}`),
      ),
      isSplit
        ? this.#bodyBars(state, boss, inSight)
        : meter('boss-health', 'Boss health', view.gauges.bossHealth / GAUGE_MAX, marksOf(boss)),
      box(
        'footer',
        box('span', 'Stagger'),
        meter('stagger', 'Stagger', view.gauges.stagger / GAUGE_MAX),
        aspectChips(state),
        statusChips(catalogue, ...inSight),
      ),
    );
  }

  /** One under the other, so that their health is easy to keep level. @param {HudState} state @param {Bar} boss @param {Actor[]} inSight */
  #bodyBars({ catalogue }, boss, inSight) {
    const bodies = [...this.#bodies.values()].sort((a, b) => a.id - b.id);
    const bars = bodies.map(({ id, kind, hp, maxHp }) => {
      const { entry } = catalogue.actors[kind];
      return h(
        'div',
        { key: id, class: !inSight.some((it) => it.id === id) && 'stale', style: tint(entry) },
        box('b', entry.name),
        meter('boss-health', `Health of ${entry.name}`, hp / maxHp, marksOf(boss)),
      );
    });
    return box('.bodies', bars);
  }
}
