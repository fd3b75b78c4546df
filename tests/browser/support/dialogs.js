import { expect, test } from "./fixtures.js";

/** Presses these buttons in turn, each in the open dialog if there is one. */
export async function press(game, names) {
  for (const name of names) {
    const scope = (await game.dialog.count()) > 0 ? game.dialog : game.page;
    await scope.getByRole("button", { name, exact: true }).click();
  }
}

/** Reloads, goes back and goes forward with each dialog open. A row is its title, and the buttons that lead to it from the page on show. */
export async function checkDialogs(game, rows) {
  const { page } = game;
  const address = page.url();
  for (const [title, ...buttons] of rows) {
    await test.step(title, async () => {
      const dialog = page.getByRole("dialog", { name: title });
      await press(game, buttons);
      await expect(dialog).toBeVisible();
      await expect(page).toHaveURL(/\?/);
      await game.reload();
      await expect(dialog).toBeVisible();
      await page.goBack();
      await expect(dialog).toHaveCount(0);
      await page.goForward();
      await expect(dialog).toBeVisible();
      while ((await game.dialog.count()) > 0) await page.keyboard.press("Escape");
      await expect(page).toHaveURL(address);
    });
  }
}
