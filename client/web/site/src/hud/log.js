/** The message log on screen, and the field for chat. */

/** @import { Line, MessageLog } from '../app/message-log.js' */
/** @import { RoomClient } from '../app/room-client.js' */

import { box, focusOnce, h, isComposing } from '../ui/dom.js';
import { tint } from '../ui/widgets.js';

const RECENT_LINES = 5;
const RECENT_MS = 12000;
const MAX_CHAT_LENGTH = 300;

/** @param {MessageLog} log @param {number} nowMs */
export const recentLines = (log, nowMs) =>
  log.lines.slice(-RECENT_LINES).filter(({ atMs }) => nowMs - atMs < RECENT_MS);

/** @param {Line & {key: number}} line */
const logLine = ({ key, tone, text, from }) =>
  h(
    `p.${tone.toLowerCase()}`,
    { key },
    from && [h('bdi', { style: tint(from) }, from.name), ': '],
    text,
  );

/** @param {MessageLog['lines']} lines @param {string[]} unsent Chat that waits for the connection. */
export const logView = (lines, unsent = []) =>
  h(
    '.log',
    { role: 'log', 'aria-label': 'Messages' },
    box(
      'div',
      lines.map(logLine),
      unsent.map((text) => box('p.plain', `Waiting to send: ${text}`)),
    ),
  );

/** The latest chat line, for a screen whose chat is below the fold. @param {RoomClient} client */
export function lastChat({ log }, sinceMs = 0) {
  const line = log.lines.findLast(({ from, atMs }) => from && atMs >= sinceMs);
  return line && h('span.last-chat', { 'aria-hidden': true }, `${line.from?.name}: ${line.text}`);
}

/** Chat alone, for the screens between fights. @param {RoomClient} client */
export const chatPanel = (client) => [
  logView(
    client.log.lines.filter(({ from }) => from),
    client.outbox.unsentChat,
  ),
  chatField(client),
];

/** @param {RoomClient} client @param {() => void} [close] Given where it opens for one message. */
export function chatField({ app, outbox }, close) {
  return h('input', {
    id: 'chat',
    'aria-label': 'Chat message',
    placeholder: 'Say something',
    maxLength: MAX_CHAT_LENGTH,
    autocomplete: 'off',
    enterKeyHint: 'send',
    ref: close && focusOnce,
    onBlur: close,
    onKeyDown: (event) => {
      const input = /** @type {HTMLInputElement} */ (event.currentTarget);
      if (isComposing(event) || !['Enter', 'Escape'].includes(event.key)) return;
      event.preventDefault();
      if (event.repeat) return;
      const text = input.value.trim();
      if (event.key === 'Enter' && text) outbox.say(text);
      input.value = '';
      if (close || event.key === 'Escape') input.blur();
      app.refresh();
    },
  });
}
