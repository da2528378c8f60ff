// Every monster but the bosses.

/** @import { Sprite } from '../pixels.js' */

/** @type {Sprite} */
const goblin = {
  legs: 2,
  back: 'l',
  holds: 'dagger',
  art: `
    l....llll....l
    ll.llllllll.ll
    lLllllllllllLl
    .lLllkellkeLl.
    ...lllllllll..
    ...llkwkkwkl..
    ....Lllllll...
    ...llnnnnnll..
    ..llLnnnnnLll.
    ....NNNNNNN...
    ....ll...ll...
    ....lll..lll..`,
};

/** @type {Record<string, Sprite>} */
export const MONSTERS = {
  goblin,
  goblin_archer: {
    ...goblin,
    over: goblin,
    holds: 'long_bow',
    lift: 3,
    art: `
      ..rrr.........
      ....rrrr......
      ....rrrrrr....
      ...rrrrrrrr...
      ...rrRRRRRRr..
      w..r..........
      ww.r..........
      hh.r..........
      nnrrr.........
      nnrrrrr.rr....
      .n............`,
  },
  goblin_shaman: {
    ...goblin,
    over: goblin,
    holds: 'wand',
    lift: 1,
    art: `
      .......r......
      ...y..rr...t..
      ...yy.rrr.tt..
      ....yyrrrtt...
      ....iiiiiii...
      ...iiiiiiiii..
      ...iiiiiiiii..
      ...iikviikvi..
      ....iiiiiii...
      .....i.ii.i...
      ..............
      ....ttitittt..
      ....ttttttt...
      ...ttTtttTtt..
      ...t..t.t..t..`,
  },
  bandit: {
    legs: 3,
    back: 'N',
    holds: 'hand_axe',
    art: `
      .....nnnn.....
      ....nnnnnn....
      ....rrrrrr....
      .nnnnnnnnnnnn.
      ..NNNNNNNNNN..
      ....SkSSkS....
      ...ddddddd....
      ....dddddd....
      ..iinnddnnii..
      .iiInniinnIii.
      .ss.nniinn.ss.
      .ss.NNyyNN.ss.
      ....aaaaaa....
      ....aa..aa....
      ....NN..NN....
      ....NNN.NNN...`,
  },
  cave_troll: {
    mirror: true,
    legs: 5,
    arms: 6,
    art: `
      ...........gg.g
      .........g.gggg
      ......jj..ggggg
      ....jjjjttttttt
      ...jjjjTttttttt
      ..tjjjTTtTTTttt
      .ttttTTttkeeTtt
      .ttttTTttttttTT
      tttttTTttitttTT
      tttttTTTtitkkkk
      ttttTTtTtiikiki
      TTTTTTttTtttttt
      tttt.TtttTTtttt
      tttt.tttttTTTTT
      tttt.tttttttttt
      tttt.ttttttHHHH
      TTTT.TttttHHHHH
      nnnnn.TttHHHHHH
      ttttt.TttHHHHHH
      tttttt.TtHHHHHH
      tttttt.nnnnnnni
      tTtTtt.nnnnnnii
      i.i.i..TTTnnnnn
      .......TTTTTnnn
      .......ttttt.nn
      .......ttttt..n
      ......tttttt...
      .....itititt...`,
  },
  mole: {
    legs: 2,
    art: `
      ....yyyye.....
      ...yyyyyee....
      ..YYYYYYYYY...
      ..nnnnnnnnn...
      .nnnnnknnkn...
      .nnnnnnnnnnqq.
      nnnnnnnnnnqqqq
      nnnNNnnnnwwqq.
      nnNqqiiinnn...
      nnNqqqnnnqqiii
      .nnnqiiinqqq..
      .nnnnnnnnnqiii
      ..qq...qq.....
      ..qqq..qqq....`,
  },
  bomber: {
    legs: 2,
    art: `
      .........ef...
      ........hfe...
      .......h......
      .....aaaa.....
      ...aaaaaaaa...
      ..aawaaaaaaa..
      ..awaaxxaaaa..
      ..aaaxxxxaaa..
      .laaaaxxaaaal.
      .l.aaaaaaaa.l.
      .ll.LLLLLL.ll.
      ..lllkellkel..
      ...lllllllll..
      ....llkkkll...
      ....nnnnnn....
      ....ll..ll....
      ...lll..lll...`,
  },
  bat: {
    mirror: true,
    arms: 5,
    gait: 'fly',
    art: `
      .....p..
      ..pp.pp.
      .pPPpppp
      pPPPPpep
      pPpPPppp
      PPpPPpwp
      P.P.P.pp
      ......p.`,
  },
  wolf: {
    legs: 3,
    art: `
      ..........j..j..
      ..........jjjj..
      w.......JJjjjjj.
      jj...JJJJjjjkejj
      jjj.jjjjjjjjjjjk
      .jjjjjjjjjwjkwkw
      ..jjjjjjjwwwjjj.
      ..jjjjjjjwww....
      ..jjjJJJjjww....
      .jjj.J..jj.J....
      .jj..J..jj.J....
      .jjj.JJ.jjjJJ...`,
  },
  spiderling: {
    mirror: true,
    arms: 3,
    art: `
      .....pp
      ..a.ppp
      .a.appq
      a..appq
      ..aaPpp
      .a.addd
      a..adxd
      a.a.ddd
      ..a..i.`,
  },
  spitter: {
    legs: 3,
    art: `
      ...gggg.........
      ..gvvggg........
      .ggvvggvg.......
      .gggggggg.......
      .gvgggvvg..dd...
      .ggggGvvgdddxd..
      ..gggGggddxdddgg
      ...GGGGddddddgkv
      ..aaaadddddddggv
      .a.aa.aa.aa.a..v
      a..a...a..a..a..
      a..a...a..a..a..`,
  },
  skeleton: {
    legs: 3,
    back: 'i',
    holds: 'short_sword',
    art: `
      ...iiiiii...
      ..iiiiiiii..
      ..iikkiikk..
      ..iikxiikx..
      ..iiiikiii..
      ....ikikii..
      .....II.....
      ..iiiiiiii..
      .i.kkiIkk.i.
      .i.iiiiii.i.
      .ii.kiIk..ii
      ....iiii....
      ...ii..ii...
      ...i....i...
      ...i....i...
      ...ii...ii..`,
  },
  wraith: {
    gait: 'float',
    legs: 4,
    back: 'T',
    art: `
      ......tttt....
      .....tttttt...
      ....tttTTTtt..
      ....ttkkkkkt..
      ....ttkckkct..
      ...tttkkkkkt..
      ..tttTtkkktt..
      .tttttTttttttw
      .ttTttttTttTww
      wwtTtttttTT..w
      w.wTttTtttT...
      ..TtttTttT....
      .TTttTTtT.....
      .TTtT.TT......
      TT.T..T.......
      T.............`,
  },
  slime: {
    gait: 'ooze',
    art: `
      ......gg......
      ....gggggg....
      ...gvvggggg...
      ..gvvggggggg..
      .ggvgggggggg..
      .gggggkwggkwg.
      ggggggkkggkkgg
      ggiggggggggggg
      gggiggggkkgggg
      gggggggggggggg
      .GGGGGGGGGGGG.`,
  },
  slimelet: {
    gait: 'ooze',
    art: `
      ...l....
      ..llll..
      .lvllll.
      lllklkll
      llllllll
      .LLLLLL.`,
  },
  necromancer: {
    legs: 2,
    back: 'd',
    holds: 'staff',
    art: `
      .i..........i.
      .ii..dddd..ii.
      ..iiddddddii..
      ...dddddddd...
      ...ddiiiiid...
      ...ddkvikvd...
      ...ddiiiiid...
      .i.dddikidd.i.
      .iirRddddRrii.
      .dddrRddRrddd.
      .dddDrrrrDdii.
      .iidDdrrdD.ii.
      ...dddrrddd...
      ...dddrrddd...
      ..ddddrrdddd..
      .dddDdrrdDddd.
      ....DD..DD....`,
  },
};
