// The music: a drone and bells while exploring, and with each boss phase more tempo and
// another layer of drums, bass and arpeggio.

import { pitch, voice } from './synth.js';

/** @import { View } from '../net/generated.js' */
/** @import { Synth, Voice } from './synth.js' */
/**
 * @typedef {object} Theme
 * @property {number} root In semitones from A4.
 * @property {number[]} scale
 * @property {number[]} chords A degree of the scale for each bar.
 * @property {string} melody A degree for each eighth; `.` is a rest.
 * @property {string} bass One bar in sixteenths: `x` is the chord's root and `o` its octave.
 * @property {number} [echoes] The melody is answered this many degrees higher, a sixteenth later.
 */

/** @type {Theme} */
const CAVERN = {
  root: -31,
  scale: [0, 2, 3, 5, 7, 8, 10],
  chords: [0, 0, 5, 6, 0, 3, 5, 4],
  melody: '4..24.7.6.4.2.1.4..24.7.9.7.6.4.',
  bass: 'x..x..x.x..x..o.',
};
/** By `Run.palette`. @type {Map<string, Theme>} */
const THEMES = new Map([
  [
    'nest',
    {
      root: -29,
      scale: [0, 1, 3, 5, 7, 8, 10],
      chords: [0, 1, 0, 6, 0, 1, 3, 1],
      melody: '0.10.4.3.1.0..1.7.87.4.5.4.1..0.',
      bass: 'x.xx..x.x.xx..o.',
    },
  ],
  [
    'crypt',
    {
      root: -33,
      scale: [0, 2, 3, 5, 7, 8, 11],
      chords: [0, 5, 3, 4, 0, 5, 1, 4],
      melody: '7...6.7.4...2...7...8.9.7.6.4...',
      bass: 'x...x..ox...x.o.',
    },
  ],
  [
    'gorge',
    {
      root: -32,
      scale: [0, 1, 4, 5, 7, 8, 10],
      chords: [0, 0, 1, 0, 3, 1, 6, 0],
      melody: '0121210.4.5421..4565454.7.5421.0',
      bass: 'xx.x.xx.x.x.xo.x',
    },
  ],
  [
    'wreck',
    {
      root: -31,
      scale: [0, 2, 3, 5, 7, 9, 10],
      chords: [0, 0, 6, 6, 0, 3, 6, 0],
      melody: '4.44.40.2.44.5643.33.31.6.54.210',
      bass: 'x.....o.x.....o.',
    },
  ],
  [
    'eclipse',
    {
      root: -28,
      scale: [0, 2, 4, 6, 7, 9, 11],
      chords: [0, 1, 0, 1, 5, 2, 5, 1],
      melody: '0.2.3.4.7...6.4.7.6.4.3.0...1.2.',
      bass: 'x..o..x..o..x.o.',
      echoes: 4,
    },
  ],
]);

/** Beats a minute, by intensity. */
const TEMPOS = [66, 104, 120, 138];
const STEPS_A_BAR = 16;
/** Notes are scheduled this far ahead, in seconds, to ride out late frames. */
const AHEAD = 0.25;

/** From 0 (calm) to 3 (the last phase), or nothing once the run is over. @param {View['run']} run */
export function intensityOf({ stage, boss }) {
  if (stage.kind === 'Won' || stage.kind === 'Lost') return undefined;
  return stage.kind === 'Fighting' ? Math.min(3, (boss?.phase ?? 0) + 1) : 0;
}

/** The voices that begin on one sixteenth. @type {(palette: string, intensity: number, step: number) => Voice[]} */
export function voicesAt(palette, intensity, step) {
  const { root, scale, chords, melody, bass, echoes } = THEMES.get(palette) ?? CAVERN;
  const beat = step % STEPS_A_BAR;
  const chord = chords[Math.floor(step / STEPS_A_BAR) % chords.length] ?? 0;
  const bar = 240 / (TEMPOS[intensity] ?? 66);
  /** @type {(degree: number, octave: number) => number} */
  const note = (degree, octave) =>
    pitch(root + (scale[degree % 7] ?? 0) + 12 * (octave + Math.floor(degree / 7)));
  const melodyDegree =
    beat % 2 === 0 ? Number.parseInt(melody.charAt((step / 2) % melody.length), 10) : NaN;

  const voices = [];
  if (beat === 0) {
    for (const degree of [0, 2, 4])
      voices.push(voice('triangle', note(chord + degree, 1), bar * 1.6, 0.09, 0, bar * 0.4));
  }
  if (intensity === 0 && melodyDegree >= 0 && beat % 4 === 0)
    voices.push(voice('sine', note(melodyDegree, 3), 1.6, 0.07));
  if (intensity >= 1) {
    if (beat % (intensity === 3 ? 4 : 8) === 0 || beat === 10)
      voices.push(voice('sine', [140, 42], 0.2, 0.5));
    if (bass[beat] !== '.')
      voices.push(voice('sawtooth', note(chord, bass[beat] === 'o' ? 1 : 0), 0.24, 0.16));
    if (echoes && melodyDegree >= 0)
      voices.push(voice('sine', note(melodyDegree + echoes, 2), 0.5, 0.1, bar / STEPS_A_BAR));
    if (melodyDegree >= 0)
      voices.push(
        voice(
          intensity === 3 ? 'square' : 'triangle',
          note(melodyDegree, 2),
          0.42,
          intensity === 3 ? 0.07 : 0.13,
        ),
      );
  }
  if (intensity >= 2) {
    if (beat % 8 === 4) voices.push(voice('noise', [2200, 1200], 0.16, 0.34));
    if (beat % 2 === 0) voices.push(voice('noise', 8000, 0.04, 0.14));
  }
  if (intensity >= 3) voices.push(voice('triangle', note(chord + 2 * (step % 3), 3), 0.13, 0.07));
  return voices;
}

export class Music {
  #step = 0;
  #nextAt = 0;

  /** Keeps playing for as long as it is called. @param {Synth} synth @param {View['run']} run */
  schedule(synth, run) {
    const intensity = intensityOf(run);
    if (intensity === undefined) return;
    const now = synth.context.currentTime;
    this.#nextAt = Math.max(this.#nextAt, now);
    while (this.#nextAt < now + AHEAD) {
      const voices = voicesAt(run.palette, intensity, this.#step++);
      if (voices.length > 0) synth.play(voices, { at: this.#nextAt, gain: 0.5 });
      this.#nextAt += 15 / (TEMPOS[intensity] ?? 66);
    }
  }
}
