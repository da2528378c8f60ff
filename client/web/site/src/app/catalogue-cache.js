/** The last catalogue, kept for the next visit. The Cache API would need a secure context. */

/** @import { PackedCatalogue } from '../net/generated.js' */

import { load, save } from './storage.js';

/** Null unless it is well-formed. Damaged bytes fail their checksum when they are inflated. */
export function loadCatalogue() {
  const { hash, zlib } = load('localStorage', 'catalogue') ?? {};
  if (typeof hash !== 'string' || typeof zlib !== 'string') return null;
  return { hash, zlib: Array.from(zlib, (byte) => byte.charCodeAt(0)) };
}

/** @param {PackedCatalogue} packed */
export const saveCatalogue = ({ hash, zlib }) =>
  save('localStorage', 'catalogue', {
    hash,
    zlib: Array.from(zlib, (byte) => String.fromCharCode(byte)).join(''),
  });
