// The Hollow King.

/** @import { Sprite } from '../../pixels.js' */

/** @type {Omit<Sprite, 'art'>} */
const KING = { mirror: true, legs: 6, arms: 6, gait: 'float' };

/** @type {Sprite} */
const hollow_king = {
  ...KING,
  art: `
    ...............y
    .........y..y..y
    .........y..y.yy
    .........yyyyyyc
    .........yyyyyyy
    .........YYYYYYY
    ......b..iiiiiii
    ......bb.iiiiiii
    ......bbBikkkkii
    ......bbBikcckii
    ...m..bbBikkckii
    ...mm.bbBiikkiik
    ..mmmmmbBBiiiiik
    .mmmmmmmBBIikiki
    .mmmmmmmmBBiiiii
    mmmmmmmMwwBBIIII
    .MMMMMMwwwwwBBBy
    ..bbbbBbwwkwwwyy
    .bbbbbBbbwwwkkkk
    .bbbbbBbbbyIiiik
    bbbbbBBbbbykkkkc
    bbbbbB.bbbyIiikc
    yyyyy..bbbykkkkk
    .iii...bbbyyIiii
    iiiii..Bbbbyyyyy
    i.i.i.BBbbbbyddd
    i.i.i.BbbbBbyddd
    ......BbbbBbyddd
    .....BBbbbBbyddd
    .....BbbbBBbyddd
    .....BbbbBbbyddd
    ....BBbbBBbbydDd
    ....BBbbB.bby.Dd
    ....BB.bB.Bb..D.
    ....B..B...B..D.
    .......B........`,
};

/** @type {Sprite} */
const hollow_king_2 = {
  ...KING,
  under: hollow_king,
  swap: { b: 'p', B: 'P', c: 'u' },
  lift: 29,
  art: `
    ...............uuuuu
    ............uuu.....
    ...u......uu........
    ..uwu....u..........
    ..uwu...u...........
    ..uwu...u...........
    ..uwu..u............
    ..uwu..u............
    .yyyyy.u............
    ...y...u............
    ...y....u...........`,
};

/** @type {Sprite} */
const hollow_king_3 = {
  ...KING,
  arms: 12,
  under: hollow_king,
  swap: { b: 'd', B: 'D', c: 'x', m: 'a', M: 'A', w: 'r', d: 'k' },
  lift: 21,
  art: `
    .......................x
    ....i.............x....x
    ...iii............x...xx
    ..iiiii..........xx.x.xf
    .iiRRiii.........xfxxxff
    .iRRiRiii........xfxfxff
    iiRRiRRiii.......xffffff
    iRRRiRRRiii......xffffff
    iRRiRRRRiRii............
    iRRiRRRRiRRii...........
    iRRiRRRiRRRRii..........
    iRRiRRRiRRRRRii.........
    iRRiRRRiRRRRRRR.........
    iRRiRRRiRRRRRRR.........
    iR.iRRRiRRRRRRR.........
    i..iRRRiRRR.............
    i..iRR.iRR..............
    ...iR..iR...............
    ...i...i................
    ...i....................`,
};

export const HOLLOW_KING = { hollow_king, hollow_king_2, hollow_king_3 };
