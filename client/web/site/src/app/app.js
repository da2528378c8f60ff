/** The page as a whole: which screen shows, what lies over it, and what all screens share. */

/** @import { Command } from '../input/bindings.js' */
/** @import { ClientConfig } from '../net/generated.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Preferences } from './preferences.js' */

import { Sound } from '../audio/sound.js';
import { Bindings } from '../input/bindings.js';
import { Gamepads } from '../input/gamepad.js';
import { Keyboard } from '../input/keyboard.js';
import { FrontScreen } from '../screens/front.js';
import { helpDialog } from '../screens/help.js';
import { ReplayScreen } from '../screens/replay.js';
import { ScoresScreen } from '../screens/scores.js';
import { box, h, render } from '../ui/dom.js';
import { codeOf } from './links.js';
import { loadPreferences, savePreferences } from './preferences.js';
import { RoomScreen } from './room.js';
import { tabToken } from './seats.js';

const TOAST_MS = 7000;

/**
 * @typedef {object} Screen
 * @property {() => Child} view
 * @property {() => boolean} [isLive] Whether a level is showing, so that keys are commands.
 * @property {(command: Command) => void} [press]
 * @property {(nowMs: number) => void} [frame]
 * @property {() => void} [close]
 */

export class App {
  preferences = loadPreferences();
  sound = new Sound();
  /** @type {Screen} */
  screen = { view: () => null };
  /** @type {(() => Child) | null} */
  dialog = null;
  /** What the player used last, which decides the layout and how controls are named. */
  device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
  /** Takes the next key or button in place of the game, for rebinding. */
  capture = /** @type {((input: string | number) => void) | null} */ (null);
  /** @type {Set<{text: string}>} */
  #toasts = new Set();
  #calm = matchMedia('(prefers-reduced-motion: reduce)');
  #stale = false;
  #root;

  /** @param {HTMLElement} root @param {ClientConfig} config */
  constructor(root, config) {
    this.#root = root;
    this.config = config;
    this.bindings = new Bindings(config.bindings, this.preferences);
    this.keyboard = new Keyboard(this);
    this.gamepads = new Gamepads(this);
    document.title = config.title;
    this.#applyPreferences();

    this.#calm.addEventListener('change', () => this.#applyPreferences());
    addEventListener('popstate', () => this.route());
    addEventListener('pageshow', (event) => event.persisted && this.route());
    addEventListener('pagehide', () => this.screen.close?.());
    addEventListener('pointerdown', (event) => {
      this.use(event.pointerType === 'touch' ? 'touch' : 'keys');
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
    return motion ? motion === 'reduced' : this.#calm.matches;
  }

  get wantsFullScreen() {
    const { fullScreen } = this.preferences;
    return fullScreen ? fullScreen === 'on' : this.config.fullScreen;
  }

  /** Shows what the address names. */
  route() {
    const query = new URLSearchParams(location.search);
    const replay = query.get('replay');
    const code = codeOf(query.get('room') ?? '');
    const token = new URLSearchParams(location.hash.slice(1)).get('token') ?? tabToken(code);
    if (replay) this.show(new ReplayScreen(this, replay));
    else if (query.has('scores')) this.show(new ScoresScreen(this));
    else if (code && token) {
      // The address bar is what people copy, so the secret must not stay in it.
      history.replaceState(null, '', `?room=${code}`);
      this.show(new RoomScreen(this, { destination: { kind: 'Room', value: code }, token }));
    } else this.show(new FrontScreen(this, code, query.has('watch')));
  }

  /** @param {string} query Empty for the main menu. */
  go(query) {
    history.pushState(null, '', query || location.pathname);
    this.route();
  }

  /** @param {Screen} screen */
  show(screen) {
    this.screen.close?.();
    this.screen = screen;
    this.open(null);
  }

  /** @param {(() => Child) | null} dialog */
  open(dialog) {
    // Closing it properly hands the focus back to where it came from.
    if (!dialog) document.querySelector('dialog')?.close();
    this.dialog = dialog;
    this.capture = null;
    this.keyboard.release();
    this.refresh();
  }

  /** @param {Command} command */
  press(command) {
    if (command === 'help') this.open(() => helpDialog(this));
    else this.screen.press?.(command);
  }

  /** @param {string} device */
  use(device) {
    if (device === this.device) return;
    this.device = device;
    this.#applyPreferences();
  }

  /** @param {string} text */
  toast(text) {
    const toast = { text };
    this.#toasts = new Set([...this.#toasts].filter((it) => it.text !== text).slice(-2)).add(toast);
    setTimeout(() => this.#toasts.delete(toast) && this.refresh(), TOAST_MS);
    this.refresh();
  }

  /** @param {Partial<Preferences>} changes */
  prefer(changes) {
    Object.assign(this.preferences, changes);
    savePreferences(changes);
    this.#applyPreferences();
  }

  /** Browsers allow it only during a gesture, and some not at all; the game plays on without. */
  fillScreen() {
    if (this.wantsFullScreen) document.documentElement.requestFullscreen?.().catch(() => {});
  }

  /** Draws the screen again, once, after the current task has made all its changes. */
  refresh() {
    if (this.#stale) return;
    this.#stale = true;
    queueMicrotask(() => {
      this.#stale = false;
      const toasts = [...this.#toasts].map(({ text }) => h('p.panel', { key: text }, text));
      const layers = [
        box('.screen', this.screen.view()),
        h('.toasts', { role: 'status' }, toasts),
        this.dialog?.(),
      ];
      render(layers, this.#root);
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
