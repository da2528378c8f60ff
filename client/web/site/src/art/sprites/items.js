// Shields, armour, potions and trinkets.

/** @type {Record<string, import('../pixels.js').Sprite>} */
export const ITEMS = {
  buckler: {
    mirror: true,
    art: `
      ...aa
      .aann
      .annn
      annnm
      annmm
      annmm
      annnm
      .annn
      .aann
      ...aa`,
  },
  kite_shield: {
    mirror: true,
    art: `
      mmmmm
      mbbby
      mbbby
      myyyy
      mbbby
      mbbby
      .mbby
      .mbby
      ..mby
      ...my
      ....m`,
  },
  tower_shield: {
    mirror: true,
    art: `
      ..aaa
      aaarr
      arrrr
      amrry
      arryy
      arrry
      arrry
      arrry
      amrry
      arrrr
      arrrr
      aaarr
      ..aaa`,
  },
  mirror_shield: {
    art: `
      .....yy.....
      ...yyccyy...
      ..ycccwwcy..
      .ycccwwcccy.
      .yccwwcccwy.
      yycwwcccwcyy
      .ywwcccwccy.
      .ywcccwcccy.
      ..yccwcccy..
      ...yyccyy...
      .....yy.....`,
  },
  robe: {
    mirror: true,
    art: `
      ...pp.
      .pppyk
      ppppyy
      ppPppy
      ppPppy
      yy.yyy
      ...ppy
      ...ppy
      ..pppy
      ..pppy
      .ppppy
      .yyyyy`,
  },
  leather_armour: {
    mirror: true,
    art: `
      .nn..
      .nnN.
      .nnnh
      ..nnn
      .nnnh
      .nnnn
      .NNNy
      .nnnn
      nnNnn
      nn.nn`,
  },
  chain_mail: {
    mirror: true,
    art: `
      ..mmm.
      .mMmMk
      mMmMmM
      MmMmMm
      mM.MmM
      ...mMm
      ...MmM
      ...nnn
      ..mMmM
      ..MmMm
      ..m.m.`,
  },
  plate_armour: {
    mirror: true,
    art: `
      m......
      mmmm.y.
      mmmmMyy
      mmmMmmm
      .yyMmmm
      ...mmmm
      ...mmmm
      ...Mmmm
      ....yyy
      ...mmMm
      ..mmmMm`,
  },
  shadow_cloak: {
    mirror: true,
    art: `
      .....a
      ....aa
      ...aak
      ...akk
      ..aaak
      ..aaau
      .aaAad
      .aaAad
      aaaAad
      aaAaad
      aaAaad
      a.A.a.`,
  },
  troll_hide: {
    mirror: true,
    art: `
      i.....
      ii.gg.
      tttggg
      tttttt
      .tTtTt
      ..tttt
      ..tTti
      ..tttt
      .ttnnn
      .ttttt
      .t.tt.
      ....t.`,
  },
  healing_potion: {
    art: `
      ...nn...
      ..mmmm..
      ...mm...
      ..mmmm..
      .rrrrrr.
      rwrrrrrr
      rwrrrrrr
      rrrrrrrr
      .rrrrrr.
      ..rrrr..`,
  },
  mana_potion: {
    art: `
      ....nn....
      ...mmmm...
      ....mm....
      ....mm....
      ...bbbb...
      ...wbbb...
      ..wbbbbb..
      .bbbbcbbb.
      bbbcbbbbbb
      bbbbbbbbbb`,
  },
  haste_potion: {
    art: `
      ....nn....
      ...mmmm...
      w...mm...w
      ww..yy..ww
      .wwweyyww.
      ..wweyyw..
      ....yy....
      ....yy....
      ....yy....
      ....yy....`,
  },
  might_potion: {
    art: `
      ....nn....
      ...mmmm...
      mm..mm..mm
      m.oooooo.m
      m.oeoooo.m
      .moeoooom.
      ..oooooo..
      ...oooo...
      ....oo....
      ..mmmmmm..`,
  },
  stoneskin_potion: {
    art: `
      ..nnnn..
      ..mmmm..
      jjjjjjjj
      jwjjJjjj
      jjjjJjjj
      JJJJJJJJ
      jjJjjjJj
      jjJjjjJj
      jjjjjjjj`,
  },
  vanishing_potion: {
    art: `
      .....u..
      ....u...
      ...mm...
      ...mm...
      ..uuuu..
      .uwuuuu.
      uuwuuuuu
      .uuuuuu.
      ..uuuu..
      ...uu...`,
  },
  ruby_ring: {
    mirror: true,
    art: `
      ..rx
      .rxw
      ..rr
      .yyy
      yy..
      y...
      y...
      yy..
      .yyy`,
  },
  sapphire_ring: {
    mirror: true,
    art: `
      ....c
      ...bc
      ..bbw
      ...bb
      .mmmm
      mm...
      m....
      mm...
      .mmmm`,
  },
  masons_charm: {
    mirror: true,
    art: `
      ..hhh
      .h...
      .h...
      ..h..
      ...hy
      jjjjj
      jjJjj
      JJJJJ
      jjjjJ
      jjjjJ`,
  },
  swift_boots: {
    art: `
      w..hhhhh...
      ww.nnnnn...
      wwwwnnnn...
      .wwwnnnn...
      ..wnnnnn...
      ...nnnnnn..
      ...nnnnnnnn
      ...nnnnnnnn
      ...NN.NNNNN`,
  },
  phoenix_feather: {
    art: `
      ........xxx
      ......xxffx
      .....xffefx
      ....xffefx.
      ...xffefx..
      ...xfeffx..
      ..xfefxx...
      ..xeffx....
      ..ixx......
      .i.........
      i..........`,
  },
  vampire_tooth: {
    art: `
      n......n
      .n....n.
      ..yyyy..
      ..wwww..
      ..wwww..
      ..wwww..
      ...www..
      ...ww...
      ...rr...
      ...r....
      ........
      ...x....`,
  },
  lantern: {
    mirror: true,
    art: `
      ..aa
      .a..
      ..aa
      .yyy
      yyyy
      afee
      afew
      afee
      affe
      yyyy
      .yyy`,
  },
  lucky_coin: {
    art: `
      .......e..
      ..yyy.ewe.
      .yyyyy.e..
      yYyggyy...
      yYggggy...
      yYggggy...
      yYyggyy...
      .yYYYy....
      ..yyy.....`,
  },
};
