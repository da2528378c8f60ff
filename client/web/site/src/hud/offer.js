/** The choice of a perk or a class. It never takes a key that moves the hero. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { Offer } from '../net/generated.js' */
/** @import { HudState } from './state.js' */

import { controlName } from '../input/control-names.js';
import { box, button, h } from '../ui/dom.js';
import { menu } from '../ui/menu.js';
import { foeDistance } from './state.js';

/** With a foe this near, there is no time to read. */
const DANGER_TILES = 9;

/** @param {Offer} offer */
const titleOf = ({ title, queued }) => (queued ? `${title} (${queued} more)` : title);

/** @param {HudState} state */
function situationOf(state) {
  const { kind } = state.view.run.stage;
  if (kind === 'Choosing' || kind === 'Lull') return 'truce';
  return kind === 'Fighting' || foeDistance(state) < DANGER_TILES ? 'danger' : 'quiet';
}

/** It opens by itself when there is no danger, and folds away when danger comes. */
export class OfferPanel {
  isOpen = false;
  /** The serial of the offer that the player opened, which is no surprise and so takes the cursor. */
  #requested = -1;
  /** The serial of the last offer that has been on screen. */
  #shown = -1;
  #situation = 'danger';
  #client;

  /** @param {RoomClient} client */
  constructor(client) {
    this.#client = client;
  }

  get #offer() {
    return this.#client.session.own?.sheet.offer ?? null;
  }

  toggle() {
    this.isOpen = !this.isOpen;
    this.#requested = this.isOpen ? (this.#offer?.serial ?? -1) : -1;
  }

  /** What is left of it while it is folded away. */
  reminder() {
    const offer = this.#offer;
    if (!offer || this.isOpen) return null;
    const label = [titleOf(offer), this.#key()];
    return button(label, () => this.toggle(), { class: 'primary waiting' });
  }

  #key() {
    const name = controlName(this.#client.app, 'offer');
    return name && box('kbd', name);
  }

  /** @param {HudState} state */
  #openOrFold(state) {
    const offer = this.#offer;
    const situation = situationOf(state);
    const hasBecome = (/** @type {string} */ it) => situation === it && this.#situation !== it;
    if (!offer || hasBecome('danger')) this.isOpen = false;
    else if (hasBecome('truce') || (offer.serial !== this.#shown && situation !== 'danger')) {
      this.isOpen = true;
    }
    if (!this.isOpen) this.#requested = -1;
    else if (offer) this.#shown = offer.serial;
    this.#situation = situation;
  }

  /** @param {HudState} state */
  view(state) {
    this.#openOrFold(state);
    const offer = this.#offer;
    if (!offer || !this.isOpen) return null;
    const { app, outbox } = this.#client;
    const { serial } = offer;
    const wasRequested = serial === this.#requested;
    // With the cursor in the offer, Enter would pick where the player meant to chat.
    const takesCursor = wasRequested || app.device === 'gamepad';
    const hotkeys = app.bindings.freeHotkeys();
    const unsent = outbox.actions.find((action) => action.kind === 'Pick');
    const choices = offer.choices.map((entry, choice) => ({
      entry,
      hotkey: hotkeys[choice],
      focused: takesCursor && choice === 0,
      extra:
        unsent?.offer === serial && unsent.choice === choice
          ? box('em', 'Waiting for the connection')
          : entry.tags.includes('class') && box('em', 'Class level'),
      pick: () => outbox.perform({ kind: 'Pick', offer: serial, choice }),
    }));
    return h(
      'section.panel.offer',
      {
        key: serial,
        'aria-label': 'Offer',
        'data-cursor': true,
        'data-guarded': wasRequested ? undefined : true,
      },
      box(
        'header',
        box('h2', titleOf(offer)),
        button(['Later', this.#key()], () => this.toggle()),
      ),
      menu(offer.title, 'cards', choices),
    );
  }
}
