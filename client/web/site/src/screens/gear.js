/** What changing gear would do to a hero's stats. */

/** @import { Amount, Item, Slot } from '../net/generated.js' */

/** What has to come off for `item` to be worn in `slot`. @param {Item[]} items @param {Item} item @param {Slot} slot */
export function displaced(items, item, slot) {
  const isHand = (/** @type {Slot | null} */ it) => it === 'MainHand' || it === 'OffHand';
  return items.filter(
    (other) =>
      other !== item &&
      (other.worn === slot ||
        (isHand(slot) && isHand(other.worn) && (item.twoHanded || other.twoHanded))),
  );
}

/** The stats that differ, and by how much. @param {Item[]} items @param {Item} item @param {Slot} slot */
export function comparison(items, item, slot) {
  /** @type {Map<string, Amount>} */
  const changes = new Map();
  const add = (/** @type {Item} */ { stats }, /** @type {number} */ sign) => {
    for (const stat of stats) {
      const value = (changes.get(stat.name)?.value ?? 0) + sign * stat.value;
      changes.set(stat.name, { ...stat, value });
    }
  };
  if (!item.worn) add(item, 1);
  for (const other of displaced(items, item, slot)) add(other, -1);
  return [...changes.values()].filter(({ value }) => value !== 0);
}
