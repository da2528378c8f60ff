/** The choice of a perk, a class or a trade. It never takes a key that moves the hero. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { Entry, Offer } from '../net/generated.js' */
/** @import { HudState } from './state.js' */

import { controlName } from '../input/control-names.js';
import { tagValue } from '../net/tags.js';
import { box, button, h } from '../ui/dom.js';
import { capitalised } from '../ui/format.js';
import { menu } from '../ui/menu.js';
import { isCamp, markersOf } from '../world/markers.js';
import { foeDistance, seatName } from './state.js';

/** With a foe this near, there is no time to read. */
const DANGER_TILES = 9;
/** The choice that asks for other cards. */
const REROLL = 255;

/** A forge's or a shrine's offer lasts while the hero stands there. @param {Offer} offer */
const isTrade = ({ choices }) =>
  choices.some(({ tags }) => tags.includes('forge') || tags.includes('bargain'));

/** The line under a card: what sort of choice it is. @param {HudState} state @param {Entry} card */
export function cardCaption({ room }, card) {
  const [rarity, friend] = [tagValue(card, 'rarity'), tagValue(card, 'friend')];
  return [
    card.tags.includes('class') && 'Class level',
    rarity && capitalised(rarity),
    friend && `With ${seatName(room, Number(friend))}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** @param {Offer} offer */
const titleOf = ({ title, queued }) => (queued ? `${title} (${queued} more)` : title);

/** @param {HudState} state */
function situationOf(state) {
  const { kind } = state.view.run.stage;
  if (kind === 'Choosing' || kind === 'Lull' || isCamp(markersOf(state.view, state.catalogue)))
    return 'truce';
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
    // Stepping onto a forge again opens it again.
    if (!offer) this.#shown = -1;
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
    /** @param {number} choice */
    const pick = (choice) => outbox.perform({ kind: 'Pick', offer: serial, choice });
    /** @param {number} choice */
    const isUnsent = (choice) => unsent?.offer === serial && unsent.choice === choice;
    const choices = offer.choices.map((entry, choice) => ({
      entry,
      kind: tagValue(entry, 'rarity'),
      hotkey: hotkeys[choice],
      focused: takesCursor && choice === 0,
      extra: box('em', isUnsent(choice) ? 'Waiting for the connection' : cardCaption(state, entry)),
      pick: () => pick(choice),
    }));
    const rerollKey = hotkeys[choices.length];
    const reroll =
      offer.choices[0]?.tags.includes('rerollable') &&
      button(
        [isUnsent(REROLL) ? 'Waiting' : 'Reroll', rerollKey && box('kbd', rerollKey.label)],
        () => pick(REROLL),
        { class: 'reroll', title: 'Other cards, once a run', 'data-hotkey': rerollKey?.code },
      );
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
        reroll,
        button([isTrade(offer) ? 'Close' : 'Later', this.#key()], () => this.toggle()),
      ),
      menu(offer.title, 'cards', choices),
    );
  }
}
