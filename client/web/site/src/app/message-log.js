/** The lines of the message log, which chat shares. */

/** @import { Event, Member, Tone } from '../net/generated.js' */

const MAX_LINES = 100;

/**
 * @typedef {object} Line
 * @property {Tone | 'Chat' | 'Save'} tone `Save` credits a hero who saved a friend.
 * @property {string} text
 * @property {{id: number, name: string, color: number}} [from] The sender of a chat line.
 */

/** Puts names in a text of the rules. @type {(text: string, hero: string, other: string) => string} */
export const fillNames = (text, hero, other) =>
  text.replace(/{hero}|{other}/g, (mark) => (mark === '{hero}' ? hero : other));

export class MessageLog {
  /** Members whose chat and pings this player does not want. @type {Set<number>} */
  muted = new Set();
  /** @type {(Line & {key: number, atMs: number})[]} */
  #lines = [];
  #count = 0;
  /** @type {Member[] | null} */
  #members = null;

  /** Oldest first, without those of muted members. */
  get lines() {
    return this.#lines.filter(({ from }) => !from || !this.muted.has(from.id));
  }

  /** @param {Line} line */
  add(line) {
    this.#count += 1;
    const added = { ...line, key: this.#count, atMs: performance.now() };
    this.#lines = [...this.#lines.slice(1 - MAX_LINES), added];
  }

  /**
   * Adds the lines of one tick.
   * @param {Event[]} events @param {(seat: number | null) => string} nameOf
   */
  addEvents(events, nameOf) {
    const hasSave = events.some((event) => event.kind === 'Cue' && event.key === 'saved');
    for (const event of events) {
      if (event.kind !== 'Log') continue;
      const text = fillNames(event.text, nameOf(event.hero), nameOf(event.other));
      const isSave = hasSave && event.tone === 'Good' && event.hero !== null;
      this.add({ tone: isSave ? 'Save' : event.tone, text });
    }
  }

  /** Drops everything but chat, when another fight begins. */
  clearEvents() {
    this.#lines = this.#lines.filter(({ from }) => from);
  }

  /** Logs who came and went. @param {Member[]} members @returns Whether anybody came. */
  noteArrivals(members) {
    const before = this.#members ?? members;
    const missing = (/** @type {Member[]} */ from, /** @type {Member[]} */ among) =>
      from.filter((member) => !among.some(({ id }) => id === member.id));
    const arrivals = missing(members, before);
    for (const { name } of arrivals) this.add({ tone: 'Plain', text: `${name} joins.` });
    for (const { name } of missing(before, members))
      this.add({ tone: 'Plain', text: `${name} leaves.` });
    this.#members = members;
    return arrivals.length > 0;
  }
}
