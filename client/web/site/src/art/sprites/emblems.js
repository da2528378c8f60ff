// The parts that icons of perks, oaths and aspects are put together from.

/** @import { Sprite } from '../pixels.js' */

/** @type {Record<string, Sprite>} */
export const EMBLEMS = {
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
export const badged = (over, badge) => ({ over, badge });
