// What the rest of the client gives the renderer for each frame.

/** @import { Dir, Point, Pos, Reward, View } from '../net/generated.js' */

/**
 * @typedef {object} Frame
 * @property {View} view
 * @property {number} nowMs On the clock of `performance.now`.
 * @property {number} viewTick The server's clock, with its fraction.
 * @property {number} predictedTick The own hero's clock, which warnings keep too.
 * @property {{actor: number, pos: Pos, facing: Dir, stepTicks: number} | null} [own] The predicted
 *   hero, and how long its latest step takes.
 * @property {Map<number, number>} [tileOverrides] Predicted digs and builds, by tile index.
 * @property {number | null} [follow] The actor that the camera follows.
 * @property {number | null} [seat] Whose loot is shown as the viewer's own.
 * @property {Map<number, string>} [names] By seat.
 * @property {Map<number, {color?: Reward, banner?: Reward}>} [looks] What each seat's player wears.
 * @property {Point | null} [pointer] As `pointAt` gives it.
 * @property {Pos[] | null} [plan] The tiles that a dragged wall or tunnel will take.
 * @property {{ability: number, point: Point} | null} [aim] An ability that is being aimed.
 */

export {};
