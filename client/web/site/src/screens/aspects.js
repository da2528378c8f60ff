/** The aspects of the next run, as the lobby shows them and the host picks them. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { Catalogue } from '../net/generated.js' */

import { allAspects, aspectsNamed } from '../hud/aspects.js';
import { MAX_ASPECTS } from '../net/generated.js';
import { box, h } from '../ui/dom.js';
import { menu } from '../ui/menu.js';
import { tint, toggle } from '../ui/widgets.js';

/** @type {Record<string, string | undefined>} */
const LOCKS = {
  daily: 'Today’s seed has chosen these.',
  saved: 'These are saved with the descent.',
};

/** @param {RoomClient} client @param {Catalogue} catalogue */
export function aspectSummary({ session: { details } }, catalogue) {
  const lines = aspectsNamed(catalogue, details?.aspects ?? []).map((entry) =>
    h(
      'li',
      { style: tint(entry) },
      box('strong', entry.name),
      box('small', ` ${entry.description}`),
    ),
  );
  if (lines.length === 0 && details?.aspectSource === 'rolled') {
    lines.push(box('li', box('strong', 'Surprise aspects')));
  }
  return lines.length > 0 && h('ul.aspects', { 'aria-label': 'Aspects' }, lines);
}

/** @param {RoomClient} client @param {Catalogue} catalogue */
export function aspectPicker(client, catalogue) {
  const { aspects = [], aspectSource = 'host' } = client.session.details ?? {};
  const lock = LOCKS[aspectSource];
  const isLocked = !client.isHost || lock !== undefined;
  const isRolled = aspectSource === 'rolled';
  /** @param {string} key */
  const pick = (key) => {
    const keys = aspects.includes(key) ? aspects.filter((it) => it !== key) : [...aspects, key];
    if (keys.length <= MAX_ASPECTS) client.setAspects(keys, false);
    else client.app.toast(`A run has at most ${MAX_ASPECTS} aspects. Take one off first.`);
  };
  const shown = isLocked ? aspectsNamed(catalogue, aspects) : allAspects(catalogue);
  const choices = shown.map((entry) => ({
    entry,
    picture: /** @type {const} */ (false),
    chosen: aspects.includes(entry.key),
    disabled: isLocked,
    pick: () => pick(entry.key),
  }));
  if (shown.length === 0 && !isRolled) return null;
  return [
    box(
      '.row.spread.wrap',
      box('h3', `Aspects · up to ${MAX_ASPECTS} twists to the fight, for a higher score`),
      lock
        ? box('small.locked', lock)
        : toggle('Let the seed roll them', isRolled, (on) => client.setAspects([], on), isLocked),
    ),
    box('.wide.oaths', menu('Aspects', 'cards', choices)),
  ];
}
