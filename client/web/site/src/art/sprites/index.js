// Every sprite, by sheet and content key.

import { MARKS, SHOTS } from './marks.js';

/** @type {(...groups: Record<string, import('../pixels.js').Sprite>[]) => Map<string, import('../pixels.js').Sprite>} */
const sheet = (...groups) => new Map(groups.flatMap((group) => Object.entries(group)));

export const SHEETS = {
  actors: sheet(),
  tiles: sheet(),
  shots: sheet(SHOTS),
  statuses: sheet(),
  icons: sheet(),
  marks: sheet(MARKS),
};
