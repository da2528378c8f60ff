// The tiles of camps, gates and set pieces. These are tiles like those in `tiles.js`.

/** @type {Record<string, import('../pixels.js').Sprite>} */
export const LANDMARKS = {
  vault_gate: {
    mirror: true,
    art: `
      YYYYYYY
      yyyyyyy
      ky.ky.k
      ky.ky.k
      yyyyyyy
      ky.kyyy
      ky.kyrr
      ky.kyrx
      ky.kyyy
      yyyyyyy
      ky.ky.k
      ky.ky.k
      .y..y..
      .e..e..`,
  },
  muster: {
    flat: true,
    mirror: true,
    art: `
      YY.YY..
      Y......
      .......
      Y.....y
      Y....yy
      ....y.y
      ......y
      ......y
      ....y.y
      Y....yy
      Y.....y
      .......
      Y......
      YY.YY..`,
  },
  route_stairs: {
    flat: true,
    mirror: true,
    art: `
      jjjjjjjj
      JJJJJJJJ
      dddddddd
      dddddddd
      jjjjjjjj
      JJJJJJJJ
      dddddddd
      DDDDDDDD
      JJJJJJJJ
      AAAAAAAA
      DDDDDDDD
      DDDDDDDD
      AAAAAAAA
      dddddddd
      kkkkkkkk
      kkkkkkkk`,
  },
  campfire: {
    mirror: true,
    art: `
      .......
      .......
      .......
      .......
      .......
      .......
      ..jj...
      .jJJ.xf
      jj.nnfe
      jJnnNnx
      .nnN.Nn
      jNNjj.N
      jJ.jJjj
      .....jJ`,
  },
  anvil: {
    art: `
      ..............
      ..............
      mmmmmmmmmmmmm.
      .aaaaaaaaaaaaa
      ...aaaaaaaaaaa
      .....AAAAAAA..
      ......aaaa....
      ......aaaa....
      ....aaaaaaaa..
      ...AAAAAAAAAA.
      ...nnnnnnnnnn.
      ...nNnnNnnnNn.
      ...NNNNNNNNNN.`,
  },
  forge_floor: {
    flat: true,
    mirror: true,
    art: `
      OOO.OOO
      O......
      O......
      ...A...
      O...AAA
      O..AA..
      O...A.f
      O...A.f
      O..AA..
      O...AAA
      ...A...
      O......
      O......
      OOO.OOO`,
  },
  idol: {
    mirror: true,
    art: `
      .i.....
      .ii.ddd
      ..idddd
      ...dxxd
      ...dddd
      ...ddii
      ..ddDkk
      .dddDDD
      dd.dddr
      dd.ddrx
      yy.dddr
      ..ddddd
      .JJJJJJ
      jjjjjjj`,
  },
  shrine_floor: {
    flat: true,
    mirror: true,
    art: `
      RRR.RRR
      R......
      R.....r
      .....r.
      R...r..
      R..r...
      R.r...x
      R.r...x
      R..r...
      R...r..
      .....r.
      R.....r
      R......
      RRR.RRR`,
  },
  portcullis: {
    mirror: true,
    art: `
      jjjjjjj
      JJJJJJJ
      .a..a..
      .a..a..
      aaaaaaa
      .a..a..
      .a..a..
      .a..a..
      aaaaaaa
      .a..a..
      .a..a..
      .a..a..
      .m..m..
      .m..m..`,
  },
  lever: {
    art: `
      .........rr.
      ........rrrr
      ........rrrr
      .......mmrr.
      ......mm....
      .....mm.....
      ....amaa....
      ..aaakkaaa..
      .aaaaaaaaaa.
      .AAAAAAAAAA.`,
  },
  pressure_plate: {
    flat: true,
    mirror: true,
    art: `
      kkkkkkk
      kmmmmmm
      kmjjjjj
      kmjJJJJ
      kmjJjjj
      kmjJjjc
      kmjJjcc
      kmjJjjc
      kmjJjjj
      kmjJJJJ
      kmjjjjj
      kJJJJJJ
      kAAAAAA
      kkkkkkk`,
  },
  banner: {
    art: `
      y..........
      nbbbbbbbbbb
      nbbbyybbbb.
      nbbyyyybb..
      nbbbyybbbb.
      nBBBBBBBBBB
      n..........
      n..........
      n..........
      n..........
      n..........
      jj.........
      JJJ........`,
  },
  burrow: {
    mirror: true,
    art: `
      ....nnn
      ..nnNNN
      .nnNkkk
      nnNkkkk
      nNkkxkk
      nNkkkkk
      nnNkkkk
      .nnnNNN
      j.nnnnn`,
  },
  coffer: {
    mirror: true,
    art: `
      ..aaaaa
      .aaaaaa
      aamaaaa
      aamaaaa
      mmmmmmm
      AAMAAyy
      aamaayk
      aamaayk
      aamaayy
      aamaaaa
      mmmmmmm`,
  },
  relic: {
    mirror: true,
    art: `
      .y..yyy
      .yyyyye
      ..yyyyr
      ...yyyy
      .....yy
      ......y
      ....yyy
      ..jjjjj
      ...JJJJ
      ...jjjj
      ...jjjj
      ..jjjjj
      .JJJJJJ`,
  },
  captive: {
    mirror: true,
    art: `
      aaaaaaa
      a..a.nn
      a..annn
      a..asss
      a..asks
      a..asss
      a.sahhh
      a.sahhh
      a..ahhh
      a..aHHH
      a..ann.
      aaaaaaa`,
  },
  loose_rock: {
    art: `
      ....jjjj......
      ...jjjjjJ.jj..
      ...jjjjJJjjjJ.
      .jj.JJJJ.jjJJ.
      jjjJ.jjjj.JJ..
      jjJJjjjjjJ.jj.
      .JJ.jjjjJJjjjJ
      .jjj.JJJJ.jjJJ
      jjjjJ.jjjj.JJ.
      jjjJJjjjjjJ.jj
      .JJJ.jjjJJJjjJ
      ......JJJJ.JJ.`,
  },
  key_stand: {
    art: `
      .yyy........
      y...yyyyyyyy
      y...y...y.y.
      .yyy....y.y.
      ............
      .rrrrrrrrrr.
      .jjjjjjjjjj.
      ...JJJJJJ...
      ...jjjjjj...
      ...jjjjjj...
      ..jjjjjjjj..
      .JJJJJJJJJJ.`,
  },
  lock: {
    mirror: true,
    art: `
      aaaaaaa
      aAAAAAA
      aAAAmmm
      aAAmmAA
      aAAmAAA
      aAyyyyy
      aAyyyyk
      aAyyykk
      aAyyyyk
      aAyyyyk
      aAYYYYY
      aAAAAAA
      aaaaaaa
      AAAAAAA`,
  },
  dart_statue: {
    mirror: true,
    art: `
      ..jjjj
      .jjjjj
      jjJJjj
      jjJxJj
      jjjjjj
      jjjjJJ
      .jjJkk
      .jjJkk
      .jjjJJ
      ..jjjj
      .JJJJJ
      aaaaaa
      AAAAAA`,
  },
  nest_web: {
    mirror: true,
    art: `
      w..w..w
      .w.W..w
      ..wwWWw
      wWwiiww
      ..wiiiw
      ..Wwiii
      wwwwiii
      ..Wwwii
      .W.wWww
      .Ww...w
      .wWWWWw
      w.....w`,
  },
};
