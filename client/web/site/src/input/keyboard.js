/** Sends each key to the text field, the menu or the game. */

/** @import { InputTarget } from './target.js' */

import { moveCursor, pressHotkey, topLayer } from '../ui/menu.js';
import { chordOf, isModifier } from './bindings.js';

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowRight: [1, 0] };

export class Keyboard {
  /** The control that was clicked last. It has the focus, but Enter is not meant for it. */
  #clicked = /** @type {Element | null} */ (null);
  #target;

  /** @param {InputTarget} target */
  constructor(target) {
    this.#target = target;
    addEventListener('keydown', (event) => this.#onKeyDown(event));
    addEventListener('keyup', (event) => this.#onKeyUp(event));
    addEventListener('pointerdown', (event) => {
      this.#clicked = controlOf(event.target);
    });
    addEventListener(
      'focusin',
      (event) => isTextField(event.target) && target.presses.releaseAll(),
    );
    this.#loadLayout();
  }

  /** Only Chromium has this API, and only in a secure context. Elsewhere keys are learnt as pressed. */
  async #loadLayout() {
    const { keyboard } =
      /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
    const layout = await keyboard?.getLayoutMap?.().catch(() => null);
    for (const [code, printed] of layout ?? []) {
      if (!code.startsWith('Digit')) this.#target.bindings.layout.set(code, printed);
    }
    this.#target.refresh();
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    const target = this.#target;
    const { bindings, presses, isInGame } = target;
    const { code } = event;
    const isPlain = !event.ctrlKey && !event.altKey && !event.metaKey;
    if (event.defaultPrevented || !code) return;
    if (isPlain && /^\p{L}$/u.test(event.key) && !code.startsWith('Digit')) {
      bindings.layout.set(code, event.key);
    }
    if (target.capture) {
      event.preventDefault();
      if (!isModifier(code) && !event.repeat) target.capture(chordOf(event));
      return;
    }
    if (isTextField(event.target)) return;
    // macOS sends no keyup while Command is down.
    if (event.key === 'Meta') presses.releaseAll();
    target.useDevice('keys');

    const command = bindings.command(event) ?? (event.key === '?' ? 'help' : undefined);
    const control = controlOf(event.target);
    const scope = isInGame ? control?.closest('[data-cursor]') : topLayer();
    const arrow = ARROWS[code];
    const isMove = isInGame && command?.startsWith('move');
    if (arrow || code === 'Tab') this.#clicked = null;
    const opensChat = command === 'chat' && control === this.#clicked && !target.dialog;
    const activates = code.endsWith('Enter') || (code === 'Space' && !isInGame);

    if (isPlain && arrow && scope && !isMove) {
      if (control?.matches(arrow[0] ? '[type=range]' : 'select')) return;
      moveCursor(scope, ...arrow);
    } else if (control && activates && !isMove && !opensChat) {
      // The focused control takes the key, but not the repeats of one that is still held.
      if (!event.repeat) return;
    } else if (isInGame && command) {
      if (event.repeat) return event.preventDefault();
      presses.hold(code, { command });
      target.press(command);
    } else if (!isPlain || event.repeat) return;
    else if (!pressHotkey(code)) {
      if (target.dialog || (command !== 'help' && command !== 'chat')) return;
      target.press(command);
    }
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #onKeyUp(event) {
    if (this.#target.presses.release(event.code)) event.preventDefault();
    else if (isModifier(event.code)) this.#target.capture?.(event.code);
  }
}

/** @param {EventTarget | null} target */
const controlOf = (target) =>
  target instanceof Element ? target.closest('button, a, input, select') : null;

/** @param {EventTarget | null} target */
const isTextField = (target) =>
  target instanceof HTMLInputElement && !['checkbox', 'range'].includes(target.type);
