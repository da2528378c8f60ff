/** Polls gamepads with the standard layout, for the hero and for menus. */

/** @import { App } from '../app/app.js' */
/** @import { Command } from './bindings.js' */

import { moveCursor, topLayer } from '../ui/menu.js';
import { COMMANDS } from './bindings.js';

const DEAD_ZONE = 0.35;
const CONFIRM = 0;
const BACK = 1;
/** The directional pad. @type {Record<number, [number, number] | undefined>} */
const PAD = { 12: [0, -1], 13: [0, 1], 14: [-1, 0], 15: [1, 0] };

/** @typedef {{x: number, y: number}} Vector */

export class Gamepads {
  /** The left stick, outside its dead zone. @type {Vector | null} */
  move = null;
  /** The right stick. @type {Vector | null} */
  aim = null;
  /** @type {number[]} */
  #down = [];
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {Command} command */
  holds(command) {
    return this.#down.includes(this.#app.bindings.button(command) ?? -1);
  }

  poll() {
    // Some browsers leave the function out of an insecure context.
    const pads = document.hasFocus() ? [...(navigator.getGamepads?.() ?? [])] : [];
    const stick = (/** @type {number} */ axis) =>
      pads
        .map((pad) => ({ x: pad?.axes[axis] ?? 0, y: pad?.axes[axis + 1] ?? 0 }))
        .find(({ x, y }) => Math.hypot(x, y) > DEAD_ZONE) ?? null;
    this.move = stick(0);
    this.aim = stick(2);
    const before = this.#down;
    this.#down = pads.flatMap(
      (pad) => pad?.buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])) ?? [],
    );
    if (this.move || this.#down.length > 0) this.#app.use('gamepad');
    for (const button of this.#down) if (!before.includes(button)) this.#press(button);
  }

  /** @param {number} button */
  #press(button) {
    const app = this.#app;
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const isLive = !app.dialog && app.screen.isLive?.();
    const scope = isLive ? focused.closest('[data-cursor]') : topLayer();
    const direction = PAD[button];
    if (app.capture) app.capture(button);
    else if (scope && direction) {
      if (!(direction[0] && adjust(focused, direction[0]))) moveCursor(scope, ...direction);
    } else if (scope && button === CONFIRM) {
      if (!(focused instanceof HTMLSelectElement && adjust(focused, 1))) focused.click();
    } else if (scope && button === BACK) {
      if (app.dialog) app.open(null);
      else app.press(scope.matches('.offer') ? 'offer' : 'menu');
    } else if (!app.dialog) {
      const command = COMMANDS.find((it) => app.bindings.button(it) === button);
      if (command) app.press(command);
    }
  }
}

/** Steps a slider or a list, as arrow keys would. @param {Element} control @param {number} by */
function adjust(control, by) {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(by);
  else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
  return true;
}
