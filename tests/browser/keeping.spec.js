// Saving, tabs and links.
import { Reversi, TWO_PLAYERS, expect, test } from "./support/fixtures.js";

test("a reload resumes the game and the choices", async ({ game, page }) => {
  await game.open();
  await game.newGame({ "Board size": "10×10", Opponent: "Two players" });
  await game.play("e4f4");
  await game.button("Settings").click();
  await page.getByRole("switch", { name: "Sound" }).click();
  const discs = await game.discs();
  await game.reload();
  expect(await game.discs()).toEqual(discs);
  await game.button("Settings").click();
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
});

for (const [stored, words] of [
  ["{oops", "damaged"],
  ['{"version":99}', "newer version"],
]) {
  test(`stored data that is ${words} is set aside`, async ({ game, page }) => {
    await game.open(`${TWO_PLAYERS}&moves=f5`);
    await page.evaluate((text) => {
      for (const store of [localStorage, sessionStorage])
        for (const key of Object.keys(store)) store.setItem(key, text);
    }, stored);
    await game.reload();
    await expect(game.alert).toContainText(words);
    await game.expectAccessible();
    await game.play("d3");
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(stored);
  });
}

const STORAGE_FAULTS = {
  blocked() {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full() {
    for (let size = 1 << 22, count = 0; size > 0;) {
      try {
        localStorage.setItem(`filler${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};
for (const [name, cause] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${name}, there is a notice and play goes on`, async ({ game, page }) => {
    await page.addInitScript(`({ ${cause} }).${name}()`);
    await game.open(TWO_PLAYERS);
    await expect(game.alert).toContainText("blocked or full");
    await game.play("f5d6");
    await expect(game.status).toContainText("White played d6");
  });
}

test("two tabs keep their own games", async ({ game, context }) => {
  await game.open(`${TWO_PLAYERS}&moves=f5`);
  const other = new Reversi(await context.newPage(), game.url);
  await other.open();
  await other.play("d6");
  await game.page.bringToFront();
  await game.play("f6");
  await game.reload();
  await other.reload();
  await expect(game.status).toContainText("White played f6");
  await expect(other.status).toContainText("White played d6");
});

test("a shared link opens the game, continues it, and replaces it only when told to", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open(`${TWO_PLAYERS}&moves=f5`);
  await game.button("Share").click();
  await expect(game.alert).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${game.url}#size=8&${TWO_PLAYERS}&moves=f5`);

  await page.goto(`${link}d6`);
  await expect(game.status).toContainText("White played d6");
  await game.open("size=6");
  await game.button("Keep my game").click();
  await expect(game.status).toContainText("White played d6");
  await game.open("size=6");
  await game.button("Open the other").click();
  await expect(page.getByRole("gridcell")).toHaveCount(36);
});

test("a bad link names its fault, as text", async ({ game }) => {
  await game.open("white=<b>me</b>");
  await expect(game.alert).toContainText("“<b>me</b>” is not a player");
});

test("without a clipboard, the link is shown for copying", async ({ game, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await game.open(TWO_PLAYERS);
  await game.button("Share").click();
  await expect(game.dialog.getByRole("textbox")).toHaveValue(/#size=8/);
});
