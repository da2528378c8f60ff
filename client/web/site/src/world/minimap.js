// A small map of what the party has explored, with everybody on it.

import { contextOf, createCanvas, SHADOW } from '../art/canvas.js';
import { css } from '../art/colors.js';
import { Level } from './level.js';
import { PING_MS } from './markers.js';

/** @import { Catalogue, Pos, TileKind, View } from '../net/generated.js' */

/** The map zooms in on what is known, but never to fewer tiles across than this. */
const MIN_SPAN = 32;
const LANDMARKS = [
  'built',
  'hazard',
  'looming',
  'weapon',
  'reward',
  'treasure',
  'door',
  'gate',
  'exit',
];

/** @type {(kind: TileKind) => string} */
function colorOf({ entry, solid, drag }) {
  if (drag > 0 || entry.tags.some((tag) => LANDMARKS.includes(tag))) return css(entry.color);
  return solid ? '#23263a' : '#596080';
}

export class Minimap {
  /** @type {Level | undefined} */
  #level;
  #depth = 0;
  #tick = 0;
  #tiles = createCanvas(1, 1);
  #known = { left: 0, top: 0, right: 0, bottom: 0 };
  /** @type {Map<number, Pos & {bornMs: number}>} */
  #pings = new Map();
  #context;
  #catalogue;

  /** @param {HTMLCanvasElement} canvas Sized by CSS. @param {Catalogue} catalogue */
  constructor(canvas, catalogue) {
    this.#context = contextOf(canvas);
    this.#catalogue = catalogue;
  }

  /** @param {Pos} pos @param {number} seat */
  ping(pos, seat) {
    this.#pings.set(seat, { ...pos, bornMs: performance.now() });
  }

  /** A few times a second is enough. @param {{view: View, follow?: number | null}} frame */
  draw({ view, follow }) {
    const context = this.#context;
    const { canvas } = context;
    const ratio = window.devicePixelRatio;
    const width = Math.round(canvas.clientWidth * ratio);
    const height = Math.round(canvas.clientHeight * ratio);
    if (width === 0 || height === 0) return;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    this.#updateTiles(view);

    const { left, top, right, bottom } = this.#known;
    const fit = Math.min(width / Math.max(MIN_SPAN, right - left), height / (bottom - top));
    const zoom = fit < 2 ? fit : Math.floor(fit);
    const originX = Math.round((width - (left + right) * zoom) / 2);
    const originY = Math.round((height - (top + bottom) * zoom) / 2);
    const tiles = this.#tiles.canvas;
    context.clearRect(0, 0, width, height);
    context.imageSmoothingEnabled = zoom < 2;
    context.drawImage(tiles, originX, originY, tiles.width * zoom, tiles.height * zoom);

    /** @type {(pos: Pos, size: number, least: number, fill: string, edge: string) => void} */
    const dot = ({ x, y }, size, least, fill, edge) => {
      const side = Math.round(Math.max(size * zoom, least * ratio));
      const dotLeft = Math.round(originX + (x + size / 2) * zoom - side / 2);
      const dotTop = Math.round(originY + (y + size / 2) * zoom - side / 2);
      context.lineWidth = 2 * ratio;
      context.strokeStyle = edge;
      context.strokeRect(dotLeft, dotTop, side, side);
      context.fillStyle = fill;
      context.fillRect(dotLeft, dotTop, side, side);
    };
    for (const isHeroes of [false, true]) {
      for (const { id, kind, pos, hp } of view.actors) {
        const { role, size = 1, entry } = this.#catalogue.actors[kind] ?? {};
        if (!entry || (role === 'Hero') !== isHeroes) continue;
        if (isHeroes)
          dot(
            pos,
            1,
            4,
            hp > 0 ? css(entry.color) : SHADOW,
            id === follow || hp === 0 ? '#fff' : SHADOW,
          );
        else if (role === 'Boss') dot(pos, size, 7, '#ff4a32', SHADOW);
        else if (role === 'Rune') dot(pos, size, 4, SHADOW, css(entry.color));
        else dot(pos, size, 2, role === 'Monster' ? '#e8604c' : css(entry.color), '#0000');
      }
    }
    if (view.run.stage.kind === 'Cleared') dot(view.run.stage.exit, 1, 6, SHADOW, '#ffe890');
    for (const ping of this.#pings.values()) {
      if (performance.now() - ping.bornMs < PING_MS) dot(ping, 1, 9, '#0000', '#fff');
    }
  }

  /** Paints the tiles that changed, one pixel each. @param {View} view */
  #updateTiles({ terrain, run, tick }) {
    const isAnother =
      run.depth !== this.#depth ||
      tick < this.#tick ||
      this.#level?.width !== terrain.width ||
      this.#level.height !== terrain.height;
    if (isAnother || !this.#level) {
      this.#level = new Level(this.#catalogue, terrain);
      this.#tiles = createCanvas(terrain.width, terrain.height);
      this.#known = { left: terrain.width, top: terrain.height, right: 0, bottom: 0 };
    }
    this.#depth = run.depth;
    this.#tick = tick;
    const [level, known] = [this.#level, this.#known];
    level.update(terrain, undefined, (x, y) => {
      const kind = level.kindAt(x, y);
      this.#tiles.clearRect(x, y, 1, 1);
      if (!kind) return;
      this.#tiles.fillStyle = colorOf(kind);
      this.#tiles.fillRect(x, y, 1, 1);
      known.left = Math.min(known.left, x);
      known.top = Math.min(known.top, y);
      known.right = Math.max(known.right, x + 1);
      known.bottom = Math.max(known.bottom, y + 1);
    });
  }
}
