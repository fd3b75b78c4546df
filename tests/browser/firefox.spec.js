import { PNG } from "pngjs";
import { withFirefox } from "./support/firefox.js";
import { expect, test } from "./support/fixtures.js";

test("a whole game against the engine in Firefox", async ({ site }) => {
  await withFirefox(async (page) => {
    await page.goto(`${site}#size=6&black=human&white=4`);
    const next = () => page.waitForSelector('[aria-label$="legal move"], [data-id$="/rematch"]', { timeout: 120_000 });
    for (let control = await next(); await control.evaluate((button) => button.ariaLabel); control = await next()) {
      await control.click();
    }
    expect(await page.$eval("[role=status]", (status) => status.textContent)).toContain("Game over");

    const { x, y, width } = await (await page.$('[aria-label$=", white"]')).boundingBox();
    const clip = { x: Math.round(x + width / 4), y: Math.round(y + width / 2), width: 1, height: 1 };
    const red = async () => PNG.sync.read(Buffer.from(await page.screenshot({ clip }))).data[0];
    await expect.poll(red).toBeGreaterThan(190);
  });
});
