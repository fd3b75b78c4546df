// The storage of earlier releases, from tests/fixtures.
import { readFileSync } from "node:fs";

export const fixtureOf = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));

/** Makes the page a tab of the first release, as far as storage can tell: it holds the database open and writes. */
async function actAsRelease(page, site) {
  await page.route("**/release-1", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${site}release-1`);
  await page.evaluate(async () => {
    const request = indexedDB.open("reversi", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "id" });
    await new Promise((resolve) => (request.onsuccess = resolve));
    const otherTabs = new BroadcastChannel("reversi.games");
    window.writeGames = async (entries) => {
      const transaction = request.result.transaction("games", "readwrite");
      for (const entry of entries) transaction.objectStore("games").put(entry);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      otherTabs.postMessage({ rows: entries.map(({ id, summary }) => ({ id, summary })) });
    };
  });
}

export async function storeProfile(page, site, storage) {
  await actAsRelease(page, site);
  await page.evaluate((profile) => {
    Object.assign(localStorage, profile.localStorage);
    Object.assign(sessionStorage, profile.sessionStorage);
    return window.writeGames(profile.games);
  }, storage);
}
