/** One line of advice at a time: the rules' own, and first steps for a new player. */

/** @import { App } from '../app/app.js' */

import { h } from '../ui/dom.js';
import { controlName } from './tools.js';

const ADVICE_MS = 7000;
/** A lesson that is not followed makes way for the next, and comes back in the next run. */
const LESSON_MS = 14000;

/** By the action that shows it was understood. @param {App} app */
function lessons(app) {
  const name = (/** @type {Parameters<typeof controlName>[1]} */ it) => controlName(app, it);
  if (app.device === 'touch') {
    return {
      Step: 'Drag on the left to move.',
      Attack: 'Hold the big button to attack the nearest enemy.',
      Dash: 'Leave marked tiles before they fill. Dash if it is close.',
      Build: 'Tap a tile beside you to dig it, or to build a wall there.',
    };
  }
  const isPad = app.device === 'gamepad';
  return {
    Step: `Move with ${isPad ? 'the left stick' : app.bindings.cluster('move')}.`,
    Attack: `Hold ${name('shoot')} to attack, or aim with the ${isPad ? 'right stick' : 'mouse'}.`,
    Dash: `Leave marked tiles before they fill. ${name('dash')} dashes.`,
    Build: `${isPad ? 'D-pad' : app.bindings.cluster('toggleWall')}: dig rock, or build a wall.`,
    Ability: `${name('ability1')} and ${name('ability2')} are your abilities; ${name('potion')} is a potion.`,
  };
}

export class Hints {
  /** @type {string[]} */
  #advice = [];
  /** How long each line has been on screen. @type {Map<string, number>} */
  #shownMs = new Map();
  #lastMs = 0;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** The newest comes first, since it is about what is happening now. @param {string} text */
  add(text) {
    this.#advice = [text, ...this.#advice.filter((it) => !this.#shownMs.has(it))].slice(0, 3);
  }

  /** @param {string} action */
  learn(action) {
    const { learned } = this.#app.preferences;
    if (!learned.includes(action) && action in lessons(this.#app)) {
      this.#app.prefer({ learned: [...learned, action] });
    }
  }

  /** @param {number} nowMs @param {boolean} canAct */
  view(nowMs, canAct) {
    const { hints, learned } = this.#app.preferences;
    const shown = (/** @type {string} */ text) => this.#shownMs.get(text) ?? 0;
    const text =
      this.#advice.find((it) => shown(it) < ADVICE_MS) ??
      Object.entries(canAct ? lessons(this.#app) : {}).find(
        ([action, it]) => !learned.includes(action) && shown(it) < LESSON_MS,
      )?.[1];
    if (text) this.#shownMs.set(text, shown(text) + Math.min(250, nowMs - this.#lastMs));
    this.#lastMs = nowMs;
    return hints && text && h('p.panel.hint', { key: text, role: 'status' }, text);
  }
}
