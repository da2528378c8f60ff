// The Drowned Queen and her crew.

/** @import { Sprite } from '../../pixels.js' */

const QUEEN = { mirror: true, legs: 1, arms: 8 };

/** @type {Sprite} */
const drowned_queen = {
  ...QUEEN,
  art: `
    ...................q...q
    ................q..q..qq
    ................qq.qq.qw
    .................qqqq.qq
    ................GGyyyyyy
    ...............GGGywyywy
    ..............GGGGGGGGGG
    ..............GGGGGmmmmm
    .............GGgGGmmmmmm
    .............GGgGmkkkkmm
    .............GgGGmkcckmm
    ............GGgGGmmkckmm
    ............GGgGGmmMmmmM
    ............GgGGGGmMmmmm
    ...........GGgGGgGmmmkkk
    ...........GgGGGgGGmmmkk
    ..m.m......GgGGgGGGGmmmm
    m.m.m....iiGgGGgGGGGGMMM
    m.m.m...iiiiiiGgGGmmmmmm
    mmmmm..iiIiIiiGgGmmwmmmm
    .mmmm..iIiIiIiGGGmmmwmwm
    ..mmm...mmmMtttGGtttmmmw
    ..yyy..mmmM.tttgGttttttt
    ..mmm.mmmM..TttgGttttttt
    ..tmmmmmM....TtGGttttTtt
    ..ttmmmM.....TTGgtttttTT
    ..tttttT......TTGTtttttt
    ..ttTttT.......TTTyyyyyq
    ..tTTtT.......tttTYYYYYy
    ..tT.tT......ttttTtttBBB
    ..t..t......ttttTtttTBbB
    ..c..t.....tttttTtttTBbB
    .....c....tttttTtttTBBbB
    .........ttttqtTtttTBbbB
    ........ttttqqTttttTBbBB
    ........tttttTttttTBBbBB
    ...ww..ttttttTtwttTBbbBb
    ..wccw.tttttTtttttTBbBBb
    .wcbb..ttttTTttttTBBbBBb
    .wbbb.wwtttTtttttTBbbBbb
    wcbbbwccwwTTtwwwtTBbBwww
    wbbbbbbbccwwwcccwwwwwccc
    cbbBbbbbbbcccbbbcccccbbb
    .bbBBbbbbbbbbbbbbbbbbbbb
    ..BBBBBbbbBBBbbbbBBBbbbb
    .....BBBBBBBBBBBBBBBBBBB`,
};

/** @type {Sprite} */
const drowned_queen_2 = {
  ...QUEEN,
  under: drowned_queen,
  swap: { t: 'b', T: 'B' },
  lift: 22,
  art: `
    ..................cc....
    ............cc..ccTTcccc
    ............cTccTTtTTTTt
    ........cc..cTTtTTtTTTTt
    ........cTccTTTtTTTtTTTt
    ........cTtTTTTTtTTtTTTt
    .....cc.cTTtTTTTtTTTTTTT
    .....cTcTTTTtTTTTTTTTTTT
    .....cTttTTTTtTTTTTTTTTT
    ......cTTttTTTTTTTTTTTTT
    ......cTTTTttTTTTTTTTTTT
    ....ccTTTTTTTTTTTTTTTTTT
    ....cttttTTTTTTTTTTTTTTT
    .....cTTTttttTTTTTTTTTTT
    ......cTTTTTTTTTTTTTTTTT
    .......ccTTTTTTTTTTTTTTT
    .........cTTTTTTTTTTTTTT
    ..........cTTTTTTTTTTTTT
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................`,
};

/** @type {Sprite} */
const drowned_queen_3 = {
  ...QUEEN,
  arms: 12,
  under: drowned_queen_2,
  swap: { b: 'd', B: 'D', c: 'v', G: 'A', g: 'w', T: 'P', t: 'p' },
  lift: 3,
  art: `
    ....pppp......................
    ..ppppppp.....................
    .pppq..pp.....................
    .ppq...pp.....................
    pppq..pp......................
    ppp...........................
    pppq..........................
    ppp...........................
    pppq..........................
    .ppp..........................
    .pppq.........................
    ..ppp.........................
    ..pppq........................
    ...ppp........................
    ...pppq.......................
    ...pppp.......................
    ...ppppq......................
    ...pppp.......................
    ..pppppq......................
    ..ppppp.......................
    .pppppq.......................
    .ppppp....pp..................
    .pppppq..pppp.................
    .ppppp..ppq.p.................
    .Ppppppqpp....................
    ..Ppppppppq...................
    ..PPppppppp...................
    ...PPpppppppp.................
    ....PPPppppppp................
    ......PPPPPPPP................`,
};

/** @type {Sprite} */
const drowned_sailor = {
  legs: 3,
  back: 'G',
  holds: 'short_sword',
  art: `
    ....dddd....
    .d.dddddd.d.
    .dddddidddd.
    ..GGtttttt..
    ..GGtkctkc..
    ..G.tttttt..
    ..G.Ttkkkt..
    ...wwwGwww..
    ..tbbbGbbbt.
    ..twwwwwwwt.
    ..tbbbbbbbt.
    ...NNNyNNN..
    ...dd...dd..
    ...tt...dd..
    ...ttt..nn..`,
};

export const DROWNED_QUEEN = { drowned_queen, drowned_queen_2, drowned_queen_3, drowned_sailor };
