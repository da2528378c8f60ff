/** A hero's build as the whole party sees it: classes, abilities, perks and worn items. */

/** @import { Catalogue, Entry, HeroBuild, RoomState } from '../net/generated.js' */

import { tagValue } from '../net/tags.js';
import { box } from '../ui/dom.js';
import { notes, summary } from '../ui/widgets.js';
import { seatName } from './state.js';

/** @param {Entry} entry @param {string | false} [remark] */
const entryView = (entry, remark) =>
  summary(
    entry,
    box('strong', entry.name),
    remark && box('em', remark),
    box('small', entry.description),
    notes(entry.notes),
  );

/** @param {Catalogue} catalogue @param {HeroBuild['classes']} levels */
export const classLevels = ({ classes }, levels) =>
  levels.map(([id, level]) => `${classes[id].entry.name} ${level}`).join(' · ');

/** @param {Catalogue} catalogue @param {RoomState} room @param {HeroBuild} build */
export function buildView(catalogue, room, { perks, duos, attack, abilities, items }) {
  const upgrades = perks.map((id) => catalogue.perks[id]).filter((it) => tagValue(it, 'upgrade'));
  // An upgrade stands in the place of its ability, and says which one that was.
  const skills = [attack, ...abilities].map((id) => {
    const { entry } = catalogue.abilities[id];
    return upgrades.find(({ key }) => key === entry.key) ?? entry;
  });
  const others = perks.filter((id) => !skills.includes(catalogue.perks[id]));
  const perkViews = others.map((id) => {
    const friend = duos.find(({ perk }) => perk === id)?.friend;
    const remark =
      friend === null
        ? 'Nobody completes this duo now'
        : friend !== undefined && `With ${seatName(room, friend)}`;
    return entryView(catalogue.perks[id], remark);
  });
  return box(
    '.stack.hero-build',
    box('h3', 'Attack and abilities'),
    skills.map((entry) => entryView(entry)),
    others.length > 0 && [box('h3', 'Perks'), perkViews],
    items.length > 0 && [box('h3', 'Wearing'), box('p', items.join(' · '))],
  );
}
