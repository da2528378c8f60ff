// Reads the bit-packed sections: motion, tiles, a warning and vitals.

import { pick, unzigzag, WireError } from './bincode.js';
import { DIRS, dirOfAngle, stepFrom } from './geometry.js';

/** @import { Event, HitStyle, View, Vitals, Warning } from './generated.js' */

/** Bit fields and Exp-Golomb numbers, highest bit first. */
class Bits {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.position = 0;
  }

  /** Whether only padding is left. */
  get done() {
    const left = this.bytes.length * 8 - this.position;
    return left < 8 && ((this.bytes.at(-1) ?? 0) & ((1 << left) - 1)) === 0;
  }

  flag() {
    if (this.position >= this.bytes.length * 8) throw new WireError('a packed section is cut off');
    const bit = (this.bytes[this.position >> 3] >> (7 - (this.position & 7))) & 1;
    this.position++;
    return bit === 1;
  }

  /** @param {number} width */
  field(width) {
    let value = 0;
    for (let i = 0; i < width; i++) value = value * 2 + Number(this.flag());
    return value;
  }

  /** @param {number} order */
  number(order) {
    let width = order;
    while (!this.flag()) width++;
    return 2 ** width + this.field(width) - 2 ** order;
  }

  /** @type {(from: number, order: number) => number} */
  change(from, order) {
    return (from + unzigzag(this.number(order))) >>> 0;
  }

  /** @type {<T>(list: T[]) => T} */
  oneOf(list) {
    return pick(list, this.field(32 - Math.clz32(Math.max(list.length - 1, 0))));
  }

  /** @param {unknown[]} list */
  removeOneOf(list) {
    list.splice(list.indexOf(this.oneOf(list)), 1);
  }

  pos() {
    return { x: this.field(8), y: this.field(8) };
  }
}

const AMOUNT_ORDER = 4;
const ID_ORDER = 3;
const SMALL_ORDER = 1;
/** @type {HitStyle[]} */
const HIT_STYLES = ['Normal', 'Critical', 'Heal', 'Absorbed'];
/** @type {(keyof View['gauges'])[]} */
const GAUGES = ['bossHealth', 'stagger', 'experience'];

/** @type {Record<string, (view: View, bits: Bits, events: Event[]) => void>} In code order. */
const MOTION = {
  step(view, bits) {
    const actor = bits.oneOf(view.actors);
    actor.facing = bits.oneOf(DIRS);
    actor.pos = stepFrom(actor.pos, actor.facing);
  },
  fire(view, bits) {
    const shooter = bits.flag() ? bits.oneOf(view.actors) : null;
    const owner = shooter ? shooter.id : bits.number(0);
    const origin = shooter && bits.flag() ? shooter.pos : bits.pos();
    const kind = bits.number(SMALL_ORDER);
    const angle = bits.field(8);
    view.shots.push({ kind, owner, origin, angle, fired: (view.tick - bits.number(0)) >>> 0 });
    if (bits.flag() && shooter) shooter.facing = dirOfAngle(angle);
  },
  hit(view, bits, events) {
    const actor = bits.oneOf(view.actors);
    const amount = bits.number(AMOUNT_ORDER);
    const style = pick(HIT_STYLES, bits.number(0));
    if (style === 'Heal') actor.hp = Math.min(actor.hp + amount, actor.maxHp);
    else if (style !== 'Absorbed') actor.hp = Math.max(actor.hp - amount, 0);
    events.push({ kind: 'Hit', target: actor.id, amount, style });
  },
  endShot: (view, bits) => bits.removeOneOf(view.shots),
  gauge(view, bits) {
    const gauge = bits.oneOf(GAUGES);
    view.gauges[gauge] = bits.change(view.gauges[gauge], SMALL_ORDER);
  },
  turn(view, bits) {
    bits.oneOf(view.actors).facing = bits.oneOf(DIRS);
  },
  act(view, bits, events) {
    const actor = bits.oneOf(view.actors);
    const ability = bits.number(ID_ORDER);
    const angle = bits.field(8);
    if (bits.flag()) actor.facing = dirOfAngle(angle);
    events.push({ kind: 'Act', actor: actor.id, ability, angle });
  },
  health(view, bits) {
    const actor = bits.oneOf(view.actors);
    actor.hp = bits.change(actor.hp, SMALL_ORDER);
  },
  place(view, bits) {
    bits.oneOf(view.actors).pos = bits.pos();
  },
  stride(view, bits) {
    bits.oneOf(view.actors).stride = bits.number(ID_ORDER);
  },
  statuses(view, bits) {
    const actor = bits.oneOf(view.actors);
    actor.statuses = [];
    for (let left = bits.number(0); left > 0; left--) actor.statuses.push(bits.number(ID_ORDER));
  },
  remove: (view, bits) => bits.removeOneOf(view.actors),
  endWarning: (view, bits) => bits.removeOneOf(view.warnings),
};
const OPERATIONS = Object.values(MOTION);

/** @type {(view: View, body: Uint8Array, events: Event[]) => void} */
export function applyMotion(view, body, events) {
  const bits = new Bits(body);
  view.tick++;
  while (!bits.done) pick(OPERATIONS, bits.number(0))(view, bits, events);
}

const GAP_ORDER = 5;
const TILE_ORDER = 1;

/** @type {(tiles: number[], body: Uint8Array) => void} */
export function applyTiles(tiles, body) {
  const bits = new Bits(body);
  for (let index = 0, tile = 0; !bits.done; index++) {
    if (!bits.flag()) index += bits.number(GAP_ORDER) + 1;
    if (!bits.flag()) tile = bits.number(TILE_ORDER);
    if (index >= tiles.length) throw new WireError("a tile's place is out of range");
    tiles[index] = tile;
  }
}

const WARNING_ORDERS = { id: 7, small: 2, wide: 5 };

/** @type {(now: number, body: Uint8Array) => Warning} */
export function readWarning(now, body) {
  const { id: idOrder, small, wide } = WARNING_ORDERS;
  const bits = new Bits(body);
  const [id, source, ability] = [idOrder, small, wide].map((order) => bits.number(order));
  const hostile = bits.flag();
  const starts = (now - bits.number(0)) >>> 0;
  const lands = (starts + bits.number(wide)) >>> 0;
  const [origin, width] = [bits.pos(), bits.number(small)];
  const area = { origin, width, bits: [...body.subarray(Math.ceil(bits.position / 8))] };
  return { id, source, ability, hostile, starts, lands, area };
}

const CHANGE_ORDER = 3;

/** @type {(vitals: Vitals, now: number, body: Uint8Array) => void} */
export function applyVitals(vitals, now, body) {
  const { ready } = vitals;
  /** @type {[Record<string, any>, string | number][]} */
  const fields = [
    [ready, 'step'],
    [ready, 'attack'],
    [vitals, 'mana'],
    [ready, 'wall'],
    [ready, 'dash'],
    [ready.abilities, 0],
    [ready.abilities, 1],
    [ready, 'potion'],
    [vitals, 'stone'],
    [vitals, 'potions'],
    [vitals, 'ack'],
  ];
  const bits = new Bits(body);
  if (bits.flag()) vitals.ack = (vitals.ack + 1) >>> 0;
  while (!bits.done) {
    const [holder, key] = pick(fields, bits.number(0));
    holder[key] = bits.change(holder === vitals ? Reflect.get(holder, key) : now, CHANGE_ORDER);
  }
}
