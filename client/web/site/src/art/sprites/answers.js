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
    art: `
      e...e...e...e
      .e..e...e..e.
      ..e.e...e.e..
      ...ee...ee...
      eeeee...eeeee
      ......w......
      .....www.....
      ......w......
      eeeee...eeeee
      ...ee...ee...
      ..e.e...e.e..
      .e..e...e..e.
      e...e...e...e`,
  },
  apart: {
    mirror: true,
    art: `
      .......w
      ...f...w
      ..ff...w
      .fffff.w
      ffffff.w
      .fffff.w
      ..ff...w
      ...f...w
      .......w`,
  },
};
