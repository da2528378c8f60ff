/** JSON in the browser's storage, which may be switched off, full or damaged. */

/** @typedef {'localStorage' | 'sessionStorage'} Area */

/** @param {Area} area @param {string} key @returns {any} Null if absent or unreadable. */
export function load(area, key) {
  try {
    return JSON.parse(globalThis[area].getItem(`arena.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/** @param {Area} area @param {string} key @param {unknown} value @returns Whether it was kept. */
export function save(area, key, value) {
  try {
    globalThis[area].setItem(`arena.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
