/** One frame for each hero: health, state and who drives it. */

/** @import { Actor, Catalogue, Hero } from '../net/generated.js' */
/** @import { HudState } from './state.js' */

import { box, h } from '../ui/dom.js';
import { secondsLeft } from '../ui/format.js';
import { styledName } from '../ui/looks.js';
import { icon, meter, tint } from '../ui/widgets.js';
import { isMessage } from '../world/answers.js';
import { bodyOf, LOW_HEALTH, seatLooks, statusesOf } from './state.js';

/** @param {Catalogue} catalogue @param {(Actor | undefined)[]} actors */
export const statusChips = (catalogue, ...actors) =>
  box(
    'span.statuses',
    [...new Set(actors.flatMap((actor) => actor?.statuses ?? []))].map((id) => {
      const { name, description, tags } = catalogue.statuses[id];
      if (isMessage(catalogue.statuses[id])) return null;
      const isGood = tags.includes('good');
      return h(isGood ? 'span.good' : 'span.bad', { title: description }, isGood ? '+' : '−', name);
    }),
  );

/** @param {HudState} state @param {Hero} hero */
function condition(state, hero) {
  const { room, seat, tick } = state;
  const { life } = hero;
  if (life.kind === 'Down')
    return life.revive ? 'reviving' : `down, ${secondsLeft(life.dies, tick)} s`;
  if (life.kind === 'Dead') {
    return life.returns === null ? 'ghost' : `ghost, ${secondsLeft(life.returns, tick)} s`;
  }
  if (hero.seat === seat) return 'you';
  const presence = room.members.find((member) => member.seat === hero.seat)?.presence;
  if (presence === 'Bot' || presence === 'Away') return presence.toLowerCase();
  if (statusesOf(state, hero).some(({ tags }) => tags.includes('idle'))) return 'idle';
  return hero.choosing ? 'choosing' : '';
}

/**
 * @param {HudState} state
 * @param {number} followed
 * @param {((seat: number) => void) | null} follow Given while the camera is free.
 */
export function partyFrames(state, followed, follow) {
  const { view, catalogue, room } = state;
  const frames = view.heroes.map((hero) => {
    const { entry, actor } = catalogue.classes[hero.class];
    const body = bodyOf(state, hero);
    const name = room.members.find(({ seat }) => seat === hero.seat)?.name ?? entry.name;
    const health = body ? body.hp / body.maxHp : 0;
    return h(
      follow ? 'button.frame' : '.frame',
      {
        key: hero.seat,
        class: hero.life.kind.toLowerCase(),
        style: tint(entry),
        'aria-pressed': follow ? hero.seat === followed : undefined,
        onClick: () => follow?.(hero.seat),
      },
      icon(catalogue.actors[actor].entry),
      styledName(name, seatLooks(state, hero.seat)),
      box('small', condition(state, hero)),
      meter(health < LOW_HEALTH ? 'health.low' : 'health', `Health of ${name}`, health),
    );
  });
  return h(
    'section.panel.party',
    { 'aria-label': 'Party', class: frames.length > 4 && 'many' },
    frames,
  );
}
