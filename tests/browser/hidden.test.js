import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { SHORT_FIGHT, startRun } from './harness/index.js';
import { scenario } from './harness/scenario.js';

/**
 * A headless page is never hidden, so this does to it what a browser does to a tab that has been
 * hidden for minutes: it says so, and stops frames and intervals. Sockets go on.
 */
function installHiding() {
  const { requestAnimationFrame: nextFrame, setInterval: every } = globalThis;
  let hidden = false;
  const waiting = [];
  Object.defineProperty(document, 'hidden', { get: () => hidden });
  globalThis.requestAnimationFrame = (draw) => (hidden ? waiting.push(draw) : nextFrame(draw));
  globalThis.setInterval = (run, ms) => every(() => hidden || run(), ms);
  globalThis.setHidden = (value) => {
    hidden = value;
    document.dispatchEvent(new Event('visibilitychange'));
    for (const draw of waiting.splice(0)) nextFrame(draw);
  };
}

scenario(
  'a tab that was hidden mid-fight returns to the present, without the past’s effects',
  async (world) => {
    const { url } = await world.server({ ...SHORT_FIGHT, attack: 1 });
    const ann = await world.player();
    await ann.page.addInitScript(installHiding);
    await ann.createRoom(url, 'Ann');
    await ann.button('Add a bot').click();
    await startRun(ann);
    await ann.pick();
    await ann.page.evaluate(() => setHidden(true));
    const left = await ann.ticks(2);
    await ann.peek(({ screen }) => {
      const { renderer } = screen.play.viewport;
      const { observe, draw } = renderer;
      globalThis.effects = 0;
      renderer.observe = (view, events, nowMs) => {
        if (!globalThis.firstFrame) globalThis.effects += events.length * document.hidden;
        observe.call(renderer, view, events, nowMs);
      };
      renderer.draw = (frame) => {
        globalThis.firstFrame ??= { shown: frame.viewTick, latest: frame.view.tick };
        draw.call(renderer, frame);
      };
    });
    const away = await ann.until(
      ({ tick, bossHealth, hero }) =>
        tick > left.tick + 90 && (bossHealth < left.bossHealth || hero.hp < left.hero.hp),
    );
    await ann.page.evaluate(() => setHidden(false));
    await ann.until(() => ann.peek(() => globalThis.firstFrame));
    const [{ shown, latest }, effects] = await ann.peek(() => [
      globalThis.firstFrame,
      globalThis.effects,
    ]);
    assert(latest >= away.tick && Math.abs(shown - latest) < 30, `drew tick ${shown} of ${latest}`);
    assert.equal(effects, 0);
  },
);

scenario('a hidden tab keeps its seat in the lobby', async (world) => {
  const { url } = await world.server({ silenceSeconds: 2, emptyRoomSeconds: 1 });
  const [ann, bob] = [await world.player(), await world.player()];
  await ann.page.addInitScript(installHiding);
  const invite = await ann.createRoom(url, 'Ann');
  await ann.page.evaluate(() => setHidden(true));
  // Time itself is what is tested: twice as long as the server bears silence.
  await pause(4000);
  await bob.join(invite, 'Bob');
  const { members } = await bob.state();
  assert.deepEqual(
    members.map(({ name, presence }) => `${name} ${presence}`),
    ['Ann Connected', 'Bob Connected'],
  );
});
