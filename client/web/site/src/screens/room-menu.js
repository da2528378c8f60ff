/** The menu of a run in progress, which goes on behind it unless the host pauses. */

/** @import { RoomScreen } from '../app/room.js' */

import { box, button } from '../ui/dom.js';
import { menu } from '../ui/menu.js';
import { dialog } from '../ui/widgets.js';
import { invite } from './invite.js';
import { doorToggles } from './lobby.js';
import { roster } from './roster.js';
import { settingsDialog } from './settings.js';

/** @param {RoomScreen} screen */
export function roomDialog(screen) {
  const { app, isHost } = screen;
  const { room, catalogue } = screen.session;
  if (!room || !catalogue) return null;
  const close = () => app.open(null);
  const isPaused = room.phase === 'Paused';
  /** @param {string} name @param {string} warning @param {() => void} act */
  const confirmed = (name, warning, act) => {
    const confirm = () => {
      close();
      act();
    };
    const question = () =>
      dialog(
        `${name}?`,
        close,
        box('p', warning),
        box('.row', button(name, confirm, { class: 'primary' }), button('Cancel', close)),
      );
    return { name, pick: () => app.open(question) };
  };
  return dialog(
    'Menu',
    close,
    box(
      '.columns',
      menu('Menu', 'list', [
        { name: 'Back to the game', primary: true, focused: true, pick: close },
        isHost && {
          name: isPaused ? 'Resume' : 'Pause for everybody',
          pick: () => {
            screen.host({ kind: 'Pause', value: !isPaused });
            close();
          },
        },
        { name: 'How to play', pick: () => app.press('help') },
        { name: 'Settings', pick: () => app.open(() => settingsDialog(app)) },
        isHost &&
          confirmed(
            'Give up the run',
            'Everybody returns to the lobby, and a saved descent is lost.',
            () => screen.host({ kind: 'ToLobby' }),
          ),
        {
          name: 'Step away',
          description: 'Keeps your seat for Continue',
          pick: () => screen.exit(),
        },
        confirmed('Leave for good', 'Your seat goes to whoever comes next.', () => screen.leave()),
      ]),
      box(
        '.stack',
        invite(screen),
        roster(screen, room, catalogue),
        isHost && doorToggles(screen, room.options),
      ),
    ),
  );
}
