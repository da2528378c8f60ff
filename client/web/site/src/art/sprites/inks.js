// The colour of each letter in a sprite. A capital is the same ink, darker.

/** @type {Record<string, number>} */
export const INKS = {
  a: 0x5a6078, // iron
  b: 0x3f7fe0, // blue
  c: 0x7ff0ff, // cold light
  d: 0x3a3050, // dusk
  e: 0xfff27a, // hot light
  f: 0xff8a1e, // flame
  g: 0x4fae4a, // green
  h: 0xd6a866, // straw
  i: 0xe6dcc0, // ivory
  j: 0x8c8490, // stone
  k: 0x140e1a, // black
  l: 0x9cc43c, // goblin skin
  m: 0xb8c6dc, // steel
  n: 0x96603a, // wood and leather
  o: 0xe0702c, // orange
  p: 0x9256d8, // purple
  q: 0xf07ab4, // pink
  r: 0xd03a38, // red
  s: 0xf4be94, // skin
  t: 0x34b0a4, // teal
  u: 0xe08cff, // violet light
  v: 0xb4ff4c, // venom
  w: 0xf8f8ff, // white
  x: 0xff4a3c, // red light
  y: 0xf4c03c, // gold
  z: 0xffffff, // the colour that the game gives it, as for numbers and sparks
};

/** Inks that give light, and so are never shaded. */
export const UNSHADED = 'cefkuvxz';

/** The skin of each race, in place of the ink `s`. @type {Record<string, number>} */
export const COMPLEXIONS = { elf: 0xfae4d0, halfling: 0xd8945c, troll: 0x84b494 };
