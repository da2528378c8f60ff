// What the catalogue's tags say about a monster's attack: how to answer it, and whether it takes a
// party.

/** @import { Entry } from '../net/generated.js' */
/** @typedef {typeof ANSWERS[number]} Answer */
/** @typedef {typeof PARTY_ATTACKS[number]} PartyAttack */

const ANSWERS = /** @type {const} */ (['step_off', 'wall', 'gather', 'apart']);
const PARTY_ATTACKS = /** @type {const} */ (['share', 'carry', 'tether', 'pin', 'shelter']);

/** @param {Entry | undefined} ability */
export const answerOf = (ability) =>
  ANSWERS.find((answer) => ability?.tags.includes(`answer:${answer}`));

/** @param {Entry | undefined} entry An ability, or the status of a hero whom it concerns. */
export const partyAttackOf = (entry) => PARTY_ATTACKS.find((kind) => entry?.tags.includes(kind));

/** Whether a status only carries words, a lesson's or a quick call's, and so is in no list of statuses. @param {Entry} status */
export const isMessage = ({ tags }) => tags.includes('lesson') || tags.includes('call');
