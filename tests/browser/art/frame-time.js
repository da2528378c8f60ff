// Benchmark: the page's script time per frame in the second phase of an eight-hero boss fight.
// Usage: node tests/browser/art/frame-time.js [desktop|phone] [BOSS NAME] [SECONDS]

import { launchChromium, PHONE, World } from '../harness/index.js';
import { play, startFight } from './fight.js';

const SETUPS = {
  desktop: { device: { viewport: { width: 1920, height: 1080 } }, cpuSlowdown: 1 },
  phone: { device: { ...PHONE, deviceScaleFactor: 3 }, cpuSlowdown: 4 },
};
/** Long enough for the page to settle on a quality level. */
const WARM_UP_TICKS = 300;

const [setup = 'desktop', boss = 'The Cave Tyrant', seconds = 30] = process.argv.slice(2);
if (!(setup in SETUPS)) throw new Error('usage: frame-time.js [desktop|phone] [BOSS] [SECONDS]');

/**
 * Adds up, from Chromium's own trace, every call into the page's scripts from one frame to the
 * next: messages, input, the HUD and the canvas.
 * @param {'dur' | 'tdur'} clock Elapsed time, or the time that the thread had a core.
 */
function frameTimes(trace, clock) {
  const calls = trace
    .filter(
      ({ name, args }) =>
        name === 'FireAnimationFrame' ||
        (name === 'FunctionCall' && args.data?.url?.includes('/assets/')),
    )
    .sort((a, b) => a.ts - b.ts);
  const times = [];
  let sum = 0;
  for (const call of calls) {
    if (call.name === 'FunctionCall') {
      sum += (call[clock] ?? 0) / 1000;
    } else {
      times.push(sum);
      sum = 0;
    }
  }
  times.sort((a, b) => a - b);
  const at = (share) => Number(times[Math.floor((times.length - 1) * share)].toFixed(2));
  return { frames: times.length, p50: at(0.5), p95: at(0.95), p99: at(0.99) };
}

const browser = await launchChromium();
try {
  await new World(browser).run(async (world) => {
    const { device, cpuSlowdown } = SETUPS[setup];
    const player = await startFight(world, {
      device: { ...device, reducedMotion: 'no-preference' },
      bots: 7,
      options: { Boss: boss },
      // Nobody falls, so the fight stays at its busiest.
      settings: { hitPoints: 5000 },
    });
    await play(player, ({ bossHealth }) => bossHealth > 0 && bossHealth < 130);
    const devtools = await player.page.context().newCDPSession(player.page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
    const { tick: warmFrom } = await player.state();
    await play(player, ({ tick }) => tick >= warmFrom + WARM_UP_TICKS);
    const { tick: from } = await player.state();
    await browser.startTracing(player.page, { categories: ['devtools.timeline'] });
    await play(player, ({ tick }) => tick >= from + seconds * 30);
    const { tick } = await player.state();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const [elapsedMs, cpuMs] = ['dur', 'tdur'].map((clock) => frameTimes(traceEvents, clock));
    const quality = await player.peek(({ screen }) => screen.play.viewport.governor.quality);
    const fps = Math.round((elapsedMs.frames * 30) / (tick - from));
    const { decoration } = quality;
    console.log(
      JSON.stringify({ setup, boss, ticks: tick - from, fps, decoration, elapsedMs, cpuMs }),
    );
  });
} finally {
  await browser.close();
}
