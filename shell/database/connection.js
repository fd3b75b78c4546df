// The connection to IndexedDB. Browsers close it without asking, as iOS does in the background, and may then fail to
// open another or never answer at all.

/** @typedef {{ database: string, store: string, indexes: Record<string, string | string[]> }} Schema keyed by `id` */

// A page of an earlier release may still be open, and would block any other version.
const VERSION = 1;
/** One for each attempt at a request. */
const TIME_LIMITS_MS = [3000, 6000, 12_000];
const PAUSE_MS = 100;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @template T
 * @param {number} milliseconds
 * @param {(signal: AbortSignal) => Promise<T>} task is signalled when the time is up
 * @returns {Promise<T>}
 */
function within(milliseconds, task) {
  const limit = new AbortController();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new DOMException("", "TimeoutError"));
      limit.abort();
    }, milliseconds);
    task(limit.signal)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** @param {IDBTransaction} transaction */
function abandon(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/**
 * @template T
 * @param {IDBTransaction} transaction
 * @param {(store: IDBObjectStore) => Promise<T>} work
 * @param {AbortSignal} signal
 * @returns {Promise<T>} once it is committed
 */
async function complete(transaction, work, signal) {
  signal.onabort = () => abandon(transaction);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(new DOMException("", "AbortError"));
  });
  try {
    const [result] = await Promise.all([work(transaction.objectStore(transaction.objectStoreNames[0])), committed]);
    return result;
  } catch (error) {
    abandon(transaction);
    throw transaction.error ?? error;
  }
}

export class Connection {
  /** @type {Promise<IDBDatabase> | undefined} */
  #opening;
  #hasExisted = false;
  #schema;
  #onCleared;

  /**
   * @param {Schema} schema
   * @param {() => void} onCleared the database was there before, and has come back new
   */
  constructor(schema, onCleared = () => {}) {
    this.#schema = schema;
    this.#onCleared = onCleared;
  }

  /** Someone else has written to the database, so it is there, even if this connection has not been opened yet. */
  noteWrite() {
    this.#hasExisted = true;
  }

  /**
   * Does the work in one transaction, whole or not at all. After a failure it runs again on a new connection.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async transact(mode, work) {
    for (let attempt = 0; ; attempt++) {
      this.#opening ??= this.#open();
      const opening = this.#opening;
      try {
        return await within(TIME_LIMITS_MS[attempt], async (signal) => {
          const database = await opening;
          signal.throwIfAborted();
          return complete(database.transaction(this.#schema.store, mode), work, signal);
        });
      } catch (error) {
        if (error instanceof DOMException && error.name === "QuotaExceededError") throw error;
        if (this.#opening === opening) this.#close();
        if (attempt + 1 === TIME_LIMITS_MS.length) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }

  async #open() {
    const request = indexedDB.open(this.#schema.database, VERSION);
    let isNew = false;
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore(this.#schema.store, { keyPath: "id" });
      for (const [name, keyPath] of Object.entries(this.#schema.indexes)) store.createIndex(name, keyPath);
      isNew = true;
    };
    const database = await resultOf(request);
    database.onclose = () => this.#reopen();
    database.onversionchange = () => {
      database.close();
      this.#reopen();
    };
    if (isNew && this.#hasExisted) this.#onCleared();
    this.#hasExisted = true;
    return database;
  }

  #close() {
    this.#opening?.then((database) => database.close()).catch(() => {});
    this.#opening = undefined;
  }

  /** At once, since only opening it shows whether the database is still there. The next request reports a failure. */
  #reopen() {
    this.#close();
    this.transact("readonly", async () => {}).catch(() => {});
  }
}
