// Draws markers on the level: a picture over each, one label for each task, and arrows to those
// that the party needs to find.

import { TILE_PIXELS } from '../art/canvas.js';
import { css } from '../art/colors.js';
import { arrowTo, drawArrow } from './arrows.js';
import { centreOf, distance } from './grid.js';
import { bossOf, tasksOf } from './markers.js';
import { drawBrackets } from './previews.js';

/** @import { Catalogue } from '../net/generated.js' */
/** @import { Graphics } from './graphics.js' */
/** @import { Vec2 } from './grid.js' */
/** @import { Marker } from './markers.js' */

/** A level's markers never leave the View, and the labels of far ones would crowd a large screen. */
const LABEL_TILES = 12;
/** The greatest height of the picture over a marker, in art pixels. */
const PICTURE_PIXELS = 32;
/** A task with more places than this has one arrow for all. */
const FEW_PLACES = 4;
const DIG_COLOR = '#ffe98a';
/** The tags of markers that have an arrow even while nobody is at them. */
const DESTINATIONS = ['gate', 'route'];

/** These lie under the heroes. @param {Graphics} graphics @param {Marker[]} markers @param {Catalogue} catalogue */
export function drawMarkerPictures(graphics, markers, catalogue) {
  const bob = graphics.reducedMotion ? 0 : Math.sin(graphics.nowMs / 320) * 0.08;
  for (const marker of markers) {
    const { x, y } = centreOf(marker.actor.pos);
    if (marker.isHeld || !graphics.camera.sees(x, y, 3)) continue;
    const { figure, scale, height } = fittedPicture(graphics, marker, catalogue);
    const isDug = marker.entry.tags.includes('task:dig');
    if (isDug) drawBrackets(graphics, marker.actor.pos, DIG_COLOR);
    // Tiles to dig lie side by side, so a picture over one would cover the next.
    graphics.stamp(figure, x, (isDug ? y : y - 0.9 - height / 2) + bob, scale);
  }
}

/** @param {Graphics} graphics @param {Marker[]} markers @param {Catalogue} catalogue @param {Vec2} viewer */
export function drawMarkerLabels(graphics, markers, catalogue, viewer) {
  const { camera } = graphics;
  for (const places of tasksOf(markers)) {
    const open = places
      .filter(({ isHeld }) => !isHeld)
      .sort(
        (a, b) => distance(centreOf(a.actor.pos), viewer) - distance(centreOf(b.actor.pos), viewer),
      );
    for (const marker of places.length > FEW_PLACES ? open.slice(0, 1) : open) {
      const { entry, isObjective, isCounting } = marker;
      const [at, color] = [centreOf(marker.actor.pos), css(entry.color)];
      const boss = bossOf(marker, catalogue);
      const progress = isObjective ? marker.progress : '';
      const text = `${(boss ?? entry).name} ${progress}`.trim();
      if (arrowTo(camera, at)) {
        if (isObjective || DESTINATIONS.some((tag) => entry.tags.includes(tag)))
          drawArrow(graphics, at, color, text, isCounting);
      } else if (marker === open[0] && (isObjective || distance(viewer, at) < LABEL_TILES)) {
        const top = camera.screenY(at.y - 1.2 - fittedPicture(graphics, marker, catalogue).height);
        // A route's name is on its card, beside the same picture.
        const words = boss ? progress : text;
        if (words) graphics.nameTag(words, color, camera.screenX(at.x), top);
      }
    }
  }
}

/** Its `height` is in tiles. @param {Graphics} graphics @param {Marker} marker @param {Catalogue} catalogue */
function fittedPicture({ atlas }, marker, catalogue) {
  const figure = atlas.figure('actors', bossOf(marker, catalogue) ?? marker.picture);
  const scale = Math.min(1, PICTURE_PIXELS / figure.height);
  return { figure, scale, height: (figure.height * scale) / TILE_PIXELS };
}
