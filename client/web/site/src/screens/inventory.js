/** The inventory, open beside the level while the run goes on. */

/** @import { RoomScreen } from '../app/room.js' */
/** @import { HudState } from '../hud/viewport.js' */
/** @import { Action, Amount, Item, Sheet, Slot } from '../net/generated.js' */
/** @import { Choice } from '../ui/menu.js' */

import { seatName } from '../hud/viewport.js';
import { box, h } from '../ui/dom.js';
import { signed } from '../ui/format.js';
import { menu } from '../ui/menu.js';
import { notes, tint } from '../ui/widgets.js';
import { comparison, displaced } from './gear.js';

/** @type {Record<Slot, string>} */
const SLOTS = { MainHand: 'Main hand', OffHand: 'Off hand', Body: 'Body', Trinket: 'Trinket' };

/** @param {Amount[]} amounts */
const asNotes = (amounts) =>
  notes(
    amounts.map(({ name, value, unit }) => ({
      good: value > 0,
      text: `${signed(value)}${unit} ${name}`,
    })),
  );

export class Inventory {
  #selected = -1;

  /** @param {RoomScreen} screen @param {HudState} state @param {Sheet} sheet */
  view(screen, state, { items, capacity }) {
    const selected = items.find(({ id }) => id === this.#selected) ?? items[0];
    const choices = items.map((item, index) => ({
      entry: { ...item.entry, description: item.worn ? SLOTS[item.worn] : '', notes: [] },
      chosen: item === selected,
      focused: index === 0,
      pick: () => {
        this.#selected = item.id;
      },
    }));
    return box(
      '.body',
      box('h3', `Carrying ${items.length} of ${capacity}`),
      menu('Items', 'chips', choices),
      selected
        ? details(screen, state, items, selected)
        : box('p', 'Nothing yet. Walk over loot to pick it up.'),
    );
  }
}

/** @param {RoomScreen} screen @param {HudState} state @param {Item[]} items @param {Item} item */
function details({ app, session }, { view, room, seat }, items, item) {
  const { id, entry } = item;
  /** @param {string} name @param {Action} action @returns {Choice} */
  const doing = (name, action) => ({ name, pick: () => session.act(action, performance.now()) });
  const equips = item.fits
    .filter((slot) => slot !== item.worn)
    .map((slot) => {
      const off = displaced(items, item, slot).map((other) => other.entry.name);
      return {
        ...doing(`Equip: ${item.twoHanded ? 'both hands' : SLOTS[slot].toLowerCase()}`, {
          kind: 'Equip',
          values: [id, slot],
        }),
        description: off.length > 0 ? `In place of ${off.join(' and ')}` : '',
        extra: asNotes(comparison(items, item, slot)),
      };
    });
  const uses = [
    ...equips,
    ...(item.fits.length === 0 ? [doing('Use', { kind: 'Use', value: id })] : []),
    ...(item.worn ? [doing('Take off', { kind: 'Unequip', value: id })] : []),
  ];
  const partings = [
    doing('Drop', { kind: 'Drop', value: id }),
    ...view.heroes
      .filter((hero) => hero.seat !== seat)
      .map((hero) =>
        doing(`Give to ${seatName(room, hero.seat)}`, { kind: 'Give', values: [id, hero.seat] }),
      ),
  ];
  // An open offer takes its letters from the front.
  const hotkeys = app.bindings.freeHotkeys().slice(session.own?.sheet.offer?.choices.length ?? 0);
  return h(
    '.stack.details',
    { style: tint(entry) },
    box('strong', entry.name),
    box('small', entry.description),
    entry.notes.length > 0 ? notes(entry.notes) : asNotes(item.stats),
    menu(
      'Use it',
      'list',
      uses.map((choice, index) => ({ ...choice, hotkey: hotkeys[index] })),
    ),
    menu('Part with it', 'chips', partings),
  );
}
