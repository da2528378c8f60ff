// Runs in the blank page: one staged View for each kind of warning, of ground and of hero.

import {
  announce,
  CATALOGUE,
  disc,
  giveStatus,
  line,
  rectangle,
  TestRenderer,
} from './test-renderer.js';

const CAVE = `
  #################
  ##.............##
  #...T...........#
  #...........R...#
  #...............#
  #...............#
  #.......@.......#
  #...............#
  #..##........N..#
  #..##...A.......#
  #...............#
  ##.............##
  #################`;

const GROUND = `
  ###W###M###V#####
  #,,,,.~~~..""^^:#
  #,,cc.~~ss.""e^:#
  #,,cc.bbs..""e::#
  #.....b....""...#
  #.vvv.....@.....#
  #.vvvv..........#
  #..vv.;;;..%%%..#
  #.....;;...%%%%.#
  #..I............#
  #.....=-=...__..#
  #...........__..#
  #################`;

const DOWN = { kind: 'Down', dies: 600, revive: null };

/** Each changes the View of `CAVE`, and may return events. */
const STAGINGS = {
  plain(view, { boss, ann }) {
    announce(view, 'step_off', disc({ x: 12, y: 8 }, 1));
    const isInCone = (x, y) => Math.abs(x - y - 2) <= (x - 5) / 3 + 0.5;
    announce(view, 'wall', rectangle(6, 4, 5, ann.pos.y - 1, isInCone), { source: boss.id });
  },
  share(view, { moss }) {
    announce(view, 'share', disc(moss.pos, 2), { targets: [moss] });
  },
  carry(view, { ann }) {
    announce(view, 'carry', disc(ann.pos, 2), { targets: [ann] });
  },
  tether(view, { ann, moss }) {
    announce(view, 'tether', line(ann.pos, moss.pos), { targets: [ann, moss] });
  },
  pin(view, { boss, slate }) {
    const area = line({ x: 7, y: 4 }, slate.pos);
    announce(view, 'pin', area, { targets: [slate], source: boss.id });
  },
  shelter(view, { boss }) {
    view.terrain.tiles[8 + 8 * 17] = 3;
    const isExposed = (x, y) => !(y > 9 && x < 5) && !(y > 8 && x >= 8 && x <= y - 1);
    announce(view, 'shelter', rectangle(0, 0, 17, 13, isExposed), { source: boss.id });
  },
  crowd(view, { ann, moss, slate, ember }) {
    for (const hero of [moss, slate, ember]) hero.pos = ann.pos;
    announce(view, 'share', disc(ann.pos, 2), { targets: [ann] });
  },
  calls(view, { ann, moss, slate, ember }) {
    view.run.palette = 'gorge';
    const calls = { call_here: ann, call_help: moss, call_wall: slate, call_spread: ember };
    for (const [key, hero] of Object.entries(calls)) giveStatus(hero, key);
  },
  link(view, { boss }) {
    view.run.palette = 'eclipse';
    const kindOf = (key) => CATALOGUE.actors.findIndex(({ entry }) => entry.key === key);
    boss.kind = kindOf('twin_sun');
    giveStatus(boss, 'linked');
    view.actors.push({ ...boss, id: 9, kind: kindOf('twin_moon'), pos: { x: 13, y: 5 } });
  },
  flood(view) {
    view.run.palette = 'wreck';
    view.terrain.tiles = view.terrain.tiles.map((tile, at) =>
      tile === 1 && at % 17 > 9 ? 5 : tile,
    );
    announce(view, 'step_off', disc({ x: 10, y: 6 }, 2));
  },
  fallen(view, { ann }) {
    view.heroes[0].life = { kind: 'Dead', returns: null };
    view.heroes[2].life = DOWN;
    return [
      { kind: 'Cue', key: 'saved', pos: ann.pos },
      { kind: 'Cue', key: 'collapse', pos: { x: 4, y: 9 } },
    ];
  },
};

/** Returns a PNG as a data URL. */
export function gallery(options, isGrey) {
  const names = new Map(['Moss', 'Ann', 'Slate', 'Ember'].entries());
  const views = [...Object.values(STAGINGS), undefined];
  const sheet = document.createElement('canvas');
  views.forEach((stage, index) => {
    const drawn = new TestRenderer(stage ? CAVE : GROUND, options);
    const { view, canvas } = drawn;
    const [boss, moss, ann, slate, ember] = view.actors;
    const events = stage?.(view, { boss, moss, ann, slate, ember });
    view.tick = 50;
    drawn.tick(events);
    for (const laterMs of [200, 100]) drawn.draw(laterMs, { names, follow: ann?.id });
    if (index === 0)
      Object.assign(sheet, {
        width: canvas.width * 3,
        height: canvas.height * Math.ceil(views.length / 3),
      });
    const context = sheet.getContext('2d');
    context.filter = isGrey ? 'grayscale(1)' : 'none';
    context.drawImage(canvas, (index % 3) * canvas.width, Math.floor(index / 3) * canvas.height);
  });
  return sheet.toDataURL();
}
