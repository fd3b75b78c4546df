import { PHONE, expect, test } from "./support/fixtures.js";

test.use(PHONE);

const clockOf = (page, color) => page.getByText(`${color}’s clock`);

/** Two players with a minute each, and f5 played. From then on, time passes only when the test says so. */
async function startTimedGame(game, page) {
  await page.clock.install();
  await game.open();
  await game.newGame({ Opponent: "Two players", Clock: /^1 min$/ });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await page.keyboard.type("f5");
}

/** Unlike one long jump, short ones leave the page awake. */
async function wait(page, seconds) {
  for (let left = seconds; left > 0; left -= 4) await page.clock.fastForward(Math.min(left, 4) * 1000);
}

test("Undo gives back the clocks as they were at that move, and the right one runs", async ({ game, page }) => {
  await startTimedGame(game, page);
  await wait(page, 35);
  await page.keyboard.type("d6c3d3");
  await wait(page, 29);
  await expect(clockOf(page, "Black")).toContainText("0:31");
  await game.button("Undo").tap();
  await wait(page, 2);
  await expect(clockOf(page, "Black")).toContainText("1:00");
  await expect(clockOf(page, "White")).toContainText("0:23");
  await expect(game.button("Pause")).toBeEnabled();
  await page.keyboard.type("f4f3");
  await expect(game.status).toContainText("White to move");
  await expect(clockOf(page, "White")).toContainText("0:23");
});

test("a page that was suspended is paused, and stays so through a reload", async ({ game, page }) => {
  await startTimedGame(game, page);
  await wait(page, 10);
  await page.clock.fastForward(100_000);
  await expect(game.status).toContainText("Paused");
  await game.reload();
  await wait(page, 2);
  await expect(clockOf(page, "White")).toContainText("0:50");
  await game.button("Resume").tap();
  await wait(page, 3);
  await expect(clockOf(page, "White")).toContainText("0:47");
});

test("200 minutes are refused, wherever the player turns", async ({ game, page }) => {
  await game.open();
  await game.button("New").click();
  await game.optionsButton.click();
  await game.choose({ Clock: "Custom" });
  const minutes = page.getByRole("textbox", { name: "Minutes each" });
  await minutes.fill("20");
  await minutes.pressSequentially("0");
  await expect(game.button("Back to opponents")).toBeDisabled();
  for (const Opponent of ["Two players", /^Computer$/]) {
    await game.choose({ Opponent });
    await expect(game.dialog).toContainText("1 to 180 minutes");
    await expect(game.startButton).toBeDisabled();
  }
  await minutes.fill("120");
  await game.startButton.click();
  await expect(clockOf(page, "Black")).toContainText("120:00");
});
