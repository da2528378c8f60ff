// The compressed form in which the server sends its catalogue.

import { decode } from './bincode.js';
import { CatalogueCodec } from './generated.js';

/** Safari before 16.4 cannot inflate, and is sent the plain catalogue. */
export const canUnpackCatalogue = 'DecompressionStream' in globalThis;

/**
 * Rejects if the bytes are damaged.
 * @param {{zlib: ArrayLike<number>}} packed
 */
export async function unpackCatalogue({ zlib }) {
  const stream = new Blob([Uint8Array.from(zlib)]).stream();
  const plain = new Response(stream.pipeThrough(new DecompressionStream('deflate')));
  return decode(CatalogueCodec, new Uint8Array(await plain.arrayBuffer()));
}
