// Texts by key, for core/ports/game_database.hpp. Nothing here knows what they say.
import { resultOf } from "./connection.js";

/** @typedef {import("../messages.js").Change} Change */
/** @typedef {import("../messages.js").Entry} Entry */
/** @typedef {{ id: string, game: string, summary: unknown }} Row an entry as every release stores it */

/** @type {import("./connection.js").Schema} */
export const GAMES = { database: "reversi", store: "games", indexes: {} };

/**
 * @param {IDBObjectStore} store
 * @param {string[]} keys
 * @returns {Promise<string[]>}
 */
export function readTexts(store, keys) {
  return Promise.all(keys.map(async (key) => (await resultOf(store.get(key)))?.game ?? ""));
}

/**
 * @param {IDBObjectStore} store
 * @param {Change[]} changes
 * @returns {Promise<boolean>} false, with nothing written, when a text is no longer what it was
 */
export async function makeChanges(store, changes) {
  const keys = changes.map(({ key }) => key);
  const texts = await readTexts(store, keys);
  if (changes.some(({ was }, index) => was !== texts[index])) return false;
  for (const { key, text, summary } of changes) {
    if (text === "") store.delete(key);
    else store.put({ id: key, game: text, summary: JSON.parse(summary) });
  }
  return true;
}

/**
 * @param {IDBObjectStore} store
 * @param {{ after: string, count: number, whole: boolean }} range
 * @returns {Promise<Entry[]>}
 */
export async function listEntries(store, { after, count, whole }) {
  /** @type {Row[]} */
  const rows = await resultOf(store.getAll(IDBKeyRange.lowerBound(after, true), count));
  return rows.map(({ id, game, summary }) => ({ key: id, text: whole ? game : "", summary: JSON.stringify(summary) }));
}
