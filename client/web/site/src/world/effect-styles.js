// How each style of ability and each cue looks.

/**
 * @typedef {object} Style
 * @property {[core: number, body: number, edge: number]} colors
 * @property {string} sprite The sprite that appears on each tile that is hit.
 * @property {number} travel How far it moves, in tiles: down onto the tile, or if negative up off it.
 * @property {number} shake In art pixels.
 */

/** @type {Style} */
export const SLASH = {
  colors: [0xffffff, 0xd8e4f8, 0x8894b0],
  sprite: 'claws',
  travel: 0,
  shake: 1,
};

/** By `AbilityKind.style`. @type {Map<string, Style>} */
export const STYLES = new Map([
  ['slash', SLASH],
  ['arrow', { colors: [0xf4ffe0, 0xb8e890, 0x6c9c50], sprite: 'shaft', travel: 2, shake: 0 }],
  ['fire', { colors: [0xfff27a, 0xff8a1e, 0xd03018], sprite: 'flame_0', travel: -0.4, shake: 2 }],
  ['rock', { colors: [0xd8c4a8, 0x94807c, 0x54444c], sprite: 'boulder', travel: 2, shake: 3 }],
  ['charge', { colors: [0xf0e0c0, 0xb89c7c, 0x6c5850], sprite: 'puff', travel: -0.3, shake: 3 }],
  ['web', { colors: [0xffffff, 0xd8dce8, 0x9098b0], sprite: 'strands', travel: 0, shake: 0 }],
  ['poison', { colors: [0xe4ff9c, 0x8cdc30, 0x3c7c20], sprite: 'puff', travel: -0.5, shake: 0 }],
  ['beam', { colors: [0xffffff, 0x7ff0ff, 0x3c80e0], sprite: 'glint', travel: 0, shake: 1.5 }],
  ['shadow', { colors: [0xe08cff, 0x8848d0, 0x301850], sprite: 'wisp', travel: -0.7, shake: 1 }],
  ['lightning', { colors: [0xffffff, 0xa8d8ff, 0x5870f0], sprite: 'glint', travel: 0, shake: 1 }],
  ['holy', { colors: [0xffffff, 0xfff0a0, 0x88e8a0], sprite: 'glint', travel: -0.7, shake: 0 }],
  ['water', { colors: [0xffffff, 0x68b8f0, 0x2458a8], sprite: 'splash', travel: -0.5, shake: 1 }],
  ['sand', { colors: [0xf8e8b8, 0xd0b078, 0x886040], sprite: 'puff', travel: -0.6, shake: 2 }],
  ['sun', { colors: [0xffffff, 0xffd040, 0xf07018], sprite: 'glint', travel: -0.3, shake: 1.5 }],
  ['moon', { colors: [0xffffff, 0xb8c8ff, 0x5048b0], sprite: 'crescent', travel: 1.5, shake: 1 }],
  ['summon', { colors: [0xffd0ff, 0xc060e8, 0x582888], sprite: 'wisp', travel: -0.5, shake: 0 }],
]);

/**
 * @typedef {object} CueEffect A wave and a spray, and what goes with them.
 * @property {number} color
 * @property {number} radius In tiles.
 * @property {number} [shake]
 * @property {boolean} [column] A column of light.
 * @property {[sprite: string, travel: number]} [scatter] Sprites that fall or rise.
 * @property {string} [fanfare] A word of praise.
 */

/** By `Cue.key`. @type {Map<string, CueEffect>} */
export const CUE_EFFECTS = new Map([
  ['down', { color: 0xff5040, radius: 2, shake: 2 }],
  ['revive', { color: 0xb8ffd0, radius: 2, column: true }],
  ['death', { color: 0xa8b0d8, radius: 1.5, column: true }],
  ['dash', { color: 0xd8ccb8, radius: 0.6 }],
  ['potion', { color: 0xff88a8, radius: 1 }],
  ['pickup', { color: 0xfff0a0, radius: 0.8 }],
  ['level', { color: 0xffd860, radius: 2.5, column: true }],
  ['phase', { color: 0xffb060, radius: 9, shake: 5 }],
  ['stagger', { color: 0xfff27a, radius: 4, shake: 3 }],
  ['stun', { color: 0xfff27a, radius: 3, shake: 4 }],
  ['blocked', { color: 0xa8dcff, radius: 1 }],
  ['chest', { color: 0xffd040, radius: 1.4, column: true }],
  ['shrine', { color: 0x7ff0ff, radius: 2.5, column: true }],
  ['trap', { color: 0xff7050, radius: 1.2, shake: 1.5 }],
  ['secret', { color: 0xe08cff, radius: 2 }],
  ['enrage', { color: 0xff3020, radius: 7, shake: 4 }],
  ['saved', { color: 0xffe070, radius: 2.5, fanfare: 'Great save!' }],
  ['snap', { color: 0xffd0e8, radius: 1.4, shake: 1, scatter: ['link', -0.8] }],
  ['collapse', { color: 0x94807c, radius: 3, shake: 5, scatter: ['boulder', 3] }],
  ['quench', { color: 0xe8f4ff, radius: 0.9, scatter: ['puff', -1.4] }],
  ['ignite', { color: 0xff8a1e, radius: 1.4, scatter: ['flame_1', -0.7] }],
  ['shock', { color: 0xa8d8ff, radius: 1.8, shake: 1, scatter: ['arc_0', 0] }],
  ['vein', { color: 0x7ff0ff, radius: 1.4, column: true, scatter: ['glint', -1] }],
  ['gate_count', { color: 0xf0c060, radius: 2.5 }],
  ['gate_open', { color: 0xf0c060, radius: 4, shake: 3, scatter: ['puff', -0.6] }],
  ['camp', { color: 0xffb050, radius: 2, column: true }],
  ['forge', { color: 0xffd860, radius: 1.4, shake: 1, scatter: ['star', -1] }],
  ['bargain', { color: 0xe0405a, radius: 2, column: true, scatter: ['wisp', -1] }],
  ['set_piece', { color: 0x7ff0ff, radius: 3 }],
  ['set_piece_won', { color: 0xffe070, radius: 3, column: true, fanfare: 'Well done!' }],
  ['set_piece_lost', { color: 0x94807c, radius: 3, shake: 2 }],
  ['vault_hint', { color: 0xf0c060, radius: 2, column: true }],
  ['call_here', { color: 0xffffff, radius: 1.3 }],
  ['call_help', { color: 0xff6a58, radius: 2 }],
  ['call_wall', { color: 0xdcc0ff, radius: 1.3 }],
  ['call_spread', { color: 0xffc0e0, radius: 3 }],
  ['boss_intro', { color: 0xffb060, radius: 6, shake: 3 }],
]);
