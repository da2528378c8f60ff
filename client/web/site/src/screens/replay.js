/** Watching a recorded run, with pause, seek and speed. */

/** @import { App } from '../app/app.js' */
/** @import { Command } from '../input/bindings.js' */

import { fetchReplay, replayFile } from '../app/api.js';
import { Tape } from '../app/tape.js';
import { Log } from '../hud/log.js';
import { Stage } from '../hud/stage.js';
import { picture, tool } from '../hud/tools.js';
import { box, button, focusOnce, h, mount } from '../ui/dom.js';
import { clock, TICKS_PER_SECOND } from '../ui/format.js';
import { story } from './end.js';
import { failure, waiting } from './message.js';

const SPEEDS = [0.5, 1, 2, 4, 8];
const SKIP_FRAMES = 10 * TICKS_PER_SECOND;
/** A longer gap between frames, as after a hidden tab, is not played through. */
const LONGEST_FRAME_MS = 250;

export class ReplayScreen {
  /** @type {{tape: Tape, stage: Stage} | null} */
  reel = null;
  #log = new Log();
  #error = '';
  #problem = '';
  #isPaused = false;
  #speed = 1;
  /** How far past the tape's position the picture is, in frames. */
  #fraction = 0;
  #lastMs = 0;
  #showsEnding = false;
  #app;
  #id;

  /** @param {App} app @param {string} id */
  constructor(app, id) {
    this.#app = app;
    this.#id = id;
    this.#load()
      .catch((error) => {
        this.#error = error.message;
      })
      .then(() => app.refresh());
  }

  async #load() {
    const { bytes, problem } = await fetchReplay(this.#id);
    if (this.#app.screen !== this) return;
    const tape = new Tape(bytes);
    if (!tape.catalogue || !tape.room || !tape.mirror.view) {
      throw new Error(problem ?? 'The replay is damaged at its very start.');
    }
    this.#problem = problem ?? '';
    this.reel = { tape, stage: new Stage(this.#app, tape.catalogue, this.#log) };
    this.#seek(0);
  }

  close() {
    this.reel?.stage.close();
  }

  isLive() {
    return Boolean(this.reel) && !this.#showsEnding;
  }

  /** @param {Command} command */
  press(command) {
    if (!this.reel) return;
    const { tape, stage } = this.reel;
    const by = /Left|Down/.test(command) ? -1 : 1;
    if (command === 'shoot') this.#isPaused = !this.#isPaused;
    else if (command === 'menu') this.#app.go('');
    else if (/Wall(Left|Right)/.test(command)) this.#seek(tape.position + by * SKIP_FRAMES);
    else if (/Wall/.test(command))
      this.#speed = SPEEDS[SPEEDS.indexOf(this.#speed) + by] ?? this.#speed;
    else if (/move/.test(command) && tape.mirror.view) stage.followNext(tape.mirror.view, by);
  }

  /** @param {number} position */
  #seek(position) {
    if (!this.reel) return;
    const { tape, stage } = this.reel;
    tape.seek(Math.max(0, position));
    this.#log.clear();
    this.#fraction = 0;
    stage.restart();
  }

  /** @param {number} nowMs */
  frame(nowMs) {
    const elapsedMs = Math.min(LONGEST_FRAME_MS, nowMs - this.#lastMs);
    this.#lastMs = nowMs;
    if (!this.reel) return;
    const { tape, stage } = this.reel;
    if (!this.#isPaused) this.#fraction += (elapsedMs / 1000) * TICKS_PER_SECOND * this.#speed;
    for (; this.#fraction >= 1; this.#fraction -= 1) {
      const update = tape.advance();
      if (!update || !tape.room || !tape.mirror.view) continue;
      stage.observe({ view: tape.mirror.view, room: tape.room, seat: null }, update.events);
      for (const message of update.messages) {
        if (message.kind !== 'MapPing') continue;
        stage.ping(
          message.pos,
          tape.room.members.find(({ id }) => id === message.from)?.seat ?? null,
        );
      }
    }
    const isOver = tape.position === tape.last;
    if (this.#showsEnding !== (isOver && Boolean(tape.report))) {
      this.#showsEnding = !this.#showsEnding;
      this.#app.refresh();
    }
    const { room } = tape;
    const { view } = tape.mirror;
    if (!view || !room) return;
    const tick = view.tick - 1 + (isOver ? 1 : this.#fraction);
    const frame = { viewTick: tick, predictedTick: tick, own: null, tileOverrides: new Map() };
    stage.element.classList.toggle('over', this.#showsEnding);
    stage.draw({ view, catalogue: stage.catalogue, room, seat: null, tick }, frame, nowMs, () => ({
      info: box('span', 'Replay'),
      tools: tool(this.#app, 'menu'),
      rest: [
        box('.feed', this.#log.view(nowMs)),
        box(
          '.middle',
          (tape.damage || this.#problem) &&
            h('p.panel.hint', { role: 'alert' }, tape.damage || this.#problem),
        ),
        this.#transport(tape),
      ],
    }));
  }

  /** @param {Tape} tape */
  #transport(tape) {
    const faster = () => {
      this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    };
    return box(
      '.panel.transport',
      button(picture(this.#isPaused ? 'play' : 'pause'), () => this.press('shoot'), {
        'aria-label': this.#isPaused ? 'Play' : 'Pause',
      }),
      h('input', {
        type: 'range',
        'aria-label': 'Position',
        'aria-valuetext': clock(tape.position),
        max: tape.last,
        value: tape.position,
        onInput: (event) => this.#seek(event.currentTarget.valueAsNumber),
      }),
      box('time', `${clock(tape.position)} / ${clock(tape.last)}`),
      button(`${this.#speed}×`, faster, { 'aria-label': `Speed: ${this.#speed}×` }),
    );
  }

  view() {
    const exit = () => this.#app.go('');
    if (this.#error)
      return failure('Cannot show this replay', this.#error, button('Main menu', exit));
    if (!this.reel) return waiting('Loading the replay…', exit);
    const { tape, stage } = this.reel;
    const actions = box(
      'footer',
      button('Watch again', () => this.#seek(0), { class: 'big primary', ref: focusOnce }),
      box(
        '.row',
        h('a', { href: replayFile(this.#id), download: '' }, 'Download'),
        button('Hall of fame', () => this.#app.go('?scores')),
        button('Main menu', exit),
      ),
    );
    return [
      mount('.playing', stage.element),
      this.#showsEnding &&
        tape.room &&
        tape.report &&
        box(
          '.ending',
          h(
            'section.panel',
            { 'aria-label': 'Result' },
            story(tape.room, stage.catalogue, tape.report),
            actions,
          ),
        ),
    ];
  }
}
