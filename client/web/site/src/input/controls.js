/** Turns what the player holds and presses, on any device, into the hero's actions. */

/** @import { Action, Aim, Dir, Point } from '../net/generated.js' */
/** @import { Prediction } from '../net/predictor.js' */
/** @import { Session } from '../net/session.js' */
/** @import { Command } from './bindings.js' */
/** @import { Vector } from './directions.js' */
/** @import { Gamepads } from './gamepad.js' */
/** @import { Presses } from './presses.js' */

import {
  angleOf,
  between,
  centre,
  dirOf,
  lengthOf,
  TILE,
  vectorOf,
  withSlides,
} from './directions.js';
import { WallStroke } from './wall-stroke.js';

/** How far a gamepad's stick aims, in tiles. */
const STICK_RANGE = 6;

/** @type {Partial<Record<Command, Dir>>} */
const WALL_DIRS = {
  toggleWallUp: 'North',
  toggleWallLeft: 'West',
  toggleWallDown: 'South',
  toggleWallRight: 'East',
};

/** @typedef {'shoot' | 'ability1' | 'ability2'} SkillCommand */
/** @type {SkillCommand[]} */
const SKILLS = ['ability1', 'ability2', 'shoot'];

/**
 * What the controls read from the screen, and report to it.
 * @typedef {object} Feedback
 * @property {() => Point | null} pointer The place in the level under the mouse.
 * @property {() => Vector | null} stick The thumb stick.
 * @property {(action: Action) => void} onAct
 * @property {(attack: {actor: number, ability: number, angle: number}) => void} onAttack
 */

export class Controls {
  /** Whether abilities go to the pointer, as the last attack did, or to the nearest enemy. */
  aimsAtPointer = false;
  /** For each button being dragged, its aim as a fraction of the skill's range. */
  drags = /** @type {Map<SkillCommand, Vector>} */ (new Map());
  /** The aims of dragged abilities that were released and are yet to be cast. */
  #castAims = /** @type {Map<Command, Vector | undefined>} */ (new Map());
  /** @type {{stroke: WallStroke, command?: Command, generation: number} | null} */
  #wall = null;
  #presses;
  #gamepads;
  #session;
  #feedback;

  /**
   * @param {{presses: Presses, gamepads: Pick<Gamepads, 'move' | 'aim'>}} devices
   * @param {Session} session @param {Feedback} feedback
   */
  constructor({ presses, gamepads }, session, feedback) {
    this.#presses = presses;
    this.#gamepads = gamepads;
    this.#session = session;
    this.#feedback = feedback;
  }

  /** The tiles that a dragged wall or tunnel will take. */
  get plannedTiles() {
    return this.#wall?.stroke.path ?? [];
  }

  /** The skill that is being aimed by dragging, and where. */
  get draggedAim() {
    const [[command, drag] = []] = this.drags;
    const hero = command && this.#session.predict();
    if (!hero || !drag) return null;
    return {
      ability: this.#ability(command),
      point: this.#pointAlong(hero, drag, this.#range(command)),
    };
  }

  /** @param {Command} command @param {Vector} [aim] As in `drags`. */
  press(command, aim) {
    const dir = WALL_DIRS[command];
    if (dir) this.startWall(dir, command);
    else this.#presses.buffer(command);
    this.#castAims.set(command, aim);
    if (command === 'shoot') this.aimsAtPointer = false;
  }

  /**
   * @param {Dir} dir
   * @param {Command} [command] The key that holds it. Without one, the caller releases the stroke.
   */
  startWall(dir, command) {
    const stroke = new WallStroke(dir, performance.now());
    this.#wall = { stroke, command, generation: this.#presses.generation };
    return stroke;
  }

  /** Called every frame. The session refuses what is not due. @param {number} nowMs */
  update(nowMs) {
    const hero = this.#session.predict();
    const heading = this.#heading();
    if (hero) {
      if (this.#presses.isBuffered('dash')) this.#act(dashAction(hero, heading), 'dash', nowMs);
      const wanted = this.#updateWall(heading, nowMs);
      const way = wanted && withSlides(wanted).find((dir) => this.#session.canStep(dir));
      if (way) this.#act({ kind: 'Step', value: way }, 'move', nowMs);
      if (this.#presses.isBuffered('potion')) this.#act({ kind: 'Potion' }, 'potion', nowMs);
      for (const command of SKILLS) this.#useSkill(command, nowMs);
    }
    for (const command of this.#presses.expire(nowMs)) {
      const action = hero && this.#actionOf(command, hero, heading);
      if (action) this.#askWhyNot(hero, action, nowMs);
    }
  }

  /** Sends a press that the rules refuse, since the server's answer gives the player the reason. */
  #askWhyNot(
    /** @type {Prediction} */ hero,
    /** @type {Action} */ action,
    /** @type {number} */ nowMs,
  ) {
    if (!hero.allows(action)) this.#session.act(action, nowMs, true);
  }

  /** @param {Command} command */
  #wants(command) {
    return this.#presses.isBuffered(command) || this.#presses.holds(command);
  }

  #heading() {
    const axis = (/** @type {Command} */ less, /** @type {Command} */ more) =>
      Number(this.#wants(more)) - Number(this.#wants(less));
    const keys = { x: axis('moveLeft', 'moveRight'), y: axis('moveUp', 'moveDown') };
    return dirOf(this.#feedback.stick() ?? this.#gamepads.move ?? keys);
  }

  /** @param {Action} action @param {string} answers A prefix of the commands that it carries out. */
  #act(action, answers, /** @type {number} */ nowMs) {
    if (!this.#session.act(action, nowMs)) return false;
    this.#presses.consume(answers);
    this.#feedback.onAct(action);
    return true;
  }

  /** @param {Dir | null} heading @param {number} nowMs @returns Where to walk. */
  #updateWall(heading, nowMs) {
    if (this.#wall?.generation !== this.#presses.generation) this.#wall = null;
    const hero = this.#wall && this.#session.predict();
    if (!this.#wall || !hero) return heading;
    const { stroke, command } = this.#wall;
    if (command && !this.#presses.holds(command)) stroke.release(nowMs);
    const way = stroke.update(hero, heading, nowMs, (action) => this.#act(action, 'wall', nowMs));
    if (stroke.failed) this.#askWhyNot(hero, stroke.failed, nowMs);
    if (stroke.isFinished) this.#wall = null;
    return way;
  }

  /** @param {string} command @param {Prediction} hero @param {Dir | null} heading @returns {Action | null} */
  #actionOf(command, hero, heading) {
    if (command === 'dash') return dashAction(hero, heading);
    if (command === 'potion') return { kind: 'Potion' };
    const skill = SKILLS.find((it) => it === command);
    return skill ? skillAction(skill, { kind: 'Auto' }) : null;
  }

  /** @param {SkillCommand} command @param {number} nowMs */
  #useSkill(command, nowMs) {
    const isWanted = command === 'shoot' ? this.#wants(command) : this.#presses.isBuffered(command);
    const hero = isWanted && this.#session.predict();
    if (!hero) return;
    const target = this.#target(command, hero);
    const action = skillAction(command, target ? { kind: 'At', value: target } : { kind: 'Auto' });
    if (!this.#act(action, command, nowMs)) return;
    const from = centre(hero.pos);
    const to = target ?? this.#nearestFoe(from);
    const angle = angleOf(to ? between(from, to) : vectorOf(hero.facing));
    this.#feedback.onAttack({ actor: hero.actor, ability: this.#ability(command), angle });
  }

  /** @param {SkillCommand} command */
  #ability(command) {
    const kit = this.#session.own?.kit;
    const skill =
      command === 'shoot' ? kit?.attack : kit?.abilities[command === 'ability1' ? 0 : 1];
    return skill?.ability ?? 0;
  }

  /** In tiles. @param {SkillCommand} command */
  #range(command) {
    return Math.max(2, this.#session.catalogue?.abilities[this.#ability(command)].range ?? 0);
  }

  /** Where the player aims, or null to let the rules pick. @param {SkillCommand} command @param {Prediction} hero */
  #target(command, hero) {
    const drag = this.drags.get(command) ?? this.#castAims.get(command);
    if (drag) return this.#pointAlong(hero, drag, this.#range(command));
    const stick = this.#gamepads.aim;
    if (stick) return this.#pointAlong(hero, stick, STICK_RANGE / lengthOf(stick));
    return this.aimsAtPointer ? this.#feedback.pointer() : null;
  }

  /** @param {Prediction} hero @param {Vector} vector @param {number} tiles Its unit. */
  #pointAlong(hero, vector, tiles) {
    const from = centre(hero.pos);
    const along = (/** @type {'x' | 'y'} */ axis) =>
      Math.max(0, Math.round(from[axis] + vector[axis] * tiles * TILE));
    return { x: along('x'), y: along('y') };
  }

  /** Only for the swing that is drawn at once: the rules pick the real target. */
  #nearestFoe(/** @type {Vector} */ from) {
    const kinds = this.#session.catalogue?.actors ?? [];
    const distance = (/** @type {Vector} */ to) => lengthOf(between(from, to));
    return (this.#session.view?.actors ?? [])
      .filter(({ kind }) => ['Monster', 'Boss', 'Prop'].includes(kinds[kind].role))
      .map(({ kind, pos }) => centre(pos, kinds[kind].size))
      .sort((a, b) => distance(a) - distance(b))[0];
  }
}

/** @param {Prediction} hero @param {Dir | null} heading @returns {Action} */
function dashAction(hero, heading) {
  const dir = heading ?? hero.facing;
  return { kind: 'Dash', value: withSlides(dir).find((way) => hero.canStep(way)) ?? dir };
}

/** @param {SkillCommand} command @param {Aim} aim @returns {Action} */
const skillAction = (command, aim) =>
  command === 'shoot'
    ? { kind: 'Attack', value: aim }
    : { kind: 'Ability', values: [command === 'ability1' ? 'First' : 'Second', aim] };
