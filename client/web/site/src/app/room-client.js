/** Membership of a room: the session, the stored seat, the log, and what a member can ask for. */

/** @import * as Wire from '../net/generated.js' */
/** @import { App } from './app.js' */

import { Session } from '../net/session.js';
import { isServerUp } from './api.js';
import { loadCatalogue, saveCatalogue } from './catalogue-cache.js';
import { shareLink } from './links.js';
import { MessageLog } from './message-log.js';
import { Outbox } from './outbox.js';
import { deviceId, forgetSeat, releaseSeat, rememberSeat, reportOpenSeat } from './seats.js';
import { load, save } from './storage.js';

/** Refusals after which a token claims nothing, and trying again cannot help. */
export const FINAL_REFUSALS = ['no_such_room', 'kicked', 'room_closed', 'banned'];
const BLOCKED_SOCKET =
  'The server answers, but its WebSocket does not open. A proxy in between is probably dropping ' +
  'the Upgrade header, or the server does not allow this address as an origin.';

/**
 * @typedef {object} JoinOptions
 * @property {Wire.Destination} destination
 * @property {string} [token]
 * @property {boolean} [spectate]
 * @property {boolean} [daily] Sets a new room to today's seed.
 * @property {string} [link] The pasted link, which may be for another server.
 */

export class RoomClient {
  log = new MessageLog();
  /** Why the session has ended. @type {Wire.Refusal | null} */
  refusal = null;
  /** When the run starts without those who are not ready. @type {number | null} */
  startsAtMs = null;
  /** When a run that was restored after a restart goes on. @type {number | null} */
  resumesAtMs = null;
  /** When the last run ended. */
  endedAtMs = 0;
  /** Kept for this tab, so that a reload does not turn it off. */
  wantsAssist = load('sessionStorage', 'assist') === true;
  /** Undoes the changes that are shown ahead of the server's answer. @type {(() => void)[]} */
  #rollbacks = [];
  /** The name that this player had when they asked for another. @type {string | undefined} */
  #formerName;
  #hasSentDefaults = false;
  #isClosed = false;
  #stopReporting;

  /** @param {App} app @param {JoinOptions} joinOptions */
  constructor(app, joinOptions) {
    this.app = app;
    this.joinOptions = joinOptions;
    const url = new URL('ws', location.href);
    url.protocol = url.protocol.replace('http', 'ws');
    const session = new Session({
      ...joinOptions,
      url: url.href,
      name: app.preferences.name,
      password: load('sessionStorage', 'password'),
      capabilities: { lessons: app.preferences.lessons, heroChoice: true, device: deviceId() },
      preferences: this.#preferences(),
      cachedCatalogue: loadCatalogue(),
      isServerUp,
    });
    this.session = session;
    this.outbox = new Outbox(session);
    this.#stopReporting = reportOpenSeat(() => (this.refusal ? undefined : session.welcome?.token));
    session.on('status', () => app.refresh());
    session.on('catalogue', saveCatalogue);
    session.on('message', (message) => this.#onMessage(message));
    session.on('closed', (refusal) => this.#onClosed(refusal));
  }

  get isHost() {
    return this.session.room?.host === this.session.welcome?.member;
  }

  get isRunning() {
    const phase = this.session.room?.phase;
    return phase === 'Playing' || phase === 'Paused';
  }

  /** Whether the next run resumes a saved descent, which fixes its options. */
  get isResuming() {
    return Boolean(this.session.details?.savedSeats.length);
  }

  /** The depth of the room's saved descent, even while the next run is an arena. */
  get savedDepth() {
    return this.session.details?.keptDepth ?? null;
  }

  /** @param {number | undefined} id A member's. */
  detailsOf(id) {
    return this.session.details?.members.find((member) => member.id === id);
  }

  /** The class and race that this player's next hero will have, and whether a save fixes them. */
  get nextHero() {
    const { me, details } = this.session;
    const isSaved = details?.savedSeats.includes(me?.seat ?? -1) === true && !this.isRunning;
    const chosen = isSaved ? undefined : this.detailsOf(me?.id);
    return {
      class: chosen?.chosenClass ?? me?.class ?? 0,
      race: chosen?.chosenRace ?? me?.race ?? 0,
      isSaved,
    };
  }

  /** Whether this player has joined a run under way and has yet to pick a hero. */
  get isChoosingHero() {
    return this.detailsOf(this.session.me?.id)?.choosingHero ?? false;
  }

  /** @param {string} rest What follows the room's code in the link. */
  link(rest = '') {
    const { welcome } = this.session;
    return shareLink(welcome?.publicUrl ?? null, `?room=${welcome?.code}${rest}`);
  }

  /** Tells the player if it cannot be sent. @param {Wire.ClientMessage} message */
  send(message) {
    const isSent = this.session.send(message);
    if (!isSent) this.app.toast('Not connected, so that did nothing. Try again in a moment.');
    this.app.refresh();
    return isSent;
  }

  /** @param {Wire.HostCommand} value */
  host(value) {
    return this.send({ kind: 'Host', value });
  }

  /** @param {Partial<Wire.RoomOptions>} changes */
  setOptions(changes) {
    const { room } = this.session;
    const options = room && { ...room.options, ...changes };
    if (options && this.host({ kind: 'SetOptions', value: options }))
      this.#assume(room, { options });
  }

  /** @param {string[]} keys @param {boolean} roll Lets the seed choose in their place. */
  setAspects(keys, roll) {
    const { details } = this.session;
    if (details && this.send({ kind: 'SetAspects', value: { keys, roll } })) {
      this.#assume(details, { aspects: keys, aspectSource: roll ? 'rolled' : 'host' });
    }
  }

  /** @param {{class?: number, race?: number}} changes */
  chooseHero(changes) {
    const { me, catalogue } = this.session;
    const { class: chosenClass, race: chosenRace } = { ...this.nextHero, ...changes };
    if (!catalogue || !this.send({ kind: 'Choose', class: chosenClass, race: chosenRace })) return;
    this.#assume(this.detailsOf(me?.id) ?? {}, { chosenClass, chosenRace });
    this.app.prefer({
      class: catalogue.classes[chosenClass].entry.key,
      race: catalogue.races[chosenRace].key,
    });
  }

  /** @param {Partial<Wire.Looks>} changes */
  wear(changes) {
    const { profile } = this.session;
    if (!profile) return;
    const looks = { ...profile.looks, ...changes };
    if (this.send({ kind: 'Looks', value: looks })) this.#assume(profile, { looks });
  }

  /** The name is kept for other rooms once the server has accepted it. @param {string} name */
  rename(name) {
    if (this.send({ kind: 'Rename', value: name })) this.#formerName = this.session.me?.name;
  }

  /** The hero that this player chose last time, where the server still has it. */
  get lastHero() {
    const { classes = [], races = [] } = this.session.catalogue ?? {};
    const { preferences } = this.app;
    const chosen = classes.findIndex(
      ({ entry, advanced }) => !advanced && entry.key === preferences.class,
    );
    const race = races.findIndex(({ key }) => key === preferences.race);
    return chosen >= 0 && race >= 0 ? { class: chosen, race } : null;
  }

  /** @param {boolean} isOn */
  setAssist(isOn) {
    this.wantsAssist = isOn;
    save('sessionStorage', 'assist', isOn);
    this.session.setPreferences(this.#preferences());
    this.app.refresh();
  }

  /** @param {boolean} isReady */
  setReady(isReady) {
    this.send({ kind: 'Ready', value: isReady });
    this.app.sound.ui('ready');
    this.app.enterFullScreen();
  }

  /** Gives the seat up for good. */
  leave() {
    const token = this.session.welcome?.token;
    // A server that was not told still keeps the seat, so Continue must stay.
    const isTold = this.session.status === 'open';
    this.session.leave();
    this.stepAway();
    if (token && isTold) forgetSeat(token);
  }

  /** Goes to the main menu and keeps the seat, for Continue. */
  stepAway() {
    releaseSeat();
    this.app.go('');
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#stopReporting();
    this.session.close();
  }

  /**
   * Applies a change at once, so that a second one before the server's answer builds on it.
   * @param {object} target @param {object} changes
   */
  #assume(target, changes) {
    const before = { ...target };
    this.#rollbacks.unshift(() => Object.assign(target, before));
    Object.assign(target, changes);
  }

  /** A player who has never attacked has never been in a fight. @returns {Wire.Preferences} */
  #preferences() {
    return {
      assist: this.wantsAssist,
      firstTime: !this.app.preferences.learned.includes('Attack'),
    };
  }

  /** @param {Wire.ServerMessage} message */
  #onMessage(message) {
    const { app, session } = this;
    if (message.kind === 'Welcome') this.#onWelcome(message.value);
    else if (message.kind === 'Room') this.#onRoom(message.value);
    else if (message.kind === 'Ended') {
      this.endedAtMs = performance.now();
      session.setPreferences(this.#preferences());
    } else if (message.kind === 'Notice') {
      // The server turns a command down with a notice, and sends no new state.
      for (const rollback of this.#rollbacks.splice(0)) rollback();
      app.toast(message.value);
      this.log.add({ tone: 'Plain', text: message.value });
    } else if (message.kind === 'Chat') {
      const member = session.room?.members.find(({ id }) => id === message.from);
      if (!member || this.log.muted.has(member.id)) return;
      const color = session.catalogue?.classes[member.class]?.entry.color ?? 0xffffff;
      this.log.add({ tone: 'Chat', text: message.text, from: { ...member, color } });
      app.sound.ui('chat');
    }
    app.refresh();
  }

  /** @param {Wire.Welcome} welcome */
  #onWelcome({ code, token, config }) {
    const address = `?room=${code}`;
    if (new URLSearchParams(location.search).has('room')) history.replaceState(null, '', address);
    else history.pushState(null, '', address);
    rememberSeat({ code, token, name: this.app.preferences.name });
    if (config.build !== this.app.config.build) reloadOnce(config.build);
  }

  /** @param {Wire.RoomState} room */
  #onRoom(room) {
    const { welcome, me, details } = this.session;
    this.#rollbacks = [];
    if (welcome && me) {
      rememberSeat({ code: welcome.code, token: welcome.token, name: me.name });
    }
    if (me && this.#formerName !== undefined && me.name !== this.#formerName) {
      this.#formerName = undefined;
      this.app.prefer({ name: me.name });
    }
    if (!this.#hasSentDefaults && welcome?.token !== this.joinOptions.token) this.#sendDefaults();
    this.#hasSentDefaults = true;
    if (this.log.noteArrivals(room.members)) this.app.sound.ui('join');
    const deadline = (/** @type {number | null} */ ms) =>
      ms === null ? null : performance.now() + ms;
    this.startsAtMs = deadline(room.startsInMs);
    this.resumesAtMs = deadline(details?.resumesInMs ?? null);
  }

  /** A newcomer starts with the hero that they played last. */
  #sendDefaults() {
    const { lastHero } = this;
    if (lastHero && !this.isChoosingHero && !this.nextHero.isSaved) this.chooseHero(lastHero);
    if (this.joinOptions.daily) this.setOptions({ seed: { kind: 'Daily' } });
  }

  /** @param {Wire.Refusal} refusal */
  async #onClosed(refusal) {
    const { reason } = refusal;
    if (reason === 'version' && reloadOnce(`protocol ${this.app.config.build}`)) return;
    const token = this.session.welcome?.token ?? this.joinOptions.token;
    const isFinal = FINAL_REFUSALS.includes(reason);
    // A ban may end while the seat is still there.
    if (isFinal && reason !== 'banned' && token) forgetSeat(token);
    if (isFinal || reason === 'replaced') releaseSeat();
    const isBlocked = reason === 'unreachable' && (await isServerUp());
    if (this.#isClosed) return;
    this.refusal = isBlocked ? { ...refusal, text: BLOCKED_SOCKET } : refusal;
    this.app.closeDialog();
  }
}

/** Loads the page again to get the server's new client, but never twice for one `cause`. */
function reloadOnce(/** @type {string} */ cause) {
  const isNew = load('sessionStorage', 'reloadedFor') !== cause;
  const reloads = isNew && save('sessionStorage', 'reloadedFor', cause);
  if (reloads) location.reload();
  return reloads;
}
