// The bosses and their broods. A later phase is the one before it, recoloured, with new parts over
// or behind it.

import { BROODMOTHER } from './broodmother.js';
import { CAVE_TYRANT } from './cave-tyrant.js';
import { DROWNED_QUEEN } from './drowned-queen.js';
import { GORGE_WORM } from './gorge-worm.js';
import { HOLLOW_KING } from './hollow-king.js';
import { TWINS } from './twins.js';

export const BOSSES = {
  ...CAVE_TYRANT,
  ...BROODMOTHER,
  ...HOLLOW_KING,
  ...GORGE_WORM,
  ...DROWNED_QUEEN,
  ...TWINS,
};
