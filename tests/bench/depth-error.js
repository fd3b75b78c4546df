// Compares a search's value with the solved score: node tests/bench/depth-error.js [POSITIONS] [DEPTH]
// The positions have 26 empty squares, and come from seeded games of level 8 against itself.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const MOVES_PLAYED = 34;
const [count = 200, depth = 15] = process.argv.slice(2).map(Number);
const reversi = fileURLToPath(new URL("../../build/native/reversi", import.meta.url));
const run = (args, input) => execFileSync(reversi, args.map(String), { input, encoding: "utf8", stdio: "pipe" });

function playPositions() {
  const folder = mkdtempSync(join(tmpdir(), "reversi-"));
  const record = join(folder, "games");
  const player = (seed) => `"${reversi}" gtp --level 8 --seed ${seed}`;
  run(["match", player(1), player(2), "--games", 2 * count, "--seed", 71, "--record", record]);
  const games = readFileSync(record, "utf8").trim().split("\n");
  rmSync(folder, { recursive: true });
  // A game that ends early in a wipe-out never reaches such a position, hence the spare games.
  const longEnough = games.filter((moves) => moves.length > 2 * MOVES_PLAYED);
  return longEnough.slice(0, count).map((moves) => moves.slice(0, 2 * MOVES_PLAYED));
}

const positions = playPositions().join("\n");
const scoresWith = (...options) =>
  run(["solve", "-", "--json", ...options], positions)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).score);

const estimates = scoresWith("--depth", depth);
const errors = scoresWith("--table-mb", 256).map((score, index) => Math.abs(score - estimates[index]));
const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const mean = meanOf(errors);
const standardError = Math.sqrt(meanOf(errors.map((error) => (error - mean) ** 2)) / (errors.length - 1));
console.log(`Depth ${depth}, ${errors.length} positions: ${mean.toFixed(2)} ± ${standardError.toFixed(2)} discs`);
