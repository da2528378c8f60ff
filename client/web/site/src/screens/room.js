/** Shows the lobby, the fight or the end screen, as the state of a room calls for. */

/** @import { App } from '../app/app.js' */
/** @import { JoinOptions } from '../app/room-client.js' */
/** @import { Command } from '../input/bindings.js' */
/** @import { RoomPhase, ServerMessage } from '../net/generated.js' */
/** @import { Update } from '../net/mirror.js' */

import { RoomClient } from '../app/room-client.js';
import { keepScreenAwake } from '../app/wake-lock.js';
import { loadPackSprites } from '../art/pack-sprites.js';
import { Play } from '../hud/play.js';
import { box, h, mount } from '../ui/dom.js';
import { secondsUntil } from '../ui/format.js';
import { endScreen } from './end.js';
import { lateJoinScreen } from './hero-picker.js';
import { lobbyScreen } from './lobby.js';
import { refusalScreen, waiting } from './message.js';
import { roomDialog } from './room-menu.js';

/** The end screen waits this long, so that the last blow is seen. */
const ENDING_DELAY_MS = 1400;

export class RoomScreen {
  /** @type {Play | null} */
  play = null;
  /** @type {RoomPhase | null} */
  #phase = null;
  #hasPlayed = false;
  #endingAtMs = Infinity;
  #showsEnding = false;
  /** The second that the lobby's countdown shows. */
  #countdown = 0;
  #allowSleep = keepScreenAwake();
  #app;

  /** @param {App} app @param {JoinOptions} joinOptions */
  constructor(app, joinOptions) {
    this.#app = app;
    this.client = new RoomClient(app, joinOptions);
    this.session = this.client.session;
    this.session.on('message', (message) => this.#onMessage(message));
    this.session.on('tick', (update) => this.#onTick(update));
    this.session.on('closed', () => this.#allowSleep());
  }

  get catalogue() {
    return this.session.catalogue;
  }

  isInGame() {
    const { refusal, isChoosingHero } = this.client;
    return Boolean(this.play) && !this.#showsEnding && !refusal && !isChoosingHero;
  }

  /** @param {Command} command */
  press(command) {
    if (this.isInGame()) this.play?.press(command);
    else if (command === 'chat') document.getElementById('chat')?.focus();
  }

  /** @param {boolean} open */
  onHelp(open) {
    this.session.send({ kind: 'Help', value: { open } });
  }

  /** @param {number} nowMs */
  frame(nowMs) {
    if (this.client.refusal) return;
    const countdown = secondsUntil(this.client.startsAtMs ?? 0);
    if (countdown !== this.#countdown) this.#app.refresh();
    this.#countdown = countdown;
    if (!this.#showsEnding && nowMs >= this.#endingAtMs) this.#setEnding(true);
    this.play?.frame(nowMs);
  }

  close() {
    this.#allowSleep();
    this.#endPlay();
    this.client.close();
  }

  view() {
    const { client } = this;
    const { room, catalogue, report, status, loss } = this.session;
    if (client.refusal) return refusalScreen(client, client.refusal, () => this.#retry());
    if (!room || !catalogue) return waiting('Connecting…', () => client.stepAway());
    const cause = loss?.reason === 'restarting' ? 'The server is restarting.' : 'Connection lost.';
    return [
      this.play && mount('.playing', this.play.viewport.element),
      room.phase === 'Lobby' && lobbyScreen(client, room, catalogue, this.#hasPlayed),
      client.isChoosingHero && lateJoinScreen(client, catalogue),
      this.#showsEnding && report && endScreen(client, room, catalogue, report),
      status === 'reconnecting' &&
        h('p.panel.lost', { role: 'alert' }, box('span.spinner'), `${cause} Reconnecting…`),
    ];
  }

  /** Connects again after a refusal, to the same seat if there was one. */
  #retry() {
    const { welcome } = this.session;
    /** @type {JoinOptions} */
    const joinOptions = welcome
      ? { destination: { kind: 'Room', value: welcome.code }, token: welcome.token }
      : this.client.joinOptions;
    this.#app.show(new RoomScreen(this.#app, joinOptions));
  }

  /** @param {ServerMessage} message */
  #onMessage(message) {
    if (message.kind === 'Welcome' || message.kind === 'Catalogue') {
      loadPackSprites().then((hasChanged) => hasChanged && this.#app.refresh());
    }
    if (message.kind === 'Catalogue') this.#endPlay();
    else if (message.kind === 'Room') this.#onPhase(message.value.phase);
    else if (message.kind === 'Welcome' && this.#app.isHelpOpen) this.onHelp(true);
    else this.play?.onMessage(message);
  }

  /** @param {RoomPhase} phase Pausing counts as playing. */
  #onPhase(phase) {
    const before = this.#phase;
    this.#phase = phase === 'Paused' ? 'Playing' : phase;
    if (this.#phase === before) return;
    // A dialog of the phase that is over would hide the new one.
    if (before && !this.#app.isHelpOpen) this.#app.closeDialog();
    if (before && this.#phase === 'Playing') this.client.log.clearEvents();
    if (phase === 'Lobby') this.#endPlay();
    this.#endingAtMs =
      phase === 'Ended' ? performance.now() + (this.play ? ENDING_DELAY_MS : 0) : Infinity;
    this.#setEnding(false);
  }

  /** @param {boolean} isShown */
  #setEnding(isShown) {
    this.#showsEnding = isShown;
    if (this.play) this.play.isOver = isShown;
    if (isShown) this.#app.presses.releaseAll();
    this.#app.refresh();
  }

  /** @param {Update} update */
  #onTick(update) {
    const { catalogue, room } = this.session;
    if (!catalogue || !room || room.phase === 'Lobby') return;
    if (!this.play) {
      this.play = new Play(this.client, catalogue, () =>
        this.#app.openDialog(() => roomDialog(this.client)),
      );
      this.play.isOver = this.#showsEnding;
      this.#hasPlayed = true;
      this.#app.refresh();
    }
    this.play.observe(update);
  }

  #endPlay() {
    this.play?.close();
    this.play = null;
  }
}
