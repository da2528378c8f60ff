/** The codex's chapters, made from the catalogue so that added content is in them. */

/** @import { Catalogue, ClassKind, Entry, Feat, Role } from '../net/generated.js' */

/**
 * @typedef {object} Group
 * @property {string} title
 * @property {Entry[]} entries
 * @property {'attacks' | 'actors' | 'tiles' | 'statuses'} [kind] Decides how they are pictured.
 */

/** @typedef {{subject?: Entry, groups: Group[]}} Page A boss, a class, or a plain list. */
/** @typedef {{title: string, pages: Page[]}} Chapter */

const FEAT_COLOR = 0xffb648;

/** What follows `prefix` in each tag that starts with it. @param {Entry} entry @param {string} prefix */
const tagValues = ({ tags }, prefix) =>
  tags.filter((tag) => tag.startsWith(prefix)).map((tag) => tag.slice(prefix.length));

/** @param {string} tag @returns {(entry: Entry) => boolean} */
const tagged = (tag) => (entry) => entry.tags.includes(tag);

/** Content has copies of one thing that differ only in their numbers. @param {Entry[]} entries */
const distinct = (entries) =>
  entries.filter(
    (entry, index) =>
      entries.findIndex((it) => it.name === entry.name && it.description === entry.description) ===
      index,
  );

/**
 * Puts each entry in the first group whose test it passes.
 * @param {Entry[]} entries @param {Group['kind']} kind
 * @param {Record<string, (entry: Entry) => boolean>} tests By the groups' titles.
 * @returns {Group[]}
 */
function sorted(entries, kind, tests) {
  const titles = Object.keys(tests);
  const titleOf = (/** @type {Entry} */ entry) => titles.find((title) => tests[title](entry));
  return titles.map((title) => ({
    title,
    kind,
    entries: entries.filter((entry) => titleOf(entry) === title),
  }));
}

/** @param {Catalogue} catalogue @param {Entry} boss @returns {Page} */
function bossPage({ abilities, actors }, boss) {
  const attacks = tagValues(boss, 'attack:').map((value) => value.split(':'));
  const phases = [...new Set(attacks.map(([phase]) => phase))];
  const bodies = tagValues(boss, 'actor:').flatMap((key) =>
    actors.filter(({ entry }) => entry.key === key && entry.description).map(({ entry }) => entry),
  );
  /** @param {string} phase @returns {Group} */
  const group = (phase) => ({
    title: phase === '1' ? 'Attacks' : `From phase ${phase}`,
    kind: 'attacks',
    entries: attacks
      .filter(([first]) => first === phase)
      .flatMap(([, key]) => abilities.find(({ entry }) => entry.key === key)?.entry ?? []),
  });
  return {
    subject: boss,
    groups: [{ title: 'Know your foe', kind: 'actors', entries: bodies }, ...phases.map(group)],
  };
}

/** @param {Catalogue} catalogue @param {ClassKind} kind @returns {Page} */
function classPage({ abilities, actors, perks }, kind) {
  const skills = [kind.attack, ...kind.abilities].map((id) => abilities[id].entry);
  const upgrades = skills.map(({ key, name }) => ({
    title: `Upgrades of ${name} · one at most`,
    entries: perks.filter(tagged(`upgrade:${key}`)),
  }));
  return {
    subject: { ...kind.entry, key: actors[kind.actor].entry.key },
    groups: [{ title: 'Attack and abilities', entries: skills }, ...upgrades],
  };
}

/** @param {Feat} feat @returns {Entry} */
const featEntry = ({ name, text, reward }) => ({
  key: '',
  name,
  description: text,
  glyph: '★',
  color: reward.color || FEAT_COLOR,
  notes: [{ good: true, text: reward.name }],
  tags: [],
});

/**
 * Chapters and groups with nothing in them are left out.
 * @param {Catalogue} catalogue @param {Feat[]} feats @returns {Chapter[]}
 */
export function chaptersOf(catalogue, feats = []) {
  const { bosses, classes, races, perks, oaths, statuses } = catalogue;
  const described = (/** @type {Entry[]} */ entries) => entries.filter((it) => it.description);
  /** @type {(title: string, role: Role) => Group} */
  const actors = (title, role) => ({
    title,
    kind: 'actors',
    entries: catalogue.actors.filter((it) => it.role === role).map(({ entry }) => entry),
  });
  const tiles = sorted(described(catalogue.tiles.map(({ entry }) => entry)), 'tiles', {
    'To use against the boss': (it) => tagged('weapon')(it) || tagged('reward')(it),
    'Ground that hurts': tagged('hazard'),
    'Ground that is about to hurt': tagged('looming'),
    'The rest of the cave': () => true,
  });
  const ownPerks = perks.filter((perk) => tagValues(perk, 'upgrade:').length === 0);
  const perkGroups = sorted(ownPerks, undefined, {
    'Duo perks · completed by a friend': tagged('duo'),
    'Bargains · struck at a shrine, for a price': tagged('bargain'),
    Perks: () => true,
  });
  const [aspects, ...effects] = sorted(described(statuses), 'statuses', {
    'Aspects · they change any boss, for a higher score': tagged('aspect'),
    Helpful: tagged('good'),
    Harmful: tagged('bad'),
  });
  /** @type {Record<string, Page[]>} */
  const chapters = {
    Bosses: bosses.map((boss) => bossPage(catalogue, boss)),
    Classes: classes.map((kind) => classPage(catalogue, kind)),
    Races: [{ groups: [{ title: 'Races', entries: races }] }],
    Perks: [{ groups: perkGroups.reverse() }],
    Items: [{ groups: [actors('Items', 'Item'), actors('Pickups', 'Pickup')] }],
    Terrain: [{ groups: tiles }],
    Monsters: [{ groups: [actors('Monsters', 'Monster'), actors('Things to break', 'Prop')] }],
    Effects: [{ groups: effects }],
    Challenges: [{ groups: [aspects, { title: 'Oaths · they bind the party', entries: oaths }] }],
    Feats: [
      {
        groups: [{ title: 'Feats · they earn looks, never power', entries: feats.map(featEntry) }],
      },
    ],
  };
  return Object.entries(chapters)
    .map(([title, pages]) => ({
      title,
      pages: pages.map(withoutEmptyGroups).filter((it) => it.subject || it.groups.length > 0),
    }))
    .filter(({ pages }) => pages.length > 0);
}

/** @param {Page} page @returns {Page} */
const withoutEmptyGroups = ({ subject, groups }) => ({
  subject,
  groups: groups
    .map((group) => ({ ...group, entries: distinct(group.entries) }))
    .filter(({ entries }) => entries.length > 0),
});

/** @param {string} text */
const folded = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/**
 * The entries that hold every word of `query`, grouped by where they stand.
 * @param {Chapter[]} chapters @param {string} query @returns {Group[]}
 */
export function search(chapters, query) {
  const words = folded(query).split(/\s+/);
  const matches = (/** @type {Entry} */ { name, description, notes }) => {
    const text = folded([name, description, ...notes.map((note) => note.text)].join(' '));
    return words.every((word) => text.includes(word));
  };
  const groups = chapters.flatMap(({ title, pages }) => [
    { title, entries: pages.flatMap(({ subject }) => subject ?? []) },
    ...pages.flatMap(({ subject, groups }) =>
      groups.map((group) => ({
        ...group,
        title: subject ? `${subject.name} · ${group.title}` : group.title,
      })),
    ),
  ]);
  return groups
    .map((group) => ({ ...group, entries: group.entries.filter(matches) }))
    .filter(({ entries }) => entries.length > 0);
}
