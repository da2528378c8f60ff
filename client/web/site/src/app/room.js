/** Being in a room: the connection, and the lobby, fight or end screen that its state calls for. */

/** @import { Command } from '../input/bindings.js' */
/** @import * as Wire from '../net/generated.js' */
/** @import { App } from './app.js' */

import { Log } from '../hud/log.js';
import { Play } from '../hud/play.js';
import { Session } from '../net/session.js';
import { endScreen } from '../screens/end.js';
import { lobbyScreen } from '../screens/lobby.js';
import { refusalScreen, waiting } from '../screens/message.js';
import { box, h, mount } from '../ui/dom.js';
import { isServerUp } from './api.js';
import { shareLink } from './links.js';
import { forgetSeat, markSeatFree, releaseSeat, rememberSeat } from './seats.js';
import { load, save } from './storage.js';

/** The last blow is seen, and keys that were being hammered do not ask for a rematch. */
const ENDING_MS = 1400;
/** Refusals after which a token claims nothing. */
const FINAL = ['no_such_room', 'kicked', 'room_closed'];
const BLOCKED_SOCKET =
  'The server answers, but its WebSocket does not open. A proxy in between is probably dropping ' +
  'the Upgrade header, or the server does not allow this address as an origin.';

/**
 * @typedef {object} Visit
 * @property {Wire.Destination} destination
 * @property {string} [token]
 * @property {boolean} [spectate]
 * @property {boolean} [daily] Sets a new room to today's seed.
 */

export class RoomScreen {
  log = new Log();
  /** @type {Play | null} */
  play = null;
  /** @type {Wire.Refusal | null} */
  refusal = null;
  /** When the run starts without those who are not ready. @type {number | null} */
  startsAtMs = null;
  /** Whether the end screen has had its moment to appear. */
  showsEnding = false;
  #introduced = false;
  #closed = false;
  #timer = 0;
  #ending = 0;

  /** @param {App} app @param {Visit} visit */
  constructor(app, visit) {
    this.app = app;
    this.visit = visit;
    const url = new URL('ws', location.href);
    url.protocol = url.protocol.replace('http', 'ws');
    this.session = new Session({
      url: url.href,
      name: app.preferences.name,
      destination: visit.destination,
      token: visit.token,
      password: load('sessionStorage', 'password') ?? undefined,
      spectate: visit.spectate,
    });
    this.session.on('status', () => app.refresh());
    this.session.on('message', (message) => this.#hear(message));
    this.session.on('tick', (update) => this.#observe(update));
    this.session.on('closed', (refusal) => this.#refused(refusal));
  }

  get isHost() {
    return this.session.room?.host === this.session.welcome?.member;
  }

  /** @param {string} rest What follows the room's code in the link. */
  link(rest = '') {
    const { welcome } = this.session;
    return shareLink(welcome?.publicUrl ?? null, `?room=${welcome?.code}${rest}`);
  }

  /** @param {Wire.HostCommand} value */
  host(value) {
    this.session.send({ kind: 'Host', value });
  }

  /** @param {Partial<Wire.RoomOptions>} changes */
  setOptions(changes) {
    const { room } = this.session;
    if (!room) return;
    // Kept at once, so that a second change before the server's answer builds on the first.
    room.options = { ...room.options, ...changes };
    this.host({ kind: 'SetOptions', value: room.options });
    this.app.refresh();
  }

  /** @param {{class?: number, race?: number}} changes */
  choose(changes) {
    const { me, catalogue } = this.session;
    if (!me || !catalogue) return;
    Object.assign(me, changes);
    this.session.send({ kind: 'Choose', class: me.class, race: me.race });
    this.app.prefer({
      class: catalogue.classes[me.class].entry.key,
      race: catalogue.races[me.race].key,
    });
  }

  toggleReady() {
    this.session.send({ kind: 'Ready', value: !this.session.me?.ready });
    this.app.sound.ui('ready');
    this.app.fillScreen();
  }

  /** Connects again after a refusal, to the same seat if there was one. */
  retry() {
    const { welcome } = this.session;
    /** @type {Visit} */
    const visit = welcome
      ? { destination: { kind: 'Room', value: welcome.code }, token: welcome.token }
      : this.visit;
    this.app.show(new RoomScreen(this.app, visit));
  }

  /** Gives the seat up for good. */
  leave() {
    const token = this.session.welcome?.token;
    this.session.leave();
    this.exit();
    if (token) forgetSeat(token);
  }

  /** Goes to the main menu and keeps the seat, for Continue. */
  exit() {
    releaseSeat();
    this.app.go('');
  }

  isLive() {
    return Boolean(this.play) && !this.showsEnding && !this.refusal;
  }

  /** @param {Command} command */
  press(command) {
    if (this.isLive()) this.play?.press(command);
    else if (command === 'chat') document.getElementById('chat')?.focus();
  }

  /** @param {number} nowMs */
  frame(nowMs) {
    if (!this.refusal) this.play?.frame(nowMs);
  }

  close() {
    if (this.#closed) return;
    this.#closed = true;
    const { welcome, me } = this.session;
    if (welcome && me && !this.refusal) markSeatFree(welcome.token);
    clearInterval(this.#timer);
    clearTimeout(this.#ending);
    this.#endPlay();
    this.session.close();
  }

  view() {
    const { room, catalogue, report, status } = this.session;
    if (this.refusal) return refusalScreen(this, this.refusal);
    if (!room || !catalogue) return waiting('Connecting…', () => this.exit());
    return [
      this.play && mount('.playing', this.play.viewport.element),
      room.phase === 'Lobby' && lobbyScreen(this, room, catalogue),
      this.showsEnding && report && endScreen(this, room, catalogue, report),
      status === 'reconnecting' &&
        h('p.panel.lost', { role: 'alert' }, box('span.spinner'), 'Connection lost. Reconnecting…'),
    ];
  }

  /** @param {Wire.ServerMessage} message */
  #hear(message) {
    const { app, session } = this;
    if (message.kind === 'Welcome') this.#welcomed(message.value);
    else if (message.kind === 'Catalogue') this.#endPlay();
    else if (message.kind === 'Room') this.#roomChanged(message.value);
    else if (message.kind === 'Notice') {
      app.toast(message.value);
      this.log.add({ tone: 'Plain', text: message.value });
    } else if (message.kind === 'Chat' || message.kind === 'MapPing') {
      const member = session.room?.members.find(({ id }) => id === message.from);
      if (!member || this.log.muted.has(member.id)) return;
      if (message.kind === 'Chat') {
        const color = session.catalogue?.classes[member.class]?.entry.color ?? 0xffffff;
        this.log.add({ tone: 'Chat', text: message.text, from: { ...member, color } });
      } else this.play?.viewport.ping(message.pos, member.seat);
      app.sound.ui(message.kind === 'Chat' ? 'chat' : 'ping');
    }
    app.refresh();
  }

  /** @param {Wire.Welcome} welcome */
  #welcomed({ code, token, config }) {
    const address = `?room=${code}`;
    if (new URLSearchParams(location.search).has('room')) history.replaceState(null, '', address);
    else history.pushState(null, '', address);
    rememberSeat({ code, token, name: this.app.preferences.name, open: true });
    if (config.build !== this.app.config.build) reloadOnce(config.build);
  }

  /** @param {Wire.RoomState} room */
  #roomChanged(room) {
    const { app, session } = this;
    if (session.welcome && session.me) {
      const { code, token } = session.welcome;
      rememberSeat({ code, token, name: session.me.name, open: true });
    }
    if (!this.#introduced) this.#introduce();
    if (this.log.noteArrivals(room.members)) app.sound.ui('join');

    clearInterval(this.#timer);
    this.startsAtMs = room.startsInMs === null ? null : performance.now() + room.startsInMs;
    if (this.startsAtMs) this.#timer = setInterval(() => app.refresh(), 500);

    if (room.phase === 'Lobby') this.#endPlay();
    if (room.phase !== 'Ended') {
      clearTimeout(this.#ending);
      this.#ending = 0;
      this.showsEnding = false;
    } else {
      this.#ending ||= setTimeout(
        () => {
          this.showsEnding = true;
          app.refresh();
        },
        this.play ? ENDING_MS : 0,
      );
    }
  }

  /** A newcomer brings the hero that they played last. */
  #introduce() {
    const { catalogue, welcome } = this.session;
    if (!catalogue) return;
    this.#introduced = true;
    if (welcome?.token === this.visit.token) return;
    const { preferences } = this.app;
    const chosen = catalogue.classes.findIndex(({ entry }) => entry.key === preferences.class);
    const race = catalogue.races.findIndex(({ key }) => key === preferences.race);
    if (chosen >= 0 && race >= 0) this.choose({ class: chosen, race });
    if (this.visit.daily) this.setOptions({ seed: { kind: 'Daily' } });
  }

  /** @param {import('../net/mirror.js').Update} update */
  #observe(update) {
    const { catalogue, room } = this.session;
    if (!catalogue || !room || room.phase === 'Lobby') return;
    if (!this.play) {
      this.play = new Play(this, catalogue);
      this.app.refresh();
    }
    this.play.observe(update);
  }

  #endPlay() {
    this.play?.close();
    this.play = null;
  }

  /** @param {Wire.Refusal} refusal */
  async #refused(refusal) {
    if (this.#closed) return;
    if (refusal.reason === 'version' && reloadOnce(`protocol ${this.app.config.build}`)) return;
    const token = this.session.welcome?.token ?? this.visit.token;
    if (FINAL.includes(refusal.reason) && token) forgetSeat(token);
    if (FINAL.includes(refusal.reason) || refusal.reason === 'replaced') releaseSeat();
    const isBlocked = refusal.reason === 'unreachable' && (await isServerUp());
    this.refusal = isBlocked ? { ...refusal, text: BLOCKED_SOCKET } : refusal;
    this.#endPlay();
    this.app.open(null);
  }
}

/** Loads the page again to get the server's new client, but never twice for one `cause`. */
function reloadOnce(/** @type {string} */ cause) {
  const isNew = load('sessionStorage', 'reloadedFor') !== cause;
  const reloads = isNew && save('sessionStorage', 'reloadedFor', cause);
  if (reloads) location.reload();
  return reloads;
}
