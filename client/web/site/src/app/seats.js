/**
 * The tokens that claim seats. A tab remembers its own, so a reload returns to the same hero and
 * two tabs are two players. The browser remembers the latest few, for Continue.
 */

import { load, save } from './storage.js';

const VERSION = 1;
const KEPT = 12;

/**
 * @typedef {object} Seat
 * @property {string} code
 * @property {string} token
 * @property {string} name
 * @property {boolean} open Whether a tab is playing it now.
 */

/** Newest first. @returns {Seat[]} */
export function recentSeats() {
  const seats = load('localStorage', 'seats')?.seats;
  const isSeat = (/** @type {any} */ seat) =>
    [seat?.code, seat?.token, seat?.name].every((text) => typeof text === 'string');
  return Array.isArray(seats) ? seats.filter(isSeat) : [];
}

/** @param {Seat[]} seats */
const store = (seats) =>
  save('localStorage', 'seats', { version: VERSION, seats: seats.slice(0, KEPT) });

/** @param {string} code @returns {string | null} */
export function tabToken(code) {
  const seat = load('sessionStorage', 'seat');
  return seat?.code === code && typeof seat.token === 'string' ? seat.token : null;
}

/** @param {Seat} seat */
export function rememberSeat(seat) {
  save('sessionStorage', 'seat', { version: VERSION, code: seat.code, token: seat.token });
  store([seat, ...recentSeats().filter(({ token }) => token !== seat.token)]);
}

/** This tab no longer plays the seat, which another tab or a later visit may claim. */
export const releaseSeat = () => save('sessionStorage', 'seat', null);

/** @param {string} token */
export const forgetSeat = (token) => store(recentSeats().filter((seat) => seat.token !== token));

/** No tab plays the seat now, so an invite to its room leads back to it. @param {string} token */
export const markSeatFree = (token) =>
  store(recentSeats().map((seat) => (seat.token === token ? { ...seat, open: false } : seat)));
