// Runs in the blank page: lays sprites out side by side, each in every pose.

import { Atlas } from '../../../client/web/site/src/art/atlas.js';
import { skinFor } from '../../../client/web/site/src/art/skins.js';
import { SHEETS } from '../../../client/web/site/src/art/sprites/index.js';

const POSES = ['stand', 'left', 'raise', 'strike'];

/** Returns a PNG as a data URL. */
export function contactSheet(pattern, zoom, width = 1600) {
  const atlas = new Atlas(skinFor('default'), { width: 16, height: 16 });
  const cells = [];
  let [x, y, rowHeight] = [8, 8, 0];
  for (const [sheet, sprites] of Object.entries(SHEETS)) {
    for (const [key, { legs, arms, back }] of sprites) {
      if (!new RegExp(pattern).test(`${sheet}/${key}`)) continue;
      const figure = atlas.sprite(sheet, key);
      const frames = (legs || arms ? POSES : ['stand']).map((pose) => figure.frame(pose));
      if (back) frames.push(figure.frame('stand', true));
      const span = Math.max(frames.length * figure.width * zoom, key.length * 6) + 16;
      if (x + span > width) [x, y, rowHeight] = [8, y + rowHeight, 0];
      cells.push({ key, frames, x, y });
      x += span;
      rowHeight = Math.max(rowHeight, figure.height * zoom + 24);
    }
  }
  const canvas = Object.assign(document.createElement('canvas'), { width, height: y + rowHeight });
  const context = canvas.getContext('2d');
  context.imageSmoothingEnabled = false;
  context.fillStyle = '#5c4a44';
  context.fillRect(0, 0, width, canvas.height);
  context.fillStyle = '#fff';
  for (const { key, frames, x, y } of cells) {
    context.fillText(key, x, y + 8);
    frames.forEach((frame, index) => {
      const [across, down] = [frame.width * zoom, frame.height * zoom];
      context.drawImage(frame, x + index * across, y + 12, across, down);
    });
  }
  return canvas.toDataURL();
}
