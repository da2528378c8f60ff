// Every sprite, by sheet and content key.

import { ANSWER_SIGNS } from './answers.js';
import { ASPECTS } from './aspects.js';
import { BOSSES } from './bosses/index.js';
import { EFFECTS, SHOTS } from './effects.js';
import { FURNISHINGS } from './furnishings.js';
import { HEROES } from './heroes.js';
import { ICONS } from './icons.js';
import { ITEMS } from './items.js';
import { LANDMARKS } from './landmarks.js';
import { MARKERS } from './markers.js';
import { MONSTERS } from './monsters.js';
import { PERKS } from './perks.js';
import { PROPS } from './props.js';
import { STATUSES } from './statuses.js';
import { TERRAIN } from './terrain.js';
import { TILES } from './tiles.js';
import { UPGRADES } from './upgrades.js';
import { WEAPONS } from './weapons.js';

/** @import { Sprite } from '../pixels.js' */

/** @type {(...groups: Record<string, Sprite>[]) => Map<string, Sprite>} */
const sheet = (...groups) => new Map(groups.flatMap((group) => Object.entries(group)));

export const SHEETS = {
  actors: sheet(HEROES, MONSTERS, BOSSES, PROPS, MARKERS, WEAPONS, ITEMS),
  tiles: sheet(TILES, TERRAIN, FURNISHINGS, LANDMARKS),
  shots: sheet(SHOTS),
  statuses: sheet(STATUSES),
  icons: sheet(ICONS, PERKS, UPGRADES, ASPECTS),
  answers: sheet(ANSWER_SIGNS),
  effects: sheet(EFFECTS),
};
