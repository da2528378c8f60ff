/** The row of small buttons under the minimap. */

/** @import { App } from '../app/app.js' */

import { ACTIONS } from '../input/bindings.js';
import { controlName } from '../input/control-names.js';
import { box, button } from '../ui/dom.js';
import { glyph } from '../ui/glyphs.js';

const LABELS = {
  character: 'Hero',
  inventory: 'Items',
  chat: 'Chat',
  mapPing: 'Ping',
  help: 'Help',
  menu: 'Menu',
};

/** @typedef {keyof typeof LABELS} Tool */

/** @param {App} app @param {Tool} command */
export function tool(app, command) {
  const key = controlName(app, command);
  return button([glyph(command), box('span', LABELS[command])], () => app.press(command), {
    'aria-label': LABELS[command],
    title: key ? `${ACTIONS[command][0]} (${key})` : ACTIONS[command][0],
  });
}
