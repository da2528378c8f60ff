// The Gorge Worm: its head, the plated segments that trail it, its soft tail and its grubs.

/** @import { Sprite } from '../../pixels.js' */

/** @type {Omit<Sprite, 'art'>} */
const HEAD = { mirror: true, legs: 1, arms: 5 };

/** @type {Sprite} */
const gorge_worm = {
  ...HEAD,
  art: `
    ...................i
    ............i.....ii
    ............ii..aaii
    ............iiaaaaaa
    ..........aaaaaaaaaa
    ........aaaaaaAAAAAA
    .......aaaaAAAhhhhhh
    ..i...aaaaAhhhhhhhhh
    .ii...aaeAhhhRRRRRRR
    .ii..aaaAhhRRrwwrrww
    iii..aeAhhRrrrwwrrww
    iii..aaAhRwwrrrwRRRw
    iii.aaAhhRwwwRRRkkkk
    iiiiaaAhRrrwwRkkkikk
    .iiiaaAhRrrrRkikkkkk
    ..IIaaAhRwwwRkkkkkRR
    ....aaAhRwwwwkkkkRxx
    ....aaAhRrrRkkikkRxf
    ..IIaaAhRrrrRkkkkkRR
    .iiiaaAhRrwwwkkikkkk
    iiiiaaAhhRwwRRkkkkik
    iii..aaAhRrrrrwRkkkk
    iii..aaAhhRrrwwrRRRw
    .ii...aaAhhRRwwrrrww
    .ii...AaaAhhhRRRRRRR
    ..i...AAaaAAhhhhhhhh
    .......AAaaaAAHHHHHH
    .......nAAAAAAAAAAAA
    ......aanNNNHHHHHHHH
    .....iaaaaaAhhhhhhhh
    ....iiaaaaaAhhhhhhhh
    .......AAAAAHHHHHHHH
    ......aaaaaaAhhhhhhh
    ....iiaaaaaaAhhhhhhh
    .....aaaaaaaAhhhhhhh
    ......AAAAAAAHHHHHHH
    ........AAAAAAHHHHHH`,
};

/** @type {Sprite} */
const gorge_worm_2 = {
  ...HEAD,
  under: gorge_worm,
  swap: { h: 'o', H: 'O', e: 'c' },
  lift: 27,
  art: `
    ...............c....
    ...............cc...
    .......c.......ct...
    .......cc.....cct...
    .......cct....cct...
    ...c...cctt...cctt..
    ...cc...cctt..cctt..
    ...cct..ccttt.......
    ....cct..ctt........
    ....cctt............
    .....cctt...........
    ......ct............
    ....................`,
};

/** @type {Sprite} */
const gorge_worm_3 = {
  ...HEAD,
  arms: 8,
  under: gorge_worm_2,
  swap: { a: 'd', A: 'D', o: 'r', O: 'R', r: 'f', c: 'u', t: 'p' },
  lift: 5,
  art: `
    ...ii...................
    ..iii...................
    .iii....................
    .iii....................
    iiii....................
    iiii....................
    iiiI....................
    iiiI....................
    iiiII...................
    .iiiII..................
    ..iiIIII................
    ....IIIIII..............
    ........................
    ........................
    ........................
    ........................
    ........................
    ....IIIIII..............
    ..iiIIII................
    .iiiII..................
    iiiII...................
    iiiI....................
    iiiI....................
    .iii....................
    .iii....................
    ..iii...................
    ...iii..................
    .....ii.................`,
};

/** Wider than its tile, so that the segments overlap into one body. @type {Sprite} */
const worm_segment = {
  mirror: true,
  art: `
    .........i
    ........ii
    ......aaii
    ....aaaaII
    ...aaaaaaa
    ..aaaaaaaa
    ..AaaaaaaA
    .aaAAAAAAi
    .aaaaaaaii
    iaaaaaaaII
    iAaaaaaaaa
    .aAAaaaaaa
    .aaaAAAAAA
    iaaaaaaaaa
    iHAaaaaaaa
    .hhAAaaaaa
    ..hhhAAAAA
    ...Hhhhhhh
    .....HHHHH`,
};

/** @type {Sprite} */
const worm_tail = {
  mirror: true,
  gait: 'ooze',
  art: `
    .......q
    ......qq
    ......qq
    .....qqq
    ....QQQQ
    ...qqqqq
    ..qqqqqq
    .qqqqqxx
    .qqqqxff
    qqqqxfee
    qqqqxfee
    qqqqqxff
    Qqqqqqxx
    .QQqqqqq
    .qqQQQQQ
    ..qqqqqq
    ...QQQQQ`,
};

/** @type {Sprite} */
const worm_grub = {
  gait: 'ooze',
  art: `
    ........hhhh.
    .......hhehhh
    ....ii.hhhRww
    ..iiiiIhhRkk.
    .iIiiiIhhRkk.
    qiIiiiIhhhRww
    qiIiiiIHhhhh.
    .IIIIII.HHH..`,
};

export const GORGE_WORM = {
  gorge_worm,
  gorge_worm_2,
  gorge_worm_3,
  worm_segment,
  worm_tail,
  worm_grub,
};
