/** Introduces the boss by its name, its one trick and its aspects, in the place of its health bar. */

/** @import { Event, View } from '../net/generated.js' */
/** @import { HudState } from './state.js' */

import { TICKS_PER_SECOND } from '../net/generated.js';
import { box, h } from '../ui/dom.js';
import { icon, tint } from '../ui/widgets.js';
import { aspectLines } from './aspects.js';
import { bossBodies } from './state.js';

/** Counted in ticks, so that a pause leaves it on screen. */
const INTRO_TICKS = 6 * TICKS_PER_SECOND;

export class BossIntro {
  #startTick = -Infinity;

  /** @param {View} view @param {Event[]} events */
  observe({ tick, run }, events) {
    // On a phone an offer covers it, so its time starts once all have chosen.
    const isWaiting = run.stage.kind === 'Choosing' && this.#startTick > -Infinity;
    if (isWaiting || events.some((it) => it.kind === 'Cue' && it.key === 'boss_intro'))
      this.#startTick = tick;
  }

  /** It gives way to the boss's first attack, whose name and answer go there. @param {HudState} state */
  view(state) {
    const { run, tick, warnings } = state.view;
    const { boss } = run;
    const bodies = [boss?.actor, ...bossBodies(state).map(({ id }) => id)];
    if (warnings.some(({ source }) => bodies.includes(source))) this.#startTick = -Infinity;
    if (!boss || tick < this.#startTick || tick >= this.#startTick + INTRO_TICKS) return null;
    const entry = state.catalogue.bosses[boss.boss];
    return h(
      'section.panel.boss-intro',
      { 'aria-label': 'Introduction', role: 'status', style: tint(entry) },
      icon(entry),
      box('h2', entry.name),
      box('div', box('p', entry.description), aspectLines(state)),
    );
  }
}
