/** Reading, making and copying links to rooms and replays. */

const CODE_LENGTH = 7;

/**
 * Reads a room's code or a link, whatever a chat app has put around or after it.
 * @param {string} text
 */
export function parseLink(text) {
  const plain = text
    .replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\p{Cf}/gu, '')
    .replaceAll('&amp;', '&');
  const parameter = (/** @type {string} */ name) =>
    new RegExp(`[?&#]${name}=([a-z\\d-]+)`, 'i').exec(plain)?.[1].replaceAll('-', '') ?? null;
  const isLink = /:\/\/|[?&]\w+=/.test(plain);
  const code = isLink ? parameter('room')?.slice(0, CODE_LENGTH) : plain.replace(/[^a-z\d]/gi, '');
  return {
    server: /https?:\/\/[^\s?#<>|]+/i.exec(plain)?.[0] ?? null,
    room: code?.toUpperCase() || null,
    watch: /[?&]watch(?![a-z\d])/i.test(plain),
    token: parameter('token'),
    replay: parameter('replay'),
  };
}

/** The moment that a link to a replay opens at, and the hero to follow. @param {string} text */
export function parseMoment(text) {
  const number = (/** @type {string} */ name) => {
    const digits = new RegExp(`[&;]${name}=(\\d+)`).exec(text)?.[1];
    return digits ? Number(digits) : null;
  };
  return { tick: number('tick'), seat: number('seat') };
}

/** @param {string} id @param {number | null} [tick] @param {number | null} [seat] */
export function replayQuery(id, tick = null, seat = null) {
  const given = Object.entries({ replay: id, tick, seat }).filter(([, value]) => value !== null);
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * @param {string | null} publicUrl Where others reach the server, if not where this page did.
 * @param {string} query
 */
export function shareLink(publicUrl, query) {
  const url = new URL(publicUrl ?? location.href);
  // Under a sub-path, only the address with its slash resolves the page's relative URLs.
  if (publicUrl && !url.pathname.endsWith('/')) url.pathname += '/';
  return new URL(query, url).href;
}

/**
 * Selects a field's text and copies it. The clipboard API exists only in a secure context, which a
 * game on a LAN is not.
 * @param {HTMLInputElement} input
 * @returns {Promise<boolean>} False if the text is only selected.
 */
export async function copyField(input) {
  input.focus();
  input.select();
  if (document.execCommand('copy')) return true;
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return false;
  }
}
