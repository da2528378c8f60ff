// Paints one tile of the level: its floor, the wall or pool on it, and its sprite or glyph.

import { drawGlyph, TILE_PIXELS } from './canvas.js';
import { along, css, darken, lighten, mix, pixel } from './colors.js';
import { FACE, MAX_DEPTH, NEIGHBOURS, shapeOf } from './shapes.js';
import { hash, noise, toneAt } from './textures.js';

/** @import { TileKind } from '../net/generated.js' */
/** @import { WallStyle, Palette, Skin, Surface } from './skins.js' */
/** @import { Atlas } from './atlas.js' */
/** @typedef {(x: number, y: number) => TileKind | undefined} KindAt Nothing where unknown. */

/** Tiles that merge with neighbours of their own kind, or with the same `joins`. @type {Map<string, Surface & {joins?: string}>} */
export const POOLS = new Map([
  ['water', { texture: 'ripples', ramp: [0x14305c, 0x2a62a0, 0x5ca4d4], joins: 'water' }],
  ['charged_water', { texture: 'ripples', ramp: [0x2c50a8, 0x68a8f0, 0xe0f4ff], joins: 'water' }],
  ['sparking_water', { texture: 'ripples', ramp: [0x1c3c7c, 0x407cc4, 0x90c8f0], joins: 'water' }],
  ['flood', { texture: 'ripples', ramp: [0x081838, 0x143c78, 0x3070b0], joins: 'water' }],
  ['rising_water', { texture: 'ripples', ramp: [0x38546c, 0x5480a0, 0x98c4dc], joins: 'water' }],
  ['ebbing_water', { texture: 'dunes', ramp: [0x303c4c, 0x4c6478, 0x88a8bc], joins: 'water' }],
  ['sparking_flood', { texture: 'ripples', ramp: [0x1c3c7c, 0x407cc4, 0x90c8f0], joins: 'water' }],
  ['charged_flood', { texture: 'ripples', ramp: [0x2c50a8, 0x68a8f0, 0xe0f4ff], joins: 'water' }],
  ['quicksand', { texture: 'ripples', ramp: [0x4c3418, 0x785830, 0xa08048] }],
  ['gas_blaze', { texture: 'ripples', ramp: [0x701c60, 0xf0602c, 0xfff0a0] }],
  ['basalt', { texture: 'boulders', ramp: [0x121018, 0x34303e, 0x6a6478] }],
  ['mud', { texture: 'boulders', ramp: [0x2a1a14, 0x46301e, 0x644828] }],
  ['lava', { texture: 'ripples', ramp: [0x8a1408, 0xe8480c, 0xfff060] }],
  ['moat', { texture: 'ripples', ramp: [0x8a1408, 0xe8480c, 0xfff060] }],
  ['cooled_lava', { texture: 'boulders', ramp: [0x1c1418, 0x483838, 0x786060] }],
  ['venom', { texture: 'ripples', ramp: [0x2a5c14, 0x58a820, 0xc8f860] }],
]);

/** Tiles that are only a surface, with no sprite on it. */
export const WITHOUT_SPRITE = new Set([
  'floor',
  'vault_floor',
  'rock',
  'hidden_door',
  'border',
  'wall',
  'vault_wall',
  'masonry',
]);

/** How much darker than its neighbours a wall is. */
const DARKER_WALLS = new Map([
  ['border', 0.35],
  ['basalt', 0.45],
  ['wall_brittle', 0.3],
]);

/** Tiles that are drawn as part of the rock, whatever their tags. */
const IN_ROCK = ['secret_door', 'spring', 'magma_pocket', 'vein'];

/** @type {(kind: TileKind | undefined) => boolean} */
const isWall = (kind) =>
  !!kind &&
  kind.entry.key !== 'pillar' &&
  (kind.entry.tags.includes('wall') || isBuilt(kind) || IN_ROCK.includes(kind.entry.key));
/** @type {(kind: TileKind | undefined) => boolean} */
const isBuilt = (kind) => !!kind?.entry.tags.includes('built');

export class TilePainter {
  #image = new ImageData(TILE_PIXELS, TILE_PIXELS);
  #pixels = new Uint32Array(this.#image.data.buffer);
  #colors = new Uint32Array(TILE_PIXELS * TILE_PIXELS);
  #skin;
  #palette;
  #atlas;
  #kindAt;

  /** @param {Skin} skin @param {Palette} palette @param {Atlas} atlas @param {KindAt} kindAt */
  constructor(skin, palette, atlas, kindAt) {
    this.#skin = skin;
    this.#palette = palette;
    this.#atlas = atlas;
    this.#kindAt = kindAt;
  }

  /**
   * All that a tile's picture takes from its kind and its neighbours, so that an equal key means
   * an equal picture.
   * @param {TileKind} kind @param {number} x @param {number} y
   */
  keyOf(kind, x, y) {
    const walls = this.#mask(x, y, isWall);
    const joined = this.#joinMask(kind, x, y);
    return `${kind.entry.key} ${walls} ${joined} ${this.#isPaved(kind, x, y)}`;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {{x: number, y: number, width: number, height: number}} box Where on the canvas.
   * @param {number} x
   * @param {number} y
   */
  paint(context, box, x, y) {
    const kind = this.#kindAt(x, y);
    if (!kind || !this.#skin.sprites) {
      const tint = kind && (kind.solid || POOLS.has(kind.entry.key)) ? 0.2 : 0.06;
      const color = kind ? this.#glyphColor(kind) : 0;
      context.fillStyle = css(mix(0, color, tint));
      context.fillRect(box.x, box.y, box.width, box.height);
      if (kind) drawGlyph(context, kind.entry.glyph, css(color), box);
      return;
    }
    const { key } = kind.entry;
    const pool = POOLS.get(key);
    this.#paintFloor(kind, x, y);
    if (pool) this.#paintPool(pool, kind, x, y);
    if (isWall(kind)) this.#paintWall(kind, x, y);
    for (let at = 0; at < TILE_PIXELS * TILE_PIXELS; at++)
      this.#pixels[at] = pixel(this.#colors[at] ?? 0);
    context.putImageData(this.#image, box.x, box.y);
    const picture = this.#atlas.sprite('tiles', key)?.frame('stand');
    if (!picture && (pool || WITHOUT_SPRITE.has(key))) return;
    if (!picture) return drawGlyph(context, kind.entry.glyph, css(kind.entry.color), box);
    // Cropped to the tile, because a neighbour may be repainted without this one.
    const [left, top] = [(picture.width - TILE_PIXELS) >> 1, (picture.height - TILE_PIXELS) >> 1];
    // Half of the sprites on open floor are mirrored, so that they repeat less.
    const isMirrored = kind.buildable && hash(x, y, 31) < 0.5;
    context.setTransform(
      isMirrored ? -1 : 1,
      0,
      0,
      1,
      box.x + (isMirrored ? TILE_PIXELS : 0),
      box.y,
    );
    context.drawImage(picture, left, top, TILE_PIXELS, TILE_PIXELS, 0, 0, TILE_PIXELS, TILE_PIXELS);
    context.resetTransform();
  }

  /** @param {TileKind} kind */
  #glyphColor({ entry }) {
    if (entry.key === 'floor') return this.#palette.floor.ramp[1];
    return entry.key === 'rock' ? this.#palette.rock.rim : entry.color;
  }

  /** @param {number} x @param {number} y @param {(kind: TileKind | undefined) => boolean} joins */
  #mask(x, y, joins) {
    return NEIGHBOURS.reduce(
      (mask, [dx, dy], bit) => (joins(this.#kindAt(x + dx, y + dy)) ? mask | (1 << bit) : mask),
      0,
    );
  }

  /** The neighbours that a pool or a wall merges with. @param {TileKind} kind @param {number} x @param {number} y */
  #joinMask(kind, x, y) {
    // Built walls stand as single blocks, because each is broken or dug by itself.
    if (isBuilt(kind)) return 0;
    if (isWall(kind)) return this.#mask(x, y, (it) => !it || (isWall(it) && !isBuilt(it)));
    const pool = POOLS.get(kind.entry.key);
    if (!pool) return 0;
    return this.#mask(
      x,
      y,
      (it) => !it || it === kind || (!!pool.joins && POOLS.get(it.entry.key)?.joins === pool.joins),
    );
  }

  /** @param {TileKind} kind @param {number} x @param {number} y */
  #isPaved({ entry: { key } }, x, y) {
    if (key.startsWith('vault')) return true;
    return key !== 'floor' && this.#mask(x, y, (it) => it?.entry.key === 'vault_floor') > 0;
  }

  /** @param {TileKind} kind @param {number} x @param {number} y */
  #paintFloor(kind, x, y) {
    const isPaved = this.#isPaved(kind, x, y);
    const { texture, ramp } = isPaved ? this.#palette.vaultFloor : this.#palette.floor;
    const growth = isPaved ? undefined : this.#palette.growth;
    const open = shapeOf(~this.#mask(x, y, isWall) & 255, 0, 0);
    const underWall = isWall(kind);
    for (let at = 0; at < TILE_PIXELS * TILE_PIXELS; at++) {
      const px = x * TILE_PIXELS + (at & 15);
      const py = y * TILE_PIXELS + (at >> 4);
      let tone = toneAt(texture, px, py);
      if (growth) tone += Math.round(noise(px, py, 72) * 5 - 2.5) * 0.025;
      // A faint grid, because steps and attacks go by tiles.
      if ((at & 15) === 15 || at >> 4 === 15) tone -= 0.045;
      const patch = growth ? noise(px, py, 44) : 0;
      // The finer noise adds at most 0.25, so below 0.63 nothing can reach 0.88 and it is skipped.
      const lush = patch > 0.63 ? patch + noise(px, py, 5) * 0.2 + hash(px, py) * 0.05 : 0;
      let color = along(ramp, tone);
      if (growth && lush > 0.88) {
        const blade = hash(px, py >> 1, 4);
        const leaf = along(growth, tone + (blade > 0.85 ? 0.25 : blade < 0.15 ? -0.2 : 0));
        color = mix(color, leaf, lush > 0.94 ? 0.85 : blade > 0.5 ? 0.6 : 0.2);
      }
      const shade = underWall ? 0.4 : (MAX_DEPTH - (open[at] ?? MAX_DEPTH)) * 0.075;
      this.#colors[at] = darken(color, shade);
    }
    if (growth && !underWall && hash(x, y, 21) < 0.14) this.#paintPebble(ramp, x, y);
  }

  /** @param {Surface['ramp']} ramp @param {number} x @param {number} y */
  #paintPebble(ramp, x, y) {
    const start =
      2 + Math.floor(hash(x, y, 22) * 10) + (2 + Math.floor(hash(x, y, 23) * 10)) * TILE_PIXELS;
    const length = 2 + Math.floor(hash(x, y, 24) * 2);
    [0.85, 0.6, 0.1].forEach((tone, row) => {
      this.#colors.fill(
        along(ramp, tone),
        start + row * TILE_PIXELS,
        start + row * TILE_PIXELS + length + Math.min(row, 1),
      );
    });
  }

  /** @param {Surface} pool @param {TileKind} kind @param {number} x @param {number} y */
  #paintPool({ texture, ramp }, kind, x, y) {
    const shape = shapeOf(this.#joinMask(kind, x, y), 7, 0);
    for (let at = 0; at < TILE_PIXELS * TILE_PIXELS; at++) {
      const inside = shape[at] ?? 0;
      const px = x * TILE_PIXELS + (at & 15);
      const py = y * TILE_PIXELS + (at >> 4);
      const depth = inside < MAX_DEPTH ? inside - Math.floor(noise(px, py, 5) * 3) : MAX_DEPTH;
      if (depth <= 0) continue;
      const tone = toneAt(texture, px, py);
      this.#colors[at] =
        depth === 1
          ? darken(ramp[0], 0.4)
          : along(ramp, depth === 2 ? 0.2 : tone + 0.12 - depth / 40);
    }
  }

  /** @param {TileKind} kind @param {number} x @param {number} y */
  #paintWall(kind, x, y) {
    const built = isBuilt(kind);
    const { key } = kind.entry;
    /** @type {WallStyle} */
    const { top, face, rim, rounding } = built
      ? this.#skin.built
      : key === 'vault_wall' || key === 'masonry'
        ? this.#skin.vault
        : this.#palette.rock;
    const shape = shapeOf(this.#joinMask(kind, x, y), rounding, FACE);
    const darkness = DARKER_WALLS.get(key) ?? 0;
    for (let at = 0; at < TILE_PIXELS * TILE_PIXELS; at++) {
      const part = shape[at] ?? 0;
      if (part === 0) continue;
      const px = x * TILE_PIXELS + (at & 15);
      const py = y * TILE_PIXELS + (at >> 4);
      let color;
      if (part === -FACE) color = face.ramp[0];
      else if (part < 0)
        color = along(face.ramp, toneAt(face.texture, px, py) + 0.16 + part * 0.04);
      else if (part === 1) color = darken(rim, hash(px >> 1, py >> 1) * 0.3);
      else color = along(top.ramp, toneAt(top.texture, px, py) + (MAX_DEPTH - part) * 0.07);
      if (part === -1) color = lighten(color, 0.08);
      this.#colors[at] = darken(color, darkness);
    }
  }
}
