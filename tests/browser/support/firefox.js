// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
import puppeteer from "puppeteer-core";
import { findProgram, openDisplay } from "./browsers.js";

/** Gives `use` a page of Firefox, and closes the browser afterwards. */
export async function withFirefox(use) {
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
    await use(await browser.newPage());
  } finally {
    await browser.close();
    display.close();
  }
}
