// Frames as tagged, length-prefixed sections. `docs/protocol.md` gives the layout.

import { Reader } from './bincode.js';
import { ClientMessageCodec, ClientMessageJsonTags } from './generated.js';

/** @import { ClientMessage } from './generated.js' */

const LONG_TAG = 7;
const LONG_LENGTH = 31;

/**
 * @param {Uint8Array} frame
 * @returns {Generator<[tag: number, body: Uint8Array]>}
 */
export function* readSections(frame) {
  const from = new Reader(frame);
  while (from.left > 0) {
    const header = from.byte();
    const tag = header >> 5 === LONG_TAG ? from.byte() : header >> 5;
    let length = header & LONG_LENGTH;
    for (let more = length === LONG_LENGTH, scale = 1; more; scale *= 0x80) {
      const byte = from.byte();
      length += (byte & 0x7f) * scale;
      more = byte >= 0x80;
    }
    yield [tag, from.take(length)];
  }
}

/**
 * One frame that holds all of the messages.
 * @param {ClientMessage[]} messages
 */
export const encodeClient = (...messages) => Uint8Array.from(messages.flatMap(writeSection));

/**
 * The tag and then the body. bincode writes a variant's place first, and that is the tag.
 * @param {ClientMessage} message
 */
function tagged(message) {
  const tag = ClientMessageJsonTags.get(message.kind);
  if (tag !== undefined && 'value' in message) {
    return [tag, ...new TextEncoder().encode(JSON.stringify(message.value))];
  }
  /** @type {number[]} */
  const bytes = [];
  ClientMessageCodec.write(message, bytes);
  return bytes;
}

/** @param {ClientMessage} message */
function writeSection(message) {
  const [tag, ...body] = tagged(message);
  const header = [(Math.min(tag, LONG_TAG) << 5) | Math.min(body.length, LONG_LENGTH)];
  if (tag >= LONG_TAG) header.push(tag);
  if (body.length >= LONG_LENGTH) {
    let rest = body.length - LONG_LENGTH;
    for (; rest >= 0x80; rest >>= 7) header.push((rest & 0x7f) | 0x80);
    header.push(rest);
  }
  return header.concat(body);
}
