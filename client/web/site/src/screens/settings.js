/** The player's own settings: look, sound and controls. */

/** @import { App } from '../app/app.js' */
/** @import { Command } from '../input/bindings.js' */

import { SKINS } from '../art/skins.js';
import { ACTIONS, buttonName, COMMANDS } from '../input/bindings.js';
import { box, button, h } from '../ui/dom.js';
import { dialog, field, select, table, toggle } from '../ui/widgets.js';

/** The binding that waits for its key or button, while `app.capture` is set. */
let awaited = '';

/** @param {App} app */
export function settingsDialog(app) {
  const { preferences } = app;
  const volume = h('input', {
    type: 'range',
    max: 1,
    step: 0.05,
    value: preferences.volume,
    onInput: (event) => app.prefer({ volume: event.currentTarget.valueAsNumber }),
    onChange: () => app.sound.ui('click'),
  });
  const setFullScreen = (/** @type {boolean} */ on) => {
    app.prefer({ fullScreen: on ? 'on' : 'off' });
    if (on) app.enterFullScreen();
    else if (document.fullscreenElement) document.exitFullscreen();
  };
  // Switching hints shows them anew, but having attacked also marks a player who has fought before.
  const learned = preferences.learned.filter((action) => action === 'Attack');
  const general = box(
    '.stack',
    select(
      'Skin',
      [
        ['', 'The server’s choice'],
        ...SKINS.map(({ key, name }) => /** @type {[string, string]} */ ([key, name])),
      ],
      preferences.skin,
      (skin) => app.prefer({ skin }),
    ),
    select(
      'Motion',
      [
        ['', 'As the system says'],
        ['full', 'Full'],
        ['reduced', 'Reduced'],
      ],
      preferences.motion,
      (motion) => app.prefer({ motion }),
    ),
    field('Volume', volume),
    toggle('Music', preferences.music, (music) => app.prefer({ music })),
    toggle('Mute', preferences.muted, (muted) => app.prefer({ muted })),
    document.fullscreenEnabled && toggle('Full screen', app.wantsFullScreen, setFullScreen),
    toggle('Hints', preferences.hints, (hints) => app.prefer({ hints, learned })),
    toggle('Lessons in each new room', preferences.lessons, (lessons) => app.prefer({ lessons })),
    button('Reset controls', () => app.prefer({ keys: {}, buttons: {} })),
  );
  const rows = COMMANDS.map((command) => [
    ACTIONS[command][0],
    binder(app, command, 'chord'),
    binder(app, command, 'button'),
  ]);
  return dialog(
    'Settings',
    app.closeDialog,
    box('.columns.settings', general, table('Controls', ['Action', 'Key', 'Gamepad'], rows)),
  );
}

/** @param {App} app @param {Command} command @param {'chord' | 'button'} device */
function binder(app, command, device) {
  const { bindings, preferences } = app;
  const isKey = device === 'chord';
  const id = `${ACTIONS[command][0]}: ${isKey ? 'key' : 'gamepad button'}`;
  const isAwaited = app.capture !== null && awaited === id;
  /** Escape cancels, unless the menu is being given its own key back. @param {string | number} input */
  const capture = (input) => {
    app.capture = null;
    if (typeof input === 'number') {
      if (!isKey) app.prefer({ buttons: { ...preferences.buttons, [command]: input } });
    } else if (isKey && (input !== 'Escape' || command === 'menu')) {
      app.prefer({ keys: { ...preferences.keys, [command]: input } });
    }
    app.refresh();
  };
  const listen = () => {
    awaited = id;
    app.capture = isAwaited ? null : capture;
    app.refresh();
  };
  const bound = isKey
    ? bindings.chordName(bindings.chord(command))
    : buttonName(bindings.button(command)) || '–';
  const conflicts = bindings.conflicts(command, device).map((other) => ACTIONS[other][0]);
  return [
    button(isAwaited ? 'Press…' : bound, listen, {
      title: id,
      'aria-label': `${id}, ${bound}`,
      'aria-pressed': isAwaited,
    }),
    conflicts.length > 0 && h('small.bad', { role: 'alert' }, `! Also: ${conflicts.join(', ')}`),
  ];
}
