// The client's two clocks, in fractional ticks: the server's as its frames arrive, and one far
// enough ahead that a Request stamped by it is in time. `client/src/clock.rs` does the same.

import { MAX_HELD_TICKS, TICKS_PER_SECOND } from './generated.js';
import { clamp } from './geometry.js';

export const TICK_MS = 1000 / TICKS_PER_SECOND;
// Not a whole number of ticks, so that the samples cover every phase of a tick.
const PING_MS = 487;
const FIRST_PINGS_MS = 87;
// While Requests keep arriving in time, which shows that the lead is enough. Such a ping waits for
// the next Request, and shares its frame.
const CONFIRMED_PING_MS = 1951;
const IDLE_PING_MS = 5000;
const FIRST_PINGS = 6;
const WINDOW = 20;
// These are in ticks.
const MARGIN = 0.75;
const MAX_JITTER = 6;
const SAMPLE_TOLERANCE = 0.5;
const JUMP = 8;
const STALL = 15 + MAX_HELD_TICKS;
// Rates, in ticks per tick. The clock speeds up faster than it slows down, because a late Request
// can fail a dodge while an early one only adds lag.
const SLEW_UP = 0.2;
const SLEW_DOWN = 0.08;
const VIEW_SMOOTHING = 0.05;

export class Clock {
  rttMs = 0;
  #running = false;
  #tick = 0;
  // An offset is a clock's reading minus the local time in ticks.
  #viewOffset = 0;
  #lead = { from: 0, to: 0, since: 0 };
  /** @type {number[]} Offsets at which recent pings were just in time. */
  #samples = [];
  #ping = { echo: 0, sentMs: -Infinity, answered: true, usable: false, hasWaited: false };
  /** A Request whose acknowledgement is awaited. @type {{seq: number, tick: number} | null} */
  #probe = null;
  /** When such a Request last turned out to have been in time. */
  #confirmedMs = -Infinity;
  /** How many more samples are needed before pings can be rare. */
  #samplesWanted = WINDOW;

  /** @type {(tick: number, snapshot: boolean, nowMs: number) => void} */
  onTick(tick, snapshot, nowMs) {
    const error = tick - nowMs / TICK_MS - this.#viewOffset;
    const wentBack = tick < this.#tick;
    this.#tick = tick;
    // A frame that is merely late says nothing about the server's clock.
    if (!this.#running || wentBack || error > JUMP || (snapshot && error < -JUMP)) {
      this.#restart(nowMs);
    } else this.#viewOffset += clamp(error, -2, 2) * VIEW_SMOOTHING;
  }

  /** Stops both clocks until the next tick. */
  hold() {
    this.#running = false;
  }

  /**
   * The echo of a `Ping` to send now, if one is due.
   * @param {number} nowMs
   * @param {boolean} [isSending] Whether a frame is about to be sent in any case.
   */
  ping(nowMs, isSending = false) {
    const intervalMs = this.#pingInterval(nowMs);
    const hasWaited = intervalMs === CONFIRMED_PING_MS;
    if (nowMs - this.#ping.sentMs < intervalMs || (hasWaited && !isSending)) return null;
    const echo = (this.#ping.echo + 1) % 128;
    this.#ping = { echo, sentMs: nowMs, answered: false, usable: this.#running, hasWaited };
    return echo;
  }

  /** @param {{seq: number, tick: number}} request */
  onRequest(request) {
    this.#probe ??= request;
  }

  /** Called after `onTick`. @type {(ack: number, nowMs: number) => void} */
  onAck(ack, nowMs) {
    const probe = this.#probe;
    if (!probe || this.#tick < probe.tick) return;
    this.#probe = null;
    if (ack >= probe.seq && this.#tick === probe.tick) this.#confirmedMs = nowMs;
    else this.#samplesWanted = WINDOW;
  }

  /** @type {(echo: number, tick: number, nowMs: number) => void} */
  onPong(echo, tick, nowMs) {
    const ping = this.#ping;
    if (echo !== ping.echo || ping.answered) return;
    ping.answered = true;
    this.rttMs = nowMs - ping.sentMs;
    if (!ping.usable || !this.#running) return;
    // `tick` was rounded up, by almost a whole tick in the highest samples.
    const sample = tick - 1 - ping.sentMs / TICK_MS;
    if (ping.hasWaited) this.#checkSample(sample);
    else this.#addSample(sample, nowMs);
  }

  /**
   * Requests leave at one phase of a tick, so a ping that went with one is biased and never moves
   * the lead. If it is unlike the others, new samples are taken.
   * @param {number} sample
   */
  #checkSample(sample) {
    const isLow = sample < Math.min(...this.#samples) - SAMPLE_TOLERANCE;
    const isHigh = sample > Math.max(...this.#samples) + SAMPLE_TOLERANCE;
    if (isLow || isHigh) this.#samplesWanted = WINDOW;
  }

  /** @param {number} sample @param {number} nowMs */
  #addSample(sample, nowMs) {
    // A sample far below all the others shows that the server has lost time.
    if (sample < Math.min(...this.#samples) - MAX_JITTER) this.#samples = [];
    this.#samples = [...this.#samples.slice(1 - WINDOW), sample];
    const sorted = this.#samples.toSorted((a, b) => a - b);
    const last = sorted.length - 1;
    const median = sorted[last >> 1];
    const high = sorted[last - Math.floor((last + 7) / 10)];
    const jitter = Math.min(high - median, MAX_JITTER);
    const to = median + jitter + MARGIN + clamp(jitter - 0.5, 0, MARGIN);
    const from = this.#leadOffset(nowMs);
    this.#samplesWanted = sample > from ? WINDOW : Math.max(this.#samplesWanted - 1, 0);
    const jumps = to > from + 2 || to < from - JUMP;
    this.#lead = { from: jumps ? to : from, to, since: nowMs };
  }

  /** @param {number} nowMs */
  viewTick(nowMs) {
    if (!this.#running) return this.#tick;
    const latest = this.#tick + MAX_HELD_TICKS + 2;
    return clamp(nowMs / TICK_MS + this.#viewOffset, this.#tick - 2, latest);
  }

  /** @param {number} nowMs */
  predictedTick(nowMs) {
    if (!this.#running) return this.#tick;
    return clamp(nowMs / TICK_MS + this.#leadOffset(nowMs), this.#tick, this.#horizon());
  }

  /**
   * The tick for a Request made now; null while the run is held or the link has stalled.
   * @param {number} nowMs
   */
  stamp(nowMs) {
    const tick = this.predictedTick(nowMs);
    return this.#running && tick < this.#horizon() ? Math.floor(tick) + 1 : null;
  }

  /** @param {number} nowMs */
  #pingInterval(nowMs) {
    if (!this.#running || !this.#ping.answered) return IDLE_PING_MS;
    if (this.#samples.length < FIRST_PINGS) return FIRST_PINGS_MS;
    const isConfirmed = this.#samplesWanted === 0 && nowMs - this.#confirmedMs < PING_MS;
    return isConfirmed ? CONFIRMED_PING_MS : PING_MS;
  }

  #horizon() {
    return this.#tick + Math.min(this.rttMs, 1000) / TICK_MS + STALL;
  }

  /** @param {number} nowMs */
  #leadOffset(nowMs) {
    const { from, to, since } = this.#lead;
    const elapsed = Math.max(nowMs - since, 0) / TICK_MS;
    return from + clamp(to - from, -SLEW_DOWN * elapsed, SLEW_UP * elapsed);
  }

  /** @param {number} nowMs */
  #restart(nowMs) {
    this.#running = true;
    this.#viewOffset = this.#tick - nowMs / TICK_MS;
    const guess = this.#viewOffset + Math.min(this.rttMs, 1000) / TICK_MS + MARGIN;
    this.#lead = { from: guess, to: guess, since: nowMs };
    this.#samples = [];
    this.#samplesWanted = WINDOW;
    this.#probe = null;
    this.#ping.usable = false;
  }
}
