// Every sound effect, as the voices that make it.

import { pitch, voice } from './synth.js';

/** @import { Voice } from './synth.js' */

/** Notes one after another, in semitones from A4. @type {(wave: Voice['wave'], notes: number[], gap: number, length: number, gain: number) => Voice[]} */
const tune = (wave, notes, gap, length, gain) =>
  notes.map((note, index) => voice(wave, pitch(note), length, gain, index * gap));

/** One voice several times over. @type {(times: number, gap: number, once: Voice) => Voice[]} */
const repeat = (times, gap, once) =>
  Array.from({ length: times }, (_, index) => ({ ...once, delay: once.delay + index * gap }));

/** @type {(hertz: number, length: number, gain: number) => Voice[]} */
const boom = (hertz, length, gain) => [
  voice('sine', [hertz, hertz / 3], length, gain),
  voice('noise', [hertz * 8, hertz], length, gain * 1.4),
];

const ROAR = [
  voice('sawtooth', [110, 48], 1.3, 0.3, 0, 0.15),
  voice('sawtooth', [117, 55], 1.3, 0.25, 0, 0.2),
  voice('noise', [700, 180], 1.3, 0.6, 0, 0.2),
];

/** What to do about a warning. Each has a shape of its own, whatever the attack is made of. */
const ANSWERS = {
  // Two quick falling blips.
  step_off: repeat(2, 0.12, voice('square', [1250, 620], 0.1, 0.26)),
  // Three even knocks, like stones being laid.
  wall: [
    ...repeat(3, 0.19, voice('square', [260, 200], 0.11, 0.3)),
    ...repeat(3, 0.19, voice('noise', 1100, 0.05, 0.6)),
  ],
  // Two tones that slide together into a bell.
  gather: [
    voice('triangle', [330, 660], 0.42, 0.34, 0, 0.3),
    voice('triangle', [1320, 660], 0.42, 0.26, 0, 0.3),
    voice('sine', 660, 0.9, 0.4, 0.38),
    voice('sine', 990, 0.7, 0.16, 0.38),
  ],
  // One harsh tone that splits in two.
  apart: [
    voice('sawtooth', [440, 1150], 0.8, 0.24, 0, 0.35),
    voice('sawtooth', [430, 150], 0.8, 0.28, 0, 0.35),
  ],
};

/** The wind-up of an attack that has a warning, by its style. Each differs in rhythm as well as in pitch. */
const WARNINGS = {
  slash: [
    voice('noise', [2400, 6000], 0.3, 0.5, 0, 0.18),
    voice('triangle', [1500, 2100], 0.4, 0.2, 0.15),
  ],
  arrow: [voice('sine', [2300, 900], 0.6, 0.2, 0, 0.1)],
  fire: [
    voice('noise', [250, 2200], 0.9, 0.9, 0, 0.65),
    voice('sawtooth', [70, 150], 0.9, 0.2, 0, 0.6),
  ],
  rock: [
    ...repeat(3, 0.2, voice('triangle', [170, 55], 0.26, 0.6)),
    voice('noise', 160, 0.9, 0.9, 0, 0.4),
  ],
  charge: [
    voice('sawtooth', [98, 104], 0.24, 0.3, 0, 0.04),
    voice('sawtooth', [139, 156], 0.6, 0.32, 0.22, 0.06),
  ],
  web: repeat(6, 0.06, voice('square', [1300, 1900], 0.05, 0.14)),
  poison: [0, 0.11, 0.19, 0.34, 0.42].map((at, index) =>
    voice('sine', [200 + index * 45, 700], 0.11, 0.4, at),
  ),
  beam: [
    voice('sine', [400, 1700], 0.95, 0.2, 0, 0.7),
    voice('sine', [409, 1730], 0.95, 0.2, 0, 0.7),
  ],
  shadow: [
    voice('triangle', [466, 220], 0.9, 0.3, 0, 0.3),
    voice('triangle', [330, 156], 0.9, 0.3, 0, 0.3),
  ],
  lightning: repeat(8, 0.045, voice('noise', [6000, 3000], 0.04, 0.6)),
  holy: tune('sine', [12, 19, 24], 0.1, 0.6, 0.2),
  water: [
    voice('noise', [180, 900], 1, 0.8, 0, 0.75),
    ...repeat(3, 0.24, voice('sine', [500, 1100], 0.07, 0.22, 0.1)),
  ],
  sand: [
    ...repeat(7, 0.11, voice('noise', [500, 260], 0.1, 0.6)),
    voice('sine', [48, 72], 0.9, 0.5, 0, 0.4),
  ],
  sun: tune('sawtooth', [-9, -2, 3, 7], 0.14, 0.45, 0.13),
  moon: tune('sine', [22, 19, 15, 10], 0.16, 0.6, 0.2),
  summon: tune('square', [-14, -8, -14, -8], 0.15, 0.22, 0.18),
};

/** An attack as it is made or lands, by its style. */
const IMPACTS = {
  slash: [voice('noise', [3200, 700], 0.14, 0.5, 0, 0.03)],
  arrow: [voice('triangle', [520, 190], 0.09, 0.22), voice('noise', [5000, 2500], 0.07, 0.16)],
  fire: [voice('noise', [1600, 200], 0.6, 0.9), voice('sine', [130, 45], 0.4, 0.5)],
  rock: boom(105, 0.6, 0.7),
  charge: [...boom(130, 0.35, 0.6), voice('noise', [400, 1500], 0.3, 0.5)],
  web: [voice('noise', [700, 3800], 0.16, 0.5), voice('sine', [700, 250], 0.14, 0.2)],
  poison: [voice('noise', [3500, 5500], 0.4, 0.25), voice('sine', [320, 110], 0.15, 0.35)],
  beam: [voice('sawtooth', [1200, 280], 0.25, 0.13), voice('sine', [600, 140], 0.3, 0.25)],
  shadow: [voice('sine', [380, 90], 0.35, 0.35), voice('noise', [500, 1600], 0.3, 0.3, 0, 0.1)],
  lightning: [
    ...repeat(3, 0.05, voice('sawtooth', [1900, 200], 0.07, 0.16)),
    voice('noise', [6000, 900], 0.3, 0.5),
  ],
  holy: tune('sine', [15, 22], 0.04, 0.22, 0.13),
  water: [voice('noise', [2600, 500], 0.55, 0.7, 0, 0.03), voice('sine', [240, 70], 0.25, 0.4)],
  sand: [...boom(85, 0.4, 0.5), voice('noise', [2400, 4800], 0.6, 0.25, 0.1, 0.1)],
  sun: [voice('noise', [3000, 400], 0.45, 0.6), ...tune('sawtooth', [-9, -2], 0, 0.4, 0.14)],
  moon: [...tune('sine', [10, 16, 29], 0, 0.6, 0.16), voice('noise', [7000, 4000], 0.2, 0.2)],
  summon: [voice('sine', [110, 620], 0.3, 0.3), voice('noise', [300, 1800], 0.3, 0.3)],
};

/** A friend's quick call. Each follows the tune of its spoken words. */
const CALLS = {
  call_here: [voice('triangle', [700, 880], 0.12, 0.4), voice('triangle', 1175, 0.25, 0.4, 0.13)],
  call_help: repeat(3, 0.16, voice('square', [880, 1180], 0.13, 0.2)),
  call_wall: [voice('square', 294, 0.14, 0.26), voice('square', [294, 440], 0.26, 0.26, 0.18)],
  call_spread: tune('triangle', [15, 10, 19, 5], 0.07, 0.2, 0.36),
};

/** The gate, camps and set pieces of a descent. */
const DESCENT = {
  gate_count: repeat(3, 0.3, voice('triangle', 392, 0.25, 0.36)),
  gate_open: [...repeat(8, 0.09, voice('square', [190, 150], 0.06, 0.16)), ...boom(75, 1, 0.6)],
  camp: tune('triangle', [-9, -2, 3, 7], 0.22, 1.2, 0.2),
  forge: [
    ...repeat(2, 0.24, voice('square', [1760, 1700], 0.18, 0.16)),
    ...repeat(2, 0.24, voice('noise', 3200, 0.05, 0.6)),
  ],
  bargain: tune('sawtooth', [-21, -15, -10], 0.2, 1.1, 0.14),
  set_piece: tune('square', [-2, -2, 5], 0.12, 0.24, 0.16),
  set_piece_won: tune('square', [3, 7, 10, 15, 19], 0.08, 0.4, 0.14),
  set_piece_lost: tune('triangle', [0, -4, -11], 0.2, 0.5, 0.3),
  vault_hint: tune('sine', [-5, 2, 14], 0.3, 1.4, 0.24),
};

/** Hits, the events that `Event::Cue` names, and the interface. */
const EVENTS = {
  hit: [voice('triangle', [240, 90], 0.08, 0.3), voice('noise', 1500, 0.05, 0.25)],
  critical: [voice('square', [900, 300], 0.12, 0.16), ...boom(200, 0.16, 0.35)],
  hurt: [voice('sawtooth', [210, 70], 0.22, 0.35), voice('noise', [900, 300], 0.16, 0.7)],
  heal: tune('sine', [7, 12], 0.07, 0.25, 0.14),
  absorbed: [voice('triangle', 1250, 0.14, 0.14), voice('sine', 1870, 0.1, 0.08)],
  slain: [voice('square', [330, 70], 0.2, 0.13), voice('noise', [1300, 300], 0.2, 0.4)],
  bossSlain: [...ROAR, ...boom(80, 1.8, 0.8)],
  dig: [voice('noise', [1100, 280], 0.16, 0.8), voice('square', [620, 400], 0.04, 0.12)],
  build: [voice('triangle', [110, 190], 0.12, 0.55), voice('noise', 550, 0.08, 0.5)],
  down: tune('square', [0, -5, -9, -12], 0.12, 0.26, 0.18),
  reviving: [voice('sine', [330, 660], 2.4, 0.1, 0, 1.6)],
  revive: tune('triangle', [3, 7, 10, 15, 19], 0.07, 0.45, 0.28),
  death: tune('sine', [-24, -12, -9], 0, 1.8, 0.28),
  dash: [voice('noise', [500, 3200], 0.18, 0.5, 0, 0.06)],
  potion: repeat(3, 0.09, voice('sine', [260, 620], 0.09, 0.32)),
  pickup: tune('square', [14, 19], 0.06, 0.14, 0.09),
  level: tune('square', [3, 7, 10, 15, 10, 15], 0.09, 0.28, 0.12),
  phase: [...ROAR, ...boom(90, 0.9, 0.6)],
  stagger: [...boom(150, 0.4, 0.5), ...tune('square', [19, 12, 19, 24], 0.06, 0.2, 0.12)],
  stun: [...boom(95, 0.6, 0.8), ...tune('sine', [24, 20, 24, 20], 0.13, 0.2, 0.12)],
  blocked: [voice('square', [520, 480], 0.07, 0.13), voice('noise', 900, 0.1, 0.5)],
  chest: [
    voice('sawtooth', [90, 170], 0.2, 0.13),
    ...tune('triangle', [10, 15, 19, 22], 0.08, 0.3, 0.2),
  ],
  shrine: tune('sine', [0, 7, 12, 16, 19], 0.12, 1.2, 0.16),
  trap: [voice('square', [1500, 700], 0.04, 0.25), voice('noise', [3500, 600], 0.2, 0.7, 0.05)],
  secret: tune('triangle', [10, 6, 12, 16, 22], 0.11, 0.35, 0.18),
  enrage: [...ROAR, ...repeat(3, 0.25, voice('square', [440, 620], 0.22, 0.14))],
  saved: [
    ...tune('triangle', [10, 14, 17, 22], 0.06, 0.3, 0.26),
    voice('sine', pitch(26), 0.9, 0.18, 0.24),
  ],
  snap: [
    voice('noise', [6000, 2000], 0.06, 0.9),
    voice('triangle', [1400, 300], 0.25, 0.3),
    ...repeat(3, 0.07, voice('square', 2100, 0.03, 0.08, 0.1)),
  ],
  collapse: [...boom(70, 1.2, 0.6), ...repeat(5, 0.11, voice('noise', [900, 250], 0.14, 0.5, 0.1))],
  quench: [voice('noise', [7000, 2500], 0.7, 0.45, 0, 0.04), voice('sine', [300, 520], 0.1, 0.15)],
  ignite: [voice('noise', [200, 1800], 0.4, 0.7, 0, 0.12), voice('sine', [70, 130], 0.3, 0.3)],
  shock: [
    voice('sawtooth', 100, 0.35, 0.22),
    ...repeat(5, 0.055, voice('square', [2600, 900], 0.035, 0.12)),
  ],
  vein: tune('sine', [22, 27, 31, 34], 0.05, 0.5, 0.14),
  boss_intro: [
    ...repeat(2, 0.45, voice('sine', [90, 35], 0.5, 0.6)),
    ...[-31, -24, -21].map((note) => voice('sawtooth', pitch(note), 1.6, 0.16, 0.9, 0.08)),
    voice('noise', [900, 150], 1.2, 0.5, 0.9),
  ],
  victory: [
    ...tune('square', [-2, 3, 7, 10], 0.14, 0.3, 0.14),
    ...tune('triangle', [-9, 3, 7, 15], 0, 2, 0.2).map((it) => ({ ...it, delay: 0.56 })),
  ],
  defeat: tune('triangle', [-5, -6, -7, -12, -24], 0.36, 1, 0.32),
  click: [voice('triangle', [700, 900], 0.05, 0.16)],
  ready: tune('triangle', [7, 14], 0.08, 0.18, 0.2),
  join: tune('sine', [3, 10], 0.1, 0.25, 0.2),
  chat: [voice('sine', [900, 1150], 0.08, 0.14)],
  ping: repeat(2, 0.13, voice('sine', 1320, 0.3, 0.2)),
};

/** @type {(prefix: string, group: Record<string, Voice[]>) => [string, Voice[]][]} */
const prefixed = (prefix, group) => Object.entries(group).map(([key, it]) => [prefix + key, it]);

export const SOUND_EFFECTS = new Map([
  ...prefixed('answer ', ANSWERS),
  ...prefixed('warn ', WARNINGS),
  ...prefixed('impact ', IMPACTS),
  ...prefixed('', CALLS),
  ...prefixed('', DESCENT),
  ...prefixed('', EVENTS),
]);
