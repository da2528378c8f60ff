/** The own hero's health, mana and stone, and a button with a cooldown for each action. */

/** @import { Command } from '../input/bindings.js' */
/** @import { Entry, Hero, Kit, Skill, Vitals } from '../net/generated.js' */
/** @import { Props } from '../ui/dom.js' */
/** @import { Play } from './play.js' */
/** @import { HudState } from './viewport.js' */

import { dirOf } from '../input/directions.js';
import { box, h } from '../ui/dom.js';
import { percent, secondsLeft, TICKS_PER_SECOND } from '../ui/format.js';
import { icon, meter, sprite } from '../ui/widgets.js';
import { FULL } from './boss-bar.js';
import { statusChips } from './party-frames.js';
import { controlName } from './tools.js';

/** A swipe on the wall button must go this far, in CSS pixels, to name a direction. */
const SWIPE = 14;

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
 * @property {Command | 'wall'} command
 * @property {Entry} entry
 * @property {number} ready The tick at which its cooldown ends.
 * @property {number} cooldown
 * @property {boolean} usable
 * @property {number} [count] What is left of it.
 * @property {number} [mana] What it costs.
 */

/** @param {Play} play @param {HudState} state @param {Hero} hero @param {Kit} kit @param {Vitals} vitals */
export function actionBar(play, state, hero, kit, { ready, mana, stone, potions }) {
  const { view, catalogue } = state;
  const { mobility } = kit;
  const body = view.actors.find(({ id }) => id === hero.actor);
  if (!body) return null;
  /** @type {(command: Command, skill: Skill, ready: number) => Slot} */
  const skillSlot = (command, skill, ready) => ({
    ...skill,
    command,
    ready,
    entry: catalogue.abilities[skill.ability].entry,
    usable: mana >= skill.mana,
  });
  /** @type {Slot[]} */
  const slots = [
    skillSlot('shoot', kit.attack, ready.attack),
    {
      command: 'wall',
      entry: WALL,
      ready: ready.wall,
      cooldown: mobility.wallCooldown,
      usable: true,
    },
    {
      command: 'dash',
      entry: DASH,
      ready: ready.dash,
      cooldown: mobility.dashCooldown,
      usable: mobility.dashTiles > 0,
    },
    skillSlot('ability1', kit.abilities[0], ready.abilities[0]),
    skillSlot('ability2', kit.abilities[1], ready.abilities[1]),
    {
      command: 'potion',
      entry: POTION,
      ready: ready.potion,
      cooldown: kit.potionCooldown,
      usable: potions > 0,
      count: potions,
    },
  ];
  const health = body.hp / body.maxHp;
  const pips = Array.from({ length: mobility.maxStone }, (_, index) =>
    box(index < stone ? 'i.full' : 'i'),
  );
  return h(
    'section.panel.actions',
    { 'aria-label': 'Actions', class: hero.life.kind !== 'Standing' && 'idle' },
    statusChips(catalogue, body),
    box(
      '.vitals',
      meter(
        health < 0.3 ? 'health.low' : 'health',
        'Health',
        health,
        box('b', `${body.hp} / ${body.maxHp}`),
      ),
      kit.maxMana > 0 && meter('mana', 'Mana', mana / kit.maxMana, box('b', `${mana} mana`)),
      h(
        '.stone',
        { role: 'img', 'aria-label': `Stone: ${stone} of ${mobility.maxStone}` },
        box('span', 'Stone'),
        pips,
      ),
    ),
    box(
      '.slots',
      slots.map((slot) => slotButton(play, state.tick, slot)),
    ),
    state.room.options.mode === 'Descent' &&
      box(
        '.level',
        `Level ${hero.level}`,
        meter('experience', 'Experience', view.gauges.experience / FULL),
      ),
  );
}

/** @param {Play} play @param {number} tick @param {Slot} slot */
function slotButton(play, tick, { command, entry, ready, cooldown, usable, count, mana }) {
  const { app } = play.screen;
  const wallKeys = app.device === 'gamepad' ? 'D-pad' : app.bindings.cluster('toggleWall');
  const isLong = cooldown > TICKS_PER_SECOND * 1.5;
  return h(
    `button.slot.${command}`,
    {
      type: 'button',
      tabIndex: -1,
      class: !usable && 'unusable',
      'aria-label': entry.name,
      title: `${entry.name}: ${entry.description}`,
      style: { '--cooling': percent((ready - tick) / (cooldown || 1)) },
      ...pointerHandlers(play, command),
    },
    icon(entry),
    box('span', entry.name),
    box('kbd', command === 'wall' ? wallKeys : controlName(app, command)),
    count !== undefined && box('b.count', count),
    Boolean(mana) && box('b.count.cost', mana),
    isLong && ready > tick && box('b.wait', secondsLeft(ready, tick)),
  );
}

/** @param {Play} play @param {Slot['command']} command @returns {Props} */
function pointerHandlers({ controls }, command) {
  /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
  const onPointerDown = (event) => {
    const { currentTarget: target, pointerId, clientX, clientY } = event;
    target.setPointerCapture(pointerId);
    if (command === 'shoot') controls.attacksByButton = true;
    if (command !== 'wall') controls.press(command);
    target.onlostpointercapture = (end) => {
      const swipe = { x: end.clientX - clientX, y: end.clientY - clientY };
      if (command === 'shoot') controls.attacksByButton = false;
      if (command !== 'wall') return;
      controls.toggleWall(Math.hypot(swipe.x, swipe.y) < SWIPE ? null : dirOf(swipe));
    };
  };
  return { onPointerDown };
}
