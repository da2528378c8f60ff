/** A run as a player or a spectator takes part in it. */

/** @import { RoomScreen } from '../app/room.js' */
/** @import { Command } from '../input/bindings.js' */
/** @import { Catalogue, Vitals } from '../net/generated.js' */
/** @import { Update } from '../net/mirror.js' */
/** @import { HudState } from './viewport.js' */

import { Controls } from '../input/controls.js';
import { tileOf } from '../input/directions.js';
import { characterPage } from '../screens/character.js';
import { Inventory } from '../screens/inventory.js';
import { roomDialog } from '../screens/room-menu.js';
import { box, h } from '../ui/dom.js';
import { titleBar } from '../ui/widgets.js';
import { actionBar } from './action-bar.js';
import { chatBox } from './log.js';
import { OfferPanel } from './offer.js';
import { stateBanner } from './state-banner.js';
import { tool } from './tools.js';
import { Viewport } from './viewport.js';

export class Play {
  /** The page that is open beside the level, which goes on. @type {Command | null} */
  page = null;
  isChatting = false;
  #offer = new OfferPanel();
  #inventory = new Inventory();

  /** @param {RoomScreen} screen @param {Catalogue} catalogue */
  constructor(screen, catalogue) {
    const { app, session, log } = screen;
    this.screen = screen;
    this.viewport = new Viewport(app, catalogue, log);
    this.controls = new Controls(app, session, this.viewport);
    this.viewport.onPointer = (how, point) => {
      if (how !== 'left') return this.controls.pointWall(point, how === 'tap');
      this.controls.press('shoot');
      return true;
    };
  }

  /** @param {Update} update */
  observe({ snapshot, events }) {
    const { view, room, seat } = this.screen.session;
    if (!view || !room) return;
    if (snapshot) this.viewport.renderer.reset();
    this.viewport.observe({ view, room, seat }, events);
    // A slow screen must not make a slow hero.
    if (this.screen.isLive()) this.controls.update(performance.now());
  }

  /** @param {Command} command */
  press(command) {
    const { app, session } = this.screen;
    const hero = session.view?.heroes.find(({ seat }) => seat === session.seat);
    const watches = !hero || hero.life.kind === 'Dead';
    this.viewport.refresh();
    if (command === 'chat') this.isChatting = !this.isChatting;
    else if (command === 'mapPing') this.#ping();
    else if (command === 'offer') this.#offer.toggle();
    else if (command === 'character' || command === 'inventory') {
      this.page = this.page === command ? null : command;
    } else if (command === 'menu') {
      if (this.page) this.page = null;
      else app.open(() => roomDialog(this.screen));
    } else if (!watches) this.controls.press(command);
    else if (session.view && /Left|Right/.test(command)) {
      this.viewport.followNext(session.view, command.endsWith('Left') ? -1 : 1);
    }
  }

  /** At the pointer, or else where the followed hero stands. */
  #ping() {
    const { session } = this.screen;
    const { view } = session;
    const hero = view?.heroes.find(({ seat }) => seat === this.viewport.followed);
    const point = this.viewport.pointed();
    const pos = point ? tileOf(point) : view?.actors.find(({ id }) => id === hero?.actor)?.pos;
    if (view && pos && pos.x < view.terrain.width && pos.y < view.terrain.height) {
      session.send({ kind: 'MapPing', value: pos });
    }
  }

  /** @param {number} nowMs */
  frame(nowMs) {
    const { app, session } = this.screen;
    if (this.screen.isLive()) this.controls.update(nowMs);
    const { view, room, seat, rttMs } = session;
    const frame = session.frame(nowMs);
    if (!view || !room || !frame) return;
    const { catalogue } = this.viewport;
    const state = { view, catalogue, room, seat, tick: frame.predictedTick };
    if (this.screen.showsEnding) [this.page, this.isChatting] = [null, false];
    this.viewport.element.classList.toggle('over', this.screen.showsEnding);
    this.viewport.draw(state, frame, nowMs, () => ({
      rest: this.screen.showsEnding ? null : this.#hud(state, frame.vitals, nowMs),
      info: h('span.rtt', { title: 'Round-trip time' }, `${Math.round(rttMs ?? 0)} ms`),
      tools: [
        /** @type {Command[]} */ ([
          ...(session.own ? ['character', 'inventory'] : []),
          'chat',
          'mapPing',
          'help',
          'menu',
        ]).map((command) => tool(app, command)),
        this.#offer.reminder(this.screen),
      ],
    }));
  }

  /** @param {HudState} state @param {Vitals | null} vitals @param {number} nowMs */
  #hud(state, vitals, nowMs) {
    const { screen } = this;
    const { app, session } = screen;
    const { own } = session;
    const hero = state.view.heroes.find(({ seat }) => seat === state.seat);
    const isStanding = hero?.life.kind === 'Standing';
    const offer = own && this.#offer.view(screen, state, own.sheet.offer);
    const closeChat = () => {
      this.isChatting = false;
    };
    return [
      app.device === 'touch' && isStanding && this.controls.stick.view(),
      h(
        '.feed',
        { class: this.isChatting && 'panel open' },
        screen.log.view(this.isChatting ? null : nowMs),
        this.isChatting && chatBox(screen, closeChat),
      ),
      box(
        '.middle',
        stateBanner(screen, state, hero, this.viewport.followed),
        !this.#offer.isOpen && this.viewport.hints.view(nowMs, isStanding),
        offer,
      ),
      own && hero && actionBar(this, state, hero, own.kit, vitals ?? own.vitals),
      own &&
        hero &&
        this.page &&
        h(
          'section.panel.page',
          { key: this.page, 'aria-label': this.page, 'data-cursor': true },
          titleBar(this.page, () => this.press('menu')),
          this.page === 'character'
            ? characterPage(state, hero, own.sheet)
            : this.#inventory.view(screen, state, own.sheet),
        ),
    ];
  }

  close() {
    this.viewport.close();
  }
}
