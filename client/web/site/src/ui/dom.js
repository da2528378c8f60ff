/**
 * Screens are functions from state to elements, which Preact patches into the page. Nothing here
 * takes markup, so what players type stays text.
 */

import * as preact from 'preact';

/** @typedef {{type: unknown}} Tag */
/** @typedef {Tag | string | number | false | null | undefined | Children} Child */
/** @typedef {{[index: number]: Child, length: number}} Children */
/**
 * @typedef {{
 *   onClick?: (event: MouseEvent) => void,
 *   onKeyDown?: (event: KeyboardEvent & {currentTarget: HTMLElement}) => void,
 *   onInput?: (event: {currentTarget: HTMLInputElement}) => void,
 *   onChange?: (event: {currentTarget: HTMLInputElement}) => void,
 *   onSubmit?: (event: SubmitEvent & {currentTarget: HTMLFormElement}) => void,
 *   [attribute: string]: unknown,
 * }} Props
 */

const create = /** @type {(...parts: unknown[]) => Tag} */ (preact.h);

/** @type {(content: Child, parent: Element) => void} */
export const render = /** @type {any} */ (preact.render);

/** Names, codes and key caps must not be translated. */
const UNTRANSLATED = ['bdi', 'code', 'kbd'];

/** @param {Child} child */
const isText = (child) => typeof child === 'string' || typeof child === 'number';

/** Gives each text among elements an element of its own. @param {Child} child @returns {Child} */
function wrapText(child) {
  if (Array.isArray(child)) return child.map(wrapText);
  if (!isText(child)) return child;
  return child === '' ? null : create('x-text', { textContent: child });
}

/**
 * Text is set through `textContent`. A page translator replaces text nodes with its own elements,
 * after which Preact would go on updating nodes that are no longer in the page.
 * @param {string} selector A tag and its classes, such as `p.note`. The tag defaults to `div`.
 * @param {Props | null} [props]
 * @param {Child[]} children
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split('.');
  const names = [...classes, props?.class].filter(Boolean).join(' ');
  /** @type {Props} */
  const attributes = { ...props, class: names || undefined };
  if (UNTRANSLATED.includes(tag)) attributes.translate = false;
  if (children.length === 0 || !children.every(isText)) {
    return create(tag || 'div', attributes, ...children.map(wrapText));
  }
  attributes.textContent = children.join('');
  return create(tag || 'div', attributes);
}

/** `h` without attributes. @param {string} selector @param {Child[]} children */
export const box = (selector, ...children) => h(selector, null, ...children);

/** @param {Child} label @param {() => void} onClick @param {Props} [props] */
export const button = (label, onClick, props) =>
  h('button', { type: 'button', onClick: () => onClick(), ...props }, label);

/** Holds an element that outlives renders, such as a canvas. */
export const mount = (/** @type {string} */ selector, /** @type {HTMLElement} */ element) =>
  h(selector, {
    ref: (/** @type {HTMLElement | null} */ parent) => {
      if (parent && element.parentNode !== parent) parent.replaceChildren(element);
    },
  });

/** A `ref` that focuses its element once, when it appears. */
export const focusOnce = (/** @type {HTMLElement | null} */ element) => {
  if (element) queueMicrotask(() => element.focus({ preventScroll: true }));
};

/** Safari ends a composition before the keydown of its Enter, and marks that by `keyCode` alone. */
export const isComposing = (/** @type {KeyboardEvent} */ event) =>
  event.isComposing || event.keyCode === 229;

/** A canvas that is painted again only when `key` changes. */
export const painted = (
  /** @type {string} */ selector,
  /** @type {string} */ key,
  /** @type {(canvas: HTMLCanvasElement) => void} */ paint,
  /** @type {Props} */ props = { 'aria-hidden': true },
) =>
  h(`canvas.${selector}`, {
    ...props,
    ref: (/** @type {HTMLCanvasElement | null} */ canvas) => {
      if (!canvas || canvas.dataset.painted === key) return;
      canvas.dataset.painted = key;
      paint(canvas);
    },
  });
