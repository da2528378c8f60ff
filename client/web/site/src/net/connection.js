// A websocket that reconnects by itself, and notices a server that has gone silent.

/** @import { Refusal } from './generated.js' */

/**
 * @typedef {object} ConnectionOwner
 * @property {() => {url: URL, hello: Uint8Array<ArrayBuffer>}} dial Called for each attempt.
 * @property {() => Promise<boolean>} [isServerUp] Asked over HTTP before each retry but the first.
 * @property {(frame: Uint8Array, nowMs: number) => void} onFrame
 * @property {(refusal: Refusal, isFinal: boolean) => void} onLoss
 */

// Longer than the clock's idle ping, so that a healthy server is never this quiet.
const SILENCE_MS = 8000;
const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 2500;
const MAX_RETRIES = 240;
// A router takes a second to notice that a shard is draining.
const MAX_DRAINING_RETRIES = 4;

const LOST = { reason: 'lost', text: 'The connection to the server was lost.', retry: true };
const UNREACHABLE = { reason: 'unreachable', text: 'The server cannot be reached.', retry: true };

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #wasWelcomed = false;
  #retries = 0;
  #retryAtMs = Infinity;
  /** Since when the server owes an answer. @type {number | null} */
  #waitingSinceMs = null;
  #isClosed = false;
  #owner;

  /** @param {ConnectionOwner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  get hasSocket() {
    return this.#socket !== null;
  }

  /** Opens a new socket in place of the present one. */
  connect() {
    this.#closeSocket();
    const { url, hello } = this.#owner.dial();
    const socket = new WebSocket(url);
    let hasOpened = false;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      hasOpened = true;
      socket.send(hello);
    };
    socket.onmessage = ({ data }) => {
      this.#waitingSinceMs = null;
      this.#owner.onFrame(new Uint8Array(data), performance.now());
    };
    socket.onclose = () => this.fail(hasOpened ? LOST : UNREACHABLE);
    this.#socket = socket;
    this.#waitingSinceMs = performance.now();
  }

  /** From now on a lost socket is replaced. */
  markWelcomed() {
    this.#wasWelcomed = true;
    this.#retries = 0;
  }

  /** @param {Uint8Array<ArrayBuffer>} frame */
  send(frame) {
    this.#socket?.send(frame);
  }

  /** Starts the silence timeout, unless it is running. @param {number} nowMs */
  expectAnswer(nowMs) {
    this.#waitingSinceMs ??= nowMs;
  }

  /** Runs the timeouts. @param {number} nowMs */
  poll(nowMs) {
    if (nowMs >= this.#retryAtMs) this.#retry();
    else if (this.#socket && nowMs - (this.#waitingSinceMs ?? nowMs) > SILENCE_MS) {
      this.fail(this.#wasWelcomed ? LOST : UNREACHABLE);
    }
  }

  /** Drops the socket, and schedules a retry if the refusal allows one. @param {Refusal} refusal */
  fail(refusal) {
    this.#closeSocket();
    const beforeWelcome = refusal.reason === 'draining' ? MAX_DRAINING_RETRIES : 0;
    const retries =
      refusal.retry && this.#retries < (this.#wasWelcomed ? MAX_RETRIES : beforeWelcome);
    if (retries) {
      const waitMs = Math.min(FIRST_RETRY_MS * 2 ** this.#retries++, MAX_RETRY_MS);
      // Jitter keeps everybody from reaching a restarted server at once.
      this.#retryAtMs = performance.now() + waitMs * (0.5 + Math.random() / 2);
    }
    this.#owner.onLoss(refusal, !retries);
  }

  close() {
    this.#isClosed = true;
    this.#closeSocket();
  }

  // Firefox delays a websocket by up to a minute after several have failed. So during an outage the
  // server is polled over HTTP, which has no such back-off.
  async #retry() {
    this.#retryAtMs = Infinity;
    const { isServerUp } = this.#owner;
    const isUp = this.#retries <= 1 || !isServerUp || (await isServerUp());
    if (this.#isClosed) return;
    if (isUp) this.connect();
    else this.fail(UNREACHABLE);
  }

  #closeSocket() {
    const socket = this.#socket;
    this.#socket = null;
    this.#retryAtMs = Infinity;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
