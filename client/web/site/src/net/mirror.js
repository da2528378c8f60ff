// Rebuilds the server's View from its frames, as `Mirror` does in the protocol crate.

import { decode, list, option, Reader, tuple, u8, uint, WireError } from './bincode.js';
import * as types from './generated.js';
import { applyMotion, applyTiles, applyVitals, readWarning } from './packed.js';
import { readSections } from './sections.js';

/** @import { Codec } from './bincode.js' */

/**
 * What one frame brought.
 * @typedef {object} Update
 * @property {types.ServerMessage[]} messages
 * @property {types.Event[]} events
 * @property {boolean} ticked The View is new, by a delta or by a snapshot.
 * @property {boolean} snapshot The View was replaced, so nothing should glide from the one before.
 * @property {boolean} desynced A checksum differed.
 */

const FIRST_MESSAGE = 128;
const JSON_KINDS = new Map([...types.ServerMessageJsonTags].map(([kind, tag]) => [tag, kind]));

export class Mirror {
  /** @type {types.View | null} Changed in place; a `pos` is replaced, so it is safe to keep. */
  view = null;
  /** @type {types.Own | null} Its `sheet` is replaced on each change, so `===` tells of one. */
  own = null;

  /**
   * @param {Uint8Array} frame
   * @throws {WireError}
   */
  apply(frame) {
    /** @type {Update} */
    const update = { messages: [], events: [], ticked: false, snapshot: false, desynced: false };
    for (const [tag, body] of readSections(frame)) {
      const variant = tag - FIRST_MESSAGE;
      if (variant < 0) BY_TAG[tag]?.(this, body, update);
      else if (variant < types.PLAIN_SERVER_VARIANTS) {
        const bytes = new Uint8Array(body.length + 1);
        bytes[0] = variant;
        bytes.set(body, 1);
        update.messages.push(decode(types.ServerMessageCodec, bytes));
      } else if (JSON_KINDS.has(tag)) {
        const message = { kind: JSON_KINDS.get(tag), value: parseJson(body) };
        update.messages.push(/** @type {types.ServerMessage} */ (message));
      }
    }
    return update;
  }

  /** An independent copy, such as a point that a replay can seek back to. */
  clone() {
    return Object.assign(new Mirror(), structuredClone({ view: this.view, own: this.own }));
  }
}

/**
 * The frames of a replay, each of which follows its length. One that is cut off is left out.
 * @param {Uint8Array} bytes
 */
export function splitFrames(bytes) {
  const frames = [];
  for (const from = new Reader(bytes); from.left >= 4; ) {
    const length = littleEndian(from.take(4));
    if (length > from.left) break;
    frames.push(from.take(length));
  }
  return frames;
}

/** @type {Record<string, (mirror: Mirror, body: Uint8Array, update: Update) => unknown>} */
const SECTIONS = {
  motion({ view }, body, update) {
    applyMotion(known(view), body, update.events);
    update.ticked = true;
  },
  vitals: ({ view, own }, body) => applyVitals(known(own).vitals, known(view).tick, body),
  tiles: ({ view }, body) => applyTiles(known(view).terrain.tiles, body),
  actor: ({ view }, body) => insert(known(view).actors, decode(types.ActorCodec, body), 'id'),
  event: (_, body, update) => update.events.push(decode(types.EventCodec, body)),
  warning: ({ view }, body) =>
    insert(known(view).warnings, readWarning(known(view).tick, body), 'id'),
  checksum({ view }, body, update) {
    update.desynced ||= differs(known(view), body);
  },
  snapshot(mirror, body, update) {
    mirror.view = decode(types.ViewCodec, body);
    const { terrain } = mirror.view;
    terrain.tiles = new Array(terrain.width * terrain.height).fill(0);
    update.ticked = update.snapshot = true;
  },
  heroes({ view }, body) {
    known(view).heroes = decode(list(types.HeroCodec), body);
  },
  run({ view }, body) {
    known(view).run = decode(types.RunCodec, body);
  },
  own(mirror, body) {
    mirror.own = decode(types.OwnCodec, body);
  },
  kit({ own }, body) {
    known(own).kit = decode(types.KitCodec, body);
  },
  stats: ({ own }, body) => amend(own, { stats: decode(list(types.StatLineCodec), body) }),
  growth({ own }, body) {
    const levels = list(tuple(types.ClassIdCodec, u8));
    const [classes, perks] = decode(tuple(levels, list(types.PerkIdCodec)), body);
    amend(own, { classes, perks });
  },
  items({ own }, body) {
    const [items, capacity] = decode(tuple(list(types.ItemCodec), u8), body);
    amend(own, { items, capacity });
  },
  offer: ({ own }, body) => amend(own, { offer: decode(option(types.OfferCodec), body) }),
  hero: ({ view }, body) => insert(known(view).heroes, decode(types.HeroCodec, body), 'seat'),
  lit({ view }, body) {
    known(view).run.lit = decode(list(types.AreaCodec), body);
  },
};
const BY_TAG = Object.values(SECTIONS);

/** @param {Uint8Array} body */
function parseJson(body) {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    throw new WireError('a message is not valid JSON');
  }
}

/** @type {<T>(baseline: T | null) => T} */
function known(baseline) {
  if (baseline === null) throw new WireError('a change arrived before the state that it changes');
  return baseline;
}

/** @type {(own: types.Own | null, changes: Partial<types.Sheet>) => void} */
function amend(own, changes) {
  known(own).sheet = { ...known(own).sheet, ...changes };
}

/** @type {<T>(items: T[], item: T, key: keyof T) => void} Keeps the order of the keys. */
function insert(items, item, key) {
  const place = items.findIndex((other) => other[key] >= item[key]);
  if (place < 0) items.push(item);
  else items.splice(place, items[place][key] === item[key] ? 1 : 0, item);
}

/** @type {[keyof types.View, Codec<any>][]} By their bits in a checksum. */
const PARTS = [
  ['terrain', types.TerrainCodec],
  ['actors', list(types.ActorCodec)],
  ['heroes', list(types.HeroCodec)],
  ['shots', list(types.ShotCodec)],
  ['warnings', list(types.WarningCodec)],
  ['run', types.RunCodec],
  ['gauges', types.GaugesCodec],
];

/** @type {(view: types.View, body: Uint8Array) => boolean} */
function differs(view, body) {
  const from = new Reader(body);
  const parts = from.byte();
  if (parts >> PARTS.length) return false;
  /** @type {number[]} */
  const bytes = [];
  uint.write(view.tick, bytes);
  for (const [bit, [part, codec]] of PARTS.entries()) {
    if ((parts >> bit) & 1) codec.write(view[part], bytes);
  }
  const fnv = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return fnv >>> 0 !== littleEndian(from.take(4));
}

/** @param {Uint8Array} bytes */
const littleEndian = (bytes) => bytes.reduceRight((value, byte) => value * 256 + byte, 0);
