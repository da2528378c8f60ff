// Eggs, webs, runes and power-ups: actors that stay where they are.

/** @import { Sprite } from '../pixels.js' */

/** @type {Sprite} */
const orb = {
  mirror: true,
  art: `
    ....zz
    ..zzzz
    .zzzzz
    .zzzzz
    zzzzzz
    zzzzzz
    zzzzzz
    zzzzzz
    .zzzzz
    .zzzzz
    ..zzzz
    ....zz`,
};

/** @type {Record<string, Sprite>} */
export const PROPS = {
  egg: {
    gait: 'ooze',
    art: `
      ....iiii....
      ...iiiiii...
      ..iiiiiiii..
      ..iiiPPiii..
      .iiiPPPPiii.
      .iiPxPPxPii.
      .iiiPPPPiii.
      .iiPiPPiPii.
      .iiiiiiiiii.
      .wiiiiiiiiw.
      wWwWiiiiWwWw
      WwWwwWwwwWwW`,
  },
  web: {
    mirror: true,
    flat: true,
    art: `
      w......w
      .w...WWw
      ..wWW..w
      ..Ww...w
      .W..w..w
      .W...w.w
      W.....ww
      wwwwwwww
      WwwwWWww
      .WWwwwww
      .WwwwWWw
      ..Wwwwww
      ..wWWwww
      .w...WWw
      w......w`,
  },
  rune: {
    mirror: true,
    art: `
      ....aaa
      ..aaaaa
      .aacccc
      .acaaaa
      acaaaac
      acaaacc
      acaacac
      acaaaac
      acaaacc
      .acaaaa
      .aacccc
      ..aaaaa
      ....AAA`,
  },
  orb_fury: {
    over: orb,
    swap: { z: 'r' },
    lift: 3,
    art: `
      ...ee.
      ..ee..
      .eeee.
      ..ee..
      .ee...
      .e....`,
  },
  orb_mend: {
    over: orb,
    swap: { z: 'g' },
    lift: 3,
    art: `
      ..ww..
      ..ww..
      wwwwww
      wwwwww
      ..ww..
      ..ww..`,
  },
  orb_stone: {
    over: orb,
    swap: { z: 'b' },
    lift: 3,
    art: `
      ......
      ..ww..
      .wwww.
      wwwwww
      wwwwww
      ......`,
  },
  boss_idol: {
    mirror: true,
    art: `
      y..y.y
      yy.yyy
      .yyyyy
      .yYYYy
      .yYxYy
      .yyyyy
      ..yykk
      ..yyyy
      yyYYYY
      yyyyyr
      y.yyrx
      ..yyyr
      ..YYYY
      .jjjjj
      JJJJJJ`,
  },
  stone_shell: {
    mirror: true,
    art: `
      .j......
      jjj.....
      jjJ.....
      jJ......
      jj......
      jjj.....
      Jjjj...j
      jJjjj.jj
      jjJjjjjJ
      jjjJjjJj
      jjJjjJjj
      jJjjjjJj
      JJJJJJJJ`,
  },
};
