/** A recorded run, with seeking to any of its frames. */

/** @import { Catalogue, Credits, Report, RoomState, Story } from './generated.js' */
/** @import { Update } from './mirror.js' */

import { Mirror, splitFrames } from './mirror.js';

/** Frames hold only changes, so seeking back starts from a copy kept this often. */
const KEYFRAME_INTERVAL = 300;

export class Recording {
  mirror = new Mirror();
  /** The last frame applied. */
  position = -1;
  /** @type {Catalogue | null} */
  catalogue = null;
  /** @type {RoomState | null} */
  room = null;
  /** @type {import('./generated.js').RoomDetails | null} */
  details = null;
  /** Set only at a frame that ends the run. @type {Report | null} */
  report = null;
  /** Missing from older replays. @type {Credits | null} */
  credits = null;
  /** Missing from older replays too. @type {Story | null} */
  story = null;
  /** Why the recording ends early, once that has been found. */
  damage = '';
  /** @type {{mirror: Mirror, room: RoomState | null, details: Recording['details']}[]} */
  #keyframes = [];
  #frames;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#frames = splitFrames(bytes);
    this.advance();
  }

  get last() {
    return this.#frames.length - 1;
  }

  /** @returns {Update | null} Null at the end. */
  advance() {
    if (this.position >= this.last) return null;
    let update;
    try {
      update = this.mirror.apply(this.#frames[this.position + 1]);
    } catch (error) {
      this.damage = `The replay is damaged from here on: ${/** @type {Error} */ (error).message}`;
      this.#frames.length = this.position + 1;
      return null;
    }
    this.position += 1;
    this.report = null;
    for (const message of update.messages) {
      if (message.kind === 'Catalogue') this.catalogue = message.value;
      else if (message.kind === 'Room') this.room = message.value;
      else if (message.kind === 'RoomDetails') this.details = message.value;
      else if (message.kind === 'Credits') this.credits = message.value;
      else if (message.kind === 'Story') this.story = message.value;
      else if (message.kind === 'Ended') this.report = message.value;
    }
    if (this.position === this.#keyframes.length * KEYFRAME_INTERVAL) {
      this.#keyframes.push({ mirror: this.mirror.clone(), room: this.room, details: this.details });
    }
    return update;
  }

  /** Goes to the first frame that has reached a tick of the View. @param {number} tick */
  seekTick(tick) {
    const after = this.#keyframes.findIndex(({ mirror }) => (mirror.view?.tick ?? 0) >= tick);
    this.seek(Math.max(0, (after < 0 ? this.#keyframes.length : after) - 1) * KEYFRAME_INTERVAL);
    while ((this.mirror.view?.tick ?? 0) < tick && this.advance());
  }

  /** @param {number} position */
  seek(position) {
    // One frame short of the target, so that the target frame's messages are applied again.
    const index = Math.min(
      Math.floor(Math.max(0, position - 1) / KEYFRAME_INTERVAL),
      this.#keyframes.length - 1,
    );
    if (position < this.position || index * KEYFRAME_INTERVAL > this.position) {
      const { mirror, room, details } = this.#keyframes[index];
      this.mirror = mirror.clone();
      this.room = room;
      this.details = details;
      this.report = null;
      this.position = index * KEYFRAME_INTERVAL;
    }
    while (this.position < position && this.advance());
  }
}
