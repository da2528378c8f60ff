// Abilities and races, for the HUD and menus.

/** @type {Record<string, import('../pixels.js').Sprite>} */
export const ICONS = {
  sweep: {
    art: `
      ...cccccc.....
      .cccwwwwccc...
      cc......wwcc..
      ..........wcc.
      ......ww...wc.
      .....wwm...wcc
      ....wwm....wcc
      .y.wwm.....wcc
      .yywm......wc.
      ..yy......wcc.
      .nnyy.....cc..
      nn..y....cc...`,
  },
  taunt: {
    art: `
      y.............
      yrrrrrrrrrrrrr
      nrrrrreerrrrr.
      nrrrrreerrrr..
      nrrrrreerrr...
      nrrrrrrrrrrr..
      nrrrrreerrrrr.
      nRRRRRRRRRRRRR
      n.............
      n.............
      n.............
      n.............
      n.............`,
  },
  bulwark: {
    mirror: true,
    art: `
      mm..mm.
      mm..mm.
      mmmmmmm
      BBBBBBB
      bbbBbbb
      bbbBbbb
      BBBBBBB
      bBbbbbB
      bBbbbbB
      BBBBBBB
      bbbBbbb
      bbbBbbb`,
  },
  long_shot: {
    art: `
      .........wwww
      ..........www
      .........hhww
      ........hh..w
      .......hh....
      ......hh.....
      .....hh......
      ....hh.......
      .gghh........
      ggghg........
      gghgg........
      .hggg........
      ..gg.........`,
  },
  volley: {
    mirror: true,
    art: `
      ......w
      .....ww
      www...h
      ww....h
      w.h...h
      ..h...h
      ...h..h
      ...h..h
      ....h.h
      ...gg.h
      ...gg.g
      .....gg
      .....g.`,
  },
  arcane_bolt: {
    art: `
      ........uuu..
      .......uuuuu.
      ......uuwwwuu
      .....puuwwwuu
      ....ppuuwwwuu
      ...pppuuuuuu.
      ..p.pppuuuu..
      ...ppppppp...
      ..ppp.ppp....
      .pp..pp......
      p...p........`,
  },
  meteor: {
    art: `
      x...x........
      .xx..xx......
      ..xfx.xfx....
      x..xffxffx...
      .xx.xffeefx..
      ..xfffeeeefx.
      ...xfeennnnf.
      ...xfennnnnnf
      ....fennNnnnf
      ....xennnnNnf
      .....fnNnnnnf
      ......fnnnnf.
      .......ffff..`,
  },
  chain_lightning: {
    art: `
      ......ccccc.
      .....cwwwc..
      ....cwwwc...
      ...cwwwc....
      ..cwwwcccc..
      .cwwwwwwwc..
      .ccccwwwc...
      ....cwwc.c..
      ...cwwc...c.
      ...cwc...cc.
      ..cwc....c..
      ..cc......c.
      .c..........`,
  },
  spark: {
    mirror: true,
    art: `
      ......e
      ......e
      ..y...e
      ...y.ee
      ....yew
      ...eeww
      eeeewww
      ...eeww
      ....yew
      ...y.ee
      ..y...e
      ......e
      ......e`,
  },
  mend: {
    mirror: true,
    art: `
      ....gg
      e...gg
      ....gw
      ....gw
      gggggw
      ggwwww
      ggwwww
      gggggw
      ....gw
      ....gw
      .e..gg
      ....gg`,
  },
  ward: {
    mirror: true,
    art: `
      ....ccc
      ..ccBBB
      .cBBBBB
      .cBwBBB
      cBwBBBy
      cBBBByy
      cBBByyw
      cBBBByy
      cBBBBBy
      .cBBBBB
      .cBBBBB
      ..ccBBB
      ....ccc`,
  },
  stab: {
    art: `
      ........x...x
      ..........ww.
      .......x.wwm.
      ........wwm..
      .......wwm.x.
      ......wwm....
      ..y..wwm...x.
      ..yywwm......
      ...yym.......
      ..rryy.......
      .rrr.yy......
      yrr..........`,
  },
  vanish: {
    mirror: true,
    art: `
      .....aa
      ....aaa
      ...aaaa
      ..aaakk
      ..aakkk
      ..akuuk
      ..akkkk
      .aaakkk
      .aaaakk
      a.aa.aa
      .a..a.a
      a..a...
      ..a..a.`,
  },
  shadowstep: {
    art: `
      ...uuuuu......
      .uu.....uu.u..
      u.........uu..
      u........uuu..
      ..............
      .dd.......aaa.
      dddd.....aaaaa
      dddd.....akuku
      .dd.......aaa.
      dddd.....aaaaa
      d.dd.....aaaaa
      .d.d.....aa.aa`,
  },
  dash: {
    art: `
      ...cc...ww....
      ....cc...ww...
      bbb..cc...ww..
      ......cc...ww.
      .bbbb..cc...ww
      ......cc...ww.
      bbb..cc...ww..
      ....cc...ww...
      ...cc...ww....`,
  },
  wall: {
    art: `
      mmmmmmmmmmmm
      mmmmmmmmmmmm
      BBBBBBBBBBBB
      bbbBbbbbBbbb
      bbbBbbbbBbbb
      BBBBBBBBBBBB
      bBbbbbBbbbbB
      bBbbbbBbbbbB
      BBBBBBBBBBBB
      bbbBbbbbBbbb
      bbbBbbbbBbbb`,
  },
  human: {
    mirror: true,
    art: `
      ..nnnn
      .nnnnn
      .nnnnn
      .nnsss
      .nssss
      ssskss
      ssskss
      .sssss
      .ssssS
      ..ssss
      ...sss`,
  },
  elf: {
    mirror: true,
    art: `
      ....yyyy
      ...yyyyy
      s..yyyyg
      ss.yyyii
      .ssyyiii
      ..syikii
      ...yikii
      ...yiiii
      ...yyiiI
      ...yyiii
      ...yy.ii`,
  },
  halfling: {
    mirror: true,
    art: `
      ..o.oo
      .ooooo
      oooooo
      ooohoh
      oohhhh
      hhhkhh
      hhqhhh
      .hhhRR
      ..hhhh`,
  },
  troll: {
    mirror: true,
    art: `
      ......g
      .....gg
      ...tttg
      ..ttttt
      t.tTTTt
      tttkett
      .tttttT
      ..tittT
      ..tikkk
      ..ttttt
      ...tttt`,
  },
};
