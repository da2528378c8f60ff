/** The character page: every stat and where it comes from. */

/** @import { HudState } from './state.js' */
/** @import { Sheet } from '../net/generated.js' */

import { box, h } from '../ui/dom.js';
import { signed } from '../ui/format.js';
import { icon, notes, summary, tint } from '../ui/widgets.js';
import { aspectLines } from './aspects.js';
import { ownHero, seatName } from './state.js';

/** @param {HudState} state @param {Sheet} sheet */
export function characterPage(state, sheet) {
  const { catalogue, room } = state;
  const hero = ownHero(state);
  if (!hero) return null;
  const { entry, actor } = catalogue.classes[hero.class];
  const race = catalogue.races[hero.race];
  const classes = sheet.classes.map(
    ([id, level]) => `${catalogue.classes[id].entry.name} ${level}`,
  );
  const stats = sheet.stats.map(({ total, sources }) =>
    box(
      'div',
      box('dt', total.name),
      box('dd', `${total.value}${total.unit}`),
      box(
        'dd.sources',
        sources.map(({ name, value, unit }) =>
          box('span', box(value < 0 ? 'span.bad' : 'span.good', signed(value), unit), ` ${name}`),
        ),
      ),
    ),
  );
  const traits = [race, ...sheet.perks.map((id) => catalogue.perks[id])].map((trait) =>
    summary(trait, box('strong', trait.name), box('small', trait.description), notes(trait.notes)),
  );
  return h(
    '.body',
    { tabIndex: 0 },
    h(
      '.thing.portrait',
      { style: tint(entry) },
      icon(catalogue.actors[actor].entry),
      box(
        'div',
        box('bdi', seatName(room, hero.seat)),
        box('span', `Level ${hero.level} ${race.name}`),
        box('small', classes.join(' · ')),
      ),
    ),
    aspectLines(state),
    box('dl.stats', stats),
    box('h3', 'Race and perks'),
    traits,
  );
}
