// Films a real fight for the README: docs/images/fight.png and fight.webp.
// Usage: node tests/browser/art/readme-pictures.js    (needs `img2webp`, from libwebp's tools)

import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium, World } from '../harness/index.js';
import { ROOT } from '../harness/server.js';
import { play, startFight } from './fight.js';

const IMAGES = join(ROOT, 'docs/images');
const SCREEN = { width: 1280, height: 720 };
const FILM = { width: 960, seconds: 7, framesPerSecond: 15 };

/** Runs in the page: how much there is to see, or 0 while the boss is far off or a menu is up. */
function drama({ screen: { session } }) {
  const { view, seat } = session;
  const bodyOf = (id) => view.actors.find((actor) => actor.id === id);
  const own = bodyOf(view.heroes.find((hero) => hero.seat === seat).actor);
  const isNear = (body) =>
    body && Math.abs(body.pos.x - own.pos.x) < 11 && Math.abs(body.pos.y - own.pos.y + 1) < 6;
  if (view.run.stage.kind !== 'Fighting' || !isNear(bodyOf(view.run.boss.actor))) return 0;
  const ripe = view.warnings.filter(
    ({ hostile, starts, lands }) => hostile && view.tick - starts > 10 && lands - view.tick > 12,
  );
  const marked = ripe.flatMap(({ area }) => [...area.bits]).filter(Boolean).length;
  return Math.min(marked, 20) + view.actors.filter(isNear).length * 2 + view.run.boss.phase * 3;
}

/** Runs in the page: stops drawing, so that the moment is still there for the screenshot. */
function holdIfOver({ screen }, score, toBeat) {
  if (score > toBeat) screen.frame = () => {};
  return score;
}

/** Plays to the end, and returns every frame with the drama of its moment. */
async function film(world) {
  const device = { viewport: SCREEN };
  const player = await startFight(world, { device, bots: 4, options: { Boss: 'The Cave Tyrant' } });
  const devtools = await player.page.context().newCDPSession(player.page);
  const frames = [];
  let [now, still] = [0, { drama: 0 }];
  devtools.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    const at = metadata.timestamp;
    if (at - (frames.at(-1)?.at ?? 0) > 0.9 / FILM.framesPerSecond)
      frames.push({ data, at, drama: now });
    devtools.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await devtools.send('Page.startScreencast', {
    format: 'jpeg',
    quality: 95,
    maxWidth: FILM.width,
  });
  await play(player, async () => {
    const toBeat = Math.max(30, still.drama + 2);
    now = await player.peek(
      `(app, toBeat) => (${holdIfOver})(app, (${drama})(app), toBeat)`,
      toBeat,
    );
    if (now > toBeat) {
      still = { drama: now, png: await player.page.screenshot() };
      await player.peek(({ screen }) => delete screen.frame);
    }
    return false;
  });
  return { frames, still };
}

/** The stretch with the most drama. A stutter has fewer frames, and so counts for less. */
function bestStretch(frames) {
  const stretches = frames.map(({ at }) =>
    frames.filter((it) => it.at >= at && it.at < at + FILM.seconds),
  );
  const worth = (stretch) => stretch.reduce((sum, frame) => sum + frame.drama, 0);
  return stretches.reduce((best, stretch) => (worth(stretch) > worth(best) ? stretch : best));
}

async function writeAnimation(frames, file) {
  const folder = await mkdtemp(join(tmpdir(), 'arena-film-'));
  try {
    const flags = ['-loop', '0', '-lossy', '-q', '45', '-m', '5'];
    for (const [index, { data, at }] of frames.entries()) {
      const path = join(folder, `${index}.jpg`);
      await writeFile(path, data, 'base64');
      const seconds = (frames[index + 1]?.at ?? at + 1 / FILM.framesPerSecond) - at;
      flags.push('-d', `${Math.round(seconds * 1000)}`, path);
    }
    execFileSync('img2webp', [...flags, '-o', file], { stdio: 'inherit' });
  } finally {
    await rm(folder, { recursive: true });
  }
}

// Fails now, and not after the fight, where the encoder is missing.
execFileSync('img2webp', ['-version']);
const browser = await launchChromium();
try {
  await new World(browser).run(async (world) => {
    const { frames, still } = await film(world);
    if (!still.png) throw new Error('The fight had no moment worth a picture. Run this again.');
    await mkdir(IMAGES, { recursive: true });
    await writeFile(join(IMAGES, 'fight.png'), still.png);
    await writeAnimation(bestStretch(frames), join(IMAGES, 'fight.webp'));
  });
} finally {
  await browser.close();
}
