/** How the controls are named and explained on the device that the player is using. */

/** @import { Bindings, Command } from './bindings.js' */
/** @import { Device } from './target.js' */

import { CALLS } from './calls.js';

/** @typedef {{bindings: Bindings, device: Device}} Setup */
/** @typedef {'move' | 'dig' | 'build' | 'attack' | 'dash' | 'ability' | 'potion' | 'call' | 'help'} Control */

/** The key or gamepad button of a command, or '' if it has none. @param {Setup} setup @param {Command} command */
export const controlName = ({ bindings, device }, command) =>
  device === 'gamepad' ? bindings.buttonLabel(command) : bindings.label(command);

/** The same for the four directions of the wall control. @param {Setup} setup */
export const wallControlName = ({ bindings, device }) =>
  bindings.cluster('toggleWall', device === 'gamepad');

/** @type {Record<Control, string>} */
const BY_TOUCH = {
  move: 'Drag on the left to move.',
  dig: 'Swipe Wall towards the rock, and hold it to tunnel.',
  build: 'Swipe Wall towards open ground, and hold it for a line.',
  attack: 'Hold the big button to attack. Drag it to aim.',
  dash: 'Tap Dash to leap clear.',
  ability: 'Tap an ability to use it, or drag it to aim.',
  potion: 'Tap Potion to heal.',
  call: 'Tap Call, or swipe from it, to call to your party.',
  help: 'Swipe left from Call for help.',
};

/** One or two sentences, which name no key that does something else. @param {Setup} setup @param {Control} control */
export function instruction(setup, control) {
  if (setup.device === 'touch') return BY_TOUCH[control];
  const isGamepad = setup.device === 'gamepad';
  const name = (/** @type {Command} */ command) =>
    controlName(setup, command) || 'its button on screen';
  const wall = [wallControlName(setup), !isGamepad && 'right click'].filter(Boolean).join(' or ');
  const calls = CALLS.map(({ command, kind }) => `${controlName(setup, command)} ${kind}`.trim());
  return {
    move: `Move with ${isGamepad ? 'the left stick' : setup.bindings.cluster('move')}.`,
    dig: `Dig with ${wall}. Hold to tunnel.`,
    build: `Build with ${wall}. Hold for a line.`,
    attack: `Hold ${name('shoot')} to attack, or aim with the ${isGamepad ? 'right stick' : 'mouse'}.`,
    dash: `Dash with ${name('dash')}.`,
    ability: `Use your abilities with ${name('ability1')} and ${name('ability2')}.`,
    potion: `Drink a potion with ${name('potion')}.`,
    call: isGamepad
      ? `Hold ${name('mapPing')} and press the D-pad to call to your party.`
      : `Call to your party: ${calls.join(', ')}.`,
    help: `Call for help with ${isGamepad ? `${name('mapPing')} and ←` : name('callHelp')}.`,
  }[control];
}
