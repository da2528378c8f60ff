// The twins. A spiked disc and a crescent tell them apart without colour.

/** @import { Sprite } from '../../pixels.js' */

/** @type {Omit<Sprite, 'art'>} */
const TWIN = { mirror: true, legs: 6, arms: 5, gait: 'float' };

/** @type {Sprite} */
const twin_sun = {
  ...TWIN,
  art: `
    ...............f
    .........f.....f
    .........ff...fe
    ..........ff..fe
    .....f....feffee
    .....fff.ooooooo
    ......feooyyyyyy
    .......ooyyyyyyy
    .......oyyYYYyyy
    .....ffoyykkkkyy
    ...ffeeoyykwwkyy
    .....ffoyyykkyyY
    .......oyyyyyyyY
    .......ooyyyyyyy
    ......feooyyykkk
    .....fff.ooyyyyy
    .....f..yyyooooo
    .......yyyyyRRRR
    .f....yyyyyYrrry
    .ff...YYYYYrrryy
    fef...rrrRrrryee
    feef.rrrrRrrryee
    .ff.rrrrRRrrrryy
    .yyyrrrR.Rrrrrry
    .yyyyRR..RRyyyyy
    ..YY.....rrrRwww
    ........rrrrRwwy
    ........rrrRwwwy
    .......rrrrRwwwy
    .......rrrRRwwyy
    ......orrrRwwwye
    ......ooroRwwwyy
    ......fooooyyyyy
    ......f.fofffoff
    ........f.f.ff.f
    ............f...`,
};

/** @type {Sprite} */
const twin_sun_2 = {
  ...TWIN,
  under: twin_sun,
  swap: { r: 'o', R: 'O' },
  lift: 19,
  art: `
    ...............x
    ........x.....xx
    ........xx....xf
    ........xxx..xxf
    ...x....xxxxxxxx
    ...xxx.xxxxxxxxx
    ....xxxxxxxxxxxx
    ....xxxxxxxxxxxx
    .....xxxxxxxxxxx
    ..xxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxx
    ..xxxxxxxxxxxxxx
    ...xxxxxxxxxxxxx
    ..xxxxxxxxxxxxxx
    ....xxxxxxxxxxxx
    .....xxxxxxxxxxx
    ....xxxxxxxxxxxx
    ...xxxxxxxxxxxxx
    ...xx...........
    ................`,
};

/** @type {Sprite} */
const twin_sun_3 = {
  ...TWIN,
  arms: 11,
  under: twin_sun_2,
  swap: { y: 'd', Y: 'D', k: 'f', o: 'y', O: 'Y', x: 'f', f: 'e' },
  lift: 8,
  art: `
    x.....................
    xx....................
    xfx...................
    xffx..................
    .xffx.................
    .xfefx................
    x.xfefxx..............
    xxxffeefxx............
    xfffffeeefxx..........
    .xffeeeeeeefxx........
    ..xxffeeeeeeeff.......
    .x..xxffeeeeeee.......
    .xxxffffeeeeeee.......
    ..xfffeeeeeeeee.......
    ...xxfffffeeeee.......
    .....xxxffffeee.......
    ....xxffffxxfff.......
    .....xxxxx..xxx.......`,
};

/** @type {Sprite} */
const twin_moon = {
  ...TWIN,
  art: `
    .......w........
    ......ww........
    .....ww.........
    .....ww........c
    ....www.......cw
    ....www........c
    ....wwww....dddd
    ....Wwwww.dddddd
    .....Wwwwddmmmmm
    .....WWwwdmmmmmm
    ......WWddmkkkmm
    .......Wddmkcckm
    ........ddmmkkmM
    ........ddmmmmmM
    ........dddmmmmm
    ........Dddmmmkk
    .......mmDddmmmm
    ......mmmmmDdddd
    .cc..mmmmmMBBBBm
    c.....MMMMBbbbmc
    c.....bbbBbbbbmc
    c..c.bbbbBbbwbbm
    .cc.bbbbBBbbbbbb
    .mmmbbbB.Bbbbbbb
    .mmmmBB..BBmmmmm
    ..MM.BB..bbbBddd
    .....B...bbbBdwd
    .........bwbBddd
    .........bbbBddd
    ..........bbBddw
    ..........bbBBdd
    ..........Bbbbdd
    ...........Bbbdd
    ...........B.bbd
    .............Bbd
    ...............d`,
};

/** @type {Sprite} */
const twin_moon_2 = {
  ...TWIN,
  under: twin_moon,
  swap: { b: 'p', B: 'P' },
  lift: 21,
  art: `
    ...............c
    ..........c...cw
    .........cwc...c
    ..........c.....
    ................
    .c..............
    cwc.............
    .c..............
    ................
    ................
    ................
    ................
    ..c.............
    .cwc............
    ..c.............
    ................
    ................
    ................`,
};

/** @type {Sprite} */
const twin_moon_3 = {
  ...TWIN,
  arms: 11,
  under: twin_moon_2,
  swap: { w: 'r', W: 'R', c: 'u' },
  lift: 6,
  art: `
    ..mmmm................
    .mddddmm..............
    mddddddmm.............
    mddccddddm............
    mdcddddddDm...........
    mdcddcdddDDm..........
    mddccdddDDDDm.........
    .mddddddDDDDDm........
    ..mddddDDDDDDD........
    ...mmmDDDDDDDD........
    .....mddddDDDD........
    ....mdddddDDDD........
    ....mddcddDDDD........
    ....mdddddDDDD........
    .....mdddDDmmm........
    .....mddmmm...........
    .....mdm..............
    ....mm................`,
};

/** The picture of the boss, for menus. @type {Sprite} */
const twins = { pair: [twin_sun, twin_moon] };

export const TWINS = {
  twins,
  twin_sun,
  twin_sun_2,
  twin_sun_3,
  twin_moon,
  twin_moon_2,
  twin_moon_3,
};
