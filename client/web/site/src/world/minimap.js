// A small map of what the party has explored, with everybody on it. Its bright edges lead to
// where the party has not been.

import { contextOf, createCanvas, SHADOW } from '../art/canvas.js';
import { css } from '../art/colors.js';
import { PING_MS } from './beacons.js';
import { Level } from './level.js';
import { isCamp, isMarker, markersOf } from './markers.js';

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

const FRONTIER_COLOR = '#f4f0d8';
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Whether a tile is open ground beside one that nobody has seen. @param {Level} level @param {number} x @param {number} y */
export const isFrontier = (level, x, y) =>
  level.kindAt(x, y)?.solid === false && SIDES.some(([dx, dy]) => !level.kindAt(x + dx, y + dy));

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

    // Whatever is on the map is in its frame, a hinted gate too.
    const markers = markersOf(view, this.#catalogue);
    const [xs, ys] = [
      markers.map(({ actor }) => actor.pos.x),
      markers.map(({ actor }) => actor.pos.y),
    ];
    const left = Math.min(this.#known.left, Math.min(...xs) - 2);
    const top = Math.min(this.#known.top, Math.min(...ys) - 2);
    const right = Math.max(this.#known.right, Math.max(...xs) + 3);
    const bottom = Math.max(this.#known.bottom, Math.max(...ys) + 3);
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
        else if (isMarker(this.#catalogue.actors[kind]))
          dot(pos, size, 5, css(entry.color), '#fff');
        else if (role === 'Rune') dot(pos, size, 4, SHADOW, css(entry.color));
        else dot(pos, size, 2, role === 'Monster' ? '#e8604c' : css(entry.color), '#0000');
      }
    }
    if (view.run.stage.kind === 'Cleared' && !isCamp(markers))
      dot(view.run.stage.exit, 1, 6, SHADOW, '#ffe890');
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
      this.#paintTile(level, x, y);
      for (const [dx, dy] of SIDES) this.#paintTile(level, x + dx, y + dy);
      if (!level.kindAt(x, y)) return;
      known.left = Math.min(known.left, x);
      known.top = Math.min(known.top, y);
      known.right = Math.max(known.right, x + 1);
      known.bottom = Math.max(known.bottom, y + 1);
    });
  }

  /** @param {Level} level @param {number} x @param {number} y */
  #paintTile(level, x, y) {
    const kind = level.kindAt(x, y);
    this.#tiles.clearRect(x, y, 1, 1);
    if (!kind) return;
    this.#tiles.fillStyle = isFrontier(level, x, y) ? FRONTIER_COLOR : colorOf(kind);
    this.#tiles.fillRect(x, y, 1, 1);
  }
}
