/**
 * The tokens that claim seats. A tab remembers its own, so a reload returns to the same hero and
 * two tabs are two players. The browser remembers the latest few, for Continue.
 */

import { load, save } from './storage.js';

const VERSION = 1;
const MAX_SEATS_KEPT = 12;
const CHANNEL = 'arena.seats';

/**
 * @typedef {object} Seat
 * @property {string} code
 * @property {string} token
 * @property {string} name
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
  save('localStorage', 'seats', { version: VERSION, seats: seats.slice(0, MAX_SEATS_KEPT) });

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

/**
 * Asks the other tabs which seats they are playing.
 * @param {(token: string) => void} onAnswer
 * @returns {() => void} Stops listening.
 */
export function findOpenSeats(onAnswer) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => typeof data === 'string' && onAnswer(data);
  channel.postMessage(null);
  return () => channel.close();
}

/**
 * Answers `findOpenSeats` for this tab.
 * @param {() => string | undefined} token
 * @returns {() => void} Stops answering.
 */
export function reportOpenSeat(token) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => data === null && channel.postMessage(token());
  return () => channel.close();
}

/** This browser's secret. It names the player's feats, and keeps them out after a kick. */
export function deviceId() {
  const stored = load('localStorage', 'device');
  if (typeof stored === 'string') return stored;
  const id = [...crypto.getRandomValues(new Uint32Array(4))].map((it) => it.toString(36)).join('');
  save('localStorage', 'device', id);
  return id;
}
