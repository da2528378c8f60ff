/**
 * One line of teaching at a time. The antechamber's lesson comes first, then a control that the
 * player has never used and could use now, then the rules' advice, and last the quick calls.
 * While an attack takes the party, the advice goes before the controls.
 */

/** @import { App } from '../app/app.js' */
/** @import { Control } from '../input/control-names.js' */
/** @import { Action, Own } from '../net/generated.js' */
/** @import { HudState } from './state.js' */

import { instruction } from '../input/control-names.js';
import { box, h } from '../ui/dom.js';
import { answerOf, partyAttackOf } from '../world/answers.js';
import { bodyOf, foeDistance, LOW_HEALTH, ownHero, statusesOf } from './state.js';

/** A line that is not followed makes way for the next. */
const SHOW_MS = 8000;
/** Advice is about what is happening, so it is dropped if it has to wait longer. */
const ADVICE_EXPIRES_MS = 25_000;
const MAX_FRAME_MS = 250;
const FOE_IN_SIGHT_TILES = 14;
/** @type {Control[]} */
const LESSON_CONTROLS = ['move', 'dig', 'build'];

/**
 * @typedef {object} Basic
 * @property {Action['kind']} action Using it once shows that the player has learnt it.
 * @property {Control} control
 * @property {string} [reason]
 * @property {(state: HudState, own: Own) => boolean} applies
 */

/** @param {HudState} state */
const seesFoe = (state) => foeDistance(state) < FOE_IN_SIGHT_TILES;

/** @param {HudState} state */
const answersAsked = ({ view, catalogue }) =>
  view.warnings
    .filter(({ hostile }) => hostile)
    .map(({ ability }) => answerOf(catalogue.abilities[ability].entry) ?? 'step_off');

/** Most urgent first. @type {Basic[]} */
const BASICS = [
  { action: 'Step', control: 'move', applies: () => true },
  {
    action: 'Potion',
    control: 'potion',
    reason: 'You are badly hurt.',
    applies: (state, { vitals }) => {
      const body = bodyOf(state, ownHero(state));
      return vitals.potions > 0 && body !== undefined && body.hp < body.maxHp * LOW_HEALTH;
    },
  },
  { action: 'Attack', control: 'attack', applies: seesFoe },
  {
    action: 'Dash',
    control: 'dash',
    reason: 'Leave marked tiles before they fill.',
    applies: (state, { kit }) => {
      const answers = answersAsked(state);
      const isStepOff = answers.length > 0 && answers.every((it) => it === 'step_off');
      return kit.mobility.dashTiles > 0 && isStepOff;
    },
  },
  {
    action: 'Ability',
    control: 'ability',
    applies: (state, { kit, vitals }) =>
      seesFoe(state) && kit.abilities.some((it) => it.mana <= vitals.mana),
  },
  {
    action: 'Build',
    control: 'build',
    reason: 'A wall stops shots.',
    applies: (state, { kit, vitals }) =>
      seesFoe(state) && kit.mobility.canBuild && vitals.stone > 0,
  },
];

export class Hints {
  /** Newest first. @type {{text: string, atMs: number, depth: number}[]} */
  #advice = [];
  /** How long each line has been on screen. @type {Map<string, number>} */
  #shownMs = new Map();
  #lastMs = 0;
  #app;

  /** @param {Pick<App, 'preferences' | 'prefer' | 'bindings' | 'device'>} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {string} text @param {number} nowMs @param {number} depth It is not shown on another. */
  addAdvice(text, nowMs, depth) {
    this.#advice = [{ text, atMs: nowMs, depth }, ...this.#advice].slice(0, 3);
  }

  /** @param {Action['kind'] | 'Call'} action One that the player has just used. */
  learn(action) {
    const { learned } = this.#app.preferences;
    const isTaught = action === 'Call' || BASICS.some((basic) => basic.action === action);
    if (isTaught && !learned.includes(action)) {
      this.#app.prefer({ learned: [...learned, action] });
    }
  }

  /** What to show now, if anything. @param {HudState} state @param {Own} own @param {number} nowMs */
  current(state, own, nowMs) {
    const elapsedMs = Math.min(MAX_FRAME_MS, nowMs - this.#lastMs);
    this.#lastMs = nowMs;
    const hero = ownHero(state);
    if (hero?.life.kind !== 'Standing' || state.room.phase !== 'Playing') return null;

    // The party waits for this one, so it shows even with hints turned off.
    const lesson = statusesOf(state, hero).find(({ tags }) => tags.includes('lesson'));
    if (lesson) {
      const control = LESSON_CONTROLS.find((it) => lesson.tags.includes(`control:${it}`));
      return { lesson: lesson.description, text: control ? instruction(this.#app, control) : '' };
    }

    const { hints, learned } = this.#app.preferences;
    if (!hints) return null;
    const { heroes, warnings, run } = state.view;
    const basics = BASICS.filter(
      (it) => !learned.includes(it.action) && it.applies(state, own),
    ).map(({ reason, control }) =>
      [reason, instruction(this.#app, control)].filter(Boolean).join(' '),
    );
    const advice = this.#advice
      .filter(({ atMs, depth }) => depth === run.depth && nowMs - atMs < ADVICE_EXPIRES_MS)
      .map((it) => it.text);
    const takesParty = warnings.some(({ ability }) =>
      partyAttackOf(state.catalogue.abilities[ability].entry),
    );
    const lines = takesParty ? [...advice, ...basics] : [...basics, ...advice];
    const shownMs = (/** @type {string} */ line) => this.#shownMs.get(line) ?? 0;
    const couldCall =
      heroes.length > 1 && !learned.includes('Call') && !warnings.some((it) => it.hostile);
    const calls = couldCall ? [instruction(this.#app, 'call')] : [];
    const text = [...lines, ...calls].find((it) => shownMs(it) < SHOW_MS);
    if (!text) return null;
    this.#shownMs.set(text, shownMs(text) + elapsedMs);
    return { lesson: '', text };
  }

  /** @param {HudState} state @param {Own} own @param {number} nowMs */
  view(state, own, nowMs) {
    const hint = this.current(state, own, nowMs);
    if (!hint) return null;
    const { lesson, text } = hint;
    const props = { key: lesson || text, class: lesson && 'lesson', role: 'status' };
    return h('p.panel.hint', props, lesson && box('strong', `${lesson} `), text);
  }
}
