// Makes the README's pictures from real fights: docs/images/fight.png and fight.webp.
// Usage: node tests/browser/art/readme-pictures.js [still|film]

import { execFileSync } from 'node:child_process';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { launchChromium, World } from '../harness/index.js';
import { BINARY, ROOT } from '../harness/server.js';
import { play, startFight } from './fight.js';

const IMAGES = join(ROOT, 'docs/images');
const BUSY_ENOUGH = 37;
const FILM = { seed: 7, ticks: 110, ticksPerPicture: 2, replay: 'AAAAAAAAAAAA' };

/**
 * Runs in the page: how much there is to see around the first hero, or 0 without the boss. An attack
 * that takes a party counts most.
 */
function activityOf(view, catalogue) {
  const bodyOf = (id) => view.actors.find((actor) => actor.id === id);
  const { x, y } = bodyOf(view.heroes[0].actor).pos;
  const isNear = (pos) => pos && Math.abs(pos.x - x) < 10 && Math.abs(pos.y - y + 1) < 6;
  if (view.run.stage.kind !== 'Fighting' || !isNear(bodyOf(view.run.boss.actor)?.pos)) return 0;
  const shown = view.warnings.filter(
    ({ hostile, starts, lands }) => hostile && view.tick > starts + 30 && view.tick < lands - 14,
  );
  const takesParty = ({ ability }) =>
    catalogue.abilities[ability].entry.tags.some((tag) => tag === 'share' || tag === 'pin');
  const crowd = view.actors.filter(({ pos }) => isNear(pos));
  return (
    (shown.some(takesParty) ? 20 : 0) + Math.min(crowd.length, 8) * 2 + view.run.boss.phase * 5
  );
}

/** Runs in the page: stops drawing at each new peak, so that it is still there for a screenshot. */
function holdAtPeaks(activityOf, { screen }) {
  const frame = screen.frame.bind(screen);
  let peak = 20;
  screen.frame = (nowMs) => {
    if (screen.heldPeak) return;
    frame(nowMs);
    const score = activityOf(screen.session.view, screen.session.catalogue);
    if (score > peak + 2) screen.heldPeak = peak = score;
  };
}

/** Plays a fight, and keeps its busiest moment as a player sees it. */
async function takeStill(world) {
  const device = { viewport: { width: 1280, height: 720 } };
  const options = { Boss: 'The Cave Tyrant' };
  const player = await startFight(world, { device, bots: 4, options });
  await player.peek(`(app) => (${holdAtPeaks})(${activityOf}, app)`);
  await play(player, async () => {
    const peak = await player.peek(({ screen }) => screen.heldPeak);
    if (!peak) return false;
    await player.page.screenshot({ path: join(IMAGES, 'fight.png') });
    await player.peek(({ screen }) => delete screen.heldPeak);
    return peak >= BUSY_ENOUGH;
  });
}

/** Runs in the page: winds the replay to its busiest stretch, and puts the clock in our hands. */
function seekToBusiest(activityOf, { screen }, ticks) {
  const { recording, viewport } = screen.playback;
  const scores = [];
  for (recording.seek(0); recording.advance(); )
    scores.push(activityOf(recording.mirror.view, viewport.catalogue));
  const worth = scores.map((_, from) => scores.slice(from, from + ticks).reduce((a, b) => a + b));
  recording.seek(worth.indexOf(Math.max(...worth)));
  viewport.restart();
  const frame = screen.frame.bind(screen);
  let nowMs = performance.now();
  performance.now = () => nowMs;
  screen.frame = () => {};
  screen.step = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      nowMs += 1000 / 30;
      frame(nowMs);
    }
  };
  screen.step(4);
}

/** Films the replay of a bots' fight picture by picture, so it is smooth on any machine. */
async function takeFilm(world) {
  const server = await world.server();
  const replay = join(server.folder, `data/replays/${FILM.replay}.replay`);
  const fight = `simulate --boss cave_tyrant --players 5 --seed ${FILM.seed} --record`;
  execFileSync(BINARY, [...fight.split(' '), replay]);
  const viewer = await world.player({ viewport: { width: 960, height: 600 } });
  await viewer.page.goto(`${server.url}?replay=${FILM.replay}`);
  await viewer.button('Pause').waitFor();
  await viewer.peek(`(app, ticks) => (${seekToBusiest})(${activityOf}, app, ticks)`, FILM.ticks);
  const pictures = [];
  for (let tick = 0; tick < FILM.ticks; tick += FILM.ticksPerPicture) {
    await viewer.peek(({ screen }, ticks) => screen.step(ticks), FILM.ticksPerPicture);
    pictures.push(join(server.folder, `${tick}.png`));
    await viewer.page.screenshot({ path: pictures.at(-1) });
  }
  // Every picture is a key frame, because lossy differences leave ghosts of the effects.
  const flags = `-loop 0 -kmax 1 -lossy -q 27 -m 6 -d ${Math.round((FILM.ticksPerPicture * 1000) / 30)}`;
  execFileSync('img2webp', [...flags.split(' '), ...pictures, '-o', join(IMAGES, 'fight.webp')]);
}

const takes = { still: takeStill, film: takeFilm };
const wanted = process.argv[2] ? [process.argv[2]] : Object.keys(takes);
if (!wanted.every((name) => name in takes))
  throw new Error('usage: readme-pictures.js [still|film]');
await mkdir(IMAGES, { recursive: true });
const browser = await launchChromium();
try {
  for (const name of wanted) await new World(browser).run(takes[name]);
} finally {
  await browser.close();
}
