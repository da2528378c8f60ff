// Upgrades: the ability's picture, with a badge for what changes.

import { badged } from './emblems.js';
import { ICONS } from './icons.js';
import { STATUSES } from './statuses.js';
import { TERRAIN } from './terrain.js';
import { TILES } from './tiles.js';

/** @type {Record<string, import('../pixels.js').Sprite>} */
export const UPGRADES = {
  bulwark_ram: badged(ICONS.bulwark, STATUSES.swift),
  bulwark_rampart: badged(ICONS.bulwark, STATUSES.shielded),
  bulwark_outpost: badged(ICONS.bulwark, STATUSES.focused),
  taunt_hook: badged(ICONS.taunt, STATUSES.snared),
  taunt_quake: badged(ICONS.taunt, STATUSES.lesson_dig),
  taunt_echo: badged(ICONS.taunt, STATUSES.lesson_wall),
  volley_rain: badged(ICONS.volley, STATUSES.doused),
  volley_trick: badged(ICONS.volley, STATUSES.swift),
  volley_drill: badged(ICONS.volley, STATUSES.lesson_dig),
  snare_creeper: badged(TILES.snare, STATUSES.lesson_wall),
  snare_tinder: badged(TILES.snare, STATUSES.poisoned),
  snare_sinkhole: badged(TILES.snare, STATUSES.lesson_dig),
  meteor_monolith: badged(ICONS.meteor, STATUSES.stoneskin),
  meteor_shower: badged(ICONS.meteor, STATUSES.swift),
  meteor_crater: badged(ICONS.meteor, STATUSES.lesson_dig),
  lightning_rods: badged(ICONS.chain_lightning, STATUSES.lesson_wall),
  lightning_ball: badged(ICONS.chain_lightning, STATUSES.focused),
  lightning_lance: badged(ICONS.chain_lightning, STATUSES.lesson_dig),
  mend_rain: badged(ICONS.mend, STATUSES.doused),
  mend_cairn: badged(ICONS.mend, STATUSES.stoneskin),
  mend_hearth: badged(ICONS.mend, STATUSES.lesson_wall),
  ward_bastion: badged(ICONS.ward, STATUSES.lesson_wall),
  ward_hallow: badged(ICONS.ward, STATUSES.sheltered),
  ward_repulse: badged(ICONS.ward, STATUSES.volatile),
  shadowstep_burrow: badged(ICONS.shadowstep, STATUSES.lesson_dig),
  shadowstep_dance: badged(ICONS.shadowstep, STATUSES.swift),
  shadowstep_rockfall: badged(ICONS.shadowstep, STATUSES.stoneskin),
  vanish_smoke: badged(ICONS.vanish, STATUSES.shielded),
  vanish_keg: badged(ICONS.vanish, STATUSES.volatile),
  vanish_stone: badged(ICONS.vanish, STATUSES.stoneskin),
  consecrate_ground: badged(ICONS.spark, STATUSES.sheltered),
  consecrate_walls: badged(ICONS.spark, STATUSES.lesson_wall),
  consecrate_dawn: badged(ICONS.spark, STATUSES.dazzled),
  storm_wandering: badged(TERRAIN.storm_crystal, STATUSES.swift),
  storm_fissure: badged(TERRAIN.storm_crystal, STATUSES.lesson_dig),
  storm_fence: badged(TERRAIN.storm_crystal, STATUSES.lesson_wall),
};
