/** The server's HTTP interface. Every URL is relative, so the game works under any path. */

import { unpackCatalogue } from '../net/catalogue.js';

/**
 * @typedef {object} ListedRoom
 * @property {string} code
 * @property {string} host
 * @property {string} phase
 * @property {string} mode
 * @property {string | null} boss
 * @property {string} difficulty
 * @property {number} players
 * @property {number} freeSeats
 */

/**
 * @typedef {object} Score
 * @property {number | null} rank Null for a run of bots alone.
 * @property {number} finishedAt
 * @property {string} mode
 * @property {string} bossName
 * @property {string} difficulty
 * @property {string} outcome
 * @property {number} score
 * @property {number} ticks
 * @property {number} depth
 * @property {string[]} oaths
 * @property {string[]} aspectNames
 * @property {{name: string, class: string}[]} heroes
 * @property {boolean} bots
 * @property {boolean} resumed
 * @property {boolean} modified
 * @property {boolean} assisted
 * @property {string | null} replay
 */

/**
 * @typedef {object} ScorePage
 * @property {number} page
 * @property {number} perPage
 * @property {number} total
 * @property {number} maxPlaces No page may start past this place.
 * @property {string} board The name of the filtered list.
 * @property {number} rules The current version of the rules.
 * @property {number[]} rulesVersions Those that have results, newest first.
 * @property {{day: string, seed: string}} today
 * @property {{key: string, name: string}[]} bosses
 * @property {Score[]} scores
 */

const HEALTH_TIMEOUT_MS = 3000;

/** Fails with a sentence for the player. @param {string} url @param {AbortSignal} [signal] */
async function get(url, signal) {
  const response = await fetch(url, { cache: 'no-cache', signal }).catch(() => {
    throw new Error('The server cannot be reached.');
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  throw new Error(body?.error ?? `The server answered with status ${response.status}.`);
}

/** @returns {Promise<{rooms: ListedRoom[], online: number}>} */
export const fetchRooms = async () => (await get('api/rooms')).json();

/** @param {Record<string, string>} filters @returns {Promise<ScorePage>} */
export async function fetchScores(filters) {
  const query = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
  return (await get(`api/scores?${query}`)).json();
}

export async function fetchCatalogue() {
  const zlib = new Uint8Array(await (await get('api/catalogue')).arrayBuffer());
  return unpackCatalogue({ zlib });
}

/** Without any player's progress. @returns {Promise<import('../net/generated.js').Feat[]>} */
export const fetchFeats = async () => (await (await get('api/feats')).json()).feats;

/** @param {string} id */
export const replayFile = (id) => `api/replays/${encodeURIComponent(id)}`;

/** `problem` says why the bytes are only a part of the run. @param {string} id */
export async function fetchReplay(id) {
  const response = await get(`${replayFile(id)}/frames`);
  const problem = response.headers.get('Arena-Replay-Problem');
  return { bytes: new Uint8Array(await response.arrayBuffer()), problem };
}

export const isServerUp = () =>
  get('healthz', AbortSignal.timeout(HEALTH_TIMEOUT_MS)).then(Boolean, () => false);
