/** Polls gamepads with the standard layout, for the hero and for menus. */

/** @import { Vector } from './directions.js' */
/** @import { InputTarget } from './target.js' */

import { moveCursor, topLayer } from '../ui/menu.js';
import { callToward } from './calls.js';

const DEAD_ZONE = 0.35;
const CONFIRM = 0;
const BACK = 1;
/** @type {Record<number, [number, number] | undefined>} */
const D_PAD = { 12: [0, -1], 13: [0, 1], 14: [-1, 0], 15: [1, 0] };

/** Other layouts number their axes freely: a trigger at rest can read as a stick pushed fully. */
const isStandard = (/** @type {Gamepad} */ pad) => pad.mapping === 'standard';

export class Gamepads {
  /** The left stick, outside its dead zone. @type {Vector | null} */
  move = null;
  /** The right stick. @type {Vector | null} */
  aim = null;
  /** @type {number[]} */
  #down = [];
  /** Whether the ping's button has made a call since it went down. */
  #hasCalled = false;
  #target;

  /** @param {InputTarget} target */
  constructor(target) {
    this.#target = target;
    addEventListener('gamepadconnected', ({ gamepad }) => {
      if (!isStandard(gamepad))
        target.toast('This gamepad has no standard layout, so it is ignored.');
    });
  }

  poll() {
    // Some browsers leave the function out of an insecure context.
    const connected = document.hasFocus() ? [...(navigator.getGamepads?.() ?? [])] : [];
    const pads = connected.filter((pad) => pad !== null).filter(isStandard);
    const stick = (/** @type {number} */ axis) =>
      pads
        .map(({ axes }) => ({ x: axes[axis] ?? 0, y: axes[axis + 1] ?? 0 }))
        .find(({ x, y }) => Math.hypot(x, y) > DEAD_ZONE) ?? null;
    this.move = stick(0);
    this.aim = stick(2);
    const before = this.#down;
    const down = pads.flatMap(({ buttons }) =>
      buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])),
    );
    this.#down = down;
    if (this.move || down.length > 0) this.#target.useDevice('gamepad');
    for (const button of before)
      if (!down.includes(button)) this.#target.presses.release(`pad${button}`);
    for (const button of down) if (!before.includes(button)) this.#press(button);
  }

  /** @param {number} button */
  #press(button) {
    const target = this.#target;
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const scope = target.isInGame ? focused.closest('[data-cursor]') : topLayer();
    const direction = D_PAD[button];
    target.presses.notePress(`pad${button}`);
    if (target.capture) target.capture(button);
    else if (direction && target.isInGame && target.presses.holds('mapPing')) {
      this.#hasCalled = true;
      target.press(callToward({ x: direction[0], y: direction[1] }).command);
    } else if (scope && direction) {
      if (!(direction[0] && adjust(focused, direction[0]))) moveCursor(scope, ...direction);
    } else if (scope && button === CONFIRM) {
      if (!(focused instanceof HTMLSelectElement && adjust(focused, 1))) focused.click();
    } else if (scope && button === BACK) {
      if (target.dialog) target.closeDialog();
      else target.press(scope.matches('.offer') ? 'offer' : 'menu');
    } else if (!target.dialog) {
      const command = target.bindings.commandOn('button', button);
      if (command === 'mapPing') this.#holdPing(button);
      else if (command) {
        target.presses.hold(`pad${button}`, { command });
        target.press(command);
      }
    }
  }

  /** While it is held the D-pad makes calls, so it pings only on release. @param {number} button */
  #holdPing(button) {
    this.#hasCalled = false;
    this.#target.presses.hold(`pad${button}`, {
      command: 'mapPing',
      onEnd: (wasLifted) => wasLifted && !this.#hasCalled && this.#target.press('mapPing'),
    });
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
