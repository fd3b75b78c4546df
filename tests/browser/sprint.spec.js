import { PHONE, expect, test } from "./support/fixtures.js";
import { asset } from "./support/puzzles.js";

const rated = asset("problems/index.json").parts.flatMap(
  (_, part) => asset(`problems/rated-${part + 1}.json`).problems,
);

/** Waits for the run's puzzle with this number, and finds it among the shipped ones. */
async function puzzleOnBoard(game, number) {
  await expect(game.status).toContainText(`Puzzle ${number}:`);
  const names = await game.page.locator("[role=grid] button").evaluateAll((all) => all.map((one) => one.ariaLabel));
  const cells = names.map((name) => ({ black: "X", white: "O" })[name.split(", ")[1]] ?? "-").join("");
  return rated.find(({ board }) => board.replaceAll(" ", "").startsWith(cells));
}

test.use(PHONE);

test("a three-minute run outlasts a reload, ends in a sleep, and leaves its best score", async ({ game, page }) => {
  await page.clock.install();
  await game.open("train");
  await game.button("Three-minute run").tap();
  await game.button("Start").tap();
  await game.play((await puzzleOnBoard(game, 1)).best[0].slice(0, 2));
  await game.play((await puzzleOnBoard(game, 2)).wrong[0][0].slice(0, 2));
  const third = await puzzleOnBoard(game, 3);
  await game.expectAccessible();

  await game.reload();
  expect(await puzzleOnBoard(game, 3)).toBe(third);
  await expect(page.getByText(/^2:[0-4]\d left$/)).toBeAttached();
  await game.play(third.best[0].slice(0, 2));
  await page.clock.fastForward("10:00");
  await expect(game.status).toContainText("You solved 2 of 3.");
  await game.button("Back").tap();
  await game.reload();
  await expect(game.button("Three-minute run")).toHaveAccessibleDescription("Your best: 2");
});
