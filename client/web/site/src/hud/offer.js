/** The choice of a perk or a class. It never takes a key that moves the hero. */

/** @import { RoomScreen } from '../app/room.js' */
/** @import { Offer } from '../net/generated.js' */
/** @import { HudState } from './viewport.js' */

import { box, button, h } from '../ui/dom.js';
import { menu } from '../ui/menu.js';
import { controlName } from './tools.js';

/** @param {Offer} offer */
const titleOf = ({ title, queued }) => (queued ? `${title} (${queued} more)` : title);

/** Within this many tiles, a monster makes it no time to read. */
const DANGER_TILES = 9;

/** An offer opens by itself when there is no danger, and folds away when danger comes. @param {HudState} state */
function moodOf({ view, catalogue, seat }) {
  const { kind } = view.run.stage;
  if (kind === 'Choosing' || kind === 'Lull') return 'truce';
  const hero = view.heroes.find((it) => it.seat === seat);
  const own = view.actors.find(({ id }) => id === hero?.actor)?.pos;
  const isThreatened = view.actors.some(
    ({ kind, pos }) =>
      catalogue.actors[kind].role === 'Monster' &&
      own &&
      Math.hypot(pos.x - own.x, pos.y - own.y) < DANGER_TILES,
  );
  return kind === 'Fighting' || isThreatened ? 'danger' : 'quiet';
}

export class OfferPanel {
  isOpen = false;
  /** Whether the cursor is put in it: only when nothing attacks, or when the player asks. */
  #takesCursor = false;
  #mood = 'danger';
  /** The last offer that has been on screen. */
  #shown = -1;

  toggle() {
    this.isOpen = !this.isOpen;
    this.#takesCursor = true;
  }

  /** What is left of it while it is folded away. @param {RoomScreen} screen */
  reminder({ app, session }) {
    const offer = session.own?.sheet.offer;
    if (!offer || this.isOpen) return null;
    const label = [titleOf(offer), box('kbd', controlName(app, 'offer'))];
    return button(label, () => this.toggle(), { class: 'primary waiting' });
  }

  /** @param {RoomScreen} screen @param {HudState} state @param {Offer | null} offer */
  view({ app, session }, state, offer) {
    const mood = moodOf(state);
    const serial = offer?.serial ?? -1;
    const isNews = serial !== this.#shown || (mood === 'truce' && this.#mood !== 'truce');
    if (!offer || (mood === 'danger' && this.#mood !== 'danger')) this.isOpen = false;
    else if (isNews && mood !== 'danger') {
      this.isOpen = true;
      this.#takesCursor = mood === 'truce' || app.device === 'gamepad';
    }
    if (this.isOpen) this.#shown = serial;
    this.#mood = mood;
    if (!offer || !this.isOpen) return null;

    const key = box('kbd', controlName(app, 'offer'));

    const hotkeys = app.bindings.freeHotkeys();
    const isTyping = document.activeElement instanceof HTMLInputElement;
    const choices = offer.choices.map((entry, choice) => ({
      entry,
      hotkey: hotkeys[choice],
      focused: this.#takesCursor && choice === 0 && !isTyping,
      extra: entry.tags.includes('class') && box('em', 'Class level'),
      pick: () => session.act({ kind: 'Pick', offer: offer.serial, choice }, performance.now()),
    }));
    return h(
      'section.panel.offer',
      { key: serial, 'aria-label': 'Offer', 'data-cursor': true },
      box(
        'header',
        box('h2', titleOf(offer)),
        button(['Later', key], () => this.toggle()),
      ),
      menu(offer.title, 'cards', choices),
    );
  }
}
