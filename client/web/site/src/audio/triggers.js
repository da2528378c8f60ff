// Decides what is heard of each tick, by comparing it with the one before.

import { answerOf, partyAttackOf } from '../world/answers.js';
import { areaContains } from '../world/grid.js';

/** @import { Catalogue, Event, Pos, View } from '../net/generated.js' */
/**
 * @typedef {object} Trigger
 * @property {string} sound A key of `SOUND_EFFECTS`.
 * @property {Pos | undefined} [pos] Where it comes from. Without one it is at full volume.
 * @property {number} [gain]
 * @property {number} [rate]
 * @property {boolean} [isOwnAttack]
 */

/** The tiles around the own hero whose digging and building is heard. */
const WALL_SOUND_RADIUS = 3;
/** Cues that the whole party hears at full volume, wherever they happen. */
const GLOBAL_CUES = [
  'down',
  'phase',
  'enrage',
  'level',
  'saved',
  'boss_intro',
  'gate_count',
  'gate_open',
  'camp',
  'vault_hint',
];

/** @param {string} cue */
const isGlobal = (cue) => GLOBAL_CUES.includes(cue) || cue.startsWith('call_');

export class SoundTriggers {
  #tick = -1;
  #stage = '';
  /** @type {Map<number, {style: string, lands: number}>} */
  #warnings = new Map();
  /** @type {Set<number>} */
  #beingRevived = new Set();
  /** Whether each known tile near the own hero is solid, by index. @type {Map<number, boolean>} */
  #walls = new Map();

  /**
   * @param {View} view @param {Event[]} events @param {Catalogue} catalogue @param {Pos | undefined} listener
   * @param {number | null | undefined} ownActor
   * @returns {Trigger[]} Nothing after a jump in time, such as a seek or a snapshot.
   */
  update(view, events, catalogue, listener, ownActor) {
    const triggers = [
      ...this.#fromWarnings(view, catalogue, listener),
      ...this.#fromWalls(view, catalogue, listener),
      ...this.#fromRun(view),
      ...fromShots(view, catalogue, ownActor),
      ...events.flatMap((event) => fromEvent(event, view, catalogue, ownActor) ?? []),
    ];
    const isNext = view.tick > this.#tick && view.tick - this.#tick < 15;
    this.#tick = view.tick;
    return isNext ? triggers : [];
  }

  /** @param {View} view @param {Catalogue} catalogue @param {Pos | undefined} listener @returns {Generator<Trigger>} */
  *#fromWarnings({ warnings, tick }, catalogue, listener) {
    const before = this.#warnings;
    this.#warnings = new Map();
    for (const { id, ability, hostile, lands, area } of warnings) {
      const { style = 'slash', entry } = catalogue.abilities[ability] ?? {};
      this.#warnings.set(id, { style, lands });
      if (before.delete(id) || !hostile) continue;
      const isInside = listener && areaContains(area, listener.x, listener.y);
      const gain = isInside || partyAttackOf(entry) ? 1 : 0.35;
      yield { sound: `answer ${answerOf(entry) ?? 'step_off'}`, gain };
      // Two attacks of one style are told apart by their pitch.
      yield { sound: `warn ${style}`, gain: 0.5, rate: 2 ** (((ability % 5) - 2) / 6) };
    }
    for (const { style, lands } of before.values())
      if (tick >= lands) yield { sound: `impact ${style}` };
  }

  /** @param {View} view @param {Catalogue} catalogue @param {Pos | undefined} listener @returns {Generator<Trigger>} */
  *#fromWalls({ terrain }, catalogue, listener) {
    const before = this.#walls;
    this.#walls = new Map();
    if (!listener) return;
    for (let y = listener.y - WALL_SOUND_RADIUS; y <= listener.y + WALL_SOUND_RADIUS; y++) {
      for (let x = listener.x - WALL_SOUND_RADIUS; x <= listener.x + WALL_SOUND_RADIUS; x++) {
        const at = x + y * terrain.width;
        const tile = terrain.tiles[at];
        if (!tile || x < 0 || x >= terrain.width) continue;
        const isSolid = catalogue.tiles[tile]?.solid ?? false;
        this.#walls.set(at, isSolid);
        if (before.get(at) === !isSolid) yield { sound: isSolid ? 'build' : 'dig', pos: { x, y } };
      }
    }
  }

  /** @param {View} view @returns {Generator<Trigger>} */
  *#fromRun({ run, heroes }) {
    const stage = run.stage.kind;
    if (stage !== this.#stage && (stage === 'Won' || stage === 'Lost')) {
      yield { sound: stage === 'Won' ? 'victory' : 'defeat' };
    }
    this.#stage = stage;
    for (const { seat, life } of heroes) {
      const isBeingRevived = life.kind === 'Down' && life.revive !== null;
      if (isBeingRevived && !this.#beingRevived.has(seat)) yield { sound: 'reviving' };
      if (isBeingRevived) this.#beingRevived.add(seat);
      else this.#beingRevived.delete(seat);
    }
  }
}

/** @type {(view: View, catalogue: Catalogue, ownActor?: number | null) => Trigger[]} */
const fromShots = ({ shots, tick }, catalogue, ownActor) =>
  shots
    .filter(({ fired }) => fired === tick)
    .map(({ kind, owner, origin }) => ({
      sound: `impact ${catalogue.abilities.find(({ shot }) => shot === kind)?.style ?? 'arrow'}`,
      pos: origin,
      gain: owner === ownActor ? 0.7 : 0.25,
      isOwnAttack: owner === ownActor,
    }));

/** @type {(event: Event, view: View, catalogue: Catalogue, ownActor?: number | null) => Trigger | undefined} */
function fromEvent(event, view, catalogue, ownActor) {
  /** @param {number} id */
  const positionOf = (id) => view.actors.find((actor) => actor.id === id)?.pos;
  switch (event.kind) {
    case 'Hit': {
      const isOwn = event.target === ownActor;
      const sound = { Normal: 'hit', Critical: 'critical', Heal: 'heal', Absorbed: 'absorbed' }[
        event.style
      ];
      const isHarm = event.style === 'Normal' || event.style === 'Critical';
      return {
        sound: isOwn && isHarm ? 'hurt' : sound,
        pos: positionOf(event.target),
        gain: isOwn ? 1 : 0.6,
      };
    }
    case 'Act': {
      // An attack with a warning is heard when that appears and when it lands.
      if (view.warnings.some(({ source, starts }) => source === event.actor && starts >= view.tick))
        return undefined;
      const sound = `impact ${catalogue.abilities[event.ability]?.style}`;
      const isOwnAttack = event.actor === ownActor;
      return { sound, pos: positionOf(event.actor), gain: isOwnAttack ? 0.9 : 0.4, isOwnAttack };
    }
    case 'Slain':
      return catalogue.actors[event.kindId]?.role === 'Boss'
        ? { sound: 'bossSlain' }
        : { sound: 'slain', pos: event.pos };
    case 'Cue':
      return {
        sound: event.key,
        pos: isGlobal(event.key) ? undefined : event.pos,
      };
    default:
      return undefined;
  }
}
