// Off-screen canvases.

/** Art pixels to the side of a tile. */
export const TILE_PIXELS = 16;
/** The dark line around text, bars and outlines. */
export const SHADOW = '#0b0812';

/** @type {(canvas: HTMLCanvasElement, alpha?: boolean) => CanvasRenderingContext2D} */
export function contextOf(canvas, alpha = true) {
  const context = canvas.getContext('2d', { alpha });
  if (!context) throw new Error('This browser cannot draw on a 2D canvas.');
  return context;
}

/** @type {(width: number, height: number, alpha?: boolean) => CanvasRenderingContext2D} */
export function createCanvas(width, height, alpha = true) {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  const context = contextOf(canvas, alpha);
  context.imageSmoothingEnabled = false;
  return context;
}

/** Gives `canvas` the size and the picture of `source`. @param {HTMLCanvasElement} canvas @param {HTMLCanvasElement} source */
export function copyCanvas(canvas, source) {
  canvas.width = source.width;
  canvas.height = source.height;
  contextOf(canvas).drawImage(source, 0, 0);
}

/** @param {{width: number, height: number, pixels: Uint32Array}} picture */
export function paintPixels({ width, height, pixels }) {
  const context = createCanvas(width, height);
  const image = context.createImageData(width, height);
  new Uint32Array(image.data.buffer).set(pixels);
  context.putImageData(image, 0, 0);
  return context;
}

/**
 * Draws a glyph in the middle of a box, as large as fits.
 * @param {CanvasRenderingContext2D} context
 * @param {string} glyph
 * @param {string} color
 * @param {{x: number, y: number, width: number, height: number}} box
 */
export function drawGlyph(context, glyph, color, { x, y, width, height }) {
  const size = Math.min(height * 0.9, width * 1.5);
  context.font = `bold ${size}px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = size / 7;
  context.strokeStyle = '#000';
  context.strokeText(glyph, x + width / 2, y + height * 0.54);
  context.fillStyle = color;
  context.fillText(glyph, x + width / 2, y + height * 0.54);
}
