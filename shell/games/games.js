// The application's questions about stored games (core/app/library).
import { saveFile } from "../downloads.js";
import { Database, MemoryDatabase } from "./database.js";

/** @typedef {import("./database.js").Change} Change */
/** @typedef {import("./database.js").Entry} Entry */

const MOST_ROWS_ANNOUNCED = 50;
const GAMES_PER_READ = 1000;

/** @param {import("../app.js").App} app */
export function connectGames(app) {
  /** @type {Promise<import("./database.js").Store> | undefined} opened on first use, so that it cannot slow the start */
  let opened;
  const database = () =>
    (opened ??= Database.open(() => (opened = undefined)).catch(() => {
      app.send("gamesTemporary");
      return new MemoryDatabase();
    }));

  const otherTabs = new BroadcastChannel("reversi.games");
  otherTabs.onmessage = async ({ data }) => {
    if (opened && (await opened) instanceof MemoryDatabase) return;
    app.send("gamesChanged", data);
  };

  /** @type {(changes: Change[], options?: import("./database.js").WriteOptions) => Promise<Change[]>} */
  const write = async (changes, options = {}) => {
    const store = await database();
    const made = await store.write(changes, options);
    if (made.length === 0) return made;
    const news = made.length > MOST_ROWS_ANNOUNCED ? {} : { rows: made.map(({ id, summary }) => ({ id, summary })) };
    app.send("gamesChanged", news);
    if (store instanceof Database) otherTabs.postMessage(news);
    return made;
  };

  app.answer("listGames", async ({ after, count }) =>
    (await (await database()).page(after, count)).map(({ id, summary }) => ({ id, summary })),
  );
  app.answer("readGames", async ({ ids }) => (await (await database()).read(ids)).map((entry) => entry?.game ?? null));
  app.answer("writeGames", async ({ changes }) => ({ refused: changes.length - (await write(changes)).length }));
  app.answer("protectGames", async () => (await navigator.storage?.persist?.()) ?? false);

  /** @type {Change[]} an import's games, which are written together at its end */
  let staged = [];
  let cancellation = new AbortController();
  app.on("stageGames", ({ changes }) => staged.push(...changes));
  app.on("dropStagedGames", () => {
    staged = [];
    cancellation.abort();
  });
  app.answer("commitStagedGames", async () => {
    const { signal } = (cancellation = new AbortController());
    const made = await write(staged, { signal, onProgress: (share) => app.send("gamesWritten", { share }) });
    return { added: made.filter(({ was }) => was === null).length };
  });

  /** @type {Map<string, Entry>} */
  const deleted = new Map();
  app.answer("deleteGames", async ({ ids }) => {
    /** @type {Change[]} */
    const changes = [];
    for (let first = 0; first < ids.length; first += GAMES_PER_READ) {
      for (const entry of await (await database()).read(ids.slice(first, first + GAMES_PER_READ))) {
        if (!entry) continue;
        deleted.set(entry.id, entry);
        changes.push({ id: entry.id, was: entry.game });
      }
    }
    return (await write(changes)).map(({ id }) => id);
  });
  app.answer("undeleteGames", async (/** @type {{ ids: string[] }} */ { ids }) => {
    await write(ids.flatMap((id) => deleted.get(id) ?? []).map((entry) => ({ ...entry, was: null })));
    for (const id of ids) deleted.delete(id);
  });

  app.answer("saveBackup", async ({ name, header }) => {
    const store = await database();
    const pieces = [];
    let games = 0;
    for (let page, after = ""; (page = await store.page(after, GAMES_PER_READ)).length > 0; games += page.length) {
      pieces.push(page.map(({ game }) => `${game}\n`).join(""));
      after = page[page.length - 1].id;
    }
    const firstLine = `${JSON.stringify({ ...header, games })}\n`;
    saveFile(name, new Blob([firstLine, ...pieces], { type: "application/octet-stream" }));
    return games;
  });
}
