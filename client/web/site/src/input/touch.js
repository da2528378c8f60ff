/** A thumb stick that appears wherever the thumb lands. */

/** @import { Vector } from './gamepad.js' */

import { box, h } from '../ui/dom.js';

/** In CSS pixels. */
const REACH = 44;
const DEAD_ZONE = 12;
/** A thumb that stays longer is resting on the stick. */
const LONGEST_TAP_MS = 300;

export class Stick {
  /** Where the thumb landed, within the zone. @type {Vector | null} */
  #base = null;
  #offset = { x: 0, y: 0 };
  #pointer = -1;
  #tapLapsesMs = 0;
  #onTap;

  /**
   * Near the map's edge the hero stands under the stick's zone, so a tap there is for the level.
   * @param {(event: PointerEvent) => void} onTap
   */
  constructor(onTap) {
    this.#onTap = onTap;
  }

  /** Outside the dead zone. */
  get vector() {
    return Math.hypot(this.#offset.x, this.#offset.y) > DEAD_ZONE ? this.#offset : null;
  }

  release() {
    this.#base = null;
    this.#offset = { x: 0, y: 0 };
    this.#pointer = -1;
  }

  /** @param {PointerEvent} event */
  #drag({ pointerId, offsetX, offsetY }) {
    if (pointerId !== this.#pointer || !this.#base) return;
    const [x, y] = [offsetX - this.#base.x, offsetY - this.#base.y];
    const scale = Math.min(1, REACH / Math.hypot(x, y));
    this.#offset = { x: x * scale, y: y * scale };
    // The base trails a thumb that goes far, so that turning back is always a short move.
    this.#base = { x: offsetX - this.#offset.x, y: offsetY - this.#offset.y };
    if (this.vector) this.#tapLapsesMs = 0;
  }

  /** @param {PointerEvent} event */
  #end(event) {
    if (event.pointerId !== this.#pointer) return;
    if (event.type === 'pointerup' && event.timeStamp < this.#tapLapsesMs) this.#onTap(event);
    this.release();
  }

  view() {
    const end = (/** @type {PointerEvent} */ event) => this.#end(event);
    return h(
      '.stick-zone',
      {
        onPointerDown: (/** @type {PointerEvent} */ event) => {
          this.#pointer = event.pointerId;
          this.#base = { x: event.offsetX, y: event.offsetY };
          this.#tapLapsesMs = event.timeStamp + LONGEST_TAP_MS;
        },
        onPointerMove: (/** @type {PointerEvent} */ event) => this.#drag(event),
        onPointerUp: end,
        onPointerCancel: end,
      },
      h(
        '.stick',
        {
          style: {
            left: this.#base ? `${this.#base.x}px` : '',
            top: this.#base ? `${this.#base.y}px` : '',
            '--push': `${this.#offset.x}px ${this.#offset.y}px`,
          },
        },
        box('i'),
      ),
    );
  }
}
