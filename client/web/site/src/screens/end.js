/** The end screen: the result, and the way into the next run. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { Catalogue, Challenge, Report, RoomState } from '../net/generated.js' */
/** @import { RunResult } from './run-result.js' */

import { replayQuery, shareLink } from '../app/links.js';
import { chatPanel, lastChat } from '../hud/log.js';
import { box, button, focusOnce, h } from '../ui/dom.js';
import { listed } from '../ui/format.js';
import { achievementsView } from './achievements.js';
import { leaveRoom } from './confirm.js';
import { openHeroDialog } from './hero-picker.js';
import { linkField } from './invite.js';
import { readiness, readyButton } from './readiness.js';
import { resultView } from './result.js';
import { openResultCard } from './result-card.js';

/** @param {RoomClient} client @param {RoomState} room @param {Catalogue} catalogue @param {Report} report */
export function endScreen(client, room, catalogue, report) {
  const { app, isHost, session } = client;
  const { details, credits, story, recorded } = session;
  const replay = recorded?.replay;
  /** @type {RunResult} */
  const result = {
    ...{ room, details, catalogue, report, credits, story },
    linkTo: (tick, seat) =>
      replay ? { href: replayQuery(replay, tick, seat), target: '_blank' } : null,
  };
  return box(
    '.cover.ending',
    h(
      'section.panel',
      { 'aria-label': 'Result', 'data-guarded': true },
      resultView(result, {
        news: achievementsView(client, result),
        rest: [record(client), box('.talk', chatPanel(client))],
      }),
      box(
        'footer',
        lastChat(client, client.endedAtMs),
        nextRun(client, room, report),
        box(
          'nav.links',
          button('Picture', () =>
            openResultCard(app, result, details?.partyName ?? app.config.title),
          ),
          button('Hero', () => openHeroDialog(client), { 'aria-label': 'Change hero' }),
          isHost &&
            button('Lobby', () => client.host({ kind: 'ToLobby' }), {
              'aria-label': 'Back to the lobby',
            }),
          button('Leave', () => leaveRoom(client)),
        ),
      ),
    ),
  );
}

/** The next challenge is the main button, and Rematch stands beside it. @param {RoomClient} client @param {RoomState} room @param {Report} report */
function nextRun(client, room, report) {
  const { isHost, session } = client;
  const { me, details } = session;
  const next = session.story?.next;
  const deeper =
    isHost && report.canDescend && button('Go deeper', () => client.host({ kind: 'Descend' }));
  const label = room.savedDepth ? `Continue at depth ${room.savedDepth}` : 'Rematch';
  if (!next || me?.seat === null) return readiness(client, room, label, { more: deeper });

  const take = (/** @type {boolean} */ take) =>
    client.send({ kind: 'TakeChallenge', value: { take } });
  if (details?.challengeTaken) {
    const rematch = () => take(false) && client.setReady(true);
    return readiness(client, room, 'Ready', {
      idle: next.text,
      main: me?.ready ? undefined : challengeButton(client, next, () => client.setReady(true)),
      more: isHost && button('Rematch instead', rematch),
    });
  }
  const wishers = room.members.filter(({ id }) => client.detailsOf(id)?.wantsChallenge);
  const isWished = wishers.some(({ id }) => id === me?.id);
  const wish =
    wishers.length > 0 &&
    `${listed(wishers.map(({ name }) => name))} would take the challenge, if the host does.`;
  return readiness(client, room, label, {
    idle: wish || next.text,
    main: challengeButton(client, next, () => take(!isWished), isWished),
    more: [deeper, readyButton(client, label, '')],
  });
}

/** @param {RoomClient} client @param {Challenge} challenge @param {() => void} pick */
function challengeButton({ app }, { title }, pick, isWished = false) {
  const label = [
    box('small', isWished ? '✓ Waiting for the host' : 'Next challenge'),
    box('span', title),
    h('kbd', { 'aria-hidden': true }, app.bindings.keyName('KeyN')),
  ];
  return button(label, pick, {
    class: isWished ? 'challenge' : 'challenge primary',
    'data-hotkey': 'KeyN',
    ref: app.device === 'gamepad' ? focusOnce : undefined,
  });
}

/** The rank and the replay, which come once the result is on the server's disk. @param {RoomClient} client */
function record({ app, session: { recorded, credits, welcome } }) {
  const replay = recorded?.replay && replayQuery(recorded.replay);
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
