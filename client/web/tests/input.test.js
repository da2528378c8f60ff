import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Bindings, COMMANDS, chordOfSetting } from '../site/src/input/bindings.js';
import { dirOf, vectorOf, withSlides } from '../site/src/input/directions.js';
import { DIRS } from '../site/src/net/geometry.js';

const bind = (keys = {}, settings = []) => new Bindings(settings, { keys, buttons: {} });

test('keys of the settings file name places on the keyboard', () => {
  const expected = {
    W: 'KeyW',
    Up: 'ArrowUp',
    Space: 'Space',
    F1: 'F1',
    'Ctrl+Shift+1': 'Ctrl+Shift+Digit1',
    ';': 'Semicolon',
    '?': 'Shift+Slash',
    '+': 'Shift+Equal',
    'Alt++': 'Alt+Shift+Equal',
  };
  for (const [setting, chord] of Object.entries(expected))
    assert.equal(chordOfSetting(setting), chord);
});

test('a letter that a US keyboard lacks is found on the player’s layout', () => {
  const bindings = bind({}, [['dash', 'Ö']]);
  bindings.layout.set('Semicolon', 'ö');
  assert.equal(bindings.command({ code: 'Semicolon' }), 'dash');
  assert.equal(bindings.label('dash'), 'Ö');
});

test('the player overrides the operator, who overrides the defaults', () => {
  const bindings = bind({ dash: 'KeyX' }, [
    ['dash', 'V'],
    ['potion', 'B'],
    ['unheardOf', 'N'],
  ]);
  const commands = ['KeyX', 'KeyV', 'KeyB', 'KeyR', 'KeyW'].map((code) =>
    bindings.command({ code }),
  );
  assert.deepEqual(commands, ['dash', undefined, 'potion', undefined, 'moveUp']);
});

test('a chord beats its plain key, and the browser keeps its shortcuts', () => {
  const bindings = bind({ dash: 'Shift+KeyW' });
  assert.equal(bindings.command({ code: 'KeyW', shiftKey: true }), 'dash');
  assert.equal(bindings.command({ code: 'KeyD', shiftKey: true }), 'moveRight');
  assert.equal(bindings.command({ code: 'KeyR', ctrlKey: true }), undefined);
  assert.equal(bind({ dash: 'ControlLeft' }).command({ code: 'KeyD', ctrlKey: true }), 'moveRight');
});

test('conflicts are found, and the defaults have none', () => {
  assert.deepEqual(bind({ dash: 'KeyQ' }).conflicts('dash', 'chord'), ['ability1']);
  for (const command of COMMANDS) {
    assert.deepEqual(
      [...bind().conflicts(command, 'chord'), ...bind().conflicts(command, 'button')],
      [],
    );
  }
});

test('a menu in a fight gets only letters that nothing is bound to', () => {
  const bindings = bind({ moveUp: 'KeyZ', dash: 'Shift+KeyX' });
  assert.deepEqual(
    bindings
      .freeHotkeys()
      .slice(0, 3)
      .map(({ label }) => label),
    ['V', 'B', 'N'],
  );
});

test('sticks point in eight directions, and a diagonal slides along its sides', () => {
  for (const dir of DIRS) assert.equal(dirOf(vectorOf(dir)), dir);
  assert.equal(dirOf({ x: -1, y: -0.3 }), 'West');
  assert.equal(dirOf({ x: 0, y: 0 }), null);
  assert.deepEqual(withSlides('NorthEast'), ['NorthEast', 'North', 'East']);
  assert.deepEqual(withSlides('South'), ['South']);
});

test('a key that another action has taken is not named', () => {
  const bindings = bind({ moveUp: 'ArrowUp', moveLeft: 'ArrowLeft' });
  assert.deepEqual([bindings.cluster('move'), bindings.cluster('toggleWall')], ['↑ ← S D', '↓ →']);
});
