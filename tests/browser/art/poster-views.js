// Runs in the blank page: the staged Views of `posters.js`. Each function returns a PNG as a data URL.

import { paintLabel } from '../../../client/web/site/src/art/labels.js';
import { announce, CATALOGUE, giveStatus, line, TestRenderer } from './test-renderer.js';

const PREVIEW = `
  ####M#######W####V#######
  ##~~~~###....,,....######
  #~~~~s.......,,,.....*.##
  #~~s.........,,.........#
  #~s..T.........R........#
  #s......................#
  #.......................#
  #.*.......@........N....#
  #...............=.......#
  #...g..........=A....""##
  ##......g...........""""#
  ###..I............"""""##
  ######....####..#########
  #########################`;

const CAVES = {
  'The Cave Tyrant': [
    'cavern',
    '###M#####W### #~~~.......## #~s..T......# #s..........# #...........# #.I......=..# #...@....=R.# #""........*# #"""......### #############',
  ],
  'The Broodmother': [
    'nest',
    '############# ##xx.....0.## #xx.B.....0.# #x..........# #0..........# #.........^e# #.N......xxe# #..vv.@..xxx# ##.v......x## #############',
  ],
  'The Hollow King': [
    'crypt',
    '############# #*.........*# #.r.......r.# #....K......# #..........I# #,,.........# #,cc...A....# #,,c.....@r.# #,,.........# #############',
  ],
  'The Gorge Worm': [
    'gorge',
    '############# ##hhh......## #...ht......# #.N..o...R..# #....o..G..=# #....ooo...=# #...........# #........@..# ###.......### #############',
  ],
  'The Drowned Queen': [
    'wreck',
    '############# ##,,,,,,,..## #,,,,Q,,,,.z# #,,,,,,,,,..# #,,,,,,,,,..# #.z,,,,,,...# #....===....# #...A..@...*# ##.........## #############',
  ],
  'The Eclipse Twins': [
    'eclipse',
    '############# #*.........*# #...........# #.S......O..# #...........# #...........# #..@..N...R.# #"".......,,# #"""......,,# #############',
  ],
};

const actorsOf = (view, has) => view.actors.filter(({ kind }) => has(CATALOGUE.actors[kind]));

function settle(drawn, events) {
  drawn.view.tick = 70;
  drawn.tick(events);
  for (const laterMs of [200, 100]) drawn.draw(laterMs);
}

/** It has no words of its own, since each server has its own title. */
export function linkPreview() {
  const drawn = new TestRenderer(PREVIEW, { tileWidth: 48 });
  const { view } = drawn;
  const [boss] = actorsOf(view, ({ role }) => role === 'Boss');
  const [ranger, , mender] = actorsOf(view, ({ role }) => role === 'Hero');
  announce(view, 'pin', line({ x: 8, y: 5 }, mender.pos), { targets: [mender], source: boss.id });
  giveStatus(ranger, 'call_here');
  settle(drawn);
  return drawn.canvas.toDataURL();
}

export function sixBosses() {
  const { width, height } = document.querySelector('canvas').getBoundingClientRect();
  const sheet = document.createElement('canvas');
  const context = Object.assign(sheet, { width: width * 3, height: height * 2 }).getContext('2d');
  Object.entries(CAVES).forEach(([name, [palette, picture]], index) => {
    const drawn = new TestRenderer(picture);
    drawn.view.run.palette = palette;
    const bosses = actorsOf(drawn.view, ({ role }) => role === 'Boss');
    if (bosses.length > 1) for (const boss of bosses) giveStatus(boss, 'linked');
    // The picture cannot say what is under a boss, so the ground to its west goes on.
    const { tiles, width: columns } = drawn.view.terrain;
    for (const { pos } of bosses)
      tiles[pos.x + pos.y * columns] = tiles[pos.x - 1 + pos.y * columns];
    settle(drawn);
    const [left, top] = [(index % 3) * width, Math.floor(index / 3) * height];
    const label = paintLabel(name, '#ffe2a0', 18);
    context.drawImage(drawn.canvas, left, top);
    context.drawImage(label, left + ((width - label.width) >> 1), top + height - label.height);
  });
  return sheet.toDataURL();
}
