import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/browser/support/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  grepInvert: process.env.REVERSI_FULL ? undefined : /@full/,
  workers: Number(process.env.JOBS ?? 2),
  reporter: "list",
  // Software WebGL on a busy machine is slow. No test measures time, so the limits are only there to end a hang.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 800, height: 560 },
    locale: "en-GB",
    reducedMotion: "reduce",
    actionTimeout: 30_000,
    // Playwright cannot make a request fail once a service worker handles it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
