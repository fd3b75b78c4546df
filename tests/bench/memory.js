// Follows the page's memory over rounds of play and review on changing sizes: node tests/bench/memory.js [ROUNDS]
import { withMeter } from "./meter.js";

const ROUNDS = Number(process.argv[2] ?? 200);
const SIZES = [6, 8, 10, 12, 14, 16];
const MOVES = 3;

/** Runs in the page, before its own scripts. */
function instrument() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parameters) => {
    const instance = await instantiate(...parameters);
    window.wasmMemory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return instance;
  };
}

/** Runs in the page: a few moves against level 4, and a review of them, which is left while it searches. */
async function playRound([size, round, moves]) {
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 10));
    return find();
  };
  const legal = () => document.querySelectorAll('[role=grid] [aria-label$="legal move"]');
  const button = (name) =>
    [...document.querySelectorAll("button")].findLast((one) => (one.ariaLabel ?? one.textContent) === name);
  const discs = () => document.querySelectorAll('[role=grid] button:not([aria-label*="empty"])').length;
  location.hash = `size=${size}&black=human&white=4`;
  await until(() => !location.hash.includes("=") && discs() === 4);
  for (let move = 1; move <= moves; ++move) {
    await until(() => legal().length > 0);
    legal()[(round >> move) % legal().length].click();
    await until(() => discs() === 4 + 2 * move);
  }
  document.querySelectorAll("nav button")[1].click();
  (await until(() => button("Review game"))).click();
  const isOver = () => !button("Review game") && !button("Stop");
  await until(() => document.querySelector("[role=progressbar]")?.ariaValueNow > 0 || isOver());
}

await withMeter({ reducedMotion: "reduce" }, async (game, meter) => {
  const { page } = game;
  await page.addInitScript(instrument);
  await game.open();
  for (let round = 1; round <= ROUNDS; ++round) {
    await page.evaluate(playRound, [SIZES[round % SIZES.length], round, MOVES]);
    if (round % (2 * SIZES.length) !== 0 && round !== ROUNDS) continue;
    const { resident, own } = await meter.memory();
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await meter.metrics();
    const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
    console.log(
      `Round ${round}: renderer ${resident} MB (${own} without mapped files); the page's module ${(wasm / 1e6).toFixed(0)} MB,`,
      `JavaScript ${(JSHeapUsedSize / 1e6).toFixed(0)} MB, ${Nodes} nodes, ${JSEventListeners} listeners,`,
      `${page.workers().length} workers`,
    );
  }
  await meter.session.send("HeapProfiler.collectGarbage");
  await page.waitForTimeout(2000);
  const { resident, own } = await meter.memory();
  console.log(`After a garbage collection: renderer ${resident} MB (${own} without mapped files)`);
});
