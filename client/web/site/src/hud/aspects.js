/** Finds aspects in the catalogue, and shows the boss's in the fight's HUD. */

/** @import { Catalogue } from '../net/generated.js' */
/** @import { HudState } from './state.js' */

import { box, h } from '../ui/dom.js';
import { icon, tint } from '../ui/widgets.js';

/** @param {Catalogue} catalogue */
export const allAspects = ({ statuses }) => statuses.filter(({ tags }) => tags.includes('aspect'));

/** @param {Catalogue} catalogue @param {string[]} keys */
export const aspectsNamed = (catalogue, keys) =>
  allAspects(catalogue).filter(({ key }) => keys.includes(key));

/** @param {HudState} state */
const aspectsOf = ({ catalogue, details }) => aspectsNamed(catalogue, details?.aspects ?? []);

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
