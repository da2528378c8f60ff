/** The message log, which chat shares. */

/** @import { RoomScreen } from '../app/room.js' */
/** @import { Member, Tone } from '../net/generated.js' */

import { box, focusOnce, h } from '../ui/dom.js';
import { tint } from '../ui/widgets.js';

const KEPT = 100;
const RECENT = 5;
const RECENT_MS = 12000;

/** @typedef {{tone: Tone | 'Chat', text: string, from?: {id: number, name: string, color: number}}} Line */

export class Log {
  /** Members whose chat and pings this player does not want. @type {Set<number>} */
  muted = new Set();
  /** @type {(Line & {key: number, atMs: number})[]} */
  #lines = [];
  #count = 0;
  /** @type {Member[] | null} */
  #members = null;

  /** @param {Line} line */
  add(line) {
    this.#count += 1;
    this.#lines = [
      ...this.#lines.slice(-KEPT),
      { ...line, key: this.#count, atMs: performance.now() },
    ];
  }

  clear() {
    this.#lines = [];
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

  /** @param {number | null} nowMs Given, only the last few seconds show. */
  view(nowMs, chatOnly = false) {
    const heard = this.#lines.filter(({ from }) => (from ? !this.muted.has(from.id) : !chatOnly));
    const lines =
      nowMs === null ? heard : heard.slice(-RECENT).filter(({ atMs }) => nowMs - atMs < RECENT_MS);
    return h(
      '.log',
      { role: 'log', 'aria-label': 'Messages' },
      box(
        'div',
        lines.map(({ key, tone, text, from }) =>
          h(
            `p.${tone.toLowerCase()}`,
            { key },
            from && [h('bdi', { style: tint(from) }, from.name), ': '],
            text,
          ),
        ),
      ),
    );
  }
}

/** @param {RoomScreen} screen @param {() => void} [close] Given where it opens for one message. */
export function chatBox({ session }, close) {
  return h('input', {
    id: 'chat',
    'aria-label': 'Chat message',
    placeholder: 'Say something',
    maxLength: 200,
    autocomplete: 'off',
    enterKeyHint: 'send',
    ref: close && focusOnce,
    onBlur: close,
    onKeyDown: (event) => {
      const input = /** @type {HTMLInputElement} */ (event.currentTarget);
      if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
      event.preventDefault();
      if (event.repeat) return;
      const value = input.value.trim();
      if (event.key === 'Enter' && value) session.send({ kind: 'Chat', value });
      input.value = '';
      if (close || event.key === 'Escape') input.blur();
    },
  });
}
