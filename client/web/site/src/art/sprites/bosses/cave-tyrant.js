// The Cave Tyrant.

/** @import { Sprite } from '../../pixels.js' */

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

export const CAVE_TYRANT = { cave_tyrant, cave_tyrant_2, cave_tyrant_3 };
