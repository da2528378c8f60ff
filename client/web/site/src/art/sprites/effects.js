// Sprites of effects, shots and numbers. The ink `z` takes the colour of the effect.

/** @import { Sprite } from '../pixels.js' */

/** @type {Record<string, Sprite>} */
export const SHOTS = {
  arrow: {
    art: `
      zz.......w.
      .zhhhhhhwww
      zz.......w.`,
  },
  bolt: {
    art: `
      ....zzz.
      z.zzzwwz
      .zzzwwwz
      z.zzzwwz
      ....zzz.`,
  },
  spark: {
    art: `
      ..z..
      .zwz.
      zwwwz
      .zwz.
      ..z..`,
  },
  axe: {
    art: `
      ....mmw.
      ...mmmww
      nnnnmmww
      ...mmmww
      ....mmw.`,
  },
  knife: {
    art: `
      ..y.....
      nnywwwww
      ..ymmmm.`,
  },
};

/** @type {Record<string, Sprite>} */
export const EFFECTS = {
  0: { art: '.zz. z..z z..z z..z z..z .zz.' },
  1: { art: '..z. .zz. ..z. ..z. ..z. .zzz' },
  2: { art: '.zz. z..z ...z ..z. .z.. zzzz' },
  3: { art: 'zzz. ...z .zz. ...z ...z zzz.' },
  4: { art: 'z..z z..z z..z zzzz ...z ...z' },
  5: { art: 'zzzz z... zzz. ...z ...z zzz.' },
  6: { art: '.zz. z... zzz. z..z z..z .zz.' },
  7: { art: 'zzzz ...z ..z. ..z. .z.. .z..' },
  8: { art: '.zz. z..z .zz. z..z z..z .zz.' },
  9: { art: '.zz. z..z z..z .zzz ...z .zz.' },
  '+': { art: '.z. zzz .z.' },
  '-': { art: 'zzz' },
  '!': { art: 'zz zz zz zz .. zz' },
  star: { art: '.e. ewe .e.' },
  flame_0: {
    flat: true,
    art: `
      ....x.....
      ....xx....
      ...xxx..x.
      ...xfxx...
      .x.xffxx..
      .xxffffx..
      .xffeffxx.
      xxfeeeffx.
      xffeweefxx
      xfeewwefx.
      .xfewwefx.
      ..xfeefx..`,
  },
  flame_1: {
    flat: true,
    art: `
      ......x...
      .x...xx...
      .....xx...
      ....xfxx..
      ...xxffx..
      ..xxfffx.x
      .xxffefxxx
      .xffeeeffx
      xxfeeweffx
      .xfewweefx
      .xfewwefx.
      ..xfeefx..`,
  },
  flame_2: {
    flat: true,
    art: `
      ..........
      ...x...x..
      ...x......
      ..xxx.x...
      ..xfxxxx..
      .xxffxfx..
      .xfffffxx.
      .xfeefffx.
      xxfeeeefxx
      xffewwefxx
      .xfewwefx.
      ..xfeefx..`,
  },
  boulder: {
    art: `
      ..jjjj...
      .jjjjjjJ.
      jjjjjjjJJ
      jjjjjjJJJ
      jjjjJJJJJ
      .jJJJJJJ.
      ..JJJJJ..`,
  },
  puff: {
    flat: true,
    art: `
      ...zzz....
      .zzzzzz.z.
      zzzzzzzzzz
      zzzzzzZzzZ
      ZzzZzzZZZZ
      .ZZZZZ.ZZ.`,
  },
  claws: {
    flat: true,
    art: `
      .....w...w..
      ....wz..wz..
      ...wz..wz..w
      ..wz..wz..wz
      .wz..wz..wz.
      wz..wz..wz..
      z..wz..wz...
      ...z...z....`,
  },
  strands: {
    flat: true,
    mirror: true,
    art: `
      w.....w
      .w..zzw
      ..wz..w
      ..zw..w
      .z..wzw
      .z..z.w
      wwwwwww
      .z..z.w
      .z..wzw
      ..zw..w
      ..wz..w
      .w..zzw
      w.....w`,
  },
  glint: {
    flat: true,
    art: `
      ....z....
      ....z....
      ....w....
      ...zwz...
      zzwwwwwzz
      ...zwz...
      ....w....
      ....z....
      ....z....`,
  },
  wisp: {
    flat: true,
    art: `
      ....z..
      ...z...
      ..zz...
      ..zzz..
      .zzzzz.
      zzuuuzz
      zukukuz
      zzuuuzz
      .zzzzz.`,
  },
  shaft: {
    art: `
      z.z
      zhz
      .h.
      .h.
      .h.
      .h.
      www
      .w.`,
  },
  splat: {
    flat: true,
    art: `
      .........z....
      ..zz..........
      ..zz.zzzz...z.
      ...zzzzzzzz...
      z.zzzzZZzzzz..
      ..zzzZZZzzzzz.
      ...zzzzzzzz...
      .z...zzz...zz.
      ...........zz.`,
  },
  mound: {
    mirror: true,
    art: `
      ......nn
      ..j.nnnn
      ...nnnNn
      .nnnNnnn
      nnNnnnjn
      NNNNNNNN`,
  },
  grave: {
    mirror: true,
    art: `
      ...jjj
      ..jjjj
      .jjjjJ
      .jjjJJ
      .jjjjJ
      .jjjjJ
      .jjjjj
      .jjjjj
      gJJJJJ
      NNgNNN`,
  },
  ghost_0: {
    art: `
      ....zzzzz...
      ..zzzzzzzz..
      .zzzzzzzzzz.
      .zzzzkzzkzz.
      .zzzzkzzkzz.
      .zzzzzzzzzz.
      .zzzzzkkzzzz
      zzzzzzzzzzzz
      zzZzzzzzzzZ.
      .zzzzzzzzzz.
      .zzzzzzzzzz.
      zzzzzzzzzzz.
      zzZzzzZzzzZ.
      z..zz..zz...`,
  },
  ghost_1: {
    art: `
      ....zzzzz...
      ..zzzzzzzz..
      .zzzzzzzzzz.
      .zzzzkzzkzz.
      .zzzzkzzkzz.
      .zzzzzzzzzzz
      zzzzzzkkzzzz
      zzzzzzzzzzZ.
      .zZzzzzzzzz.
      .zzzzzzzzzz.
      .zzzzzzzzzz.
      .zzzzzzzzzz.
      zZzzzZzzzZz.
      .zz..zz..zz.`,
  },
  shield: {
    mirror: true,
    art: `
      wwww
      wttw
      wtww
      wttw
      .wtt
      ..wt
      ...w`,
  },
  link: {
    art: `
      .mmm.
      m...m
      m....
      .mm..`,
  },
  bubble_0: {
    flat: true,
    art: `
      vv
      vv`,
  },
  bubble_1: {
    flat: true,
    art: `
      .ww.
      wGGv
      vGGv
      .vv.`,
  },
  bubble_2: {
    flat: true,
    art: `
      w..v..w
      .......
      v.....v
      .......
      w..v..w`,
  },
  arc_0: {
    flat: true,
    art: `
      ....w......
      ...wew....e
      ..we.ew..we
      .we...ewwe.
      we.....ee..`,
  },
  arc_1: {
    flat: true,
    art: `
      ew......w..
      .ew....wew.
      ..ew..we.ew
      ...ewwe...e
      ....ee.....`,
  },
  splash: {
    flat: true,
    art: `
      .w...w....w.
      ....wzw.....
      w...wzw..w..
      .ww.wzw.wz..
      .wzwwzzwzw.w
      ..wzzzzzzw..
      wwzzZzzZzzww
      .ZZZ.ZZ.ZZZ.`,
  },
  crescent: {
    flat: true,
    art: `
      ..www..
      .wzz...
      wzz....
      wzz....
      wzz...w
      .wzzzw.
      ..www..`,
  },
};
