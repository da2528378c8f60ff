// Perks, oaths and some abilities: mostly another picture with a badge on it.

import { EFFECTS } from './effects.js';
import { badged, EMBLEMS } from './emblems.js';
import { ICONS } from './icons.js';
import { ITEMS } from './items.js';
import { STATUSES } from './statuses.js';
import { TERRAIN } from './terrain.js';
import { TILES } from './tiles.js';
import { WEAPONS } from './weapons.js';

/** @import { Sprite } from '../pixels.js' */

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
  blood_price: badged(EMBLEMS.heart, STATUSES.enraged),
  stone_heart: badged(EMBLEMS.heart, STATUSES.stoneskin),
  blind_fury: badged(WEAPONS.great_axe, STATUSES.benighted),
  leech_oath: badged(ITEMS.vampire_tooth, STATUSES.exposed),
  borrowed_time: badged(ITEMS.phoenix_feather, STATUSES.slowed),
  burning_mind: badged(ICONS.arcane_bolt, STATUSES.burning),
  masons_burden: badged(ICONS.wall, STATUSES.slowed),
  martyrs_vow: badged(ICONS.mend, STATUSES.weakened),
  duo_anvil: badged(ICONS.taunt, STATUSES.linked),
  duo_shield_wall: badged(ICONS.bulwark, STATUSES.linked),
  duo_spotter: badged(ICONS.volley, STATUSES.linked),
  duo_thunder_mason: badged(ICONS.wall, STATUSES.linked),
  duo_starfall: badged(ICONS.meteor, STATUSES.linked),
  duo_second_breath: badged(ICONS.dash, STATUSES.linked),
  duo_healing_stones: badged(ICONS.mend, STATUSES.linked),
  duo_opening: badged(ICONS.shadowstep, STATUSES.linked),
  duo_wildfire: badged(EFFECTS.flame_0, STATUSES.linked),
  duo_demolition: badged(TERRAIN.magma_pocket, STATUSES.linked),
  duo_miners: badged(EMBLEMS.pickaxe, STATUSES.linked),
  duo_conductor: badged(ICONS.chain_lightning, STATUSES.linked),
  duo_sworn: badged(EMBLEMS.heart, STATUSES.linked),
};
