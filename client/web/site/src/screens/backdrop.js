/** The cave behind the menus and the game's title, both painted in coarse pixels. */

import { contextOf, copyCanvas, paintPixels } from '../art/canvas.js';
import { pixel } from '../art/colors.js';
import { box, h, painted } from '../ui/dom.js';

const WIDTH = 400;
const HEIGHT = 225;
/** From the dark of the roof to the glow of the lava. */
const GLOW = [0x0c0a14, 0x150e1f, 0x201228, 0x31162d, 0x4a1b2f, 0x6b2430, 0x96342d, 0xc9532b];
/** The share of light on each of three walls of rock, from the furthest. */
const WALL_LIGHT = [0.62, 0.33, 0.08];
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

/** This runs before the menu's first frame, so it allocates nothing for each pixel. */
function paintCave() {
  const pixels = new Uint32Array(WIDTH * HEIGHT);
  const shades = GLOW.map((color) => pixel(color));
  const column = new Float32Array(HEIGHT);
  for (let x = 0; x < WIDTH; x++) {
    const edge = (Math.abs(x - WIDTH / 2) / (WIDTH / 2)) ** 2;
    column.fill(1);
    WALL_LIGHT.forEach((light, index) => {
      const layer = index + 1;
      const roof = 46 - layer * 15 + edge * 40 + teeth(x, layer) * (34 + edge * 50);
      const floor = HEIGHT - 44 + layer * 13 - edge * 26 - teeth(x, layer + 5) * (12 + edge * 75);
      column.fill(light, 0, Math.ceil(roof)).fill(light, Math.ceil(floor));
    });
    const dx = (x - WIDTH / 2) / 290;
    for (let y = 0; y < HEIGHT; y++) {
      const dy = (y - 190) / 200;
      const near = Math.max(0, 1 - Math.sqrt(dx * dx + dy * dy));
      const light = (near * (0.25 + 0.75 * near) * 7.4 + 0.9) * column[y];
      const shade = Math.floor(light + BAYER[(y % 4) * 4 + (x % 4)] / 16);
      pixels[y * WIDTH + x] = shades[Math.min(shade, shades.length - 1)];
    }
  }
  return paintPixels({ width: WIDTH, height: HEIGHT, pixels }).canvas;
}

/** @type {HTMLCanvasElement | undefined} */
let cave;

/** Painted once, since it takes a while. */
export function cavePicture() {
  cave ??= paintCave();
  return cave;
}

export function backdrop() {
  const embers = Array.from({ length: 14 }, (_, index) =>
    h('i', { style: { left: `${8 + scatter(index + 1) * 84}%`, '--turn': scatter(index + 40) } }),
  );
  const copy = (/** @type {HTMLCanvasElement} */ canvas) => copyCanvas(canvas, cavePicture());
  return box('.backdrop', painted('cave', 'cave', copy), embers);
}

/** Any title in any script becomes pixel lettering: drawn small, with its edges made hard. */
export function paintLettering(
  /** @type {HTMLCanvasElement} */ canvas,
  /** @type {string} */ title,
) {
  const context = contextOf(canvas);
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
}

export const logo = (/** @type {string} */ title) =>
  box(
    'h1.logo',
    painted('lettering', title, (canvas) => paintLettering(canvas, title)),
    box('span.unseen', title),
  );
