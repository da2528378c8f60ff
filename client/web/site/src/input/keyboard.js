/** Sends each key to the text field, the menu or the game, and knows which are held. */

/** @import { App } from '../app/app.js' */
/** @import { Command } from './bindings.js' */

import { moveCursor, pressHotkey, topLayer } from '../ui/menu.js';
import { chordOf, isModifier } from './bindings.js';

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowRight: [1, 0] };

export class Keyboard {
  /** By key, so that letting go ends a command whatever the modifiers are by then. */
  #held = /** @type {Map<string, Command>} */ (new Map());
  /** Counts the times that all input was dropped, for whoever holds some of their own. */
  releases = 0;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    addEventListener('keydown', (event) => this.#down(event));
    addEventListener('keyup', (event) => this.#up(event));
    // No keyup arrives for a key that is let go elsewhere.
    addEventListener('blur', () => this.release());
    addEventListener('contextmenu', (event) => event.defaultPrevented || this.release());
    document.addEventListener('visibilitychange', () => this.release());
    addEventListener('focusin', ({ target }) => isTextField(target) && this.release());
    this.#learnLayout();
  }

  /** @param {Command} command */
  holds(command) {
    return [...this.#held.values()].includes(command);
  }

  release() {
    this.#held.clear();
    this.releases += 1;
  }

  /** Only Chromium tells, and only in a secure context. Elsewhere keys are learnt as pressed. */
  async #learnLayout() {
    const { keyboard } =
      /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
    const layout = await keyboard?.getLayoutMap?.().catch(() => null);
    for (const [code, printed] of layout ?? []) {
      if (!code.startsWith('Digit')) this.#app.bindings.layout.set(code, printed);
    }
    this.#app.refresh();
  }

  /** @param {KeyboardEvent} event */
  #down(event) {
    const app = this.#app;
    const { code, target } = event;
    const isPlain = !event.ctrlKey && !event.altKey && !event.metaKey;
    if (event.defaultPrevented || !code) return;
    if (isPlain && /^\p{L}$/u.test(event.key) && !code.startsWith('Digit')) {
      app.bindings.layout.set(code, event.key);
    }
    if (app.capture) {
      event.preventDefault();
      if (!isModifier(code) && !event.repeat) app.capture(chordOf(event));
      return;
    }
    if (isTextField(target)) return;
    // macOS sends no keyup while Command is down.
    if (event.key === 'Meta') this.release();
    app.use('keys');

    const command =
      event.key === '?' && !app.bindings.command(event) ? 'help' : app.bindings.command(event);
    const isLive = !app.dialog && app.screen.isLive?.();
    const control =
      target instanceof Element ? target.closest('button, a, input, select, summary') : null;
    const scope = isLive ? control?.closest('[data-cursor]') : topLayer();
    const arrow = ARROWS[code];
    const isMove = isLive && command?.startsWith('move');

    if (isPlain && arrow && scope && !isMove) {
      if (control?.matches(arrow[0] ? '[type=range]' : 'select')) return;
      moveCursor(scope, ...arrow);
    } else if (control && !isMove && (code.endsWith('Enter') || (code === 'Space' && !isLive))) {
      // The focused control takes it, but not from an attack key that is still held.
      if (!event.repeat) return;
    } else if (isLive && command) {
      if (event.repeat) return event.preventDefault();
      this.#held.set(code, command);
      app.press(command);
    } else if (!isPlain || event.repeat) return;
    else if (!pressHotkey(code)) {
      if (app.dialog || (command !== 'help' && command !== 'chat')) return;
      app.press(command);
    }
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #up(event) {
    if (this.#held.delete(event.code)) event.preventDefault();
    else if (isModifier(event.code)) this.#app.capture?.(event.code);
  }
}

/** @param {EventTarget | null} target */
const isTextField = (target) =>
  target instanceof HTMLInputElement && !['checkbox', 'range'].includes(target.type);
