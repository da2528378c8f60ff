/** Turns what the player holds and presses, on any device, into the hero's actions. */

/** @import { App } from '../app/app.js' */
/** @import { Viewport } from '../hud/viewport.js' */
/** @import { Action, Aim, Dir } from '../net/generated.js' */
/** @import { Session } from '../net/session.js' */
/** @import { Command } from './bindings.js' */
/** @import { Vector } from './gamepad.js' */

import { stepFrom } from '../net/geometry.js';
import {
  angleOf,
  between,
  centre,
  dirOf,
  TILE,
  tileOf,
  vectorOf,
  withSlides,
} from './directions.js';
import { Stick } from './touch.js';

/** A press that comes this much before its cooldown ends still counts. */
const BUFFER_MS = 280;
/** How far a stick aims, in tiles. */
const STICK_RANGE = 6;

/** @type {Partial<Record<Command, Dir>>} */
const WALLS = {
  toggleWallUp: 'North',
  toggleWallLeft: 'West',
  toggleWallDown: 'South',
  toggleWallRight: 'East',
};

/** @typedef {Command | 'wall'} Intent */
/** @typedef {NonNullable<ReturnType<Session['frame']>>} Frame */
/** @typedef {NonNullable<Frame['own']>} Body */

export class Controls {
  stick = new Stick((event) => this.#viewport.tap(event));
  /** Whether the attack button on the screen is down. */
  attacksByButton = false;
  /** Presses that have not been acted on, and when they lapse. @type {Map<Intent, number>} */
  #presses = new Map();
  /** @type {Dir | null} */
  #wallDir = null;
  /** Abilities go where the last attack went: to the pointer, or to the nearest enemy. */
  #aimsByPointer = false;
  #releases = 0;
  #app;
  #session;
  #viewport;

  /** @param {App} app @param {Session} session @param {Viewport} viewport */
  constructor(app, session, viewport) {
    this.#app = app;
    this.#session = session;
    this.#viewport = viewport;
  }

  /** @param {Intent} intent */
  press(intent) {
    this.#heedReleases();
    const dir = intent === 'wall' ? null : WALLS[intent];
    if (dir) this.toggleWall(dir);
    else this.#presses.set(intent, performance.now() + BUFFER_MS);
    if (intent === 'shoot') this.#aimsByPointer = this.#viewport.isPointerDown;
  }

  /** @param {Dir | null} dir Null for the tile ahead. */
  toggleWall(dir) {
    this.#wallDir = dir;
    this.press('wall');
  }

  /** Called every frame: the session refuses what is not due. @param {number} nowMs */
  update(nowMs) {
    this.#heedReleases();
    const body = this.#session.frame(nowMs)?.own;
    if (body && !this.#app.dialog) {
      const heading = this.#heading();
      const ways = (/** @type {Dir} */ dir) =>
        withSlides(dir).find((way) => this.#session.canStep(way));
      const dashWay = this.#presses.has('dash') && ways(heading ?? body.facing);
      if (dashWay) this.#act({ kind: 'Dash', value: dashWay }, 'dash', nowMs);
      if (this.#presses.has('wall')) this.#act(this.#wallAction(body), 'wall', nowMs);
      const way = heading && ways(heading);
      if (way) this.#act({ kind: 'Step', value: way }, 'move', nowMs);
      this.#fight(body, nowMs);
    }
    for (const [intent, lapses] of this.#presses) if (nowMs > lapses) this.#presses.delete(intent);
  }

  /** Whatever made the keyboard let go, such as losing the focus, ends all other input too. */
  #heedReleases() {
    if (this.#releases === this.#app.keyboard.releases) return;
    this.#releases = this.#app.keyboard.releases;
    this.#presses.clear();
    this.stick.release();
    this.attacksByButton = false;
    this.#viewport.isPointerDown = false;
  }

  /** @param {Command} command */
  #wants(command) {
    const { keyboard, gamepads } = this.#app;
    return this.#presses.has(command) || keyboard.holds(command) || gamepads.holds(command);
  }

  #heading() {
    const axis = (/** @type {Command} */ less, /** @type {Command} */ more) =>
      Number(this.#wants(more)) - Number(this.#wants(less));
    const keys = { x: axis('moveLeft', 'moveRight'), y: axis('moveUp', 'moveDown') };
    return dirOf(this.stick.vector ?? this.#app.gamepads.move ?? keys);
  }

  /** @param {Action} action @param {string} intent A prefix of the presses that it answers. */
  #act(action, intent, /** @type {number} */ nowMs) {
    if (!this.#session.act(action, nowMs)) return false;
    for (const press of this.#presses.keys()) {
      if (press.startsWith(intent)) this.#presses.delete(press);
    }
    this.#viewport.hints.learn(action.kind);
    return true;
  }

  /** @param {Body} body @returns {Action} */
  #wallAction(body) {
    const value = this.#wallDir ?? body.facing;
    const tile = this.#session.tileAt(stepFrom(body.pos, value));
    return { kind: tile?.diggable ? 'Dig' : 'Build', value };
  }

  /** @param {Body} body @param {number} nowMs */
  #fight(body, nowMs) {
    const kit = this.#session.own?.kit;
    if (!kit) return;
    const from = centre(body.pos);
    const target = this.#target(from);
    /** @type {Aim} */
    const aim = target ? { kind: 'At', value: target } : { kind: 'Auto' };
    const show = (/** @type {number} */ ability) => {
      const to = target ?? this.#nearestFoe(from);
      const angle = angleOf(to ? between(from, to) : vectorOf(body.facing));
      this.#viewport.renderer.anticipate({ actor: body.actor, ability, angle }, nowMs);
      this.#app.sound.anticipate(this.#viewport.catalogue.abilities[ability]?.style);
    };

    if (this.#presses.has('potion')) this.#act({ kind: 'Potion' }, 'potion', nowMs);
    for (const [index, slot] of /** @type {const} */ (['First', 'Second']).entries()) {
      const intent = index ? 'ability2' : 'ability1';
      if (!this.#presses.has(intent)) continue;
      const used = this.#act({ kind: 'Ability', values: [slot, aim] }, intent, nowMs);
      if (used) show(kit.abilities[index].ability);
    }
    const attacks = this.#wants('shoot') || this.attacksByButton || this.#viewport.isPointerDown;
    if (attacks && this.#act({ kind: 'Attack', value: aim }, 'shoot', nowMs)) {
      show(kit.attack.ability);
    }
  }

  /** Where the player aims, or null to leave it to the rules. @param {Vector} from */
  #target(from) {
    const stick = this.#app.gamepads.aim;
    if (!stick) return this.#aimsByPointer ? this.#viewport.pointed() : null;
    const reach = (STICK_RANGE * TILE) / Math.hypot(stick.x, stick.y);
    const along = (/** @type {'x' | 'y'} */ axis) =>
      Math.max(0, Math.round(from[axis] + stick[axis] * reach));
    return { x: along('x'), y: along('y') };
  }

  /** Only for the swing that is drawn at once: the rules pick the real target. */
  #nearestFoe(/** @type {Vector} */ from) {
    const { actors } = this.#viewport.catalogue;
    const distance = (/** @type {Vector} */ to) => Math.hypot(to.x - from.x, to.y - from.y);
    return (this.#session.view?.actors ?? [])
      .filter(({ kind }) => ['Monster', 'Boss', 'Prop'].includes(actors[kind].role))
      .map(({ kind, pos }) => centre(pos, actors[kind].size))
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  /**
   * A right click toggles the wall toward the pointer. A tap does so only on a neighbouring tile,
   * since taps elsewhere inspect.
   * @param {Vector} point @param {boolean} isTap
   */
  pointWall(point, isTap) {
    const body = this.#session.frame(performance.now())?.own;
    if (!body) return false;
    const offset = between(body.pos, tileOf(point));
    const dir = dirOf(offset);
    if (!dir || (isTap && Math.hypot(offset.x, offset.y) >= 2)) return false;
    this.toggleWall(dir);
    return true;
  }
}
