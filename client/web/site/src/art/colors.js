// Arithmetic on `0xRRGGBB` colours.

/** @typedef {[dark: number, middle: number, light: number]} Ramp */

/** @type {(color: number) => string} */
export const css = (color) => `#${color.toString(16).padStart(6, '0')}`;

/** @type {(from: number, to: number, share: number) => number} */
export function mix(from, to, share) {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 255;
    mixed |= Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
  }
  return mixed;
}

/** Shadows lean toward violet, which keeps them from looking muddy. @type {typeof lighten} */
export const darken = (color, share) => mix(color, 0x140a28, share);

/** @type {(color: number, share: number) => number} */
export const lighten = (color, share) => mix(color, 0xfff6d8, share);

/** @type {(ramp: Ramp, tone: number) => number} */
export const along = (ramp, tone) =>
  tone < 0.5
    ? mix(ramp[0], ramp[1], Math.max(0, tone * 2))
    : mix(ramp[1], ramp[2], Math.min(1, tone * 2 - 1));

/** As one opaque pixel of `ImageData`, seen as 32-bit words. @type {(color: number) => number} */
export const pixel = (color) =>
  (0xff000000 | ((color & 255) << 16) | (color & 0xff00) | (color >> 16)) >>> 0;
