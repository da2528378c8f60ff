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
