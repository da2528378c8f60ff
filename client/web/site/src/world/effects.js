// Short-lived flourishes and particles. Each is a function of its age, so none needs stepping and
// whatever happened while the tab was hidden has simply expired.

import { ART } from '../art/canvas.js';
import { css } from '../art/colors.js';
import { EXPLOSION_FRAMES, explosionFrame } from '../art/explosions.js';
import { hash } from '../art/textures.js';
import { clamp, TURN } from './grid.js';

/** @import { Figure } from '../art/atlas.js' */
/** @import { Lighting } from './lighting.js' */
/** @import { Stage } from './stage.js' */
/** @typedef {{x: number, y: number}} Place In tiles. */
/** @typedef {(stage: Stage, age: number) => void} Painter Its age runs from 0 to 1. */
/**
 * @typedef {object} Spray
 * @property {number} count
 * @property {number} speed How far the fastest particle gets, in tiles.
 * @property {number} [fall] How far they drop, in tiles; negative to rise.
 * @property {number} [lifeMs]
 * @property {number} [size] In art pixels.
 */

const MOST_PARTICLES = 600;
const MOST_FLOURISHES = 160;
const MOST_STAINS = 60;
const STAIN_MS = 14000;
const SHAKE_MS = 260;

export class Effects {
  /** When the effects that are added next begin. */
  nowMs = 0;
  /** Reduced motion: no shake, and few particles. */
  calm = false;
  /** Reused in a circle, so a storm overwrites its oldest particles and allocates nothing. */
  #particles = Array.from({ length: MOST_PARTICLES }, () => {
    return { x: 0, y: 0, dx: 0, dy: 0, fall: 0, bornMs: -Infinity, lifeMs: 1, size: 1, color: '' };
  });
  #nextParticle = 0;
  /** @type {{bornMs: number, lifeMs: number, paint: Painter}[]} */
  #flourishes = [];
  /** @type {(Place & {bornMs: number, radius: number, color: number})[]} */
  #flashes = [];
  /** @type {(Place & {bornMs: number, figure: Figure})[]} */
  #stains = [];
  #shake = { dots: 0, bornMs: -Infinity };

  /** @param {number} lifeMs @param {Painter} paint */
  add(lifeMs, paint) {
    if (this.#flourishes.length >= MOST_FLOURISHES) this.#flourishes.shift();
    this.#flourishes.push({ bornMs: this.nowMs, lifeMs, paint });
  }

  /** @param {Place} at @param {readonly number[]} colors @param {Spray} spray */
  spray({ x, y }, colors, { count, speed, fall = 0, lifeMs = 450, size = 1.5 }) {
    for (let index = 0; index < (this.calm ? count / 4 : count); index++) {
      const particle = this.#particles[this.#nextParticle++ % MOST_PARTICLES];
      if (!particle) continue;
      const radians = Math.random() * TURN;
      const distance = speed * (0.3 + Math.random() * 0.7);
      particle.x = x;
      particle.y = y;
      particle.dx = Math.cos(radians) * distance;
      particle.dy = Math.sin(radians) * distance;
      particle.fall = fall;
      particle.bornMs = this.nowMs;
      particle.lifeMs = lifeMs * (0.6 + Math.random() * 0.6);
      particle.size = size * (0.7 + Math.random() * 0.7);
      particle.color = css(colors[index % colors.length] ?? 0xffffff);
    }
  }

  /** Lights the ground for a moment. @param {Place} at @param {number} radius @param {number} color */
  flash({ x, y }, radius, color) {
    if (this.#flashes.length < 16) this.#flashes.push({ x, y, radius, color, bornMs: this.nowMs });
  }

  /** Leaves a mark on the floor for a while. @param {Place} at @param {Figure | undefined} figure */
  stain({ x, y }, figure) {
    if (this.#stains.length >= MOST_STAINS) this.#stains.shift();
    if (figure) this.#stains.push({ x, y, figure, bornMs: this.nowMs });
  }

  /** @param {number} dots How far, in art pixels. */
  shake(dots) {
    if (!this.calm && dots > this.#shakeAt(this.nowMs)) this.#shake = { dots, bornMs: this.nowMs };
  }

  /** A widening circle. @param {Place} at @param {number} radius @param {number} color @param {number} [lifeMs] */
  wave({ x, y }, radius, color, lifeMs = 380) {
    const stroke = css(color);
    this.add(lifeMs, (stage, age) => {
      stage.context.globalAlpha = 1 - age * age;
      stage.ring(
        x,
        y,
        radius * (1 - (1 - age) ** 3),
        stroke,
        Math.min(6, 2 + radius) * (1 - age) + 0.5,
      );
    });
  }

  /** An explosion that fills `radius`. @param {Place} at @param {number} radius @param {readonly number[]} colors */
  blast({ x, y }, radius, colors) {
    const half = radius * ART;
    this.add(380 + radius * 40, (stage, age) => {
      const picture = explosionFrame(half, colors, Math.floor(age * EXPLOSION_FRAMES));
      stage.enter(x, y);
      stage.context.globalAlpha = this.calm ? 0.35 : 0.9 - age * 0.3;
      stage.context.drawImage(picture, -half, -half, half * 2, half * 2);
    });
    this.spray({ x, y }, colors, {
      count: 10 + radius * 8,
      speed: radius * 1.3,
      lifeMs: 650,
      size: 2,
    });
  }

  /** The crescent of a blow. @param {Place} at @param {number} radians @param {number} arc @param {number} reach @param {number} color */
  slash({ x, y }, radians, arc, reach, color) {
    const fills = [css(color), '#fff'];
    this.add(190, (stage, age) => {
      const { context } = stage;
      const tip = -arc / 2 + arc * clamp(0.35 + age * 1.8);
      const tail = -arc / 2 + arc * age * age;
      stage.enter(x, y, 1, 1, radians);
      context.globalAlpha = 0.9 - age * 0.6;
      fills.forEach((fill, layer) => {
        const inner = (reach - 0.55 + layer * 0.33) * ART;
        context.fillStyle = fill;
        context.beginPath();
        context.arc(0, 0, reach * ART, tail, tip);
        for (let step = 8; step >= 0; step--) {
          const radius =
            reach * ART + (inner - reach * ART) * Math.sin((step / 8) ** 1.6 * Math.PI);
          const turn = tail + ((tip - tail) * step) / 8;
          context.lineTo(Math.cos(turn) * radius, Math.sin(turn) * radius);
        }
        context.fill();
      });
    });
  }

  /** A jagged line through places. @param {Place[]} path @param {number} color */
  bolt(path, color) {
    const strokes = [`${css(color)}90`, '#fff'];
    this.add(300, ({ camera, context, dot }, age) => {
      const flicker = this.calm ? 0 : Math.floor(age * 5);
      context.beginPath();
      path.forEach((to, index) => {
        const from = path[index - 1] ?? to;
        const kinks = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * 2) || 1;
        for (let kink = 1; kink <= kinks; kink++) {
          const stray = kink < kinks ? 0.6 : 0;
          const x =
            from.x + ((to.x - from.x) * kink) / kinks + (hash(kink, flicker, index) - 0.5) * stray;
          const y =
            from.y + ((to.y - from.y) * kink) / kinks + (hash(flicker, kink, 9) - 0.5) * stray;
          context.lineTo(camera.screenX(x), camera.screenY(y));
        }
      });
      context.globalAlpha = 1 - age * age;
      strokes.forEach((stroke, layer) => {
        context.strokeStyle = stroke;
        context.lineWidth = dot * (layer ? 1 : 4);
        context.stroke();
      });
    });
  }

  /** A straight beam that thins away. @param {Place} from @param {Place} to @param {readonly number[]} colors */
  ray(from, to, colors) {
    const fills = colors.map(css).reverse();
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    this.add(340, (stage, age) => {
      stage.enter(from.x, from.y, 1, 1, Math.atan2(dy, dx));
      stage.context.globalAlpha = this.calm ? 0.4 : 0.85;
      fills.forEach((fill, layer) => {
        const half = (9 - layer * 3) * (1 - age * age);
        stage.context.fillStyle = fill;
        stage.context.beginPath();
        stage.context.roundRect(-half, -half, Math.hypot(dx, dy) * ART + half * 2, half * 2, half);
        stage.context.fill();
      });
    });
  }

  /** A column of light. @param {Place} at @param {number} color */
  pillar({ x, y }, color) {
    const fill = css(color);
    this.add(600, (stage, age) => {
      stage.enter(x, y + 0.45);
      stage.context.fillStyle = fill;
      stage.context.globalAlpha = 0.3 * (1 - age);
      for (let layer = 1; layer <= 4; layer++) {
        const half = (10 - layer * 2) * (1 - age * 0.7);
        stage.context.fillRect(-half, -layer * 12, half * 2, layer * 12);
      }
    });
  }

  /**
   * A number that jumps off a body.
   * @param {Place} at
   * @param {{text: string}} label Digits, `+`, `-` and `!`. It may change while it is shown.
   * @param {number} color @param {number} scale @param {number} drift Sideways, in tiles.
   */
  number({ x, y }, label, color, scale, drift) {
    this.add(750, (stage, age) => {
      const { text } = label;
      const size = scale * (this.calm ? 1 : 1 + Math.max(0, 0.12 - age) * 4);
      const top = y - (1 - (1 - age) ** 3) * (this.calm ? 0.2 : 0.9);
      stage.context.globalAlpha = clamp((1 - age) * 4);
      for (let index = 0; index < text.length; index++) {
        const left =
          x + (this.calm ? 0 : drift * age) + ((index - (text.length - 1) / 2) * 5 * size) / ART;
        stage.stamp(stage.atlas.sprite('marks', text.charAt(index), color), left, top, size);
      }
    });
  }

  /** A figure's white silhouette, sinking away. @param {Place} foot @param {Figure} figure @param {number} lifeMs */
  wither({ x, y }, figure, lifeMs) {
    const { width, height } = figure;
    this.add(lifeMs, (stage, age) => {
      stage.enter(x, y, 1 + age * 0.3, 1 - age * age);
      stage.context.globalAlpha = 1 - age;
      stage.context.drawImage(
        figure.frame('stand', false, true),
        -width / 2,
        -height,
        width,
        height,
      );
    });
  }

  /** How far the picture is thrown now, in art pixels. */
  get tremor() {
    const dots = this.#shakeAt(this.nowMs);
    return { x: Math.sin(this.nowMs / 11) * dots, y: Math.cos(this.nowMs / 15) * dots };
  }

  /** @param {Lighting} lighting */
  light(lighting) {
    while (this.#flashes[0] && this.nowMs - this.#flashes[0].bornMs > 400) this.#flashes.shift();
    for (const { x, y, radius, color, bornMs } of this.#flashes) {
      lighting.add(
        x,
        y,
        radius,
        color,
        (this.calm ? 0.5 : 1.6) * clamp(1 - (this.nowMs - bornMs) / 400),
      );
    }
  }

  /** @param {Stage} stage */
  drawStains(stage) {
    for (const { x, y, figure, bornMs } of this.#stains) {
      stage.context.globalAlpha = 0.55 * clamp((1 - (this.nowMs - bornMs) / STAIN_MS) * 3);
      if (stage.context.globalAlpha > 0) stage.stamp(figure, x, y);
    }
    stage.leave();
  }

  /** @param {Stage} stage */
  draw(stage) {
    const { camera, context, dot, nowMs } = stage;
    for (const particle of this.#particles) {
      const age = Math.max(0, nowMs - particle.bornMs) / particle.lifeMs;
      if (age >= 1) continue;
      const out = 1 - (1 - age) * (1 - age);
      const side = Math.ceil(particle.size * (1 - age * age) * dot);
      const x = camera.screenX(particle.x + particle.dx * out);
      const y = camera.screenY(particle.y + particle.dy * out + particle.fall * age * age);
      context.fillStyle = particle.color;
      context.fillRect(x - (side >> 1), y - (side >> 1), side, side);
    }
    let kept = 0;
    for (const flourish of this.#flourishes) {
      const age = Math.max(0, nowMs - flourish.bornMs) / flourish.lifeMs;
      if (age >= 1) continue;
      this.#flourishes[kept++] = flourish;
      flourish.paint(stage, age);
      stage.leave();
    }
    this.#flourishes.length = kept;
  }

  /** @param {number} nowMs */
  #shakeAt(nowMs) {
    return this.#shake.dots * clamp(1 - (nowMs - this.#shake.bornMs) / SHAKE_MS);
  }
}
