// What the HUD says, from a state made by hand.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rectangle } from '../../../tests/browser/art/staging.js';
import { MessageLog } from '../site/src/app/message-log.js';
import { BossBar } from '../site/src/hud/boss-bar.js';
import { callout } from '../site/src/hud/callout.js';
import { Hints } from '../site/src/hud/hints.js';
import { cardCaption } from '../site/src/hud/offer.js';
import { routeCards } from '../site/src/hud/routes.js';
import { Bindings } from '../site/src/input/bindings.js';
import { verdict } from '../site/src/screens/run-result.js';

globalThis.document = { documentElement: { dataset: {} } };

const entry = (name, description, ...tags) => ({ key: name, name, description, color: 0, tags });

/** Ann, who is the player, with Bob and a boss. */
const fight = () => ({
  seat: 0,
  tick: 0,
  room: { phase: 'Playing', members: ['Ann', 'Bob'].map((name, seat) => ({ name, seat })) },
  catalogue: {
    actors: ['Hero', 'Boss'].map((role) => ({ role, entry: entry(role, '') })),
    statuses: [
      entry('Dig', 'Dig your way out.', 'lesson', 'control:dig'),
      entry('Sharing', '', 'share'),
    ],
    abilities: [
      { entry: entry('Bite', '') },
      { entry: entry('Slam', 'Stand together', 'share', 'answer:gather') },
    ],
  },
  view: {
    run: { boss: { actor: 3 }, stage: { kind: 'Fighting' } },
    warnings: [],
    heroes: [0, 1].map((seat) => ({ seat, actor: seat + 1, life: { kind: 'Standing' } })),
    actors: [0, 0, 1].map((kind, x) => ({
      id: x + 1,
      kind,
      pos: { x, y: 0 },
      hp: 9,
      maxHp: 9,
      statuses: [],
    })),
  },
});

const own = {
  vitals: { mana: 0, stone: 0, potions: 1 },
  kit: { abilities: [{ mana: 5 }], mobility: { dashTiles: 3, canBuild: true } },
};

function hintsFor(device, chosen = {}) {
  const preferences = { hints: true, learned: [], keys: {}, buttons: {}, ...chosen };
  const prefer = (changes) => Object.assign(preferences, changes);
  return new Hints({ device, preferences, prefer, bindings: new Bindings([], preferences) });
}

const textOf = (node) =>
  Array.isArray(node)
    ? node.map(textOf).join('')
    : node
      ? (node.props.textContent ?? textOf(node.props.children))
      : '';

test('a lesson names the control of the player’s device, even with hints off', () => {
  const state = fight();
  state.view.actors[0].statuses = [0];
  const prompts = { keys: /Arrows or right click/, gamepad: /D-pad/, touch: /Swipe Wall/ };
  for (const [device, prompt] of Object.entries(prompts)) {
    const { lesson, text } = hintsFor(device, { hints: false }).current(state, own, 0);
    assert.equal(lesson, 'Dig your way out.');
    assert.match(text, prompt);
  }
  const keys = {
    moveUp: 'ArrowUp',
    moveLeft: 'ArrowLeft',
    moveDown: 'ArrowDown',
    moveRight: 'ArrowRight',
  };
  assert.match(hintsFor('keys', { keys }).current(state, own, 0).text, /^Dig with right click\./);
});

test('controls are taught before advice, and only those that the hero can use now', () => {
  const [state, hints] = [fight(), hintsFor('keys')];
  const shown = () => hints.current(state, own, 0)?.text;
  hints.addAdvice('Walls stop the breath.', 0);
  assert.equal(shown(), 'Move with W A S D.');
  hints.learn('Step');
  assert.match(shown(), /^Hold Space to attack/);
  hints.learn('Attack');
  assert.equal(
    shown(),
    'Walls stop the breath.',
    'no mana for an ability, and no stone for a wall',
  );
  state.view.actors[0].hp = 1;
  assert.match(shown(), /potion with R/);
  state.view.heroes[0].life.kind = 'Down';
  assert.equal(shown(), undefined);
});

test('nobody is told to leave the marked tiles while the party must gather on them', () => {
  const [state, hints] = [fight(), hintsFor('keys', { learned: ['Step', 'Attack'] })];
  state.view.warnings.push({ hostile: true, ability: 0 });
  assert.match(hints.current(state, own, 0).text, /^Leave marked tiles/);
  state.view.warnings.push({ hostile: true, ability: 1 });
  assert.equal(hints.current(state, own, 0), null);
});

test('advice goes before the controls during a party attack, and is dropped at the next depth', () => {
  const [state, hints] = [fight(), hintsFor('keys')];
  state.view.run.depth = 1;
  hints.addAdvice('Gather.', 0, 1);
  state.view.warnings.push({ hostile: true, ability: 1 });
  assert.equal(hints.current(state, own, 0).text, 'Gather.');
  state.view.run.depth = 2;
  assert.equal(hints.current(state, own, 0).text, 'Move with W A S D.');
});

test('a hint that is not followed makes way, and stale advice is dropped', () => {
  const [state, hints] = [fight(), hintsFor('keys', { learned: ['Attack'] })];
  hints.addAdvice('Stale.', -20_000);
  hints.addAdvice('Fresh.', 0);
  const shown = Array.from(
    { length: 260 },
    (_, frame) => hints.current(state, own, frame * 100)?.text,
  );
  assert.deepEqual(
    [...new Set(shown)],
    [
      'Move with W A S D.',
      'Fresh.',
      'Call to your party: 1 Here, 2 Help, 3 Wall, 4 Spread.',
      undefined,
    ],
  );
});

test('the callout puts an attack that takes a party first, and says whom it concerns', () => {
  const [state, area] = [fight(), rectangle(0, 0, 1, 1)];
  state.view.warnings.push({ hostile: true, source: 3, ability: 0, lands: 10, area });
  assert.equal(textOf(callout(state)), 'Bite');
  state.view.warnings.push({ hostile: true, source: 3, ability: 1, lands: 90, area });
  state.view.actors[1].statuses = [1];
  assert.equal(textOf(callout(state)), 'Gather! Slam on Bob Stand together');
});

test('of two attacks that take a party, the callout names the one that is on the hero', () => {
  const [state, area] = [fight(), rectangle(5, 5, 1, 1)];
  state.catalogue.abilities.push({ entry: entry('Chain', '', 'tether', 'answer:apart') });
  state.view.actors[0].statuses = [state.catalogue.statuses.push(entry('', '', 'tether')) - 1];
  for (const ability of [1, 2])
    state.view.warnings.push({ hostile: true, source: 3, ability, lands: ability, area });
  assert.equal(textOf(callout(state)), 'Keep apart! Chain on you');
});

test('of two plain attacks, the callout names the one that the hero stands in', () => {
  const state = fight();
  state.catalogue.abilities[1].entry.tags = [];
  const at = (x) => ({ hostile: true, source: 3, area: rectangle(x, 0, 1, 1) });
  state.view.warnings.push(
    { ...at(5), ability: 0, lands: 10 },
    { ...at(0), ability: 1, lands: 20 },
  );
  assert.match(textOf(callout(state)), /^Slam/);
});

test('two bosses have a bar each, also while one is out of sight, and aspects are named', () => {
  const [state, bar] = [fight(), new BossBar()];
  const { view, catalogue } = state;
  Object.assign(view.run.boss, { boss: 0, phase: 0, thresholds: [] });
  view.gauges = { bossHealth: 200, stagger: 0 };
  catalogue.bosses = [entry('Twins', '')];
  catalogue.statuses.push(entry('Echoing', '', 'aspect'), entry('Molten', '', 'aspect'));
  state.details = { aspects: ['Molten'] };
  assert.equal(textOf(bar.view(state)), 'Twinsphase 1 of 1StaggerMolten');
  const kind = catalogue.actors.push({ role: 'Boss', entry: entry('Moon', '') }) - 1;
  view.actors.push({ ...view.actors[2], id: 4, kind });
  assert.match(textOf(bar.view(state)), /BossMoon/);
  view.actors.pop();
  assert.match(textOf(bar.view(state)), /BossMoon/);
});

/** Adds a marker to the state, with a status for each of `statuses`. */
function mark({ view, catalogue }, marker, x, [hp, maxHp], ...statuses) {
  view.actors.push({
    id: view.actors.length + 1,
    kind: catalogue.actors.push({ role: 'Rune', entry: marker }) - 1,
    pos: { x, y: 0 },
    hp,
    maxHp,
    owner: null,
    statuses: statuses.map((status) => catalogue.statuses.push(status) - 1),
  });
}

test('the callout gives the nearest task, until a count begins and names who has yet to choose', () => {
  const state = fight();
  const objective = entry('', '', 'objective');
  mark(state, entry('Far plates', '', 'marker'), 9, [0, 2], objective);
  mark(state, entry('Rubble', 'Dig it out', 'marker'), 3, [1, 4], objective);
  mark(state, entry('Forge', '', 'marker'), 1, [0, 0]);
  assert.equal(textOf(callout(state)), '1/4 Rubble Dig it out');
  const count = [
    objective,
    entry('', '', 'countdown'),
    entry('Unspent', '', 'sign', 'sign:warning'),
  ];
  mark(state, entry('Gate', '', 'marker', 'gate'), 30, [5, 8], ...count);
  state.view.heroes[1].choosing = true;
  assert.equal(textOf(callout(state)), '5 s Gate Unspent (Bob)');
});

test('a timed task counts its places too, names its bearer, and stays while monsters attack', () => {
  const state = fight();
  const [rock, running] = [
    entry('Miner', 'Dig.', 'marker', 'task:dig'),
    ['objective', 'countdown'],
  ];
  const statuses = running.map((tag) => entry('', '', tag));
  mark(state, rock, 3, [14, 20], ...statuses);
  mark(state, rock, 4, [14, 20], ...statuses, entry('held', ''));
  assert.equal(textOf(callout(state)), '1/2 · 14 s Miner Dig.');
  state.view.actors[3].owner = 1;
  const biteAt = (x) => ({ hostile: true, source: 3, ability: 0, area: rectangle(x, 0, 1, 1) });
  state.view.warnings = [biteAt(5)];
  assert.equal(textOf(callout(state)), '1/2 · 14 s Miner Dig. Carried by Bob.');
  state.view.warnings = [biteAt(0)];
  assert.match(textOf(callout(state)), /^1\/2.*Bite$/);
});

test('a camp’s routes are shown from west to east, each with its boss and its signs', () => {
  const state = fight();
  state.catalogue.bosses = ['Worm', 'Queen'].map((key) => entry(key, ''));
  const route = entry('Stairs', '', 'marker', 'route');
  const sign = (name, ...tags) => entry(name, '', 'sign', ...tags);
  mark(state, route, 9, [0, 2], sign('Gold', 'sign:reward'), sign('', 'boss:Worm'));
  mark(state, route, 2, [1, 2], sign('', 'boss:Queen'), sign('Halls', 'sign:level'));
  assert.equal(textOf(routeCards(state)), 'Queen1/2LevelHallsWorm0/2RewardGold');
});

test('a card says its rarity, what it upgrades and which friend completes it', () => {
  const state = fight();
  const captionOf = (...tags) => cardCaption(state, entry('', '', ...tags));
  assert.equal(captionOf('rarity:rare', 'upgrade:Slam'), 'Rare');
  assert.equal(captionOf('rarity:epic', 'duo', 'friend:1'), 'Epic · With Bob');
});

test('a save stands out in the log, and a rematch keeps only the chat', () => {
  const log = new MessageLog();
  log.add({ tone: 'Chat', text: 'wall me', from: { id: 1 } });
  const line = { kind: 'Log', tone: 'Good', text: '{hero} saves {other}.', hero: 0, other: 1 };
  log.addEvents([line, { kind: 'Cue', key: 'saved' }], (seat) => ['{other}', 'Bob'][seat]);
  assert.deepEqual([log.lines[1].tone, log.lines[1].text], ['Save', '{other} saves Bob.']);
  log.clearEvents();
  assert.deepEqual(
    log.lines.map(({ text }) => text),
    ['wall me'],
  );
});

test('only a descent has depths to fall at', () => {
  const report = { outcome: 'Defeat', boss: 0, bossHealth: 200, depth: 1 };
  const said = (mode) =>
    verdict({ catalogue: { bosses: [{ name: 'The Post' }] }, report: { ...report, mode } });
  assert.deepEqual(
    [said('Arena'), said('Descent')],
    ['The Post wins.', 'The party fell at depth 1.'],
  );
});
