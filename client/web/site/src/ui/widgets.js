/** Small parts that several screens share. */

/** @import { Child } from './dom.js' */
/** @import { Entry, Note } from '../net/generated.js' */

import { copyCanvas } from '../art/canvas.js';
import { css } from '../art/colors.js';
import { iconFor, iconVersion } from '../art/icons.js';
import { box, button, h, painted } from './dom.js';
import { percent } from './format.js';

/** More than the server keeps, so that it is the server that says what was cut. */
export const MAX_TYPED_NAME_LENGTH = 64;

/** An entry for a sprite that is shown without a catalogue. @returns {Entry} */
export const sprite = (/** @type {string} */ key, glyph = '@', color = 0xf1e7d0) => ({
  key,
  name: '',
  description: '',
  glyph,
  color,
  notes: [],
  tags: [],
});

/** In the current skin. @param {Entry} entry @param {Parameters<typeof iconFor>[2]} [sheet] */
export function icon(entry, sheet) {
  const skin = document.documentElement.dataset.skin ?? 'default';
  return painted('icon', iconVersion(entry, skin, sheet), (canvas) =>
    copyCanvas(canvas, iconFor(entry, skin, sheet)),
  );
}

/** A style that sets `--tint` to an entry's colour. @param {{color: number}} [entry] */
export const tint = (entry) => (entry ? { '--tint': css(entry.color) } : undefined);

/**
 * Benefits and drawbacks, told apart by a sign as well as by colour. A text that starts with a
 * number keeps that number's own sign, since less can be better.
 * @param {Note[]} list
 */
export const notes = (list) =>
  list.length > 0 &&
  box(
    'span.notes',
    list.map(({ good, text }) => {
      const signedText = /^[-+−]/.test(text)
        ? text.replace(/^-/, '−')
        : `${good ? '+' : '−'} ${text}`;
      return box(good ? 'span.good' : 'span.bad', signedText);
    }),
  );

/** A picture with a title and details beside it. @param {Entry} entry @param {Child[]} lines */
export const summary = (entry, ...lines) =>
  h('.thing', { style: tint(entry) }, icon(entry), box('div', ...lines));

/** @param {string} kind @param {string} label @param {number} fraction @param {Child[]} extras */
export const meter = (kind, label, fraction, ...extras) =>
  h(
    `.meter.${kind}`,
    {
      role: 'meter',
      'aria-label': label,
      'aria-valuenow': Math.round(fraction * 100) || 0,
      style: { '--fill': percent(fraction || 0) },
    },
    ...extras,
  );

/** @param {string} label @param {Child} control */
export const field = (label, control) => box('label.field', box('span', label), control);

/**
 * A field for a name that the server may refuse or shorten, so that only its answer is shown.
 * @param {string} label @param {string} value @param {(typed: string) => void} request
 */
export const confirmedField = (label, value, request) =>
  field(
    label,
    h('input', {
      key: value,
      defaultValue: value,
      maxLength: MAX_TYPED_NAME_LENGTH,
      autocomplete: 'off',
      enterKeyHint: 'done',
      onChange: ({ currentTarget: input }) => {
        request(input.value);
        input.value = value;
      },
    }),
  );

/** @param {string} label @param {boolean} checked @param {(on: boolean) => void} set */
export const toggle = (label, checked, set, disabled = false) =>
  box(
    'label.toggle',
    h('input', {
      type: 'checkbox',
      checked,
      disabled,
      onChange: (event) => set(event.currentTarget.checked),
    }),
    label,
  );

/**
 * @template {string} T
 * @param {string} label
 * @param {[T, string][]} options Pairs of a value and its name.
 * @param {T} value
 * @param {(value: T) => void} set
 */
export const select = (label, options, value, set, disabled = false) =>
  field(
    label,
    h(
      'select',
      {
        'aria-label': label,
        value,
        disabled,
        onChange: (event) => set(/** @type {T} */ (event.currentTarget.value)),
      },
      options.map(([value, name]) => h('option', { value }, name)),
    ),
  );

/** @param {string} label @param {string[]} names @param {number} chosen @param {(index: number) => void} choose */
export const tabs = (label, names, chosen, choose) =>
  h(
    '.tabs',
    { role: 'group', 'aria-label': label, 'data-repeatable': true },
    names.map((name, index) =>
      button(name, () => choose(index), { 'aria-pressed': index === chosen }),
    ),
  );

/** @param {string} caption @param {string[]} columns @param {Child[][]} rows */
export const table = (caption, columns, rows) =>
  h(
    '.scroll',
    { tabIndex: 0, role: 'group', 'aria-label': caption },
    box(
      'table',
      box(
        'thead',
        box(
          'tr',
          columns.map((name) => h('th', { scope: 'col' }, name)),
        ),
      ),
      box(
        'tbody',
        rows.map((cells) =>
          box(
            'tr',
            cells.map((cell) => box('td', cell)),
          ),
        ),
      ),
    ),
  );

/** @param {string} title @param {() => void} close */
export const titleBar = (title, close) =>
  box('header', box('h2', title), button('×', close, { class: 'close', 'aria-label': 'Close' }));

/** A modal: the browser keeps focus inside it, and Escape closes it. */
export const dialog = (
  /** @type {string} */ title,
  /** @type {() => void} */ close,
  /** @type {Child[]} */ ...content
) =>
  h(
    'dialog.panel',
    {
      key: title,
      'aria-label': title,
      ref: (/** @type {HTMLDialogElement | null} */ element) => {
        if (element && !element.open) element.showModal();
      },
      onClose: close,
    },
    titleBar(title, close),
    box('.body', ...content),
  );
