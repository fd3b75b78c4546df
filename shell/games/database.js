// Where the games are kept. The application decides what is written; each write here happens whole or not at all.

/** @typedef {{ id: string, summary: unknown, game: string }} Entry */
/**
 * Made only if the stored text is still `was`, which is null for none. Without a game, it deletes.
 * @typedef {{ id: string, was: string | null, summary?: unknown, game?: string }} Change
 */
/** @typedef {{ signal?: AbortSignal, onProgress?: (share: number) => void }} WriteOptions */
/** @typedef {Database | MemoryDatabase} Store */

const NAME = "reversi";
const STORE = "games";
const CHANGES_PER_STEP = 500;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {IDBObjectStore} store
 * @param {Change} change
 * @returns {Promise<boolean>} whether it was made
 */
async function makeChange(store, { was, ...entry }) {
  if (was === null) {
    const request = store.add(entry);
    const isTaken = () => request.error?.name === "ConstraintError";
    // Otherwise a game that is already there would end the transaction.
    request.addEventListener("error", (event) => isTaken() && event.preventDefault());
    return resultOf(request).then(
      () => true,
      (error) => !isTaken() && Promise.reject(error),
    );
  }
  if ((await resultOf(store.get(entry.id)))?.game !== was) return false;
  if (entry.game === undefined) store.delete(entry.id);
  else store.put(entry);
  return true;
}

export class Database {
  #connection;

  /** @param {() => void} onClose the connection has ended, and a new one is needed */
  static async open(onClose) {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
    const connection = await resultOf(request);
    connection.onclose = connection.onversionchange = () => {
      connection.close();
      onClose();
    };
    return new Database(connection);
  }

  /** @param {IDBDatabase} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /**
   * The next entries in the order of their ids.
   * @param {string} after
   * @param {number} count
   * @returns {Promise<Entry[]>}
   */
  page(after, count) {
    const store = this.#connection.transaction(STORE).objectStore(STORE);
    return resultOf(store.getAll(IDBKeyRange.lowerBound(after, true), count));
  }

  /**
   * @param {string[]} ids
   * @returns {Promise<(Entry | undefined)[]>}
   */
  read(ids) {
    const store = this.#connection.transaction(STORE).objectStore(STORE);
    return Promise.all(ids.map((id) => resultOf(store.get(id))));
  }

  /**
   * @param {Change[]} changes
   * @param {WriteOptions} options
   * @returns {Promise<Change[]>} those that were made
   */
  async write(changes, { signal, onProgress }) {
    const transaction = this.#connection.transaction(STORE, "readwrite");
    const committed = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    const store = transaction.objectStore(STORE);
    const made = [];
    try {
      for (let first = 0; first < changes.length; first += CHANGES_PER_STEP) {
        onProgress?.(first / changes.length);
        const step = changes.slice(first, first + CHANGES_PER_STEP);
        const results = await Promise.all(step.map((change) => makeChange(store, change)));
        made.push(...step.filter((_, index) => results[index]));
        signal?.throwIfAborted();
      }
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    }
    if (!(await committed)) throw transaction.error ?? new DOMException("", "AbortError");
    return made;
  }
}

/** Stands in where IndexedDB is blocked, so that importing, reviewing and backing up still work. */
export class MemoryDatabase {
  /** @type {Map<string, Entry>} */
  #entries = new Map();

  /** @type {Database["page"]} */
  async page(after, count) {
    const ids = [...this.#entries.keys()].filter((id) => id > after).sort();
    return /** @type {Entry[]} */ (await this.read(ids.slice(0, count)));
  }

  /** @type {Database["read"]} */
  async read(ids) {
    return ids.map((id) => this.#entries.get(id));
  }

  /** @type {Database["write"]} */
  async write(changes) {
    return changes.filter(({ id, was, summary, game }) => {
      if ((this.#entries.get(id)?.game ?? null) !== was) return false;
      if (game === undefined) this.#entries.delete(id);
      else this.#entries.set(id, { id, summary, game });
      return true;
    });
  }
}
