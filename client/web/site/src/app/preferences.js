/**
 * What a player has chosen on this device. A field never changes its meaning: a new meaning gets a
 * new field, and fields of a newer version are kept as they are.
 */

/** @import { Buttons, Keys } from '../input/bindings.js' */

import { load, save } from './storage.js';

const VERSION = 1;

const defaults = () => ({
  name: '',
  /** Keys of the content; empty for the server's choice. */
  class: '',
  race: '',
  /** Empty to follow the server's setting. */
  skin: '',
  /** `on`, `off`, or empty to follow the server's setting. */
  fullScreen: '',
  /** `reduced`, `full`, or empty to follow the system. */
  motion: '',
  volume: 0.7,
  muted: false,
  music: true,
  hints: true,
  /** Whether a room's first run begins in the antechamber for this player. */
  lessons: true,
  /** The kinds of action that this player has used, and needs no hint for. @type {string[]} */
  learned: [],
  /** @type {Keys} */
  keys: {},
  /** @type {Buttons} */
  buttons: {},
});

/** @typedef {ReturnType<typeof defaults>} Preferences */

/** @param {unknown} value */
const kindOf = (value) => Object.prototype.toString.call(value);

/** @param {object} record @param {string} type */
const entriesOfType = (record, type) =>
  Object.fromEntries(Object.entries(record).filter(([, value]) => typeof value === type));

/** A damaged field falls back to its default and the others stay. @returns {Preferences} */
function parsePreferences(/** @type {any} */ stored) {
  const valid = Object.entries(defaults()).map(([name, fallback]) => [
    name,
    kindOf(stored?.[name]) === kindOf(fallback) ? stored[name] : fallback,
  ]);
  const preferences = Object.fromEntries(valid);
  preferences.keys = entriesOfType(preferences.keys, 'string');
  preferences.buttons = entriesOfType(preferences.buttons, 'number');
  preferences.volume = Math.min(1, Math.max(0, preferences.volume));
  return preferences;
}

export const loadPreferences = () => parsePreferences(load('localStorage', 'preferences'));

/** Writes only `changes`, so that two tabs do not undo each other. */
export function savePreferences(/** @type {Partial<Preferences>} */ changes) {
  const found = load('localStorage', 'preferences');
  const stored = kindOf(found) === kindOf({}) ? found : {};
  const version = Math.max(VERSION, Number(stored.version) || 0);
  save('localStorage', 'preferences', { ...stored, ...changes, version });
}
