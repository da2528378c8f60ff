/** The own hero's health, mana and stone, and a button with a cooldown for each action. */

/** @import { App } from '../app/app.js' */
/** @import { ButtonCommand, Gestures } from '../input/gestures.js' */
/** @import { Actor, Entry, Hero, Own, Skill } from '../net/generated.js' */
/** @import { HudState } from './state.js' */

import { controlName, wallControlName } from '../input/control-names.js';
import { TICKS_PER_SECOND } from '../net/generated.js';
import { box, h } from '../ui/dom.js';
import { GAUGE_MAX, percent, secondsLeft } from '../ui/format.js';
import { icon, meter, sprite } from '../ui/widgets.js';
import { statusChips } from './party-frames.js';
import { bodyOf, LOW_HEALTH, ownHero } from './state.js';

/** A longer cooldown shows its seconds. */
const LONG_COOLDOWN_TICKS = TICKS_PER_SECOND * 1.5;

const WALL = {
  ...sprite('wall', '#', 0x8fb8de),
  name: 'Wall',
  description: 'Dig rock for stone, or spend a stone on a wall that stops shots.',
};
const DASH = { ...sprite('dash', '>', 0x9fe8ff), name: 'Dash', description: 'Leap a few tiles.' };
const POTION = {
  ...sprite('healing_potion', '!', 0xff6b6b),
  name: 'Potion',
  description: 'Restores health.',
};

/**
 * @typedef {object} Slot
 * @property {ButtonCommand} command
 * @property {Entry} entry
 * @property {number} ready The tick at which its cooldown ends.
 * @property {number} cooldown
 * @property {boolean} usable
 * @property {number} [count] What is left of it.
 * @property {number} [mana] What it costs.
 */

/** @param {App} app @param {Gestures} gestures @param {HudState} state @param {Own} own */
export function actionBar(app, gestures, state, own) {
  const hero = ownHero(state);
  const body = bodyOf(state, hero);
  if (!hero || !body) return null;
  return h(
    'section.panel.actions',
    { 'aria-label': 'Actions' },
    statusChips(state.catalogue, body),
    vitalsRow(body, own),
    box(
      '.slots',
      slotsOf(state, hero, own).map((slot) => slotButton(app, gestures, state.tick, slot)),
    ),
    state.room.options.mode === 'Descent' &&
      box(
        '.level',
        `Level ${hero.level}`,
        meter('experience', 'Experience', state.view.gauges.experience / GAUGE_MAX),
      ),
  );
}

/** @param {Actor} body @param {Own} own */
function vitalsRow({ hp, maxHp }, { kit, vitals: { mana, stone } }) {
  const { maxStone } = kit.mobility;
  return box(
    '.vitals',
    meter(
      hp < maxHp * LOW_HEALTH ? 'health.low' : 'health',
      'Health',
      hp / maxHp,
      box('b', `${hp} / ${maxHp}`),
    ),
    kit.maxMana > 0 && meter('mana', 'Mana', mana / kit.maxMana, box('b', `${mana} mana`)),
    h(
      '.stone',
      { role: 'img', 'aria-label': `Stone: ${stone} of ${maxStone}` },
      box('span', 'Stone'),
      Array.from({ length: maxStone }, (_, index) => box(index < stone ? 'i.full' : 'i')),
    ),
  );
}

/** @param {HudState} state @param {Hero} hero @param {Own} own @returns {Slot[]} */
function slotsOf({ catalogue }, { life }, { kit, vitals: { ready, mana, potions } }) {
  const { mobility } = kit;
  const isStanding = life.kind === 'Standing';
  /** @type {(command: ButtonCommand, skill: Skill, ready: number) => Slot} */
  const skillSlot = (command, skill, ready) => ({
    ...skill,
    command,
    ready,
    entry: catalogue.abilities[skill.ability].entry,
    usable: isStanding && mana >= skill.mana,
  });
  return [
    skillSlot('shoot', kit.attack, ready.attack),
    {
      command: 'wall',
      entry: WALL,
      ready: ready.wall,
      cooldown: mobility.wallCooldown,
      usable: life.kind !== 'Down',
    },
    {
      command: 'dash',
      entry: DASH,
      ready: ready.dash,
      cooldown: mobility.dashCooldown,
      usable: isStanding && mobility.dashTiles > 0,
    },
    skillSlot('ability1', kit.abilities[0], ready.abilities[0]),
    skillSlot('ability2', kit.abilities[1], ready.abilities[1]),
    {
      command: 'potion',
      entry: POTION,
      ready: ready.potion,
      cooldown: kit.potionCooldown,
      usable: isStanding && potions > 0,
      count: potions,
    },
  ];
}

/** @param {App} app @param {Gestures} gestures @param {number} tick @param {Slot} slot */
function slotButton(app, gestures, tick, { command, entry, ready, cooldown, usable, count, mana }) {
  const key = command === 'wall' ? wallControlName(app) : controlName(app, command);
  return h(
    `button.slot.${command}`,
    {
      type: 'button',
      tabIndex: -1,
      class: !usable && 'unusable',
      'aria-label': entry.name,
      title: `${entry.name}: ${entry.description}`,
      style: { '--cooling': percent((ready - tick) / (cooldown || 1)) },
      onPointerDown: (/** @type {PointerEvent} */ event) => gestures.onButton(event, command),
    },
    icon(entry),
    box('span', entry.name),
    key && box('kbd', key),
    count !== undefined && box('b.count', count),
    Boolean(mana) && box('b.count.cost', mana),
    cooldown > LONG_COOLDOWN_TICKS && ready > tick && box('b.wait', secondsLeft(ready, tick)),
  );
}
