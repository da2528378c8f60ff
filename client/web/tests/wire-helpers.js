// Reads the vectors that the Rust code writes, and converts between their JSON and our values.

import { readFileSync } from 'node:fs';

export const readVectors = (name) =>
  JSON.parse(readFileSync(new URL(`vectors/${name}`, import.meta.url), 'utf8'));

export const fromHex = (hex) => Uint8Array.from(Buffer.from(hex, 'hex'));

const snakeCase = (name) =>
  name === 'kindId' ? 'kind' : name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** A decoded value as serde_json writes the Rust one. */
export function asSerde(value) {
  if (typeof value === 'bigint') return Number(value);
  if (Array.isArray(value)) return value.map(asSerde);
  if (value === null || typeof value !== 'object') return value;
  if (typeof value.kind === 'string') {
    const { kind, ...fields } = value;
    if (Object.keys(fields).length === 0) return kind;
    return { [kind]: asSerde('value' in fields ? fields.value : (fields.values ?? fields)) };
  }
  return Object.fromEntries(Object.entries(value).map(([k, v]) => [snakeCase(k), asSerde(v)]));
}
