// The aspects that a boss can have.

import { EFFECTS } from './effects.js';
import { badged } from './emblems.js';
import { ICONS } from './icons.js';
import { ITEMS } from './items.js';
import { PROPS } from './props.js';
import { STATUSES } from './statuses.js';
import { TERRAIN } from './terrain.js';

/** @type {Record<string, import('../pixels.js').Sprite>} */
export const ASPECTS = {
  wall_eater: {
    mirror: true,
    art: `
      rrrrrr
      rwwrww
      .ww.ww
      .w...w
      ......
      ..bbBb
      ..BBBB
      ..bBbb
      .w...w
      .ww.ww
      rwwrww
      rrrrrr`,
  },
  echoing: {
    art: `
      ........c...
      ....c....c..
      .....c....c.
      .w....c...c.
      ..w...c....c
      w.w...c....c
      w.w...c....c
      ..w...c....c
      .w....c...c.
      .....c....c.
      ....c....c..
      ........c...`,
  },
  mimic: {
    mirror: true,
    art: `
      .qqqqq
      qqqqqq
      qkkqqq
      qkkkqq
      qqqqqq
      qqqqqq
      qkqqqq
      qqkkkk
      .qqkkk
      ..qqqq
      ....qq`,
  },
  magnetic: {
    mirror: true,
    art: `
      www...
      www...
      rrr...
      rrr...
      rrr...
      rrr...
      rrr...
      rrrr..
      .rrrrr
      .rrrrr
      ...rrr`,
  },
  petrifying: {
    mirror: true,
    art: `
      ....jjj
      ..jjwww
      .jwwwvv
      jwwwvvk
      jwwwvvk
      .jwwwvv
      ..jjwww
      ....jjj`,
  },
  failing_torches: badged(ITEMS.lantern, STATUSES.benighted),
  shrinking: badged(EFFECTS.boulder, STATUSES.kneeling),
  tinder: badged(TERRAIN.grass, STATUSES.burning),
  runebound: PROPS.rune,
  molten: TERRAIN.magma_pocket,
  stormy: { over: ICONS.chain_lightning, swap: { c: 'e' } },
  leaking: TERRAIN.spring,
  brooding: { over: PROPS.egg },
  idolised: PROPS.boss_idol,
};
