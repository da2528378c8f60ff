/** How to play, with the controls as they are bound now. */

/** @import { App } from '../app/app.js' */
/** @import { Command } from '../input/bindings.js' */
/** @import { Answer } from '../world/answers.js' */

import { copyCanvas } from '../art/canvas.js';
import { answerSwatch } from '../art/icons.js';
import { ACTIONS, COMMANDS } from '../input/bindings.js';
import { CALLS } from '../input/calls.js';
import { box, button, painted } from '../ui/dom.js';
import { dialog, icon, sprite, table } from '../ui/widgets.js';
import { openCodex } from './codex.js';

/** @type {[Answer, title: string, text: string][]} */
const ANSWERS = [
  [
    'step_off',
    'Stripes: step off',
    'Leave the marked tiles before they fill. Dash if it is close.',
  ],
  [
    'wall',
    'Bricks: wall it',
    'Get a wall between you and the attacker. For a pinned friend, build on the line or stand in it.',
  ],
  ['gather', 'Rings: gather', 'All who stand inside share the blow. Alone, build walls inside.'],
  [
    'apart',
    'Crosses: keep apart',
    'Carry a mark away from friends, best to the boss. Snap a chain by parting, or with a wall.',
  ],
];

/** @type {[sprite: string, title: string, text: string][]} */
const RULES = [
  [
    'wall',
    'Dig and build',
    'Dig rock for stone, and build with it. When the whole cave is marked, shelter behind a long wall or two tiles deep in the rock.',
  ],
  [
    'meteor',
    'The cave is a weapon',
    'Outlined ground hurts. Lava, fire and falling pillars hurt the boss as well.',
  ],
  [
    'sweep',
    'Gang up',
    'Hit the boss together, best from opposite sides, to stagger it for extra damage.',
  ],
  [
    'mend',
    'Nobody sits out',
    'The downed crawl, and a friend beside them revives them. Ghosts dig and build to come back sooner. When nobody stands, the run is over.',
  ],
];

const TOUCH_CONTROLS = [
  ['Move', 'Drag on the left'],
  ['Attack', 'Hold the big round button. Drag from it to aim'],
  ['Use an ability', 'Tap its button, or drag from it to aim. Drag back to cancel'],
  ['Dig or build', 'Tap a tile beside you, or swipe the Wall button'],
  ['A line or a tunnel', 'Hold either, or drag on from a tile beside you'],
  ['Call to the party', 'Swipe from Call: up is Here, left Help, right Wall and down Spread'],
  ['Ping the map', 'Tap a tile, then Ping'],
  ['Inspect', 'Tap it'],
];

/** @type {Partial<Record<Command, string>>} */
const MOUSE_CONTROLS = { shoot: 'Left click', mapPing: 'At the pointer' };

/** @param {App} app */
function controlsTable({ bindings, device }) {
  if (device === 'touch') return table('Controls', ['Action', 'Touch'], TOUCH_CONTROLS);
  /** @param {string} label */
  const key = (label) => (label ? box('kbd', label) : 'No key');
  const wallKeys = bindings.cluster('toggleWall');
  const wallButtons = bindings.cluster('toggleWall', true);
  const callChord = (/** @type {Command} */ command) => {
    const call = CALLS.find((it) => it.command === command);
    const held = bindings.buttonLabel('mapPing');
    return call && held && `${held} + ${call.arrow}`;
  };
  return table(
    'Controls',
    ['Action', 'Key', 'Gamepad', 'Mouse'],
    [
      ['Move', key(bindings.cluster('move')), 'Left stick', ''],
      ['Dig or build', key(wallKeys), wallButtons, 'Right click'],
      ['A line or a tunnel', wallKeys && 'Hold', wallButtons && 'Hold', 'Right drag'],
      ...COMMANDS.filter((command) => !/^(move|toggleWall)/.test(command)).map((command) => [
        ACTIONS[command][0],
        key(bindings.label(command)),
        bindings.buttonLabel(command) || callChord(command),
        MOUSE_CONTROLS[command],
      ]),
      ['Inspect', '', '', 'Point at it'],
    ],
  );
}

/** @param {Answer} answer @param {string} skin */
const swatch = (answer, skin) =>
  painted('swatch', `${skin} ${answer}`, (canvas) =>
    copyCanvas(canvas, answerSwatch(answer, skin)),
  );

/** @type {(picture: import('../ui/dom.js').Child, title: string, text: string) => import('../ui/dom.js').Child} */
const topic = (picture, title, text) =>
  box('.thing', picture, box('div', box('strong', title), box('span', text)));

/** @param {App} app */
export const helpDialog = (app) =>
  dialog(
    'How to play',
    app.closeDialog,
    box(
      '.help',
      box(
        'section.answers',
        box('h3', 'Every attack is marked first. Its pattern says what to do'),
        ANSWERS.map(([answer, title, text]) => topic(swatch(answer, app.skin), title, text)),
      ),
      box('section', controlsTable(app)),
      box(
        'section',
        RULES.map(([key, title, text]) => topic(icon(sprite(key, '*')), title, text)),
        button('Open the codex', () => openCodex(app)),
      ),
    ),
  );
