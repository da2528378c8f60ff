/** The inventory, open beside the level while the run goes on. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { Action, Amount, Item, Sheet, Slot } from '../net/generated.js' */
/** @import { Choice } from '../ui/menu.js' */
/** @import { HudState } from './state.js' */

import { GUARD_MS } from '../input/presses.js';
import { box, h } from '../ui/dom.js';
import { listed, signed } from '../ui/format.js';
import { menu } from '../ui/menu.js';
import { notes, tint } from '../ui/widgets.js';
import { seatName } from './state.js';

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
  /** When this item is gone, no other takes its place, so a second press finds nothing. */
  #selected = /** @type {number | undefined} */ (undefined);
  #actedMs = -Infinity;
  #client;

  /** @param {RoomClient} client */
  constructor(client) {
    this.#client = client;
  }

  /** @param {HudState} state @param {Sheet} sheet */
  view(state, { items, capacity }) {
    this.#selected ??= items[0]?.id;
    const selected = items.find(({ id }) => id === this.#selected);
    const choices = items.map((item, index) => ({
      entry: { ...item.entry, description: item.worn ? SLOTS[item.worn] : '', notes: [] },
      chosen: item === selected,
      focused: index === 0,
      pick: () => {
        this.#selected = item.id;
        this.#actedMs = -Infinity;
      },
    }));
    const isWaiting = this.#client.outbox.actions.some(({ kind }) => kind !== 'Pick');
    return box(
      '.body',
      box('h3', `Carrying ${items.length} of ${capacity}`),
      menu('Items', 'chips', choices),
      isWaiting && h('p', { role: 'status' }, 'Waiting for the connection'),
      selected
        ? this.#details(state, items, selected)
        : box(
            'p',
            items.length > 0 ? 'Pick an item.' : 'Nothing yet. Walk over loot to pick it up.',
          ),
    );
  }

  /** An action changes the list of actions, so one that follows at once was not meant. */
  #choice(/** @type {string} */ name, /** @type {Action} */ action) {
    const pick = () => {
      if (performance.now() - this.#actedMs < GUARD_MS) return;
      this.#actedMs = performance.now();
      this.#client.outbox.perform(action);
    };
    return { name, pick };
  }

  /** What the server says that a change of gear would do. @returns {Partial<Choice>} */
  #preview(/** @type {Item[]} */ items, /** @type {Item} */ item, /** @type {Slot | null} */ slot) {
    const preview = this.#client.session.previews.find(
      (it) => it.item === item.id && it.slot === slot,
    );
    if (!preview) return {};
    const displaced = items.filter(({ id }) => id !== item.id && preview.displaces.includes(id));
    const attack = this.#client.session.catalogue?.abilities[preview.attack ?? -1]?.entry;
    const sentences = [
      displaced.length > 0 && `In place of ${listed(displaced.map(({ entry }) => entry.name))}.`,
      attack && `Your attack becomes ${attack.name}. ${attack.description}`,
    ];
    return {
      description: sentences.filter(Boolean).join(' '),
      extra: asNotes(preview.changes),
    };
  }

  /** @param {HudState} state @param {Item[]} items @param {Item} item */
  #details({ view, room, seat }, items, item) {
    const { app, session } = this.#client;
    const { id, entry } = item;
    /** @type {Choice[]} */
    const uses = item.fits
      .filter((slot) => slot !== item.worn)
      .map((slot) => ({
        ...this.#choice(`Equip: ${item.twoHanded ? 'both hands' : SLOTS[slot].toLowerCase()}`, {
          kind: 'Equip',
          values: [id, slot],
        }),
        ...this.#preview(items, item, slot),
      }));
    if (item.fits.length === 0) uses.push(this.#choice('Use', { kind: 'Use', value: id }));
    if (item.worn) {
      uses.push({
        ...this.#choice('Take off', { kind: 'Unequip', value: id }),
        ...this.#preview(items, item, null),
      });
    }
    const gifts = view.heroes
      .filter((hero) => hero.seat !== seat)
      .map((hero) =>
        this.#choice(`Give to ${seatName(room, hero.seat)}`, {
          kind: 'Give',
          values: [id, hero.seat],
        }),
      );
    // An open offer takes its letters from the front: one for each card, and one to reroll.
    const offer = session.own?.sheet.offer;
    const hotkeys = app.bindings.freeHotkeys().slice(offer ? offer.choices.length + 1 : 0);
    return h(
      '.stack.details',
      { key: id, style: tint(entry) },
      box('strong', entry.name),
      box('small', entry.description),
      entry.notes.length > 0 ? notes(entry.notes) : asNotes(item.stats),
      menu(
        'Use it',
        'list',
        uses.map((choice, index) => ({ ...choice, hotkey: hotkeys[index] })),
      ),
      menu('Part with it', 'chips', [this.#choice('Drop', { kind: 'Drop', value: id }), ...gifts]),
    );
  }
}
