// Decides what is heard of each tick, by comparing it with the one before.

/** @import { Catalogue, Event, Pos, View } from '../net/generated.js' */
/**
 * @typedef {object} Heard
 * @property {string} cue A key of `CUES`.
 * @property {Pos | undefined} [pos] Where it comes from. Without one it is at full volume.
 * @property {number} [gain]
 * @property {number} [rate]
 * @property {boolean} [isOwnAttack]
 */

/** The tiles around the own hero whose digging and building is heard. */
const EARSHOT = 3;

export class Listener {
  #tick = -1;
  #stage = '';
  /** @type {Map<number, {style: string, lands: number}>} */
  #warnings = new Map();
  /** @type {Set<number>} */
  #beingRevived = new Set();
  /** Whether each known tile near the own hero is solid, by index. @type {Map<number, boolean>} */
  #walls = new Map();

  /**
   * @param {View} view @param {Event[]} events @param {Catalogue} catalogue @param {Pos | undefined} ear
   * @param {number | null | undefined} ownActor
   * @returns {Heard[]} Nothing after a jump in time, such as a seek or a snapshot.
   */
  hear(view, events, catalogue, ear, ownActor) {
    const heard = [
      ...this.#hearWarnings(view, catalogue),
      ...this.#hearWalls(view, catalogue, ear),
      ...this.#hearRun(view),
      ...hearShots(view, catalogue, ownActor),
      ...events.flatMap((event) => hearEvent(event, view, catalogue, ownActor) ?? []),
    ];
    const isNext = view.tick > this.#tick && view.tick - this.#tick < 15;
    this.#tick = view.tick;
    return isNext ? heard : [];
  }

  /** @param {View} view @param {Catalogue} catalogue @returns {Generator<Heard>} */
  *#hearWarnings({ warnings, tick }, catalogue) {
    const before = this.#warnings;
    this.#warnings = new Map();
    for (const { id, ability, hostile, lands } of warnings) {
      const style = catalogue.abilities[ability]?.style ?? 'slash';
      this.#warnings.set(id, { style, lands });
      // Two attacks of one style are told apart by their pitch.
      const rate = 2 ** (((ability % 5) - 2) / 6);
      if (!before.delete(id) && hostile) yield { cue: `warn ${style}`, rate };
    }
    for (const { style, lands } of before.values())
      if (tick >= lands) yield { cue: `blow ${style}` };
  }

  /** @param {View} view @param {Catalogue} catalogue @param {Pos | undefined} ear @returns {Generator<Heard>} */
  *#hearWalls({ terrain }, catalogue, ear) {
    const before = this.#walls;
    this.#walls = new Map();
    if (!ear) return;
    for (let y = ear.y - EARSHOT; y <= ear.y + EARSHOT; y++) {
      for (let x = ear.x - EARSHOT; x <= ear.x + EARSHOT; x++) {
        const at = x + y * terrain.width;
        const tile = terrain.tiles[at];
        if (!tile || x < 0 || x >= terrain.width) continue;
        const isSolid = catalogue.tiles[tile]?.solid ?? false;
        this.#walls.set(at, isSolid);
        if (before.get(at) === !isSolid) yield { cue: isSolid ? 'build' : 'dig', pos: { x, y } };
      }
    }
  }

  /** @param {View} view @returns {Generator<Heard>} */
  *#hearRun({ run, heroes }) {
    const stage = run.stage.kind;
    if (stage !== this.#stage && (stage === 'Won' || stage === 'Lost')) {
      yield { cue: stage === 'Won' ? 'victory' : 'defeat' };
    }
    this.#stage = stage;
    for (const { seat, life } of heroes) {
      const isBeingRevived = life.kind === 'Down' && life.revive !== null;
      if (isBeingRevived && !this.#beingRevived.has(seat)) yield { cue: 'reviving' };
      if (isBeingRevived) this.#beingRevived.add(seat);
      else this.#beingRevived.delete(seat);
    }
  }
}

/** @type {(view: View, catalogue: Catalogue, ownActor?: number | null) => Heard[]} */
const hearShots = ({ shots, tick }, catalogue, ownActor) =>
  shots
    .filter(({ fired }) => fired === tick)
    .map(({ kind, owner, origin }) => ({
      cue: `blow ${catalogue.abilities.find(({ shot }) => shot === kind)?.style ?? 'arrow'}`,
      pos: origin,
      gain: owner === ownActor ? 0.7 : 0.25,
      isOwnAttack: owner === ownActor,
    }));

/** @type {(event: Event, view: View, catalogue: Catalogue, ownActor?: number | null) => Heard | undefined} */
function hearEvent(event, view, catalogue, ownActor) {
  /** @param {number} id */
  const placeOf = (id) => view.actors.find((actor) => actor.id === id)?.pos;
  switch (event.kind) {
    case 'Hit': {
      const isOwn = event.target === ownActor;
      const cue = { Normal: 'hit', Critical: 'critical', Heal: 'heal', Absorbed: 'absorbed' }[
        event.style
      ];
      const isHarm = event.style === 'Normal' || event.style === 'Critical';
      return {
        cue: isOwn && isHarm ? 'hurt' : cue,
        pos: placeOf(event.target),
        gain: isOwn ? 1 : 0.6,
      };
    }
    case 'Act': {
      // A marked attack is heard when it is marked and when it lands.
      if (view.warnings.some(({ source, starts }) => source === event.actor && starts >= view.tick))
        return undefined;
      const cue = `blow ${catalogue.abilities[event.ability]?.style}`;
      const isOwnAttack = event.actor === ownActor;
      return { cue, pos: placeOf(event.actor), gain: isOwnAttack ? 0.9 : 0.4, isOwnAttack };
    }
    case 'Slain':
      return catalogue.actors[event.kindId]?.role === 'Boss'
        ? { cue: 'bossSlain' }
        : { cue: 'slain', pos: event.pos };
    case 'Cue':
      return {
        cue: event.key,
        pos: ['down', 'phase', 'enrage', 'level'].includes(event.key) ? undefined : event.pos,
      };
    default:
      return undefined;
  }
}
