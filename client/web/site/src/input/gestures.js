/** What a finger or the mouse does on the level and on the action buttons. */

/** @import { Point } from '../net/generated.js' */
/** @import { Session } from '../net/session.js' */
/** @import { Controls, SkillCommand } from './controls.js' */
/** @import { Vector } from './directions.js' */
/** @import { Presses } from './presses.js' */
/** @import { WallStroke } from './wall-stroke.js' */

import { between, dirOf, isAdjacent, lengthOf, tileOf } from './directions.js';
import { HOLD_MS } from './wall-stroke.js';

/** In CSS pixels: a shorter drag is a tap, and a drag of `FULL_DRAG` aims at full range. */
const MIN_DRAG = 14;
const FULL_DRAG = 64;

/** @typedef {SkillCommand | 'dash' | 'potion' | 'wall'} ButtonCommand */

export class Gestures {
  #presses;
  #controls;
  #session;
  #pointAt;

  /**
   * @param {Presses} presses @param {Controls} controls @param {Session} session
   * @param {(event: MouseEvent) => Point} pointAt The place in the level under an event.
   */
  constructor(presses, controls, session, pointAt) {
    this.#presses = presses;
    this.#controls = controls;
    this.#session = session;
    this.#pointAt = pointAt;
  }

  /** A mouse button on the level: the left attacks, and the right digs or builds. */
  onMouseDown(/** @type {MouseEvent} */ event) {
    if (event.button === 2) this.#wallOnLevel(event);
    if (event.button !== 0) return;
    this.#presses.holdPointer(event, { command: 'shoot' });
    this.#controls.press('shoot');
    this.#controls.aimsAtPointer = true;
  }

  /**
   * A finger on the level digs or builds only beside the hero, since elsewhere it inspects.
   * @param {PointerEvent} event @param {boolean} isHeld False for a tap that is already over.
   * @returns Whether it was beside the hero.
   */
  onTouch(event, isHeld) {
    const hero = this.#session.predict();
    if (!hero || !isAdjacent(hero.pos, tileOf(this.#pointAt(event)))) return false;
    this.#wallOnLevel(event, isHeld);
    return true;
  }

  /** @param {PointerEvent} event @param {ButtonCommand} command */
  onButton(event, command) {
    if (command === 'wall') this.#wallButton(event);
    else if (command === 'dash' || command === 'potion') {
      this.#presses.holdPointer(event, { command });
      this.#controls.press(command);
    } else this.#skillButton(event, command);
  }

  /** A drag that starts beside the hero draws a path. From further off it sets the direction. */
  #wallOnLevel(/** @type {MouseEvent} */ event, isHeld = true) {
    const origin = tileOf(this.#pointAt(event));
    const hero = this.#session.predict();
    const dir = hero && dirOf(between(hero.pos, origin));
    if (!dir) return;
    const stroke = this.#controls.startWall(dir);
    const release = () => stroke.release(performance.now());
    if (!isHeld) return release();
    this.#presses.holdPointer(event, {
      onMove: (offset, moved) => {
        if (lengthOf(offset) < MIN_DRAG) return;
        const tile = tileOf(this.#pointAt(moved));
        if (isAdjacent(hero.pos, origin)) stroke.drag(origin, tile);
        else stroke.dir = dirOf(between((this.#session.predict() ?? hero).pos, tile)) ?? stroke.dir;
      },
      onEnd: release,
    });
  }

  /** A swipe gives the direction. A tap or a hold without one works where the hero faces. */
  #wallButton(/** @type {PointerEvent} */ event) {
    /** @type {WallStroke | undefined} */
    let stroke;
    const start = () => {
      stroke ??= this.#controls.startWall(this.#session.predict()?.facing ?? 'North');
      return stroke;
    };
    const timer = setTimeout(start, HOLD_MS);
    this.#presses.holdPointer(event, {
      onMove: (offset) => {
        const dir = lengthOf(offset) >= MIN_DRAG && dirOf(offset);
        if (dir) start().dir = dir;
      },
      onEnd: (wasLifted) => {
        clearTimeout(timer);
        (wasLifted ? start() : stroke)?.release(performance.now());
      },
    });
  }

  /**
   * The attack repeats while it is held, and an ability is cast on release. Dragging aims either,
   * and dragging back to the start cancels an ability.
   * @param {PointerEvent} event @param {SkillCommand} command
   */
  #skillButton(event, command) {
    const controls = this.#controls;
    let wasDragged = false;
    this.#presses.holdPointer(event, {
      command,
      onMove: (offset) => {
        const isDragged = lengthOf(offset) >= MIN_DRAG;
        wasDragged ||= lengthOf(offset) >= 2 * MIN_DRAG;
        if (isDragged) controls.drags.set(command, fractionOfRange(offset));
        else controls.drags.delete(command);
      },
      onEnd: (wasLifted) => {
        const aim = controls.drags.get(command);
        controls.drags.delete(command);
        if (wasLifted && command !== 'shoot' && (aim || !wasDragged)) controls.press(command, aim);
      },
    });
    controls.aimsAtPointer = false;
    if (command === 'shoot') controls.press(command);
  }
}

/** @param {Vector} drag In CSS pixels. */
function fractionOfRange(drag) {
  const length = Math.max(FULL_DRAG, lengthOf(drag));
  return { x: drag.x / length, y: drag.y / length };
}
