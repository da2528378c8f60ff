/** Small one-colour pictures for buttons. */

import { h } from './dom.js';

/** Paths on a grid of 12 by 12. */
const PATHS = {
  character: 'M4 1h4v4H4zM3 6h6v1h1v4H2V7h1z',
  inventory: 'M4 1h4v2h3v3H7V5H5v1H1V3h3zm1 1v1h2V2zM1 7h4v1h2V7h4v4H1z',
  chat: 'M1 2h10v7H6v1H5v1H3V9H1zm2 3v1h1V5zm2 0v1h2V5zm3 0v1h1V5z',
  mapPing: 'M2 1h2v1h6v2H9v1h1v2H4v4H2z',
  call: 'M1 4h3V3h2V2h1V1h1v10H7v-1H6V9H4v2H2V8H1zm8 1h2v2H9z',
  help: 'M3 1h6v1h1v4H9v1H7v1H5V6h1V5h2V3H4v1H2V2h1zm2 8h2v2H5z',
  menu: 'M1 1h10v2H1zm0 4h10v2H1zm0 4h10v2H1z',
  play: 'M3 1h2v1h1v1h2v1h1v1h1v2H9v1H8v1H6v1H5v1H3z',
  pause: 'M2 1h3v10H2zm5 0h3v10H7z',
  plus: 'M5 1h2v4h4v2H7v4H5V7H1V5h4z',
  eye: 'M4 3h4v1h2v1h1v2h-1v1H8v1H4V8H2V7H1V5h1V4h2zm0 2v2h1v1h2V7h1V5H7V4H5v1zm1 0h2v2H5z',
};

/** @typedef {keyof typeof PATHS} GlyphName */

/** @param {GlyphName} name */
export const glyph = (name) =>
  h(
    'svg.glyph',
    { viewBox: '0 0 12 12', 'aria-hidden': true },
    h('path', { d: PATHS[name], 'fill-rule': 'evenodd' }),
  );
