/** What is known of a finished run, and the words that its screen and its picture share. */

/** @import * as Wire from '../net/generated.js' */

import { aspectsNamed } from '../hud/aspects.js';
import { seatName } from '../hud/state.js';
import { GAUGE_MAX } from '../ui/format.js';
import { looksOf, styledName } from '../ui/looks.js';

/**
 * @typedef {object} RunResult
 * @property {Wire.RoomState} room
 * @property {Wire.RoomDetails | null} details Missing from older replays.
 * @property {Wire.Catalogue} catalogue
 * @property {Wire.Report} report
 * @property {Wire.Credits | null} credits Who played. An older replay has only the room's members.
 * @property {Wire.Story | null} story Missing from older replays.
 * @property {(tick: number, seat: number | null) => import('../ui/dom.js').Props | null} linkTo
 *   The attributes of a link to that moment of the replay, or null while there is no replay.
 */

/** @param {RunResult} result @param {number | null} seat */
export const creditOf = ({ credits }, seat) => credits?.players.find((it) => it.seat === seat);

/** The name as it was when the run ended. @param {RunResult} result @param {number | null} seat */
export const nameOf = (result, seat) => creditOf(result, seat)?.name ?? seatName(result.room, seat);

/** The name with its looks, while its player is still in that seat. @param {RunResult} result @param {number} seat */
export function styledNameOf(result, seat) {
  const name = nameOf(result, seat);
  const member = result.room.members.find((it) => it.seat === seat && it.name === name);
  return styledName(name, looksOf(result.details, member?.id));
}

/** @param {RunResult} result @param {number} seat */
export function classOf({ report, catalogue }, seat) {
  const hero = report.heroes.find((it) => it.seat === seat);
  const { entry, actor } = catalogue.classes[hero?.class ?? 0];
  return { entry, portrait: catalogue.actors[actor].entry };
}

/** @param {RunResult} result */
export function verdict({ catalogue, report: { outcome, mode, depth, boss, bossHealth } }) {
  const { name } = catalogue.bosses[boss];
  const left = Math.ceil((bossHealth * 100) / GAUGE_MAX);
  if (outcome === 'Victory') return `${name} has fallen.`;
  if (left > 0 && left < 100) return `${name} had ${left}% of its health left.`;
  return mode === 'Descent' ? `The party fell at depth ${depth}.` : `${name} wins.`;
}

/** The names of the run's aspects. @param {RunResult} result */
export const aspectNames = ({ catalogue, story }) =>
  aspectsNamed(catalogue, story?.aspects ?? []).map(({ name }) => name);
