/**
 * Keeps the screen on, where the browser allows it: the API needs a secure context.
 * @returns {() => void} Lets it sleep again.
 */
export function keepScreenAwake() {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  // The browser releases the lock whenever the page is hidden.
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    lock?.then((held) => held?.release());
  };
}
