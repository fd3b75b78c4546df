import { PHONE, TWO_PLAYERS, expect, test } from "./support/fixtures.js";
import { quirks, serve } from "./support/server.js";

const COMPUTER_TO_MOVE = "black=human&white=5&moves=f5";

test("weights that stall are given up, told and fetched again", async ({ game, page }) => {
  const host = await serve({ quirks: [quirks.stalls(/weights-8/)] });
  game.url = host.url;
  await page.clock.install();
  const begun = page.waitForResponse(/weights-8/);
  await game.open(COMPUTER_TO_MOVE);
  await begun;
  await expect(async () => {
    await page.clock.fastForward(16_000);
    await expect(game.status).toContainText("could not be downloaded", { timeout: 500 });
  }).toPass();
  host.quirks = [];
  await page.clock.fastForward(16_000);
  await expect(game.status).toContainText("White played");
  host.close();
});

test("a reply that is cut short does not stay in the browser's cache", async ({ game, page }) => {
  const host = await serve({ quirks: [quirks.cutsShort(/regular|weights-8/)] });
  game.url = host.url;
  await page.goto(`${host.url}#${COMPUTER_TO_MOVE}`);
  await expect(game.alert).toContainText("download");
  host.quirks = [quirks.cutsShort(/weights-8/)];
  await game.alert.locator("..").getByRole("button").click();
  await expect(game.status).toContainText("could not be downloaded");
  host.quirks = [];
  await expect(game.status).toContainText("White played");
  host.close();
});

test("Safari's players are told that their games may be deleted, and offered a backup", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => false;
  });
  await game.open(`${TWO_PLAYERS}&moves=e6f4e3f6g5d6e7f5`);
  await game.play("c5");
  await expect(game.alert).toContainText("seven days");
  const backup = page.waitForEvent("download");
  await game.button("Back up").click();
  expect((await backup).suggestedFilename()).toContain("backup");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Import stays above the keyboard, and the Escape that ends Japanese input keeps it open", async ({
    game,
    page,
  }) => {
    await game.open();
    await game.showTab("Games");
    await game.button("Import").tap();
    const field = game.dialog.getByRole("textbox");
    await field.fill("f5");
    await page.evaluate(() => {
      Object.defineProperty(visualViewport, "height", { value: 340 });
      visualViewport.dispatchEvent(new Event("resize"));
    });
    const start = game.dialog.getByRole("button", { name: "Import", exact: true });
    await expect.poll(() => start.evaluate((button) => button.getBoundingClientRect().bottom)).toBeLessThan(340);
    await field.dispatchEvent("keydown", { key: "Escape", keyCode: 229 });
    await expect(field).toBeFocused();
  });
});
