/** The level on its canvas with the HUD over it, as both play and replays show it. */

/** @import { App } from '../app/app.js' */
/** @import { Vector } from '../input/gamepad.js' */
/** @import * as Wire from '../net/generated.js' */
/** @import { Session } from '../net/session.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Log } from './log.js' */

import { tileOf } from '../input/directions.js';
import { box, mount, render } from '../ui/dom.js';
import { clock } from '../ui/format.js';
import { Minimap } from '../world/minimap.js';
import { WorldRenderer } from '../world/renderer.js';
import { bossBar, objective } from './boss-bar.js';
import { Hints } from './hints.js';
import { inspection } from './inspection.js';
import { partyFrames } from './party-frames.js';

/** The HUD is patched this often; its bars glide in between by CSS. */
const HUD_INTERVAL_MS = 40;
/** A patch waits up to this long for a frame that has no tick to pay for as well. */
const HUD_MAX_DELAY_MS = 25;
/** No frame for this long means that nobody is looking. */
const STALL_MS = 1000;
/** How long a tapped tile stays inspected. */
const TAP_MS = 3000;

/** What the HUD covers in each of its layouts, in CSS pixels: the camera keeps the hero out of it. */
const COVERED = {
  wide: { top: 70, right: 200, bottom: 135, left: 200 },
  narrow: { top: 70, right: 0, bottom: 110, left: 0 },
  upright: { top: 170, right: 0, bottom: 230, left: 0 },
  sideways: { top: 55, right: 170, bottom: 30, left: 140 },
};

/** @typedef {Omit<NonNullable<ReturnType<Session['frame']>>, 'vitals'>} Frame */

/**
 * What the HUD shows.
 * @typedef {object} HudState
 * @property {Wire.View} view
 * @property {Wire.Catalogue} catalogue
 * @property {Wire.RoomState} room
 * @property {number | null} seat The player's own, if any.
 * @property {number} tick On the clock of the own hero and of warnings.
 */

/** @param {Wire.RoomState} room @param {number | null} seat */
export const seatName = (room, seat) =>
  room.members.find((member) => seat !== null && member.seat === seat)?.name ??
  `Hero ${(seat ?? 0) + 1}`;

export class Viewport {
  element = document.createElement('main');
  canvas = document.createElement('canvas');
  /** The seat that the camera follows when the player has no living hero. */
  followed = 0;
  isPointerDown = false;
  /** Told of a left click, a right click and a tap; a tap that it takes inspects nothing. */
  onPointer = (/** @type {'left' | 'right' | 'tap'} */ _how, /** @type {Vector} */ _at) => false;
  /** In the window's coordinates. @type {Vector | null} */
  #pointer = null;
  #pointerLapsesMs = Infinity;
  #hud = document.createElement('div');
  #map = document.createElement('canvas');
  #resizes = new ResizeObserver(() => {
    this.#look = '';
  });
  #hudDueMs = 0;
  #drawnTick = -1;
  #lastFrameMs = performance.now();
  #missedTicks = false;
  #look = '';
  #app;
  #log;

  /** @param {App} app @param {Wire.Catalogue} catalogue @param {Log} log */
  constructor(app, catalogue, log) {
    this.#app = app;
    this.#log = log;
    this.catalogue = catalogue;
    this.hints = new Hints(app);
    this.renderer = new WorldRenderer(this.canvas, catalogue);
    this.minimap = new Minimap(this.#map, catalogue);
    const { element, canvas } = this;
    const { width, height } = app.config;
    element.className = 'viewport';
    element.style.maxWidth = width ? `${width}px` : '';
    element.style.maxHeight = height ? `${height}px` : '';
    element.append(canvas, this.#hud);
    canvas.className = 'world';
    canvas.setAttribute('role', 'img');
    canvas.setAttribute('aria-label', 'The level');
    this.#hud.className = 'hud';
    this.#resizes.observe(canvas);
    this.#listen();
  }

  #listen() {
    const { element, canvas } = this;
    element.addEventListener('contextmenu', (event) => event.preventDefault());
    // A clicked button must not keep the focus, or it would take Enter and the arrows.
    element.addEventListener('mousedown', (event) => {
      if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
    });
    canvas.addEventListener('pointermove', (event) => this.#track(event));
    canvas.addEventListener('pointerleave', (event) => {
      if (event.pointerType !== 'touch') this.#pointer = null;
    });
    canvas.addEventListener('pointerdown', (event) => {
      if (event.pointerType === 'touch') return this.tap(event);
      this.#track(event);
      canvas.setPointerCapture(event.pointerId);
    });
    // Mouse events, because a second button that goes down is no pointer event of its own.
    canvas.addEventListener('mousedown', (event) => {
      if (this.#app.device === 'touch' || event.button === 1) return;
      if (event.button === 0) this.isPointerDown = true;
      const point = this.renderer.pointAt(event.clientX, event.clientY);
      this.onPointer(event.button === 0 ? 'left' : 'right', point);
    });
    canvas.addEventListener('mouseup', (event) => {
      if (event.button === 0) this.isPointerDown = false;
    });
  }

  /** @param {PointerEvent} event */
  #track({ clientX, clientY, pointerType }) {
    this.#pointer = { x: clientX, y: clientY };
    this.#pointerLapsesMs = pointerType === 'touch' ? performance.now() + TAP_MS : Infinity;
  }

  /** @param {PointerEvent} event */
  tap(event) {
    this.#track(event);
    const point = this.renderer.pointAt(event.clientX, event.clientY);
    if (this.onPointer('tap', point)) this.#pointer = null;
  }

  /** The Point under the pointer, which moves as the camera does. */
  pointed() {
    if (!this.#pointer || performance.now() > this.#pointerLapsesMs) return null;
    return this.renderer.pointAt(this.#pointer.x, this.#pointer.y);
  }

  /** @param {Wire.Pos} pos @param {number | null} seat */
  ping(pos, seat) {
    this.renderer.ping(pos, seat ?? -1);
    this.minimap.ping(pos, seat ?? -1);
  }

  /** Follows the next hero, or the one before. @param {Wire.View} view @param {number} by */
  followNext({ heroes }, by) {
    const index = heroes.findIndex(({ seat }) => seat === this.followed);
    this.followed = heroes.at((index + by) % heroes.length)?.seat ?? 0;
  }

  /**
   * Takes in one tick. While no frames are drawn, as in a hidden tab, effects are dropped instead
   * of being saved up for the return.
   * @param {Omit<HudState, 'tick' | 'catalogue'>} state @param {Wire.Event[]} events
   */
  observe({ view, room, seat }, events) {
    const nowMs = performance.now();
    for (const event of events) {
      if (event.kind === 'Log') {
        const name = (/** @type {string} */ mark) =>
          seatName(room, mark === '{hero}' ? event.hero : event.other);
        this.#log.add({ tone: event.tone, text: event.text.replace(/{hero}|{other}/g, name) });
      }
    }
    if (document.hidden || nowMs - this.#lastFrameMs > STALL_MS) {
      this.#missedTicks = true;
      return;
    }
    for (const event of events) if (event.kind === 'Hint') this.hints.add(event.text);
    const own = view.heroes.find((hero) => hero.seat === (seat ?? this.followed));
    this.renderer.observe(view, events, nowMs);
    this.#app.sound.observe(view, events, this.catalogue, own?.actor ?? 0);
  }

  /**
   * @param {HudState} state @param {Frame} frame @param {number} nowMs
   * @param {() => {tools: Child, info: Child, rest: Child}} additions What this screen adds to the HUD.
   */
  draw(state, frame, nowMs, additions) {
    const { view, room, seat } = state;
    this.#lastFrameMs = nowMs;
    this.#wearOptions();
    if (this.#missedTicks) this.renderer.reset();
    this.#missedTicks = false;
    const living = view.heroes.filter(({ life }) => life.kind !== 'Dead');
    const own = living.find((hero) => hero.seat === seat);
    const watched = own ?? living.find((hero) => hero.seat === this.followed) ?? living[0];
    this.followed = watched?.seat ?? this.followed;
    const follow = (watched ?? view.heroes.find((hero) => hero.seat === this.followed))?.actor ?? 0;
    const names = new Map(view.heroes.map((hero) => [hero.seat, seatName(room, hero.seat)]));
    const pointer = this.pointed();
    this.renderer.draw({ ...frame, view, nowMs, follow, seat, names, pointer });

    const delayMs = view.tick === this.#drawnTick ? 0 : HUD_MAX_DELAY_MS;
    this.#drawnTick = view.tick;
    if (nowMs < this.#hudDueMs + delayMs) return;
    this.#hudDueMs = nowMs + HUD_INTERVAL_MS;
    this.minimap.draw({ view, follow });
    const parts = additions();
    const hud = [
      partyFrames(
        state,
        this.followed,
        own
          ? null
          : (seat) => {
              this.followed = seat;
            },
      ),
      box('.top', bossBar(state), objective(state)),
      box(
        '.corner',
        box(
          '.panel.map',
          mount('.chart', this.#map),
          box('p', box('span', `Depth ${view.run.depth} · ${clock(view.tick)}`), parts.info),
        ),
        box('nav.tools', parts.tools),
      ),
      box('.inspect', pointer && !this.isPointerDown && inspection(state, tileOf(pointer))),
      parts.rest,
    ];
    render(hud, this.#hud);
  }

  /** Starts the picture afresh on the next frame, after a jump in time. */
  restart() {
    this.#missedTicks = true;
  }

  /** Has the HUD patched on the next frame, for an answer to input. */
  refresh() {
    this.#hudDueMs = 0;
  }

  #wearOptions() {
    const { skin, reducedMotion, config, device } = this.#app;
    const look = `${skin} ${reducedMotion} ${device}`;
    if (look === this.#look) return;
    this.#look = look;
    const { tileWidth, tileHeight } = config;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const insets =
      device === 'touch'
        ? COVERED[height > width ? 'upright' : 'sideways']
        : COVERED[width < 1000 ? 'narrow' : 'wide'];
    this.renderer.setOptions({ skin, reducedMotion, tileWidth, tileHeight, insets });
  }

  close() {
    this.#resizes.disconnect();

    render(null, this.#hud);
  }
}
