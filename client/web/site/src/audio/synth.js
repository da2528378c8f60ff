// Plays short voices, each an oscillator or filtered noise with a sweep and a fading envelope.

/**
 * @typedef {object} Voice
 * @property {'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise'} wave
 * @property {number} from In hertz: the pitch, or for noise the middle of its band.
 * @property {number} to
 * @property {number} length In seconds, like `delay` and `attack`.
 * @property {number} gain
 * @property {number} delay
 * @property {number} attack
 */

/**
 * @param {Voice['wave']} wave
 * @param {number | [from: number, to: number]} hertz
 * @param {number} length
 * @param {number} gain
 * @returns {Voice}
 */
export function voice(wave, hertz, length, gain, delay = 0, attack = 0.005) {
  const [from, to] = typeof hertz === 'number' ? [hertz, hertz] : hertz;
  return { wave, from, to, length, gain, delay, attack };
}

/** @type {(semitonesAboveA4: number) => number} */
export const pitch = (semitones) => 440 * 2 ** (semitones / 12);

export class Synth {
  #noise;
  #pans;

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.context = context;
    this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = this.#noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));

    /** The volume of everything. */
    this.master = context.createGain();
    // Eight heroes' hits at once would clip without it.
    const limiter = context.createDynamicsCompressor();
    limiter.connect(this.master).connect(context.destination);
    // Takes the edge off square and saw waves.
    this.input = new BiquadFilterNode(context, { type: 'lowpass', frequency: 5200 });
    this.input.connect(limiter);
    // A dull, fading echo puts it all in a cave.
    const echo = new DelayNode(context, { delayTime: 0.19 });
    const damper = new BiquadFilterNode(context, { type: 'lowpass', frequency: 1400 });
    const fade = new GainNode(context, { gain: 0.24 });
    this.input.connect(echo).connect(damper).connect(fade).connect(echo);
    fade.connect(limiter);
    // A few fixed places from left to right, so that a sound needs no panner of its own.
    this.#pans = [-0.8, -0.4, 0, 0.4, 0.8].map((pan) => new StereoPannerNode(context, { pan }));
    for (const panner of this.#pans) panner.connect(this.input);
  }

  /**
   * @param {readonly Voice[]} voices
   * @param {{at?: number, gain?: number, pan?: number, rate?: number}} [how] `at` is on the
   *   context's clock, `pan` runs from -1 to 1, and `rate` multiplies every pitch.
   */
  play(voices, { at = this.context.currentTime, gain = 1, pan = 0, rate = 1 } = {}) {
    const { context } = this;
    const output = this.#pans[Math.round(((pan + 1) / 2) * (this.#pans.length - 1))] ?? this.input;
    for (const { wave, from, to, length, gain: peak, delay, attack } of voices) {
      const [start, end] = [at + delay, at + delay + length];
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(peak * gain, start + attack);
      envelope.gain.exponentialRampToValueAtTime(0.001, end);
      envelope.connect(output);

      const tuned =
        wave === 'noise'
          ? new BiquadFilterNode(context, { type: 'bandpass', Q: 0.9 })
          : new OscillatorNode(context, { type: wave });
      tuned.frequency.setValueAtTime(from * rate, start);
      tuned.frequency.exponentialRampToValueAtTime(to * rate, end);
      tuned.connect(envelope);
      const source =
        tuned instanceof OscillatorNode
          ? tuned
          : new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
      if (source !== tuned) source.connect(tuned);

      source.start(start);
      source.stop(end);
    }
  }
}
