// Sheds decoration on a device that cannot hold the frame rate. Warnings, shots and actors are drawn
// in full at every level.

/**
 * @typedef {object} Quality
 * @property {number} maxRatio The most canvas pixels to a CSS pixel.
 * @property {number} decoration The share of particles, debris and stains that is drawn.
 * @property {boolean} hasLight Without it the ground neither glows nor is animated.
 * @property {number} lightIntervalMs How often sight is worked out, and the ground lit and animated.
 * @property {number} hudIntervalMs How often the HUD is patched.
 * @property {number} minGain A quieter sound is left out, unless it is a warning.
 */

/** Best first. @type {Quality[]} */
export const QUALITIES = [
  {
    maxRatio: Infinity,
    decoration: 1,
    hasLight: true,
    lightIntervalMs: 25,
    hudIntervalMs: 55,
    minGain: 0,
  },
  {
    maxRatio: 2,
    decoration: 0.4,
    hasLight: true,
    lightIntervalMs: 60,
    hudIntervalMs: 90,
    minGain: 0.3,
  },
  {
    maxRatio: 1,
    decoration: 0,
    hasLight: false,
    lightIntervalMs: 90,
    hudIntervalMs: 150,
    minGain: 0.65,
  },
];

/** The frame rate is judged over this long. */
const SAMPLE_MS = 1500;
/** A longer gap between two frames is a hidden tab. */
const MAX_GAP_MS = 1000;
const SLOW_FPS = 45;
const SMOOTH_FPS = 56;
/** It takes this many smooth samples in a row to try a better level, and twice as many each time. */
const FIRST_RETRY_SAMPLES = 8;

export class QualityGovernor {
  #level = 0;
  #lastMs = -Infinity;
  #sample = { frames: 0, elapsedMs: 0 };
  #slowSamples = 0;
  #smoothSamples = 0;
  #retrySamples = FIRST_RETRY_SAMPLES;

  get quality() {
    return QUALITIES[this.#level];
  }

  /** Call once for each frame. @param {number} nowMs */
  onFrame(nowMs) {
    const gapMs = nowMs - this.#lastMs;
    this.#lastMs = nowMs;
    if (gapMs > MAX_GAP_MS) return;
    const sample = this.#sample;
    sample.frames++;
    sample.elapsedMs += gapMs;
    if (sample.elapsedMs < SAMPLE_MS) return;
    this.#sample = { frames: 0, elapsedMs: 0 };
    this.#judge((sample.frames * 1000) / sample.elapsedMs);
  }

  /** One slow sample is forgiven, since a level's first frames paint all its tiles. @param {number} fps */
  #judge(fps) {
    this.#slowSamples = fps < SLOW_FPS ? this.#slowSamples + 1 : 0;
    this.#smoothSamples = fps > SMOOTH_FPS ? this.#smoothSamples + 1 : 0;
    if (this.#slowSamples >= 2 && this.#level < QUALITIES.length - 1) {
      this.#level++;
      this.#slowSamples = 0;
    } else if (this.#smoothSamples >= this.#retrySamples && this.#level > 0) {
      this.#level--;
      this.#smoothSamples = 0;
      this.#retrySamples *= 2;
    }
  }
}
