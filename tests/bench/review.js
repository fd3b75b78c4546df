// Compares a review in the page with the same review under Node: node tests/bench/review.js [SIZE...]
// It needs dist/ and build/wasm/reversi.js. The page is told of two cores, so that it too has one engine.
import { execFileSync } from "node:child_process";
import { ms, withMeter } from "./meter.js";

const COMMAND = "build/wasm/reversi.js";
const SLOW_FRAME_MS = 500;
const REPORT_CPU =
  "data:text/javascript,process.on('exit',()=>{const{user,system}=process.cpuUsage();console.error((user+system)/1e3)})";

/** A seeded game of level 3 against itself. */
function gameOn(size) {
  const input = `boardsize ${size}\n${"genmove b\ngenmove w\n".repeat(size * size)}`;
  const replies = execFileSync("node", [COMMAND, "gtp", "--level", "3", "--seed", "1"], { input, encoding: "utf8" });
  return [...replies.matchAll(/^= ([a-p]\d+)/gim)].map(([, move]) => move.toLowerCase()).join("");
}

function underNode(size, moves) {
  const began = performance.now();
  const command = `node --import "${REPORT_CPU}" ${COMMAND} review - --size ${size} --json 2>&1 >/dev/null`;
  const cpu = Number(execFileSync("sh", ["-c", command], { input: moves }));
  return { elapsed: performance.now() - began, cpu };
}

/** Runs in the page, before its own scripts. The review lasts from its first request to its last reply. */
function instrument() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
  const seen = (window.seen = { frames: 0, searches: 0 });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => (window.frameDelay ? setTimeout(draw, window.frameDelay) : request(draw));
  const { clear } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.clear = function (bits) {
    ++seen.frames;
    clear.call(this, bits);
  };
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => data.done && (seen.ended = performance.now()));
    }

    postMessage(message, ...rest) {
      if (typeof message.request === "string" && !message.request.includes("allMoves")) {
        seen.began ??= performance.now();
        ++seen.searches;
      }
      super.postMessage(message, ...rest);
    }
  };
}

async function inPage(size, moves, frameDelay) {
  let figures;
  await withMeter({}, async (game, meter) => {
    const { page } = game;
    await page.addInitScript(instrument);
    await game.open(`size=${size}&black=human&white=human&moves=${moves}`);
    await page.waitForTimeout(3000);
    await page.evaluate(
      (delay) => Object.assign(window, { frameDelay: delay }).seen && (window.seen.frames = 0),
      frameDelay,
    );
    const { result, cpu } = await meter.during(async () => {
      await game.showTab("Review");
      await page.getByRole("progressbar").waitFor();
      return page.evaluate(async () => {
        while (document.querySelector("[role=progressbar]")) {
          await new Promise((resolve) => setTimeout(resolve, 50));
        }
        return window.seen;
      });
    });
    figures = { ...result, elapsed: result.ended - result.began, cpu };
  });
  return figures;
}

for (const size of process.argv.length > 2 ? process.argv.slice(2) : [8, 16]) {
  const moves = gameOn(size);
  const node = underNode(size, moves);
  console.log(`${size}x${size} under Node: ${ms(node.elapsed)}; CPU ${ms(node.cpu)}`);
  for (const frameDelay of [0, SLOW_FRAME_MS]) {
    const { elapsed, cpu, searches, frames } = await inPage(size, moves, frameDelay);
    console.log(
      `  In the page${frameDelay ? ", at 2 frames a second" : ""}: ${ms(elapsed)} (${(elapsed / node.elapsed).toFixed(2)} times);`,
      `CPU ${ms(cpu.renderer)} (${(cpu.renderer / node.cpu).toFixed(2)} times), of which ${ms(cpu.thread)} in the page's thread,`,
      `and ${ms(cpu.gpu)} more for software WebGL; ${searches} searches, ${frames} frames`,
    );
  }
}
