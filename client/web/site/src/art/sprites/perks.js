// Perks, oaths and some abilities: mostly another picture with a badge on it.

import { EFFECTS } from './effects.js';
import { ICONS } from './icons.js';
import { ITEMS } from './items.js';
import { STATUSES } from './statuses.js';
import { TILES } from './tiles.js';
import { WEAPONS } from './weapons.js';

/** @import { Sprite } from '../pixels.js' */

/** @type {Record<string, Sprite>} */
const EMBLEMS = {
  heart: {
    mirror: true,
    art: `
      .rrr..
      rrrrr.
      rwrrrr
      rwrrrr
      rrrrrr
      .rrrrr
      ..rrrr
      ...rrr
      ....rr
      .....r`,
  },
  skull: {
    mirror: true,
    art: `
      ..iiii
      .iiiii
      iiiiii
      iikkki
      iikxki
      iikkii
      .iiiik
      ..iiii
      ..ikik
      ..iiii`,
  },
  drum: {
    mirror: true,
    art: `
      h.....
      .h....
      ..w...
      .iiiii
      iiiiii
      yyyyyy
      ryrrry
      rryryr
      rrryrr
      yyyyyy
      .YYYYY`,
  },
  pickaxe: {
    art: `
      ...mmmmm....
      ..mmmmmmmmn.
      .mm....mmmm.
      .......nmmm.
      ......nn.mmm
      .....nn...mm
      ....nn....mm
      ...nn.....mm
      ..nn......m.
      .nn......m..
      nn..........`,
  },
  bounce: {
    art: `
      hh.......www
      .hh.......ww
      ..hh.....h.w
      ...hh...hh..
      ....hh.hh...
      .....hhh....
      ....e.h.e...
      bbbbbbbbbbbb
      BBBBBBBBBBBB`,
  },
  pincer: {
    mirror: true,
    art: `
      .......x
      ......xx
      ..w...xe
      ..ww..xx
      wwwww.xx
      wwwww.xx
      ..ww..xx
      ..w...x.`,
  },
  duo: {
    art: `
      ..bb......rr..
      .bbbb....rrrr.
      .bssb....rssr.
      ..ss......ss..
      .bbbb....rrrr.
      bbbbbbssrrrrrr
      bbbbbbssrrrrrr
      .bbbb....rrrr.
      .b..b....r..r.`,
  },
  forbidden: {
    art: `
      x...x
      .x.x.
      ..x..
      .x.x.
      x...x`,
  },
};

/** @type {(over: Sprite, badge: Sprite) => Sprite} */
const badged = (over, badge) => ({ over, badge });

/** @type {Record<string, Sprite>} */
export const PERKS = {
  // The attack that a weapon gives.
  ...Object.fromEntries(Object.entries(WEAPONS).map(([key, it]) => [`weapon_${key}`, it])),
  duo: EMBLEMS.duo,
  blazing_trail: badged(ICONS.dash, STATUSES.burning),
  mason_step: badged(ICONS.dash, STATUSES.stoneskin),
  smoke_step: badged(ICONS.dash, STATUSES.invisible),
  long_legs: badged(ITEMS.swift_boots, STATUSES.swift),
  daredevil: badged(EFFECTS.flame_0, STATUSES.empowered),
  shrapnel: badged(ICONS.wall, STATUSES.volatile),
  architect: badged(ICONS.bulwark, STATUSES.giant),
  quarryman: badged(EMBLEMS.pickaxe, STATUSES.stoneskin),
  thorn_hedge: badged(TILES.snare, STATUSES.stoneskin),
  ricochet: EMBLEMS.bounce,
  piercing: badged(ICONS.long_shot, STATUSES.swift),
  split_shot: badged(ICONS.volley, STATUSES.exposed),
  long_arm: badged(WEAPONS.spear, STATUSES.empowered),
  steady_aim: badged(WEAPONS.long_bow, STATUSES.focused),
  static_charge: badged(ICONS.chain_lightning, STATUSES.focused),
  kindling: badged(WEAPONS.short_sword, STATUSES.burning),
  hamstring: badged(WEAPONS.hand_axe, STATUSES.slowed),
  corpse_burst: badged(EMBLEMS.skull, STATUSES.volatile),
  reaper: badged(EMBLEMS.skull, STATUSES.hasted),
  bloodthirst: badged(EMBLEMS.heart, STATUSES.vampiric),
  glass_cannon: badged(ITEMS.mirror_shield, STATUSES.empowered),
  spellweaver: badged(WEAPONS.staff, STATUSES.hasted),
  retribution: badged(ITEMS.kite_shield, STATUSES.volatile),
  second_wind: badged(ITEMS.phoenix_feather, STATUSES.regenerating),
  battle_brew: badged(ITEMS.might_potion, STATUSES.hasted),
  shared_cup: badged(ITEMS.healing_potion, STATUSES.regenerating),
  field_medic: badged(ICONS.mend, STATUSES.shielded),
  martyr: badged(EFFECTS.grave, STATUSES.regenerating),
  war_drum: EMBLEMS.drum,
  flanker: EMBLEMS.pincer,
  zeal: badged(EMBLEMS.heart, STATUSES.empowered),
  no_revives: badged(EMBLEMS.heart, EMBLEMS.forbidden),
  no_building: badged(ICONS.wall, EMBLEMS.forbidden),
  no_digging: badged(EMBLEMS.pickaxe, EMBLEMS.forbidden),
  no_potions: badged(ITEMS.healing_potion, EMBLEMS.forbidden),
  no_dashing: badged(ICONS.dash, EMBLEMS.forbidden),
  gloom: badged(ITEMS.lantern, STATUSES.weakened),
  wrath: badged(EMBLEMS.skull, STATUSES.enraged),
  consecrate: badged(ICONS.spark, STATUSES.regenerating),
  phantom_blade: badged(WEAPONS.long_sword, STATUSES.invisible),
  storm: badged(ICONS.chain_lightning, STATUSES.slowed),
  snare: TILES.snare,
  holy_sweep: { over: ICONS.sweep, swap: { c: 'e' } },
};
