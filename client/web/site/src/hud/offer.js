/** The choice of a perk or a class. It never takes a key that moves the hero. */

/** @import { RoomScreen } from '../app/room.js' */
/** @import { Offer } from '../net/generated.js' */
/** @import { Scene } from './stage.js' */

import { box, button, h } from '../ui/dom.js';
import { menu } from '../ui/menu.js';
import { controlName } from './tools.js';

/** @param {Offer} offer */
const titleOf = ({ title, queued }) => (queued ? `${title} (${queued} more)` : title);

export class OfferPanel {
  isOpen = false;
  /** Whether the cursor is put in it: only when nothing attacks, or when the player asks. */
  #takesCursor = false;
  #wasCalm = false;
  #serial = -1;

  toggle() {
    this.isOpen = this.#serial >= 0 && !this.isOpen;
    this.#takesCursor = true;
  }

  /** What is left of it while it is folded away. @param {RoomScreen} screen */
  reminder({ app, session }) {
    const offer = session.own?.sheet.offer;
    if (!offer || this.isOpen) return null;
    const label = [titleOf(offer), box('kbd', controlName(app, 'offer'))];
    return button(label, () => this.toggle(), { class: 'primary waiting' });
  }

  /** @param {RoomScreen} screen @param {Scene} scene @param {Offer | null} offer */
  view({ app, session }, { view }, offer) {
    const isCalm = ['Choosing', 'Lull'].includes(view.run.stage.kind);
    const serial = offer?.serial ?? -1;
    if (!offer || isCalm !== this.#wasCalm || (isCalm && serial !== this.#serial)) {
      this.isOpen = isCalm && Boolean(offer);
      this.#takesCursor = isCalm;
    }
    this.#wasCalm = isCalm;
    this.#serial = serial;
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
