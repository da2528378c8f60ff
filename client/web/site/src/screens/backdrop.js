/** The cave behind the menus and the game's title, both painted in coarse pixels. */

import { box, context2d, h, painted } from '../ui/dom.js';

const WIDTH = 400;
const HEIGHT = 225;
/** From the dark of the roof to the glow of the lava. */
const GLOW = [
  '#0c0a14',
  '#150e1f',
  '#201228',
  '#31162d',
  '#4a1b2f',
  '#6b2430',
  '#96342d',
  '#c9532b',
];
/** Thresholds for ordered dithering, four by four. */
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The same value from 0 to 1 for the same number. @param {number} n */
const scatter = (n) => Math.abs(Math.sin(n * 127.1) * 43758.5453) % 1;

/** The height of a row of rock teeth at `x`. @param {number} x @param {number} seed */
function teeth(x, seed) {
  const row = (/** @type {number} */ width) => {
    const at = x / width + seed * 7.3;
    return (1 - Math.abs((at % 1) * 2 - 1)) ** 1.7 * scatter(Math.floor(at) + width) ** 2;
  };
  return row(23) + row(9) * 0.4 + row(61) * 0.45;
}

/** @param {HTMLCanvasElement} canvas */
function paintCave(canvas) {
  Object.assign(canvas, { width: WIDTH, height: HEIGHT });
  const context = context2d(canvas);
  const image = context.createImageData(WIDTH, HEIGHT);
  const shades = GLOW.map((hex) =>
    [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)),
  );
  for (let x = 0; x < WIDTH; x++) {
    const edge = (Math.abs(x - WIDTH / 2) / (WIDTH / 2)) ** 2;
    // Three walls of rock, each nearer, darker and further toward the sides than the last.
    const layers = [1, 2, 3].map((layer) => ({
      roof: 46 - layer * 15 + edge * 40 + teeth(x, layer) * (34 + edge * 50),
      floor: HEIGHT - 44 + layer * 13 - edge * 26 - teeth(x, layer + 5) * (12 + edge * 75),
    }));
    for (let y = 0; y < HEIGHT; y++) {
      const depth = layers.findLastIndex(({ roof, floor }) => y < roof || y > floor);
      const glow = Math.max(0, 1 - Math.hypot((x - WIDTH / 2) / 290, (y - 190) / 200)) ** 1.7;
      const light = (glow * 7.4 + 0.9) * [1, 0.62, 0.33, 0.08][depth + 1];
      const shade = Math.floor(light + BAYER[(y % 4) * 4 + (x % 4)] / 16);
      image.data.set([...shades[Math.min(shade, shades.length - 1)], 255], (y * WIDTH + x) * 4);
    }
  }
  context.putImageData(image, 0, 0);
}

/** @type {HTMLCanvasElement | undefined} */
let cave;

export function backdrop() {
  const embers = Array.from({ length: 14 }, (_, index) =>
    h('i', { style: { left: `${8 + scatter(index + 1) * 84}%`, '--turn': scatter(index + 40) } }),
  );
  const copy = (/** @type {HTMLCanvasElement} */ canvas) => {
    if (!cave) {
      cave = document.createElement('canvas');
      paintCave(cave);
    }
    context2d(Object.assign(canvas, { width: WIDTH, height: HEIGHT })).drawImage(cave, 0, 0);
  };
  return box('.backdrop', painted('cave', 'cave', copy), embers);
}

/** Any title in any script becomes pixel lettering: drawn small, with its edges made hard. */
export function logo(/** @type {string} */ title) {
  const paint = (/** @type {HTMLCanvasElement} */ canvas) => {
    const context = context2d(canvas);
    const text = title.toUpperCase();
    const font = 'bold 22px Georgia, "DejaVu Serif", serif';
    context.font = font;
    canvas.width = Math.ceil(context.measureText(text).width) + 4;
    canvas.height = 26;
    context.font = font;
    context.fillText(text, 2, 19);
    const image = context.getImageData(0, 0, canvas.width, canvas.height);
    const isInk = (/** @type {number} */ x, /** @type {number} */ y) =>
      image.data[(y * canvas.width + x) * 4 + 3] > 110;
    context.clearRect(0, 0, canvas.width, canvas.height);
    for (let y = 0; y < canvas.height; y++) {
      for (let x = 0; x < canvas.width; x++) {
        const metal = y < 9 ? '#ffe28a' : y < 14 ? '#ffb648' : '#f07f32';
        const color =
          (isInk(x, y) && (isInk(x, y - 1) ? metal : '#fff7d6')) ||
          (isInk(x, y - 1) && '#8a2a22') ||
          ((isInk(x, y - 2) || isInk(x, y + 1) || isInk(x - 1, y) || isInk(x + 1, y)) && '#1a0a12');
        if (!color) continue;
        context.fillStyle = color;
        context.fillRect(x, y, 1, 1);
      }
    }
  };
  return box('h1.logo', painted('lettering', title, paint), box('span.unseen', title));
}
