// Answers the application's questions about the databases, and passes news of writes between tabs and their workers.
import { Connection } from "./connection.js";
import { protectGames } from "./eviction.js";
import { GAMES, listEntries, makeChanges, readTexts } from "./games.js";
import { PROFILE, readRows, rowsSince, writeRows } from "./profile.js";

/** @typedef {{ keys?: string[], collections?: string[] }} News with neither, any game may have changed */

/** Beyond this, listing afresh costs the other tabs less than reading each game. */
const MOST_KEYS_ANNOUNCED = 50;

/**
 * @param {import("../bridge.js").Bridge} app the page's module or the archive's
 * @param {() => void} onCleared only the first connection to come back can tell
 */
export function connectDatabases(app, onCleared = () => app.send("storageCleared")) {
  const games = new Connection(GAMES, onCleared);
  const profile = new Connection(PROFILE);
  const otherTabs = new BroadcastChannel("reversi.games");
  otherTabs.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
    if (data.collections) return void app.send("profileChanged", { collections: data.collections });
    games.noteWrite();
    app.send("gamesChanged", { keys: data.keys ?? [] });
  };

  app.answer("readGames", ({ keys }) => games.transact("readonly", (store) => readTexts(store, keys)));
  app.answer("listGames", (range) => games.transact("readonly", (store) => listEntries(store, range)));
  app.answer("writeGames", async ({ changes }) => {
    const made = await games.transact("readwrite", (store) => makeChanges(store, changes));
    const keys = changes.length > MOST_KEYS_ANNOUNCED ? [] : changes.map(({ key }) => key);
    if (made) otherTabs.postMessage({ keys });
    return made;
  });
  app.answer("protectGames", () => protectGames(app));

  app.answer("readRows", ({ ids }) => profile.transact("readonly", (store) => readRows(store, ids)));
  app.answer("rowsSince", (range) => profile.transact("readonly", (store) => rowsSince(store, range)));
  app.answer("writeRows", async ({ changes }) => {
    const made = await profile.transact("readwrite", (store) => writeRows(store, changes));
    if (made) otherTabs.postMessage({ collections: [...new Set(changes.map(({ collection }) => collection))] });
    return made;
  });
}
