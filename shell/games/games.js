// Answers the application's questions about the database, and passes news of writes between tabs and their workers.
import { Connection } from "./connection.js";
import { listEntries, makeChanges, readTexts } from "./database.js";
import { protectGames } from "./eviction.js";

/**
 * A page of the first release sends `rows`. Given news without them, it lists the games afresh.
 * @typedef {{ keys?: string[], rows?: { id: string }[] }} News
 */

/** Beyond this, listing afresh costs the other tabs less than reading each game. */
const MOST_KEYS_ANNOUNCED = 50;

/**
 * @param {import("../bridge.js").Bridge} app the page's module or the archive's
 * @param {() => void} onCleared only the first connection to come back can tell
 */
export function connectGames(app, onCleared = () => app.send("storageCleared")) {
  const connection = new Connection(onCleared);
  const otherTabs = new BroadcastChannel("reversi.games");
  otherTabs.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
    connection.noteWrite();
    app.send("gamesChanged", { keys: data.keys ?? data.rows?.map(({ id }) => id) ?? [] });
  };

  app.answer("readGames", ({ keys }) => connection.transact("readonly", (store) => readTexts(store, keys)));
  app.answer("listGames", (range) => connection.transact("readonly", (store) => listEntries(store, range)));
  app.answer("writeGames", async ({ changes }) => {
    const made = await connection.transact("readwrite", (store) => makeChanges(store, changes));
    const keys = changes.length > MOST_KEYS_ANNOUNCED ? [] : changes.map(({ key }) => key);
    if (made) otherTabs.postMessage({ keys });
    return made;
  });
  app.answer("protectGames", () => protectGames(app));
}
