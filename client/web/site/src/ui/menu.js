/** Lists of choices, which are picked from by cursor, by letter or by pointer. */

/** @import { Child } from './dom.js' */
/** @import { Entry } from '../net/generated.js' */

import { box, focusOnce, h } from './dom.js';
import { icon, notes, tint } from './widgets.js';

/** In CSS pixels. */
const SCROLL_STEP = 120;

/**
 * @typedef {object} Choice
 * @property {() => void} pick
 * @property {Entry} [entry] Gives the name, the description and the pluses and minuses.
 * @property {string} [name]
 * @property {string} [description]
 * @property {Child} [picture] In place of the entry's icon; `false` for none.
 * @property {Child} [extra]
 * @property {string | undefined} [kind] A class for its button.
 * @property {{code: string, label: string}} [hotkey] The key's code and what is printed on it.
 * @property {boolean} [chosen] Left out for a command, which is not a state.
 * @property {boolean} [disabled]
 * @property {boolean} [primary]
 * @property {boolean} [focused] Takes the cursor when it appears.
 */

/**
 * @param {string} label
 * @param {'cards' | 'list' | 'chips'} layout
 * @param {(Choice | false | null | undefined)[]} choices
 */
export const menu = (label, layout, choices) =>
  h(
    `.menu.${layout}`,
    { role: 'group', 'aria-label': label },
    choices.map((choice) => choice && item(choice)),
  );

/** @param {Choice} choice */
function item({ entry, hotkey, ...choice }) {
  const description = choice.description ?? entry?.description;
  return h(
    'button.choice',
    {
      type: 'button',
      class: choice.primary ? 'primary' : choice.kind,
      style: tint(entry),
      disabled: choice.disabled,
      'aria-pressed': choice.chosen,
      'aria-keyshortcuts': hotkey?.label,
      'data-hotkey': hotkey?.code,
      ref: choice.focused ? focusOnce : undefined,
      onClick: () => choice.pick(),
    },
    choice.picture ?? (entry && icon(entry)),
    box('strong', choice.name ?? entry?.name),
    hotkey && h('kbd', { 'aria-hidden': true }, hotkey.label),
    description && box('small', description),
    entry && notes(entry.notes),
    choice.extra,
  );
}

/** The part of the page that takes input: an open dialog, or else all of it. */
export const topLayer = () => document.querySelector('dialog[open]') ?? document.body;

/** Presses the visible button that has this key as its letter. @param {string} code */
export function pressHotkey(code) {
  const target = [...topLayer().querySelectorAll('button')].find(
    (button) => button.dataset.hotkey === code && !button.disabled && button.offsetParent,
  );
  target?.click();
  return Boolean(target);
}

/**
 * Moves the cursor to the nearest control in a direction, as laid out on screen. Past the last one
 * it scrolls, so that a gamepad can read a long page.
 * @param {Element} scope @param {number} dx @param {number} dy
 */
export function moveCursor(scope, dx, dy) {
  const controls = /** @type {HTMLElement[]} */ ([
    ...scope.querySelectorAll(':is(button, a, input, select):not(:disabled)'),
  ]).filter((control) => control.offsetParent);
  const current = controls.find((control) => control === document.activeElement);
  if (!current) {
    controls[0]?.focus();
    return;
  }
  const from = current.getBoundingClientRect();
  let best = current;
  let least = Infinity;
  for (const control of controls) {
    const to = control.getBoundingClientRect();
    const gapX = Math.max(to.left - from.right, from.left - to.right, 0);
    const gapY = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
    const ahead = dx
      ? Math.min(dx * (to.left - from.left), dx * (to.right - from.right))
      : Math.min(dy * (to.top - from.top), dy * (to.bottom - from.bottom));
    const cost = ahead + 4 * (dx ? gapY : gapX);
    if (ahead > 4 && cost < least) [best, least] = [control, cost];
  }
  if (best !== current) return best.focus();
  for (const page of scope.querySelectorAll('article, .body, .cover'))
    page.scrollBy(0, dy * SCROLL_STEP);
}
