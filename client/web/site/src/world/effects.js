// Short-lived animations and particles. Each is a function of its age, so none needs stepping and
// whatever happened while the tab was hidden has simply expired.

import { TILE_PIXELS } from '../art/canvas.js';
import { css } from '../art/colors.js';
import { EXPLOSION_FRAMES, explosionFrame } from '../art/explosions.js';
import { hash } from '../art/textures.js';
import { clamp } from '../net/geometry.js';
import { TURN } from './grid.js';

/** @import { Figure } from '../art/atlas.js' */
/** @import { Lighting } from './lighting.js' */
/** @import { Graphics } from './graphics.js' */
/** @import { Vec2 } from './grid.js' */
/** @typedef {(graphics: Graphics, age: number) => void} Animation Its age runs from 0 to 1. */
/**
 * @typedef {object} Spray
 * @property {number} count
 * @property {number} speed How far the fastest particle gets, in tiles.
 * @property {number} [fall] How far they drop, in tiles; negative to rise.
 * @property {number} [lifeMs]
 * @property {number} [size] In art pixels.
 */

const MAX_PARTICLES = 600;
const MAX_ANIMATIONS = 160;
const MAX_DECALS = 60;
const DECAL_MS = 14000;
const SHAKE_MS = 260;

export class Effects {
  /** When the effects that are added next begin. */
  nowMs = 0;
  /** Reduced motion: no shake, and few particles. */
  reducedMotion = false;
  /** The share of particles and stains that is kept. */
  decoration = 1;
  /** A ring buffer, so a burst overwrites the oldest particles and allocates nothing. */
  #particles = Array.from({ length: MAX_PARTICLES }, () => {
    return { x: 0, y: 0, dx: 0, dy: 0, fall: 0, bornMs: -Infinity, lifeMs: 1, size: 1, color: '' };
  });
  #nextParticle = 0;
  /** @type {{bornMs: number, lifeMs: number, paint: Animation, isOverlay: boolean}[]} */
  #animations = [];
  /** @type {(Vec2 & {bornMs: number, radius: number, color: number})[]} */
  #flashes = [];
  /** @type {(Vec2 & {bornMs: number, figure: Figure})[]} */
  #decals = [];
  #shake = { pixels: 0, bornMs: -Infinity };

  /** @param {number} lifeMs @param {Animation} paint @param {boolean} [isOverlay] Whether it lies over heroes. */
  add(lifeMs, paint, isOverlay = false) {
    if (this.#animations.length >= MAX_ANIMATIONS) this.#animations.shift();
    this.#animations.push({ bornMs: this.nowMs, lifeMs, paint, isOverlay });
  }

  /** @param {Vec2} at @param {readonly number[]} colors @param {Spray} spray */
  spray({ x, y }, colors, { count, speed, fall = 0, lifeMs = 450, size = 1.5 }) {
    const kept = count * Math.min(this.decoration, this.reducedMotion ? 0.25 : 1);
    for (let index = 0; index < kept; index++) {
      const particle = this.#particles[this.#nextParticle++ % MAX_PARTICLES];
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

  /** Lights the ground for a moment. @param {Vec2} at @param {number} radius @param {number} color */
  flash({ x, y }, radius, color) {
    if (this.#flashes.length < 16) this.#flashes.push({ x, y, radius, color, bornMs: this.nowMs });
  }

  /** Leaves a mark on the floor for a while. @param {Vec2} at @param {Figure | undefined} figure */
  decal({ x, y }, figure) {
    if (figure) this.#decals.push({ x, y, figure, bornMs: this.nowMs });
    this.#decals.splice(0, Math.ceil(this.#decals.length - MAX_DECALS * this.decoration));
  }

  /** @param {number} pixels How far, in art pixels. */
  shake(pixels) {
    if (!this.reducedMotion && pixels > this.#shakeAt(this.nowMs))
      this.#shake = { pixels, bornMs: this.nowMs };
  }

  /** A widening circle. @param {Vec2} at @param {number} radius @param {number} color @param {number} [lifeMs] */
  wave({ x, y }, radius, color, lifeMs = 380) {
    const stroke = css(color);
    this.add(lifeMs, (graphics, age) => {
      graphics.context.globalAlpha = 1 - age * age;
      graphics.ring(
        x,
        y,
        radius * (1 - (1 - age) ** 3),
        stroke,
        Math.min(6, 2 + radius) * (1 - age) + 0.5,
      );
    });
  }

  /** An explosion that fills `radius`. @param {Vec2} at @param {number} radius @param {readonly number[]} colors */
  blast({ x, y }, radius, colors) {
    const half = radius * TILE_PIXELS;
    this.add(380 + radius * 40, (graphics, age) => {
      const picture = explosionFrame(half, colors, Math.floor(age * EXPLOSION_FRAMES));
      graphics.enter(x, y);
      graphics.context.globalAlpha = this.reducedMotion ? 0.35 : 0.9 - age * 0.3;
      graphics.context.drawImage(picture, -half, -half, half * 2, half * 2);
    });
    this.spray({ x, y }, colors, {
      count: 10 + radius * 8,
      speed: radius * 1.3,
      lifeMs: 650,
      size: 2,
    });
  }

  /** The crescent of a blow. @param {Vec2} at @param {number} radians @param {number} arc @param {number} reach @param {number} color */
  slash({ x, y }, radians, arc, reach, color) {
    const fills = [css(color), '#fff'];
    this.add(190, (graphics, age) => {
      const { context } = graphics;
      const tip = -arc / 2 + arc * clamp(0.35 + age * 1.8);
      const tail = -arc / 2 + arc * age * age;
      graphics.enter(x, y, 1, 1, radians);
      context.globalAlpha = 0.9 - age * 0.6;
      fills.forEach((fill, layer) => {
        const inner = (reach - 0.55 + layer * 0.33) * TILE_PIXELS;
        context.fillStyle = fill;
        context.beginPath();
        context.arc(0, 0, reach * TILE_PIXELS, tail, tip);
        for (let step = 8; step >= 0; step--) {
          const radius =
            reach * TILE_PIXELS +
            (inner - reach * TILE_PIXELS) * Math.sin((step / 8) ** 1.6 * Math.PI);
          const turn = tail + ((tip - tail) * step) / 8;
          context.lineTo(Math.cos(turn) * radius, Math.sin(turn) * radius);
        }
        context.fill();
      });
    });
  }

  /** A jagged line through positions. @param {Vec2[]} path @param {number} color */
  bolt(path, color) {
    const strokes = [`${css(color)}90`, '#fff'];
    this.add(300, ({ camera, context, pixelSize }, age) => {
      const flicker = this.reducedMotion ? 0 : Math.floor(age * 5);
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
        context.lineWidth = pixelSize * (layer ? 1 : 4);
        context.stroke();
      });
    });
  }

  /** A straight beam that thins away. @param {Vec2} from @param {Vec2} to @param {readonly number[]} colors */
  ray(from, to, colors) {
    const fills = colors.map(css).reverse();
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    this.add(340, (graphics, age) => {
      graphics.enter(from.x, from.y, 1, 1, Math.atan2(dy, dx));
      graphics.context.globalAlpha = this.reducedMotion ? 0.4 : 0.85;
      fills.forEach((fill, layer) => {
        const half = (9 - layer * 3) * (1 - age * age);
        graphics.context.fillStyle = fill;
        graphics.context.beginPath();
        graphics.context.roundRect(
          -half,
          -half,
          Math.hypot(dx, dy) * TILE_PIXELS + half * 2,
          half * 2,
          half,
        );
        graphics.context.fill();
      });
    });
  }

  /** A column of light. @param {Vec2} at @param {number} color */
  column({ x, y }, color) {
    const fill = css(color);
    this.add(600, (graphics, age) => {
      graphics.enter(x, y + 0.45);
      graphics.context.fillStyle = fill;
      graphics.context.globalAlpha = 0.3 * (1 - age);
      for (let layer = 1; layer <= 4; layer++) {
        const half = (10 - layer * 2) * (1 - age * 0.7);
        graphics.context.fillRect(-half, -layer * 12, half * 2, layer * 12);
      }
    });
  }

  /**
   * A number that jumps off a body.
   * @param {Vec2} at
   * @param {{text: string}} label Digits, `+`, `-` and `!`. It may change while it is shown.
   * @param {number} color @param {number} scale @param {number} drift Sideways, in tiles.
   */
  number({ x, y }, label, color, scale, drift) {
    this.add(
      750,
      (graphics, age) => {
        const { text } = label;
        const size = scale * (this.reducedMotion ? 1 : 1 + Math.max(0, 0.12 - age) * 4);
        const top = y - (1 - (1 - age) ** 3) * (this.reducedMotion ? 0.2 : 0.9);
        graphics.context.globalAlpha = clamp((1 - age) * 4);
        for (let index = 0; index < text.length; index++) {
          const left =
            x +
            (this.reducedMotion ? 0 : drift * age) +
            ((index - (text.length - 1) / 2) * 5 * size) / TILE_PIXELS;
          graphics.stamp(
            graphics.atlas.sprite('effects', text.charAt(index), color),
            left,
            top,
            size,
          );
        }
      },
      true,
    );
  }

  /** Turning rays, and a shield that rises over a word. @param {Vec2} at @param {string} text @param {number} color */
  fanfare({ x, y }, text, color) {
    const fill = css(color);
    this.add(900, (graphics, age) => {
      const { context } = graphics;
      const reach = 2.2 * TILE_PIXELS * (this.reducedMotion ? 0.7 : 1 - (1 - age) ** 4);
      graphics.enter(x, y, 1, 1, this.reducedMotion ? 0 : age * 0.8);
      context.globalAlpha = 0.85 * (1 - age * age);
      context.fillStyle = fill;
      context.beginPath();
      for (let point = 0; point < 24; point++) {
        const radius = point % 2 ? 7 : reach * (point % 4 ? 0.65 : 1);
        context.lineTo(
          Math.cos((point * TURN) / 24) * radius,
          Math.sin((point * TURN) / 24) * radius,
        );
      }
      context.fill();
    });
    this.add(
      1400,
      (graphics, age) => {
        const { camera, context, atlas } = graphics;
        const top = y - 1.7 - (this.reducedMotion ? 0 : (1 - (1 - age) ** 3) * 0.6);
        context.globalAlpha = clamp((1 - age) * 5);
        graphics.stamp(atlas.sprite('effects', 'shield'), x, top - 0.75, 1.5);
        graphics.label(text, fill, camera.screenX(x), camera.screenY(top));
      },
      true,
    );
  }

  /** One sprite at several spots around a position, each falling or rising. @param {Vec2} at @param {string} key @param {number} color @param {{count: number, radius: number, travel: number}} how `travel` is as in a style. */
  scatter({ x, y }, key, color, { count, radius, travel }) {
    const seed = Math.floor(x * 31 + y * 977);
    this.add(650, (graphics, age) => {
      const figure = graphics.atlas.sprite('effects', key, color);
      graphics.context.globalAlpha = clamp((1 - age) * 2.5);
      for (let index = 0; index < count; index++) {
        const [dx, dy, pace] = [1, 2, 3].map((salt) => hash(seed, index, salt));
        const height =
          travel > 0 ? travel * clamp(1 - age * (3 + pace * 3)) : -travel * age * (0.5 + pace);
        const top = y + (dy * 2 - 1) * radius - (this.reducedMotion ? 0 : height);
        graphics.stamp(figure, x + (dx * 2 - 1) * radius, top);
      }
    });
  }

  /** A figure's white silhouette, sinking away. @param {Vec2} foot @param {Figure} figure @param {number} lifeMs */
  dissolve({ x, y }, figure, lifeMs) {
    const { width, height } = figure;
    this.add(lifeMs, (graphics, age) => {
      graphics.enter(x, y, 1 + age * 0.3, 1 - age * age);
      graphics.context.globalAlpha = 1 - age;
      graphics.context.drawImage(
        figure.frame('stand', false, true),
        -width / 2,
        -height,
        width,
        height,
      );
    });
  }

  /** How far the shake moves the picture now, in art pixels. */
  get shakeOffset() {
    const pixels = this.#shakeAt(this.nowMs);
    return { x: Math.sin(this.nowMs / 11) * pixels, y: Math.cos(this.nowMs / 15) * pixels };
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
        (this.reducedMotion ? 0.5 : 1.6) * clamp(1 - (this.nowMs - bornMs) / 400),
      );
    }
  }

  /** @param {Graphics} graphics */
  drawDecals(graphics) {
    for (const { x, y, figure, bornMs } of this.#decals) {
      graphics.context.globalAlpha = 0.55 * clamp((1 - (this.nowMs - bornMs) / DECAL_MS) * 3);
      if (graphics.context.globalAlpha > 0) graphics.stamp(figure, x, y);
    }
    graphics.leave();
  }

  /** @param {Graphics} graphics */
  draw(graphics) {
    const { camera, context, pixelSize, nowMs } = graphics;
    for (const particle of this.#particles) {
      const age = Math.max(0, nowMs - particle.bornMs) / particle.lifeMs;
      if (age >= 1) continue;
      const out = 1 - (1 - age) * (1 - age);
      const side = Math.ceil(particle.size * (1 - age * age) * pixelSize);
      const x = camera.screenX(particle.x + particle.dx * out);
      const y = camera.screenY(particle.y + particle.dy * out + particle.fall * age * age);
      context.fillStyle = particle.color;
      context.fillRect(x - (side >> 1), y - (side >> 1), side, side);
    }
    this.#animations = this.#animations.filter(({ bornMs, lifeMs }) => nowMs - bornMs < lifeMs);
    this.#drawAnimations(graphics, false);
  }

  /** @param {Graphics} graphics */
  drawOverlays(graphics) {
    this.#drawAnimations(graphics, true);
  }

  /** @param {Graphics} graphics @param {boolean} overlays */
  #drawAnimations(graphics, overlays) {
    for (const { bornMs, lifeMs, paint, isOverlay } of this.#animations) {
      if (isOverlay !== overlays) continue;
      paint(graphics, Math.max(0, graphics.nowMs - bornMs) / lifeMs);
      graphics.leave();
    }
  }

  /** @param {number} nowMs */
  #shakeAt(nowMs) {
    return this.#shake.pixels * clamp(1 - (nowMs - this.#shake.bornMs) / SHAKE_MS);
  }
}
