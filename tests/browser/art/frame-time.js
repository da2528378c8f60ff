// Benchmark: the page's script time per frame in an eight-player boss fight at 1080p.
// Usage: node tests/browser/art/frame-time.js [BOSS NAME] [SECONDS]

import { launchChromium, World } from '../harness/index.js';
import { play, startFight } from './fight.js';

const [boss = 'The Cave Tyrant', seconds = 30] = process.argv.slice(2);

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
    const device = { viewport: { width: 1920, height: 1080 } };
    const player = await startFight(world, { device, bots: 7, options: { Boss: boss } });
    await play(player, ({ bossHealth, stage }) => stage === 'Fighting' && bossHealth < 190);
    const { tick: from } = await player.state();
    await browser.startTracing(player.page, { categories: ['devtools.timeline'] });
    await play(player, ({ tick }) => tick >= from + seconds * 30);
    const { tick } = await player.state();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const [elapsedMs, cpuMs] = ['dur', 'tdur'].map((clock) => frameTimes(traceEvents, clock));
    console.log(JSON.stringify({ boss, ticks: tick - from, elapsedMs, cpuMs }));
  });
} finally {
  await browser.close();
}
