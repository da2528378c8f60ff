// Reads markers: the actors that stand for a gate, a route, a camp's fittings or a set piece's task.
// A marker's health is its progress, and its statuses are the lines of its sign.

import { tagValue } from '../net/tags.js';

/** @import { Actor, ActorKind, Catalogue, Entry, View } from '../net/generated.js' */

/**
 * @typedef {object} Marker
 * @property {Actor} actor
 * @property {Entry} entry
 * @property {Entry} picture The entry under the key of its sprite.
 * @property {string} progress Such as `2/3` or `5 s`, or empty.
 * @property {boolean} isObjective
 * @property {boolean} isCounting
 * @property {boolean} isHeld
 * @property {Entry[]} signs
 */

/** @param {ActorKind} kind */
export const isMarker = ({ entry }) => entry.tags.includes('marker');

/** @type {WeakMap<Entry, Entry>} */
const pictures = new WeakMap();

/** A set piece's markers are made from content, and share one sprite for each task. @param {Entry} entry */
export function pictureOf(entry) {
  const task = tagValue(entry, 'task');
  if (!task) return entry;
  const picture = pictures.get(entry) ?? { ...entry, key: `task_${task}` };
  pictures.set(entry, picture);
  return picture;
}

/** @param {View} view @param {Catalogue} catalogue @returns {Marker[]} */
export const markersOf = (view, catalogue) =>
  view.actors
    .filter(({ kind }) => isMarker(catalogue.actors[kind]))
    .map((actor) => {
      const { entry } = catalogue.actors[actor.kind];
      const statuses = actor.statuses.map((id) => catalogue.statuses[id]);
      /** @param {string} name */
      const has = (name) => statuses.some(({ key, tags }) => key === name || tags.includes(name));
      const isCounting = has('countdown');
      const count = actor.maxHp > 0 ? `${actor.hp}/${actor.maxHp}` : '';
      return {
        actor,
        entry,
        picture: pictureOf(entry),
        progress: isCounting ? `${actor.hp} s` : count,
        isObjective: has('objective'),
        isCounting,
        isHeld: has('held'),
        signs: statuses.filter(({ tags }) => tags.includes('sign')),
      };
    });

/** The markers of each task, which are all of one kind. Each route stands alone. @param {Marker[]} markers */
export function tasksOf(markers) {
  /** @type {Map<unknown, Marker[]>} */
  const tasks = new Map();
  for (const marker of markers) {
    const key = tagValue(marker.entry, 'task') ? marker.entry : marker;
    tasks.set(key, [...(tasks.get(key) ?? []), marker]);
  }
  return [...tasks.values()];
}

/** @param {Marker[]} markers */
export const isCamp = (markers) => markers.some(({ entry }) => entry.tags.includes('camp'));

/** The boss that a route leads to. @param {Marker} marker @param {Catalogue} catalogue */
export function bossOf({ signs }, catalogue) {
  const key = signs.map((sign) => tagValue(sign, 'boss')).find(Boolean);
  return catalogue.bosses.find((boss) => boss.key === key);
}
