/** What the keyboard and the gamepads need from the page that they control. */

/** @import { Bindings, Command } from './bindings.js' */
/** @import { Presses } from './presses.js' */

/** @typedef {'keys' | 'touch' | 'gamepad'} Device */

/**
 * @typedef {object} InputTarget
 * @property {Bindings} bindings
 * @property {Presses} presses
 * @property {unknown} dialog Null unless a dialog is open.
 * @property {boolean} isInGame Whether keys are game commands rather than menu keys.
 * @property {((input: string | number) => void) | null} capture Takes the next input, to rebind.
 * @property {(command: Command) => void} press
 * @property {(device: Device) => void} useDevice
 * @property {() => void} closeDialog
 * @property {(text: string) => void} toast
 * @property {() => void} refresh
 */

export {};
