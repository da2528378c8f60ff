// Words as pictures, for drawing over the level. Sizes are in device pixels.

import { createCanvas, SHADOW } from './canvas.js';

/** @import { Figure } from './atlas.js' */

/** Longer text is squeezed into this many times its height. */
const MAX_WIDTH = 14;

/** @param {number} size */
const fontOf = (size) => `700 ${size}px system-ui, sans-serif`;

/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/** @param {string} text @param {number} size */
function widthOf(text, size) {
  ruler ??= createCanvas(1, 1);
  ruler.font = fontOf(size);
  return Math.min(ruler.measureText(text).width, size * MAX_WIDTH);
}

/**
 * Outlined text. After a sign it is larger, and lies on a dark plate.
 * @param {string} text @param {string} color @param {number} textSize
 * @param {{picture: HTMLCanvasElement, scale: number}} [sign]
 */
export function paintLabel(text, color, textSize, sign) {
  const signWidth = sign ? sign.picture.width * sign.scale : 0;
  const signHeight = sign ? sign.picture.height * sign.scale : 0;
  const size = Math.round(textSize * (sign ? 1.3 : 1));
  const width = widthOf(text, size);
  const height = Math.ceil(Math.max(size * 1.7, signHeight));
  const context = createCanvas(signWidth + (text ? width + size / 2 : 0), height);
  if (sign && text) {
    context.fillStyle = `${SHADOW}c0`;
    context.roundRect(0, 0, context.canvas.width, height, size / 3);
    context.fill();
  }
  if (sign) context.drawImage(sign.picture, 0, (height - signHeight) >> 1, signWidth, signHeight);
  context.font = fontOf(size);
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = size / 3.5;
  context.strokeStyle = SHADOW;
  context.strokeText(text, signWidth + size / 4, height / 2, width);
  context.fillStyle = color;
  context.fillText(text, signWidth + size / 4, height / 2, width);
  return context.canvas;
}

/** A label after a banner, at the largest whole scale that fits. @param {HTMLCanvasElement} label @param {HTMLCanvasElement} banner */
export function withBanner(label, banner) {
  const scale = Math.max(1, Math.floor(label.height / banner.height));
  const [width, height] = [banner.width * scale, banner.height * scale];
  const context = createCanvas(width + label.width, label.height);
  context.drawImage(banner, 0, (label.height - height) >> 1, width, height);
  context.drawImage(label, width, 0);
  return context.canvas;
}

/**
 * Dark on white with a tail, so that a friend's words are never taken for a warning's.
 * @param {string} text @param {Figure | undefined} sign @param {number} textSize
 */
export function paintBubble(text, sign, textSize) {
  const size = Math.round(textSize * 1.3);
  const [padding, edge] = [Math.round(size / 2), Math.ceil(size / 8)];
  const signSide = sign ? sign.width * Math.round(size / sign.width) : 0;
  const textLeft = padding + signSide * 1.25;
  const textWidth = widthOf(text, size);
  const [width, height] = [Math.ceil(textLeft + textWidth + padding), Math.round(size * 1.8)];
  const context = createCanvas(width, height + padding + edge);
  context.roundRect(edge, edge, width - 2 * edge, height - 2 * edge, padding);
  context.moveTo(width / 2 - padding, height - 2 * edge);
  context.lineTo(width / 2 + padding, height - 2 * edge);
  context.lineTo(width / 2, height + padding - edge);
  context.closePath();
  context.lineJoin = 'round';
  context.lineWidth = 2 * edge;
  context.strokeStyle = SHADOW;
  context.stroke();
  context.fillStyle = '#fff';
  context.fill();
  if (sign)
    context.drawImage(sign.frame('stand'), padding, (height - signSide) >> 1, signSide, signSide);
  context.font = fontOf(size);
  context.textBaseline = 'middle';
  context.fillStyle = SHADOW;
  context.fillText(text, textLeft, height / 2 + 1, textWidth);
  return context.canvas;
}
