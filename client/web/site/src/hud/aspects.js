/** The aspects of the boss, as the fight's HUD shows them. */

/** @import { HudState } from './state.js' */

import { box, h } from '../ui/dom.js';
import { icon, tint } from '../ui/widgets.js';

/** @param {HudState} state */
const aspectsOf = ({ catalogue, details }) =>
  catalogue.statuses.filter(
    ({ key, tags }) => tags.includes('aspect') && details?.aspects.includes(key),
  );

/** Their names, for the boss's bar. @param {HudState} state */
export const aspectChips = (state) =>
  aspectsOf(state).map((it) =>
    h(
      'span.aspect',
      { title: `${it.name}: ${it.description}`, style: tint(it) },
      icon(it),
      box('b', it.name),
    ),
  );

/** Each with what it does. @param {HudState} state */
export const aspectLines = (state) =>
  aspectsOf(state).map((it) =>
    h('p.aspect', { style: tint(it) }, icon(it), box('b', it.name), box('span', it.description)),
  );
