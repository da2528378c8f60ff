// The game's sound: what the rest of the client calls. Everything is synthesised.

import { Music } from './music.js';
import { SOUND_EFFECTS } from './sound-effects.js';
import { Synth } from './synth.js';
import { SoundTriggers } from './triggers.js';

/** @import { Catalogue, Event, View } from '../net/generated.js' */

/** In seconds: one sound twice within this time would only sound louder. */
const SAME_SOUND_GAP = 0.07;
/** At this many tiles a sound is half as loud. */
const HALF_DISTANCE = 12;

/** In seconds: an own attack that the server reports within this time was already played. */
const CONFIRMATION_SECONDS = 0.6;

/** A slight change of pitch keeps a hundred hits from sounding like one sample. */
const randomRate = () => 0.96 + Math.random() * 0.08;

export class Sound {
  /** A sound from a place in the level is left out if it is quieter than this. */
  minGain = 0;
  /** @type {Synth | undefined} */
  #synth;
  #triggers = new SoundTriggers();
  #music = new Music();
  /** @type {Map<string, number>} */
  #playedAt = new Map();
  #anticipatedAt = -Infinity;
  #volume = 0.7;
  #isMuted = false;
  #hasMusic = true;

  /** Call from a key press or a tap: browsers allow no sound before one. */
  unlock() {
    if (typeof AudioContext === 'undefined') return;
    if (!this.#synth) {
      this.#synth = new Synth(new AudioContext());
      this.#applyVolume();
    }
    const { context } = this.#synth;
    // A refusal only means silence until the next press.
    if (context instanceof AudioContext && context.state !== 'running')
      context.resume().catch(() => {});
  }

  /** @param {number} volume From 0 to 1. */
  setVolume(volume) {
    this.#volume = Math.min(1, Math.max(0, volume || 0));
    this.#applyVolume();
  }

  /** @param {boolean} isMuted */
  setMuted(isMuted) {
    this.#isMuted = isMuted;
    this.#applyVolume();
  }

  /** @param {boolean} hasMusic */
  setMusic(hasMusic) {
    this.#hasMusic = hasMusic;
  }

  /**
   * Call once for each tick that is applied.
   * @param {View} view @param {Event[]} events @param {Catalogue} catalogue
   * @param {number | null} [ownActor] Whose ears these are.
   */
  observe(view, events, catalogue, ownActor) {
    if (!this.#synth || !this.#isAudible || document.hidden) return;
    const listener = view.actors.find(({ id }) => id === ownActor)?.pos;
    const isConfirmation =
      this.#synth.context.currentTime - this.#anticipatedAt < CONFIRMATION_SECONDS;
    const triggers = this.#triggers.update(view, events, catalogue, listener, ownActor);
    // Loudest first, since a sound is played only once in a tick.
    triggers.sort((a, b) => (b.gain ?? 1) - (a.gain ?? 1));
    for (const { sound, pos, gain = 1, rate, isOwnAttack } of triggers) {
      if (isOwnAttack && isConfirmation) continue;
      const [dx, dy] = pos && listener ? [pos.x - listener.x, pos.y - listener.y] : [0, 0];
      const heardGain = gain / (1 + (dx * dx + dy * dy) / HALF_DISTANCE ** 2);
      if (pos && heardGain < this.minGain) continue;
      this.#play(sound, {
        gain: heardGain,
        pan: Math.tanh(dx / HALF_DISTANCE),
        rate: rate ?? (pos ? randomRate() : 1),
      });
    }
    if (this.#hasMusic) this.#music.schedule(this.#synth, view.run);
  }

  /** Plays an own attack before the server confirms it. @param {string | undefined} style Its ability's. */
  anticipate(style) {
    this.#anticipatedAt = this.#synth?.context.currentTime ?? 0;
    if (this.#isAudible) this.#play(`impact ${style}`, { gain: 0.8, rate: randomRate() });
  }

  /** @param {string} key `click`, `ready`, `join`, `chat` or `ping`. */
  ui(key) {
    if (this.#isAudible) this.#play(key, {});
  }

  get #isAudible() {
    return !this.#isMuted && this.#volume > 0 && this.#synth?.context.state === 'running';
  }

  /** @param {string} key @param {Parameters<Synth['play']>[1]} how */
  #play(key, how) {
    const voices = SOUND_EFFECTS.get(key);
    if (!voices || !this.#synth) return;
    const now = this.#synth.context.currentTime;
    if (now - (this.#playedAt.get(key) ?? -Infinity) < SAME_SOUND_GAP) return;
    this.#playedAt.set(key, now);
    this.#synth.play(voices, how);
  }

  #applyVolume() {
    // Squared, because loudness is heard on a curve.
    if (this.#synth) this.#synth.master.gain.value = this.#isMuted ? 0 : this.#volume ** 2;
  }
}
