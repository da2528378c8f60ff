// The small signs over a head: statuses, and the affixes of elites.

/** @type {Record<string, import('../pixels.js').Sprite>} */
export const STATUSES = {
  stunned: {
    art: `
      ..e..
      eeeee
      .eee.
      .e.e.
      e...e`,
  },
  staggered: {
    art: `
      ee.ee
      ee.ee
      ee.ee
      .....
      ee.ee`,
  },
  slowed: {
    art: `
      ccccc
      .ccc.
      ..c..
      .c.c.
      ccccc`,
  },
  snared: {
    art: `
      w.w.w
      mmmmm
      m...m
      mmmmm
      w.w.w`,
  },
  webbed: {
    art: `
      w.w.w
      .www.
      ww.ww
      .www.
      w.w.w`,
  },
  burning: {
    art: `
      ..x..
      .xf.x
      xffxx
      xfefx
      .fef.`,
  },
  poisoned: {
    art: `
      .vvv.
      vkvkv
      vvvvv
      .vvv.
      .v.v.`,
  },
  shielded: {
    art: `
      ccccc
      cbwbc
      cbwbc
      .cbc.
      ..c..`,
  },
  invisible: {
    art: `
      ....u
      .wwu.
      wkukw
      .uww.
      u....`,
  },
  taunting: {
    art: `
      wxxxx
      wxxx.
      wxxxx
      w....
      w....`,
  },
  exposed: {
    art: `
      ..x..
      .xwx.
      xw.wx
      .xwx.
      ..x..`,
  },
  hasted: {
    art: `
      ..eee
      .eee.
      eeeee
      ..ee.
      .e...`,
  },
  empowered: {
    art: `
      ..f..
      .fff.
      fffff
      .fff.
      .fff.`,
  },
  stoneskin: {
    art: `
      jjJjj
      jjJjj
      JJJJJ
      jJjjj
      jJjjj`,
  },
  warded: {
    art: `
      .uuu.
      u...u
      u.w.u
      u...u
      .uuu.`,
  },
  burrowed: {
    art: `
      .hhh.
      .hhh.
      hhhhh
      .hhh.
      n.h.n`,
  },
  enraged: {
    art: `
      xx.xx
      x...x
      .....
      x...x
      xx.xx`,
  },
  weakened: {
    art: `
      .uuu.
      .uuu.
      uuuuu
      .uuu.
      ..u..`,
  },
  held: {
    art: `
      ....v
      ...vv
      v.vv.
      vvv..
      .v...`,
  },
  regenerating: {
    art: `
      ..v..
      ..v..
      vvvvv
      ..v..
      ..v..`,
  },
  focused: {
    art: `
      .eee.
      e...e
      e.x.e
      e...e
      .eee.`,
  },
  recovering: {
    art: `
      wwwww
      w...w
      w.w.w
      .w.w.
      ..w..`,
  },
  swift: {
    art: `
      c.c..
      .c.c.
      ..c.c
      .c.c.
      c.c..`,
  },
  armoured: {
    art: `
      mm.mm
      mmmmm
      .mmm.
      .mmm.
      .mmm.`,
  },
  vampiric: {
    art: `
      xxxxx
      ww.ww
      ww.ww
      w...w
      w...w`,
  },
  volatile: {
    art: `
      f.f.f
      .fef.
      feeef
      .fef.
      f.f.f`,
  },
  giant: {
    art: `
      y.y.y
      y.y.y
      yyyyy
      yyyyy`,
  },
  sharing: {
    art: `
      v...v
      .v.v.
      ..w..
      .v.v.
      v...v`,
  },
  carrying: {
    art: `
      ...e.
      ..w..
      .qqq.
      qqqqq
      .qqq.`,
  },
  tethered: {
    art: `
      qq...
      q.q..
      .qwq.
      ..q.q
      ...qq`,
  },
  pinned: {
    art: `
      ..u..
      .u.u.
      uuwuu
      .u.u.
      ..u..`,
  },
  hunted: {
    art: `
      xx.xx
      x...x
      ..w..
      x...x
      xx.xx`,
  },
  crawling: {
    art: `
      .....
      ...ss
      rrrss
      r.r..
      r.r..`,
  },
  no_digging: {
    art: `
      xmmmx
      mxnxm
      ..x..
      .xnx.
      x.n.x`,
  },
  wary: {
    art: `
      .www.
      wwyww
      wykyw
      wwyww
      .www.`,
  },
  doused: {
    art: `
      ..b..
      .bbb.
      bcbbb
      bcbbb
      .bbb.`,
  },
  scorched: {
    art: `
      j..j.
      .j..j
      j..j.
      .f.f.
      fxfxf`,
  },
  shocked: {
    art: `
      ..cc.
      .cc..
      cwwwc
      ..cc.
      .cc..`,
  },
  ghost: {
    art: `
      .www.
      wkwkw
      wwwww
      wwwww
      w.w.w`,
  },
  assisted: {
    art: `
      .q.q.
      qqqqq
      qqwqq
      .qqq.
      ..q..`,
  },
  lesson_walk: {
    art: `
      .hh..
      .hh..
      .hh..
      .hhhh
      .nnnn`,
  },
  lesson_dig: {
    art: `
      .mmm.
      m.n.m
      ..n..
      ..n..
      ..n..`,
  },
  lesson_wall: {
    art: `
      ccbcc
      ccbcc
      bbbbb
      cbccc
      cbccc`,
  },
  lesson_gather: {
    art: `
      .eee.
      e...e
      e.w.e
      e...e
      .eee.`,
  },
  call_here: {
    art: `
      ..b..
      ..b..
      bbbbb
      .bbb.
      ..b..`,
  },
  call_help: {
    art: `
      ..r..
      ..r..
      rrrrr
      ..r..
      ..r..`,
  },
  call_wall: {
    art: `
      ppkpp
      ppkpp
      kkkkk
      pkppp
      pkppp`,
  },
  call_spread: {
    art: `
      qq.qq
      q...q
      ..q..
      q...q
      qq.qq`,
  },
  idle: {
    art: `
      wwww.
      ..w..
      .w...
      wwww.
      ....w`,
  },
  key_bearer: {
    art: `
      .yyy.
      .y.y.
      .yyy.
      ..y..
      ..yy.`,
  },
  sheltered: {
    art: `
      ..y..
      .yyy.
      yyyyy
      .b.b.
      .b.b.`,
  },
  drowning: {
    art: `
      .c...
      ...c.
      b.b.b
      bbbbb
      bbbbb`,
  },
  boiling: {
    art: `
      w..w.
      .w..w
      w..w.
      b.b.b
      bbbbb`,
  },
  shrivelled: {
    art: `
      w.w.w
      .qqq.
      qQqQq
      .qqq.
      ..q..`,
  },
  linked: {
    art: `
      .....
      yy.cc
      y.w.c
      yy.cc
      .....`,
  },
  kneeling: {
    art: `
      ..w..
      ..w..
      w.w.w
      .www.
      ..w..`,
  },
  dazzled: {
    art: `
      w.e.w
      .eee.
      eekee
      .eee.
      w.e.w`,
  },
  crumbling: {
    art: `
      bb.b.
      b.bbb
      .bb.b
      b..b.
      .b..b`,
  },
  benighted: {
    art: `
      ..x..
      .J.J.
      ..n..
      ..n..
      ..n..`,
  },
  petrified: {
    art: `
      .jjj.
      jkjkj
      jjjjj
      jjJjj
      jJjjj`,
  },
  relic_bearer: {
    art: `
      yyyyy
      yyryy
      .yyy.
      ..y..
      .yyy.`,
  },
};
