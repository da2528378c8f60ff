// One member's state in a room: what the server has sent, the clock and the predicted hero. The rest
// of the client reads its fields and listens to its events.

import { WireError } from './bincode.js';
import { canUnpackCatalogue, unpackCatalogue } from './catalogue.js';
import { Clock } from './clock.js';
import { Connection } from './connection.js';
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
 * @property {Pick<types.Capabilities, 'lessons' | 'heroChoice' | 'device'>} [capabilities]
 * @property {types.Preferences} [preferences]
 * @property {types.PackedCatalogue | null} [cachedCatalogue] From an earlier `catalogue` event.
 * @property {() => Promise<boolean>} [isServerUp]
 */

/** @typedef {'connecting' | 'open' | 'reconnecting' | 'closed'} Status */

/**
 * `closed` is final. Besides the server's reasons it has `unreachable` (no socket ever opened),
 * `lost` and `protocol`.
 * @typedef {object} SessionEvents
 * @property {Status} status
 * @property {types.ServerMessage} message Emitted after the session's fields show it.
 * @property {import('./mirror.js').Update} tick
 * @property {types.PackedCatalogue} catalogue A new one, to keep for the next visit.
 * @property {types.Refusal} closed
 */

const POLL_MS = 100;
/** The actions that the server answers while the run is paused. */
const MENU_ACTIONS = ['Pick', 'Equip', 'Unequip', 'Use', 'Drop', 'Give'];

export class Session {
  /** @type {Status} */
  status = 'connecting';
  /** @type {types.Welcome | null} */
  welcome = null;
  /** @type {types.Catalogue | null} */
  catalogue = null;
  /** @type {types.RoomState | null} */
  room = null;
  /** @type {types.RoomDetails | null} */
  details = null;
  /** @type {types.ItemPreview[]} */
  previews = [];
  /** @type {types.HeroBuild[]} */
  builds = [];
  /** @type {types.Report | null} */
  report = null;
  /** @type {types.Credits | null} */
  credits = null;
  /** @type {types.Story | null} */
  story = null;
  /** @type {types.Recorded | null} */
  recorded = null;
  /** @type {types.Achievements | null} */
  achievements = null;
  /** Null until a run has been finished in the room. @type {types.Logbook | null} */
  logbook = null;
  /** @type {types.Profile | null} */
  profile = null;
  /** Why the connection was last lost, as the server or the socket said. @type {types.Refusal | null} */
  loss = null;
  /** What was sent before this time is known to have reached the server. */
  deliveredMs = 0;

  #options;
  #mirror = new Mirror();
  #clock = new Clock();
  #predictor = new Predictor();
  /** @type {Map<string, Set<(detail: any) => void>>} */
  #listeners = new Map();
  /** The hash of `catalogue`, if it came packed. */
  #catalogueHash = '';
  /** The frames that arrived while the catalogue inflates. @type {[Uint8Array, number][] | null} */
  #backlog = null;
  #isResyncing = false;
  #connection;
  #timer;

  /** @param {SessionOptions} options */
  constructor(options) {
    this.#options = { ...options };
    this.#connection = new Connection({
      dial: () => this.#dial(),
      isServerUp: options.isServerUp,
      onFrame: (frame, nowMs) => this.#receive(frame, nowMs),
      onLoss: (refusal, isFinal) => this.#onLoss(refusal, isFinal),
    });
    // Each arriving frame polls too, because a hidden tab's timers are slowed.
    this.#timer = setInterval(() => this.#poll(performance.now()), POLL_MS);
    this.#connection.connect();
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
   */
  on(type, listener) {
    const listeners = this.#listeners.get(type) ?? new Set();
    this.#listeners.set(type, listeners.add(listener));
  }

  /**
   * Returns false while disconnected. Nothing is queued.
   * @param {types.ClientMessage[]} messages They go in one frame.
   */
  send(...messages) {
    if (this.status !== 'open') return false;
    this.#connection.send(encodeClient(...messages));
    return true;
  }

  /** Sends them now, and again with each reconnection. @param {types.Preferences} preferences */
  setPreferences(preferences) {
    this.#options.preferences = preferences;
    this.send({ kind: 'Preferences', value: preferences });
  }

  /**
   * Sends an action only if the rules would accept it now, so a held key can try every frame.
   * @param {types.Action} action
   * @param {boolean} [force] Sends it regardless, for the server to say why it does nothing.
   */
  act(action, nowMs = performance.now(), force = false) {
    const received = this.#received();
    if (!received || this.status !== 'open') return false;
    const isPausedMenu = this.room?.phase === 'Paused' && MENU_ACTIONS.includes(action.kind);
    const tick = isPausedMenu ? received.view.tick : this.#clock.stamp(nowMs);
    const request = tick === null ? null : this.#predictor.request(action, tick, received, force);
    if (request === null) return false;
    this.#clock.onRequest(request);
    return this.send({ kind: 'Request', value: request }, ...this.#duePing(nowMs, true));
  }

  /** The own hero after all Requests sent so far. Null without a hero. */
  predict() {
    const received = this.#received();
    return received && this.#predictor.predict(received);
  }

  /** @param {types.Dir} dir */
  canStep(dir) {
    return this.predict()?.canStep(dir) ?? false;
  }

  /** The kind of a tile, with the own hero's digging and building predicted. @param {types.Pos} pos */
  tileAt(pos) {
    return this.predict()?.tile(pos) ?? null;
  }

  /** What to draw at this moment, besides the View. @param {number} nowMs */
  frame(nowMs) {
    if (!this.view) return null;
    const hero = this.predict();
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

  /** Disconnects and keeps the seat. No event follows. */
  close() {
    clearInterval(this.#timer);
    this.#connection.close();
    this.#stopPredicting();
    this.status = 'closed';
  }

  #received() {
    const { view, own, seat, catalogue } = this;
    return view && own && catalogue && seat !== null ? { view, own, seat, catalogue } : null;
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

  #dial() {
    const { welcome } = this;
    const { name, token = null, password = null, spectate = false, ...options } = this.#options;
    /** @type {types.Hello} */
    const hello = {
      version: PROTOCOL_VERSION,
      name: this.me?.name ?? name,
      destination: welcome ? { kind: 'Room', value: welcome.code } : options.destination,
      token: welcome?.token ?? token,
      password,
      spectate: this.me ? this.seat === null : spectate,
    };
    /** @type {types.Capabilities} */
    const capabilities = {
      ...{ lessons: false, heroChoice: false, device: null, ...options.capabilities },
      batchedTicks: true,
      packedCatalogue: canUnpackCatalogue,
      cachedCatalogue: options.cachedCatalogue?.hash ?? null,
    };
    const url = new URL(options.url);
    // A proxy routes by the code to the shard that has the room.
    if (hello.destination.kind === 'Room') url.searchParams.set('room', hello.destination.value);
    const frame = encodeClient(
      { kind: 'Hello', value: hello },
      { kind: 'Capabilities', value: capabilities },
      { kind: 'Preferences', value: options.preferences ?? { assist: false, firstTime: false } },
    );
    return { url, hello: frame };
  }

  #stopPredicting() {
    this.#backlog = null;
    this.#clock.hold();
    this.#predictor.clear();
  }

  /** @param {types.Refusal} refusal @param {boolean} isFinal */
  #onLoss(refusal, isFinal) {
    this.#stopPredicting();
    if (this.status === 'open') this.loss = refusal;
    if (!isFinal) return this.#setStatus('reconnecting');
    clearInterval(this.#timer);
    this.#setStatus('closed');
    this.#emit('closed', refusal);
  }

  /** @param {number} nowMs */
  #poll(nowMs) {
    this.#connection.poll(nowMs);
    for (const ping of this.#duePing(nowMs, false)) this.send(ping);
  }

  /** @param {number} nowMs @param {boolean} isSending @returns {types.ClientMessage[]} One or none. */
  #duePing(nowMs, isSending) {
    const echo = this.status === 'open' ? this.#clock.ping(nowMs, isSending) : null;
    if (echo === null) return [];
    this.#connection.expectAnswer(nowMs);
    return [{ kind: 'Ping', value: echo }];
  }

  /** @type {(frame: Uint8Array, nowMs: number) => void} */
  #receive(frame, nowMs) {
    if (this.#backlog) {
      this.#backlog.push([frame, nowMs]);
      return;
    }
    const lastTick = this.view?.tick ?? 0;
    let update;
    try {
      update = this.#mirror.apply(frame);
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      this.#connection.fail(unreadable(error.message));
      return;
    }
    for (const message of update.messages) this.#store(message, nowMs);
    if (update.ticked && this.view) {
      if (this.view.tick < lastTick) this.#predictor.clear();
      this.#clock.onTick(this.view.tick, update.snapshot, nowMs);
      if (this.own) this.#clock.onAck(this.own.vitals.ack, nowMs);
    }
    const received = this.#received();
    if (received) this.#predictor.dropAcknowledged(received);
    if (this.room?.phase !== 'Playing') this.#clock.hold();
    if (update.snapshot) this.#isResyncing = false;
    if (update.desynced && !this.#isResyncing) this.#isResyncing = this.send({ kind: 'Resync' });
    this.#emitUpdate(update);
    this.#poll(nowMs);
  }

  /** @type {(message: types.ServerMessage, nowMs: number) => void} */
  #store(message, nowMs) {
    if (message.kind === 'Pong') {
      this.#clock.onPong(message.echo, message.tick, nowMs);
      this.deliveredMs = nowMs - this.#clock.rttMs;
    } else if (message.kind === 'Catalogue') this.catalogue = message.value;
    else if (message.kind === 'PackedCatalogue') this.#unpack(message.value);
    else if (message.kind === 'RoomDetails') this.details = message.value;
    else if (message.kind === 'ItemPreviews') this.previews = message.value.items;
    else if (message.kind === 'PartyBuilds') this.builds = message.value.heroes;
    else if (message.kind === 'Credits') this.credits = message.value;
    else if (message.kind === 'Story') this.story = message.value;
    else if (message.kind === 'Ended') this.report = message.value;
    else if (message.kind === 'Recorded') this.recorded = message.value;
    else if (message.kind === 'Achievements') this.achievements = message.value;
    else if (message.kind === 'Logbook') this.logbook = message.value;
    else if (message.kind === 'Profile') this.profile = message.value;
    else if (message.kind === 'Room') {
      if (this.room?.phase === 'Ended' && message.value.phase !== 'Ended') {
        this.report = this.credits = this.story = this.recorded = this.achievements = null;
      }
      this.room = message.value;
    } else if (message.kind === 'Welcome') {
      this.welcome = message.value;
      this.#clock = new Clock();
      this.#connection.markWelcomed();
    }
  }

  /** @param {types.PackedCatalogue} sent Without bytes, it names the cached one. */
  async #unpack(sent) {
    if (sent.hash === this.#catalogueHash) return;
    const isCached = sent.zlib.length === 0;
    const packed = (isCached && this.#options.cachedCatalogue) || sent;
    /** @type {[Uint8Array, number][]} */
    const backlog = [];
    this.#backlog = backlog;
    const catalogue = await unpackCatalogue(packed).catch(() => null);
    // The socket was lost meanwhile.
    if (this.#backlog !== backlog) return;
    this.#backlog = null;
    if (!catalogue) {
      const isCacheDamaged = packed !== sent;
      this.#options.cachedCatalogue = null;
      if (!isCacheDamaged) return this.#connection.fail(unreadable('the catalogue is damaged'));
      this.#setStatus('connecting');
      return this.#connection.connect();
    }
    this.catalogue = catalogue;
    this.#catalogueHash = packed.hash;
    this.#options.cachedCatalogue = packed;
    if (!isCached) this.#emit('catalogue', packed);
    this.#emit('message', { kind: 'Catalogue', value: catalogue });
    for (const [frame, nowMs] of backlog)
      if (this.#connection.hasSocket) this.#receive(frame, nowMs);
  }

  /** @param {import('./mirror.js').Update} update */
  #emitUpdate(update) {
    for (const message of update.messages) {
      // A listener may have closed the session.
      if (!this.#connection.hasSocket) return;
      if (message.kind === 'Welcome') this.#setStatus('open');
      if (message.kind !== 'Pong') this.#emit('message', message);
      if (message.kind === 'Refused') this.#connection.fail(message.value);
    }
    if (update.ticked && this.#connection.hasSocket) this.#emit('tick', update);
  }
}

/** @param {string} cause @returns {types.Refusal} */
const unreadable = (cause) => ({
  reason: 'protocol',
  text: `The server sent something that this page cannot read: ${cause}.`,
  retry: false,
});
