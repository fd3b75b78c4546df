// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
import puppeteer from "puppeteer-core";
import { PNG } from "pngjs";
import { findProgram, openDisplay } from "./support/browsers.js";
import { expect, test } from "./support/fixtures.js";

test("a whole game against the engine in Firefox", async ({ site }) => {
  const display = await openDisplay();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("REVERSI_FIREFOX", "firefox-esr", "firefox"),
    // Firefox has WebGL only in a window.
    headless: false,
    env: display.env,
    timeout: 120_000,
    extraPrefsFirefox: { "webgl.force-enabled": true, "ui.prefersReducedMotion": 1 },
  });
  try {
    const page = await browser.newPage();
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
  } finally {
    await browser.close();
    display.close();
  }
});
