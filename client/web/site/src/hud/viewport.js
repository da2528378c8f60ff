/** The level on its canvas with the HUD over it, as both play and replays show it. */

/** @import { App } from '../app/app.js' */
/** @import { MessageLog } from '../app/message-log.js' */
/** @import { Vector } from '../input/directions.js' */
/** @import { Gestures } from '../input/gestures.js' */
/** @import * as Wire from '../net/generated.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Frame } from '../world/frame.js' */
/** @import { HudState } from './state.js' */

import { tileOf } from '../input/directions.js';
import { box, mount, render } from '../ui/dom.js';
import { clock } from '../ui/format.js';
import { isCamp, markersOf } from '../world/markers.js';
import { Minimap } from '../world/minimap.js';
import { QualityGovernor } from '../world/quality.js';
import { WorldRenderer } from '../world/renderer.js';
import { BossBar } from './boss-bar.js';
import { BossIntro } from './boss-intro.js';
import { callout } from './callout.js';
import { inspection } from './inspection.js';
import { partyFrames } from './party-frames.js';
import { routeCards } from './routes.js';
import { ownHero, seatLooks, seatName } from './state.js';

/** A patch of the HUD waits up to this long for a frame in which the ground is not lit as well. */
const HUD_MAX_DELAY_MS = 40;
/** No frame for this long means that nobody is looking. */
const STALL_MS = 1000;
/** How long a tapped tile stays inspected. */
const TAP_MS = 3000;

/** The parts of the HUD that the camera keeps the hero and the boss clear of. */
const COVERING =
  '.party, .top > *, .map, .tools button, .middle > *, .vitals, .slots, .stick, .feed p, .page, .transport';
const MEASURE_INTERVAL_MS = 150;

export class Viewport {
  element = document.createElement('main');
  canvas = document.createElement('canvas');
  /** The seat that the camera follows: the player's own, if it has a hero. */
  followed = 0;
  /** What a press on the level does. A replay has none. @type {Gestures | null} */
  gestures = null;
  governor = new QualityGovernor();
  #bossBar = new BossBar();
  #bossIntro = new BossIntro();
  /** In the window's coordinates. @type {Vector | null} */
  #pointer = null;
  #pointerLapsesMs = Infinity;
  #hud = document.createElement('div');
  #map = document.createElement('canvas');
  #resizes = new ResizeObserver(() => {
    this.#optionsKey = '';
  });
  #hudDueMs = 0;
  #measureDueMs = 0;
  #measureTimer = 0;
  #lastFrameMs = performance.now();
  #missedTicks = false;
  #optionsKey = '';
  #app;
  #log;

  /** @param {App} app @param {Wire.Catalogue} catalogue @param {MessageLog} log */
  constructor(app, catalogue, log) {
    this.#app = app;
    this.#log = log;
    this.catalogue = catalogue;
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
      if (event.pointerType === 'touch') return this.touch(event, true);
      this.#track(event);
      canvas.setPointerCapture(event.pointerId);
    });
    // Mouse events, because a second button that goes down is no pointer event of its own.
    canvas.addEventListener('mousedown', (event) => {
      if (this.#app.device !== 'touch') this.gestures?.onMouseDown(event);
    });
  }

  /** @param {PointerEvent} event */
  #track({ clientX, clientY, pointerType, type }) {
    if (pointerType === 'touch' && type === 'pointermove') return;
    this.#pointer = { x: clientX, y: clientY };
    this.#pointerLapsesMs = pointerType === 'touch' ? performance.now() + TAP_MS : Infinity;
  }

  /** A touch that neither digs nor builds inspects. @param {PointerEvent} event @param {boolean} isHeld */
  touch(event, isHeld) {
    if (this.gestures?.onTouch(event, isHeld)) this.#pointer = null;
    else this.#track(event);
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
   * @param {Omit<HudState, 'tick' | 'catalogue' | 'details'>} state @param {Wire.Event[]} events
   */
  observe({ view, room, seat }, events) {
    const nowMs = performance.now();
    this.#log.addEvents(events, (seat) => seatName(room, seat));
    this.#bossIntro.observe(view, events);
    if (document.hidden || nowMs - this.#lastFrameMs > STALL_MS) {
      this.#missedTicks = true;
      return;
    }
    const own = view.heroes.find((hero) => hero.seat === (seat ?? this.followed));
    this.renderer.observe(view, events, nowMs);
    this.#app.sound.observe(view, events, this.catalogue, own?.actor ?? 0);
  }

  /**
   * @param {HudState} state @param {Omit<Frame, 'view' | 'nowMs'>} frame @param {number} nowMs
   * @param {() => {tools: Child, info: Child, rest: Child}} additions What this screen adds to the HUD.
   */
  draw(state, frame, nowMs, additions) {
    const { view, room, seat } = state;
    this.#lastFrameMs = nowMs;
    this.governor.onFrame(nowMs);
    this.#applyOptions();
    if (this.#missedTicks) this.renderer.reset();
    this.#missedTicks = false;
    const living = view.heroes.filter(({ life }) => life.kind !== 'Dead');
    const own = ownHero(state);
    const watched = own ?? living.find((hero) => hero.seat === this.followed) ?? living[0];
    this.followed = watched?.seat ?? this.followed;
    const follow = (watched ?? view.heroes.find((hero) => hero.seat === this.followed))?.actor ?? 0;
    const names = new Map(view.heroes.map((hero) => [hero.seat, seatName(room, hero.seat)]));
    const looks = new Map(view.heroes.map((hero) => [hero.seat, seatLooks(state, hero.seat)]));
    const pointer = this.pointed();
    const scene = { ...frame, view, nowMs, follow, seat, names, looks, pointer };
    const hasLit = this.renderer.draw(scene);

    if (nowMs < this.#hudDueMs + (hasLit ? HUD_MAX_DELAY_MS : 0)) return;
    this.#hudDueMs = nowMs + this.governor.quality.hudIntervalMs;
    const parts = additions();
    const place = isCamp(markersOf(view, this.catalogue)) ? 'Camp' : `Depth ${view.run.depth}`;
    const depth = room.options.mode === 'Descent' ? `${place} · ` : '';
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
      box(
        '.top',
        this.#bossIntro.view(state) ?? [
          this.#bossBar.view(state),
          routeCards(state),
          callout(state),
        ],
      ),
      box(
        '.corner',
        box(
          '.panel.map',
          mount('.chart', this.#map),
          box('p', box('span', `${depth}${clock(view.tick)}`), parts.info),
        ),
        box('nav.tools', parts.tools),
      ),
      box(
        '.inspect',
        pointer && !this.#app.presses.holds('shoot') && inspection(state, tileOf(pointer)),
      ),
      parts.rest,
    ];
    render(hud, this.#hud);
    if (nowMs < this.#measureDueMs) return;
    this.#measureDueMs = nowMs + MEASURE_INTERVAL_MS;
    // Both read the layout, which is free once the frame has been painted.
    this.#measureTimer = setTimeout(() => {
      const covering = [...this.#hud.querySelectorAll(COVERING)];
      this.renderer.setHudRects(covering.map((part) => part.getBoundingClientRect()));
      this.minimap.draw({ view, follow });
    });
  }

  /** Starts the picture afresh on the next frame, after a jump in time. */
  restart() {
    this.#missedTicks = true;
  }

  /** Has the HUD patched on the next frame, for an answer to input. */
  refresh() {
    this.#hudDueMs = 0;
  }

  #applyOptions() {
    const { skin, reducedMotion, config, sound } = this.#app;
    const { quality } = this.governor;
    const key = `${skin} ${reducedMotion} ${quality.maxRatio}`;
    if (key === this.#optionsKey) return;
    this.#optionsKey = key;
    sound.minGain = quality.minGain;
    const { tileWidth, tileHeight } = config;
    this.renderer.setOptions({ skin, reducedMotion, tileWidth, tileHeight, quality });
  }

  close() {
    clearTimeout(this.#measureTimer);
    this.#resizes.disconnect();
    render(null, this.#hud);
  }
}
