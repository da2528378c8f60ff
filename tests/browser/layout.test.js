// The HUD at each size of screen: what it covers, and whether a thumb can press it.

import assert from 'node:assert/strict';
import { PHONE, PRACTICE, PRACTICE_ROOM, startRun } from './harness/index.js';
import { scenario } from './harness/scenario.js';

const NO_NOTCH = { top: 0, right: 0, bottom: 0, left: 0 };
const PHONES = [
  [320, 568],
  [390, 844, { ...NO_NOTCH, top: 47, bottom: 34 }],
  [568, 280],
  [640, 300],
  [844, 390, { ...NO_NOTCH, left: 47, right: 47, bottom: 21 }],
  [1024, 700],
];
const WINDOWS = [
  [320, 568],
  [420, 700],
  [720, 480],
  [1100, 700],
];

/** Runs in the page: a sentence for each thing that is wrong. */
function findFaults({ screen: { play, session }, device }, safe) {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((element) => element.checkVisibility())
      .map((element) => ({
        element,
        name: element.ariaLabel ?? element.textContent,
        ...element.getBoundingClientRect().toJSON(),
      }));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const faults = [];

  const panels = shown(
    '.party, .top > *, .map, .tools button, .middle > *, .vitals, .slot, .stick',
  );
  for (const panel of panels) {
    const { name, left, top, right, bottom } = panel;
    const gaps = { left, top, right: innerWidth - right, bottom: innerHeight - bottom };
    if (Object.keys(gaps).some((side) => gaps[side] < safe[side]))
      faults.push(`${name} is cut off`);
    const other = panels.find((it) => it !== panel && overlap(it, panel));
    if (other) faults.push(`${name} overlaps ${other.name}`);
  }

  // An offer's cards may have to be scrolled to.
  for (const { element, name, x, y, width, height } of shown('.hud button:not(.choice ~ *)')) {
    const hit = document.elementFromPoint(x + width / 2, y + Math.min(22, height / 2));
    if (!element.contains(hit)) faults.push(`${name} is covered`);
    if (device !== 'touch') continue;
    if (Math.min(width, height) < 44) faults.push(`${name} is ${width} by ${height}`);
    const labels = [element, ...element.querySelectorAll('*')].filter(
      (it) => !it.firstElementChild,
    );
    if (!labels.some((it) => it.textContent && it.checkVisibility()))
      faults.push(`${name} has no label`);
  }

  const { actors, heroes } = session.view;
  const { pos } = actors.find(({ id }) => id === heroes[session.seat].actor);
  const [from, to] = [-0.5, 0.5].map((by) =>
    play.viewport.renderer.clientPointOf({ x: pos.x + by, y: pos.y + by }),
  );
  const hero = { left: from.x, top: from.y, right: to.x, bottom: to.y };
  const cover = panels.find((panel) => overlap(panel, hero));
  if (cover) faults.push(`the hero is under ${cover.name}`);
  if (!overlap(hero, { left: 0, top: 0, right: innerWidth, bottom: innerHeight })) {
    faults.push('the hero is off screen');
  }
  return faults;
}

async function assertFits(player, sizes) {
  const devtools = await player.page.context().newCDPSession(player.page);
  for (const [width, height, insets = NO_NOTCH] of sizes) {
    await player.page.setViewportSize({ width, height });
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    // The camera takes a moment to glide.
    let faults;
    await player
      .until(async () => {
        faults = await player.peek(findFaults, insets);
        return faults.length === 0;
      })
      .catch(() => assert.fail(`at ${width} by ${height}: ${faults.join('; ')}`));
  }
}

for (const [name, device, sizes] of [
  ['a phone', PHONE, PHONES],
  ['a small window', undefined, WINDOWS],
]) {
  scenario(`on ${name} nothing covers a button or the hero, in a party of eight`, async (world) => {
    const { url } = await world.server({ ...PRACTICE, attack: 1 });
    const ann = await world.player(device);
    await ann.createRoom(url, 'Ann', PRACTICE_ROOM);
    await ann.addBots(7);
    await startRun(ann);
    await ann.peek((app, device) => app.useDevice(device), device ? 'touch' : 'keys');
    await ann.until(({ stage, sheet }) => stage === 'Fighting' && sheet.offer);
    await assertFits(ann, sizes);

    // During a fight it stays open until the player closes it.
    const press = (name) => (device ? ann.button(name).tap() : ann.button(name).click());
    await press(/^Choose a perk/);
    await assertFits(ann, sizes);
    await press(/^Later/);

    await ann.peek(({ screen }) => screen.client.host({ kind: 'Pause', value: true }));
    await ann.sees('Paused');
    await assertFits(ann, sizes);
  });
}
