// Pixel explosions of any radius: a billowing ball that swells, cools and burns out from within.

import { paintPixels } from './canvas.js';
import { darken, pixel } from './colors.js';
import { noise } from './textures.js';

export const EXPLOSION_FRAMES = 8;
/** In art pixels. A larger explosion is this one, enlarged. */
const LARGEST_RADIUS = 56;

/** @type {Map<string, HTMLCanvasElement>} */
const frames = new Map();

/**
 * @param {number} wantedRadius In art pixels.
 * @param {readonly number[]} colors From the hottest to the coolest.
 * @param {number} frame
 */
export function explosionFrame(wantedRadius, colors, frame) {
  const radius = Math.min(LARGEST_RADIUS, Math.round(wantedRadius));
  const key = `${radius} ${colors} ${frame}`;
  const known = frames.get(key);
  if (known) return known;

  const bands = [...colors, darken(colors.at(-1) ?? 0, 0.55)].map(pixel);
  const age = (frame + 1) / EXPLOSION_FRAMES;
  const front = 1 - (1 - age) ** 3 * 0.75;
  const side = radius * 2;
  const pixels = new Uint32Array(side * side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const out = Math.hypot(x - radius, y - radius) / radius;
      if (out > front) continue;
      const billow = noise(x, y + frame * 2, 11) * 0.7 + noise(x, y + frame * 3, 4) * 0.3;
      const depth = out / front + billow * 0.3;
      if (depth > 1.05 || depth + billow * 0.4 < age * 1.75 - 0.35) continue;
      const coolness = depth * depth * 0.55 + billow * 0.3 + age * 0.45 - 0.22;
      pixels[x + y * side] =
        bands[Math.max(0, Math.floor(coolness * bands.length))] ?? bands.at(-1) ?? 0;
    }
  }
  const { canvas } = paintPixels({ width: side, height: side, pixels });
  frames.set(key, canvas);
  return canvas;
}
