/** A run as a player or a spectator takes part in it: the viewport, the controls and the HUD. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { Command } from '../input/bindings.js' */
/** @import { CallKind, Catalogue, Own, ServerMessage, Vitals } from '../net/generated.js' */
/** @import { Update } from '../net/mirror.js' */
/** @import { HudState } from './state.js' */
/** @import { Tool } from './tools.js' */

import { CALLS } from '../input/calls.js';
import { Controls } from '../input/controls.js';
import { tileOf } from '../input/directions.js';
import { Gestures } from '../input/gestures.js';
import { Stick } from '../input/touch.js';
import { box, h } from '../ui/dom.js';
import { capitalised } from '../ui/format.js';
import { titleBar } from '../ui/widgets.js';
import { actionBar } from './action-bar.js';
import { CallMenu } from './call-menu.js';
import { CharacterPage } from './character.js';
import { Hints } from './hints.js';
import { Inventory } from './inventory.js';
import { chatField, logView, recentLines } from './log.js';
import { OfferPanel } from './offer.js';
import { ownHero } from './state.js';
import { stateBanner } from './state-banner.js';
import { tool } from './tools.js';
import { Viewport } from './viewport.js';

/** How long the reason for a refused action stays. */
const REFUSAL_MS = 2500;

export class Play {
  /** Whether the end screen covers the level. */
  isOver = false;
  /** The page that is open beside the level, which goes on. @type {'character' | 'inventory' | null} */
  #page = null;
  #isChatting = false;
  #refusal = { text: '', atMs: -Infinity };
  #client;
  #openMenu;
  #hints;
  #callMenu;
  #offer;
  #inventory;
  #character = new CharacterPage();
  #gestures;
  #stick;

  /** @param {RoomClient} client @param {Catalogue} catalogue @param {() => void} openMenu */
  constructor(client, catalogue, openMenu) {
    const { app, session, log } = client;
    const viewport = new Viewport(app, catalogue, log);
    const { renderer } = viewport;
    this.#client = client;
    this.#openMenu = openMenu;
    this.#hints = new Hints(app);
    this.#callMenu = new CallMenu(app);
    this.#offer = new OfferPanel(client);
    this.#inventory = new Inventory(client);
    this.#stick = new Stick(app.presses, (event) => viewport.touch(event, false));
    this.viewport = viewport;
    this.controls = new Controls(app, session, {
      pointer: () => viewport.pointed(),
      stick: () => this.#stick.vector,
      onAct: ({ kind }) => this.#hints.learn(kind),
      onAttack: (attack) => renderer.anticipate(attack, performance.now()),
    });
    this.#gestures = new Gestures(app.presses, this.controls, session, ({ clientX, clientY }) =>
      renderer.pointAt(clientX, clientY),
    );
    viewport.gestures = this.#gestures;
  }

  /** @param {Update} update */
  observe({ snapshot, events }) {
    const { view, room, seat } = this.#client.session;
    if (!view || !room) return;
    const nowMs = performance.now();
    if (snapshot) this.viewport.renderer.reset();
    this.viewport.observe({ view, room, seat }, events);
    for (const event of events) {
      if (event.kind === 'Hint') this.#hints.addAdvice(event.text, nowMs, view.run.depth);
    }
    // A slow screen must not make a slow hero.
    this.#act(nowMs);
  }

  /** @param {ServerMessage} message */
  onMessage(message) {
    const { app, session, log } = this.#client;
    if (message.kind === 'RequestRefused') {
      this.#refusal = { text: message.value.text, atMs: performance.now() };
    } else if (message.kind === 'MapPing' && !log.muted.has(message.from)) {
      const sender = session.room?.members.find(({ id }) => id === message.from);
      this.viewport.ping(message.pos, sender?.seat ?? null);
      app.sound.ui('ping');
    }
  }

  /** @param {Command} command */
  press(command) {
    const { session } = this.#client;
    this.viewport.refresh();
    const call = CALLS.find((it) => it.command === command);
    if (call) this.#call(call.kind);
    else if (command === 'chat') this.#isChatting = !this.#isChatting;
    else if (command === 'mapPing') this.#ping();
    else if (command === 'offer') this.#offer.toggle();
    else if (command === 'character' || command === 'inventory') {
      this.#page = this.#page === command || !session.own ? null : command;
    } else if (command === 'menu') {
      if (this.#page) this.#page = null;
      else this.#openMenu();
    } else if (session.predict()) this.controls.press(command);
    else if (session.view && /Left|Right/.test(command)) {
      this.viewport.followNext(session.view, command.endsWith('Left') ? -1 : 1);
    }
  }

  /** @param {number} nowMs */
  frame(nowMs) {
    const { session } = this.#client;
    const { viewport, controls } = this;
    this.#act(nowMs);
    const { view, room, details, seat, rttMs } = session;
    const frame = session.frame(nowMs);
    if (!view || !room || !frame) return;
    const state = {
      view,
      catalogue: viewport.catalogue,
      room,
      details,
      seat,
      tick: frame.predictedTick,
    };
    if (this.isOver) [this.#page, this.#isChatting] = [null, false];
    viewport.element.classList.toggle('over', this.isOver);
    viewport.draw(
      state,
      { ...frame, plan: controls.plannedTiles, aim: controls.draggedAim },
      nowMs,
      () => ({
        rest: this.isOver ? null : this.#hud(state, frame.vitals, nowMs),
        info: h('span.rtt', { title: 'Round-trip time' }, `${Math.round(rttMs ?? 0)} ms`),
        tools: [this.#tools(), this.#offer.reminder()],
      }),
    );
  }

  close() {
    this.#client.app.presses.releaseAll();
    this.viewport.close();
  }

  /** @param {number} nowMs */
  #act(nowMs) {
    // After a reconnection, Requests can be stamped only once the clock runs again.
    this.#client.outbox.flush();
    if (!this.isOver) this.controls.update(nowMs);
  }

  /** Call gives way to Ping for a spectator, and while a tapped tile is there to ping. */
  #tools() {
    const { app, session } = this.#client;
    const pings = !session.own || (app.device === 'touch' && this.viewport.pointed() !== null);
    /** @type {Tool[]} */
    const ownTools = session.own ? ['character', 'inventory'] : [];
    /** @type {Tool[]} */
    const tools = [...ownTools, 'chat', 'mapPing', 'help', 'menu'];
    return tools.map((command) =>
      command === 'mapPing' && !pings ? this.#callMenu.button() : tool(app, command),
    );
  }

  /** @param {CallKind} kind */
  #call(kind) {
    this.#callMenu.close();
    if (this.#client.session.own && this.#client.send({ kind: 'Call', value: { kind } }))
      this.#hints.learn('Call');
  }

  /** At the pointer, or else where the followed hero stands. */
  #ping() {
    const { view } = this.#client.session;
    const hero = view?.heroes.find(({ seat }) => seat === this.viewport.followed);
    const point = this.viewport.pointed();
    const pos = point ? tileOf(point) : view?.actors.find(({ id }) => id === hero?.actor)?.pos;
    if (view && pos && pos.x < view.terrain.width && pos.y < view.terrain.height) {
      this.#client.send({ kind: 'MapPing', value: pos });
    }
  }

  /** @param {HudState} state @param {Vitals | null} vitals @param {number} nowMs */
  #hud(state, vitals, nowMs) {
    const client = this.#client;
    const { app, session } = client;
    const own = ownHero(state) ? session.own : null;
    const offer = own && this.#offer.view(state);
    const calls = own && this.#callMenu.view();
    const isRefused = nowMs - this.#refusal.atMs < REFUSAL_MS;
    return [
      own && app.device === 'touch' && this.#stick.view(),
      this.#feed(nowMs),
      box(
        '.middle',
        isRefused && h('p.panel.refusal', { key: 'refusal', role: 'alert' }, this.#refusal.text),
        stateBanner(client, state, this.viewport.followed),
        calls,
        own && !offer && !calls && this.#hints.view(state, own, nowMs),
        offer,
      ),
      own && actionBar(app, this.#gestures, state, { ...own, vitals: vitals ?? own.vitals }),
      own && this.#pageView(state, own),
    ];
  }

  /** @param {number} nowMs */
  #feed(nowMs) {
    const { log, outbox } = this.#client;
    const closeChat = () => {
      this.#isChatting = false;
    };
    return h(
      '.feed',
      { class: this.#isChatting && 'panel open' },
      logView(this.#isChatting ? log.lines : recentLines(log, nowMs), outbox.unsentChat),
      this.#isChatting && chatField(this.#client, closeChat),
    );
  }

  /** @param {HudState} state @param {Own} own */
  #pageView(state, { sheet }) {
    if (!this.#page) return null;
    const title = capitalised(this.#page);
    return h(
      'section.panel.page',
      { key: title, 'aria-label': title, 'data-cursor': true },
      titleBar(title, () => this.press('menu')),
      this.#page === 'character'
        ? this.#character.view(state, sheet, this.#client.session.builds)
        : this.#inventory.view(state, sheet),
    );
  }
}
