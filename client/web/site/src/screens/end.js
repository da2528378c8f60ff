/** The end screen: the result, and the way into the next run. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { Catalogue, Report, RoomState } from '../net/generated.js' */

import { shareLink } from '../app/links.js';
import { chatPanel } from '../hud/log.js';
import { box, button, h } from '../ui/dom.js';
import { leaveRoom } from './confirm.js';
import { openHeroDialog } from './hero-picker.js';
import { linkField } from './invite.js';
import { readiness } from './readiness.js';
import { resultView } from './result.js';

/** @param {RoomClient} client @param {RoomState} room @param {Catalogue} catalogue @param {Report} report */
export function endScreen(client, room, catalogue, report) {
  const { isHost, session } = client;
  return box(
    '.cover.ending',
    h(
      'section.panel',
      { 'aria-label': 'Result', 'data-guarded': true },
      resultView(room, catalogue, report, session.credits),
      box('.columns', box('.talk', chatPanel(client)), record(client)),
      box(
        'footer',
        readiness(
          client,
          room,
          room.savedDepth ? `Continue at depth ${room.savedDepth}` : 'Rematch',
        ),
        box(
          '.row',
          isHost &&
            report.canDescend &&
            button('Go deeper', () => client.host({ kind: 'Descend' }), { class: 'primary' }),
          button('Change hero', () => openHeroDialog(client)),
          isHost && button('Back to the lobby', () => client.host({ kind: 'ToLobby' })),
          button('Leave', () => leaveRoom(client)),
        ),
      ),
    ),
  );
}

/** The rank and the replay, which come once the result is on the server's disk. @param {RoomClient} client */
function record({ app, session: { recorded, credits, welcome } }) {
  const replay = recorded?.replay && `?replay=${encodeURIComponent(recorded.replay)}`;
  const board = credits?.board;
  return box(
    '.stack.record',
    recorded?.rank &&
      board &&
      box(
        'p',
        `Number ${recorded.rank} on the board `,
        h('a', { href: `?scores&${board.query}`, target: '_blank' }, board.name),
      ),
    credits && !board && box('p', 'A run of bots alone is not ranked.'),
    replay && h('a', { href: replay, target: '_blank' }, 'Watch the replay'),
    replay && linkField(app, 'Replay link', shareLink(welcome?.publicUrl ?? null, replay)),
  );
}
