// The bosses. A later phase is the one before it, recoloured, with new parts over or behind it.

/** @import { Sprite } from '../pixels.js' */

const TYRANT = { mirror: true, legs: 8, arms: 10 };

/** @type {Sprite} */
const cave_tyrant = {
  ...TYRANT,
  art: `
    ..........i.............
    ..........ii............
    ..........ii............
    ..........iii...........
    ..........iiii.....rrrrr
    ...........iiiiI.rrrrrrr
    ............iiIIrrrrrrRr
    ....j....j...IIrrrrrrrRr
    ....jj..jjj..RRrrrrrrrrr
    ...jjjjjjjjjRRRRRRrrrrrr
    ..jjjjjjjjjjJRrkkRRRRrrr
    .jjjjjjjjjjjJRrkeekkRRrr
    .jjjjjjjjjjJJRrrkeeekrrr
    jjjjjjjjjjJJRRrrrkkkrrrr
    jjjjjjjjJJJRRRrrrrrrrRkr
    JJjjjjJJJJrrRRrrirrrrrrr
    .JJJJJJJRrrrRRrriikkkkkk
    ..rrrrrrRrrrrRrriikikiki
    .rrrrrrrRrrrrRRriikkkkkk
    .rrrrrrrRrrrrrRriixxffff
    rrrrrrrrRRrrrrRRriikikik
    rrrrrrrrRRrrrrrRrrrrrrrr
    rrrrrrrR.RrrrrrRRrrrrrrr
    RrrrrrRR.RrrrrrrRRRRRRRR
    .RRRRRR..RRrrrrrrrrrrrrR
    .rrrrrrr..RRrrrrrrrrrrrR
    rrrrrrrr..RRRrrrrrrrrrRR
    rrrrrrrr...RRRRRRRRRRRRR
    aaaaaaaaa..RRrrrRooooooO
    amaaamaaa..RRrrrRooooooO
    aaaaaaaaa...RrrrROOOOOOO
    .rrrrrrrr...RrrrrRoooooO
    rrrrrrrrrr..RRrrrRoooooO
    rrrrrrrrrr..nnnnnnnnniii
    rrrrrrrrrr..nnnnnnnniiii
    rrRrrRrrRr..NNNNNNNNikki
    rrRrrRrrRr.RRRRRRnnnniii
    ii.ii.ii..RRrrrrrRnnnIiI
    i..i..i...RrrrrrrrRnnnnn
    ..........RrrrrrrrRnnnnn
    ..........RrrrrrrrR.nnnn
    ...........RRRRRRR..nNnn
    ...........rrrrrrr...N.n
    ..........rrrrrrrr......
    .........rrrrrrrrrr.....
    .........iirRiirRii.....`,
};

/** @type {Sprite} */
const cave_tyrant_2 = {
  ...TYRANT,
  over: cave_tyrant,
  swap: { j: 'a', J: 'A' },
  lift: 13,
  art: `
    ............i...........
    ...........ii...........
    ..........iii...........
    ..........ii...........f
    ..........ii.........f.f
    ..f.......ii.......f.ffe
    ..ff......iii......fffee
    ..aff...f...........xfxf
    ..aaf..ff.............x.
    ..aaa..afa..............
    f.aaaa.aaa..............
    faaaf...................
    aa...f..f...............
    .....fff................
    ....f...f...............
    ...f....................
    ........................
    ........................
    ........................
    ....x......x............
    ....fx.....fx...........
    ...xf.......f...........
    ...f.......xf...........
    ..xf........fx..........
    .............ff.........
    ..............fx........
    ...............ffx..x...
    ..x..............ffff..f
    ..fx................ffff
    ...f..................fe
    ......................fe
    ......................fe
    .......................f
    .......................f
    ....x...................
    ...xfx..................`,
};

/** @type {Sprite} */
const cave_tyrant_3 = {
  ...TYRANT,
  under: cave_tyrant_2,
  swap: { r: 'd', R: 'D', o: 'f', O: 'x', i: 'y', I: 'Y', n: 'R' },
  lift: 32,
  art: `
    ...........................x
    ......................x...xx
    .....................xx...xf
    ..x..................xfx.xff
    ..xx.......x........xxfxxffe
    ..xfx.....xx.......xxfffffee
    .xxfx....xxfx.....xxffefeeee
    .xffxx..xxffx.....xffeeeeeee
    .xfffx..xfffxx...xxfeeeeeeee
    xxfefxxxxfeffx..xxffeeeeeeee
    xffeffxxffeefxxxxffeeeeeeeee
    xfeeeffffeeefffffeeeeeeeeeee
    xfeeeeffeeeeeefeeeeeeeeeeeee
    xffeeeeeeeeeeeeeeeeeeeeeeeee
    .xfeeeeeeeeeeeeeeeeeeeeeeeee
    .xffeeeeeeeeeeeeeeeeeeeeeeee
    xxxfee......................
    xffffe......................
    .xffee......................
    .xxffe......................
    ..xxff......................
    ...xxf......................`,
};

const BROOD = { mirror: true, legs: 6, arms: 14 };

/** @type {Sprite} */
const broodmother = {
  ...BROOD,
  art: `
    ..........................pppppp
    .......................ppppppppp
    .....................ppppppppppp
    ...................ppppppppppppp
    ..................pppppppppppppP
    .................pppppppPPppppPq
    .........ii.....pppppppPqqPppPqq
    ........aiia....pppppppPqqPppPqq
    .......aaaaaa..pppppppppPPppppPq
    .......aaa.aaa.ppppppppppppppppP
    ......aaa...aappppppppppppppPPPP
    ......aaa...aapppppPPppppppPqqqq
    .....aaa.....appppPqqPppppppPqqq
    .....aaa.....appppPqqPpppppppPqq
    .....aa......apppppPPpppppppppPq
    ....aaa.......ppppppppppppppppPq
    ....aa..ii....PppppppppppppppPqq
    ....aa.aiia...PpppppppppppppPqqq
    ....aaaaaaaa..PPpppppppppppPqqqq
    ....Aaaa.aaaa.APPpppppppppppPPPP
    ....aaa...aaaaAAPPpppppppppppppp
    ...aaaA....aaaaAAPPPpppppppppppp
    ...aaaA.....aaaaAAPPPPpppppppppp
    ..aaa.A......aaaaAAPPPPPPPPPPPPP
    ..aaa.A.......aaaaAAPPPPdddddddd
    ..aa...........aaaaAAPdddddddddd
    .aaa............aaaaAddddddddddd
    .aaa....ii.......aaadddddyddyddy
    .aa....aiiaaa.....aaddddyyyyyyyy
    .aa...aaaaaaaaaa...ddddDaaaaaaaa
    .aa...aaa..aaaaaaaaddddaaaaaaaaa
    .ii..aaa......aaaaadddaaakkaaaaa
    .ii..aaa.........AAdddaaakxaakka
    .i...aaa...........ddaaaaaaaakxa
    .i..aaa......ii..aaddaakkkaaaaaa
    ....aaa.....aiiaaaaddaakxxkakkka
    ....aaa....aaaaaaaaddaakxekkxxxk
    ....aa.....aaaaaa..Ddaaakkakxexk
    ....aa....aaaa.....DDaaaaaakxxxk
    ...aaa....aaa.......DDaaaaaakkka
    ...aaa....aaa.....aaaDDaaaaaaaaa
    ...aa....aaa.....aaaaaDPPPPPaaaa
    ...aa....aaa....aaaa..ppppppPkkk
    ...ii....aaa....aaa...ppppppPkik
    ...ii....aaa....aaa...ppppppPkkk
    ...i.....aaa....aaa...pppppP.kik
    ...i.....aa......aa....iiii.....
    .........aa......aa....iiii.....
    .........aa......ii.....iii.....
    .........aa.......i.....iiii....
    .........ii..............iii....
    .........ii...............iii...
    ..........ii................ii..
    ...........i....................`,
};

/** @type {Sprite} */
const broodmother_2 = {
  ...BROOD,
  over: broodmother,
  swap: { q: 'v' },
  lift: 37,
  art: `
    .............................iii
    .....................iii....iiii
    ....................iiiii..iiiii
    ...................iiiiiii.iiiGG
    ...................iiGGiiiIiiGvv
    ...................iGvvGiiIiiiGG
    ...............iii.iiGGiiI.Iiiii
    ..............iiiiiIiiiiI...IIII
    ..............iiGGiiIIII........
    .............iiGvvGi............
    .............iiiGGii............
    ..............iiiiiI............
    ...............IIII.............
    ...............w................
    ...............w................
    ............iii.w...............
    ...........iiiii.ww.............
    ...........iGvGi...www..........
    ...........iiGii................
    ...........iiiiI................
    ............III.................`,
};

/** @type {Sprite} */
const broodmother_3 = {
  ...BROOD,
  under: broodmother_2,
  swap: { p: 'r', P: 'R', a: 'd', A: 'D', d: 'R', D: 'k', i: 'l', I: 'L', x: 'v' },
  lift: 43,
  art: `
    ...............................i
    ................i..............i
    ................ii.......i....ii
    ....i...........iii......ii...ii
    ....ii...........iii.....iii..ii
    ....iii..........iiii....iiii.ii
    .....iii..i.......iiii....iiiiii
    .....iiii.ii......iiiii...iiiiii
    ......iiiiiii......iiiii........
    .......iiiiiii..................
    ........iiiiiii.................
    ..........iiiiii................
    i...........iiii................
    ii..............................
    .ii.............................
    .iiii...........................
    ..iiiii.........................
    ...iiiii........................
    .....ii.........................`,
};

/** @type {Omit<Sprite, 'art'>} */
const KING = { mirror: true, legs: 6, arms: 6, gait: 'float' };

/** @type {Sprite} */
const hollow_king = {
  ...KING,
  art: `
    ...............y
    .........y..y..y
    .........y..y.yy
    .........yyyyyyc
    .........yyyyyyy
    .........YYYYYYY
    ......b..iiiiiii
    ......bb.iiiiiii
    ......bbBikkkkii
    ......bbBikcckii
    ...m..bbBikkckii
    ...mm.bbBiikkiik
    ..mmmmmbBBiiiiik
    .mmmmmmmBBIikiki
    .mmmmmmmmBBiiiii
    mmmmmmmMwwBBIIII
    .MMMMMMwwwwwBBBy
    ..bbbbBbwwkwwwyy
    .bbbbbBbbwwwkkkk
    .bbbbbBbbbyIiiik
    bbbbbBBbbbykkkkc
    bbbbbB.bbbyIiikc
    yyyyy..bbbykkkkk
    .iii...bbbyyIiii
    iiiii..Bbbbyyyyy
    i.i.i.BBbbbbyddd
    i.i.i.BbbbBbyddd
    ......BbbbBbyddd
    .....BBbbbBbyddd
    .....BbbbBBbyddd
    .....BbbbBbbyddd
    ....BBbbBBbbydDd
    ....BBbbB.bby.Dd
    ....BB.bB.Bb..D.
    ....B..B...B..D.
    .......B........`,
};

/** @type {Sprite} */
const hollow_king_2 = {
  ...KING,
  under: hollow_king,
  swap: { b: 'p', B: 'P', c: 'u' },
  lift: 29,
  art: `
    ...............uuuuu
    ............uuu.....
    ...u......uu........
    ..uwu....u..........
    ..uwu...u...........
    ..uwu...u...........
    ..uwu..u............
    ..uwu..u............
    .yyyyy.u............
    ...y...u............
    ...y....u...........`,
};

/** @type {Sprite} */
const hollow_king_3 = {
  ...KING,
  arms: 12,
  under: hollow_king,
  swap: { b: 'd', B: 'D', c: 'x', m: 'a', M: 'A', w: 'r', d: 'k' },
  lift: 21,
  art: `
    .......................x
    ....i.............x....x
    ...iii............x...xx
    ..iiiii..........xx.x.xf
    .iiRRiii.........xfxxxff
    .iRRiRiii........xfxfxff
    iiRRiRRiii.......xffffff
    iRRRiRRRiii......xffffff
    iRRiRRRRiRii............
    iRRiRRRRiRRii...........
    iRRiRRRiRRRRii..........
    iRRiRRRiRRRRRii.........
    iRRiRRRiRRRRRRR.........
    iRRiRRRiRRRRRRR.........
    iR.iRRRiRRRRRRR.........
    i..iRRRiRRR.............
    i..iRR.iRR..............
    ...iR..iR...............
    ...i...i................
    ...i....................`,
};

export const BOSSES = {
  cave_tyrant,
  cave_tyrant_2,
  cave_tyrant_3,
  broodmother,
  broodmother_2,
  broodmother_3,
  hollow_king,
  hollow_king_2,
  hollow_king_3,
};
