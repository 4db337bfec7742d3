// Keeps a phone's screen on, where the browser offers that. The browser itself lets go while the page is hidden.
let lock = null; // A promise of the wake lock.

export function keepAwake(isWanted) {
  if (isWanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = null));
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}
