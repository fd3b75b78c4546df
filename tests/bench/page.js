// Measures the built page in Chromium: node tests/bench/page.js
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { downloadSizes } from "../../scripts/site/sizes.js";
import { chromiumOptions } from "../browser/support/browsers.js";
import { Reversi, TWO_PLAYERS } from "../browser/support/fixtures.js";
import { expectSaved } from "../browser/support/games.js";
import { DIST, serve } from "../browser/support/server.js";

const RUNS = 5;
const TYPES = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };
const packed = new Map();

/** Answers as a host that compresses would. */
function gzipped(request, response) {
  const file = request.url.replace("/some/where/", "") || "index.html";
  if (!packed.has(file)) packed.set(file, gzipSync(readFileSync(join(DIST, file))));
  const type = TYPES[file.split(".").at(-1)] ?? "application/octet-stream";
  return response.writeHead(200, { "Content-Encoding": "gzip", "Content-Type": type }).end(packed.get(file));
}

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const report = (name, values) =>
  console.log(
    `${name}: median ${quantile(values, 0.5).toFixed(1)} ms, 95% ${quantile(values, 0.95).toFixed(1)} ms (${values.length})`,
  );

/** Runs in the page, before its own scripts. */
function instrument() {
  const times = (window.times = { frames: [], starts: [], events: [] });
  const { stringify } = JSON;
  JSON.stringify = (value, ...rest) => {
    if (value?.moment) times.events.push(value.type);
    return stringify(value, ...rest);
  };
  const { clear } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.clear = function (bits) {
    times.firstFrame ??= performance.now();
    times.drawing = performance.now();
    clear.call(this, bits);
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request(() => {
      const began = performance.now();
      draw();
      if (times.drawing < began) return;
      times.starts.push(began);
      times.frames.push({ build: times.drawing - began, all: performance.now() - began });
    });
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => data.reply && (times.firstReply ??= performance.now()));
    }
  };
}

const host = await serve({ intercept: gzipped });
const browser = await chromium.launch(chromiumOptions());

async function inNewProfile(options, measure) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    locale: "en",
    serviceWorkers: "block",
    ...options,
  });
  await context.addInitScript(instrument);
  const page = await context.newPage();
  const result = await measure(new Reversi(page, host.url), () => page.evaluate(() => window.times));
  await context.close();
  return result;
}

async function repeat(options, measure) {
  const results = [];
  for (let run = 0; run < RUNS; ++run) results.push(await inNewProfile(options, measure));
  return results;
}

async function untilPlayable(game) {
  return (await game.page.waitForFunction(() => window.times.firstFrame)).jsonValue();
}

console.log("Gzipped bytes:", downloadSizes());

report(
  "Playable at 1.6 Mbit/s and 150 ms",
  await repeat({}, async (game) => {
    const device = await game.page.context().newCDPSession(game.page);
    await device.send("Network.enable");
    await device.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 90_000,
    });
    await game.open();
    return untilPlayable(game);
  }),
);

report(
  "Playable from the cache",
  await repeat({ serviceWorkers: "allow" }, async (game) => {
    await game.open();
    await game.page.waitForFunction(() => navigator.serviceWorker.controller);
    await game.reload();
    return untilPlayable(game);
  }),
);

/** From the end of the engine's last download. */
async function untilFirstReply(game) {
  await game.page.waitForFunction(() => window.times.firstReply);
  return game.page.evaluate(() => {
    const files = performance.getEntriesByType("resource").filter(({ name }) => /engine\.|weights/.test(name));
    return window.times.firstReply - Math.max(...files.map((file) => file.responseEnd));
  });
}

report(
  "From the engine's download to its first reply",
  await repeat({}, async (game) => {
    await game.open(TWO_PLAYERS);
    await game.page.waitForTimeout(1500);
    await game.button("Hint").click();
    return untilFirstReply(game);
  }),
);

const searches = await repeat({}, async (game, times) => {
  await game.open("black=human&white=max&moves=f5d6c3d3c4");
  const ready = await untilFirstReply(game);
  await game.page.waitForTimeout(800);
  const { starts, firstReply } = await times();
  const undo = await game.button("Undo").evaluate(async (button) => {
    const began = performance.now();
    button.click();
    await new Promise((drawn) => requestAnimationFrame(drawn));
    return performance.now() - began;
  });
  const thinking = starts.filter((start) => start > firstReply);
  return { ready, undo, gaps: thinking.slice(1).map((start, i) => start - thinking[i]) };
});
report(
  "The same while the page is still starting",
  searches.map(({ ready }) => ready),
);
report(
  "From Undo during a search to its frame",
  searches.map(({ undo }) => undo),
);
report(
  "Between frames while Max thinks",
  searches.flatMap(({ gaps }) => gaps),
);

await inNewProfile({}, async (game, times) => {
  await game.open(`size=16&${TWO_PLAYERS}`);
  const playOne = (turn) =>
    game.legalSquares.evaluateAll((squares, n) => squares[n % squares.length].click(), turn * 7);
  for (let turn = 0; turn < 200; ++turn) await playOne(turn);
  await game.page.waitForTimeout(1000);
  const before = (await times()).frames.length;
  for (let turn = 0; turn < 20; ++turn) {
    await playOne(turn);
    await game.page.waitForTimeout(700);
  }
  const frames = (await times()).frames.slice(before);
  report(
    "Building a frame of a 16x16 flip, past move 200",
    frames.map(({ build }) => build),
  );
  report(
    "The same with its WebGL calls",
    frames.map(({ all }) => all),
  );
  // The database's answers to the moves may still be coming, and each is followed by a frame.
  await expectSaved(game.page);
  await game.page.waitForTimeout(500);
  const idleFrom = (await times()).events.length;
  await game.page.waitForTimeout(3000);
  const events = (await times()).events.slice(idleFrom);
  console.log("Frames in three idle seconds:", events.filter((type) => type === "frame").length, events.join(" "));
});

await browser.close();
host.close();
