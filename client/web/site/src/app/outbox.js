/** Holds what the player said or chose while disconnected, and sends it once the link is back. */

/** @import { Action } from '../net/generated.js' */
/** @import { Session } from '../net/session.js' */

export class Outbox {
  /** Choices from menus that are yet to be sent. @type {Action[]} */
  actions = [];
  /** Chat lines that are not known to have arrived. @type {{text: string, sentMs: number}[]} */
  #chat = [];
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on('status', (status) => {
      // A socket can be dead for seconds before that is noticed.
      if (status === 'reconnecting') {
        this.#dropDelivered();
        for (const line of this.#chat) line.sentMs = Infinity;
      }
      this.flush();
    });
    session.on('message', (message) => {
      if (message.kind === 'Chat' && message.from === session.me?.id) this.#chat.shift();
      if (message.kind === 'Room' && !['Playing', 'Paused'].includes(message.value.phase)) {
        this.actions = [];
      }
    });
  }

  /** The chat lines that wait for the connection. */
  get unsentChat() {
    return this.#chat.filter(({ sentMs }) => sentMs === Infinity).map(({ text }) => text);
  }

  /** @param {string} text */
  say(text) {
    this.#dropDelivered();
    this.#chat.push({ text, sentMs: Infinity });
    this.flush();
  }

  /** A second pick replaces one that is still waiting. @param {Action} action */
  perform(action) {
    this.actions = [
      ...this.actions.filter(({ kind }) => kind !== 'Pick' || action.kind !== 'Pick'),
      action,
    ];
    this.flush();
  }

  flush() {
    this.actions = this.actions.filter((action) => !this.#session.act(action));
    for (const line of this.#chat) {
      const isWaiting = line.sentMs === Infinity;
      if (isWaiting && this.#session.send({ kind: 'Chat', value: line.text }))
        line.sentMs = performance.now();
    }
  }

  /** A line that the server refused or emptied has no echo. */
  #dropDelivered() {
    this.#chat = this.#chat.filter(({ sentMs }) => sentMs >= this.#session.deliveredMs);
  }
}
