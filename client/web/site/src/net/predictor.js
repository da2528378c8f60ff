// Predicts the own hero: the Requests that the server has yet to acknowledge, played over its View.
// It mirrors the sim's `motion.rs` and `predictor.rs`, and is tested on vectors that they write.

import { DELTAS, offset, stepFrom } from './geometry.js';

/** @import { Action, Catalogue, Dir, Own, Pos, Ready, Request, View, Vitals } from './generated.js' */

/** What the server has sent. @typedef {{ view: View, own: Own, seat: number, catalogue: Catalogue }} Received */

// All in ticks, and explained in the Rust files.
const MAX_LATE_TICKS = 6;
const DASH_RECOVERY = 4;
const MAX_BACKDATE_TICKS = 2;
const TIMEOUT = 90;

export class Predictor {
  /** @type {Request[]} */
  #pending = [];

  clear() {
    this.#pending = [];
  }

  /**
   * Forgets the Requests that the server has dealt with.
   * @param {Received} received
   */
  dropAcknowledged({ view, own }) {
    const first = this.#pending[0];
    const done = first ? (own.vitals.ack + 1 - first.seq) >>> 0 : 0;
    this.#pending = this.#pending.slice(done).filter(({ tick }) => tick + TIMEOUT >= view.tick);
  }

  /**
   * Null when the seat has no hero.
   * @param {Received} received
   */
  predict(received) {
    const hero = received.view.heroes.find(({ seat }) => seat === received.seat);
    const body = received.view.actors.find(({ id }) => id === hero?.actor);
    if (!hero || !body) return null;
    const prediction = new Prediction(received, body, hero.life.kind === 'Standing');
    for (const { action, tick } of this.#pending) {
      const start = Math.max(tick, received.view.tick + 1 - MAX_LATE_TICKS);
      const ready = readyAt(prediction.vitals.ready, action);
      prediction.play(action, ready <= start + MAX_LATE_TICKS ? Math.max(start, ready) : start);
    }
    return prediction;
  }

  /**
   * Numbers, stamps and remembers a Request, unless the rules would refuse it and `force` is off.
   * @type {(action: Action, now: number, received: Received, force: boolean) => Request | null}
   */
  request(action, now, received, force) {
    const prediction = this.predict(received);
    if (!prediction) return null;
    const last = this.#pending.at(-1);
    const ready = readyAt(prediction.vitals.ready, action);
    const wanted = ready <= now && ready + MAX_BACKDATE_TICKS >= now ? ready : now;
    const tick = Math.max(wanted, last?.tick ?? 0);
    if (!prediction.play(action, tick) && !force) return null;
    const request = { seq: ((last?.seq ?? received.own.vitals.ack) + 1) >>> 0, tick, action };
    this.#pending.push(request);
    return request;
  }
}

export class Prediction {
  /** @type {Map<number, number>} Tiles that the hero has dug or built, by their index. */
  tileOverrides = new Map();
  #received;
  #body;
  #standing;

  /**
   * @param {Received} received
   * @param {View['actors'][number]} body
   * @param {boolean} standing
   */
  constructor(received, body, standing) {
    this.#received = received;
    this.#body = body;
    this.#standing = standing;
    this.actor = body.id;
    this.pos = body.pos;
    this.facing = body.facing;
    this.vitals = copyOf(received.own.vitals);
  }

  /** @type {(action: Action, tick: number) => boolean} Whether the rules accept it. */
  play(action, tick) {
    const { vitals } = this;
    const { kit } = this.#received.own;
    const isReady = tick >= readyAt(vitals.ready, action);
    const allowed = this.#standing && isReady;
    switch (action.kind) {
      case 'Step':
      case 'Dash':
      case 'Dig':
      case 'Build':
        // The downed crawl and ghosts walk, each as its `mobility` allows.
        if (!isReady || !this.#move(action.kind, action.value, tick)) return false;
        this.facing = action.value;
        return true;
      case 'Attack':
      case 'Ability': {
        const slot = action.kind === 'Ability' ? slotOf(action) : null;
        const skill = slot === null ? kit.attack : kit.abilities[slot];
        if (!allowed || vitals.mana < skill.mana) return false;
        vitals.mana -= skill.mana;
        if (slot === null) vitals.ready.attack = tick + skill.cooldown;
        else vitals.ready.abilities[slot] = tick + skill.cooldown;
        return true;
      }
      case 'Potion':
        if (!allowed || vitals.potions === 0) return false;
        vitals.potions--;
        vitals.ready.potion = tick + kit.potionCooldown;
        return true;
      default:
        return true;
    }
  }

  /** Whether the rules accept it once its cooldown has ended. @param {Action} action */
  allows(action) {
    const trial = Object.assign(new Prediction(this.#received, this.#body, this.#standing), {
      pos: this.pos,
      vitals: copyOf(this.vitals),
      tileOverrides: new Map(this.tileOverrides),
    });
    return trial.play(
      action,
      Math.max(this.#received.view.tick, readyAt(this.vitals.ready, action)),
    );
  }

  /**
   * Whether the hero can step that way. Corners are not cut.
   * @param {Dir} dir
   */
  canStep(dir) {
    const [dx, dy] = DELTAS[dir];
    const to = stepFrom(this.pos, dir);
    const crossed = dx && dy ? [to, offset(this.pos, dx, 0), offset(this.pos, 0, dy)] : [to];
    return crossed.every((pos) => this.tile(pos)?.solid === false) && !this.#isBlocked(to);
  }

  /**
   * How long a step in that direction onto the hero's tile takes.
   * @type {(dir: Dir, tick: number) => number}
   */
  stepTicks(dir, tick) {
    const drag = this.#received.own.kit.mobility.sureFooted ? 0 : (this.tile(this.pos)?.drag ?? 0);
    const stride = Math.min(this.#stride(tick) + drag, 255);
    return DELTAS[dir].includes(0) ? stride : Math.floor((stride * 7 + 2) / 5);
  }

  /**
   * @param {Pos} pos
   * @returns {Catalogue['tiles'][number] | undefined}
   */
  tile(pos) {
    const { width, tiles } = this.#received.view.terrain;
    const index = pos.x < width ? pos.y * width + pos.x : -1;
    return this.#received.catalogue.tiles[this.tileOverrides.get(index) ?? tiles[index] ?? 0];
  }

  /** @type {(kind: 'Step' | 'Dash' | 'Dig' | 'Build', dir: Dir, tick: number) => boolean} */
  #move(kind, dir, tick) {
    const { ready } = this.vitals;
    const { mobility } = this.#received.own.kit;
    if (this.#stride(tick) === 0) return false;
    if (kind === 'Dig' || kind === 'Build') {
      if (!this.#changeWall(kind, stepFrom(this.pos, dir))) return false;
      ready.wall = tick + mobility.wallCooldown;
      return true;
    }
    const reach = kind === 'Step' ? 1 : mobility.dashTiles;
    if (reach === 0 || !this.canStep(dir)) return false;
    for (let i = 0; i < reach && this.canStep(dir); i++) this.pos = stepFrom(this.pos, dir);
    if (kind === 'Step') ready.step = tick + this.stepTicks(dir, tick);
    else {
      ready.dash = tick + mobility.dashCooldown;
      ready.step = Math.max(ready.step, tick + DASH_RECOVERY);
    }
    return true;
  }

  /** @type {(kind: 'Dig' | 'Build', site: Pos) => boolean} */
  #changeWall(kind, site) {
    const { vitals } = this;
    const { view, own, catalogue } = this.#received;
    const { canBuild, maxStone } = own.kit.mobility;
    if (kind === 'Dig') {
      if (!this.tile(site)?.diggable || this.#hasTag(this.#body, 'no_dig')) return false;
      vitals.stone = Math.min(vitals.stone + 1, maxStone);
    } else {
      const isFree = this.tile(site)?.buildable && !this.#isOccupied(site);
      if (!canBuild || vitals.stone === 0 || !isFree) return false;
      vitals.stone--;
    }
    const tile = kind === 'Dig' ? catalogue.dugTile : catalogue.builtTile;
    this.tileOverrides.set(site.y * view.terrain.width + site.x, tile);
    return true;
  }

  /** @param {number} tick */
  #stride(tick) {
    const { stride, until, strideAfter } = this.#received.own.kit.mobility;
    return tick < until ? stride : strideAfter;
  }

  /** @param {Pos} pos */
  #isBlocked(pos) {
    const { actors } = this.#received.catalogue;
    return this.#othersAt(pos).some(
      (actor) => actors[actor.kind].blocks && !this.#hasTag(actor, 'hidden'),
    );
  }

  /** Whether one of an actor's statuses has the tag. @param {View['actors'][number]} actor @param {string} tag */
  #hasTag(actor, tag) {
    return actor.statuses.some((status) =>
      this.#received.catalogue.statuses[status]?.tags.includes(tag),
    );
  }

  /** @param {Pos} pos */
  #isOccupied(pos) {
    const { view, catalogue } = this.#received;
    return this.#othersAt(pos).some(
      ({ id, kind }) =>
        catalogue.actors[kind].role !== 'Rune' &&
        !view.heroes.some(({ actor, life }) => actor === id && life.kind === 'Dead'),
    );
  }

  /** @param {Pos} pos */
  #othersAt({ x, y }) {
    const { view, catalogue } = this.#received;
    return view.actors.filter(({ id, kind, pos }) => {
      const size = catalogue.actors[kind]?.size ?? 0;
      return id !== this.actor && x >= pos.x && x < pos.x + size && y >= pos.y && y < pos.y + size;
    });
  }
}

/**
 * Several are made in each frame, where `structuredClone` would take a twentieth of its time.
 * @param {Vitals} vitals @returns {Vitals}
 */
const copyOf = (vitals) => ({
  ...vitals,
  ready: { ...vitals.ready, abilities: [...vitals.ready.abilities] },
});

/** @param {Extract<Action, { kind: 'Ability' }>} action */
const slotOf = (action) => (action.values[0] === 'First' ? 0 : 1);

/** @type {(ready: Ready, action: Action) => number} */
function readyAt(ready, action) {
  if (action.kind === 'Ability') return ready.abilities[slotOf(action)];
  const { step, dash, wall, attack, potion } = ready;
  /** @type {Partial<Record<Action['kind'], number>>} */
  const ends = { Step: step, Dash: dash, Dig: wall, Build: wall, Attack: attack, Potion: potion };
  return ends[action.kind] ?? 0;
}
