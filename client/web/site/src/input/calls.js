/** The quick calls, and the direction in which a swipe or the D-pad makes each. */

/** @import { CallKind } from '../net/generated.js' */
/** @import { Command } from './bindings.js' */
/** @import { Vector } from './directions.js' */

/** @type {{command: Command, kind: CallKind, arrow: string, toward: Vector}[]} */
export const CALLS = [
  { command: 'callHere', kind: 'Here', arrow: '↑', toward: { x: 0, y: -1 } },
  { command: 'callHelp', kind: 'Help', arrow: '←', toward: { x: -1, y: 0 } },
  { command: 'callWall', kind: 'Wall', arrow: '→', toward: { x: 1, y: 0 } },
  { command: 'callSpread', kind: 'Spread', arrow: '↓', toward: { x: 0, y: 1 } },
];

/** The call whose direction is nearest. @param {Vector} vector */
export function callToward({ x, y }) {
  const along = (/** @type {typeof CALLS[number]} */ { toward }) => toward.x * x + toward.y * y;
  return CALLS.reduce((best, call) => (along(call) > along(best) ? call : best));
}
