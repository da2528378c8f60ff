/** A thumb stick that appears wherever the thumb lands. */

/** @import { Vector } from './directions.js' */
/** @import { Presses } from './presses.js' */

import { box, h } from '../ui/dom.js';
import { between, lengthOf } from './directions.js';

/** In CSS pixels. */
const REACH = 44;
const DEAD_ZONE = 12;
/** A longer touch is a thumb resting on the stick. */
const MAX_TAP_MS = 300;

export class Stick {
  /** The stick's centre within its zone, and the thumb's offset from it. */
  #thumb = /** @type {{base: Vector, offset: Vector} | null} */ (null);
  #presses;
  #onTap;

  /**
   * @param {Presses} presses
   * @param {(event: PointerEvent) => void} onTap Near the map's edge the hero stands under the
   *   stick's zone, so a tap there is passed on to the level.
   */
  constructor(presses, onTap) {
    this.#presses = presses;
    this.#onTap = onTap;
  }

  /** Null inside the dead zone. */
  get vector() {
    return this.#thumb && lengthOf(this.#thumb.offset) > DEAD_ZONE ? this.#thumb.offset : null;
  }

  /** @param {PointerEvent} down */
  #grab(down) {
    if (this.#thumb) return;
    const start = { x: down.offsetX, y: down.offsetY };
    const thumb = { base: start, offset: { x: 0, y: 0 } };
    let isTap = true;
    this.#thumb = thumb;
    this.#presses.holdPointer(down, {
      onMove: (moved, event) => {
        const at = { x: start.x + moved.x, y: start.y + moved.y };
        const push = between(thumb.base, at);
        const scale = Math.min(1, REACH / lengthOf(push));
        thumb.offset = { x: push.x * scale, y: push.y * scale };
        // The base trails a thumb that goes far, so that turning back is always a short move.
        thumb.base = between(thumb.offset, at);
        isTap &&= !this.vector && event.timeStamp - down.timeStamp < MAX_TAP_MS;
      },
      onEnd: (wasLifted) => {
        this.#thumb = null;
        if (wasLifted && isTap) this.#onTap(down);
      },
    });
  }

  view() {
    const { base, offset } = this.#thumb ?? {};
    const style = {
      left: base ? `${base.x}px` : '',
      top: base ? `${base.y}px` : '',
      '--push': `${offset?.x ?? 0}px ${offset?.y ?? 0}px`,
    };
    return h(
      '.stick-zone',
      { key: 'stick', onPointerDown: (/** @type {PointerEvent} */ event) => this.#grab(event) },
      h('.stick', { style }, box('i', 'Move')),
    );
  }
}
