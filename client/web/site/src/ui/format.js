/** Numbers and words as players read them. */

import { TICKS_PER_SECOND } from '../net/generated.js';

/** The value of a full gauge in the View. */
export const GAUGE_MAX = 200;

/** Minutes and seconds. @param {number} ticks */
export function clock(ticks) {
  const seconds = Math.floor(Math.max(0, ticks) / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Whole seconds left, rounded up. @param {number} until @param {number} now */
export const secondsLeft = (until, now) => Math.max(0, Math.ceil((until - now) / TICKS_PER_SECOND));

/** The same for a time on the clock of `performance.now`. @param {number} atMs */
export const secondsUntil = (atMs) => Math.max(0, Math.ceil((atMs - performance.now()) / 1000));

/** In the player's own language and time zone. @param {number} unixSeconds */
export const calendarDay = (unixSeconds) =>
  new Date(unixSeconds * 1000).toLocaleDateString(undefined, { dateStyle: 'medium' });

/** @param {string} text */
export const firstSentence = (text) => text.split(/(?<=[.!?])\s/)[0];

/** @param {number} value */
export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);

/** @param {number} value */
export const grouped = (value) => value.toLocaleString('en');

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** As in "Ann, Bob and Cy". @param {string[]} names */
export const listed = (names) => new Intl.ListFormat('en-GB').format(names);

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @param {number} fraction */
export const percent = (fraction) => `${(Math.min(1, Math.max(0, fraction)) * 100).toFixed(1)}%`;
