// Holding and dragging: lines of wall, tunnels and aim, on each device.

import assert from 'node:assert/strict';
import { PHONE, practiseAlone, WALL_KEYS } from './harness/index.js';
import { scenario } from './harness/scenario.js';

/** Holds a wall control until it has laid a line, and then until it has dug through that. */
async function laysAndDigs(player, hold, release) {
  await player.until(({ tick, vitals }) => tick > vitals.ready.wall);
  const { hero, walls } = await player.state();
  const way = await player.openWay();
  await hold(way);
  const built = await player.until((state) => state.walls.length === walls.length + 3);
  await release();
  assert.deepEqual(built.hero.pos, hero.pos);

  await player.standsStill();
  await hold(way);
  await player.until((state) => state.hero.pos.x !== hero.pos.x || state.hero.pos.y !== hero.pos.y);
  await release();
  await player.standsStill();
}

/** Drags from beside the hero over three tiles, and expects a wall on each. */
async function dragsLine(player, { down, move, up }) {
  const { hero } = await player.standsStill();
  const { dx, dy } = await player.openWay();
  const tiles = [0, 1, 2].map((along) => ({
    x: hero.pos.x + dx + along * dy,
    y: hero.pos.y + dy + along * dx,
  }));
  const points = await Promise.all(tiles.map((tile) => player.pointOf(tile)));
  await down(points[0]);
  await move(points[2]);
  await up();
  const width = await player.peek(({ screen }) => screen.session.view.terrain.width);
  await player.until(({ walls }) => tiles.every(({ x, y }) => walls.includes(x + y * width)));
}

const MASON = { race: /^Mason/ };

scenario(
  'a held key, a held D-pad and a dragged mouse lay lines and dig tunnels',
  async (world) => {
    const ann = await practiseAlone(world, MASON);
    const { mouse } = ann.page;
    await dragsLine(ann, {
      down: ({ x, y }) => mouse.move(x, y).then(() => mouse.down({ button: 'right' })),
      move: ({ x, y }) => mouse.move(x, y),
      up: () => mouse.up({ button: 'right' }),
    });

    await ann.walkFromEdge();
    let key;
    const holdKey = ({ dir }) => {
      key = WALL_KEYS[dir];
      return ann.keys.down(key);
    };
    await laysAndDigs(ann, holdKey, () => ann.keys.up(key));

    const holdButton = (button) =>
      ann.page.evaluate((button) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
        navigator.getGamepads = () => [{ mapping: 'standard', axes: [], buttons }];
      }, button);
    await ann.ticks(10);
    await laysAndDigs(
      ann,
      ({ dir }) => holdButton({ North: 12, South: 13, West: 14, East: 15 }[dir]),
      holdButton,
    );
  },
);

scenario('a finger lays lines, digs tunnels and aims an ability', async (world) => {
  const ann = await practiseAlone(world, { ...MASON, device: PHONE });
  await ann.useTouch();
  const lift = () => ann.touch('touchEnd');
  const swipe = async (selector, { dx, dy }, pixels = 30) => {
    const finger = await ann.fingerOn(selector);
    await ann.touch('touchStart', finger);
    await ann.touch('touchMove', {
      ...finger,
      x: finger.x + dx * pixels,
      y: finger.y + dy * pixels,
    });
    return finger;
  };
  await laysAndDigs(ann, (way) => swipe('.slot.wall', way), lift);
  await dragsLine(ann, {
    down: (point) => ann.touch('touchStart', point),
    move: (point) => ann.touch('touchMove', point),
    up: lift,
  });

  const { vitals } = await ann.standsStill();
  const start = await swipe('.slot.ability1', { dx: -1, dy: 0 }, 60);
  await ann.touch('touchMove', start);
  await lift();
  assert.equal((await ann.ticks(15)).vitals.ack, vitals.ack, 'dragging back cancels');

  // The Warden's first ability raises a wall at its aim.
  const way = await ann.openWay();
  const { hero, walls } = await ann.state();
  await swipe('.slot.ability1', way, 60);
  await lift();
  const after = await ann.until((state) => state.walls.some((at) => !walls.includes(at)));
  const width = await ann.peek(({ screen }) => screen.session.view.terrain.width);
  for (const at of after.walls.filter((it) => !walls.includes(it))) {
    const [x, y] = [(at % width) - hero.pos.x, Math.floor(at / width) - hero.pos.y];
    assert(x * way.dx + y * way.dy > 0, `a wall at ${x}, ${y} from the hero`);
  }
});
