// One member's link to a room: the socket, its reconnection, the mirrored state and the predicted
// hero. The rest of the client reads its fields and listens to its events.

import { WireError } from './bincode.js';
import { Clock } from './clock.js';
import { PROTOCOL_VERSION } from './generated.js';
import { Mirror } from './mirror.js';
import { Predictor } from './predictor.js';
import { encodeClient } from './sections.js';

/** @import * as types from './generated.js' */

/**
 * @typedef {object} SessionOptions
 * @property {string | URL} url Of the server's websocket.
 * @property {string} name
 * @property {types.Destination} destination
 * @property {string | null} [token]
 * @property {string | null} [password]
 * @property {boolean} [spectate]
 */

/** @typedef {'connecting' | 'open' | 'reconnecting' | 'closed'} Status */

/**
 * `closed` is final. Besides the server's reasons it has `unreachable` (no socket ever opened),
 * `lost` and `protocol`.
 * @typedef {object} SessionEvents
 * @property {Status} status
 * @property {types.ServerMessage} message Sent after the session's fields show it.
 * @property {import('./mirror.js').Update} tick
 * @property {types.Refusal} closed
 */

const POLL_MS = 100;
// Longer than the clock's idle ping, so that a healthy server is never this quiet.
const SILENCE_MS = 8000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const MOST_RETRIES = 150;
// A router takes a second to notice that a shard drains.
const RETRIES_FOR_ANOTHER_SHARD = 4;

export class Session {
  /** @type {Status} */
  status = 'connecting';
  /** @type {types.Welcome | null} */
  welcome = null;
  /** @type {types.Catalogue | null} */
  catalogue = null;
  /** @type {types.RoomState | null} */
  room = null;
  /** @type {types.Report | null} */
  report = null;
  /** @type {types.Recorded | null} */
  recorded = null;

  #options;
  #mirror = new Mirror();
  #clock = new Clock();
  #predictor = new Predictor();
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, Set<(detail: any) => void>>} */
  #listeners = new Map();
  #retries = 0;
  #retryAtMs = 0;
  /** @type {number | null} Since when the server owes an answer. */
  #waitingSinceMs = null;
  #resyncing = false;
  #timer;

  /** @param {SessionOptions} options */
  constructor(options) {
    this.#options = options;
    // Also run by every frame that arrives, because a hidden tab's timers are slowed.
    this.#timer = setInterval(() => this.#poll(performance.now()), POLL_MS);
    this.#connect();
  }

  get view() {
    return this.#mirror.view;
  }

  get own() {
    return this.seat === null ? null : this.#mirror.own;
  }

  get me() {
    return this.room?.members.find(({ id }) => id === this.welcome?.member) ?? null;
  }

  get seat() {
    return this.me?.seat ?? null;
  }

  get rttMs() {
    return this.#clock.rttMs;
  }

  /**
   * @template {keyof SessionEvents} Type
   * @param {Type} type
   * @param {(detail: SessionEvents[Type]) => void} listener
   * @returns {() => void} Stops listening.
   */
  on(type, listener) {
    const listeners = this.#listeners.get(type) ?? new Set();
    this.#listeners.set(type, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  /**
   * False while there is no link, and nothing is queued for later.
   * @param {types.ClientMessage} message
   */
  send(message) {
    if (this.status !== 'open' || !this.#socket) return false;
    this.#socket.send(encodeClient(message));
    return true;
  }

  /**
   * Sends an action that the rules would accept now, so a held key can offer one every frame.
   * @param {types.Action} action
   */
  act(action, nowMs = performance.now()) {
    const baseline = this.#baseline();
    const tick = this.#clock.stamp(nowMs);
    if (!baseline || tick === null || this.status !== 'open') return false;
    const request = this.#predictor.request(action, tick, baseline);
    return request !== null && this.send({ kind: 'Request', value: request });
  }

  /** @param {types.Dir} dir */
  canStep(dir) {
    return this.#predict()?.canStep(dir) ?? false;
  }

  /**
   * The kind of a tile, with the own hero's digging and building foreseen.
   * @param {types.Pos} pos
   */
  tileAt(pos) {
    return this.#predict()?.tile(pos) ?? null;
  }

  /**
   * What to draw at this moment, beside the View.
   * @param {number} nowMs
   */
  frame(nowMs) {
    if (!this.view) return null;
    const hero = this.#predict();
    const predictedTick = this.#clock.predictedTick(nowMs);
    return {
      viewTick: this.#clock.viewTick(nowMs),
      predictedTick,
      own: hero && {
        actor: hero.actor,
        pos: hero.pos,
        facing: hero.facing,
        stepTicks: Math.max(hero.stepTicks(hero.facing, predictedTick), 1),
      },
      tileOverrides: hero?.tileOverrides ?? /** @type {Map<number, number>} */ (new Map()),
      vitals: hero?.vitals ?? null,
    };
  }

  /** Gives up the seat for good. */
  leave() {
    this.send({ kind: 'Leave' });
    this.close();
  }

  /** Hangs up and keeps the seat. No event follows. */
  close() {
    clearInterval(this.#timer);
    this.#hangUp();
    this.status = 'closed';
  }

  #baseline() {
    const { view, own, seat, catalogue } = this;
    return view && own && catalogue && seat !== null ? { view, own, seat, catalogue } : null;
  }

  #predict() {
    const baseline = this.#baseline();
    return baseline && this.#predictor.predict(baseline);
  }

  /** @type {<Type extends keyof SessionEvents>(type: Type, detail: SessionEvents[Type]) => void} */
  #emit(type, detail) {
    for (const listener of [...(this.#listeners.get(type) ?? [])]) listener(detail);
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.#emit('status', status);
  }

  #connect() {
    const { welcome } = this;
    const { name, token = null, password = null, spectate = false } = this.#options;
    /** @type {types.Hello} */
    const hello = {
      version: PROTOCOL_VERSION,
      name: this.me?.name ?? name,
      destination: welcome ? { kind: 'Room', value: welcome.code } : this.#options.destination,
      token: welcome?.token ?? token,
      password,
      spectate: this.me ? this.seat === null : spectate,
    };
    const url = new URL(this.#options.url);
    // A proxy routes by the code to the shard that has the room.
    if (hello.destination.kind === 'Room') url.searchParams.set('room', hello.destination.value);
    const socket = new WebSocket(url);
    let opened = false;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      opened = true;
      socket.send(encodeClient({ kind: 'Hello', value: hello }));
    };
    socket.onmessage = ({ data }) => this.#receive(new Uint8Array(data), performance.now());
    socket.onclose = () => this.#lose(opened ? LOST : UNREACHABLE);
    this.#socket = socket;
    this.#waitingSinceMs = performance.now();
  }

  #hangUp() {
    const socket = this.#socket;
    this.#socket = null;
    this.#clock.hold();
    this.#predictor.clear();
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  /** @param {types.Refusal} refusal */
  #lose(refusal) {
    this.#hangUp();
    const atTheDoor = refusal.reason === 'draining' ? RETRIES_FOR_ANOTHER_SHARD : 0;
    if (refusal.retry && this.#retries < (this.welcome ? MOST_RETRIES : atTheDoor)) {
      const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#retries++, LONGEST_RETRY_MS);
      // Spread out, so that a restarted server is not met by everybody at once.
      this.#retryAtMs = performance.now() + wait * (0.5 + Math.random() / 2);
      this.#setStatus('reconnecting');
      return;
    }
    clearInterval(this.#timer);
    this.#setStatus('closed');
    this.#emit('closed', refusal);
  }

  /** @param {number} nowMs */
  #poll(nowMs) {
    if (!this.#socket) {
      if (this.status === 'reconnecting' && nowMs >= this.#retryAtMs) this.#connect();
    } else if (nowMs - (this.#waitingSinceMs ?? nowMs) > SILENCE_MS) {
      this.#lose(this.welcome ? LOST : UNREACHABLE);
    } else if (this.status === 'open') {
      const echo = this.#clock.ping(nowMs);
      if (echo === null) return;
      this.send({ kind: 'Ping', value: echo });
      this.#waitingSinceMs ??= nowMs;
    }
  }

  /** @type {(frame: Uint8Array, nowMs: number) => void} */
  #receive(frame, nowMs) {
    const lastTick = this.view?.tick ?? 0;
    let update;
    try {
      update = this.#mirror.apply(frame);
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      const text = `The server sent something that this page cannot read: ${error.message}.`;
      this.#lose({ reason: 'protocol', text, retry: false });
      return;
    }
    this.#waitingSinceMs = null;
    for (const message of update.messages) this.#note(message, nowMs);
    if (update.ticked && this.view) {
      if (this.view.tick < lastTick) this.#predictor.clear();
      this.#clock.onTick(this.view.tick, update.snapshot, nowMs);
      const baseline = this.#baseline();
      if (baseline) this.#predictor.acknowledge(baseline);
    }
    if (this.room?.phase !== 'Playing') this.#clock.hold();
    if (update.snapshot) this.#resyncing = false;
    if (update.desynced && !this.#resyncing) this.#resyncing = this.send({ kind: 'Resync' });
    this.#announce(update);
    this.#poll(nowMs);
  }

  /** @type {(message: types.ServerMessage, nowMs: number) => void} */
  #note(message, nowMs) {
    if (message.kind === 'Pong') this.#clock.onPong(message.echo, message.tick, nowMs);
    else if (message.kind === 'Catalogue') this.catalogue = message.value;
    else if (message.kind === 'Ended') this.report = message.value;
    else if (message.kind === 'Recorded') this.recorded = message.value;
    else if (message.kind === 'Room') {
      const ended = this.room?.phase === 'Ended';
      if (ended && message.value.phase !== 'Ended') this.report = this.recorded = null;
      this.room = message.value;
    } else if (message.kind === 'Welcome') {
      this.welcome = message.value;
      this.#clock = new Clock();
      this.#retries = 0;
    }
  }

  /** @param {import('./mirror.js').Update} update */
  #announce(update) {
    for (const message of update.messages) {
      // A listener may have closed the session.
      if (!this.#socket) return;
      if (message.kind === 'Welcome') this.#setStatus('open');
      if (message.kind !== 'Pong') this.#emit('message', message);
      if (message.kind === 'Refused') this.#lose(message.value);
    }
    if (update.ticked && this.#socket) this.#emit('tick', update);
  }
}

const LOST = { reason: 'lost', text: 'The connection to the server was lost.', retry: true };
const UNREACHABLE = { reason: 'unreachable', text: 'The server cannot be reached.', retry: true };
