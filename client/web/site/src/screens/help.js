/** How to play, with the controls as they are bound now. */

/** @import { App } from '../app/app.js' */
/** @import { Command } from '../input/bindings.js' */

import { ACTIONS, buttonName, COMMANDS } from '../input/bindings.js';
import { box } from '../ui/dom.js';
import { dialog, icon, sprite, table } from '../ui/widgets.js';

const RULES = [
  [
    'meteor',
    'What is drawn is what hits',
    'Marked tiles fill up, and then the attack lands. Step or dash out of them.',
  ],
  [
    'wall',
    'Walls buy time',
    'Dig rock for stone and build with it. A wall stops shots both ways, until it breaks.',
  ],
  [
    'mend',
    'Down is not dead',
    'Stay beside a fallen friend to revive them. When nobody stands, the run is over.',
  ],
  [
    'sweep',
    'Gang up',
    'Hit the boss together, best from opposite sides, to stagger it for extra damage.',
  ],
];

/** For the pointer and for touch. @type {Partial<Record<Command, [string, string]>>} */
const OTHER_WAYS = {
  shoot: ['Left click', 'Hold the big button'],
  mapPing: ['At the pointer', 'Tap a tile, then the flag'],
};

/** @param {App} app */
export function helpDialog(app) {
  const { bindings } = app;
  const isTouch = app.device === 'touch';
  const singles = COMMANDS.filter((command) => !/^(move|toggleWall)/.test(command));
  const wallButtons = COMMANDS.filter((it) => it.startsWith('toggleWall')).map((it) =>
    buttonName(bindings.button(it)),
  );
  const rows = [
    ['Move', bindings.cluster('move'), 'Left stick', '', 'Drag on the left'],
    [
      'Dig or build',
      bindings.cluster('toggleWall'),
      wallButtons.join(' '),
      'Right click',
      'Tap a tile beside you, or swipe Wall',
    ],
    ...singles.map((command) => [
      ACTIONS[command][0],
      bindings.label(command),
      buttonName(bindings.button(command)),
      ...(OTHER_WAYS[command] ?? ['', '']),
    ]),
    ['Inspect', '', '', 'Point at it', 'Tap it'],
  ];
  const controls = isTouch
    ? table(
        'Controls',
        ['Action', 'Touch'],
        rows.filter((row) => row[4]).map((row) => [row[0], row[4]]),
      )
    : table(
        'Controls',
        ['Action', 'Key', 'Gamepad', 'Mouse'],
        rows.map(([name, key, pad, mouse]) => [name, key && box('kbd', key), pad, mouse]),
      );
  const rules = RULES.map(([key, title, text]) =>
    box('.thing', icon(sprite(key, '*')), box('div', box('strong', title), box('span', text))),
  );
  return dialog(
    'How to play',
    app.closeDialog,
    box('.columns.help', box('.stack', rules), controls),
  );
}
