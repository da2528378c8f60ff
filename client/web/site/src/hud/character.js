/** The character page: each hero's build, and where every stat of the player's own comes from. */

/** @import { HeroBuild, Sheet } from '../net/generated.js' */
/** @import { HudState } from './state.js' */

import { box, h } from '../ui/dom.js';
import { signed } from '../ui/format.js';
import { icon, notes, summary, tabs, tint } from '../ui/widgets.js';
import { aspectLines } from './aspects.js';
import { buildView, classLevels } from './build.js';
import { ownHero, seatName } from './state.js';

export class CharacterPage {
  /** The friend whose build is shown in place of the player's own. @type {number | null} */
  #friendSeat = null;

  /** @param {HudState} state @param {Sheet} sheet @param {HeroBuild[]} builds */
  view(state, sheet, builds) {
    const { catalogue, room, view } = state;
    const own = ownHero(state);
    if (!own) return null;
    const heroes = [own, ...view.heroes.filter((hero) => hero !== own)];
    const hero = heroes.find(({ seat }) => seat === this.#friendSeat) ?? own;
    const build = builds.find(({ seat }) => seat === hero.seat);
    const { entry, actor } = catalogue.classes[hero.class];
    const race = catalogue.races[hero.race];
    const names = heroes.map((it) => (it === own ? 'You' : seatName(room, it.seat)));
    const show = (/** @type {number} */ index) => {
      this.#friendSeat = heroes[index].seat;
    };
    return [
      heroes.length > 1 && tabs('Heroes', names, heroes.indexOf(hero), show),
      h(
        '.body',
        { key: hero.seat, tabIndex: 0 },
        h(
          '.thing.portrait',
          { style: tint(entry) },
          icon(catalogue.actors[actor].entry),
          box(
            'div',
            box('bdi', seatName(room, hero.seat)),
            box('span', `Level ${hero.level} ${race.name}`),
            build && box('small', classLevels(catalogue, build.classes)),
          ),
        ),
        build && buildView(catalogue, room, build),
        box('h3', 'Race'),
        summary(race, box('strong', race.name), box('small', race.description), notes(race.notes)),
        hero === own && [box('h3', 'Stats'), statsView(sheet), aspectLines(state)],
      ),
    ];
  }
}

/** @param {Sheet} sheet */
function statsView({ stats }) {
  const lines = stats.map(({ total, sources }) =>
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
  return box('dl.stats', lines);
}
