// The sign of each answer to an attack, shown over a hero's head and in the HUD.

/** @type {Record<string, import('../pixels.js').Sprite>} */
export const ANSWER_SIGNS = {
  step_off: {
    art: `
      .....x.....
      ....xxx....
      ....xwx....
      ...xxwxx...
      ...xxwxx...
      ..xxxwxxx..
      ..xxxwxxx..
      .xxxxxxxxx.
      .xxxxwxxxx.
      xxxxxxxxxxx`,
  },
  wall: {
    art: `
      www.www.www
      uuu.uuu.uuu
      uuukuuukuuu
      kkkkkkkkkkk
      wkwwwkwwwkw
      ukuuukuuuku
      kkkkkkkkkkk
      wwwkwwwkwww
      uuukuuukuuu`,
  },
  gather: {
    mirror: true,
    art: `
      ........
      ..v.....
      ..vv....
      vvvvv..w
      vvvvvv.w
      vvvvv..w
      ..vv....
      ..v.....
      ........`,
  },
  apart: {
    mirror: true,
    art: `
      ...q....
      ..qq....
      .qqq....
      qqqqqqq.
      qqqqqqq.
      .qqq....
      ..qq....
      ...q....`,
  },
};
