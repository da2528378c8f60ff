// What stands or lies on a tile. Floors, walls and pools are painted by `art/tiles.js` instead.
// A sprite is centred on its tile and cropped to 16 by 16.

/** @import { Sprite } from '../pixels.js' */

/** @type {Sprite} */
const plate = {
  flat: true,
  mirror: true,
  art: `
      jjjjjjj
      jaaaaaa
      jaaaaaa
      jaaaaaa
      jaaaaaa
      jaaaaaa
      jaaaaaa
      jaaaaaa
      jaaaaaa
      jaaaaaa
      jaaaaaa
      jaaaaaa
      AAAAAAA`,
};

/** @type {Record<string, Sprite>} */
export const TILES = {
  wall_cracked: {
    flat: true,
    art: `
      ......d.......
      ......dd...d..
      ..d....d..d...
      ...dd..ddd....
      .....ddd......
      .......dd.....
      ......dddd....
      .....dd..ddd..
      ...ddd.....d..
      ..d..d.....dd.
      ..d..dd.....d.
      ......d.......`,
  },
  secret_door: {
    flat: true,
    mirror: true,
    art: `
      ......
      ......
      ......
      ......
      ......
      ......
      ..u.uu
      .u....
      ......
      .u....
      .u...u
      ......
      .u....
      .u....`,
  },
  door: {
    art: `
      jjjjjjjjjjjjjjjj
      jjjJJJJJJJJJJjjj
      jjJnnNnnnNnnnJjj
      jJnnnNnnnNnnnnJj
      jJaaaaaaaaaaaaJj
      jJnnnNnnnNnnnnJj
      jJnnnNnnnNnnnnJj
      jJnnnNnnnNnyynJj
      jJnnnNnnnNnyynJj
      jJnnnNnnnNnnnnJj
      jJnnnNnnnNnnnnJj
      jJaaaaaaaaaaaaJj
      jJnnnNnnnNnnnnJj
      jJnnnNnnnNnnnnJj
      jJnnnNnnnNnnnnJj
      jJNNNNNNNNNNNNJj`,
  },
  door_open: {
    art: `
      jjjjjjjjjjjjjjjj
      jjjJJJJJJJJJJjjj
      jjJn.........Jjj
      jJnnn.........Jj
      jJaan.........Jj
      jJnna.........Jj
      jJnnn.........Jj
      jJnnn.........Jj
      jJnny.........Jj
      jJnnn.........Jj
      jJnnn.........Jj
      jJaan.........Jj
      jJnna.........Jj
      jJnnn.........Jj
      jJnn..........Jj
      jJN...........Jj`,
  },
  exit: {
    mirror: true,
    art: `
      yyyyyyy
      yYkkkkk
      yYkkkkk
      yYkDDDD
      yYkkkkk
      yYkdddd
      yYkDDDD
      yYJJJJJ
      yYJJJJJ
      yYddddd
      yYjjjjj
      yYjjjjj
      yYJJJJJ
      yYiiiii`,
  },
  fire: {
    flat: true,
    mirror: true,
    art: `
      ......
      ......
      ......
      ......
      ......
      ......
      ......
      ......
      ...kkk
      .kkRkk
      kkRxRk
      .kkRkR
      ..kkkk`,
  },
  rubble: {
    flat: true,
    art: `
      ......jj......
      .j...jjjJ..jj.
      .d...JJJd..Jd.
      ......dd......
      ..jj.......j..
      .jjjJ..jjj.d..
      .JJJd.jjjjJ...
      ..dd..jjJJJ.j.
      ......JJJdd.d.
      ..j.j..ddd....
      ..d.Jd....jj..
      ..........Jd..`,
  },
  webbing: {
    flat: true,
    mirror: true,
    art: `
      W......W
      .W...WWW
      ..WWW..W
      ..WW...W
      .W..W.WW
      .W...W.W
      W...W.WW
      WWWWWWWw
      W...W.WW
      .W...W.W
      .W..W.WW
      ..WW...W
      ..WWW..W
      .W...WWW
      W......W`,
  },
  spike_trap: {
    flat: true,
    over: plate,
    lift: 2,
    art: `
      .w....w..w.
      .wM..wM.wM.
      kwMkkwMkwMk
      ...........
      ...w...w...
      ..wM..wM...
      .kwMkkwMk..
      .w...w...w.
      kwMkkwMkwMk`,
  },
  fire_trap: {
    flat: true,
    over: plate,
    mirror: true,
    lift: 2,
    art: `
      ..kkk
      .kxkf
      kkkkk
      kxkfe
      kkkkk
      kxkfe
      kkkkk
      .kxkf
      ..kkk`,
  },
  net_trap: {
    flat: true,
    over: plate,
    mirror: true,
    lift: 2,
    art: `
      h..h..
      .hh.hh
      .hh.hh
      h..h..
      .hh.hh
      .hh.hh
      h..h..
      .hh.hh
      .hh.hh
      h..h..`,
  },
  alarm_trap: {
    flat: true,
    over: plate,
    mirror: true,
    lift: 2,
    art: `
      ....y
      ...yy
      ..yye
      ..yyy
      ..yyy
      .yyyy
      YYYYY
      ....k`,
  },
  trap_spent: {
    flat: true,
    over: plate,
    swap: { j: 'J', a: 'A' },
    lift: 3,
    art: `
      k.......
      .kk...k.
      ...kkk..
      ...k....
      ..k.kk..
      .k....k.`,
  },
  snare: {
    art: `
      ..c......c...
      .bbb..c.bb...
      cb.bb.bbb.bc.
      .b..bbb...b..
      .bb.bcbb.bb..
      ..bbb..bbb...
      c..b.bb.b..c.
      bb.bbb.bbbbb.
      .bbb.c..b....
      ..BBBBBBBB...`,
  },
};
