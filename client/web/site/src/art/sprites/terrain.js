// The living cave: what grows, burns or lies in the rock. These are tiles like those in `tiles.js`.

/** @type {Record<string, import('../pixels.js').Sprite>} */
export const TERRAIN = {
  grass: {
    flat: true,
    art: `
      ...h.......h....
      h..l....h..l..h.
      l..l.h..l.gl..l.
      gl.g.l..gl.g.lg.
      .g.glg...g.gGg..
      .GgGgG...GgGgG..
      ..GGG..h..GGG...
      .......l.......h
      ..h.h..l.h..h..l
      ..l.l.lg.l..l.lg
      h.glg.g.lg..glg.
      l..gG.GgGg.h.gG.
      gl.G...GG..l.G..
      .gG......l.g.l..
      .GG......GgGgG..
      ..........GGG...`,
  },
  gas: {
    flat: true,
    art: `
      ...WWW........
      ..W...W.......
      ..W.W.W.......
      ...WW.W.......
      .....W...WW...
      .WWWW...W..W..
      .......W.WW...
      .......W......
      ........WWWWW.`,
  },
  gas_lit: {
    flat: true,
    art: `
      ...fff........
      ..f...f....e..
      ..f.e.f.......
      ...ff.f.......
      .....f...ff...
      .ffff...f..f..
      .......f.ef...
      ..e....f......
      ........fffff.`,
  },
  embers: {
    flat: true,
    art: `
      .....kk.......
      ..k.kxfk...k..
      .kxk.kk...kxk.
      ..k....k...k..
      .....kkxk.....
      ...kkxfefk.k..
      ..kxk.kxk.kfk.
      ...k...k...k..
      .k...k....k...
      kfk.kxkk.kxxk.
      .k...kfxk.kk..
      ......kk......`,
  },
  ash: {
    flat: true,
    art: `
      ....A.....A...
      ..AAAAA..AAA..
      .AAJJAAAAAJAA.
      ..AAAAjAAAAA..
      A..AAAAAJAA..A
      ..AAJAAAAAAA..
      .AAAAAAjAAJAA.
      ..AA.AAAAAAA..
      ......AA...A..
      ..A...........`,
  },
  lava_seep: {
    flat: true,
    art: `
      ..k.......kx..
      .kxk.....kxk..
      ..kxk...kfk...
      ...kfk.kfk....
      ....kfkfk..kk.
      .kk..kefkkkxxk
      kxxkkfeeffxkk.
      .kkxffefkkk...
      ...kkkfk......
      .....kfxk.....
      ....kxkkxk....
      ...kxk..kxk...
      ....k....k....`,
  },
  spring: {
    art: `
      ....cc....
      ....cc....
      ...cbbc...
      ..cbbbbc..
      .cbwbbbbc.
      .cwbbbbbc.
      .cwbbbbbc.
      .cbwbbbbc.
      ..cbbbbc..
      ...cccc...`,
  },
  magma_pocket: {
    art: `
      x....x.....x
      .x...x....x.
      ..xxxfxxxx..
      ..xfffeffx..
      xxfeeeeefx..
      ..xfeweeffxx
      ..xffeeefx..
      ..xxfffxxx..
      .x..xfx...x.
      x....x......`,
  },
  vein: {
    art: `
      .......c....
      ..c...cwt...
      .cwt..cct...
      .cct..cct...
      ..t....t..c.
      ....c....cwt
      ...cwt...cct
      c..cct....t.
      ct.cct......
      ....t.......`,
  },
  pillar: {
    art: `
      iiiiiiiiiiiiii
      IIIIIIIIIIIIII
      ..iiIiikiIii..
      ..iiIikiiIii..
      ..iiIikkiIii..
      ...iIiiikIii..
      ....kkikkIi...
      ..iiIkkiikkk..
      ..iiIikiiIii..
      ..iiIkiiiIii..
      ..iiIikiiIii..
      ..iiIiiiiIii..
      iiiiiiiiiiiiii
      IIIIIIIIIIIIII`,
  },
  wall_brittle: {
    flat: true,
    art: `
      ..d......d....
      ..dd....dd..d.
      d..d.dd.d..dd.
      dd...dd.......
      .....d...dd...
      ..dd.....dd..d
      ..dd..d.....dd
      .....dd..d....
      dd...d...dd...
      .d.......dd.d.
      ...dd..d....d.
      ...d...dd.....`,
  },
  plate: {
    flat: true,
    mirror: true,
    art: `
      yyyyyyy
      yaaaaaa
      yaaaaee
      yaaeeaa
      yaaeaaa
      yaeaaaa
      yaeaaae
      yaeaaae
      yaeaaaa
      yaaeaaa
      yaaeeaa
      yaaaaee
      yaaaaaa
      YYYYYYY`,
  },
  fire_pot: {
    mirror: true,
    art: `
      .......
      .......
      .......
      ..oxffe
      .oooooo
      ...OOOO
      ..ooooo
      .oooooo
      ooykyyk
      oookkok
      .oooooo
      ..ooooo
      ...OOOO
      ..OOOOO`,
  },
  lesson_statue: {
    mirror: true,
    art: `
      j..m...
      jj.mm.j
      jjj.jjj
      jJjjcjj
      jJJjjjj
      jJJJjkj
      j.JJwjj
      ..JJkcc
      ...Jwkc
      ..jjJjj
      .jjjJJJ
      aaaaaaa
      aaaaaaa
      AAAAAAA`,
  },
  hallowed: {
    flat: true,
    mirror: true,
    art: `
      y......
      ......e
      ..Y...y
      ......y
      ....Y.y
      .......
      .eyyy.e
      .......
      ....Y.y
      ......y
      ..Y...y
      ......e
      y......`,
  },
  castings: {
    flat: true,
    art: `
      ..hhh....hhh..
      .hHHHh..hHHHh.
      .hH.hh..hh.Hh.
      .hHhh.hh.hhHh.
      ..hh.hHHh.hh..
      ....hH.hh.....
      .hhh.hhh..hhh.
      hHHHh....hHHHh
      hhh.H....H.hhh`,
  },
  salt: {
    flat: true,
    art: `
      ..w......w....
      w...ww......w.
      ...wwww..w....
      .w.WwwW.www...
      ....WW.wwwww.w
      .ww....WwwwW..
      wwww.w..WWW...
      WwwW...w....w.
      .WW..www..w...
      ....wwwww...ww
      .w..WwwwW..www
      .....WWW.w.WW.`,
  },
  salt_block: {
    art: `
      ...wwwwwwww.
      ..wwwwwwwwwm
      .wwwwwwwwwmm
      iiiiiiiiimmm
      iiwiiiiiimmm
      iiiiiiwiimmm
      iiiiiiiiimmm
      iwiiiiiiimmm
      iiiiiwiiimm.
      iiiiiiiiim..
      IIIIIIIII.w.`,
  },
  drain_plug: {
    mirror: true,
    art: `
      .....yy
      ....y..
      ....y..
      ...hhyy
      ..hhhhh
      ..hhhhh
      ..HHHHH
      .annnnn
      aannnNn
      aaANNNN
      aaaAAAA
      .aaaaaa
      ..AAAAA`,
  },
  open_drain: {
    mirror: true,
    art: `
      ....aaa
      ..aaaaa
      .aakkak
      .akkkak
      aakkkak
      aaaaaaa
      aakkkak
      aakkkak
      .akkkak
      .aakkak
      ..aaaaa
      ....AAA`,
  },
  storm_crystal: {
    art: `
      ......b.....
      .....bbb....
      ....bbbeb...
      ....bbeeb...
      .b.bbeebbb..
      bbbbeeeeeb.b
      bbBbbbeebbbb
      .bBbbeebbBbb
      .bBbbebbbBb.
      ..BBbbbbBB..
      .jjjjjjjjjj.
      jJJJJJJJJJJj`,
  },
  mirror: {
    art: `
      ...yyyy...
      ..yccccy..
      .ycccwccy.
      .yccwwccy.
      .ycwwccwy.
      .ywwccwcy.
      .ywccwccy.
      .yccccccy.
      .yccccccy.
      ..yccccy..
      ...yyyy...
      ....YY....
      ..yyyyyy..
      .YYYYYYYY.`,
  },
  mirror_shards: {
    flat: true,
    art: `
      .w........c...
      .cw......cw...
      .ccw....ccw...
      .....w........
      ....cw......w.
      ...cccw....cw.
      ...........cc.
      cw.....cww....
      ccw.....cc....
      ....w....c..c.
      ...ccw.....cw.`,
  },
};
