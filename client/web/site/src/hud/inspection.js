/** What is under the pointer. */

/** @import { Entry, Pos } from '../net/generated.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Marker } from '../world/markers.js' */
/** @import { HudState } from './state.js' */

import { box, h } from '../ui/dom.js';
import { styledName } from '../ui/looks.js';
import { notes, summary } from '../ui/widgets.js';
import { markersOf } from '../world/markers.js';
import { statusChips } from './party-frames.js';
import { seatLooks, seatName } from './state.js';

/** @param {Entry} entry @param {Child} title @param {Child[]} facts */
const row = (entry, title, ...facts) =>
  summary(
    entry,
    box('strong', title),
    entry.description && box('small', entry.description),
    notes(entry.notes),
    ...facts,
  );

/** @param {Marker} marker */
const markerRow = ({ picture, progress, signs }) =>
  row(
    picture,
    `${picture.name} ${progress}`,
    signs.map(({ name, description }) => box('span', box('b', `${name}. `), description)),
  );

/** @param {HudState} state @param {Pos} pos */
export function inspection(state, { x, y }) {
  const { view, catalogue, room } = state;
  const { width, tiles } = view.terrain;
  const tile = x < width && tiles[y * width + x];
  const markers = markersOf(view, catalogue);
  const things = view.actors
    .filter(({ pos, kind }) => {
      const { size } = catalogue.actors[kind];
      return x >= pos.x && x < pos.x + size && y >= pos.y && y < pos.y + size;
    })
    .slice(0, 3)
    .map((actor) => {
      const { entry } = catalogue.actors[actor.kind];
      const marker = markers.find((it) => it.actor === actor);
      if (marker) return markerRow(marker);
      const hero = view.heroes.find((it) => it.actor === actor.id);
      const title = hero
        ? [styledName(seatName(room, hero.seat), seatLooks(state, hero.seat)), `, ${entry.name}`]
        : entry.name;
      return row(
        entry,
        title,
        actor.maxHp > 0 && box('span', `${actor.hp} / ${actor.maxHp} health`),
        actor.wields !== null &&
          box('span', `Wields: ${catalogue.actors[actor.wields].entry.name}`),
        actor.owner !== null && box('span', 'Loot for ', box('bdi', seatName(room, actor.owner))),
        statusChips(catalogue, actor),
      );
    });
  if (tile) things.push(row(catalogue.tiles[tile].entry, catalogue.tiles[tile].entry.name));
  return things.length > 0 && h('.panel', { role: 'tooltip' }, things);
}
