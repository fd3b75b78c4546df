// Times the review of tournament games in WebAssembly, on one thread: node tests/bench/verdict-times.js FILE [GAMES]
// It needs build/wasm/reversi.js. Times are the processor's, with Node's start-up, the weights and the reasons.
import { execFileSync, spawnSync } from "node:child_process";
import { median, ms } from "./meter.js";

const COMMAND = "build/wasm/reversi.js";
const REPORT_CPU =
  "data:text/javascript,process.on('exit',()=>{const{user,system}=process.cpuUsage();console.error((user+system)/1e3)})";
const [file, count = 20] = process.argv.slice(2);

function timeReview(moves, ...flags) {
  const { status, stderr } = spawnSync("node", ["--import", REPORT_CPU, COMMAND, "review", "-", ...flags], {
    input: moves,
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  return Number(stderr);
}

const transcripts = execFileSync("node", [COMMAND, "convert", file, "--to", "transcript"], { encoding: "utf8" });
const games = transcripts.trim().split("\n").slice(0, Number(count));
for (const [name, flags] of [
  ["A first verdict on every move", ["--passes", "1"]],
  ["The last verdict", []],
]) {
  const times = games.map((moves) => timeReview(moves, ...flags));
  console.log(`${name}: ${ms(median(times))} at the median of ${games.length}, and ${ms(Math.max(...times))} at most`);
}
