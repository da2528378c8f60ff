// Treasure, furniture and decor, which are tiles like those in `tiles.js`.

/** @import { Sprite } from '../pixels.js' */

/** @type {Sprite} */
const shrine = {
  mirror: true,
  art: `
      .....c
      ....cc
      ....cw
      .j..cc
      .j...c
      .jj...
      .jjjjj
      ..JJJJ
      ...jjj
      ...jjc
      ...jjj
      ..jjjj
      .jjjjj
      jjjjjj`,
};

/** @type {Record<string, Sprite>} */
export const FURNISHINGS = {
  chest: {
    mirror: true,
    art: `
      ..ynnnn
      .nynnnn
      nnynnnn
      nnynnnn
      yyyyyyy
      NNYNNyy
      nnynnyk
      nnynnyy
      nnynnnn
      nnynnnn
      yyyyyyy`,
  },
  chest_open: {
    mirror: true,
    art: `
      .yyyyyy
      .NYNNNN
      .NYNNNN
      .NYNNNN
      ykkkkkk
      ykkkkkk
      yyyyyyy
      nnynnyk
      nnynnnn
      nnynnnn
      yyyyyyy`,
  },
  shrine,
  shrine_spent: { over: shrine, swap: { c: '.', w: '.' } },
  bones: {
    art: `
      .iiii........
      iiiiii....i..
      ikiiki....ii.
      iiiiii...i...
      .ikik...i....
      ......ii.....
      .......i.....
      ..i....i.....
      ..iiiiii.....
      ..i....i.....`,
  },
  mushrooms: {
    art: `
      ..tttt......
      .tctttt.....
      ttttcttt....
      TTTTTTTT....
      ...ii....tt.
      ...ii...tctt
      ...ii...TTTT
      .t.ii....i..
      tct......i..
      .i..........`,
  },
  bedroll: {
    art: `
      iiirrrrrrrrrr
      iiiRrrhrrrhrr
      iiiRrrhrrrhrr
      iiiRrrhrrrhrr
      iiiRrrhrrrhrr
      IIIRRRHRRRHRR`,
  },
  brazier: {
    mirror: true,
    art: `
      ......
      ......
      ......
      ......
      a.xffx
      aaaaaa
      .aaaaa
      ..AAAA
      ....aa
      ....aa
      ...aaa
      ..aa.a
      .aa..a`,
  },
  table: {
    art: `
      .........mm...
      ..iiii...mmm..
      nnioiinnnmmnnn
      nniiiinnnnnnnn
      nnnnnnnnnnnnnn
      hhhhhhhhhhhhhh
      NNNNNNNNNNNNNN
      .nn........nn.
      .nn........nn.
      .NN........NN.`,
  },
  crate: {
    art: `
      hhhhhhhhhhhh
      hnnnnnnnnnnh
      hhhhhhhhhhhh
      HHHHHHHHHHHH
      HHHNnnNnnNnH
      HnHHnnNnnNnH
      HnnHHnNnnNnH
      HnnNHHNnnNnH
      HnnNnHHnnNnH
      HnnNnnHHnNnH
      HnnNnnNHHHnH
      HHHHHHHHHHHH`,
  },
  statue: {
    mirror: true,
    art: `
      ....jj
      ...jjj
      j..jkj
      jj.jjj
      jjjJJm
      .jjjjm
      .jJjmm
      ..Jjjm
      ..jjjm
      ..jjjm
      .JJJJJ
      aaaaaa
      aaaaaa
      AAAAAA`,
  },
  crystal: {
    art: `
      .....u......
      ....uwp.....
      ....uwp.....
      ....uup...u.
      .u..uup..uwp
      uwp.uup..up.
      uup.uuppuup.
      .uupuupPupp.
      .uupuupPup..
      ..upuupPpp..
      .jjjjjjjjjj.
      jjjJJjjJJjjj`,
  },
};
