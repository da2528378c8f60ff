// Weapons. Each has its grip at the lower left, which is where a hand takes it.

/** @type {Record<string, import('../pixels.js').Sprite>} */
export const WEAPONS = {
  dagger: {
    art: `
      .....ww
      ....wwm
      .y.wwm.
      ..ywm..
      .nny...
      nn..y..
      n......`,
  },
  short_sword: {
    art: `
      ........ww
      .......wwm
      ......wwm.
      .....wwm..
      .y..wwm...
      .yywwm....
      ..yym.....
      .nnyy.....
      nnn.yy....
      yn........`,
  },
  long_sword: {
    art: `
      ...........ww
      ..........wcm
      .........wcm.
      ........wcm..
      .......wcm...
      ......wcm....
      .y...wcm.....
      .yy.wcm......
      ..yycm.......
      ...yy........
      ..bbyy.......
      .bb..yy......
      yb...........`,
  },
  mace: {
    art: `
      .......w...
      ....w.mmm.w
      .....mmmmm.
      ....wmmymmw
      .....mmmmm.
      .....nmmm.w
      ....nn.w...
      ...nn......
      ..nn.......
      .nn........
      yn.........`,
  },
  hand_axe: {
    art: `
      ....wwm...
      ...wwmmmn.
      ...wmmmnn.
      ...wmmnnm.
      ....wnn.m.
      ....nn....
      ...nn.....
      ..nn......
      .nn.......
      nn........`,
  },
  wand: {
    art: `
      .......e.
      ......ewe
      .....yye.
      ....iiy..
      ...ii....
      ..ii.....
      .ii......
      yi.......`,
  },
  venom_fang: {
    art: `
      .......v.
      .......ii
      ......iii
      .....iiig
      .g..iiig.
      .ggiiig.v
      ..ggig...
      .ppgg...v
      pp..g....`,
  },
  great_axe: {
    art: `
      .....wwm.....
      ....wwmmm..n.
      ...wwmmmmmnn.
      ...wmmmmmnn..
      ...wmm.mnnmm.
      ....w..nnmmmm
      ......nn.mmmw
      .....nn.mmmww
      ....nn..mmww.
      ...rr....ww..
      ..rr.........
      .nn..........
      nn...........`,
  },
  war_hammer: {
    art: `
      ......mm.....
      .....mmmm....
      ....mmmmyy.n.
      ....mmmyyyy..
      .....myyyymm.
      ......yyymmmm
      ......nymmmmm
      .....nn.mmmm.
      ....nn...mm..
      ...nn........
      ..bb.........
      .bb..........
      mn...........`,
  },
  spear: {
    art: `
      ...........www
      ..........wwwm
      ..........wwmm
      .........rrm..
      ........nnr...
      .......nn.r...
      ......nn......
      .....nn.......
      ....nn........
      ...nn.........
      ..nn..........
      .nn...........
      nn............`,
  },
  long_bow: {
    art: `
      hhhhhh.....
      .w...hhh...
      ..w....hh..
      ...w....nn.
      ....w....n.
      .....w...hh
      ......w...h
      .......w..h
      ........w.h
      .........wh
      ..........h`,
  },
  staff: {
    art: `
      .........uu..
      ........uwuu.
      .......yuuuu.
      .......y.uu..
      .......nyy...
      ......nn.....
      .....nn......
      ....nn.......
      ...nn........
      ..nn.........
      .nn..........
      nn...........`,
  },
  crossbow: {
    art: `
      ...aaaaa..ww
      .aaw...aahw.
      ....w..hha..
      .....whh.aa.
      .....nnw..a.
      ....nnn.w.a.
      ...nnn...wa.
      ..nnn.m...a.
      .nnn......a.
      nnN......a..
      NN..........`,
  },
  storm_rod: {
    art: `
      ......c...c.
      .......c.cwc
      ......m.cwc.
      ......mmmc.c
      .......mmmm.
      ......aa....
      .....aa.....
      ....yy......
      ...aa.......
      ..aa........
      .aa.........
      yy..........`,
  },
};
