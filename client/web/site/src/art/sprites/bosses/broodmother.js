// The Broodmother.

/** @import { Sprite } from '../../pixels.js' */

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

export const BROODMOTHER = { broodmother, broodmother_2, broodmother_3 };
