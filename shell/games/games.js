// Answers the application's questions about the database, and passes news of writes between tabs.
import { Connection } from "./connection.js";
import { listEntries, makeChanges, readTexts } from "./database.js";
import { protectGames } from "./eviction.js";

/**
 * A page of the first release sends `rows`. Given news without them, it lists the games afresh.
 * @typedef {{ keys?: string[], rows?: { id: string }[] }} News
 */

/** Beyond this, listing afresh costs the other tabs less than reading each game. */
const MOST_KEYS_ANNOUNCED = 50;

/** @param {import("../app.js").App} app */
export function connectGames(app) {
  const connection = new Connection(() => app.send("storageCleared"));
  const otherTabs = new BroadcastChannel("reversi.games");
  otherTabs.onmessage = (/** @type {MessageEvent<News>} */ { data }) =>
    app.send("gamesChanged", { keys: data.keys ?? data.rows?.map(({ id }) => id) ?? [] });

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
