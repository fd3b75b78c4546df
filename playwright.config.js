import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/browser/support/browsers.js";

const chromium = chromiumOptions();
// Painting in software is a third of a test's cost, so scripts/test leaves it to the tests that look at the canvas.
const unpainted = { ...chromium, args: [...chromium.args, "--disable-gl-drawing-for-tests"] };
const leftOut = process.env.REVERSI_FULL ? [] : [/@full/];

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  projects: [
    { name: "pixels", grep: /@pixels/, grepInvert: leftOut },
    {
      name: "mirror",
      grepInvert: [...leftOut, /@pixels/],
      use: { launchOptions: process.env.REVERSI_UNPAINTED ? unpainted : chromium },
    },
  ],
  workers: Number(process.env.JOBS ?? 2),
  reporter: "list",
  // Software WebGL on a busy machine is slow. No test measures time, so the limits are only there to end a hang.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: chromium,
    viewport: { width: 800, height: 560 },
    locale: "en-GB",
    reducedMotion: "reduce",
    actionTimeout: 30_000,
    // Playwright cannot make a request fail once a service worker handles it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
