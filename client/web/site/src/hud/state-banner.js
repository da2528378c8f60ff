/** Says why the player cannot fight now, and what they can do instead. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { Life } from '../net/generated.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { HudState } from './state.js' */

import { instruction } from '../input/control-names.js';
import { box, button, h } from '../ui/dom.js';
import { secondsLeft, secondsUntil } from '../ui/format.js';
import { meter } from '../ui/widgets.js';
import { ownHero, seatName, statusesOf } from './state.js';

/** @param {string} kind @param {Child} title @param {Child[]} rest */
const banner = (kind, title, ...rest) =>
  h(`.panel.banner.${kind}`, { key: kind, 'data-guarded': true }, box('h2', title), ...rest);

/** @param {RoomClient} client @param {HudState} state @param {number} followed */
export function stateBanner(client, state, followed) {
  const { room } = state;
  if (room.phase === 'Ended' || client.isChoosingHero) return null;
  if (room.phase === 'Paused') return pauseBanner(client);
  const hero = ownHero(state);
  if (!hero) {
    return banner(
      'watching',
      'Watching',
      box(
        'p',
        'Following ',
        box('bdi', seatName(room, followed)),
        '. Pick a hero in the party to follow another.',
      ),
      state.seat === null &&
        button('Join the fight', () => client.send({ kind: 'Sit', value: true })),
    );
  }
  if (hero.life.kind !== 'Standing') return fallenBanner(client, state, hero.life);
  const isAway = client.session.me?.presence === 'Away';
  return isAway && banner('watching', 'A bot is playing for you', box('p', 'Move to take over.'));
}

/** @param {RoomClient} client */
function pauseBanner(client) {
  const { resumesAtMs, isHost } = client;
  switch (client.session.details?.pause) {
    case 'restart':
      return resumesAtMs === null
        ? banner('paused', 'The server is restarting')
        : banner(
            'paused',
            `The fight goes on in ${secondsUntil(resumesAtMs)}`,
            box('p', 'The server has restarted. Get ready.'),
          );
    case 'empty':
      return banner('paused', 'Paused', box('p', 'It goes on when a player returns.'));
    case 'help':
      return banner('paused', 'Paused', box('p', 'It goes on when the help is closed.'));
    default: {
      const resume = () => client.host({ kind: 'Pause', value: false });
      return banner(
        'paused',
        'Paused',
        isHost ? button('Resume', resume, { class: 'primary' }) : box('p', 'The host will resume.'),
      );
    }
  }
}

/** @param {RoomClient} client @param {HudState} state @param {Exclude<Life, {kind: 'Standing'}>} life */
function fallenBanner({ app }, state, life) {
  const { view, tick } = state;
  if (life.kind === 'Dead') {
    if (life.returns === null)
      return banner(
        'ghost',
        'You are a ghost',
        box('p', 'Scout, dig, and build walls for your friends.'),
      );
    const ghost = statusesOf(state, ownHero(state)).find(({ tags }) => tags.includes('ghost'));
    return banner(
      'ghost',
      `You are a ghost: back in ${secondsLeft(life.returns, tick)} s`,
      box('p', ghost?.description),
    );
  }
  if (life.revive) {
    const { from, until } = life.revive;
    return banner(
      'fallen',
      'Getting up…',
      meter('health', 'Revival', (tick - from) / (until - from)),
    );
  }
  const advice =
    view.heroes.length > 1
      ? `Crawl to a friend, who can revive you. ${instruction(app, 'help')}`
      : 'Crawl to safety.';
  return banner('fallen', `You are down: ${secondsLeft(life.dies, tick)} s`, box('p', advice));
}
