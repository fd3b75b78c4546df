// The browser says nothing when it kills a worker, but it does free the worker's Web Locks. So a worker holds one for
// as long as it lives, and the page waits for it.

/**
 * In the worker. Gives the lock's name, for the page, or nothing outside a secure context, where there are no locks.
 * @returns {Promise<string | undefined>}
 */
export function holdLockForLife() {
  const lock = `reversi.worker.${Math.random()}`;
  return new Promise((resolve) => {
    const hold = () => {
      resolve(lock);
      return new Promise(() => {});
    };
    if (navigator.locks) navigator.locks.request(lock, hold).catch(() => resolve(undefined));
    else resolve(undefined);
  });
}

/**
 * In the page. `onEnd` runs however the worker ends, so also after `terminate`.
 * @param {string} lock
 * @param {() => void} onEnd
 */
export function whenWorkerEnds(lock, onEnd) {
  navigator.locks.request(lock, onEnd);
}
