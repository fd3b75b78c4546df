// Measures importing, listing and starting up with many games, in Chromium, on dist/.
// Usage: node tests/bench/games.js WTH_2025.wtb [WTHOR.JOU WTHOR.TRN]
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../browser/support/browsers.js";
import { serve } from "../browser/support/server.js";

const HEADER_BYTES = 16;
const START_UPS = 5;
const SCROLL_FRAMES = 120;

const files = process.argv.slice(2).map((path) => ({
  name: basename(path),
  mimeType: "application/octet-stream",
  buffer: readFileSync(path),
}));
if (!files[0]?.name.endsWith(".wtb")) {
  console.error("Usage: node tests/bench/games.js GAMES.wtb [NAME_FILE...]");
  process.exit(2);
}

/** The games `times` times over, dated to another year so that they are new. */
function repeated({ buffer, ...file }, times, year) {
  const header = Buffer.from(buffer.subarray(0, HEADER_BYTES));
  header.writeUInt32LE(header.readUInt32LE(4) * times, 4);
  header.writeUInt16LE(year, 10);
  return { ...file, buffer: Buffer.concat([header, ...Array(times).fill(buffer.subarray(HEADER_BYTES))]) };
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const ms = (value) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;

// A profile on disk: a private context would keep IndexedDB in memory.
const profile = mkdtempSync(join(tmpdir(), "reversi-bench-"));
const server = await serve();
const context = await chromium.launchPersistentContext(profile, {
  ...chromiumOptions(),
  viewport: { width: 800, height: 560 },
  locale: "en-GB",
  serviceWorkers: "block",
});
const page = context.pages()[0];
page.setDefaultTimeout(300_000);
const pageSession = await context.newCDPSession(page);
await pageSession.send("Performance.enable", { timeDomain: "threadTicks" });
const browserSession = await context.browser().newBrowserCDPSession();

/** CPU milliseconds so far: of the page's thread, and of every process but the one that stands in for a GPU. */
async function cpu() {
  const { metrics } = await pageSession.send("Performance.getMetrics");
  const { processInfo } = await browserSession.send("SystemInfo.getProcessInfo");
  return {
    thread: metrics.find(({ name }) => name === "TaskDuration").value * 1000,
    all: processInfo.filter(({ type }) => type !== "GPU").reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0),
  };
}

/** Runs `action`, and waits for the status to match. */
async function measure(name, action, status) {
  await page.evaluate((pattern) => {
    window.longestTask = 0;
    new PerformanceObserver((list) => {
      window.longestTask = Math.max(window.longestTask, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    let began = 0;
    for (const type of ["change", "click", "input"]) addEventListener(type, () => (began ||= performance.now()), true);
    window.elapsed = new Promise((resolve) => {
      new MutationObserver(() => {
        const text = document.querySelector("[role=status]")?.textContent ?? "";
        if (began && new RegExp(pattern).test(text)) resolve(performance.now() - began);
      }).observe(document.body, { subtree: true, childList: true });
    });
  }, status.source);
  const before = await cpu();
  await action();
  const elapsed = await page.evaluate(() => window.elapsed);
  const after = await cpu();
  const longest = await page.evaluate(() => window.longestTask);
  console.log(
    `${name}: ${ms(elapsed)}; CPU ${ms(after.thread - before.thread)} in the page, ${ms(after.all - before.all)} in all;`,
    `longest task ${longest ? ms(longest) : "under 50 ms"}`,
  );
}

const press = (name) => page.getByRole("button", { name, exact: true }).click();

async function measureImport(games, total) {
  await press("Import");
  const count = games.buffer.readUInt32LE(4);
  const pick = () => page.getByLabel("Choose files").setInputFiles([games, ...files.slice(1)]);
  await measure(`Import ${count} games`, pick, new RegExp(`^${total} games\\. ${count} games added`));
}

async function measureStartUp(name) {
  const runs = [];
  for (let run = 0; run < START_UPS; ++run) {
    await page.goto(server.url);
    await page.waitForFunction(() => window.playableAt);
    runs.push({ elapsed: await page.evaluate(() => window.playableAt), thread: (await cpu()).thread });
  }
  const [elapsed, thread] = ["elapsed", "thread"].map((key) => ms(median(runs.map((run) => run[key]))));
  console.log(`First move playable, ${name}: ${elapsed}; CPU ${thread} in the page`);
}

async function measureScrolling(name) {
  const before = await cpu();
  await page.getByRole("group", { name: "Your games" }).evaluate(async (list, frames) => {
    list.scrollTop = list.scrollHeight / 2;
    for (let frame = 0; frame < frames; ++frame) {
      list.scrollTop += 40;
      await new Promise(requestAnimationFrame);
    }
  }, SCROLL_FRAMES);
  console.log(`Scroll ${name}: CPU ${ms(((await cpu()).thread - before.thread) / SCROLL_FRAMES)} a frame in the page`);
}

try {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[aria-label$="legal move"]')) return;
      window.playableAt = performance.now();
      observer.disconnect();
    }).observe(document, { subtree: true, childList: true });
  });
  const count = files[0].buffer.readUInt32LE(4);
  await measureStartUp("no games");
  await press("Games");
  await measureImport(files[0], count);
  await measureScrolling(`${count} games`);
  await measureImport(repeated(files[0], 9, 2001), 10 * count);
  await measureStartUp(`${10 * count} games`);
  await measure(`List ${10 * count} games`, () => press("Games"), new RegExp(`^${10 * count} games`));
  await measureScrolling(`${10 * count} games`);
  await measure("First search", () => page.getByRole("searchbox").fill("2001"), / of /);
} finally {
  await context.close();
  server.close();
  rmSync(profile, { recursive: true });
}
