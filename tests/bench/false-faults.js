// Counts the proved best moves that the default review faults, in about an hour: node tests/bench/false-faults.js
// The positions have 25 to 28 empty squares, where the review is not yet exact.
import { readFileSync } from "node:fs";
import { boardsOf, playPositions, resultsOf } from "./native.js";

const LEAST_EMPTIES = 25;
const isFaulted = ({ grade, why }) => ![null, "best", "good"].includes(grade) || Boolean(why);

/** Each is a board, and perfect play from it down to the least number of empty squares. */
function solvedLines(count, empties) {
  let games = boardsOf(playPositions(count, empties, 100 + empties)).map((board) => `${board} `);
  for (let left = empties; left >= LEAST_EMPTIES; left--) {
    games = resultsOf("solve", boardsOf(games), "--table-mb", 64).map(({ move }, index) => games[index] + move);
  }
  return games;
}

const yardstickLines = () =>
  [...readFileSync(new URL("yardstick-8.obf", import.meta.url), "utf8").matchAll(/^(\S{64}) (.); (\w+):/gm)]
    .filter(([, cells]) => cells.split("-").length > LEAST_EMPTIES)
    .map(([, cells, side, move]) => `${cells} ${side} ${move}`);

for (const [name, makeGames] of [
  ["The yardstick", yardstickLines],
  ["From 25 empty squares", () => solvedLines(175, 25)],
  ["From 26", () => solvedLines(100, 26)],
]) {
  const moves = resultsOf("review", makeGames()).flatMap((game) => game.moves);
  console.log(`${name}: ${moves.filter(isFaulted).length} of ${moves.length} best moves faulted`);
}
