/** Links to rooms and replays, and copying them. */

/** A room's code from what was typed or pasted, a whole invite included. @param {string} text */
export const codeOf = (text) =>
  (/[?&]room=([^&#]*)/.exec(text)?.[1] ?? text).replace(/[^a-z0-9]/gi, '').toUpperCase();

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
