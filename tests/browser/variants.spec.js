import { expect, PHONE, test, TWO_PLAYERS } from "./support/fixtures.js";
import { layoutFaults } from "./support/layout.js";

test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

const boardOf = (page) => page.getByRole("grid");

/** Plays the first legal square whenever it is the player's turn. Returns the discs of the last position. */
async function playToTheEnd(game) {
  const isOver = game.status.filter({ hasText: "Game over" });
  const confirm = game.page.getByRole("button", { name: /^Play [a-j]\d+$/ });
  for (;;) {
    await expect(isOver.or(game.legalSquares).first()).toBeVisible();
    if (await isOver.isVisible()) break;
    const [square] = (await game.legalSquares.first().getAttribute("aria-label")).split(",");
    await game.square(square).tap();
    // Small squares take a second tap.
    if (await confirm.isVisible()) await confirm.tap();
    await expect(game.square(square)).not.toHaveAccessibleName(/legal move/);
  }
  const discs = await game.discs();
  const count = (color) => discs.filter((name) => name.endsWith(color)).length;
  return { black: count("black"), white: count("white") };
}

async function review(game) {
  await game.page
    .getByRole("button", { name: /^(Review|See the key moments)$/ })
    .last()
    .tap();
  await expect(game.currentTab).toHaveText("Review");
  await expect(game.button("Key moments")).toBeVisible({ timeout: 180_000 });
  await game.button("Key moments").tap();
  await expect(game.status).toContainText(/[a-j]\d/);
  expect(await layoutFaults(game.page)).toEqual([]);
}

async function expectInRecord(game, kind) {
  await game.showTab("Games");
  await game.button("Record").tap();
  await expect(game.dialog).toContainText(`Keen, ${kind}: won`);
  expect(await layoutFaults(game.page)).toEqual([]);
}

for (const { name, weights, squares, picture } of [
  { name: "Anti", weights: "weights-anti", squares: 64, picture: /Black wins, with 14 discs to 50/ },
  { name: "Octagon", weights: "weights-octagon", squares: 88, picture: /Its corners are c1/ },
]) {
  test(`a whole game of ${name} is played and reviewed on a phone`, async ({ game, page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await game.open();
    expect(fetched.join()).not.toContain(weights);
    await game.newGame({ Level: "Keen", Game: name });
    await expect(boardOf(page)).toHaveAccessibleName(new RegExp(name));
    await expect(boardOf(page).locator("button")).toHaveCount(squares);
    await expect(page.getByRole("img", { name: picture })).toBeVisible();
    expect(await layoutFaults(page)).toEqual([]);
    await game.expectAccessible();

    const { black, white } = await playToTheEnd(game);
    const hasWon = name === "Anti" ? black < white : black > white;
    await expect(game.status).toContainText(black === white ? "A draw" : hasWon ? "You win" : "Keen wins");
    await review(game);
    await expect(boardOf(page)).toHaveAccessibleName(new RegExp(name));
    await expect(page.getByRole("button", { name: /Lesson/ })).toHaveCount(0);
    expect(fetched.join()).toContain(weights);
    expect(fetched.join()).not.toMatch(/book-8|weights-\d/);
    await expectInRecord(game, name);
  });
}

test("a whole handicap game is played and reviewed on a phone", async ({ game }) => {
  await game.open();
  await game.newGame({ Level: "Keen", "Board size": "6×6", "Handicap: corners held from the start": "2 corners" });
  expect(await game.discs()).toEqual(expect.arrayContaining(["a1, black", "f6, black"]));
  await playToTheEnd(game);
  await review(game);
  await expectInRecord(game, "6×6, 2 corners for Black");
});

test("the keys keep to Octagon's squares", async ({ game, page }) => {
  await game.open(`size=octagon&${TWO_PLAYERS}`);
  await game.square("c1").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(game.square("c1")).toBeFocused();
  await page.keyboard.press("End");
  await expect(game.square("h10")).toBeFocused();
  await page.keyboard.type("b2");
  await page.keyboard.type("a2");
  await expect(game.status).toContainText("a2 is not on this board");
});
