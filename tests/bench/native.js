// What the measurements of the engine ask of the native command.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const reversi = fileURLToPath(new URL("../../build/native/reversi", import.meta.url));
const run = (args, input) => execFileSync(reversi, args.map(String), { input, encoding: "utf8", stdio: "pipe" });

/** What a command prints with --json, for each of the transcripts. */
export const resultsOf = (command, transcripts, ...options) =>
  run([command, "-", "--json", ...options], transcripts.join("\n"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The last position of each game. */
export const boardsOf = (transcripts) =>
  run(["convert", "-", "--to", "obf"], transcripts.join("\n"))
    .trim()
    .split("\n")
    .map((line) => line.split(";")[0]);

/** Seeded games of level 8 against itself, as transcripts that stop with so many empty squares. */
export function playPositions(count, empties, seed) {
  const folder = mkdtempSync(join(tmpdir(), "reversi-"));
  const record = join(folder, "games");
  const player = (ownSeed) => `"${reversi}" gtp --level 8 --seed ${ownSeed}`;
  run(["match", player(1), player(2), "--games", 2 * count, "--seed", seed, "--record", record]);
  const games = readFileSync(record, "utf8").trim().split("\n");
  rmSync(folder, { recursive: true });
  const length = 2 * (60 - empties);
  // A game that ends early in a wipe-out never reaches such a position, hence the spare games.
  const longEnough = games.filter((moves) => moves.length > length);
  return longEnough.slice(0, count).map((moves) => moves.slice(0, length));
}
