// Times the built engine's solver in Chromium: node tests/bench/threads.js FILE.obf THREADS...
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../browser/support/browsers.js";
import { DIST, serve } from "../browser/support/server.js";

const [file, ...threadCounts] = process.argv.slice(2);
const assetNamed = (start) => `assets/${readdirSync(join(DIST, "assets")).find((name) => name.startsWith(start))}`;

/** @param {string} line an 8x8 board string */
function requestFor(line) {
  const discs = (sign) =>
    [...line.slice(0, 64)].flatMap((cell, i) => (cell === sign ? ["abcdefgh"[i % 8] + ((i >> 3) + 1)] : []));
  const position = { size: 8, black: discs("X"), white: discs("O"), toMove: line[65] === "X" ? "black" : "white" };
  return JSON.stringify({
    id: 1,
    task: "bestMove",
    ...position,
    level: "max",
    solveEmpties: 0,
    seed: 0,
    parallel: true,
  });
}

/** Runs in the page, and returns the last reply to each request. */
async function solveAll({ script, wasm, weights, threads, requests }) {
  const worker = new Worker(script, { type: "module" });
  worker.postMessage({ module: await WebAssembly.compileStreaming(fetch(wasm)), lock: `bench ${threads}`, threads });
  const unpacked = (await fetch(weights)).body.pipeThrough(new DecompressionStream("deflate"));
  worker.postMessage({ size: 8, weights: await new Response(unpacked).arrayBuffer() });
  const replies = [];
  for (const request of requests) {
    worker.postMessage({ request });
    const reply = await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) =>
        data.failed ? reject(new Error(data.failed)) : data.done && resolve(data.reply);
    });
    replies.push(JSON.parse(reply));
  }
  worker.terminate();
  return replies;
}

const host = await serve({
  // A blank page, so that the game's own start takes none of the processor.
  intercept(request, response) {
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    return request.url.endsWith("/") && response.writeHead(200, { "Content-Type": "text/html" }).end();
  },
});
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
await page.goto(host.url);
const files = {
  script: assetNamed("threads-worker."),
  wasm: assetNamed("threads."),
  weights: assetNamed("weights-8."),
};
const requests = readFileSync(file, "utf8").trim().split("\n").map(requestFor);
for (const threads of threadCounts.map(Number)) {
  const replies = await page.evaluate(solveAll, { ...files, threads, requests });
  const total = (field) => replies.reduce((sum, reply) => sum + reply[field], 0);
  const scores = replies.map(({ lines }) => lines[0].centidiscs / 100).join(" ");
  console.log(`${threads} threads: ${total("milliseconds")} ms, ${total("nodes")} nodes, scores ${scores}`);
}
await browser.close();
host.close();
