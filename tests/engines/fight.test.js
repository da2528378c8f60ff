// The same short game in Firefox and in WebKit, the engine of every browser on an iPhone.

import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { MOVE_KEYS, PRACTICE, SHORT_FIGHT, WALL_KEYS, World } from '../browser/harness/index.js';
import { Player } from '../browser/harness/player.js';
import { firefox, webkit } from './drivers.js';
import { DriverPage } from './page.js';

const SIDES = { North: [0, -1], East: [1, 0], South: [0, 1], West: [-1, 0] };

/** Opens a room against one boss, and plays until that boss is there. */
async function startAgainst(player, url, boss) {
  const { page, keys } = player;
  await page.goto(url);
  await page.click(/^Your name/);
  await keys.press('KeyA');
  await player.peek((app) => app.prefer({ lessons: false }));
  await page.click(/^Create a room/);
  await player.until(({ phase }) => phase === 'Lobby');
  const id = await player.peek(({ screen: { session } }, key) => {
    const boss = session.catalogue.bosses.findIndex((entry) => entry.key === key);
    const options = { ...session.room.options, boss, seed: { kind: 'Fixed', value: 1n } };
    session.send({ kind: 'Host', value: { kind: 'SetOptions', value: options } });
    return boss;
  }, boss);
  await player.until(({ options }) => options.boss === id);
  await page.click(/^Ready/);
  await player.until(async ({ stage, sheet }) => {
    if (sheet?.offer) await keys.press('KeyZ');
    return stage === 'Fighting' && !sheet.offer;
  });
}

/** Checks on the server's View that `toggle` builds on that side of the hero, and then digs there. */
async function buildsAndDigs(player, [dx, dy], toggle) {
  const { pos } = (await player.state()).hero;
  const site = { x: pos.x + dx, y: pos.y + dy };
  const width = await player.peek(({ screen }) => screen.session.view.terrain.width);
  for (const expected of [[site.x + site.y * width], []]) {
    const { ack } = (await player.until(({ tick, vitals }) => tick > vitals.ready.wall)).vitals;
    // A page that stalls lets a press lapse, so it is repeated until a Request has arrived.
    await player.until(async ({ vitals }) => {
      if (vitals.ack !== ack) return true;
      await toggle();
      await player.ticks(20);
      return false;
    });
    assert.deepEqual((await player.ticks(3)).walls, expected);
  }
}

/** Runs in the page: where the boss is on screen, and the next step toward it. */
function findBoss({ screen: { session, play } }) {
  const boss = session.view.actors.find(({ id }) => id === session.view.run.boss?.actor);
  const own = session.frame(performance.now())?.own;
  if (!boss || !own) return {};
  const [dx, dy] = [boss.pos.x + 1 - own.pos.x, boss.pos.y + 1 - own.pos.y];
  const ways = [dx > 1 && 'East', dx < -1 && 'West', dy > 1 && 'South', dy < -1 && 'North'];
  const point = play.viewport.renderer.clientPointOf({ x: boss.pos.x + 1, y: boss.pos.y + 1 });
  const isOnCanvas = document.elementFromPoint(point.x, point.y) instanceof HTMLCanvasElement;
  return { way: ways.find((dir) => dir && session.canStep(dir)), point: isOnCanvas && point };
}

/** Runs in the page. */
function countAttempts() {
  window.attempts = { fetch: 0, WebSocket: 0 };
  for (const name of Object.keys(attempts)) {
    const counted =
      (call) =>
      (target, ...rest) => {
        attempts[name]++;
        return call(target, ...rest);
      };
    window[name] = new Proxy(window[name], {
      apply: counted(Reflect.apply),
      construct: counted(Reflect.construct),
    });
  }
}

/** Runs in the page. */
function countColours() {
  const canvas = document.querySelector('canvas[aria-label="The level"]');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

for (const [engine, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`in ${engine}`, { timeout: 300_000 }, (t) =>
    new World().run(async (world) => {
      const driver = await launch(world);
      const page = new DriverPage(driver);
      const ann = new Player(page);
      const practice = await world.server(PRACTICE);

      await t.test('a key and a swipe of the wall button build where they point', async () => {
        await startAgainst(ann, practice.url, 'post');
        await ann.walkFromEdge();
        await buildsAndDigs(ann, SIDES.West, () => ann.keys.press(WALL_KEYS.West));
        for (const [dx, dy] of [SIDES.East, SIDES.North]) {
          await buildsAndDigs(ann, [dx, dy], async () => {
            const { x, y } = await page.control(/^Wall/);
            await page.drag([0, 10, 24].map((far) => ({ x: x + dx * far, y: y + dy * far })));
          });
        }
      });

      // Firefox delays each websocket longer after every one that fails.
      await t.test('an outage is waited out with hardly any failed websockets', async () => {
        await ann.peek(countAttempts);
        await practice.kill('SIGTERM');
        await ann.until(async () => (await page.evaluate('attempts')).fetch >= 3);
        assert.ok((await page.evaluate('attempts')).WebSocket <= 2);
        await practice.restart();
        await ann.until(() => ann.peek(({ screen }) => screen.session.status === 'open'));
      });

      await t.test('a boss is hit by clicks, and beaten with the keys', async () => {
        await startAgainst(ann, (await world.server(SHORT_FIGHT)).url, 'cave_tyrant');
        const closeIn = async ({ sheet }) => {
          if (sheet?.offer) await ann.keys.press('KeyZ');
          const { way, point } = await ann.peek(findBoss);
          if (way) await ann.keys.press(MOVE_KEYS[way]);
          return !way && point;
        };
        const { bossHealth } = await ann.state();
        await ann.until(async (state) => {
          const point = await closeIn(state);
          if (point) await page.drag([point]);
          return state.bossHealth < bossHealth;
        });
        assert.ok((await ann.peek(countColours)) > 1000, 'the level is not drawn');
        if (process.env.SCREENSHOTS) {
          await writeFile(
            join(process.env.SCREENSHOTS, `${engine}.png`),
            await driver.screenshot(),
            'base64',
          );
        }

        await ann.keys.down('Space');
        const { stage } = await ann.until(async (state) => {
          await closeIn(state);
          return state.phase === 'Ended';
        });
        await ann.keys.up('Space');
        assert.equal(stage, 'Won');
        await page.control(/^Rematch/);
      });
      assert.deepEqual(ann.errors, []);
    }),
  );
}
