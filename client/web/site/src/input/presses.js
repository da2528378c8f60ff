/**
 * The one owner of what is being pressed, on every device. It ends each held input however it is
 * let go, and keeps a press that was meant for something else off a button that has just appeared.
 */

/** @import { Vector } from './directions.js' */

/** A press that comes this much before its cooldown ends still counts. */
export const BUFFER_MS = 280;
/** How long an element with `data-guarded` ignores presses after it appears. */
export const GUARD_MS = 700;
/** Presses of one key, or on one spot, that are closer together than this form a streak. */
const STREAK_GAP_MS = 800;
const DOUBLE_TAP_MS = 350;
/** In CSS pixels. */
const SAME_SPOT = 40;

/**
 * @typedef {object} Hold
 * @property {string} [command] What `holds` reports while it lasts.
 * @property {Element} [element] The hold ends when this leaves the page.
 * @property {(offset: Vector, event: PointerEvent) => void} [onMove] `offset` is from the press.
 * @property {(wasLifted: boolean) => void} [onEnd] False when it was cancelled instead.
 */

/**
 * @typedef {object} Streak
 * @property {string | Vector} origin A key or button, or a place in the window.
 * @property {number} firstMs
 * @property {number} lastMs
 * @property {boolean} isGameInput
 * @property {boolean} isDoubleTap Whether its latest press was the second of a double tap.
 */

export class Presses {
  /** Counts the calls of `releaseAll`, so that work begun by a press can stop with it. */
  generation = 0;
  /** By source: a key's code, `pad7`, `mouse0` or `pointer3`. */
  #holds = /** @type {Map<string, Hold & {streak?: Streak, start?: Vector}>} */ (new Map());
  /** When each press that has not been acted on expires. @type {Map<string, number>} */
  #buffered = new Map();
  /** Newest first. @type {Streak[]} */
  #streaks = [];
  /** @type {WeakMap<Element, number>} */
  #shownAtMs = new WeakMap();

  /** Listens on the window, which sees a release even after the pressed element is gone. */
  listen() {
    /** @type {<K extends keyof WindowEventMap>(type: K, run: (event: WindowEventMap[K]) => void) => void} */
    const on = (type, run) => addEventListener(type, run, { capture: true });
    on('keydown', ({ code }) => this.notePress(code));
    on('pointerdown', ({ clientX, clientY, pointerType }) => {
      this.notePress({ x: clientX, y: clientY }, pointerType === 'touch');
    });
    on('pointermove', (event) => this.#move(event));
    on('pointerup', (event) => {
      this.#move(event);
      this.release(`pointer${event.pointerId}`);
    });
    on('pointercancel', ({ pointerId }) => this.release(`pointer${pointerId}`, false));
    on('mouseup', ({ button }) => this.release(`mouse${button}`));
    on('click', (event) => {
      if (!this.#isUnintended(event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
    // No release arrives for what is let go in another window, or under the browser's own menu.
    addEventListener('blur', () => this.releaseAll());
    addEventListener('contextmenu', (event) => event.defaultPrevented || this.releaseAll());
    document.addEventListener('visibilitychange', () => this.releaseAll());
    new MutationObserver(() => this.#onPageChange()).observe(document.body, {
      childList: true,
      subtree: true,
    });
  }

  /** Records any press, for the game or not. @param {Streak['origin']} origin */
  notePress(origin, isTouch = false) {
    const nowMs = performance.now();
    const recent = this.#streaks.filter(({ lastMs }) => nowMs - lastMs < STREAK_GAP_MS);
    const earlier = recent.find((streak) => isSameOrigin(streak.origin, origin));
    const isDoubleTap = isTouch && nowMs - (earlier?.lastMs ?? -Infinity) < DOUBLE_TAP_MS;
    const streak = Object.assign(earlier ?? { firstMs: nowMs, isGameInput: false }, {
      origin,
      lastMs: nowMs,
      isDoubleTap,
    });
    this.#streaks = [streak, ...recent.filter((other) => other !== earlier)];
  }

  /** Claims the latest press for the game. @param {string} source @param {Hold} hold */
  hold(source, hold, /** @type {Vector | undefined} */ start = undefined) {
    this.release(source, false);
    const [streak] = this.#streaks;
    if (streak) streak.isGameInput = true;
    this.#holds.set(source, { ...hold, streak, start });
  }

  /** Holds a finger or a mouse button that has gone down. @param {MouseEvent} event @param {Hold} hold */
  holdPointer(event, hold) {
    const source =
      event instanceof PointerEvent ? `pointer${event.pointerId}` : `mouse${event.button}`;
    const element = /** @type {Element} */ (event.currentTarget);
    this.hold(source, { ...hold, element }, { x: event.clientX, y: event.clientY });
  }

  /** @param {string} source @returns Whether it was held. */
  release(source, wasLifted = true) {
    const hold = this.#holds.get(source);
    if (!hold) return false;
    this.#holds.delete(source);
    // Tapping on straight after a long hold is still the same streak.
    if (hold.streak) {
      hold.streak.lastMs = performance.now();
      if (!this.#streaks.includes(hold.streak)) this.#streaks.push(hold.streak);
    }
    hold.onEnd?.(wasLifted);
    return true;
  }

  releaseAll() {
    for (const source of this.#holds.keys()) this.release(source, false);
    this.#buffered.clear();
    this.generation += 1;
  }

  /** @param {string} command */
  holds(command) {
    return [...this.#holds.values()].some((hold) => hold.command === command);
  }

  /** Keeps a press for a moment, in case it came just before its cooldown ended. */
  buffer(/** @type {string} */ command) {
    this.#buffered.set(command, performance.now() + BUFFER_MS);
  }

  /** @param {string} command */
  isBuffered(command) {
    return this.#buffered.has(command);
  }

  /** Drops the buffered presses whose command starts with `prefix`. @param {string} prefix */
  consume(prefix) {
    for (const command of this.#buffered.keys()) {
      if (command.startsWith(prefix)) this.#buffered.delete(command);
    }
  }

  /** Drops and returns the buffered presses that nothing acted on in time. @param {number} nowMs */
  expire(nowMs) {
    const expired = [...this.#buffered].filter(([, untilMs]) => nowMs > untilMs);
    for (const [command] of expired) this.#buffered.delete(command);
    return expired.map(([command]) => command);
  }

  /**
   * Whether a control ignores the latest press: it has only just appeared, or the player was already
   * hammering that key or spot for the game when it did.
   * @param {number} shownAtMs
   */
  isGuarded(shownAtMs) {
    const nowMs = performance.now();
    const [streak] = this.#streaks;
    const isHammering = streak?.isGameInput && nowMs - streak.lastMs < STREAK_GAP_MS;
    return nowMs < shownAtMs + GUARD_MS || (Boolean(isHammering) && streak.firstMs < shownAtMs);
  }

  /** @param {MouseEvent} click */
  #isUnintended({ target, detail }) {
    const control = target instanceof Element && target.closest('button, a');
    if (!control) return false;
    // Hotkeys, gamepads and screen readers click with a `detail` of 0.
    const isSecond = detail > 1 || (detail === 1 && this.#streaks[0]?.isDoubleTap);
    if (isSecond && !control.closest('[data-repeatable]')) return true;
    const guarded = control.closest('[data-guarded]');
    return guarded !== null && this.isGuarded(this.#shownAtMs.get(guarded) ?? Infinity);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    for (const [source, { start, onMove }] of this.#holds) {
      const isMouse = event.pointerType !== 'touch' && source.startsWith('mouse');
      if (!start || (!isMouse && source !== `pointer${event.pointerId}`)) continue;
      onMove?.({ x: event.clientX - start.x, y: event.clientY - start.y }, event);
    }
  }

  #onPageChange() {
    for (const [source, { element }] of this.#holds) {
      if (element && !element.isConnected) this.release(source, false);
    }
    for (const element of document.querySelectorAll('[data-guarded]')) {
      if (this.#shownAtMs.has(element)) continue;
      this.#shownAtMs.set(element, performance.now());
      element.setAttribute('aria-disabled', 'true');
      setTimeout(() => element.removeAttribute('aria-disabled'), GUARD_MS + 1);
    }
  }
}

/** @type {(a: Streak['origin'], b: Streak['origin']) => boolean} */
const isSameOrigin = (a, b) =>
  typeof a === 'string' || typeof b === 'string'
    ? a === b
    : Math.hypot(a.x - b.x, a.y - b.y) < SAME_SPOT;
