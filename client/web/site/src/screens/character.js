/** The character page: every stat and where it comes from. */

/** @import { HudState } from '../hud/viewport.js' */
/** @import { Hero, Sheet } from '../net/generated.js' */

import { seatName } from '../hud/viewport.js';
import { box, h } from '../ui/dom.js';
import { signed } from '../ui/format.js';
import { icon, notes, tint } from '../ui/widgets.js';

/** @param {HudState} state @param {Hero} hero @param {Sheet} sheet */
export function characterPage({ catalogue, room }, hero, sheet) {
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
    h(
      '.thing',
      { style: tint(trait) },
      icon(trait),
      box('div', box('strong', trait.name), box('small', trait.description), notes(trait.notes)),
    ),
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
    box('dl.stats', stats),
    box('h3', 'Race and perks'),
    traits,
  );
}
