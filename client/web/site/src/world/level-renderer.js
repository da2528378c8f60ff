// Everything that is known about one level while it is on screen, and the order of its layers.

import { paletteOf } from '../art/skins.js';
import { drawStatuses, drawTags } from './actor-tags.js';
import { ActorPainter, byDepth, liesOnFloor } from './actors.js';
import { Beacons } from './beacons.js';
import { Bodies } from './bodies.js';
import { Effects } from './effects.js';
import { EventEffects } from './event-effects.js';
import { distance } from './grid.js';
import { Ground } from './ground.js';
import { GroundBorders } from './ground-borders.js';
import { Level } from './level.js';
import { Lighting } from './lighting.js';
import { drawLinks } from './links.js';
import { drawMarkerPictures } from './marker-signs.js';
import { isMarker, markersOf } from './markers.js';
import { drawAim, drawBrackets, drawPlan } from './previews.js';
import { Shots } from './shots.js';
import { fillLitTiles } from './sight.js';
import { WarningAreas } from './warning-areas.js';
import { calloutsFor, drawWarningGuides } from './warning-signs.js';
import { Warnings } from './warnings.js';

/** @import { Catalogue, Event, View } from '../net/generated.js' */
/** @import { Body } from './bodies.js' */
/** @import { Frame } from './frame.js' */
/** @import { Graphics } from './graphics.js' */
/** @import { ShownWarning } from './warnings.js' */

/** With no frame for this long the tab is hidden, and what happens gets no effects. */
const HIDDEN_AFTER_MS = 500;
/** An own attack that the server reports within this time was already shown. */
const CONFIRMATION_MS = 600;
/** A predicted step starts this far in, so that it shows on its first frame. */
const HEAD_START_MS = 12;
/** Lighting waits up to this long for a frame that has no tick to pay for as well. */
const LIGHT_MAX_DELAY_MS = 20;
/** At any quality, a changed tile is shown once the ground has stood this long. */
const CHANGE_INTERVAL_MS = 25;
/** Another boss must be this many tiles nearer before the camera prefers it. */
const NEAREST_BOSS_LEAD = 3;
const GHOST_LIGHT = 0x5080c0;

export class LevelRenderer {
  #effects = new Effects();
  #drawnMs = -Infinity;
  #drawnTick = -1;
  #litMs = -Infinity;
  #sightKey = '';
  /** @type {Body | undefined} */
  #nearestBoss;
  /** When each ability was last shown ahead of the server. @type {Map<number, number>} */
  #anticipated = new Map();
  #catalogue;
  #depth;
  #paletteKey;
  #level;
  #lighting;
  #bodies;
  #shots;
  #eventEffects;
  #warnings;
  #painters;

  /** @param {Catalogue} catalogue @param {View} view @param {Graphics} graphics */
  constructor(catalogue, view, graphics) {
    this.#catalogue = catalogue;
    this.beacons = new Beacons(catalogue);
    this.#depth = view.run.depth;
    this.#paletteKey = view.run.palette;
    this.#level = new Level(catalogue, view.terrain);
    this.#lighting = new Lighting(this.#level);
    this.#bodies = new Bodies(catalogue);
    this.#shots = new Shots(catalogue, this.#bodies);
    this.#eventEffects = new EventEffects(catalogue, this.#effects);
    this.#warnings = new Warnings(catalogue, ({ warning, source }) => {
      if (!this.#isVisible) return;
      source?.strike(source.heading, this.#effects.nowMs);
      this.#eventEffects.onImpact(warning.ability, warning.area);
    });
    this.#painters = this.#createPainters(graphics);
    /** The tick of the last View that it was shown. */
    this.tick = -1;
  }

  /** Whether a View is still of this level. @param {View} view */
  shows({ run, terrain, tick }) {
    const isSameSize = terrain.width === this.#level.width && terrain.height === this.#level.height;
    const isSameLevel = run.depth === this.#depth && run.palette === this.#paletteKey;
    return isSameSize && isSameLevel && tick >= this.tick;
  }

  /** Takes on another skin or tile size. @param {Graphics} graphics */
  setGraphics(graphics) {
    this.#painters = this.#createPainters(graphics);
  }

  /** @param {View} view @param {Event[]} events @param {number} nowMs */
  observe(view, events, nowMs) {
    this.tick = view.tick;
    this.#effects.nowMs = nowMs;
    const bodies = this.#bodies;
    const before = bodies.update(view, nowMs);
    const isVisible = this.#isVisible;
    this.#warnings.update(view.warnings, view.tick, bodies.all);
    this.#shots.update(view.shots, {
      onFire: ({ owner, radians }) => bodies.all.get(owner)?.strike(radians, nowMs),
      onEnd: (projectile) =>
        isVisible && this.#eventEffects.spark(projectile, projectile.kind.entry.color),
    });
    if (!isVisible) return;
    /** @param {number} actor */
    const bodyOf = (actor) => bodies.all.get(actor) ?? before.get(actor);
    for (const event of events) {
      // A wind-up is shown by its warning, and the blow when that lands.
      if (event.kind === 'Act' && this.#warnings.isFrom(event.actor)) continue;
      const isOwnAct = event.kind === 'Act' && event.actor === bodies.predicted;
      if (isOwnAct && nowMs - (this.#anticipated.get(event.ability) ?? -Infinity) < CONFIRMATION_MS)
        continue;
      this.#eventEffects.onEvent(event, bodyOf, bodies.predicted, this.#painters.graphics.atlas);
    }
  }

  /** @param {{actor: number, ability: number, angle: number}} attack @param {number} nowMs */
  anticipate({ actor, ability, angle }, nowMs) {
    const body = this.#bodies.all.get(actor);
    if (!body) return;
    this.#effects.nowMs = nowMs;
    this.#anticipated.set(ability, nowMs);
    this.#eventEffects.onAct(body, ability, angle);
    const shot = this.#catalogue.abilities[ability]?.shot ?? null;
    if (shot !== null) this.#shots.predict(body, shot, angle);
  }

  /** Returns whether it lit the ground, which makes a frame costly. @param {Frame} frame */
  draw(frame) {
    const { graphics } = this.#painters;
    const { nowMs } = frame;
    const elapsedMs = Math.max(0, nowMs - this.#drawnMs);
    graphics.beginFrame(nowMs);
    this.#effects.nowMs = nowMs;
    this.#effects.reducedMotion = graphics.reducedMotion;
    this.#effects.decoration = graphics.quality.decoration;
    this.#advance(frame);
    this.#bodies.spreadHeroes(elapsedMs);
    this.#moveCamera(frame, elapsedMs);
    const hasLit = this.#lightGroundIfDue(frame);
    this.#drawnMs = nowMs;
    this.#drawnTick = this.tick;
    this.#drawLayers(frame);
    graphics.endFrame();
    return hasLit;
  }

  /** From the bottom up. Heroes lie over warnings and effects, so nothing hides them. @param {Frame} frame */
  #drawLayers(frame) {
    const { graphics, ground, borders, areas, actors } = this.#painters;
    const tick = frame.predictedTick;
    const warnings = this.#warnings.pending;
    const bodies = [...this.#bodies.all.values()]
      .filter((body) => graphics.camera.sees(body.x, body.y, body.kind.size))
      .sort(byDepth);
    /** A web is drawn with the hero that it holds. @param {Body} body */
    const isOnTop = ({ hero, kind }) => hero || kind.entry.tags.includes('binds');

    if (graphics.quality.hasLight) ground.draw(graphics);
    else ground.drawUnlit(graphics, this.#lighting.lit);
    this.#effects.drawDecals(graphics);
    borders.draw(this.#lighting.lit);
    areas.drawFills(warnings, tick);
    drawLinks(graphics, this.#bodies.bosses);
    for (const body of bodies) if (!isOnTop(body)) actors.draw(body, frame);
    drawMarkerPictures(graphics, markersOf(frame.view, this.#catalogue), this.#catalogue);
    this.#effects.draw(graphics);
    areas.drawPatterns(warnings, tick);
    drawWarningGuides(graphics, warnings, this.#bodies.heroes, tick);
    this.#drawPreviews(frame);
    this.#shots.draw(graphics);
    for (const body of bodies) if (isOnTop(body)) actors.draw(body, frame);
    this.#effects.drawOverlays(graphics);
    for (const body of bodies.reverse()) {
      if (isMarker(body.kind)) continue;
      if (body.kind.role === 'Rune') drawStatuses(graphics, body, body.y + 1.2);
      else if (!liesOnFloor(body)) drawTags(graphics, body, actors.topOf(body), frame);
    }
    this.#drawCallouts(warnings, frame);
    this.beacons.draw(graphics, frame, this.#bodies.all, warnings);
  }

  /** @param {Frame} frame */
  #drawPreviews({ own, pointer, plan, aim }) {
    const { graphics } = this.#painters;
    if (pointer) drawBrackets(graphics, { x: pointer.x >> 4, y: pointer.y >> 4 });
    if (plan) drawPlan(graphics, plan);
    const user = own && this.#bodies.all.get(own.actor);
    const ability = aim && this.#catalogue.abilities[aim.ability];
    if (user && ability) drawAim(graphics, user, ability, aim.point);
  }

  /** @param {ShownWarning[]} warnings @param {Frame} frame */
  #drawCallouts(warnings, frame) {
    if (warnings.length === 0) return;
    const { graphics, actors } = this.#painters;
    const { camera, atlas } = graphics;
    const standing = this.#bodies.heroes.filter(({ hero }) => hero?.life.kind === 'Standing');
    const viewer = standing.find((body) => body === this.#followed(frame));
    const obstacles = standing.map(({ figureAt: { x, y } }) => ({
      x: camera.screenX(x),
      y: camera.screenY(y),
      ...camera.tile,
    }));
    for (const { body, text, answer } of calloutsFor(
      warnings,
      { standing, viewer },
      frame.predictedTick,
    )) {
      if (!camera.sees(body.x, body.y)) continue;
      const at = {
        x: camera.screenX(body.x),
        y: camera.screenY(actors.topOf(body) - 0.5),
        below: camera.screenY(body.y + 0.7),
      };
      graphics.callout(answer, text, atlas.skin.warning.answers[answer].edge, at, obstacles);
    }
  }

  /** @param {Frame} frame */
  #followed({ view, follow, own }) {
    const { all } = this.#bodies;
    return all.get(follow ?? own?.actor ?? 0) ?? all.get(view.heroes[0]?.actor ?? 0);
  }

  get #isVisible() {
    return this.#effects.nowMs - this.#drawnMs < HIDDEN_AFTER_MS;
  }

  /** @param {Graphics} graphics */
  #createPainters(graphics) {
    const palette = paletteOf(graphics.atlas.skin, this.#paletteKey);
    const ground = new Ground(this.#level, palette, graphics);
    return {
      graphics,
      palette,
      ground,
      borders: new GroundBorders(this.#catalogue, graphics, this.#level),
      areas: new WarningAreas(graphics, this.#level),
      actors: new ActorPainter(this.#catalogue, graphics, this.#warnings),
    };
  }

  /** Brings tiles, bodies and warnings to this frame's time. @param {Frame} frame */
  #advance(frame) {
    const { view, own, nowMs, tileOverrides, predictedTick } = frame;
    this.#level.update(view.terrain, tileOverrides, (x, y, was) => {
      this.#painters.ground.tiles.invalidate(x, y);
      const now = this.#level.kindAt(x, y);
      const isSeen = this.#isVisible && this.#lighting.lit[x + y * this.#level.width];
      if (was && now && isSeen) this.#eventEffects.onTileChange({ x, y }, was, now);
    });
    this.#bodies.predicted = own?.actor ?? 0;
    const hero = own && this.#bodies.all.get(own.actor);
    if (own && hero) {
      hero.moveTo(own.pos, own.stepTicks, nowMs - HEAD_START_MS);
      hero.face(own.facing, nowMs);
    }
    for (const body of this.#bodies.all.values()) {
      body.advance(nowMs);
      if (body.isMoving && body.isDashing) {
        this.#effects.spray(body, [body.kind.entry.color, 0xffffff], {
          count: 3,
          speed: 0.3,
          size: 2.5,
        });
      }
    }
    this.#warnings.advance(predictedTick);
    this.#shots.advance(frame, this.#level);
  }

  /** @param {Frame} frame @param {number} elapsedMs */
  #moveCamera(frame, elapsedMs) {
    const { camera, pixelSize } = this.#painters.graphics;
    const target = this.#followed(frame);
    /** @param {Body} body */
    const subjectOf = ({ x, y, kind }) => ({ x, y, size: kind.size });
    /** @param {Body} body */
    const rankOf = (body) =>
      distance(body, target ?? body) - (body === this.#nearestBoss ? NEAREST_BOSS_LEAD : 0);
    const bosses = this.#bodies.bosses.sort((a, b) => rankOf(a) - rankOf(b));
    this.#nearestBoss = bosses[0];
    const subjects = { hero: target && subjectOf(target), bosses: bosses.map(subjectOf) };
    camera.follow(subjects, this.#level, elapsedMs);
    const { x, y } = this.#effects.shakeOffset;
    camera.left += Math.round(x * pixelSize);
    camera.top += Math.round(y * pixelSize);
  }

  /** @param {Frame} frame */
  #lightGroundIfDue(frame) {
    const { graphics, ground } = this.#painters;
    const elapsedMs = Math.max(0, frame.nowMs - this.#litMs);
    const delayMs = this.tick === this.#drawnTick ? 0 : LIGHT_MAX_DELAY_MS;
    const { hasLight, lightIntervalMs } = graphics.quality;
    const intervalMs = hasLight && ground.hasChanged ? CHANGE_INTERVAL_MS : lightIntervalMs;
    const hasMovedOff = hasLight && !ground.covers(graphics.camera);
    if (!hasMovedOff && elapsedMs < intervalMs + delayMs) return false;
    this.#litMs = frame.nowMs;
    this.#updateSight(frame.view);
    if (!hasLight) return true;
    this.#addLights(frame);
    ground.compose(graphics, this.#lighting, elapsedMs);
    return true;
  }

  /** @param {View} view */
  #updateSight({ heroes, run }) {
    const viewers = [];
    let sightKey = `${this.#level.version} ${run.lit.map(({ origin }) => [origin.x, origin.y])}`;
    for (const { actor, sight } of heroes) {
      const tile = this.#bodies.all.get(actor)?.tile;
      if (!tile || sight === 0) continue;
      viewers.push({ x: tile.x, y: tile.y, radius: sight });
      sightKey += ` ${tile.x} ${tile.y} ${sight}`;
    }
    if (sightKey !== this.#sightKey)
      fillLitTiles(this.#lighting.lit, this.#level, viewers, run.lit);
    this.#sightKey = sightKey;
  }

  /** @param {Frame} frame */
  #addLights(frame) {
    const { graphics, palette } = this.#painters;
    const lighting = this.#lighting;
    const flicker = graphics.reducedMotion
      ? 0
      : Math.sin(frame.nowMs / 90) * Math.sin(frame.nowMs / 233) * 0.03;
    lighting.begin(graphics.camera.window);
    for (const { actor, sight, life } of frame.view.heroes) {
      const body = this.#bodies.all.get(actor);
      if (!body || sight === 0) continue;
      const color = life.kind === 'Dead' ? GHOST_LIGHT : palette.torch;
      lighting.add(body.x, body.y, Math.min(sight, 10), color, 0.8 + flicker);
    }
    for (const { kind, x, y } of this.#bodies.all.values()) {
      if (kind.role === 'Boss') lighting.add(x, y, kind.size + 5, kind.entry.color, 1);
      else if (kind.role === 'Rune' || kind.role === 'Pickup')
        lighting.add(x, y, 3.5, kind.entry.color, 1);
    }
    this.#shots.light(lighting);
    this.#effects.light(lighting);
  }
}
