/** The line under the boss's bar: the next attack and its answer, or else the aim of this stage. */

/** @import { Warning } from '../net/generated.js' */
/** @import { Marker } from '../world/markers.js' */
/** @import { HudState } from './state.js' */

import { tagValue } from '../net/tags.js';
import { box } from '../ui/dom.js';
import { listed, secondsLeft } from '../ui/format.js';
import { icon, sprite } from '../ui/widgets.js';
import { answerOf, partyAttackOf } from '../world/answers.js';
import { areaContains, distance } from '../world/grid.js';
import { isCamp, markersOf } from '../world/markers.js';
import { bodyOf, bossBodies, ownHero, seatName, statusesOf } from './state.js';

export const ANSWER_NAMES = {
  step_off: 'Step off',
  wall: 'Wall it',
  gather: 'Gather',
  apart: 'Keep apart',
};

/** @param {HudState} state */
export function callout(state) {
  const { view, catalogue } = state;
  const needsParty = (/** @type {Warning} */ { ability }) =>
    Number(partyAttackOf(catalogue.abilities[ability].entry) !== undefined);
  const bosses = [view.run.boss?.actor, ...bossBodies(state).map(({ id }) => id)];
  const own = bodyOf(state, ownHero(state))?.pos;
  const isUnderfoot = (/** @type {Warning} */ { area }) =>
    Number(!!own && areaContains(area, own.x, own.y));
  const ownMarks = statusesOf(state, ownHero(state)).map(partyAttackOf).filter(Boolean);
  const isOwn = (/** @type {Warning} */ { ability }) =>
    Number(ownMarks.includes(partyAttackOf(catalogue.abilities[ability].entry)));
  const [threat] = view.warnings
    .filter(({ hostile }) => hostile)
    .filter((it) => needsParty(it) || !view.run.boss || !it.source || bosses.includes(it.source))
    .sort(
      (a, b) =>
        needsParty(b) - needsParty(a) ||
        isOwn(b) - isOwn(a) ||
        isUnderfoot(b) - isUnderfoot(a) ||
        a.lands - b.lands,
    );
  const task = taskCallout(state);
  // The task stays in place while monsters attack, and only what is aimed at the hero joins it.
  if (task) return [task, threat && isUnderfoot(threat) > 0 && threatCallout(state, threat)];
  if (threat) return threatCallout(state, threat);
  const text = objective(state);
  return text && box('p.callout', text);
}

/** @param {HudState} state @param {Warning} warning */
function threatCallout(state, warning) {
  const { entry } = state.catalogue.abilities[warning.ability];
  const [answer, kind] = [answerOf(entry), partyAttackOf(entry)];
  const targets = state.view.heroes
    .filter(
      (hero) => kind && statusesOf(state, hero).some((status) => partyAttackOf(status) === kind),
    )
    .map(({ seat }) => (seat === state.seat ? 'you' : seatName(state.room, seat)));
  const title = targets.length > 0 ? `${entry.name} on ${listed(targets)}` : entry.name;
  return box(
    'p.callout.threat',
    answer && icon(sprite(answer), 'answers'),
    answer && box('strong.answer', `${ANSWER_NAMES[answer]}! `),
    box('b', title),
    entry.description && box('span', ` ${entry.description}`),
  );
}

/** What a marker asks of the party: one that counts down, or else the nearest. @param {HudState} state */
function taskCallout(state) {
  const { view, catalogue, room, seat } = state;
  const from = bodyOf(state, ownHero(state) ?? view.heroes[0])?.pos ?? { x: 0, y: 0 };
  /** @param {Marker} marker */
  const rankOf = ({ actor, isCounting }) => (isCounting ? -1 : distance(actor.pos, from));
  const markers = markersOf(view, catalogue);
  const [task] = markers
    .filter(({ isObjective }) => isObjective)
    .sort((a, b) => rankOf(a) - rankOf(b));
  if (!task) return null;
  const { actor, entry, picture, progress, isCounting, signs } = task;
  /** @param {number} other */
  const nameOf = (other) => (other === seat ? 'you' : seatName(room, other));
  const places = markers.filter((it) => it.entry === entry && tagValue(entry, 'task'));
  // A marker that counts seconds has no room for how many places are done.
  const done =
    isCounting &&
    places.length > 1 &&
    `${places.filter((it) => it.isHeld).length}/${places.length}`;
  const figures = [done, progress].filter(Boolean).join(' · ');
  const warning = signs.find((sign) => tagValue(sign, 'sign') === 'warning');
  const choosers = view.heroes.filter(({ choosing }) => choosing).map((hero) => nameOf(hero.seat));
  return box(
    'p.callout.threat.task',
    icon(picture),
    figures && box('strong', `${figures} `),
    box('b', entry.name),
    warning
      ? box('span.bad', ` ${warning.name}${choosers.length > 0 ? ` (${listed(choosers)})` : ''}`)
      : entry.description && box('span', ` ${entry.description}`),
    actor.owner !== null && box('strong', ` Carried by ${nameOf(actor.owner)}.`),
  );
}

/** @param {HudState} state */
function objective(state) {
  const { view, room, tick } = state;
  const { stage, boss } = view.run;
  const left = (/** @type {number} */ until) => `${secondsLeft(until, tick)} s`;
  const isLearning = view.heroes.some((hero) =>
    statusesOf(state, hero).some(({ tags }) => tags.includes('lesson')),
  );
  if (isLearning) return 'Nothing can hurt you here';
  const markers = markersOf(view, state.catalogue);
  if (isCamp(markers)) {
    const own = bodyOf(state, ownHero(state))?.pos;
    const beside = own && markers.find(({ actor }) => distance(actor.pos, own) < 2)?.entry;
    return beside ? beside.description : 'Stand on a stairway together to choose it';
  }
  const isGateKnown = markers.some(({ entry }) => entry.tags.includes('gate'));
  switch (stage.kind) {
    case 'Choosing':
      return `It begins when all have chosen, or in ${left(stage.until)}`;
    case 'Lull':
      return `It is changing. Catch your breath: ${left(stage.until)}`;
    case 'Exploring':
      if (boss || room.options.mode !== 'Descent') return null;
      return isGateKnown ? 'Gather at the vault’s gate' : 'Find the vault';
    case 'Cleared':
      return stage.leaves === null ? 'The way down is open' : `Descending in ${left(stage.leaves)}`;
    default:
      return bossAdvice(state);
  }
}

/** What a boss's link or its kneeling asks of the party. @param {HudState} state */
function bossAdvice(state) {
  const { actors, statuses } = state.catalogue;
  for (const boss of bossBodies(state)) {
    const status = boss.statuses
      .map((id) => statuses[id])
      .find(({ key, tags }) => key === 'kneeling' || tags.includes('link'));
    if (status) return `${actors[boss.kind].entry.name}: ${status.description}`;
  }
  return null;
}
