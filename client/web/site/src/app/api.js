/** The server's HTTP interface. Every URL is relative, so the game works under any path. */

/** @import { ClientConfig } from '../net/generated.js' */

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
 * @property {number} rank
 * @property {number} finishedAt
 * @property {string} mode
 * @property {string} bossName
 * @property {string} difficulty
 * @property {string} outcome
 * @property {number} score
 * @property {number} ticks
 * @property {number} depth
 * @property {string[]} oaths
 * @property {{name: string, class: string}[]} heroes
 * @property {boolean} bots
 * @property {boolean} resumed
 * @property {boolean} modified
 * @property {string | null} replay
 */

/**
 * @typedef {object} ScorePage
 * @property {number} page
 * @property {number} perPage
 * @property {number} total
 * @property {{day: string, seed: string}} today
 * @property {{key: string, name: string}[]} bosses
 * @property {Score[]} scores
 */

/** Fails with a sentence for the player. @param {string} url */
async function get(url) {
  const response = await fetch(url, { cache: 'no-cache' }).catch(() => {
    throw new Error('The server cannot be reached.');
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  throw new Error(body?.error ?? `The server answered with status ${response.status}.`);
}

/** @returns {Promise<ClientConfig>} */
export const fetchConfig = async () => (await get('api/config')).json();

/** @returns {Promise<{rooms: ListedRoom[], online: number}>} */
export const fetchRooms = async () => (await get('api/rooms')).json();

/** @param {Record<string, string>} filters @returns {Promise<ScorePage>} */
export async function fetchScores(filters) {
  const query = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
  return (await get(`api/scores?${query}`)).json();
}

/** @param {string} id */
export const replayFile = (id) => `api/replays/${encodeURIComponent(id)}`;

/** `problem` says why the bytes are only a part of the run. @param {string} id */
export async function fetchReplay(id) {
  const response = await get(`${replayFile(id)}/frames`);
  const problem = response.headers.get('Arena-Replay-Problem');
  return { bytes: new Uint8Array(await response.arrayBuffer()), problem };
}

export const isServerUp = () => get('healthz').then(Boolean, () => false);
