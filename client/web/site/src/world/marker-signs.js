// Draws markers on the level: a picture over each, one label for each task, and arrows to those
// that the party needs to find.

import { TILE_PIXELS } from '../art/canvas.js';
import { css } from '../art/colors.js';
import { arrowTo, drawArrow } from './arrows.js';
import { distance } from './grid.js';
import { bossOf, tasksOf } from './markers.js';

/** @import { Catalogue } from '../net/generated.js' */
/** @import { Graphics } from './graphics.js' */
/** @import { Vec2 } from './grid.js' */
/** @import { Marker } from './markers.js' */

/** A level's markers never leave the View, and the labels of far ones would crowd a large screen. */
const LABEL_TILES = 12;
/** The greatest height of the picture over a marker, in art pixels. */
const PICTURE_PIXELS = 32;
/** A task with more places than this has a small sign on each, and one arrow for all. */
const FEW_PLACES = 4;
/** The tags of markers that have an arrow even while nobody is at them. */
const DESTINATIONS = ['gate', 'route', 'forge', 'shrine'];

/** @param {Marker} marker */
const centreOf = ({ actor: { pos } }) => ({ x: pos.x + 0.5, y: pos.y + 0.5 });

/** @param {Graphics} graphics @param {Marker[]} markers @param {Catalogue} catalogue @param {Vec2} viewer */
export function drawMarkers(graphics, markers, catalogue, viewer) {
  for (const places of tasksOf(markers)) {
    const open = places
      .filter(({ isHeld }) => !isHeld)
      .sort((a, b) => distance(centreOf(a), viewer) - distance(centreOf(b), viewer));
    const isMany = places.length > FEW_PLACES;
    for (const marker of open) {
      const { entry, picture, progress, isObjective, isCounting } = marker;
      const [at, color] = [centreOf(marker), css(entry.color)];
      const boss = bossOf(marker, catalogue);
      const isNearest = marker === open[0];
      const text = [boss?.name ?? entry.name, progress].filter(Boolean).join(' ');
      if (arrowTo(graphics.camera, at)) {
        const isWanted = isObjective || DESTINATIONS.some((tag) => entry.tags.includes(tag));
        if (isWanted && (isNearest || !isMany)) drawArrow(graphics, at, color, text, isCounting);
      } else if (isMany) {
        graphics.stamp(graphics.atlas.figure('actors', picture), at.x, at.y, 0.7);
      } else {
        const top = drawPicture(graphics, graphics.atlas.figure('actors', boss ?? picture), at);
        const { camera } = graphics;
        if (isNearest && (isObjective || boss || distance(viewer, at) < LABEL_TILES))
          graphics.nameTag(text, color, camera.screenX(at.x), camera.screenY(top));
      }
    }
  }
}

/** Returns the height over it. @type {(graphics: Graphics, figure: import('../art/atlas.js').Figure, at: Vec2) => number} */
function drawPicture(graphics, figure, { x, y }) {
  const bob = graphics.reducedMotion ? 0 : Math.sin(graphics.nowMs / 320 + x) * 0.08;
  const scale = Math.min(1, PICTURE_PIXELS / figure.height);
  const height = (figure.height * scale) / TILE_PIXELS;
  graphics.stamp(figure, x, y - 0.9 - height / 2 + bob, scale);
  return y - 1.2 - height;
}
