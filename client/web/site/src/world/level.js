// The level as this client shows it: the View's tiles, with predicted digs and builds on top.

/** @import { Catalogue, Terrain, TileKind } from '../net/generated.js' */

export class Level {
  #kinds;

  /** @param {Catalogue} catalogue @param {Terrain} terrain */
  constructor(catalogue, { width, height }) {
    this.#kinds = catalogue.tiles;
    this.width = width;
    this.height = height;
    this.tiles = new Uint8Array(width * height);
    /** Grows with every change, so that others can tell when their work is stale. */
    this.version = 0;
  }

  /**
   * @param {Terrain} terrain
   * @param {Map<number, number> | undefined} overrides
   * @param {(x: number, y: number, was: TileKind | undefined) => void} onChange Told after each one.
   */
  update(terrain, overrides, onChange) {
    const { tiles, width } = this;
    const predicted = overrides?.size ? overrides : undefined;
    for (let at = 0; at < tiles.length; at++) {
      const tile = predicted?.get(at) ?? terrain.tiles[at] ?? 0;
      const was = tiles[at] ?? 0;
      if (tile === was) continue;
      tiles[at] = tile;
      this.version++;
      onChange(at % width, Math.floor(at / width), was ? this.#kinds[was] : undefined);
    }
  }

  /**
   * @param {{x: number, y: number, columns: number, rows: number}} window
   * @param {(kind: TileKind, x: number, y: number) => void} visit
   */
  eachKnown({ x, y, columns, rows }, visit) {
    for (let row = y; row < y + rows; row++) {
      for (let column = x; column < x + columns; column++) {
        const kind = this.kindAt(column, row);
        if (kind) visit(kind, column, row);
      }
    }
  }

  /** Nothing for a tile that is unknown or outside. @param {number} x @param {number} y */
  kindAt(x, y) {
    const tile = x >= 0 && x < this.width && this.tiles[x + y * this.width];
    return tile ? this.#kinds[tile] : undefined;
  }
}
