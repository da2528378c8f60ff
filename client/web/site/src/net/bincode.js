// bincode's standard layout, as the building blocks from which `generated.js` is made.

/**
 * @template T
 * @typedef {{ read(from: Reader): T, write(value: T, to: number[]): void }} Codec
 */

/** A frame that cannot be read. */
export class WireError extends Error {}

export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.position = 0;
  }

  get left() {
    return this.bytes.length - this.position;
  }

  byte() {
    if (this.left < 1) throw new WireError('the frame ends in the middle of a value');
    return this.bytes[this.position++];
  }

  /** @param {number} length */
  take(length) {
    if (this.left < length) throw new WireError('the frame ends in the middle of a value');
    this.position += length;
    return this.bytes.subarray(this.position - length, this.position);
  }
}

/**
 * Reads a value that fills `bytes` exactly.
 * @template T
 * @param {Codec<T>} codec
 * @param {Uint8Array} bytes
 */
export function decode(codec, bytes) {
  const from = new Reader(bytes);
  const value = codec.read(from);
  if (from.left > 0) throw new WireError(`a section has ${from.left} bytes left over`);
  return value;
}

/**
 * @template T
 * @param {T[]} options
 * @param {number} index
 */
export function pick(options, index) {
  if (index >= options.length) throw new WireError('an index is out of range');
  return options[index];
}

// A first byte below this is the number; this and the next two announce 2, 4 and 8 bytes.
const WIDE = 251;

/** @type {Codec<number>} */
export const u8 = { read: (from) => from.byte(), write: (value, to) => to.push(value & 0xff) };

/** @type {Codec<boolean>} */
export const bool = {
  read: (from) => pick([false, true], from.byte()),
  write: (value, to) => to.push(value ? 1 : 0),
};

/** @type {Codec<bigint>} */
export const u64 = {
  read(from) {
    const first = from.byte();
    if (first < WIDE) return BigInt(first);
    const bytes = from.take(pick([2, 4, 8], first - WIDE));
    return bytes.reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);
  },
  write(value, to) {
    const size = value < 1n << 16n ? 0 : value < 1n << 32n ? 1 : 2;
    to.push(value < WIDE ? Number(value) : WIDE + size);
    if (value < WIDE) return;
    for (let i = 0; i < 2 << size; i++) to.push(Number((value >> BigInt(8 * i)) & 0xffn));
  },
};

/** @type {Codec<number>} */
export const uint = {
  read: (from) => Number(u64.read(from)),
  // A pointer outside the level must not become a frame that the server refuses.
  write: (value, to) => u64.write(BigInt(Math.max(0, Math.round(value) || 0)), to),
};

/** @type {Codec<number>} */
export const int = {
  read: (from) => unzigzag(uint.read(from)),
  write: (value, to) => uint.write(((value << 1) ^ (value >> 31)) >>> 0, to),
};

/** @param {number} code 0, 1, 2, 3 and so on for 0, -1, 1, -2 */
export const unzigzag = (code) => (code >>> 1) ^ -(code & 1);

const textDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
const textEncoder = new TextEncoder();

/** @type {Codec<string>} */
export const string = {
  read: (from) => textDecoder.decode(from.take(uint.read(from))),
  write: (value, to) => list(u8).write([...textEncoder.encode(value)], to),
};

/** @type {<T>(inner: Codec<T>) => Codec<T | null>} */
export const option = (inner) => ({
  read: (from) => (bool.read(from) ? inner.read(from) : null),
  write(value, to) {
    const present = value !== null && value !== undefined;
    bool.write(present, to);
    if (present) inner.write(value, to);
  },
});

/** @type {<T>(item: Codec<T>) => Codec<T[]>} */
export const list = (item) => ({
  read(from) {
    const items = [];
    for (let left = uint.read(from); left > 0; left--) items.push(item.read(from));
    return items;
  },
  write(values, to) {
    uint.write(values.length, to);
    for (const value of values) item.write(value, to);
  },
});

/** @type {(...items: Codec<any>[]) => Codec<any>} */
export const tuple = (...items) => ({
  read: (from) => items.map((item) => item.read(from)),
  write(values, to) {
    for (const [index, item] of items.entries()) item.write(values[index], to);
  },
});

/** @type {(fields: Record<string, Codec<any>>) => Codec<any>} */
export const struct = (fields) => {
  const entries = Object.entries(fields);
  return {
    read: (from) => Object.fromEntries(entries.map(([name, field]) => [name, field.read(from)])),
    write(value, to) {
      for (const [name, field] of entries) field.write(value[name], to);
    },
  };
};

/** @type {(all: string[]) => Codec<any>} */
export const names = (all) => ({
  read: (from) => pick(all, from.byte()),
  write(name, to) {
    if (!all.includes(name)) throw new TypeError(`${name} is none of ${all.join(', ')}`);
    to.push(all.indexOf(name));
  },
});

/** @type {(all: Record<string, Record<string, Codec<any>>>) => Codec<any>} */
export const variants = (all) => {
  const kinds = names(Object.keys(all));
  const bodies = Object.fromEntries(Object.entries(all).map(([kind, of]) => [kind, struct(of)]));
  return {
    read(from) {
      const kind = kinds.read(from);
      return { kind, ...bodies[kind].read(from) };
    },
    write(value, to) {
      kinds.write(value.kind, to);
      bodies[value.kind].write(value, to);
    },
  };
};
