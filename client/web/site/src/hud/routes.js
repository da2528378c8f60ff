/** In a camp, a card for each way down, in the order in which they lie on the map. */

/** @import { Marker } from '../world/markers.js' */
/** @import { HudState } from './state.js' */

import { tagValue } from '../net/tags.js';
import { box, h } from '../ui/dom.js';
import { icon, tint } from '../ui/widgets.js';
import { distance } from '../world/grid.js';
import { bossOf, markersOf } from '../world/markers.js';
import { bodyOf, ownHero } from './state.js';

/** What each kind of sign is called, in the order of a card's lines. */
const LINES = { level: 'Level', aspect: 'Aspect', reward: 'Reward' };

/** @param {HudState} state */
export function routeCards(state) {
  const routes = markersOf(state.view, state.catalogue)
    .filter(({ entry }) => entry.tags.includes('route'))
    .sort((a, b) => a.actor.pos.x - b.actor.pos.x);
  if (routes.length === 0) return null;
  return h(
    'section.routes',
    { 'aria-label': 'Routes' },
    routes.map((route) => card(state, route)),
  );
}

/** @param {HudState} state @param {Marker} route */
function card(state, route) {
  const { catalogue } = state;
  const own = bodyOf(state, ownHero(state))?.pos;
  const isUnderfoot = own && distance(own, route.actor.pos) < 2;
  const boss = bossOf(route, catalogue) ?? route.entry;
  const lines = Object.entries(LINES).flatMap(([kind, label]) =>
    route.signs
      .filter((sign) => tagValue(sign, 'sign') === kind)
      .map(({ name, description }) =>
        h(
          `p.${kind}-sign`,
          {},
          box('i', label),
          box('span', box('b', name), description && box('small', ` ${description}`)),
        ),
      ),
  );
  return h(
    'article.panel',
    {
      key: route.actor.id,
      class: [route.isCounting && 'leading', isUnderfoot && 'underfoot'].filter(Boolean).join(' '),
      style: tint(boss),
    },
    box('header', icon(boss), box('h2', boss.name), box('span', route.progress)),
    box('div', lines),
  );
}
