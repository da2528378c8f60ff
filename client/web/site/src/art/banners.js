// The banners that players earn: a small flag in a colour, with a pattern on it.

import { paintPixels } from './canvas.js';
import { parse, render } from './pixels.js';
import { INKS } from './sprites/inks.js';

/** @import { Reward } from '../net/generated.js' */

/** The left half of the cloth, by `Reward.pattern`. `z` is the banner's colour. */
export const BANNER_PATTERNS = new Map([
  ['plain', 'zzzz zzzz zzzz zzzz zzzz zzzz zzzz'],
  ['stripe', 'zzzz zzzz kkkk wwww kkkk zzzz zzzz'],
  ['chevron', 'zzzw zzww zwwk wwkz wkzz kzzz zzzz'],
  ['cross', 'zzkw zzkw wwww wwww zzkw zzkw zzkw'],
  ['checks', 'zkkz zkkz kzzk kzzk zkkz zkkz zzzz'],
  ['diamond', 'zzzk zzkw zkww kwww zkww zzkw zzzk'],
]);

/** A new canvas of 10 by 12 art pixels. @param {Pick<Reward, 'color' | 'pattern'>} banner */
export function paintBanner({ color, pattern }) {
  const cloth = BANNER_PATTERNS.get(pattern) ?? BANNER_PATTERNS.get('plain');
  const grid = parse({ mirror: true, art: `hhhh ${cloth} zzz. zz..` });
  return paintPixels(render(grid, { outline: INKS.k, inks: { z: color } })).canvas;
}
