/** The Call button: a swipe from it makes a quick call, and a tap lists the four. */

/** @import { App } from '../app/app.js' */
/** @import { Command } from '../input/bindings.js' */

import { CALLS, callToward } from '../input/calls.js';
import { controlName } from '../input/control-names.js';
import { lengthOf } from '../input/directions.js';
import { box, button, h } from '../ui/dom.js';
import { glyph } from '../ui/glyphs.js';

/** In CSS pixels: a shorter drag is a tap. */
const MIN_SWIPE = 16;
/** A list that is not picked from goes away by itself. */
const OPEN_MS = 4000;

export class CallMenu {
  #closesMs = 0;
  /** What lifting the finger now would call. @type {Command | null} */
  #aimed = null;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  get #isOpen() {
    return performance.now() < this.#closesMs;
  }

  close() {
    this.#closesMs = 0;
  }

  #toggle() {
    this.#closesMs = this.#isOpen ? 0 : performance.now() + OPEN_MS;
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    const wasOpen = this.#isOpen;
    let hasSwiped = false;
    this.#closesMs = Infinity;
    this.#app.presses.holdPointer(event, {
      onMove: (offset) => {
        this.#aimed = lengthOf(offset) >= MIN_SWIPE ? callToward(offset).command : null;
        hasSwiped ||= this.#aimed !== null;
      },
      onEnd: (wasLifted) => {
        const command = this.#aimed;
        this.#aimed = null;
        this.close();
        if (wasLifted && command) this.#app.press(command);
        else if (wasLifted && !hasSwiped && !wasOpen) this.#toggle();
      },
    });
  }

  button() {
    return h(
      'button.call',
      {
        type: 'button',
        'aria-label': 'Call',
        'aria-expanded': this.#isOpen,
        title: 'Call to the party',
        onPointerDown: (/** @type {PointerEvent} */ event) => this.#grab(event),
        // A keyboard or a screen reader clicks without a pointer.
        onClick: ({ detail }) => detail === 0 && this.#toggle(),
      },
      glyph('call'),
      box('span', 'Call'),
    );
  }

  view() {
    const app = this.#app;
    const isOnGamepad = app.device === 'gamepad' && app.presses.holds('mapPing');
    if (!this.#isOpen && !isOnGamepad) return null;
    const choices = CALLS.map(({ command, kind, arrow }) => {
      const key = app.device === 'keys' && controlName(app, command);
      return button([key ? box('kbd', key) : box('b', arrow), kind], () => app.press(command), {
        'aria-label': `Call: ${kind}`,
        'aria-pressed': command === this.#aimed,
      });
    });
    return h('.calls', { key: 'calls', role: 'group', 'aria-label': 'Calls' }, choices);
  }
}
