/** The lobby: the party, the invite, the boss to come, the classes and Ready, all on one screen. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { Catalogue, RoomState } from '../net/generated.js' */

import { chatPanel, lastChat } from '../hud/log.js';
import { instruction } from '../input/control-names.js';
import { box, button, h } from '../ui/dom.js';
import { backdrop, logo } from './backdrop.js';
import { leaveRoom } from './confirm.js';
import { openFeats } from './feats.js';
import { classList, openHeroDialog } from './hero-picker.js';
import { invite } from './invite.js';
import { openLogbook } from './logbook.js';
import { readiness } from './readiness.js';
import { roster } from './roster.js';
import { runCard } from './run-options.js';
import { settingsDialog } from './settings.js';

/**
 * @param {RoomClient} client @param {RoomState} room @param {Catalogue} catalogue
 * @param {boolean} followsFight Then it may appear under a finger or a key that was still fighting.
 */
export function lobbyScreen(client, room, catalogue, followsFight) {
  const { app, nextHero } = client;
  const heroButton = button(
    [box('span', catalogue.races[nextHero.race].name), box('small', 'Race and more')],
    () => openHeroDialog(client),
    { class: 'two-lines' },
  );
  return h(
    'main.lobby',
    { 'data-guarded': followsFight || undefined },
    backdrop(),
    box(
      'header',
      logo(app.config.title),
      box('p.motd', client.session.welcome?.config.motd),
      box(
        'nav.links',
        button('Logbook', () => openLogbook(client)),
        button('Feats', () => openFeats(client)),
        button('Help', () => app.press('help')),
        button('Settings', () => app.openDialog(() => settingsDialog(app))),
        button('Leave', () => leaveRoom(client)),
      ),
    ),
    box('.panel.company', roster(client, room, catalogue)),
    box('.panel.invitation', invite(client)),
    runCard(client, room, catalogue),
    box(
      'section.panel.class-choice',
      box('h3', nextHero.isSaved ? 'Your class · saved with the descent' : 'Your class'),
      classList(client, catalogue),
    ),
    box(
      'footer',
      readiness(client, room, room.savedDepth ? `Continue at depth ${room.savedDepth}` : 'Ready', {
        beside: heroButton,
        idle: [lastChat(client), box('span.how-to-move', instruction(app, 'move'))],
      }),
    ),
    box('.panel.talk', chatPanel(client)),
  );
}
