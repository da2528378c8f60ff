/** What all screens share: preferences, input devices, sound, the dialog and toasts. */

/** @import { Command } from '../input/bindings.js' */
/** @import { Device } from '../input/target.js' */
/** @import { Catalogue, ClientConfig } from '../net/generated.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Preferences } from './preferences.js' */

import { Sound } from '../audio/sound.js';
import { Bindings } from '../input/bindings.js';
import { Gamepads } from '../input/gamepad.js';
import { Keyboard } from '../input/keyboard.js';
import { Presses } from '../input/presses.js';
import { box, h, render } from '../ui/dom.js';
import { loadPreferences, savePreferences } from './preferences.js';

const TOAST_MS = 7000;
const MAX_TOASTS = 3;

/**
 * @typedef {object} Screen
 * @property {() => Child} view
 * @property {Catalogue | null} [catalogue] Of the room that it shows.
 * @property {() => boolean} [isInGame] Whether a level is showing, so that keys are commands.
 * @property {(command: Command) => void} [press]
 * @property {(nowMs: number) => void} [frame]
 * @property {(isOpen: boolean) => void} [onHelp]
 * @property {() => void} [close]
 */

/**
 * @typedef {object} Routes
 * @property {(app: App) => Screen} screen The screen that the address names.
 * @property {(app: App) => Child} help
 */

export class App {
  preferences = loadPreferences();
  sound = new Sound();
  presses = new Presses();
  /** @type {Screen} */
  screen = { view: () => null };
  /** @type {(() => Child) | null} */
  dialog = null;
  /** Whether the dialog is the help or the codex, which pause a solo run. */
  isHelpOpen = false;
  /** What the player used last, which decides the layout and how controls are named. @type {Device} */
  device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
  /** Takes the next key or button in place of the game, for rebinding. */
  capture = /** @type {((input: string | number) => void) | null} */ (null);
  /** @type {{text: string}[]} */
  #toasts = [];
  #prefersReducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #isRenderQueued = false;
  #root;
  #routes;

  /** @param {HTMLElement} root @param {ClientConfig} config @param {Routes} routes */
  constructor(root, config, routes) {
    this.#root = root;
    this.#routes = routes;
    this.config = config;
    this.bindings = new Bindings(config.bindings, this.preferences);
    this.presses.listen();
    this.keyboard = new Keyboard(this);
    this.gamepads = new Gamepads(this);
    document.title = config.title;
    this.#applyPreferences();

    this.#prefersReducedMotion.addEventListener('change', () => this.#applyPreferences());
    addEventListener('popstate', () => this.route());
    addEventListener('pageshow', (event) => event.persisted && this.route());
    addEventListener('pagehide', () => this.screen.close?.());
    addEventListener('pointerdown', (event) => {
      this.useDevice(event.pointerType === 'touch' ? 'touch' : 'keys');
    });
    // Browsers start sound only from a gesture, and a touch counts as one when it ends.
    for (const gesture of ['pointerup', 'keydown']) {
      addEventListener(gesture, () => this.sound.unlock());
    }
    addEventListener('click', ({ target }) => {
      if (target instanceof Element && target.closest('.choice')) this.sound.ui('click');
    });
    const frame = () => {
      requestAnimationFrame(frame);
      this.gamepads.poll();
      this.screen.frame?.(performance.now());
    };
    requestAnimationFrame(frame);
  }

  get skin() {
    return this.preferences.skin || this.config.skin;
  }

  get reducedMotion() {
    const { motion } = this.preferences;
    return motion ? motion === 'reduced' : this.#prefersReducedMotion.matches;
  }

  get wantsFullScreen() {
    const { fullScreen } = this.preferences;
    return fullScreen ? fullScreen === 'on' : this.config.fullScreen;
  }

  get isInGame() {
    return !this.dialog && (this.screen.isInGame?.() ?? false);
  }

  /** Shows what the address names. */
  route() {
    this.show(this.#routes.screen(this));
  }

  /** @param {string} query Empty for the main menu. */
  go(query) {
    history.pushState(null, '', query || location.pathname);
    this.route();
  }

  /** @param {Screen} screen */
  show(screen) {
    this.closeDialog();
    this.screen.close?.();
    this.screen = screen;
  }

  /** @param {(() => Child) | null} dialog */
  openDialog(dialog, { isHelp = false } = {}) {
    const wasHelpOpen = this.isHelpOpen;
    this.dialog = dialog;
    this.isHelpOpen = isHelp;
    this.capture = null;
    this.presses.releaseAll();
    if (wasHelpOpen !== this.isHelpOpen) this.screen.onHelp?.(this.isHelpOpen);
    this.refresh();
  }

  closeDialog = () => {
    // Unlike removing the element, this returns the focus to where it was.
    document.querySelector('dialog')?.close();
    this.openDialog(null);
  };

  /** @param {Command} command */
  press(command) {
    if (command === 'help') this.openDialog(() => this.#routes.help(this), { isHelp: true });
    else this.screen.press?.(command);
  }

  /** @param {Device} device */
  useDevice(device) {
    if (device === this.device) return;
    this.device = device;
    this.#applyPreferences();
  }

  /** @param {string} text */
  toast(text) {
    const toast = { text };
    this.#toasts = [...this.#toasts.filter((it) => it.text !== text), toast].slice(-MAX_TOASTS);
    setTimeout(() => {
      this.#toasts = this.#toasts.filter((it) => it !== toast);
      this.refresh();
    }, TOAST_MS);
    this.refresh();
  }

  /** @param {Partial<Preferences>} changes */
  prefer(changes) {
    Object.assign(this.preferences, changes);
    savePreferences(changes);
    this.#applyPreferences();
  }

  /** Browsers allow it only during a gesture, and some not at all. */
  enterFullScreen() {
    if (this.wantsFullScreen) document.documentElement.requestFullscreen?.().catch(() => {});
  }

  /** Renders once, after the current task has made all its changes. */
  refresh() {
    if (this.#isRenderQueued) return;
    this.#isRenderQueued = true;
    queueMicrotask(() => {
      this.#isRenderQueued = false;
      const toasts = this.#toasts.map(({ text }) => h('p.panel', { key: text }, text));
      const layers = [
        box('.screen', this.screen.view()),
        this.dialog?.(),
        h('.toasts', { role: 'status', popover: 'manual' }, toasts),
      ];
      render(layers, this.#root);
      if (this.dialog) raise(this.#root.querySelector('.toasts'));
    });
  }

  #applyPreferences() {
    const motion = this.reducedMotion ? 'reduced' : 'full';
    Object.assign(document.documentElement.dataset, {
      skin: this.skin,
      device: this.device,
      motion,
    });
    this.sound.setVolume(this.preferences.volume);
    this.sound.setMuted(this.preferences.muted);
    this.sound.setMusic(this.preferences.music);
    this.refresh();
  }
}

/** Only a popover that was shown after a modal dialog is drawn over it. */
function raise(/** @type {HTMLElement | null} */ popover) {
  popover?.hidePopover?.();
  popover?.showPopover?.();
}
