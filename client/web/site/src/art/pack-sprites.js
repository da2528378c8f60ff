// The PNG sprites that the server's content packs bring.

import { createCanvas } from './canvas.js';

/** @import { Pose } from './pixels.js' */
/** @typedef {{image: HTMLImageElement, url: string}} Strip Square frames, side by side. */

/** The frame of each pose. A strip that is too short uses its first. @type {Record<Pose, number>} */
const FRAMES = { stand: 0, breathe: 0, left: 1, right: 2, raise: 3, strike: 4 };

/** By content key. Replaced, never changed, so that a cache can tell that it is stale. @type {Map<string, Strip>} */
export let packSprites = new Map();

/**
 * Call on joining a room, and whenever a catalogue arrives. What cannot be loaded is drawn as it would be without a pack.
 * @returns {Promise<boolean>} Whether any sprite changed.
 */
export async function loadPackSprites() {
  /** @type {{sprites?: {key: string, url: string}[]}} */
  const { sprites } = await fetch('api/sprites', { cache: 'no-cache' })
    .then((response) => response.json())
    .catch(() => ({}));
  if (!sprites) return false;
  /** @type {Map<string, Strip>} */
  const loaded = new Map();
  await Promise.allSettled(
    sprites.map(async ({ key, url }) => {
      const image = Object.assign(new Image(), { src: url });
      await image.decode();
      loaded.set(key, { image, url });
    }),
  );
  const isSame =
    loaded.size === packSprites.size &&
    [...loaded].every(([key, { url }]) => packSprites.get(key)?.url === url);
  if (!isSame) packSprites = loaded;
  return !isSame;
}

/** @param {Strip} strip @param {Pose} pose @param {number} side In art pixels. */
export function packFrame({ image }, pose, side) {
  const { height, width } = image;
  const frame = (FRAMES[pose] + 1) * height <= width ? FRAMES[pose] : 0;
  const context = createCanvas(side, side);
  context.imageSmoothingEnabled = side < height;
  context.drawImage(image, frame * height, 0, height, height, 0, 0, side, side);
  return context;
}
