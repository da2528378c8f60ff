/** Says why the player cannot act now: paused, down, dead or watching. */

/** @import { RoomScreen } from '../app/room.js' */
/** @import { Hero } from '../net/generated.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { HudState } from './viewport.js' */

import { box, button } from '../ui/dom.js';
import { secondsLeft } from '../ui/format.js';
import { meter } from '../ui/widgets.js';
import { seatName } from './viewport.js';

/** @param {string} kind @param {Child} title @param {Child[]} rest */
const banner = (kind, title, ...rest) => box(`.panel.banner.${kind}`, box('h2', title), ...rest);

/** @param {RoomScreen} screen @param {HudState} state @param {Hero | undefined} hero @param {number} followed */
export function stateBanner(screen, { room, tick }, hero, followed) {
  if (room.phase === 'Ended') return null;
  if (room.phase === 'Paused') {
    const resume = () => screen.host({ kind: 'Pause', value: false });
    return banner(
      'paused',
      'Paused',
      screen.isHost
        ? button('Resume', resume, { class: 'primary' })
        : box('p', 'The host will resume.'),
    );
  }
  const following = box(
    'p',
    'Following ',
    box('bdi', seatName(room, followed)),
    '. Pick a hero in the party to follow another.',
  );
  if (!hero) {
    const sit = () => screen.session.send({ kind: 'Sit', value: true });
    return banner('watching', 'Watching', following, button('Join the fight', sit));
  }
  const { life } = hero;
  if (life.kind === 'Down') {
    const { revive } = life;
    return banner(
      'fallen',
      revive ? 'Getting up…' : 'You are down',
      revive
        ? meter('health', 'Revival', (tick - revive.from) / (revive.until - revive.from))
        : box('p', `A friend beside you can revive you. ${secondsLeft(life.dies, tick)} s left.`),
    );
  }
  if (life.kind === 'Dead') {
    const wait = life.returns === null ? '' : `: back in ${secondsLeft(life.returns, tick)} s`;
    return banner('fallen', `You are dead${wait}`, following);
  }
  const isAway = screen.session.me?.presence === 'Away';
  return isAway && banner('watching', 'A bot is playing for you', box('p', 'Move to take over.'));
}
