// What floats over a marker. A set piece's markers have the sprite of their task.

/** @type {Record<string, import('../pixels.js').Sprite>} */
export const MARKERS = {
  gate_marker: {
    mirror: true,
    art: `
      ...yy
      .yyyy
      yyykk
      yykyk
      yykyk
      yyyyy
      yykyk
      yykyk
      yykyk`,
  },
  route_marker: {
    mirror: true,
    art: `
      ...ww
      ...ww
      ...ww
      wwwww
      .wwww
      ..www
      ...ww
      ....w`,
  },
  forge_marker: {
    art: `
      .mmmmmm..
      mmmmmmmmm
      mmmmmmmmm
      .MMMMMM..
      ...nn....
      ...nn....
      ...nn....
      ...nn....
      ...NN....`,
  },
  shrine_marker: {
    mirror: true,
    art: `
      ....y
      yyyyy
      y...y
      y...y
      rrr.y
      .r..y
      ....y
      ..yyy`,
  },
  campfire_marker: {
    art: `
      ....h....
      ...hhh...
      ..hhhhh..
      ..hhkhh..
      .hhhkhhh.
      .hhkkkhh.
      hhhkkkhhh`,
  },
  task_stand: {
    art: `
      .cc......
      cccc.....
      cccc..cc.
      .cc..cccc
      .....cccc
      .cc...cc.
      .cc......
      ......cc.
      ......cc.`,
  },
  task_hold: {
    mirror: true,
    art: `
      ...cc
      ...cc
      .cccc
      ..ccc
      ...cc
      .....
      mmmmm
      MMMMM`,
  },
  task_dig: {
    art: `
      ..eeee...
      .eeeeeen.
      e....eee.
      ....nn.ee
      ...nn..ee
      ..nn....e
      .nn.....e
      nn.......`,
  },
  task_stay: {
    mirror: true,
    art: `
      yyyy
      .ccc
      .ccc
      ..cc
      ...c
      ..wc
      .wcc
      yyyy`,
  },
  task_fight: {
    mirror: true,
    art: `
      ww...
      www..
      .www.
      ..www
      y..ww
      .yww.
      .ny..
      nn.y.`,
  },
};
