/** Watching a recorded run, with pause, seek and speed. */

/** @import { App } from '../app/app.js' */
/** @import { Command } from '../input/bindings.js' */

import { fetchReplay, replayFile } from '../app/api.js';
import { parseMoment, replayQuery } from '../app/links.js';
import { MessageLog } from '../app/message-log.js';
import { loadPackSprites } from '../art/pack-sprites.js';
import { logView, recentLines } from '../hud/log.js';
import { tool } from '../hud/tools.js';
import { Viewport } from '../hud/viewport.js';
import { TICKS_PER_SECOND } from '../net/generated.js';
import { Recording } from '../net/recording.js';
import { box, button, focusOnce, h, mount } from '../ui/dom.js';
import { clock } from '../ui/format.js';
import { glyph } from '../ui/glyphs.js';
import { failure, waiting } from './message.js';
import { resultView } from './result.js';

const SPEEDS = [0.5, 1, 2, 4, 8];
const SKIP_FRAMES = 10 * TICKS_PER_SECOND;
/** A moment of the story is opened this much early, to show what led to it. */
const LEAD_IN_TICKS = 4 * TICKS_PER_SECOND;
/** A longer gap between frames, as after a hidden tab, is not played through. */
const MAX_FRAME_MS = 250;

export class ReplayScreen {
  /** @type {{recording: Recording, viewport: Viewport} | null} */
  playback = null;
  #log = new MessageLog();
  #error = '';
  #problem = '';
  #isPaused = false;
  #speed = 1;
  /** How far past the recording's position the picture is, in frames. */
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
    const [{ bytes, problem }] = await Promise.all([fetchReplay(this.#id), loadPackSprites()]);
    if (this.#app.screen !== this) return;
    const recording = new Recording(bytes);
    if (!recording.catalogue || !recording.room || !recording.mirror.view) {
      throw new Error(problem ?? 'The replay is damaged at its very start.');
    }
    this.#problem = problem ?? '';
    this.playback = {
      recording,
      viewport: new Viewport(this.#app, recording.catalogue, this.#log),
    };
    const { tick, seat } = parseMoment(location.search);
    this.#showMoment(tick ?? 0, seat);
  }

  close() {
    this.playback?.viewport.close();
  }

  isInGame() {
    // At the end the arrows still rewind. A gamepad has no Tab, so it needs them for the buttons.
    return Boolean(this.playback) && !(this.#showsEnding && this.#app.device === 'gamepad');
  }

  /** @param {Command} command */
  press(command) {
    if (!this.playback) return;
    const { recording, viewport } = this.playback;
    const by = /Left|Down/.test(command) ? -1 : 1;
    if (command === 'shoot' && this.#showsEnding) this.#watchAgain();
    else if (command === 'shoot') this.#isPaused = !this.#isPaused;
    else if (command === 'menu') this.#app.go('');
    else if (/Wall(Left|Right)/.test(command)) this.#seek(recording.position + by * SKIP_FRAMES);
    else if (/Wall/.test(command))
      this.#speed = SPEEDS[SPEEDS.indexOf(this.#speed) + by] ?? this.#speed;
    else if (/move/.test(command) && recording.mirror.view)
      viewport.followNext(recording.mirror.view, by);
  }

  #watchAgain() {
    this.#isPaused = false;
    this.#seek(0);
  }

  /** @param {number} position */
  #seek(position) {
    if (!this.playback) return;
    const { recording, viewport } = this.playback;
    recording.seek(Math.max(0, position));
    this.#log.clearEvents();
    this.#fraction = 0;
    viewport.restart();
  }

  /** @param {number} tick @param {number | null} seat The hero to follow. */
  #showMoment(tick, seat) {
    if (!this.playback) return;
    const { recording, viewport } = this.playback;
    recording.seekTick(tick - LEAD_IN_TICKS);
    this.#seek(recording.position);
    this.#isPaused = false;
    viewport.followed = seat ?? viewport.followed;
  }

  /** @param {number} nowMs */
  frame(nowMs) {
    const elapsedMs = Math.min(MAX_FRAME_MS, nowMs - this.#lastMs);
    this.#lastMs = nowMs;
    if (!this.playback) return;
    const { recording, viewport } = this.playback;
    if (!this.#isPaused) this.#fraction += (elapsedMs / 1000) * TICKS_PER_SECOND * this.#speed;
    for (; this.#fraction >= 1; this.#fraction -= 1) {
      const update = recording.advance();
      if (!update || !recording.room || !recording.mirror.view) continue;
      viewport.observe(
        { view: recording.mirror.view, room: recording.room, seat: null },
        update.events,
      );
      for (const message of update.messages) {
        if (message.kind !== 'MapPing') continue;
        viewport.ping(
          message.pos,
          recording.room.members.find(({ id }) => id === message.from)?.seat ?? null,
        );
      }
    }
    const isOver = recording.position === recording.last;
    if (this.#showsEnding !== (isOver && Boolean(recording.report))) {
      this.#showsEnding = !this.#showsEnding;
      this.#app.refresh();
    }
    const { room } = recording;
    const { view } = recording.mirror;
    if (!view || !room) return;
    const tick = view.tick - 1 + (isOver ? 1 : this.#fraction);
    const frame = { viewTick: tick, predictedTick: tick, own: null, tileOverrides: new Map() };
    viewport.element.classList.toggle('over', this.#showsEnding);
    viewport.draw(
      { view, catalogue: viewport.catalogue, room, details: recording.details, seat: null, tick },
      frame,
      nowMs,
      () => ({
        info: box('span', 'Replay'),
        tools: tool(this.#app, 'menu'),
        rest: [
          box('.feed', logView(recentLines(this.#log, nowMs))),
          box(
            '.middle',
            (recording.damage || this.#problem) &&
              h('p.panel.hint', { role: 'alert' }, recording.damage || this.#problem),
          ),
          this.#transport(recording),
        ],
      }),
    );
  }

  /** @param {Recording} recording */
  #transport(recording) {
    const faster = () => {
      this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    };
    const isStopped = this.#isPaused || this.#showsEnding;
    return box(
      '.panel.transport',
      button(glyph(isStopped ? 'play' : 'pause'), () => this.press('shoot'), {
        'aria-label': isStopped ? 'Play' : 'Pause',
      }),
      h('input', {
        type: 'range',
        'aria-label': 'Position',
        'aria-valuetext': clock(recording.position),
        max: recording.last,
        value: recording.position,
        onInput: (event) => this.#seek(event.currentTarget.valueAsNumber),
      }),
      box('time', `${clock(recording.position)} / ${clock(recording.last)}`),
      button(`${this.#speed}×`, faster, {
        'aria-label': `Speed: ${this.#speed}×`,
        'data-repeatable': true,
      }),
    );
  }

  view() {
    const exit = () => this.#app.go('');
    if (this.#error)
      return failure('Cannot show this replay', this.#error, button('Main menu', exit));
    if (!this.playback) return waiting('Loading the replay…', exit);
    const { recording, viewport } = this.playback;
    const { room, details, report, credits, story } = recording;
    const { catalogue } = viewport;
    /** @type {import('./run-result.js').RunResult['linkTo']} */
    const linkTo = (tick, seat) => ({
      href: replayQuery(this.#id, tick, seat),
      onClick: (event) => {
        event.preventDefault();
        this.#showMoment(tick, seat);
      },
    });
    const actions = box(
      'footer',
      button('Watch again', () => this.#watchAgain(), { class: 'big primary', ref: focusOnce }),
      box(
        '.row',
        h('a', { href: replayFile(this.#id), download: '' }, 'Download'),
        button('Hall of fame', () => this.#app.go('?scores')),
        button('Main menu', exit),
      ),
    );
    return [
      mount('.playing', viewport.element),
      this.#showsEnding &&
        room &&
        report &&
        box(
          '.cover.ending.above-transport',
          h(
            'section.panel',
            { 'aria-label': 'Result' },
            resultView({ room, details, catalogue, report, credits, story, linkTo }),
            actions,
          ),
        ),
    ];
  }
}
