/** What the HUD shows, and the look-ups that its parts share. */

/** @import * as Wire from '../net/generated.js' */

import { looksOf } from '../ui/looks.js';
import { distance } from '../world/grid.js';

/**
 * @typedef {object} HudState
 * @property {Wire.View} view
 * @property {Wire.Catalogue} catalogue
 * @property {Wire.RoomState} room
 * @property {Wire.RoomDetails | null} details Missing from older replays.
 * @property {number | null} seat The player's own, if any.
 * @property {number} tick On the clock of the own hero and of warnings.
 */

/** Below this fraction, health is shown as low. */
export const LOW_HEALTH = 0.3;

/** @param {Wire.RoomState} room @param {number | null} seat */
export const seatName = (room, seat) =>
  room.members.find((member) => seat !== null && member.seat === seat)?.name ??
  `Hero ${(seat ?? 0) + 1}`;

/** @param {HudState} state @param {number} seat */
export const seatLooks = ({ room, details }, seat) =>
  looksOf(details, room.members.find((member) => member.seat === seat)?.id);

/** @param {HudState} state */
export const ownHero = ({ view, seat }) => view.heroes.find((hero) => hero.seat === seat);

/** @param {HudState} state @param {Wire.Hero | undefined} hero */
export const bodyOf = ({ view }, hero) => view.actors.find(({ id }) => id === hero?.actor);

/** @param {HudState} state @param {Wire.Hero | undefined} hero */
export const statusesOf = (state, hero) =>
  bodyOf(state, hero)?.statuses.map((id) => state.catalogue.statuses[id]) ?? [];

/** The bosses that are in sight. @param {Pick<HudState, 'view' | 'catalogue'>} state */
export const bossBodies = ({ view, catalogue }) =>
  view.actors.filter(({ kind }) => catalogue.actors[kind].role === 'Boss');

/** The distance in tiles from the own hero to the nearest monster or boss. @param {HudState} state */
export function foeDistance(state) {
  const own = bodyOf(state, ownHero(state))?.pos;
  const foes = state.view.actors.filter(({ kind }) =>
    ['Monster', 'Boss'].includes(state.catalogue.actors[kind].role),
  );
  return own ? Math.min(...foes.map(({ pos }) => distance(pos, own))) : Infinity;
}
