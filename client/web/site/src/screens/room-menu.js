/** The menu of a run in progress, which goes on behind it unless the host pauses. */

/** @import { RoomClient } from '../app/room-client.js' */

import { box } from '../ui/dom.js';
import { menu } from '../ui/menu.js';
import { dialog } from '../ui/widgets.js';
import { openCodex } from './codex.js';
import { ask, leaveRoom } from './confirm.js';
import { assistToggle } from './hero-picker.js';
import { invite } from './invite.js';
import { roster } from './roster.js';
import { accessToggles } from './run-options.js';
import { settingsDialog } from './settings.js';

/** @param {RoomClient} client */
export function roomDialog(client) {
  const { app, isHost } = client;
  const { room, catalogue, details, seat } = client.session;
  if (!room || !catalogue) return null;
  const isPaused = details?.pause === 'host';
  const togglePause = () => {
    client.host({ kind: 'Pause', value: !isPaused });
    app.closeDialog();
  };
  const loss = room.options.mode === 'Descent' ? ', and the saved descent is lost' : '';
  const giveUp = () =>
    ask(app, 'Give up the run?', `Everybody returns to the lobby${loss}.`, {
      'Give up': () => client.host({ kind: 'ToLobby' }),
    });
  return dialog(
    'Menu',
    app.closeDialog,
    box(
      '.columns',
      menu('Menu', 'list', [
        { name: 'Back to the game', primary: true, focused: true, pick: app.closeDialog },
        isHost && { name: isPaused ? 'Resume' : 'Pause for everybody', pick: togglePause },
        { name: 'How to play', pick: () => app.press('help') },
        { name: 'Codex', pick: () => openCodex(app, catalogue.bosses[details?.boss ?? -1]?.key) },
        { name: 'Settings', pick: () => app.openDialog(() => settingsDialog(app)) },
        isHost && { name: 'Give up the run', pick: giveUp },
        { name: 'Leave', pick: () => leaveRoom(client) },
      ]),
      box(
        '.stack',
        invite(client),
        roster(client, room, catalogue),
        seat !== null && assistToggle(client),
        isHost && accessToggles(client, room.options),
      ),
    ),
  );
}
